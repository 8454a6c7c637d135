/**
 * Serves the built page and drives Chromium. Nothing here sleeps: each check waits for the state
 * that it expects, so a slow machine only takes longer.
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { context } from "esbuild";
import { chromium } from "playwright-core";

const PATIENCE_MILLISECONDS = 60_000;

const server = await context({ logLevel: "silent" });
const servedir = fileURLToPath(new URL("../../site", import.meta.url));
const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir });
export const HOME = `http://127.0.0.1:${port}/`;

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });

after(() => Promise.all([browser.close(), server.dispose()]));

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Waits until the element's text is `expected`, or matches it. */
export async function sees(page, selector, expected) {
  const element = page.locator(selector);
  const wanted =
    typeof expected === "string" ? page.getByText(expected, { exact: true }) : page.getByText(expected);
  await element
    .and(wanted)
    .waitFor()
    .catch(async () => {
      assert.fail(`${selector} says "${await element.textContent()}", expected ${expected}`);
    });
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function submitPaste(page, text, selections = {}) {
  await press(page, "Paste");
  await page.locator("#paste-dialog").waitFor();
  for (const [name, value] of Object.entries(selections))
    await page.selectOption(`#paste-form [name=${name}]`, value);
  await page.fill("textarea", text);
  await press(page, "Play it");
}

export async function paste(page, text, selections) {
  await submitPaste(page, text, selections);
  await page.locator("#paste-dialog").waitFor({ state: "hidden" });
}

/**
 * A test with a fresh profile. `visit` opens the page in another. It fails on an uncaught error, and
 * on any request to another origin.
 */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const [faults, profiles] = [[], []];
    const visit = async (url) => {
      const profile = await browser.newContext({ reducedMotion: "reduce", ...options });
      profiles.push(profile);
      profile.setDefaultTimeout(PATIENCE_MILLISECONDS);
      profile.on("weberror", (fault) => faults.push(fault.error().message));
      profile.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      profile.on("request", (request) => request.url().startsWith(HOME) || faults.push(request.url()));
      const page = await profile.newPage();
      await page.goto(url);
      await page.locator("#games [aria-pressed=true]").waitFor();
      return page;
    };
    try {
      await body(await visit(HOME), visit);
      assert.deepEqual(faults, []);
    } finally {
      await Promise.all(profiles.map((profile) => profile.close()));
    }
  });
}
