/** One sitting in Firefox. Puppeteer drives it, since Playwright needs commands that Debian's build lacks. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { HOME, PATIENCE_MILLISECONDS, pathOf } from "./site.js";

test("Firefox plays a flood to par, draws a maze, and returns to the flood", async (t) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    timeout: PATIENCE_MILLISECONDS,
  });
  t.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  page.on("pageerror", (fault) => faults.push(fault.message));

  const sees = async (id, text) => {
    const hasText = (where, what) => document.getElementById(where)?.textContent.includes(what);
    await page.waitForFunction(hasText, {}, id, text).catch(async () => {
      const found = await page.$eval(`#${id}`, (element) => element.textContent);
      assert.fail(`#${id} says "${found}", expected "${text}"`);
    });
  };
  const paste = async (text, summary) => {
    await page.click("#paste");
    await page.waitForSelector("#paste-dialog[open]");
    await page.keyboard.type(text);
    // The text is pasted twice more, and each paste must replace what is there.
    await page.keyboard.down("Control");
    for (const key of "acvv") await page.keyboard.press(key);
    await page.keyboard.up("Control");
    assert.equal(await page.$eval("textarea", ({ value }) => value), text);
    await sees("paste-summary", summary);
    await page.focus("#paste-play");
    await page.keyboard.press("Enter");
  };

  await page.goto(HOME);
  await sees("verdict", "It can be done in");
  await paste("012\n112\n221", "Flood, 3×3");
  await sees("verdict", "It can be done in 3 moves");
  await page.click("#board");
  await page.keyboard.press("h");
  await sees("verdict", "For the shortest finish, play 2.");
  await page.keyboard.type("21");
  await sees("verdict", "Par! Solved in 3 moves");
  await page.click("#share");
  await page.waitForSelector("#share-dialog[open]");
  const link = await page.$eval("#link", ({ value }) => value);
  await page.keyboard.press("Escape");

  await paste("#####\n#S..E\n#####", "Escape, 5×3");
  await sees("verdict", "It can be done in 3 moves");
  await page.click("#draw");
  await sees("verdict", "Click or drag");
  await page.click("#maze");
  await sees("verdict", "can reach no exit");
  await page.reload();
  await sees("verdict", "can reach no exit");
  await page.evaluate(() => history.back());
  await sees("verdict", "It can be done in 3 moves");
  await page.evaluate((address) => location.assign(address), link);
  await sees("verdict", "Par! Solved in 3 moves");
  assert.deepEqual(faults, []);
});
