// The official TypeScript SDK, the proxy with its shipped file, and the reference filesystem server.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { Client } from "@modelcontextprotocol/client";
import {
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

const OLD = "The first line\nCrème brûlée\n";
const read = (path: string) => readFileSync(path, "utf8");
const allowed = async (client: Client) => textOf(await call(client, "list_allowed_directories"));

for (const way of WAYS) {
  test(`${way.transport}, ${way.revision}`, async (t) => {
    const folder = newFolder();
    const path = join(folder, "notes.txt");
    const proxy = await startProxy(t, example("filesystem", folder));
    const client = await proxy.connect("files", way);
    t.beforeEach(() => writeFileSync(path, OLD));

    await t.test("tools and reads are the server's own, but for the blocked one", async (t) => {
      const unguarded = await direct(t, "filesystem", folder);
      await assertTools(client, unguarded, ["read_file"]);
      await stopped(client, 403, "read_file", { path });
      const image = join(folder, "dot.png");
      writeFileSync(image, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]));
      const reads = {
        read_text_file: { path, head: 1 },
        read_media_file: { path: image },
        read_multiple_files: { paths: [path, join(folder, "missing")] },
        list_directory: { path: folder },
        list_directory_with_sizes: { path: folder, sortBy: "size" },
        directory_tree: { path: folder },
        search_files: { path: folder, pattern: "*.txt" },
        get_file_info: { path },
        list_allowed_directories: {},
      };
      for (const [name, args] of Object.entries(reads)) {
        assert.deepEqual(await call(client, name, args), await call(unguarded, name, args));
      }
    });

    await t.test("a client's roots do not replace the allowed folder", async (t) => {
      const root = newFolder();
      writeFileSync(join(root, "private.txt"), "Private");
      const offering = await proxy.connect("files", way, { root });
      if (way.revision === "2025-11-25") await offering.sendRootsListChanged();
      // With no proxy they do, a moment after the client connects.
      const unguarded = await direct(t, "filesystem", folder, root);
      for (let n = 0; n < 200 && !(await allowed(unguarded)).includes(root); n++)
        await setTimeout(50);
      assert.equal(await allowed(unguarded), `Allowed directories:\n${root}`);

      assert.equal(await allowed(offering), `Allowed directories:\n${folder}`);
      const attempt = { name: "read_text_file", arguments: { path: join(root, "private.txt") } };
      assert.match(textOf(await offering.callTool(attempt)), /^Access denied/);
    });

    await t.test(
      "a misspelt dryRun is refused, where the server would make the edit",
      async (t) => {
        const edit = { path, edits: [{ oldText: "first", newText: "only" }] };
        const { text } = await stopped(client, 400, "edit_file", { ...edit, dry_run: true });
        assert.match(text, /dry_run/);
        await call(client, "edit_file", { ...edit, dryRun: true });
        assert.equal(read(path), OLD);
        await call(client, "edit_file", edit);
        assert.equal(read(path), OLD.replace("first", "only"));

        writeFileSync(path, OLD);
        await call(await direct(t, "filesystem", folder), "edit_file", { ...edit, dry_run: true });
        assert.notEqual(read(path), OLD);
      },
    );

    await t.test(
      "overwrites are counted, new files are not, and the old text is kept",
      async () => {
        const paths = Array.from({ length: 7 }, (_, n) => join(folder, `new-${n}.txt`));
        for (const path of paths) await call(client, "write_file", { path, content: OLD });
        for (const path of paths.slice(0, 5))
          await call(client, "write_file", { path, content: "" });
        const held = await stopped(client, 202, "write_file", { path: paths[5], content: "" });
        assert.equal(held.impact.files_overwritten, 1);
        assert.deepEqual(paths.map(read), ["", "", "", "", "", OLD, OLD]);

        const [{ id }] = proxy.asOwner("call", "list");
        const { before } = proxy.asOwner("call", "show", "--id", id);
        assert.deepEqual(JSON.parse(before.content), { content: OLD });
        await call(client, "write_file", { path: join(folder, "one-more.txt"), content: "New" });
        assert.equal(read(join(folder, "one-more.txt")), "New");
      },
    );

    await t.test("a move waits for an owner, and the agent can wait with it", async () => {
      const archive = join(folder, "archive");
      await call(client, "create_directory", { path: archive });
      const move = { source: path, destination: join(archive, "notes.txt") };
      const id = (await stopped(client, 202, "move_file", move)).approvalId;
      const waiting = call(client, "formgate_request", { id, waitSeconds: 50 });
      await stopped(client, 202, "formgate_request", { id, waitSeconds: 0.2 });
      assert.deepEqual([read(path), readdirSync(archive)], [OLD, []]);

      proxy.asOwner("approval", "approve", "--id", id);
      assert.match(textOf(await waiting), /^Successfully moved/);
      assert.equal(read(move.destination), OLD);
      assert.ok(!readdirSync(folder).includes("notes.txt"));
      // The reply has been collected, so the same call is a new one.
      assert.notEqual((await stopped(client, 202, "move_file", move)).approvalId, id);
    });
  });
}
