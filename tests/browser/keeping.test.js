// Nothing typed is lost, and nothing is stored twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  follow,
  inspectTwice,
  PHONE,
  press,
  proxy,
  shows,
  startWithOwner,
  submit,
} from "./support.js";

const app = "a";
const STORY = {
  name: "Three pages",
  fields: [
    { id: "name", title: "Name" },
    { id: "pets", title: "Pets", type: "checkbox", options: ["Cat", "Dog"] },
    { id: "two", type: "page" },
    { id: "story", title: "Story", type: "textarea" },
    { id: "three", type: "page" },
    { id: "town", title: "Town" },
  ],
};
const WHOLE = { name: "Zoë", pets: ["Dog"], story: "Two\nlines", town: "Bath" };
const ONE_PAGE = { name: "One page", fields: [STORY.fields[0]] };

const value = (page, label) => page.getByLabel(label).inputValue();
const keptOnDevice = (page) =>
  page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])");

async function fillThreePages(page) {
  await page.getByLabel("Name").fill("Zoë");
  await page.getByLabel("Dog").check();
  await press(page, "Next");
  await page.getByLabel("Story").fill("Two\nlines");
  await press(page, "Next");
  await page.getByLabel("Town").fill("Bath");
}

async function signUp(page, link, email) {
  await page.goto(link);
  await page.getByLabel("Your name").fill("Al");
  await page.getByLabel("Your email address").fill(email);
  await page.getByLabel("Wood turning").check();
  await page.getByLabel("I agree").check();
}

test("answers come back after a reload or a closed tab, and leave the device on submit", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  const link = await publish(STORY);
  let page = await open(PHONE);
  await page.goto(link);
  await page.getByLabel("Name").fill("Forgotten");
  await page.reload();
  assert.equal(await value(page, "Name"), "Forgotten");
  await inspectTwice(page, "restored");
  await press(page, "Start again");
  await page.goto(link);
  assert.equal(await value(page, "Name"), "");
  assert.doesNotMatch(await keptOnDevice(page), /Forgotten/);

  await fillThreePages(page);
  await page.reload();
  assert.equal(await value(page, "Town"), "Bath");
  const context = page.context();
  await page.close();
  page = await context.newPage();
  await page.goto(link);
  assert.equal(await value(page, "Name"), "Zoë");
  await press(page, "Go to where you left off");
  assert.equal(await value(page, "Town"), "Bath");
  await press(page, "Submit");
  assert.deepEqual(await stored(), [WHOLE]);
  assert.doesNotMatch(await keptOnDevice(page), /Zoë/);
  await page.goto(link);
  assert.equal(await value(page, "Name"), "");
});

test("kept answers follow a form that has changed meanwhile", async (t) => {
  const { open, owner, publish, stored } = await startWithOwner(t);
  const link = await publish(STORY);
  const page = await open();
  await page.goto(link);
  await fillThreePages(page);
  await owner("form set-property", { app, id: "town", property: "id", value: "city" });
  await page.goto(link, { waitUntil: "commit" });
  await page.getByText("has changed since you began").waitFor();
  for (const button of ["Next", "Next", "Submit"]) await press(page, button);
  const { town: city, ...rest } = WHOLE;
  assert.deepEqual(await stored(), [{ ...rest, city }]);
});

test("on a shared computer the next person finds a blank form", async (t) => {
  const { open, publish } = await startWithOwner(t);
  const link = await publish(STORY, { sharedDevice: true });
  const page = await open();
  await page.goto(link);
  await fillThreePages(page);
  await page.goto(link);
  assert.equal(await value(page, "Name"), "");
  const next = await page.context().newPage();
  await next.goto(link);
  assert.equal(await value(next, "Name"), "");
  assert.doesNotMatch(await keptOnDevice(next), /Zoë/);
});

test("when the network drops the page stays and says so, and one response is stored", async (t) => {
  const { open, publish, stored, url } = await startWithOwner(t);
  const wire = await proxy(t, url);
  const page = await open(PHONE);
  await page.goto(wire.url + (await publish(STORY)));
  async function fails(button, network) {
    wire.network = network;
    const failure = page.waitForEvent("requestfailed");
    await page.getByRole("button", { name: button }).click();
    await failure;
    await page.getByRole("alert").getByText("Not sent").waitFor();
    wire.network = "up";
  }
  await page.getByLabel("Name").fill("Zoë");
  await fails("Next", "down");
  assert.equal(await value(page, "Name"), "Zoë");
  await inspectTwice(page, "not-sent");
  await fillThreePages(page);
  await fails("Submit", "down");
  assert.deepEqual(await stored(), []);
  await fails("Submit", "deaf");
  await fails("Submit", "deaf");
  assert.equal(await value(page, "Town"), "Bath");
  await page.reload();
  await press(page, "Submit");
  await shows(page, "already in");
  assert.deepEqual(await stored(), [WHOLE]);
});

