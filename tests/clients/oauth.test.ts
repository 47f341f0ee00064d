// The official TypeScript SDK, through the whole OAuth flow.

import assert from "node:assert/strict";
import { test } from "node:test";
import { consent } from "./consent.ts";
import { callbacks, newHost, REDIRECT } from "./host.ts";
import { asOwner } from "./support.ts";

const named = (name: string) =>
  asOwner("token", "list").filter((token: { name: string }) => token.name === name);

test("it registers, gets consent, works in brief mode, and refreshes as the same token", async (t) => {
  const host = newHost();
  assert.equal((await host.authorize(t, "ts-flow")).get("state"), "the state");
  const client = await host.connect(t);
  assert.equal((await client.listTools()).tools[0].name, "guide");
  await client.callTool({ name: "app_create", arguments: { id: "ts-oauth", name: "A" } });

  const first = host.kept.tokens;
  host.kept.tokens = { ...first, access_token: "no longer good" };
  await client.callTool({ name: "field_add", arguments: { app: "ts-oauth", id: "q1" } });
  assert.notEqual(host.kept.tokens.refresh_token, first.refresh_token);
  const [{ id }] = named("ts-flow");
  const actors = asOwner("history", "list", "--app", "ts-oauth").map(
    (it: { actor: { id: string } }) => it.actor.id,
  );
  assert.deepEqual(actors, [id, id]);

  asOwner("token", "revoke", "--id", id);
  await assert.rejects(client.listTools());
});

test("a code that is used again is refused, and ends the grant", async (t) => {
  const host = newHost();
  const callback = await host.authorize(t, "ts-code");
  await assert.rejects(host.transport().finishAuth(callback), /revoked/);
  assert.equal(named("ts-code")[0].state, "revoked");
});

test("a refresh token that is used again is refused, and ends the grant", async (t) => {
  const host = newHost();
  await host.authorize(t, "ts-refresh");
  const spent = { ...host.kept.tokens, access_token: "no longer good" };
  host.kept.tokens = spent;
  await host.connect(t);
  host.kept.tokens = spent;
  await assert.rejects(host.connect(t));
  assert.equal(named("ts-refresh")[0].state, "revoked");
});

for (const [parameter, value, said] of [
  ["redirect_uri", `${REDIRECT}/other`, /is not the client's/],
  ["resource", `${new URL(REDIRECT).origin}/mcp`, /The only resource here is/],
] as const) {
  test(`with a wrong ${parameter}, the owner is not asked and nothing is sent`, async (t) => {
    const address = await newHost().ask(t);
    address.searchParams.set(parameter, value);
    const before = callbacks.length;
    assert.match((await consent(address.href, "ts-wrong", "agent")).text, said);
    assert.deepEqual([callbacks.length, named("ts-wrong")], [before, []]);
  });
}
