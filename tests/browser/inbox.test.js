// Finding responses, marking them and exporting them.

import assert from "node:assert/strict";
import test from "node:test";
import {
  DESKTOP,
  download,
  follow,
  inspectWidths,
  press,
  shows,
  startWithOwner,
} from "./support.js";

const FORM = {
  name: "Grant: 2026",
  fields: [
    { id: "name", title: "Name" },
    { id: "field", type: "radio", title: "Your field", options: ["Arts", "Science"] },
    { id: "sum", type: "number", title: "How much?" },
  ],
};

/** The inbox of 90 applications. Every third is in the arts, and the seventh is Zoë's. */
async function begin(t, options) {
  const server = await startWithOwner(t);
  await server.publish(FORM);
  const row = (n) => `${n === 7 ? "Zoë" : `Person ${n}`},${n % 3 ? "Science" : "Arts"},${1000 - n}`;
  const rows = Array.from({ length: 90 }, (_, at) => row(at + 1));
  await server.load(["name,field,sum", ...rows]);
  const page = await server.signedIn({ ...DESKTOP, ...options });
  await page.goto("/console/apps/a/responses");
  return { server, page };
}

const firstRow = (page) => page.getByRole("rowheader").first().innerText();

for (const javaScriptEnabled of [true, false]) {
  const mode = javaScriptEnabled ? "with JavaScript" : "without JavaScript";

  test(`responses are searched, filtered, sorted and exported, ${mode}`, async (t) => {
    const { server, page } = await begin(t, { javaScriptEnabled });
    await page.getByRole("searchbox").fill("zoe");
    await press(page, "Search");
    await shows(page, "1 response of 90");
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    assert.equal(await page.locator(":focus").innerText(), "No. 7");

    await follow(page, "Show them all");
    await page.getByText("Filter", { exact: true }).click();
    await page.getByLabel("Line 1: question").selectOption({ label: "Your field" });
    if (!javaScriptEnabled) await press(page, "Show its answers");
    await page.getByLabel("Line 1: answer").selectOption({ label: "Arts" });
    await press(page, "Apply the filter");
    await shows(page, "30 responses of 90");
    await follow(page, "How much?");
    await follow(page, /How much\?/);
    assert.equal(await firstRow(page), "No. 3");

    await page.getByText("Columns", { exact: true }).click();
    await page.getByRole("checkbox", { name: "Your field" }).uncheck();
    await press(page, "Show these columns");
    const headings = await page.getByRole("columnheader").allInnerTexts();
    assert.deepEqual(headings, ["Response", "When", "Name", "How much?"]);
    await inspectWidths(server, page, "inbox", javaScriptEnabled);

    const { name, bytes } = await download(page, "link", "Export CSV");
    assert.equal(name, "Grant 2026.csv");
    const rows = bytes.toString().trim().split("\n").slice(1);
    assert.deepEqual([rows.length, rows.every((row) => row.includes("Arts"))], [30, true]);
  });

  test(`responses are read in turn, tagged and noted, ${mode}`, async (t) => {
    const { server, page } = await begin(t, { javaScriptEnabled });
    await page.getByLabel("Go to No.").fill("12");
    await press(page, "Go");
    await page.getByLabel("New note").fill("Ring <b>her</b>");
    await page.getByLabel("New tag").fill("shortlisted");
    await press(page, "Add the tag");
    await shows(page, "Ring <b>her</b>");
    await inspectWidths(server, page, "response", javaScriptEnabled);
    await follow(page, "Next");
    await press(page, "Tag it shortlisted");
    const tagged = await server.owner("response list", { app: "a", tag: "shortlisted" });
    assert.deepEqual(
      tagged.map(({ id, notes }) => [id, notes?.length ?? 0]),
      [
        ["12", 1],
        ["11", 0],
      ],
    );

    await follow(page, "Back to the list");
    assert.equal(await page.locator(":focus").innerText(), "No. 11");
    await follow(page, "No. 11");
    await press(page, "Remove");
    await shows(page, "Removed response 11.");
    await shows(page, "89 responses");
    assert.equal(await page.locator(":focus").innerText(), "No. 10");
  });
}
