// An owner who answers a client's request in Chromium. As a program: consent.ts ADDRESS NAME ROLE

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { OWNER } from "./support.ts";

/** Signs in, and allows the request if it can. Returns where that leads, and the text of the page there. */
export async function consent(address: string, name: string, role: string) {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  try {
    const page = await browser.newPage();
    await page.goto(address);
    await page.getByLabel("Email").fill(OWNER.email);
    await page.getByLabel("Password").fill(OWNER.password);
    await page.getByRole("button", { name: "Sign in" }).click();
    await page.waitForURL(/\/console\/authorize/);
    const site = new URL(page.url()).origin;
    if (await page.getByRole("button", { name: "Allow" }).isVisible()) {
      await page.getByLabel("Role").selectOption(role);
      await page.getByRole("textbox", { name: "Name" }).fill(name);
      await page.getByRole("button", { name: "Allow" }).click();
      await page.waitForURL((url) => url.origin !== site);
    }
    return { url: new URL(page.url()), text: await page.locator("body").innerText() };
  } finally {
    await browser.close();
  }
}

if (import.meta.main) {
  const [address, name, role] = process.argv.slice(2);
  await consent(address, name, role);
}
