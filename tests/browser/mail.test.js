// Invitations and anonymous forms, as an owner and the invitees meet them. A demo shows its mail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { follow, inspect, PHONE, press, shows, startWithOwner } from "./support.js";

const app = "a";
const FORM = {
  name: "Team pulse",
  fields: [
    { id: "mood", type: "radio", title: "How is work?", options: ["Good", "Bad"] },
    { id: "words", type: "textarea", title: "Anything else?" },
  ],
};

/** Waits until so many mails of a kind have gone, and returns them by recipient. */
async function mails(owner, kind, count) {
  for (let tries = 0; tries < 600; tries++) {
    const shown = await owner("mail list", { state: "shown", size: 500 });
    const found = shown.filter((mail) => mail.kind === kind);
    if (found.length >= count) return found.sort((one, next) => one.to.localeCompare(next.to));
    await setTimeout(100);
  }
  assert.fail(`fewer than ${count} mails of the kind ${kind} have gone`);
}

const linkIn = (mail, part) => mail.body.split(/\s/).find((word) => word.includes(part));

async function answer(page, link, words = "") {
  await page.goto(link);
  await page.getByLabel("Good").check();
  await page.getByLabel("Anything else?").fill(words);
  await press(page, "Submit");
  await shows(page, "Thank you");
}

test("an agent's invitation is read, approved, answered once and unsubscribed from", async (t) => {
  const { agent, owner, publish, stored, signedIn, open } = await startWithOwner(t);
  await publish(FORM, { formType: "invited" });
  const emails = "email,name\nada@example.com,Ada <b>\nbo@example.com,李波\ncy@example.com,سلمى";
  await agent([["invite add", { app, emails }]]);
  const message = "Hello {{name}},\n\nIt takes <i>two</i> minutes.";
  const held = await agent([["invite send", { app, subject: "How is work?", message }]], "Monthly");
  assert.equal(held.code, 202);

  const [page, phone] = [await signedIn(), await signedIn({ ...PHONE, colorScheme: "dark" })];
  const [notice] = await mails(owner, "request", 1);
  for (const screen of [phone, page]) {
    await screen.goto(linkIn(notice, "/approvals/"));
    for (const text of ["<i>two</i>", "李波", "cy@example.com"]) await shows(screen, text);
    await inspect(screen, "mail-approval");
  }
  assert.deepEqual(await mails(owner, "invitation", 0), []);
  await press(page, "Approve");
  await press(phone, "Approve");
  const [ada, bo] = await mails(owner, "invitation", 3);

  const invitee = await open(PHONE);
  await answer(invitee, linkIn(ada, "/s/"));
  await invitee.goto(linkIn(ada, "/s/"));
  assert.equal(await invitee.getByRole("button", { name: "Submit" }).count(), 0);
  await inspect(invitee, "mail-answered-before");
  assert.equal((await stored()).length, 1);

  await invitee.goto(linkIn(bo, "/unsubscribe/"));
  await inspect(invitee, "mail-unsubscribe");
  assert.equal((await owner("invite list", { app })).unsubscribed, 0);
  await press(invitee, "Unsubscribe");
  await shows(invitee, "You are unsubscribed");

  for (const screen of [phone, page]) {
    for (const path of ["mail", "apps/a/mail", "apps/a/invite/add", "apps/a/invite"]) {
      await screen.goto(`/console/${path}`);
      await inspect(screen, `mail-${path.replaceAll("/", "-")}`);
    }
    await shows(screen, "1 of 3 answered (33%)");
  }
  await follow(page, "Remind 1 person");
  await page.getByLabel("Message").fill("One day left.");
  await press(page, "Preview");
  await inspect(page, "mail-preview");
  await press(page, "Send");
  await shows(page, "Queued 1 mail.");
  assert.equal((await mails(owner, "reminder", 1))[0].to, "cy@example.com");
  const { mailings } = await owner("invite list", { app });
  assert.deepEqual(
    mailings.map((mailing) => mailing.mails),
    [{ shown: 1 }, { shown: 3 }],
  );
});

test("an owner adds a file with no script, and a post that is repeated sends nothing more", async (t) => {
  const { owner, publish, signedIn } = await startWithOwner(t);
  await publish(FORM, { formType: "invited" });
  const page = await signedIn({ javaScriptEnabled: false });
  await page.goto("/console/apps/a/invite");
  await follow(page, "Add people");
  await page.getByLabel("Paste addresses").fill("ada@example.com\nbo at example.com");
  await press(page, "Add them");
  await shows(page, "Row 2");
  assert.match(await page.getByLabel("Paste addresses").inputValue(), /bo at/);
  await page.getByLabel("Paste addresses").fill("");
  const buffer = Buffer.from("Name;E-mail\r\nAda;ada@example.com\r\nBo;bo@example.com\r\n");
  await page.getByLabel("Or choose").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await press(page, "Add them");
  await follow(page, "Invite 2 people");
  await page.getByLabel("Message").fill("Please answer.");
  await press(page, "Preview");
  await press(page, "Send");
  await mails(owner, "invitation", 2);

  await page.reload();
  await follow(page, "Remind 2 people");
  await page.getByLabel("Message").fill("One day left.");
  await press(page, "Preview");
  const [request] = await Promise.all([page.waitForRequest("**/write*"), press(page, "Send")]);
  await mails(owner, "reminder", 2);
  assert.match(await (await page.request.fetch(request)).text(), /has not been done again/);
  assert.equal((await owner("invite list", { app })).mailings.length, 2);
});

test("an anonymous form makes its promise, and shows results five at a time", async (t) => {
  const { owner, publish, signedIn, open } = await startWithOwner(t);
  await publish(FORM, { formType: "invited" });
  const page = await signedIn();
  await page.goto("/console/apps/a/share");
  await page.getByLabel("Anonymous").check();
  await press(page, /^Save/);
  await inspect(page, "anonymous-share");
  const emails = [1, 2, 3, 4, 5, 6].map((number) => `p${number}@example.com`);
  await owner("invite add", { app, emails });
  await owner("invite send", { app, subject: "Pulse", message: "Please answer." });
  const links = (await mails(owner, "invitation", 6)).map((mail) => linkIn(mail, "/s/"));

  const invitee = await open(PHONE);
  await invitee.goto(links[0]);
  await shows(invitee, "They can see that you took part, and not which answers are yours.");
  await inspect(invitee, "anonymous-form");
  for (const [index, link] of links.entries()) {
    await answer(invitee, link, `Remark ${index}`);
    await page.goto("/console/apps/a/invite");
    await shows(page, index < 4 ? "0 of 6 answered" : "5 of 6 answered");
  }
  await inspect(invitee, "anonymous-thanks");
  await invitee.goto(links[5]);
  await shows(invitee, "You have already answered");
  await page.goto("/console/apps/a/results");
  for (const text of ["5 responses", "Remark 4"]) await shows(page, text);
  assert.ok(!(await page.content()).includes("Remark 5"));
  await inspect(page, "anonymous-results");
  await page.goto("/console/apps/a/responses");
  await shows(page, "Nobody can see, export or remove a single response.");
});
