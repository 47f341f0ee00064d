// The page on which an owner lets an OAuth client in.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { inspectWidths, listen, post, press, shows, signIn, startWithOwner } from "./support.js";

for (const javaScriptEnabled of [true, false]) {
  test(`an owner picks a role and an app, ${javaScriptEnabled ? "with" : "without"} scripts`, async (t) => {
    const server = await startWithOwner(t);
    await server.publish("phq-9");
    const client = createServer((_, reply) => reply.end("Back at the client"));
    const redirect = `http://127.0.0.1:${await listen(t, client)}/cb`;
    const metadata = { client_name: "Chat", redirect_uris: [redirect] };
    const registered = await post(`${server.url}/oauth/register`, metadata);
    const request = new URLSearchParams({
      client_id: registered.client_id,
      response_type: "code",
      code_challenge: "x".repeat(43),
      code_challenge_method: "S256",
    });

    const page = await server.open({ javaScriptEnabled });
    await page.goto(`/console/authorize?${request}`);
    await signIn(page, server.password);
    await shows(page, "Chat asks for a token");
    await inspectWidths(server, page, "consent", javaScriptEnabled);
    await page.getByLabel("Role").selectOption("analyst");
    await page.getByLabel("PHQ-9").check();
    await press(page, "Allow");
    await shows(page, "Back at the client");
    const [{ name, role, apps }] = await server.owner("token list", {});
    assert.deepEqual([name, role, apps], ["Chat", "analyst", ["a"]]);

    await page.goto("/console/tokens");
    await shows(page, "by OAuth, to Chat at 127.0.0.1");
    await inspectWidths(server, page, "granted-token", javaScriptEnabled);
    await page.goto("/console/tokens/new");
    await page.getByText("ChatGPT, claude.ai").click();
    await inspectWidths(server, page, "hosted-clients", javaScriptEnabled);
    await page.goto(`/console/authorize?${request}&resource=https://other.example/mcp`);
    await inspectWidths(server, page, "consent-refused", javaScriptEnabled);
  });
}
