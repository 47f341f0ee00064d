// Every page, with realistic data and with hostile data. FORMGATE_SCREENSHOTS=DIR saves pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, press, shows, start, startWithOwner, submit } from "./support.js";

const app = "abc123";
const at = (path = "") => `/console/apps/${app}${path}`;

/** Yields the name of each page in turn, once `page` shows it. */
async function* tour(page, { request, operation, link }) {
  const paths = {
    home: "/console",
    approvals: "/console/approvals",
    "approvals-all": "/console/approvals?all=1",
    approval: `/console/approvals/${request}`,
    questions: at(),
    "question-new": at("/questions/new?type=scale"),
    question: at("/questions/X1"),
    scoring: at("/scoring"),
    "scale-new": at("/scoring/new"),
    share: at("/share"),
    results: at("/results"),
    "results-by": at("/results?by=team&where=happy+>+1"),
    responses: at("/responses"),
    response: at("/responses/201"),
    export: at("/export/options"),
    import: at("/import"),
    history: at("/history"),
    operation: at(`/history/${operation}`),
    settings: at("/settings"),
    trash: "/console/trash",
    audit: "/console/audit",
    tokens: "/console/tokens",
    webhooks: "/console/webhooks",
    review: "/console/review",
    revert: "/console/revert",
    account: "/console/account",
    missing: "/console/apps/missing",
    form: link,
  };
  for (const [name, path] of Object.entries(paths)) {
    const response = await page.goto(path);
    assert.equal(response.status(), name === "missing" ? 404 : 200, name);
    yield name;
  }
  await press(page, "Submit");
  yield "form-errors";
  await page.goto(at("/settings"));
  await press(page, "Reset the form");
  yield "confirm";
  await page.goto("/console/tokens/new");
  yield "token-new";
  await page.getByLabel("Name").fill("another");
  await press(page, "Make the token");
  yield "token";
  await page.goto("/console/audit");
  await press(page, "Verify");
  yield "verified";
  await page.goto("/console/account");
  await press(page, "Sign out");
  yield "signin";
}

test("every page passes axe, on a phone and a desktop, in light and dark", async (t) => {
  const { agent, link, signedIn } = await start(t, { demo: true });
  for (const [id, name] of [
    ["lunch", "Team lunch"],
    ["old", "Last year's survey"],
  ]) {
    await agent([["app create", { id, name }]]);
  }
  await agent([["app remove", { app: "old" }]]);
  for (let n = 1; n <= 13; n++) await agent([["form remove", { app, id: `test_${n}` }]]);
  await agent([["form clear", { app }]]);
  await agent([["form clear-all", {}]]);
  await submit(link, {
    team: "Design",
    happy: 4,
    comments: "More plants,\nand quieter rooms.",
    perks: ["Travel pass"],
  });
  await agent([["form remove", { app, id: "role" }]]);
  const edit = await agent([
    ["form update", { app, id: "comments", title: "What one thing should we change?" }],
  ]);
  await agent([["app remove", { app }]]);
  const held = await agent(
    [
      ["form update", { app, id: "place", title: "Where do you usually work?" }],
      ["form remove", { app, id: "started" }],
      ["form remove", { app, id: "test_14" }],
    ],
    "Shortening the survey, as you asked. The start date is in the HR system already.",
  );
  const known = { request: held.data.approvalId, operation: edit.data.operation, link };

  for (const [width, colorScheme] of [
    [1200, "light"],
    [375, "dark"],
  ]) {
    const page = await signedIn({ viewport: { width, height: 800 }, colorScheme });
    for await (const name of tour(page, known)) {
      await inspect(page, name);
    }
  }
});

test("what agents and strangers write is shown as text, everywhere", async (t) => {
  const server = await startWithOwner(t);
  const script = `"'></textarea></title><img id=planted src=x onerror=alert(1)><script>alert(2)</script>`;
  const { token } = await server.owner("token create", { name: script, role: "agent" });
  const agent = server.client(token);
  await agent([["form update", { app, id: "comments", title: `Earlier ${script}` }]]);
  const texts = { title: script, content: script };
  const edit = await agent(
    [
      ["app update", { app, name: script, description: script }],
      ["form update", { app, id: "comments", ...texts, placeholder: script }],
      ["form update", { app, id: "team", ...texts, name: `${script}.` }],
      ["form set-property", { app, id: "team", property: "options.0.label", value: script }],
    ],
    script,
  );
  await submit(server.link, { team: script, happy: 1, comments: script });
  await agent([["app create", { id: "old", name: script }]]);
  await agent([["app remove", { app: "old" }]]);
  await agent([[`form clear\n2026 all is well\u001b[2J\u202e${script}`, { [script]: script }]]);
  const added = ["form add", { app, id: "new", type: "radio", ...texts, options: [script] }];
  const held = await agent(
    [added, ["form remove", { app, id: "team" }], ["form remove", { app, id: "role" }]],
    script,
  );

  const page = await server.signedIn();
  const without = [];
  for await (const name of tour(page, {
    request: held.data.approvalId,
    operation: edit.data.operation,
    link: server.link,
  })) {
    assert.equal(await page.locator("#planted, body script").count(), 0, name);
    if (!(await page.locator("body").textContent()).includes("<script>alert(2)</script>"))
      without.push(name);
    if (name === "audit")
      await shows(page, String.raw`assess form clear\n2026 all is well\u{1b}[2J\u{202e}`);
  }
  assert.deepEqual(without, [
    "webhooks",
    "account",
    "missing",
    "token-new",
    "token",
    "verified",
    "signin",
  ]);
});
