// The job application, the study and the assessment, as their respondents and their owner meet them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  download,
  follow,
  inspectTwice,
  PHONE,
  press,
  proxy,
  shows,
  startWithOwner,
  typeCondition,
} from "./support.js";

const PICTURE = new URL("../../docs/approval.png", import.meta.url).pathname;

const file = (name, size = 20) => ({
  name,
  mimeType: "application/pdf",
  buffer: Buffer.alloc(size, name),
});

async function beginApplication(page, link) {
  await page.goto(`${link}?source=poster`);
  await page.getByLabel("Your name").fill("Zoë");
  await page.getByLabel("Your email address").fill("zoe@example.com");
  await page.getByLabel("Yes").check();
  await press(page, "Next");
}

test("a job application, with files and a ranking by touch, reaches its owner", async (t) => {
  const { open, publish, signedIn, stored } = await startWithOwner(t);
  const link = await publish("job-application");
  const page = await open(PHONE);
  const look = (name) => inspectTwice(page, `job-${name}`);
  await beginApplication(page, link);
  await page.getByLabel("Your CV").setInputFiles(file("huge.pdf", 6 << 20));
  await page.getByRole("alert").getByText("at most 5 MB").waitFor();
  await page.getByLabel("Your CV").setInputFiles(file("cv.pdf"));
  await page.getByLabel("Photos").setInputFiles([file("wheel.png"), file("chain.png")]);
  await page.getByLabel("chain.png").uncheck();
  await press(page, "Next");
  await shows(page, "An answer is required");
  await look("files");
  await page.getByLabel("Why would you like this job, Zoë?").fill("Bicycles");
  await press(page, "Next");
  await press(page, "Back");
  await page.goto(`${link}?source=poster`);
  await press(page, "Go to where you left off");
  assert.ok(await page.getByLabel("cv.pdf").isChecked());
  await press(page, "Next");

  for (const shift of ["Weekends", "Evenings", "Mornings", "Evenings", "Afternoons", "Evenings"])
    await page.getByText(shift).tap();
  await page.getByLabel("The least").fill("२०");
  await page.getByLabel("What you hope for").fill("15");
  await page.getByText("You hope for 15, which is less than the 20").waitFor();
  await look("ranking");
  await page.getByLabel("What you hope for").fill("25");
  await page.getByLabel("I agree").check();
  await press(page, "Submit");
  await shows(page, "We have your application, Zoë.");
  await look("thanks");
  const { source, cv, photos, shifts } = (await stored())[0];
  assert.deepEqual(
    [source, cv, photos, shifts],
    ["poster", ["cv.pdf"], ["wheel.png"], ["Weekends", "Mornings", "Afternoons", "Evenings"]],
  );

  const reader = await signedIn();
  await reader.goto("/console/apps/a/responses/1");
  const saved = await download(reader, "link", "cv.pdf");
  assert.deepEqual(saved, { name: "cv.pdf", bytes: file("cv.pdf").buffer });
});

test("an upload shows its progress, and one that the network cuts is sent again", async (t) => {
  const { open, publish, url } = await startWithOwner(t);
  const wire = await proxy(t, url);
  const fields = [{ id: "film", title: "Film", type: "file", maxSize: 30 }];
  const page = await open(PHONE);
  await page.goto(wire.url + (await publish({ name: "Films", fields })));
  wire.network = "slow";
  await page.getByLabel("Film").setInputFiles(file("film.mp4", 25 << 20));
  await page.locator('.upload progress[value^="0."]').waitFor();
  await inspectTwice(page, "uploading");
  wire.network = "down";
  await page.getByRole("alert").getByText("Not sent").waitFor();
  wire.network = "up";
  await press(page, "Submit");
  await shows(page, "Your response has been saved");
});

test("without a script, an application is saved and then finished on another device", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  const first = await open({ javaScriptEnabled: false });
  await beginApplication(first, await publish("job-application"));
  await first.getByLabel("Your CV").setInputFiles(file("cv.pdf"));
  await first.getByLabel("Why would").fill("Bicycles");
  await press(first, "Save and finish later");
  const link = (await first.locator("main").innerText()).match(/http\S+/)[0];
  assert.deepEqual(await stored(), []);

  const page = await open(PHONE);
  await page.goto(link);
  await inspectTwice(page, "resumed");
  await press(page, "Save and finish later");
  await inspectTwice(page, "saved");
  const second = await open({ javaScriptEnabled: false });
  await second.goto(link);
  await press(second, "Next");
  await second.getByLabel("Mornings").focus();
  for (const key of ["2", "Tab", "1", "Tab", "4", "Tab", "3"]) await second.keyboard.press(key);
  await second.getByLabel("I agree").check();
  await press(second, "Submit");
  const [{ name, cv, why, shifts }] = await stored();
  assert.deepEqual(
    [name, cv, why, shifts],
    ["Zoë", ["cv.pdf"], "Bicycles", ["Afternoons", "Mornings", "Weekends", "Evenings"]],
  );
  assert.equal((await page.goto(link)).status(), 404);
  await inspectTwice(page, "link-ended");
});

