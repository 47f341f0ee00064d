// The official TypeScript SDK, the proxy with its shipped file, and the reference memory server.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newHost } from "./host.ts";
import {
  type Args,
  assertTools,
  call,
  direct,
  example,
  newFolder,
  startProxy,
  stopped,
  textOf,
  WAYS,
} from "./proxy.ts";

const entity = (name: string, ...observations: string[]) => ({
  name,
  entityType: "thing",
  observations,
});
const relation = (from: string, to: string) => ({ from, to, relationType: "knows" });
const SPOKES = Array.from({ length: 20 }, (_, n) => entity(`spoke-${n}`));
const STAR = {
  entities: [entity("hub", "It is in the middle"), ...SPOKES],
  relations: SPOKES.map(({ name }) => relation("hub", name)),
};
const HUB = { entityNames: ["hub"] };

/** The server reads its file at each call, so a test can set the graph and read it there. */
function newGraph() {
  const folder = newFolder();
  const file = join(folder, "graph.jsonl");
  function write(entities: Args[], relations: Args[]): void {
    const line = (type: string) => (item: Args) => JSON.stringify({ type, ...item });
    const lines = [...entities.map(line("entity")), ...relations.map(line("relation"))];
    writeFileSync(file, lines.join("\n"));
  }
  function read(): Record<"entities" | "relations", Args[]> {
    const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
    const items = lines.map((line) => JSON.parse(line));
    const all = (kind: string) =>
      items.filter(({ type }) => type === kind).map(({ type: _, ...item }) => item);
    return { entities: all("entity"), relations: all("relation") };
  }
  return { folder, write, read };
}

