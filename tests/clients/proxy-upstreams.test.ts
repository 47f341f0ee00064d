// The proxy as a client of the official TypeScript SDK's server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { call, listening, newFolder, startProxy, WAYS } from "./proxy.ts";

const COMMANDS = readFileSync(join(import.meta.dirname, "tally.toml"), "utf8");
const ERAS = { stdio: "modern", json: "modern", sse: "modern", sessions: "legacy" };

for (const [kind, era] of Object.entries(ERAS)) {
  test(`${kind}: a write is made once, and read back, in the ${era} era`, async (t) => {
    const folder = newFolder();
    const args = [join(import.meta.dirname, "tally.ts"), kind, folder];
    const address =
      kind === "stdio"
        ? `run = ${JSON.stringify([process.execPath, ...args])}`
        : `url = "${(await listening(t, process.execPath, args)).url}"`;
    const proxy = await startProxy(t, COMMANDS + address);
    const words: string[] = [];
    for (const way of WAYS) {
      const [client, word] = [await proxy.connect("tally", way), `Zoë ${words.length}`];
      words.push(word);
      assert.deepEqual((await call(client, "add", { word })).structuredContent, { era, words });
      assert.deepEqual((await call(client, "read")).structuredContent, { era, words });
    }
    assert.equal(readFileSync(join(folder, "words"), "utf8"), `${words.join("\n")}\n`);
  });
}
