/**
 * Drives the built page in Chromium. Nothing here sleeps: each check waits for the state that it
 * expects, so a slow machine only takes longer.
 */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { HOME, PATIENCE_MILLISECONDS, pathOf } from "./site.js";

const browser = await chromium.launch({
  executablePath: pathOf("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});

after(() => browser.close());

/** Its only shortest solution is 1, 2, 1. */
export const BOARD = "012\n112\n221";

/** Its shortest escape is east, south, east, east. */
export const MAZE = "#####\n#S.##\n##..E\n#####";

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

export function seesPicture(page, name) {
  return page.getByRole("img", { name }).waitFor();
}

/** Waits until the page has done all that it was asked so far, as before a check that nothing happened. */
export function settled(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Opens the paste dialog, sets its fields, and enters the text. */
export async function enter(page, text, selections = {}) {
  await press(page, "Paste");
  await page.locator("#paste-dialog").waitFor();
  for (const [name, value] of Object.entries(selections))
    await page.selectOption(`#paste-form [name=${name}]`, value);
  await page.fill("textarea", text);
}

/** It presses a key, since a click right after a click on a closing dialog is half a double click. */
export async function paste(page, text, selections) {
  await enter(page, text, selections);
  await page.locator("#paste-play[aria-disabled=false]").press("Enter");
  await page.locator("#paste-dialog").waitFor({ state: "hidden" });
}

export async function linkOf(page) {
  await press(page, "Share");
  await page.locator("#share-dialog").waitFor();
  const link = await page.inputValue("#link");
  await page.keyboard.press("Escape");
  return link;
}

/** The place on the screen of a maze's cell. */
export async function middleOf(page, row, column) {
  const place = (maze, [x, y]) =>
    new DOMPoint(x + 0.5, y + 0.5).matrixTransform(maze.getScreenCTM()).toJSON();
  const { x, y } = await page.locator("#maze").evaluate(place, [column, row]);
  return { x, y };
}

/** Gives a function that sends a touch event, with a point for each finger. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

export async function openTab(profile, url = HOME) {
  const page = await profile.newPage();
  await page.goto(url);
  await page.locator("#games [aria-pressed=true]").waitFor();
  return page;
}

/**
 * A test with a fresh profile, which `prepare` may set up. `visit` opens the page in another. It fails
 * on an uncaught error, and on any request to another origin.
 */
export function pageTest(name, body, { prepare, ...options } = {}) {
  test(name, async () => {
    const [faults, profiles] = [[], []];
    const visit = async (url) => {
      const profile = await browser.newContext({ reducedMotion: "reduce", ...options });
      profiles.push(profile);
      profile.setDefaultTimeout(PATIENCE_MILLISECONDS);
      profile.on("weberror", (fault) => faults.push(fault.error().message));
      profile.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      profile.on("request", (request) => request.url().startsWith(HOME) || faults.push(request.url()));
      await prepare?.(profile);
      return openTab(profile, url);
    };
    try {
      await body(await visit(HOME), visit);
      assert.deepEqual(faults, []);
    } finally {
      await Promise.all(profiles.map((profile) => profile.close()));
    }
  });
}
