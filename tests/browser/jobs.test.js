// The three examples, answered on a phone with and without JavaScript.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import {
  example,
  follow,
  inspect,
  inspectCopy,
  listen,
  press,
  shows,
  start,
  submit,
  typeCondition,
} from "./support.js";

async function publish(server, app) {
  const built = await server.agent([
    ["app create", { id: app, from: example(app) }],
    ["share set", { app, formType: "visitor" }],
  ]);
  return built.data.results[1].shareUrlAbsolute;
}

function choose(page, question, option) {
  return page
    .getByRole("group", { name: question })
    .last()
    .getByLabel(option, { exact: true })
    .check();
}

for (const javaScriptEnabled of [true, false]) {
  const mode = javaScriptEnabled ? "with JavaScript" : "without JavaScript";

  async function begin(t, app) {
    const server = await start(t, { demo: true });
    const link = await publish(server, app);
    const page = await server.open({ javaScriptEnabled, viewport: { width: 375, height: 740 } });
    await page.goto(link);
    return {
      server,
      link,
      page,
      summary: async () => (await server.agent([["response summary", { app }]])).data.results[0],
      /** A follow-up shows at once, or else when the page is sent. */
      reveal: async (button, text) => {
        if (!javaScriptEnabled) {
          await press(page, button);
          await shows(page, "added to this page");
        }
        await page.locator("form").getByText(text).waitFor();
      },
      check: (name) =>
        javaScriptEnabled
          ? inspect(page, `${app}-${name}`)
          : inspectCopy(server, page, `${app}-${name}-plain`),
    };
  }

  test(`the staff survey branches, goes back and keeps its answers, ${mode}`, async (t) => {
    const { server, page, link, reveal, check, summary } = await begin(t, "staff-survey");
    await press(page, "Next");
    assert.equal(await page.locator(":focus").getAttribute("role"), "alert");
    await check("errors");
    await page.getByRole("link", { name: /How long have you/ }).click();
    await page.keyboard.press("Space");
    assert.ok(await page.getByLabel("Under a year").isChecked());

    await page.getByLabel("Which team").selectOption("Other");
    await page.getByLabel("Please say which").fill("Legal");
    await choose(page, "Where do you mostly", "A mix");
    await choose(page, "Do you manage", "No");
    await reveal("Next", "How many minutes");
    await page.getByLabel("How many minutes").fill("25");
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    await shows(page, "Page 2 of 5");

    for (const row of ["I know what", "My work is", "I learn"]) await choose(page, row, "Agree");
    await press(page, "Next");
    await shows(page, "Answer every row");
    await choose(page, "I often think", "Disagree");
    await check("grid");
    await page.setViewportSize({ width: 1000, height: 800 });
    await check("grid");
    await page.setViewportSize({ width: 375, height: 740 });
    await press(page, "Next");
    await choose(page, "Do you have the equipment", "Yes");
    await press(page, "Back");
    await press(page, "Back");
    await choose(page, "Where do you mostly", "On site");
    await press(page, "Next");
    await press(page, "Next");
    await shows(page, "Page 3 of 4");
    await press(page, "Next");
    await choose(page, "How likely", "9");
    await check("last");
    await press(page, "Submit");
    await shows(page, "Your response is in");
    await page.goto(link);
    await shows(page, "already answered");

    const { fields, scales } = await summary();
    const answered = fields.filter((it) => it.answered > 0).map((it) => it.id);
    assert.deepEqual(answered, [
      "team",
      "tenure",
      "place",
      "commute",
      "manages",
      "engagement",
      "recommend",
    ]);
    assert.equal(scales[0].mean, 4);
    if (!javaScriptEnabled) return;
    const owner = await server.signedIn({ viewport: { width: 375, height: 740 } });
    for (const path of [
      "questions/X7",
      "results",
      "results?by=place",
      "responses/1",
      "scoring/S1",
    ]) {
      await owner.goto(`/console/apps/staff-survey/${path}`);
      await inspect(owner, `staff-console-${path.replace(/\W/g, "-")}`);
    }
  });

  test(`the PHQ-9 gives a result, and its ninth item a message and a flag, ${mode}`, async (t) => {
    const { server, page, reveal, check } = await begin(t, "phq-9");
    for (const option of await page.getByLabel("Not at all").all()) await option.check();
    await choose(page, "better off dead", "Several days");
    await reveal("Submit", "How difficult");
    await check("form");
    await press(page, "Submit");
    for (const text of ["Please talk to someone", "1 out of 27", "Minimal"])
      await shows(page, text);
    await check("result");

    const owner = await server.signedIn();
    await follow(owner, "1 flagged");
    await inspect(owner, "flagged");
    await follow(owner, "No. 1");
    await shows(owner, 'hurting yourself in some way" scores over 0');
  });

  test(`the sign-up gives each seat and each address to one person, ${mode}`, async (t) => {
    const { page, link, reveal, check, summary } = await begin(t, "event-sign-up");
    await page.goto(`${link}?name=Ada&email=ada@example.com`);
    await page.getByLabel(/Wood turning 2 places left/).check();
    await page.getByLabel("I agree").check();
    await reveal("Submit", "closed shoes");
    await check("form");
    for (const email of ["ADA@example.com", "bo@example.com"]) {
      await submit(link, { name: "Quicker", email, workshop: "Wood turning", terms: true });
    }
    await press(page, "Submit");
    for (const text of ['"Wood turning" is full', "already been used"]) await shows(page, text);
    await check("taken");
    await page.getByLabel("Your email").fill("ada.l@example.com");
    await page.getByLabel("Soldering").check();
    await press(page, "Submit");
    await shows(page, "You have a place");
    assert.deepEqual(
      (await summary()).fields[3].options.map((it) => it.count),
      [0, 1, 2],
    );
  });
}

