// The official TypeScript SDK, on each transport and each protocol revision.

import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { asOwner, BINARY, SITE, TOKEN } from "./support.ts";

const TRANSPORTS = {
  stdio: (token: string) =>
    new StdioClientTransport({
      command: BINARY,
      args: ["mcp"],
      env: { FORMGATE_URL: SITE, FORMGATE_TOKEN: token },
    }),
  http: (token: string) =>
    new StreamableHTTPClientTransport(new URL("/mcp", SITE), {
      requestInit: { headers: { Authorization: `Bearer ${token}` } },
    }),
};

/** With "auto", the SDK offers the newest revision first. */
const REVISIONS = { "2025-06-18": "legacy", "2025-11-25": "legacy", "2026-07-28": "auto" } as const;

/** Calls a tool that must end in `code`, and returns its result. */
async function call(client: Client, name: string, args: Record<string, unknown>, code = 0) {
  const { content, structuredContent, isError } = await client.callTool({ name, arguments: args });
  assert.ok(content[0].type === "text");
  const result = JSON.parse(content[0].text);
  assert.deepEqual(structuredContent, result);
  assert.deepEqual([result.code, isError], [code, code !== 0], result.message);
  return result;
}

/** Builds and publishes a form, and answers it once. */
async function answeredForm(client: Client, app: string) {
  const dish = { app, id: "dish", type: "radio", options: ["Soup, hot", "Crème brûlée"] };
  await call(client, "batch", {
    calls: [
      { command: "app_create", args: { id: app, name: "Lunch" } },
      { command: "field_add", args: dish },
      { command: "share_set", args: { app, formType: "visitor" } },
    ],
  });
  const { data } = await call(client, "share_url", { app });
  const sent = await fetch(data.shareUrlAbsolute, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ answers: { dish: "Crème brûlée" } }),
  });
  assert.equal(sent.status, 200);
}

for (const [transportName, transport] of Object.entries(TRANSPORTS)) {
  for (const [revision, mode] of Object.entries(REVISIONS)) {
    const on = `${transportName}, ${revision}`;
    const appId = (name: string) => `ts-${name}-${transportName}-${revision}`;

    async function connect(t: TestContext, token = TOKEN) {
      const client = new Client(
        { name: "test", version: "1" },
        { versionNegotiation: { mode }, supportedProtocolVersions: [revision] },
      );
      t.after(() => client.close());
      await client.connect(transport(token));
      assert.equal(client.getNegotiatedProtocolVersion(), revision);
      // From here on, the SDK checks each result against its tool's output schema.
      return { client, listed: await client.listTools() };
    }

    test(`${on}: the tools are the agent's, and the guide can be read`, async (t) => {
      const { client, listed } = await connect(t);
      const names = listed.tools.map((tool) => tool.name);
      assert.ok(names.includes("field_remove") && !names.includes("field_clear"));
      assert.equal(listed.cacheScope, revision === "2026-07-28" ? "private" : undefined);

      const [{ uri }] = (await client.listResources()).resources;
      assert.ok(client.getInstructions()?.includes(uri));
      const [guide] = (await client.readResource({ uri })).contents;
      assert.ok("text" in guide && guide.text.startsWith("# Building a good form"));
      assert.equal(guide.mimeType, "text/markdown");
    });

    test(`${on}: a form that it builds takes an answer, and counts it`, async (t) => {
      const [{ client }, app] = [await connect(t), appId("build")];
      await answeredForm(client, app);
      const { data } = await call(client, "response_summary", { app });
      const options: { label: string; count: number }[] = data.fields[0].options;
      const counts = Object.fromEntries(options.map(({ label, count }) => [label, count]));
      assert.deepEqual(counts, { "Soup, hot": 0, "Crème brûlée": 1 });
    });

    test(`${on}: field_clear is blocked and recorded, and changes nothing`, async (t) => {
      const [{ client }, app] = [await connect(t), appId("clear")];
      await answeredForm(client, app);
      assert.match((await call(client, "field_clear", { app }, 403)).hint, /field_remove/);
      const [{ command, actor }] = asOwner("audit", "list", "--verdict", "blocked");
      assert.deepEqual([command, actor.name], [`assess form clear --app ${app}`, "sdk"]);
      assert.equal((await call(client, "field_query", { app })).data.length, 1);
    });

    test(`${on}: trashing responses waits until an owner approves`, async (t) => {
      const [{ client }, app] = [await connect(t), appId("hold")];
      await answeredForm(client, app);
      const id = (await call(client, "app_remove", { app }, 202)).data.approvalId;
      assert.equal((await call(client, "app_use", { app })).data.state, "published");
      asOwner("approval", "approve", "--id", id);
      assert.equal((await call(client, "approval_show", { id })).data.state, "applied");
    });

    test(`${on}: a wrong token is an error`, async (t) => {
      await assert.rejects(connect(t, "wrong"), /Unknown token|401/);
    });
  }
}
