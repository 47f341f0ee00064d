// The server that `.ci/clients` has started.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

function setting(name: string): string {
  const value = process.env[name];
  assert.ok(value, `${name} is not set: run these tests with .ci/clients`);
  return value;
}

export const BINARY = setting("FORMGATE_BINARY");
export const PROXY_BINARY = setting("FORMGATE_PROXY_BINARY");
export const SITE = setting("FORMGATE_URL");
export const OWNER = { email: setting("OWNER_EMAIL"), password: setting("OWNER_PASSWORD") };
export const TOKEN = setting("FORMGATE_TOKEN");

/** Runs a program's CLI as the owner of `site`, and returns the result. */
export function asOwnerOf(binary: string, site: string, words: string[]) {
  const printed = execFileSync(binary, [...words, "--json", "--owner", OWNER.email], {
    env: { ...process.env, FORMGATE_URL: site },
    input: OWNER.password,
    encoding: "utf8",
  });
  return JSON.parse(printed).data;
}

export const asOwner = (...words: string[]) => asOwnerOf(BINARY, SITE, words);
