// The proxy's console.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import {
  createAccount,
  follow,
  inspectWidths,
  listen,
  OWNER,
  PROXY_BINARY,
  post,
  press,
  shows,
  signIn,
  start,
} from "./support.js";

const FORMGATES_WORDS = /.*\b(forms?|apps?|drafts?|undo|revert|trash)\b.*/gi;

/** Inspects each page at both widths. None may speak of what only Formgate has. */
function inspector(t, server) {
  const strays = [];
  t.after(() => assert.deepEqual(strays, []));
  return async (page, name) => {
    await inspectWidths(server, page, `proxy-${name}`, true);
    // This takes in what is folded away, and the choices of each menu.
    const texts = await page
      .locator("body :not(script, style, :has(p, li, div, option))")
      .allTextContents();
    const found = new Set(texts.join("\n").match(FORMGATES_WORDS));
    strays.push(...[...found].map((line) => `${name}: ${line}`));
  };
}

/** The demo, whose agent has spent its limit on the first five junk notes. */
async function startDemo(t) {
  const server = await start(t, { demo: true, binary: PROXY_BINARY });
  const run = (tool, args = {}, token = server.token) =>
    post(`${server.url}/api/v1/commands`, { calls: [{ command: `notes ${tool}`, args }] }, token);
  const remove = (n) => run("delete_notes", { ids: [`junk-${n}`] });
  for (const n of [1, 2, 3, 4, 5]) assert.equal((await remove(n)).code, 0);
  const junk = async () => JSON.stringify((await run("list_notes")).data).match(/junk-\d/g);
  return { ...server, run, remove, junk, inspect: inspector(t, server) };
}

test("a held call is approved, and sent once however often that is pressed", async (t) => {
  const { inspect, ...server } = await startDemo(t);
  const { approvalId, approvalUrl } = (await server.remove(6)).data;
  const page = await server.open();
  await page.goto(approvalUrl);
  assert.doesNotMatch(await page.content(), /junk/);
  await inspect(page, "sign-in");
  await signIn(page, server.password);
  for (const words of ["demo-agent", "Test note 6", "cannot be taken back"])
    await shows(page, words);
  await inspect(page, "request");

  const second = await page.context().newPage();
  await second.goto("/console");
  await inspect(second, "home");
  await second.goto(approvalUrl);
  assert.deepEqual(await server.junk(), ["junk-6", "junk-7", "junk-8"]);
  await press(page, "Approve");
  assert.deepEqual(await server.junk(), ["junk-7", "junk-8"]);
  await shows(page, "replied that it succeeded");
  await inspect(page, "request-approved");
  await press(second, "Approve");
  await shows(second, "is not pending");
  await inspect(second, "request-approved-twice");
  await page.goBack();
  await shows(page, `Approved by ${OWNER}`);
  assert.equal(await page.getByRole("button", { name: "Approve" }).count(), 0);

  await follow(page, "Calls");
  const rows = page.getByRole("main").getByRole("listitem");
  assert.deepEqual(
    (await rows.allInnerTexts()).map((row) => row.match(/junk-(\d)/)[1]),
    ["6", "5", "4", "3", "2", "1"],
  );
  await inspect(page, "calls");
  await follow(page, /^Call \d+/);
  for (const words of [`request ${approvalId}`, "Test note 6", "Deleted:"])
    await shows(page, words);
  await inspect(page, "call");
});

