// The editor, by mouse and by keyboard.

import assert from "node:assert/strict";
import test from "node:test";
import {
  DESKTOP,
  follow,
  inspectWidths,
  press,
  pressKey,
  shows,
  startWithOwner,
} from "./support.js";

const titles = async ({ owner }) => (await owner("form query", { app: "a" })).map((it) => it.title);
const focused = (page) => page.locator(":focus");
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

/** The editor of a form with the questions "Q1" to "Q{count}". */
async function begin(t, count, options) {
  const server = await startWithOwner(t);
  const fields = Array.from({ length: count }, (_, at) => ({
    id: `q${at + 1}`,
    title: `Q${at + 1}`,
  }));
  await server.owner("app create", { id: "a", from: { name: "Trip", fields } });
  const page = await server.signedIn({ ...DESKTOP, ...options });
  await page.goto("/console/apps/a");
  return { server, page, title: page.getByLabel("Question", { exact: true }) };
}

for (const javaScriptEnabled of [true, false]) {
  const mode = javaScriptEnabled ? "with JavaScript" : "without JavaScript";

  test(`a form is built on one page, with a condition from menus, ${mode}`, async (t) => {
    const { server, page, title } = await begin(t, 2, { javaScriptEnabled });
    const check = (name) => inspectWidths(server, page, name, javaScriptEnabled);
    const choose = async (menu, label, button) => {
      await page.getByLabel(menu).selectOption({ label });
      if (!javaScriptEnabled) await press(page, button);
    };

    await follow(page, "Add below: Q1");
    await title.fill("¿Qué día?");
    await choose("Kind of answer", "Single choice", "Show its boxes");
    await page.getByLabel("Options", { exact: true }).fill("Lunes\nMartes");
    await check("editor-new");
    await press(page, "Save");
    assert.equal(await focused(page).innerText(), "¿Qué día?");

    await follow(page, "Q2");
    await choose("Line 1: question", "¿Qué día?", "Show its answers");
    await page.getByLabel("Line 1: answer").selectOption({ label: "Martes" });
    await check("editor-condition");
    await press(page, "Save");
    await shows(page, 'Shown if "¿Qué día?" is "Martes"');

    await press(page, "Duplicate Q1");
    await press(page, "Move up: ¿Qué día?");
    await press(page, "Move down: ¿Qué día?");
    await press(page, "Move down: ¿Qué día?");
    await shows(page, 'The condition of "Q2" depends on "¿Qué día?"');
    await check("editor-refused");
    const { fields } = await server.owner("app show", { app: "a" });
    assert.deepEqual(fields, [
      { id: "q1", type: "input", title: "Q1" },
      { id: "q1_2", type: "input", title: "Q1" },
      { id: "que_dia", type: "radio", title: "¿Qué día?", options: ["Lunes", "Martes"] },
      { id: "q2", type: "input", title: "Q2", showIf: "que_dia = Martes" },
    ]);
  });
}

test("five questions take no Tab, and the preview follows the typing", async (t) => {
  const { server, page } = await begin(t, 0);
  await follow(page, "Short text");
  const typed = ["Name", "Town", "Job", "Pet", "Song"];
  for (const words of typed) {
    await page.keyboard.type(words);
    await page.frameLocator("iframe").locator(".marked").getByText(words).waitFor();
    await pressKey(page, words === "Song" ? "Enter" : "Control+Enter");
  }
  assert.deepEqual(await titles(server), typed);
});

test("a question is moved by keys and by dragging, and the page stays still", async (t) => {
  const { server, page } = await begin(t, 30);
  const link = (name) => page.getByRole("link", { name, exact: true });
  const some = async () => (await titles(server)).slice(16, 21).join(" ");
  await link("Q19").focus();
  await page.keyboard.press("ArrowDown");
  const before = await topOf(link("Q15"));
  const loaded = page.waitForEvent("load");
  for (let times = 0; times < 3; times++) await page.keyboard.press("Alt+ArrowUp");
  await loaded;
  assert.equal(await some(), "Q20 Q17 Q18 Q19 Q21");
  assert.equal(await focused(page).innerText(), "Q20");
  assert.equal(await topOf(link("Q15")), before);

  await page
    .locator("li", { has: link("Q17") })
    .locator(".grip")
    .hover();
  await page.mouse.down();
  await page.mouse.move(200, (await topOf(link("Q21"))) - 5, { steps: 5 });
  await Promise.all([page.waitForEvent("load"), page.mouse.up()]);
  assert.equal(await some(), "Q20 Q18 Q19 Q17 Q21");
  assert.equal(await topOf(link("Q15")), before);

  await press(page, "Undo");
  assert.equal(await some(), "Q20 Q17 Q18 Q19 Q21");
  assert.ok(page.url().endsWith("/console/apps/a"));
});

test("what is typed is saved before another link or button does its own work", async (t) => {
  const { server, page, title } = await begin(t, 3);
  await follow(page, "Q1");
  await title.fill("First");
  await press(page, "Move down: Q2");
  assert.deepEqual(await titles(server), ["First", "Q3", "Q2"]);

  await follow(page, "Q3");
  await title.fill("Second");
  await follow(page, "Results");
  await shows(page, "No responses yet");
  assert.deepEqual(await titles(server), ["First", "Second", "Q2"]);
});

test("a refusal takes the focus to its box, loses nothing, and does not break Back", async (t) => {
  const { server, page, title } = await begin(t, 20);
  await follow(page, "Q15");
  await title.fill("Kept");
  await page.getByText("More settings").click();
  await page.getByLabel("Position").fill("99");
  await follow(page, "Results");
  await shows(page, "There is no position 99");
  await page.locator("#i-pos:focus").waitFor();
  const top = await topOf(focused(page));
  assert.ok(top > 0 && top < DESKTOP.viewport.height, `${top}`);

  await page.getByLabel("Position").fill("1");
  await press(page, "Save");
  assert.equal((await titles(server))[0], "Kept");
  await page.goBack();
  await shows(page, "Edit a question");
});

test("the preview shows the score, and does not claim to have saved", async (t) => {
  const server = await startWithOwner(t);
  const page = await server.signedIn();
  await press(page, /PHQ-9/);
  const app = page.url().split("/").pop();
  await page.goto(await page.getByRole("link", { name: "Preview" }).getAttribute("href"));
  for (const box of (await page.getByLabel("Several days").all()).slice(0, 9)) await box.check();
  await press(page, "Submit");
  await shows(page, "Mild");
  assert.doesNotMatch(await page.locator("main").innerText(), /has been saved/);
  assert.deepEqual(await server.stored(app), []);
});
