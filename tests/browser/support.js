// A real server and a real browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 375, height: 800 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const OWNER = "owner@example.com";
const BINARY = fileURLToPath(new URL("../../target/debug/formgate", import.meta.url));
export const PROXY_BINARY = process.env.FORMGATE_PROXY_BINARY ?? `${BINARY}-proxy`;

export function example(name) {
  return JSON.parse(readFileSync(new URL(`../../examples/${name}.json`, import.meta.url)));
}

/** Posts text as it is, or anything else as JSON, and returns the JSON of the reply. */
export async function post(url, body, token = "") {
  const reply = await fetch(url, {
    method: "POST",
    headers: token ? { Authorization: token } : {},
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return reply.json();
}

/** Sends a response that must be stored. */
export async function submit(link, answers) {
  const reply = await fetch(link, { method: "POST", body: JSON.stringify({ answers }) });
  assert.equal(reply.status, 200);
}

/** Has a server listen on loopback until the test ends, and returns its port. */
export async function listen(test, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close());
  return server.address().port;
}

/** Starts a server and a browser, both of which stop with the test. `config` is the proxy's gate.toml. */
export async function start(test, { demo = false, binary = BINARY, config = "" } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "formgate-"));
  const flags = demo ? ["--demo"] : ["--data", folder];
  if (config) writeFileSync(join(folder, "gate.toml"), config);
  const child = spawn(binary, ["serve", "--listen", "127.0.0.1:0", ...flags], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  test.after(async () => {
    await browser.close();
    child.kill();
    await once(child, "exit");
    rmSync(folder, { recursive: true });
  });

  let printed = "";
  for await (const line of createInterface(child.stdout)) {
    printed += `${line}\n`;
    if (/another host|formgate app list|notes list_notes/.test(line)) break;
  }
  const after = (label) => printed.split(label)[1]?.trim().split(/\s/)[0];
  const url = after("listening on");
  const server = { url, setupLink: after("within an hour:"), password: after("Owner password") };

  /** Sends typed calls, given as [command, args] pairs, and returns the envelope. */
  const client = (token) => (pairs, reason) => {
    const calls = pairs.map(([name, args]) => ({ command: `assess ${name}`, args }));
    return post(`${url}/api/v1/commands`, { reason, calls }, token);
  };

  /** A page in a browser profile of its own. A dialog, an error or a breach of the CSP fails the test. */
  async function open(options = {}) {
    const context = await browser.newContext({ baseURL: url, ...options });
    context.setDefaultTimeout(20_000);
    const alarms = [];
    context.on("dialog", (dialog) => alarms.push(dialog.message()) && dialog.dismiss());
    context.on("weberror", (error) => alarms.push(error.error().message));
    context.on(
      "console",
      (line) => /Content.Security/.test(line.text()) && alarms.push(line.text()),
    );
    test.after(() => assert.deepEqual(alarms, []));
    return context.newPage();
  }

  async function signedIn(options) {
    const page = await open(options);
    await page.goto("/console");
    await signIn(page, server.password);
    return page;
  }

  return {
    ...server,
    client,
    token: after("Agent token"),
    agent: client(after("Agent token")),
    link: after("  Form "),
    open,
    signedIn,
  };
}

/** A demo with an owner's client, and helpers that act on its forms as that owner. */
export async function startWithOwner(test) {
  const server = await start(test, { demo: true });
  const login = { email: OWNER, password: server.password };
  const { token } = (await post(`${server.url}/api/v1/signin`, login)).data;
  const client = server.client(token);

  /** Runs a command that must succeed, and returns its result. */
  async function owner(name, args) {
    const reply = await client([[name, args]]);
    assert.equal(reply.code, 0, reply.message);
    return reply.data.results[0];
  }

  /** Publishes a definition, or the example with that name, as the app `a`. Returns its link's path. */
  async function publish(from, share = {}, app = "a") {
    await owner("app create", { id: app, from: typeof from === "string" ? example(from) : from });
    await owner("share set", { app, formType: "visitor", ...share });
    return (await owner("share url", { app })).shareUrl;
  }

  /** Imports lines of CSV into the app `a`. */
  async function load(lines) {
    const reply = await post(`${server.url}/api/v1/apps/a/import`, lines.join("\n"), token);
    assert.equal(reply.code, 0, reply.message);
  }

  /** The answers of each response, oldest first. */
  const stored = async (app = "a") =>
    (await owner("response list", { app })).map(({ answers }) => answers).reverse();
  return { ...server, owner, publish, load, stored };
}

