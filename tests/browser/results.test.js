// Charts, comparisons and the shared page.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, follow, inspectWidths, press, shows, startWithOwner } from "./support.js";

const rating = (id) => ({ id, type: "scale", title: `Rate the ${id}`, min: 1, max: 3 });
const FORM = {
  name: "Canteen",
  fields: [
    { id: "site", type: "radio", title: "Which site?", options: ["North", "South", "Depot"] },
    rating("food"),
    rating("staff"),
    { id: "why", title: "Why?" },
  ],
  scales: [{ id: "liking", name: "Liking", fields: ["food", "staff"] }],
};
/** How many sent each row. */
const ROWS = [
  [20, "2026-02-10T12:00Z,North,1,1,Too cold"],
  [10, "2026-03-05T12:00Z,North,2,3,"],
  [8, "2026-03-20T12:00Z,South,3,2,"],
  [2, "2026-03-21T12:00Z,Depot,3,3,Lovely pies"],
];

async function begin(t, options) {
  const server = await startWithOwner(t);
  await server.publish(FORM);
  const rows = ROWS.flatMap(([times, row]) => Array(times).fill(row));
  await server.load(["_submitted_at,site,food,staff,why", ...rows]);
  const page = await server.signedIn({ ...DESKTOP, ...options });
  await page.goto("/console/apps/a/results");
  return { server, page };
}

const card = (page, name) => page.locator("section", { has: page.getByRole("heading", { name }) });
const words = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");

for (const javaScriptEnabled of [true, false]) {
  const mode = javaScriptEnabled ? "with JavaScript" : "without JavaScript";

  test(`groups and periods are compared, and a bar leads to its responses, ${mode}`, async (t) => {
    const { server, page } = await begin(t, { javaScriptEnabled });
    const check = (name) => inspectWidths(server, page, name, javaScriptEnabled);
    // The items' variances are 27.5/39 and 30.4/39, and their covariance is 20/39.
    assert.match(
      await words(card(page, "Liking")),
      /Mean 3.55 Standard deviation 1.58 Cronbach's alpha 0.82/,
    );
    assert.match(await words(card(page, "Why?")), /Recent answers Lovely pies/);
    await check("results");

    await page.getByLabel("Compare by").selectOption({ label: "Which site?" });
    await press(page, "Show");
    const food = card(page, "Rate the food");
    assert.match(await words(food.getByRole("row").last()), /^3 0% \(0\) 100% \(8\) 100% \(2\)/);
    await check("results-groups");

    await page.getByLabel("From", { exact: true }).fill("2026-03-01");
    await page.getByLabel("Up to").fill("2026-03-31");
    await page.getByLabel("Compare by").selectOption({ label: "Time: with the period before" });
    await press(page, "Show");
    assert.match(
      await words(food),
      /to 31 Mar 2026 20 answered Sent from 1 Feb 2026 to 28 Feb 2026 20 answered/,
    );
    await check("results-periods");

    await page.getByLabel("Compare by").selectOption("");
    await press(page, "Show");
    await follow(page, "North");
    await shows(page, "10 responses of 40");
  });

  test(`the results are shared, printed and revoked, ${mode}`, async (t) => {
    const { server, page } = await begin(t, { javaScriptEnabled });
    await press(page, "Make a link");
    const link = await page
      .getByRole("link", { name: "Open the shared page" })
      .getAttribute("href");
    const stranger = await server.open({ ...DESKTOP, javaScriptEnabled });
    await stranger.goto(link);
    assert.match(await words(card(stranger, "Which site?")), /North 30 75% The rest –/);
    assert.doesNotMatch(await stranger.content(), /Too cold|Lovely pies|Depot/);
    await inspectWidths(server, stranger, "shared", javaScriptEnabled);
    const pages = (await stranger.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
    assert.equal(pages.length, 1);

    await press(page, "Revoke the link");
    await press(page, "Revoke the link");
    assert.equal((await stranger.reload()).status(), 404);
  });
}
