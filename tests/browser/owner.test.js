// What an owner does, from start to end.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertUsable,
  createAccount,
  download,
  follow,
  press,
  shows,
  signIn,
  start,
} from "./support.js";

const app = "abc123";
const titles = (page) => page.locator("ol a.name").allInnerTexts();

test("set up, connect an agent, build and publish a form, and see it answered", async (t) => {
  const server = await start(t);
  const page = await server.open({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(server.setupLink);
  await assertUsable(page, "set-up");
  await createAccount(page);

  await press(page, "Make the token");
  await page.getByRole("button", { name: "Copy the settings for Claude Desktop" }).click();
  const settings = JSON.parse(await page.evaluate("navigator.clipboard.readText()"));
  const agent = server.client(settings.mcpServers.formgate.env.FORMGATE_TOKEN);
  assert.equal((await agent([["app list", {}]])).code, 0);
  for (const client of ["Claude Code", "Cursor", "VS Code"]) await shows(page, client);
  await follow(page, "Done");
  await shows(page, "No forms yet");
  await assertUsable(page, "an empty home");

  await page.getByLabel("Name of a new form").fill("Team lunch");
  await press(page, "Create");
  await assertUsable(page, "an empty form");
  await follow(page, "Short text");
  await page.getByLabel("Question", { exact: true }).fill("Your name");
  await page.getByLabel("An answer is required").check();
  await press(page, "Save");
  await follow(page, "Single choice");
  await page.getByLabel("Question", { exact: true }).fill("Dish");
  await press(page, "Save");
  await shows(page, "needs options");
  await page.getByLabel("Options").fill("Soup, hot\nSalad");
  await press(page, "Save");
  await press(page, "Move up: Dish");
  assert.deepEqual(await titles(page), ["Dish", "Your name"]);

  const [preview] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Preview" }).click(),
  ]);
  await preview.getByLabel("Your name").fill("Only a try");
  await press(preview, "Submit");
  await shows(preview, "Nothing is stored");
  await preview.close();
  await follow(page, "Share");
  await page.getByLabel("Anyone with the link").check();
  await press(page, "Save");

  const visitor = await server.open({ javaScriptEnabled: false });
  await visitor.goto(await page.locator("pre").first().innerText());
  await visitor.getByLabel("Soup, hot").check();
  await visitor.getByLabel("Your name").fill("Zoë");
  await press(visitor, "Submit");
  await shows(visitor, "Thank you");

  await follow(page, "Results");
  await shows(page, "1 response");
  assert.match(await page.getByRole("row", { name: "Soup, hot" }).innerText(), /1\s+100%/);
  const { bytes } = await download(page, "link", "Export CSV");
  assert.match(bytes.toString(), /^\ufeff_id,.*,dish,name\r\n1,.*,"Soup, hot",Zoë\r\n$/);

  await visitor.goto(server.setupLink);
  await shows(visitor, "has an owner already");
});

test("an approval link needs a sign-in; the request is approved, and undone", async (t) => {
  const server = await start(t, { demo: true });
  const removals = ["team", "test_1"].map((id) => ["form remove", { app, id }]);
  const { data } = await server.agent(removals, "They look unused");
  const page = await server.open();
  await page.goto(data.approvalUrl);
  assert.doesNotMatch(await page.content(), /team|unused/);
  await signIn(page, server.password);
  for (const text of ["demo-agent", "own words", "They look unused", "200 answers"])
    await shows(page, text);

  const count = async () => (await server.agent([["form query", { app }]])).data.results[0].length;
  await press(page, "Approve");
  assert.equal(await count(), 23);
  await follow(page, "See it in history, or undo it");
  await press(page, "Undo this");
  assert.equal(await count(), 25);
});

test("several requests are decided together, and a stale one does not stop the rest", async (t) => {
  const server = await start(t, { demo: true });
  const ask = async (...numbers) =>
    (await server.agent(numbers.map((n) => ["form remove", { app, id: `test_${n}` }]))).data
      .approvalId;
  const ids = [await ask(1, 2), await ask(2, 3), await ask(4, 5), await ask(6, 7)];
  const page = await server.signedIn();
  await page.goto("/console/approvals");
  for (const id of ids.slice(0, 3)) await page.getByLabel(`Select request ${id}`).check();
  await press(page, "Approve selected");
  await shows(page, `Approved 2 requests. Request ${ids[1]} is stale`);
  await page.getByLabel(`Select request ${ids[3]}`).check();
  await page.getByText("Add a note for the agent").click();
  await page.getByLabel("Note").fill("Keep these");
  await press(page, "Reject selected");
  const [requests] = (await server.agent([["approval list", {}]])).data.results;
  assert.deepEqual(
    requests.map((it) => it.state),
    ["rejected", "applied", "stale", "applied"],
  );
  assert.equal(requests[0].note, "Keep these");
});

