// Protection, drafts and their review, as an owner meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createAccount, follow, inspect, press, shows, start } from "./support.js";

const app = "abc123";
const PROTECT = "Protect forms once they are answered";
const SCREENS = [
  { viewport: { width: 1200, height: 800 }, colorScheme: "light" },
  { viewport: { width: 375, height: 800 }, colorScheme: "dark" },
];

/** The demo, protected from Home, and a page on which its owner is signed in. */
async function protectedDemo(t, options) {
  const server = await start(t, { demo: true });
  const page = await server.signedIn(options);
  const visitor = await server.open();
  const live = async () => {
    await visitor.goto(server.link);
    return visitor.locator("body").innerText();
  };
  await press(page, PROTECT);
  return { ...server, page, live };
}

test("the set-up page has protection ticked, and takes no for an answer", async (t) => {
  for (const isWanted of [true, false]) {
    const server = await start(t);
    const page = await server.open();
    await page.goto(server.setupLink);
    assert.ok(await page.getByLabel(PROTECT).isChecked());
    await inspect(page, "set-up");
    await page.getByLabel(PROTECT).setChecked(isWanted);
    await createAccount(page);
    await follow(page, "Skip for now");
    assert.equal(await page.getByRole("button", { name: PROTECT }).count(), 0);
    await page.goto("/console/review");
    await shows(page, isWanted ? "Stop protecting them all" : PROTECT);
  }
});

test("a draft is reviewed, handed back, published and undone", async (t) => {
  const { agent, page, live, signedIn } = await protectedDemo(t);
  const drafted = await agent(
    [
      ["form update", { app, id: "happy", title: "How happy are you in your team?" }],
      ["form set-property", { app, id: "place", property: "options.1.label", value: "At home" }],
      ["form update", { app, id: "perks", other: true }],
      ["form remove", { app, id: "started" }],
      ["form add", { app, id: "pass", title: "Your company password", required: true }],
      ["form move", { app, id: "pass", pos: 3 }],
      ["scale add", { app, id: "mood", name: "Mood" }],
      ["scale keys add", { app, scale: "mood", fields: "happy,recommend" }],
      ["scale data add", { app, scale: "mood", ranges: "1-7:Low,8-15:Good" }],
      ["share set", { app, thanks: "Thanks! [Claim a gift](https://example.com/gift)" }],
      ["share set", { app, maxResponses: 500 }],
    ],
    "Shorter and friendlier, as you asked.",
  );
  assert.equal(drafted.code, 202);

  for (const screen of SCREENS) {
    const tab = await signedIn(screen);
    await inspect(tab, "home-with-draft");
    await follow(tab, /^Approvals/);
    await inspect(tab, "approvals-with-draft");
    await follow(tab, /^Review the draft/);
    await inspect(tab, "draft");
    await shows(tab, "https://example.com/gift");
  }

  await page.goto(drafted.data.approvalUrl);
  assert.ok((await page.locator(".side ins").allInnerTexts()).includes("in your team"));
  const [preview] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Try the draft" }).click(),
  ]);
  await shows(preview, "Your company password");
  await press(page, "Ask for changes");
  await shows(page, "what should change");
  await page.getByLabel("note for the agent").fill("Never ask for a password.");
  await press(page, "Ask for changes");
  await shows(page, "Never ask for a password.");
  assert.doesNotMatch(await live(), /in your team/);

  await agent([["approval cancel", { id: drafted.data.approvalId, part: ["pass"] }]]);
  await page.reload();
  assert.doesNotMatch(await page.locator("body").innerText(), /company password/);
  await shows(page, "Never ask for a password.");
  await press(page, "Publish");
  await inspect(page, "draft-published");
  assert.match(await live(), /in your team/);
  await press(page, "Undo");
  await press(page, "Undo this");
  assert.match(await live(), /How happy are you at work/);
});