test("a held call is rejected, and stays so", async (t) => {
  const { inspect, ...server } = await startDemo(t);
  const { approvalId, approvalUrl } = (await server.remove(7)).data;
  const page = await server.signedIn();
  const [rejecting, approving] = [await page.context().newPage(), await page.context().newPage()];
  for (const tab of [rejecting, approving]) await tab.goto(approvalUrl);
  await follow(page, /^Approvals/);
  await inspect(page, "approvals");
  await follow(page, `Open request ${approvalId}`);
  await page.getByText("Add a note for the agent").click();
  await page.getByLabel("Note", { exact: true }).fill("Keep this one");
  await press(page, "Reject");
  await shows(page, "Keep this one");
  await inspect(page, "request-rejected");
  await page.goBack();
  await shows(page, `Rejected by ${OWNER}`);

  await press(rejecting, "Reject");
  await press(approving, "Approve");
  for (const tab of [rejecting, approving]) await shows(tab, "is not pending");
  assert.match((await server.remove(7)).message, /An owner rejected this/);
  assert.deepEqual(await server.junk(), ["junk-6", "junk-7", "junk-8"]);
  await follow(page, /^Approvals/);
  await inspect(page, "approvals-empty");
  await follow(page, "All requests");
  assert.match(
    await page.getByRole("main").getByRole("listitem").innerText(),
    /delete_notes.*rejected/s,
  );
  await inspect(page, "approvals-all");
});

test("a new token's settings work, and the review shows what was tried", async (t) => {
  const { inspect, ...server } = await startDemo(t);
  const page = await server.signedIn({ permissions: ["clipboard-read", "clipboard-write"] });
  await follow(page, "Connect an agent");
  await inspect(page, "new-token");
  await page.getByRole("textbox", { name: "Name" }).fill("second-agent");
  await press(page, "Make the token");
  await inspect(page, "client-settings");
  await page.getByRole("button", { name: "Copy the settings for Claude Desktop" }).click();
  const settings = JSON.parse(await page.evaluate("navigator.clipboard.readText()"));
  const { command, args, env } = settings.mcpServers.notes;
  assert.match(command, /formgate-proxy$/);
  assert.deepEqual([args, env.FORMGATE_URL], [["mcp", "notes"], server.url]);
  assert.equal((await server.run("list_notes", {}, env.FORMGATE_TOKEN)).code, 0);
  assert.equal((await server.run("clear_notes", {}, env.FORMGATE_TOKEN)).code, 403);
  await page.getByText("Claude Code over HTTP", { exact: true }).click();
  await shows(page, `${server.url}/mcp/notes`);

  await page.goto("/console/review");
  for (const words of ["notes clear_notes", "It deletes every note"]) await shows(page, words);
  await inspect(page, "review");
  for (const name of ["audit", "tokens", "webhooks", "mail", "account"]) {
    assert.equal((await page.goto(`/console/${name}`)).status(), 200);
    await inspect(page, name);
  }
});

test("a first owner sets up, and marks a write that got no reply as checked", async (t) => {
  const received = [];
  const shop = createServer(async (request) => {
    received.push(JSON.parse(await text(request)).cmd);
    request.socket.destroy();
  });
  const config = `
    upstreams.shop.exec = "http://127.0.0.1:${await listen(t, shop)}/exec"
    commands."shop order cancel" = { effect = "remove", flags.id = "text" }
    roles.agent.allow = ["shop order cancel"]`;
  const server = await start(t, { binary: PROXY_BINARY, config });
  const [page, inspect] = [await server.open(), inspector(t, server)];
  await page.goto(server.setupLink);
  await inspect(page, "set-up");
  await createAccount(page);
  await inspect(page, "first-token");
  await press(page, "Make the token");
  await inspect(page, "exec-settings");
  const [token, address] = await page.locator("pre").allInnerTexts();
  await follow(page, "Done");
  await inspect(page, "home-empty");

  assert.equal((await post(address, { cmd: "order cancel --id 17" }, token)).code, 424);
  await page.goto("/console");
  await shows(page, "Writes with no known outcome");
  await inspect(page, "home-unknown");
  await follow(page, /^Call \d+/);
  await shows(page, "may or may not have taken effect");
  await inspect(page, "call-unknown");
  await press(page, "Mark as checked");
  await shows(page, "An owner has looked into it");
  await inspect(page, "call-checked");
  await page.goto("/console");
  assert.doesNotMatch(await page.content(), /no known outcome/);
  await page.goto("/console/calls?state=unknown");
  await shows(page, "· checked");
  assert.deepEqual(received, ["order cancel --id 17"]);
});