test("a study stores nobody who refuses, and sends the others back to their panel", async (t) => {
  const { open, owner, publish, stored, url } = await startWithOwner(t);
  const link = await publish("panel-study");
  // The server's own front page stands in for the panel.
  for (const id of ["too_young", "complete"])
    await owner("ending update", { app: "a", id, redirect: `${url}/?${id}={{pid}}` });

  for (const [index, javaScriptEnabled] of [true, false].entries()) {
    const page = await open({ ...PHONE, javaScriptEnabled });
    const look = (name) => javaScriptEnabled && inspectTwice(page, `study-${name}`);
    async function begin(consent, age) {
      await page.goto(`${link}?pid=p%26${index}`);
      await page.getByLabel(consent, { exact: true }).check();
      await press(page, /Next|Submit/);
      if (!age) return;
      await page.getByLabel("How old").fill(age);
      await press(page, /Next|Submit/);
    }
    await page.goto(link);
    await look("broken-link");
    await begin("No");
    await shows(page, "Your answers have not been stored");
    await look("refused");
    await begin("Yes", "17");
    await page.waitForURL(`${url}/?too_young=p%26${index}`);
    assert.equal((await stored()).length, index);

    await begin("Yes", "40");
    const order = () => page.locator("form").innerText();
    await page.getByLabel("Radio").check();
    const before = await order();
    await look("shuffled");
    await press(page, "Next");
    await press(page, "Back");
    assert.equal(await order(), before);
    await press(page, "Next");
    for (const option of await page.getByRole("radio", { name: /Neither/ }).all())
      await option.check();
    await press(page, "Submit");
    await page.waitForURL(`${url}/?complete=p%26${index}`);
    assert.equal((await stored()).at(-1).pid, `p&${index}`);
  }
});

test("an assessment with its owner's logo gives a report that opens anywhere and prints", async (t) => {
  const { open, publish, signedIn } = await startWithOwner(t);
  const link = await publish("work-check-in");
  const editor = await signedIn();
  await editor.goto("/console/apps/a/settings");
  await follow(editor, "Logo and images");
  await editor.getByLabel("A PNG").setInputFiles(PICTURE);
  await press(editor, "Upload");
  await press(editor, /Use as the logo/);

  const page = await open();
  await page.goto(link);
  assert.ok(await page.locator("img").evaluate((logo) => logo.naturalWidth > 0));
  for (const answer of [/Never/, /Always/, /Sometimes/]) {
    for (const option of await page.getByRole("radio", { name: answer }).all())
      await option.check();
    await press(page, /Next|Submit/);
  }
  const thanks = page.url();
  await follow(page, "Your report");
  const elsewhere = await open(PHONE);
  await elsewhere.goto(thanks);
  await inspectTwice(elsewhere, "results");
  await elsewhere.goto(page.url());
  for (const advice of ["Choose a time to stop", "on purpose", "Ask for feedback"])
    await shows(elsewhere, advice);
  await inspectTwice(elsewhere, "report");

  await elsewhere.emulateMedia({ colorScheme: "dark" });
  const pdf = await elsewhere.pdf({ format: "A4" });
  const folder = process.env.FORMGATE_SCREENSHOTS;
  if (folder) writeFileSync(`${folder}/report.pdf`, pdf);
  assert.equal(pdf.toString("latin1").match(/\/Count (\d+)/)[1], "1", "pages");
});

test("an owner builds files, a ranking, endings and rules in the console", async (t) => {
  const { owner, publish, signedIn, url } = await startWithOwner(t);
  const link = await publish({
    name: "Jobs",
    fields: [{ id: "age", title: "Age", type: "number" }],
  });
  const page = await signedIn();
  const go = (path) => page.goto(`/console/apps/a${path}`);
  await go("/questions/new?type=file");
  await page.getByLabel("Question", { exact: true }).fill("CV");
  await page.getByLabel("Kinds of file").fill(".PDF, docx");
  await page.getByLabel("Largest file").fill("2");
  await press(page, "Save");
  await go("/questions/new?type=ranking");
  await page.getByLabel("Question", { exact: true }).fill("Shifts");
  await page
    .getByLabel(/Options/)
    .first()
    .fill("Early\nLate");
  await page.getByLabel("random order").check();
  await press(page, "Save");
  await go("/questions/new?type=hidden");
  await page.getByLabel("What results call it").fill("Source");
  await press(page, "Save");
  await go("/endings");
  await follow(page, "New ending");
  await typeCondition(page, "Give this ending if", "age < 18");
  await page.getByLabel("Message").fill("Too young");
  await page.getByLabel("Store nothing").check();
  await press(page, "Save");
  await go("/scoring");
  await typeCondition(page, "Flag a response if", "age > 99");
  await press(page, /Add/);
  await follow(page, /99/);
  await page.getByLabel("Line 1: answer").fill("110");
  await press(page, "Save");

  const { fields, endings, rules } = await owner("app show", { app: "a" });
  assert.deepEqual(fields.slice(1), [
    { id: "cv", type: "file", title: "CV", accept: "pdf,docx", maxSize: 2 },
    { id: "shifts", type: "ranking", title: "Shifts", options: ["Early", "Late"], shuffle: true },
    { id: "source", type: "hidden", title: "Source" },
  ]);
  assert.deepEqual(endings, [{ id: "e1", when: "age < 18", message: "Too young", discard: true }]);
  assert.deepEqual(rules, [{ id: "r1", when: "age > 110" }]);

  const body = new FormData();
  for (const pair of Object.entries({ age: "30", "shifts.o1": "2", "shifts.o2": "1" }))
    body.append(...pair);
  body.append("cv", new Blob(["Bicycles"]), "a rather long name for the file of a cv.pdf");
  assert.equal((await fetch(url + link, { method: "POST", body })).status, 200);
  await go("/images");
  await page.getByLabel("A PNG").setInputFiles(PICTURE);
  await press(page, "Upload");
  const small = await signedIn(PHONE);
  const paths =
    "questions/X2 questions/X3 questions/X4 endings endings/E1 rules/r1 scoring images share results responses responses/1 export/options";
  for (const path of paths.split(" ")) {
    assert.equal((await small.goto(`/console/apps/a/${path}`)).status(), 200, path);
    await inspectTwice(small, `console-${path.replace("/", "-")}`);
  }
});