test("a clash is explained and dropped, and an agent's words stay text", async (t) => {
  const { agent, page, live } = await protectedDemo(t);
  const title = `"'><img id=planted src=x onerror=alert(1)>\u202e`;
  const { data } = await agent(
    [
      ["form update", { app, id: "role", title: "Your role" }],
      ["form update", { app, id: "team", title, content: title, other: true }],
      ["app update", { app, name: title }],
      ["scale rule add", { app, when: "happy = 1", message: title }],
      ["form set-property", { app, id: "team", property: "options.0.label", value: title }],
    ],
    title,
  );
  await page.goto(`/console/apps/${app}/questions/X2`);
  await shows(page, "demo-agent has a draft of this form");
  await page.getByLabel("Question", { exact: true }).fill("What do you do here?");
  await press(page, "Save");

  await page.goto(data.approvalUrl);
  for (const wording of ["Your role", "What do you do here?"]) await shows(page, `as "${wording}"`);
  await inspect(page, "draft-clash");
  assert.equal(await page.locator("#planted").count(), 0);
  assert.ok(await page.getByRole("button", { name: "Publish" }).isDisabled());
  await press(page, "Drop what clashes from the draft");
  await press(page, "Publish");
  assert.match(await live(), /planted.*What do you do here/s);
});

test("an owner edits in a draft, and nothing is live until it is published", async (t) => {
  const { page, live } = await protectedDemo(t, { javaScriptEnabled: false });
  const before = await live();
  await page.goto(`/console/apps/${app}`);
  await press(page, "Start a draft");
  await follow(page, "Short text");
  await page.getByLabel("Question", { exact: true }).fill("Your desk");
  await press(page, "Save");
  await shows(page, "Saved in your draft");
  await follow(page, "Your desk");
  await page.getByLabel("Question", { exact: true }).fill("Your floor");
  await press(page, "Save");
  await press(page, "Move up: Your floor");
  await press(page, "Remove When did you join?");
  await follow(page, "Share");
  await page.getByLabel("Nobody: unpublished").check();
  await press(page, "Save");
  await page.getByLabel("Anyone with the link").check();
  await press(page, "Save");
  await follow(page, "Results");
  await shows(page, "This page shows the live one");
  assert.equal(await live(), before);

  await follow(page, "Review and publish");
  await shows(page, "You drafted 2 changes");
  await press(page, "Publish");
  assert.match(await live(), /Your floor\s+Test field 15/);
  await page.goto(`/console/apps/${app}`);
  await press(page, "Start a draft");
  await press(page, "Remove Your floor");
  await follow(page, "Review and publish");
  await press(page, "Discard the draft");
  assert.match(await live(), /Your floor/);
});

test("Home tells what an agent changed, undoes it, and pauses the agent", async (t) => {
  const { agent, signedIn } = await start(t, { demo: true });
  for (let n = 1; n <= 6; n++) await agent([["form remove", { app, id: `test_${n}` }]]);
  await agent([["share set", { app, maxResponses: 500, thanks: "Claim a gift" }]]);
  await agent([["form update", { app, id: "role", title: "Your role" }]]);
  const titles = async () =>
    (await agent([["form query", { app }]])).data.results[0].map((field) => field.title);
  for (const screen of SCREENS) await inspect(await signedIn(screen), "home-with-changes");

  const page = await signedIn();
  await shows(page, "demo-agent made 8 edits to Workplace survey");
  await shows(page, 'Change the thank-you message to "Claim a gift"');
  await press(page, "Pause demo-agent");
  assert.equal((await agent([["app list", {}]])).code, 401);
  await press(page, "Resume demo-agent");
  await press(page, /^Undo ?: Reword/);
  await shows(page, "undone or changed since");
  assert.equal((await titles())[1], "What is your job title?");

  await press(page, "Undo them all");
  await press(page, "Undo them all");
  assert.equal((await titles()).length, 25);
  await press(page, "Mark as seen");
  assert.doesNotMatch(await page.locator("body").innerText(), /since you last looked/);
});
