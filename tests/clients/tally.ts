// An upstream on the official TypeScript SDK, which keeps words in a file: tally.ts KIND FOLDER

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const [kind, folder] = process.argv.slice(2);
const file = join(folder, "words");
appendFileSync(file, "");

function newServer({ era }: { era: string }): McpServer {
  const server = new McpServer({ name: "tally", version: "1" });
  const outputSchema = z.object({ era: z.string(), words: z.array(z.string()) });
  const state = () => {
    const structuredContent = { era, words: readFileSync(file, "utf8").split("\n").slice(0, -1) };
    return { content: [], structuredContent };
  };
  server.registerTool("read", { outputSchema }, state);
  // In the newer era, the SDK refuses a call whose header does not repeat this argument.
  const inputSchema = z.object({ word: z.string().meta({ "x-mcp-header": "Word" }) });
  server.registerTool("add", { inputSchema, outputSchema }, async ({ word }, { mcpReq }) => {
    // On a stream, this comes before the result.
    await mcpReq.notify({
      method: "notifications/progress",
      params: { progressToken: 0, progress: 1 },
    });
    appendFileSync(file, `${word}\n`);
    return state();
  });
  return server;
}

/** The older era alone, with a session for each client. */
function withSessions(): RequestListener {
  const sessions = new Map<unknown, NodeStreamableHTTPServerTransport>();
  return async (request, reply) => {
    let transport = sessions.get(request.headers["mcp-session-id"]);
    if (!transport) {
      const id = randomUUID();
      transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
      sessions.set(id, transport);
      await newServer({ era: "legacy" }).connect(transport);
    }
    await transport.handleRequest(request, reply);
  };
}

if (kind === "stdio") {
  serveStdio(newServer);
} else {
  const responseMode = kind === "json" ? "json" : "sse";
  const listener = createServer(
    kind === "sessions"
      ? withSessions()
      : toNodeHandler(createMcpHandler(newServer, { responseMode })),
  );
  await once(listener.listen(0, "127.0.0.1"), "listening");
  console.log(`http://127.0.0.1:${(listener.address() as AddressInfo).port}/mcp`);
}
