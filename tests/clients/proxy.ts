// A proxy that lasts for one test, and the official TypeScript SDK's ways to reach it.

import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import {
  type CallToolResult,
  Client,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { asOwnerOf, OWNER, PROXY_BINARY } from "./support.ts";

const SERVERS = join(import.meta.dirname, "node_modules/.bin");

/** With "auto", the SDK offers the newest revision first. */
const MODES = { "2025-11-25": "legacy", "2026-07-28": "auto" } as const;

type Way = { transport: "http" | "stdio"; revision: keyof typeof MODES };
export const WAYS: Way[] = [
  { transport: "http", revision: "2026-07-28" },
  { transport: "http", revision: "2025-11-25" },
  { transport: "stdio", revision: "2026-07-28" },
  { transport: "stdio", revision: "2025-11-25" },
];

export type Args = Record<string, unknown>;
type Facts = { code: number; state: string; approvalId: string; impact: Record<string, number> };

/** Starts a program that stops with the test. Its first line ends in its address. */
export async function listening(t: TestContext, program: string, args: string[], cwd?: string) {
  const child = spawn(program, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (bytes) => {
    log += bytes;
  });
  t.after(() => stop(child, "SIGTERM"));
  for await (const line of createInterface(child.stdout)) {
    child.stdout.resume();
    return { child, url: line.slice(line.lastIndexOf(" ") + 1) };
  }
  assert.fail(`${program} did not start: ${log}`);
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, "exit");
}

const ROOT = realpathSync(mkdtempSync(join(tmpdir(), "formgate-")));
process.on("exit", () => rmSync(ROOT, { recursive: true }));

export function newFolder(): string {
  return mkdtempSync(join(ROOT, "folder-"));
}

/** A shipped configuration, with its paths replaced. What it guards is in `folder`. */
export function example(name: string, folder: string): string {
  return readFileSync(join(import.meta.dirname, "../../examples/proxy", name, "gate.toml"), "utf8")
    .replace("/opt/mcp/node_modules/.bin", SERVERS)
    .replace("/usr/local/bin:/usr/bin:/bin", dirname(process.execPath))
    .replace(/\/var\/lib\/memory|\/srv\/shared/, folder);
}

/** Pins each upstream, checks the configuration, and serves it, with an owner and an agent. */
export async function startProxy(t: TestContext, config: string) {
  const cwd = newFolder();
  const cli = (...words: string[]) =>
    execFileSync(PROXY_BINARY, words, {
      cwd,
      input: OWNER.password,
      encoding: "utf8",
      stdio: "pipe",
    });
  writeFileSync(join(cwd, "gate.toml"), config);
  for (const [, name] of config.matchAll(/^\[upstreams\.(\w+)]/gm)) cli("pin", name);
  cli("check");
  const token = cli("admin", "token", "create", "--name", "sdk", "--role", "agent").trim();
  cli("admin", "owner", "add", "--email", OWNER.email);
  const serve = (address: string) =>
    listening(t, PROXY_BINARY, ["serve", "--listen", address], cwd);
  let { child, url } = await serve("127.0.0.1:0");

  /** Kills it, and starts it again at the same address. */
  async function restart(): Promise<void> {
    await stop(child, "SIGKILL");
    ({ child } = await serve(new URL(url).host));
  }

  async function connect(name: string, way = WAYS[0], { secret = token, root = "" } = {}) {
    const client = newClient(t, way.revision, root);
    await client.connect(
      way.transport === "http"
        ? new StreamableHTTPClientTransport(new URL(`/mcp/${name}`, url), {
            requestInit: { headers: { Authorization: `Bearer ${secret}` } },
          })
        : new StdioClientTransport({
            command: PROXY_BINARY,
            args: ["mcp", name],
            env: { FORMGATE_URL: url, FORMGATE_TOKEN: secret },
          }),
    );
    assert.equal(client.getNegotiatedProtocolVersion(), way.revision);
    // From here on, the SDK checks each result against its tool's output schema.
    await client.listTools();
    return client;
  }

  const asOwner = (...words: string[]) => asOwnerOf(PROXY_BINARY, url, words);
  return { url, restart, connect, asOwner };
}

/** With a `root`, it offers that folder to any server that asks. */
function newClient(t: TestContext, revision: Way["revision"], root: string): Client {
  const client = new Client(
    { name: "test", version: "1" },
    {
      versionNegotiation: { mode: MODES[revision] },
      supportedProtocolVersions: [revision],
      capabilities: root ? { roots: { listChanged: true } } : {},
    },
  );
  if (root) client.setRequestHandler("roots/list", () => ({ roots: [{ uri: `file://${root}` }] }));
  t.after(() => client.close());
  return client;
}

/** A client of a reference server of its own, with no proxy between them. */
export async function direct(t: TestContext, name: string, folder: string, root = "") {
  const client = newClient(t, "2025-11-25", root);
  await client.connect(
    new StdioClientTransport({
      command: join(SERVERS, `mcp-server-${name}`),
      args: [folder],
      env: { MEMORY_FILE_PATH: join(folder, "graph.jsonl") },
      stderr: "ignore",
    }),
  );
  return client;
}

export function textOf({ content }: Pick<CallToolResult, "content">): string {
  return content.map((block) => (block.type === "text" ? block.text : "")).join("\n");
}

/** Calls a tool that must succeed, and returns what the tool gave. */
export async function call(client: Client, name: string, args: Args = {}) {
  const result = await client.callTool({ name, arguments: args });
  assert.ok(!result.isError, `${name}: ${textOf(result)}`);
  return { content: result.content, structuredContent: result.structuredContent };
}

/** Calls a tool that the proxy must answer itself, with `code`. */
export async function stopped(client: Client, code: number, name: string, args: Args = {}) {
  const result = await client.callTool({ name, arguments: args });
  const facts = result._meta?.formgate as Facts | undefined;
  assert.ok(facts?.code === code, `${name}: ${JSON.stringify(result)}`);
  assert.deepEqual([result.isError, result.structuredContent], [true, undefined]);
  return { ...facts, text: textOf(result) };
}

/** The tools are the server's own, but for `blocked`, and `formgate_request`. */
export async function assertTools(proxied: Client, unguarded: Client, blocked: string[] = []) {
  const definitions = async (client: Client) =>
    new Map((await client.listTools()).tools.map(({ execution: _, ...it }) => [it.name, it]));
  const [served, own] = [await definitions(proxied), await definitions(unguarded)];
  assert.ok(served.delete("formgate_request") && blocked.every((name) => own.delete(name)));
  assert.deepEqual(served, own);
}