test("an agent's work is reverted, and its token revoked", async (t) => {
  const server = await start(t, { demo: true });
  await server.agent([["app update", { app, name: "Vandalised" }]]);
  const page = await server.signedIn();
  await page.goto("/console/tokens");
  await follow(page, /^Revert/);
  await press(page, "Preview");
  await page.getByLabel("to confirm").fill("revert");
  await press(page, "Revert this agent's work");
  assert.equal(
    (await server.agent([["app use", { app }]])).data.results[0].name,
    "Workplace survey",
  );
  await press(page, "Revoke demo-agent");
  await press(page, "Revoke this token");
  assert.equal((await server.agent([["app list", {}]])).code, 401);
});

test("the second of two editors gets a conflict, and keeps their input", async (t) => {
  const server = await start(t, { demo: true });
  const pages = [await server.signedIn(), await server.signedIn(), await server.signedIn()];
  for (const [index, key] of ["X2", "X2", "X3"].entries()) {
    await pages[index].goto(`/console/apps/${app}/questions/${key}`);
    await pages[index].getByLabel("Question", { exact: true }).fill(`Wording ${index}`);
  }
  for (const page of pages) await press(page, "Save");
  await shows(pages[1], "someone changed this in the meantime");
  assert.equal(await pages[1].getByLabel("Question", { exact: true }).inputValue(), "Wording 1");
  assert.deepEqual((await titles(pages[2])).slice(1, 3), ["Wording 0", "Wording 2"]);
  await press(pages[1], "Save");
  assert.equal((await titles(pages[1]))[1], "Wording 1");
});

test("options and scales are edited, with a warning before answers are touched", async (t) => {
  const server = await start(t, { demo: true });
  const page = await server.signedIn();
  const field = async (id) => (await server.agent([["form find", { app, id }]])).data.results[0];
  const labels = async (id) => (await field(id)).options.map((it) => it.label).join();
  const edit = (key) => page.goto(`/console/apps/${app}/questions/${key}`);

  await edit("X1");
  await page.getByLabel("The label of Design").fill("Product");
  await page.getByLabel("The order of Engineering").fill("3");
  await page.getByLabel("Use Support").uncheck();
  await page.getByLabel("Add options").fill("Legal");
  await press(page, "Save");
  await shows(page, "This touches");
  assert.equal(await labels("team"), "Engineering,Design,Sales,Support,Operations");
  await press(page, "Save these changes");
  assert.equal(await labels("team"), "Product,Sales,Engineering,Operations,Legal");
  await edit("X1");
  await page.getByLabel("Use Support").check();
  await press(page, "Save");
  assert.equal(await labels("team"), "Product,Sales,Engineering,Operations,Legal,Support");

  await edit("X6");
  await press(page, "Save");
  assert.equal((await field("happy")).max, 5);
  await edit("X6");
  await page.getByLabel("Highest point").fill("6");
  await press(page, "Save");
  assert.equal(await labels("happy"), "1,2,3,4,5,6");

  await edit("X11");
  await page.getByLabel("Kind of answer").selectOption("Checkboxes");
  await press(page, "Save");
  await page.getByLabel("Options").fill("A\nB");
  await page.getByLabel("Id", { exact: true }).fill("letters");
  await page.getByLabel("Position").fill("1");
  await press(page, "Save");
  const { type, position } = await field("letters");
  assert.deepEqual([type, position, await labels("letters")], ["checkbox", 1, "A,B"]);
});

test("bulk and final actions need the app's name", async (t) => {
  const server = await start(t, { demo: true });
  const page = await server.signedIn();
  const confirm = async (name, button) => {
    await page.getByLabel("to confirm").fill(name);
    await press(page, button);
  };
  await page.goto(`/console/apps/${app}/settings`);
  await press(page, "Remove every question");
  await confirm("workplace", "Remove every question");
  await shows(page, "That does not match");
  await confirm("Workplace survey", "Remove every question");
  await shows(page, "No questions yet");
  await press(page, "Undo");

  await page.goto(`/console/apps/${app}/responses/7`);
  await press(page, "Erase for good");
  await confirm("Workplace survey", "Erase for good");
  await page.getByText("Act on a range of time").click();
  await page.getByLabel("From (UTC)").fill("2001-01-01T00:00");
  await press(page, "Remove");
  await shows(page, "199 responses");

  await page.goto(`/console/apps/${app}/settings`);
  await press(page, "Move to the trash");
  await press(page, "Move to the trash");
  await follow(page, "Trash");
  await press(page, /^Erase for good/);
  await confirm("Workplace survey", "Erase this app for good");
  await shows(page, "The trash is empty");
});