/**
 * A TCP proxy in front of a server. Its `network` is "up"; "down", when nothing gets through; "deaf", when
 * requests arrive and their replies are lost; or "slow".
 */
export async function proxy(test, url) {
  const wire = { network: "up" };
  const sockets = new Set();
  const listener = createServer((browser) => {
    const server = connect(new URL(url).port, "127.0.0.1");
    const cut = () => [browser, server].map((socket) => socket.destroy());
    for (const socket of [browser, server]) sockets.add(socket.on("error", cut));
    browser.on("close", cut);
    server.on("end", () => browser.end());
    browser.on("data", (bytes) => {
      if (wire.network === "down") return cut();
      server.write(bytes);
      if (wire.network === "slow") setTimeout(browser.pause().resume.bind(browser), 20);
    });
    server.on("data", (bytes) => (wire.network === "deaf" ? cut() : browser.write(bytes)));
  });
  const port = await listen(test, listener);
  test.after(() => {
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(wire, { url: `http://127.0.0.1:${port}` });
}

/** Fills in the set-up page. */
export async function createAccount(page) {
  await page.getByLabel("Email").fill(OWNER);
  await page.getByLabel("New password", { exact: true }).fill("a long password");
  await page.getByLabel("New password again").fill("a long password");
  await press(page, "Create the account");
}

export async function signIn(page, password) {
  await page.getByLabel("Email").fill(OWNER);
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign in");
}

/** Presses a button, and waits for the page that follows. */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: typeof name === "string" }).first();
  await Promise.all([page.waitForEvent("load"), button.click()]);
}

/** Presses a key, and waits for the page that follows. */
export async function pressKey(page, key) {
  await Promise.all([page.waitForEvent("load"), page.keyboard.press(key)]);
}

export async function follow(page, name) {
  const link = page.getByRole("link", { name, exact: typeof name === "string" }).first();
  await Promise.all([page.waitForEvent("load"), link.click()]);
}

/** Clicks a link or a button, and returns the file that it gives. */
export async function download(page, role, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole(role, { name }).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Types a condition, in place of choosing it from the menus. */
export async function typeCondition(page, label, text) {
  await page.getByText("Or type a condition").click();
  await page.getByRole("textbox", { name: label }).fill(text);
}

export async function shows(page, text) {
  const shown = await page.locator("body").innerText();
  assert.ok(shown.includes(text), `${JSON.stringify(text)} is not on ${page.url()}:\n${shown}`);
}

/** Checks a page, and with FORMGATE_SCREENSHOTS=DIR saves a picture of it. */
export async function inspect(page, name) {
  const [folder, { width }] = [process.env.FORMGATE_SCREENSHOTS, page.viewportSize()];
  if (folder) await page.screenshot({ path: `${folder}/${width}-${name}.png`, fullPage: true });
  await assertUsable(page, `${name} at ${width}`);
}

/** axe needs scripts, so it reads a copy of a page that was reached without them. */
export async function inspectCopy(server, page, name) {
  const copy = await server.open({ viewport: page.viewportSize() });
  const html = (await page.content()).replace(/<script.*<\/script>|<iframe.*<\/iframe>/gs, "");
  await copy.setContent(html.replace("(scripting: enabled)", "not all"));
  await inspect(copy, name);
  await copy.context().close();
}

/** Inspects a console page at a phone's width and at a desktop's, whether or not it runs scripts. */
export async function inspectWidths(server, page, name, hasScripts) {
  for (const viewport of [PHONE.viewport, DESKTOP.viewport]) {
    await page.setViewportSize(viewport);
    await (hasScripts ? inspect(page, name) : inspectCopy(server, page, `${name}-plain`));
  }
}

/** Inspects a page in the light and in the dark. */
export async function inspectTwice(page, name) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await inspect(page, `${name}-${colorScheme}`);
  }
}

/** No violations of axe's rules, and nothing wider than the window. */
export async function assertUsable(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(found, [], name);
  const spare = await page.evaluate("innerWidth - document.documentElement.scrollWidth");
  assert.ok(spare >= 0, `${name} scrolls sideways`);
}
