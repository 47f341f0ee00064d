// An MCP host that signs in by OAuth, with the official TypeScript SDK.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, type TestContext } from "node:test";
import {
  Client,
  type OAuthClientProvider,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { consent } from "./consent.ts";
import { SITE } from "./support.ts";

export const callbacks: string[] = [];
const listener = createServer((request, reply) => {
  callbacks.push(request.url ?? "");
  reply.end("Back at the client");
});
await once(listener.listen(0, "127.0.0.1"), "listening");
after(() => listener.close());
export const REDIRECT = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/callback`;

/** A host that keeps what the SDK gives it in memory. */
export function newHost(endpoint = new URL("/mcp", SITE)) {
  // biome-ignore lint/suspicious/noExplicitAny: it holds each of the SDK's own types
  const kept: Record<string, any> = {};
  const keep = (name: string) => (value: unknown) => {
    kept[name] = value;
  };
  const provider: OAuthClientProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: { client_name: "TypeScript host", redirect_uris: [REDIRECT] },
    state: () => "the state",
    clientInformation: () => kept.client,
    saveClientInformation: keep("client"),
    tokens: () => kept.tokens,
    saveTokens: keep("tokens"),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep("verifier"),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep("discovery"),
    redirectToAuthorization: keep("address"),
  };
  const transport = () => new StreamableHTTPClientTransport(endpoint, { authProvider: provider });

  async function connect(t: TestContext) {
    const client = new Client({ name: "test", version: "1" });
    t.after(() => client.close());
    await client.connect(transport());
    return client;
  }

  /** Meets the 401, and returns the address that the SDK sends the owner to. */
  async function ask(t: TestContext): Promise<URL> {
    await assert.rejects(connect(t), UnauthorizedError);
    return kept.address;
  }

  /** Goes through the whole flow, and returns what the callback was sent. */
  async function authorize(t: TestContext, name: string) {
    const { url } = await consent((await ask(t)).href, name, "agent");
    await transport().finishAuth(url.searchParams);
    return url.searchParams;
  }
  return { kept, transport, connect, ask, authorize };
}