for (const way of WAYS) {
  test(`${way.transport}, ${way.revision}`, async (t) => {
    const graph = newGraph();
    const proxy = await startProxy(t, example("memory", graph.folder));
    const client = await proxy.connect("memory", way);
    t.beforeEach(() => graph.write(STAR.entities, STAR.relations));

    await t.test("tools and reads are the server's own, and its resource is gone", async (t) => {
      const unguarded = await direct(t, "memory", graph.folder);
      await assertTools(client, unguarded);
      const reads = {
        read_graph: {},
        search_nodes: { query: "middle" },
        open_nodes: { names: ["spoke-3"] },
      };
      for (const [name, args] of Object.entries(reads)) {
        assert.deepEqual(await call(client, name, args), await call(unguarded, name, args));
      }
      assert.deepEqual((await call(client, "read_graph")).structuredContent, STAR);

      const [{ uri }] = (await unguarded.listResources()).resources;
      assert.deepEqual(Object.keys(client.getServerCapabilities() ?? {}), ["tools"]);
      // In the newer era, "no such method" comes with a 404, which the SDK gives a code of its own.
      await assert.rejects(client.readResource({ uri }), ({ code, message }) =>
        `${code} ${message}`.includes("-32601"),
      );
    });

    await t.test("a reader is served only the reads, and cannot write", async () => {
      const { token } = proxy.asOwner("token", "create", "--name", "r", "--role", "reader");
      const reader = await proxy.connect("memory", way, { secret: token });
      const names = (await reader.listTools()).tools.map((it) => it.name);
      assert.deepEqual(names.sort(), [
        "formgate_request",
        "open_nodes",
        "read_graph",
        "search_nodes",
      ]);
      await stopped(reader, 403, "delete_entities", { entityNames: ["spoke-0"] });
      assert.deepEqual(graph.read(), STAR);
    });

    await t.test("each write within the limits reaches the file", async () => {
      graph.write([], []);
      const [zoe, bob, link] = [entity("Zoë", "old"), entity("Bob"), relation("Zoë", "Bob")];
      const steps: [string, Args, Args[], Args[]][] = [
        ["create_entities", { entities: [zoe, bob] }, [zoe, bob], []],
        ["create_relations", { relations: [link] }, [zoe, bob], [link]],
        [
          "add_observations",
          { observations: [{ entityName: "Zoë", contents: ["new"] }] },
          [entity("Zoë", "old", "new"), bob],
          [link],
        ],
        [
          "delete_observations",
          { deletions: [{ entityName: "Zoë", observations: ["new"] }] },
          [zoe, bob],
          [link],
        ],
        ["delete_relations", { relations: [link] }, [zoe, bob], []],
        ["delete_entities", { entityNames: ["Zoë"] }, [bob], []],
      ];
      for (const [name, args, entities, relations] of steps) {
        await call(client, name, args);
        assert.deepEqual(graph.read(), { entities, relations }, name);
      }
    });

    await t.test("20 writes at once are all kept", async () => {
      graph.write([], []);
      await Promise.all(SPOKES.map((it) => call(client, "create_entities", { entities: [it] })));
      assert.deepEqual(new Set(graph.read().entities), new Set(SPOKES));
    });

    await t.test("a request whose read has changed is stale, and is not sent", async () => {
      const id = (await stopped(client, 202, "delete_entities", HUB)).approvalId;
      const late = relation("spoke-0", "hub");
      await call(client, "create_relations", { relations: [late] });
      assert.throws(() => proxy.asOwner("approval", "approve", "--id", id), { stdout: /stale/ });
      assert.equal((await stopped(client, 409, "formgate_request", { id })).state, "stale");
      assert.deepEqual(graph.read(), { ...STAR, relations: [...STAR.relations, late] });
    });

    await t.test(
      "an entity with 20 relations is held, across a restart, and goes once",
      async () => {
        const { approvalId: id, impact } = await stopped(client, 202, "delete_entities", HUB);
        assert.deepEqual(impact, { entities_lost: 1, observations_lost: 1, relations_lost: 20 });
        await proxy.restart();
        assert.equal((await stopped(client, 202, "formgate_request", { id })).state, "pending");
        assert.equal((await stopped(client, 202, "delete_entities", HUB)).approvalId, id);
        assert.deepEqual(graph.read(), STAR);

        proxy.asOwner("approval", "approve", "--id", id);
        assert.deepEqual(graph.read(), { entities: SPOKES, relations: [] });

        // With the entity back, a second send would show.
        graph.write(STAR.entities, STAR.relations);
        const repeated = await call(client, "delete_entities", HUB);
        const collected = await call(client, "formgate_request", { id });
        assert.equal((collected.structuredContent as Args).success, true);
        assert.deepEqual(repeated.structuredContent, collected.structuredContent);
        assert.match(textOf(repeated), /sent again/);
        assert.notEqual((await stopped(client, 202, "delete_entities", HUB)).approvalId, id);
        assert.deepEqual(graph.read(), STAR);
      },
    );
  });
}

test("an OAuth grant works at its own upstream, and at no other", async (t) => {
  const graph = newGraph();
  const other = `
[upstreams.tally]
run = ${JSON.stringify([process.execPath, join(import.meta.dirname, "tally.ts"), "stdio", newFolder()])}
[commands."tally read"]
effect = "read"
[blocked]
"tally add" = "Not needed"`;
  const config = example("memory", graph.folder).replace("allow = [", 'allow = ["tally read",');
  const proxy = await startProxy(t, config + other);
  const host = newHost(new URL("/mcp/memory", proxy.url));
  await host.authorize(t, "ts-oauth");
  const client = await host.connect(t);
  await call(client, "create_entities", { entities: SPOKES });
  assert.deepEqual(graph.read().entities, SPOKES);
  assert.equal(proxy.asOwner("call", "list")[0].actor.name, "ts-oauth");

  await call(await proxy.connect("tally"), "read");
  const secret = host.kept.tokens.access_token;
  await assert.rejects(proxy.connect("tally", WAYS[1], { secret }), /only for .*\/mcp\/memory/);
});
