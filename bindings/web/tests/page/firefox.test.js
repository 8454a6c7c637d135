/** One sitting in Firefox, which is driven over WebDriver BiDi. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { HOME, PATIENCE_MILLISECONDS, pathOf } from "./site.js";

test("Firefox plays a flood to par, draws a maze, and returns to the flood", async (t) => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: pathOf("firefox-esr") });
  t.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  page.on("pageerror", (fault) => faults.push(fault.message));
  const says = (text) => page.locator("#verdict").getByText(text).waitFor();
  const paste = async (text, summary) => {
    await page.click("#paste");
    await page.fill("textarea", text);
    await page.locator("#paste-summary").getByText(summary).waitFor();
    await page.press("#paste-play", "Enter");
  };

  await page.goto(HOME);
  await says("It can be done in");
  await paste("012\n112\n221", "Flood, 3×3");
  await says("It can be done in 3 moves");
  await page.click("#board");
  await page.keyboard.press("h");
  await says("For the shortest finish, play 2.");
  await page.keyboard.type("21");
  await says("Par! Solved in 3 moves");
  await page.click("#share");
  await page.locator("#share-dialog").waitFor();
  const link = await page.inputValue("#link");
  await page.keyboard.press("Escape");

  await paste("#####\n#S..E\n#####", "Escape, 5×3");
  await page.click("#draw");
  await page.click("#maze");
  await says("can reach no exit");
  await page.reload();
  await says("can reach no exit");
  await page.evaluate(() => history.back());
  await says("It can be done in 3 moves");
  await page.evaluate((address) => location.assign(address), link);
  await says("Par! Solved in 3 moves");
  assert.deepEqual(faults, []);
});
