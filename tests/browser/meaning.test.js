// What the console says when words or scores have changed, and what a key press must not do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, inspect, press, shows, start, submit } from "./support.js";

/** An app whose one response chose "Against", which now reads "Yes" again. */
async function reworded(server) {
  const app = "vote";
  const options = [
    { label: "Against", score: 1 },
    { label: "No", score: 0 },
  ];
  const { data } = await server.agent([
    ["app create", { id: app, name: "Vote" }],
    ["form add", { app, id: "q", type: "radio", title: "Close the library?", options }],
    ["scale add", { app, id: "total", name: "Total" }],
    ["scale keys add", { app, scale: "total", fields: ["q"] }],
    ["share set", { app, formType: "visitor" }],
  ]);
  await submit(data.results[4].shareUrlAbsolute, { q: "Against" });
  await server.agent([
    ["form set-property", { app, id: "q", property: "options.0.label", value: "Yes" }],
    ["form update", { app, id: "q", title: "Keep the library?" }],
  ]);
}

for (const width of [375, 1280]) {
  test(`mixed wordings and a rescoring are shown, at ${width} pixels`, async (t) => {
    const server = await start(t, { demo: true });
    await reworded(server);
    const page = await server.signedIn({ viewport: { width, height: 800 } });
    await page.goto("/console/apps/vote/results");
    await shows(page, "Wordings are mixed. 1 response answered other words");
    await inspect(page, "mixed-results");
    await follow(page, "export the wording as answered");
    assert.equal(await page.getByLabel("Wording").inputValue(), "answered");

    await page.goto("/console/apps/vote/responses");
    await inspect(page, "mixed-responses");
    await follow(page, "No. 1");
    for (const text of ["Close the library?", "They answered: Against"]) await shows(page, text);
    await inspect(page, "mixed-response");

    await page.goto("/console/apps/vote/scoring/S1");
    await page.getByLabel("Reversed").check();
    await press(page, "Save");
    await shows(page, "This changes the score, band or flags of 1 response.");
    await inspect(page, "rescoring");
  });
}

for (const javaScriptEnabled of [true, false]) {
  test(`Enter on a tick box approves nothing, with JavaScript ${javaScriptEnabled ? "on" : "off"}`, async (t) => {
    const server = await start(t, { demo: true });
    const { data } = await server.agent([["app remove", { app: "abc123" }]]);
    const page = await server.signedIn({ javaScriptEnabled });
    await page.goto("/console/approvals");
    const box = page.getByLabel(`Select request ${data.approvalId}`);
    await box.check();
    await box.press("Enter");
    await press(page, "Reject selected");
    await shows(page, "Rejected 1 request");
  });
}