test("an Arabic form runs right to left, inside another site's frame", async (t) => {
  const server = await start(t, { demo: true });
  const fields = [
    {
      id: "r",
      type: "scale",
      title: "ما مدى رضاك؟",
      required: true,
      minLabel: "غير راضٍ",
      maxLabel: "راضٍ جدًا",
    },
  ];
  const built = await server.agent([
    ["app create", { id: "ar", from: { name: "استبيان", language: "ar", fields } }],
    ["share set", { app: "ar", formType: "visitor", formDay: 3 }],
  ]);
  const link = built.data.results[1].shareUrlAbsolute;
  const page = await server.open({ viewport: { width: 375, height: 740 } });
  await page.goto(link);
  await press(page, "إرسال");
  await inspect(page, "arabic");
  const left = async (label) => (await page.getByLabel(label, { exact: true }).boundingBox()).x;
  assert.ok((await left("1")) > (await left("5")));

  const site = createServer((_, reply) => {
    reply.setHeader("Content-Type", "text/html");
    reply.end(`<iframe src="${link}" width="360" height="700"></iframe>`);
  });
  await page.goto(`http://localhost:${await listen(t, site)}`);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("4", { exact: true }).check();
  await frame.getByRole("button", { name: "إرسال" }).click();
  await frame.getByText("شكرًا لك").waitFor();
});

test("an owner builds a branching, scored form with seats in the console", async (t) => {
  const server = await start(t, { demo: true });
  const page = await server.signedIn({ timezoneId: "Europe/Berlin" });
  const fill = (label, text) => page.getByLabel(label, { exact: true }).fill(text);
  await fill("Name of a new form", "Clinic");
  await press(page, "Create");
  const app = page.url().split("/").pop();
  await follow(page, "Single choice");
  await fill("Question", "Slot");
  await fill("Options", "Early\nLate");
  await fill("Places in each, if limited", "3");
  await page.getByLabel("Offer “Other”").check();
  await press(page, "Save");
  await follow(page, "Page break");
  await typeCondition(page, "Show only if", "slot = Early");
  await press(page, "Save");
  await follow(page, "Grid");
  await fill("Question", "Mood");
  await fill("Rows", "Calm\nTense");
  await fill("Options", "Never\nOften");
  await page.getByLabel("Score those").selectOption("0");
  await press(page, "Save");

  await follow(page, "Scoring");
  await typeCondition(page, "Flag a response if", "mood.2 > 0");
  await fill("Message to its sender", "Call us");
  await press(page, "Add the rule");
  await follow(page, "New scale");
  await fill("Name", "Strain");
  for (const label of ["Calm", "Tense", "Reversed: Calm"])
    await page.getByLabel(label, { exact: true }).check();
  for (const [part, text] of [
    ["from", "0"],
    ["to", "2"],
    ["label", "Any"],
  ])
    await fill(`Band 1: ${part}`, text);
  await press(page, "Save");
  await follow(page, "Share");
  await page.getByLabel("Anyone with the link").check();
  await fill("Closes at", "2126-03-01T09:00");
  await page.getByLabel("Show people their scores").check();
  await press(page, "Save");

  const shown = async () => (await server.agent([["app show", { app }]])).data.results[0];
  const built = await shown();
  assert.deepEqual(built.fields[0].options, [
    { label: "Early", seats: 3 },
    { label: "Late", seats: 3 },
    { label: "Other", other: true },
  ]);
  assert.equal(built.fields[1].showIf, "slot = Early");
  assert.deepEqual(
    [built.scales[0].polarities, built.scales[0].bands.length, built.rules.length],
    [["mood.1:negative"], 1, 1],
  );
  assert.deepEqual(built.share, { closesAt: "2126-03-01 09:00 Europe/Berlin", showResults: true });

  // Saving a page that was not touched changes nothing.
  for (const path of [
    "questions/X1",
    "questions/X2",
    "questions/X3",
    "scoring/S1",
    "share",
    "settings",
  ]) {
    await page.goto(`/console/apps/${app}/${path}`);
    await press(page, "Save");
    await shows(page, "Saved.");
    assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0, path);
  }
  assert.deepEqual(await shown(), built);
});
