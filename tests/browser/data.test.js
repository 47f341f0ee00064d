// Importing, exporting and webhooks in the console.

import assert from "node:assert/strict";
import { test } from "node:test";
import { download, follow, inspect, press, shows, start } from "./support.js";

const script = "<img id=planted src=x onerror=alert(1)>";
const csv = `Timestamp,Team,${script}\n01/02/2026 09:00,Sales,1\n03/04/2026 10:00,Sales,2\n`;
const file = { name: "old.csv", mimeType: "text/csv", buffer: Buffer.from(csv) };

/** With a script, an import loads no new page, so this waits for a heading. */
async function send(page, button, heading) {
  await page.getByRole("button", { name: button, exact: true }).click();
  await page.getByRole("heading", { name: heading }).waitFor();
}

for (const javaScriptEnabled of [true, false]) {
  test(`a file is checked, imported and exported, with JavaScript ${javaScriptEnabled ? "on" : "off"}`, async (t) => {
    const { agent, signedIn } = await start(t, { demo: true });
    await agent([["app create", { id: "old", name: "Last year" }]]);
    const page = await signedIn({ javaScriptEnabled, viewport: { width: 375, height: 800 } });
    await page.goto("/console/apps/old/responses");
    await follow(page, "Import");
    const check = async (button, heading, name) => {
      await send(page, button, heading);
      assert.equal(await page.locator("#planted").count(), 0);
      if (javaScriptEnabled) await inspect(page, name);
    };

    await page.getByLabel("File", { exact: true }).setInputFiles(file);
    await check("Check the file", "Nothing was imported", "import-refused");
    await shows(page, "could be 1 February 2026 or 2 January 2026. Say which with “Dates”");
    assert.equal(await page.getByLabel("Dates").getAttribute("aria-invalid"), "true");
    await page.getByLabel("Dates").selectOption("dmy");
    await check("Check the file", "2 responses can be imported", "import-checked");
    assert.equal(await page.locator("[aria-invalid]").count(), 0);
    await shows(page, script);
    await check("Import", "Imported 2 responses", "import-done");

    await follow(page, "See the results");
    await follow(page, "Other exports");
    await page.getByLabel("Format").selectOption("jsonl");
    await page.getByLabel("Only from this day").fill("2026-03-01");
    const { bytes } = await download(page, "button", "Download");
    assert.equal(JSON.parse(bytes).submittedAt, "2026-04-03T10:00:00.000Z");
  });

  test(`columns are overruled, and a repeat asks first, with JavaScript ${javaScriptEnabled ? "on" : "off"}`, async (t) => {
    const { agent, signedIn } = await start(t, { demo: true });
    await agent([["app create", { id: "old", name: "Last year" }]]);
    const page = await signedIn({ javaScriptEnabled });
    await page.goto("/console/apps/old/import");
    const rows = "r1,Tea,Saw;Drill;,x\nr2,Tea,Drill;,y\nr3,Coffee,Saw;,z\n";
    const buffer = Buffer.from(`Response ID,Drink,Tools,Junk\n${rows}`);
    const choose = () =>
      page.getByLabel("File", { exact: true }).setInputFiles({ ...file, buffer });
    const menu = (column) => page.getByLabel(`Column ${column}: read as`);
    const options = () => page.getByRole("region", { name: "Columns" }).getByRole("listitem");

    await choose();
    await send(page, "Check the file", "3 responses can be imported");
    assert.deepEqual(await options().allInnerTexts(), ["Saw", "Drill"]);
    await shows(page, "too few values recur to be options");
    if (javaScriptEnabled) await inspect(page, "import-menus");
    await menu(1).selectOption({ label: "Keep the id, unseen on the form" });
    await menu(2).selectOption({ label: "Number" });
    await menu(4).selectOption({ label: "Leave it out" });
    await send(page, "Check again", "Nothing was imported");
    await shows(page, "is not a number");
    if (javaScriptEnabled) await inspect(page, "import-misfit");
    await menu(2).selectOption({ label: "Single choice" });
    await send(page, "Check again", "3 responses can be imported");
    assert.deepEqual(await options().allInnerTexts(), ["Tea", "Coffee", "Saw", "Drill"]);
    await send(page, "Import these responses", "Imported 3 responses");
    await shows(page, "skipped: as asked");

    // The server keeps no file that it has imported.
    if (!javaScriptEnabled) await choose();
    await send(page, "Import", "This file has been imported before");
    if (javaScriptEnabled) await inspect(page, "import-repeat");
    await follow(page, "See the results");
    await shows(page, "3 responses");
    await shows(page, "Coffee");
  });
}

test("a webhook is added, shows its secret once, and is removed", async (t) => {
  const server = await start(t, { demo: true });
  const page = await server.signedIn();
  await page.goto("/console/webhooks");
  await page.getByLabel("Address").fill(`${server.url}/nowhere`);
  await page.getByLabel("A response comes in").uncheck();
  await press(page, "Add the webhook");
  await shows(page, "whsec_");
  await inspect(page, "webhook-secret");
  await follow(page, "Done");
  await shows(page, "approval.requested, command.blocked");
  await inspect(page, "webhook-list");
  await press(page, /^Remove/);
  await press(page, "Remove this webhook");
  await shows(page, "No address is told what happens");
});