test("the browser's own Back to page 1, then Next, keeps every later page", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  for (const sharedDevice of [false, true]) {
    const page = await open();
    await page.goto(await publish(STORY, { sharedDevice }, `a${sharedDevice}`));
    await fillThreePages(page);
    await page.goBack();
    await page.goBack();
    assert.equal(await value(page, "Name"), "Zoë");
    await page.getByLabel("Name").fill("Zoe");
    await press(page, "Next");
    assert.equal(await value(page, "Story"), WHOLE.story);
    await press(page, "Next");
    assert.equal(await value(page, "Town"), "Bath");
    await press(page, "Submit");
    assert.deepEqual(await stored(`a${sharedDevice}`), [{ ...WHOLE, name: "Zoe" }]);
  }
});

test("Back from the thanks, then Submit, stores no copy and drops no correction", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  for (const javaScriptEnabled of [true, false]) {
    for (const [definition, first] of [
      [ONE_PAGE, { name: "Bath" }],
      [STORY, WHOLE],
    ]) {
      const { id, title } = definition.fields.at(-1);
      const page = await open({ javaScriptEnabled });
      await page.goto(await publish(definition, {}, id + javaScriptEnabled));
      await (definition === STORY ? fillThreePages(page) : page.getByLabel(title).fill("Bath"));
      await press(page, "Submit");
      await page.goBack();
      if (javaScriptEnabled) await shows(page, "This response is already in");
      await press(page, "Submit");
      await shows(page, "Your response was already in");
      assert.deepEqual(await stored(id + javaScriptEnabled), [first]);

      await page.goBack();
      await page.getByLabel(title).fill("York");
      await press(page, "Submit");
      await shows(page, "saved as a further response");
      assert.deepEqual(await stored(id + javaScriptEnabled), [first, { ...first, [id]: "York" }]);
    }
  }
});

test("Back twice from the thanks keeps the later pages, and Back keeps a file", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  const page = await open();
  await page.goto(await publish(STORY));
  await fillThreePages(page);
  await press(page, "Submit");
  await page.goBack();
  await page.goBack();
  for (const button of ["Next", "Submit"]) await press(page, button);
  await shows(page, "Your response was already in");
  assert.deepEqual(await stored(), [WHOLE]);
  assert.doesNotMatch(await keptOnDevice(page), /Zoë/);

  await page.goto(
    await publish({ name: "CV", fields: [{ id: "cv", title: "CV", type: "file" }] }, {}, "b"),
  );
  await page
    .getByLabel("CV")
    .setInputFiles({ name: "me.txt", mimeType: "text/plain", buffer: Buffer.from("Me") });
  await press(page, "Submit");
  await page.goBack();
  await page.getByLabel("me.txt").waitFor();
  await press(page, "Submit");
  assert.deepEqual(await stored("b"), [{ cv: ["me.txt"] }]);
});

test("each tab sends its own answers, and each link keeps its own", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  const link = await publish({
    ...STORY,
    fields: [...STORY.fields, { id: "pid", type: "hidden" }],
  });
  const first = await open();
  await first.goto(`${link}?pid=1`);
  await fillThreePages(first);
  const second = await first.context().newPage();
  await second.goto(`${link}?pid=2`);
  await second.getByLabel("Name").fill("Two");
  await second.goto(`${link}?pid=1`);
  assert.equal(await value(second, "Name"), "Zoë");
  await second.getByLabel("Name").fill("Bob");
  await press(second, "Next");
  await first.reload();
  await press(first, "Submit");
  assert.deepEqual(await stored(), [{ ...WHOLE, pid: "1" }]);

  await second.goto(`${link}?pid=2`);
  await press(second, "Start again");
  await second.getByLabel("Name").fill("Again");
  await second.reload();
  for (const button of ["Next", "Next", "Submit"]) await press(second, button);
  assert.deepEqual((await stored())[1], { name: "Again", pid: "2" });
});

test("a device that saved for later never overwrites what was saved on another since", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  const link = await publish(ONE_PAGE);
  const [first, second] = [await open(PHONE), await open()];
  await first.goto(link);
  await first.getByLabel("Name").fill("Old");
  await press(first, "Save and finish later");
  const saved = await first.getByRole("link").getAttribute("href");
  async function comeBack() {
    await first.goto(link);
    assert.equal(await value(first, "Name"), "");
    await inspectTwice(first, "saved-before");
    await follow(first, "Go to where you left off");
  }
  await comeBack();
  await first.getByLabel("Name").fill("Typed since");
  await comeBack();
  assert.equal(await value(first, "Name"), "Typed since");

  await second.goto(saved);
  await second.getByLabel("Name").fill("New");
  await press(second, "Save and finish later");
  await comeBack();
  assert.equal(await value(first, "Name"), "New");
  await second.goto(saved);
  await press(second, "Submit");
  await comeBack();
  await shows(first, "You have already answered");
  assert.deepEqual(await stored(), [{ name: "New" }]);
});

test("a correction that a once-only form cannot take is shown as not saved", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  const page = await open(PHONE);
  await page.goto(await publish(ONE_PAGE, { formPerm: 1 }));
  await page.getByLabel("Name").fill("Zoë");
  await press(page, "Submit");
  await page.goBack();
  assert.doesNotMatch(await page.locator("body").innerText(), /both are kept/);
  await page.getByLabel("Name").fill("Corrected");
  await press(page, "Submit");
  await shows(page, "was not saved");
  await shows(page, "Corrected");
  await inspectTwice(page, "correction-not-saved");
  assert.deepEqual(await stored(), [{ name: "Zoë" }]);
});

test("when the form closes or fills before Submit, what was typed is on the page", async (t) => {
  const { open, owner, publish, url } = await startWithOwner(t);
  const page = await open(PHONE);
  const link = await publish(ONE_PAGE, { maxResponses: 1 }, "fills");
  await page.goto(link);
  await page.getByLabel("Name").fill("Too late");
  await submit(url + link, { name: "First" });
  await press(page, "Submit");
  await shows(page, "Yours was not saved");
  await shows(page, "Too late");

  await page.goto(await publish(STORY));
  await fillThreePages(page);
  await owner("share set", { app, formType: "no" });
  await press(page, "Submit");
  for (const text of ["Zoë", "Dog", "Two\nlines", "Bath"]) await shows(page, text);
  await inspectTwice(page, "closed");
});

test("the result of a once-only PHQ-9 stays after a reload", async (t) => {
  const { open, publish } = await startWithOwner(t);
  const link = await publish("phq-9", { formPerm: 1 });
  for (const javaScriptEnabled of [true, false]) {
    const page = await open({ ...PHONE, javaScriptEnabled });
    await page.goto(link);
    for (const option of await page.getByLabel("More than half the days").all())
      await option.check();
    await press(page, "Submit");
    // The last question comes into view only now.
    if (!javaScriptEnabled) await press(page, "Submit");
    for (const comeBack of [() => page.reload(), () => page.goto(link)]) {
      await comeBack();
      for (const text of ["18", "Moderately severe", "Please talk to someone"])
        await shows(page, text);
    }
    if (javaScriptEnabled) await inspectTwice(page, "answered-before");
  }
});

test("someone whose ticked seat was taken meanwhile is told", async (t) => {
  const { open, publish, stored, url } = await startWithOwner(t);
  const talks = {
    id: "talks",
    type: "checkbox",
    title: "Talks",
    options: ["Bees", "Owls"],
    seats: 1,
  };
  for (const [id, rest, button] of [
    ["one", [], "Submit"],
    ["two", STORY.fields.slice(4), "Next"],
  ]) {
    const link = await publish({ name: "Talks", fields: [talks, ...rest] }, {}, id);
    const page = await open(PHONE);
    await page.goto(link);
    for (const talk of talks.options) await page.getByLabel(talk).check();
    await submit(url + link, { talks: ["Owls"] });
    await press(page, button);
    assert.match(await page.getByRole("alert").innerText(), /Owls.*full/);
    assert.ok(await page.getByLabel("Bees").isChecked());
    assert.equal((await stored(id)).length, 1);
    await inspectTwice(page, "seat-taken");
  }
});

test("someone whose sign-up an owner removed is not told that they have a place", async (t) => {
  const { open, owner, publish, stored } = await startWithOwner(t);
  const page = await open(PHONE);
  await signUp(page, await publish("event-sign-up"), "al@example.com");
  await press(page, "Submit");
  await shows(page, "You have a place");
  await owner("response remove", { app, id: 1 });
  const sendAgain = () => page.goBack().then(() => press(page, "Submit"));
  for (const comeBack of [() => page.reload(), sendAgain]) {
    await comeBack();
    await shows(page, "holds no place");
    assert.doesNotMatch(await page.locator("body").innerText(), /You have a place/);
  }
  await inspectTwice(page, "removed");
  assert.deepEqual(await stored(), []);
});

test("a required Other with an empty box asks for the text", async (t) => {
  const { open, publish, stored } = await startWithOwner(t);
  const pet = {
    id: "pet",
    type: "radio",
    title: "Pet",
    options: ["Cat"],
    other: true,
    required: true,
  };
  const page = await open(PHONE);
  await page.goto(await publish({ name: "Pets", fields: [pet] }));
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByRole("textbox").first().fill("  ");
  await press(page, "Submit");
  await shows(page, "please say which");
  await inspectTwice(page, "other");
  await page.getByRole("textbox").first().fill("Eel");
  await press(page, "Submit");
  assert.deepEqual(await stored(), [{ pet: "Other: Eel" }]);
});

test("deleting saved answers on a form that has closed takes them off the device too", async (t) => {
  const { open, publish, owner } = await startWithOwner(t);
  const page = await open();
  await page.goto(await publish(ONE_PAGE));
  await page.getByLabel("Name").fill("Zoë");
  await press(page, "Save and finish later");
  assert.match(await keptOnDevice(page), /Zoë/);
  await owner("share set", { app, formType: "no" });
  await page.getByRole("link").click();
  await press(page, "Delete these answers");
  assert.doesNotMatch(await keptOnDevice(page), /Zoë/);
});
