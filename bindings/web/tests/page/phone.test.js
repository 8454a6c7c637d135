/** What fits on the screen, above all on a small one. */

import assert from "node:assert/strict";
import { enter, pageTest, paste, PHONE, press, sees, seesPicture } from "./browser.js";

const SMALLEST_PUZZLE_PIXELS = 150;

/** Checks that each part is whole on the screen, with nothing over its middle. */
async function seesAtOnce(page, selectors) {
  const hidden = await page.evaluate((all) => {
    const isSeen = (part) => {
      const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return fits && part.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    };
    return all.filter((selector) => {
      const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
      return parts.length === 0 || !parts.every(isSeen);
    });
  }, selectors);
  assert.deepEqual(hidden, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}

async function seesGame(page, ...selectors) {
  await seesAtOnce(page, [
    "header button",
    "#field",
    "#verdict",
    "#score dd",
    "#score",
    "#actions button",
    ...selectors,
  ]);
  const { width, height } = await page.locator("#field").boundingBox();
  assert.ok(Math.min(width, height) >= SMALLEST_PUZZLE_PIXELS, `the puzzle has ${width} by ${height} pixels`);
}

for (const [width, height] of [
  [375, 553],
  [390, 720],
  [667, 331],
]) {
  const options = { ...PHONE, viewport: { width, height } };

  pageTest(
    `at ${width}×${height}, the aim, a flood, its controls and the verdict are in one view`,
    async (page) => {
      await sees(page, "#aim", /^Make the board one colour/);
      await seesGame(page, "#aim", "#colors button");
      await page.keyboard.type("12121212h");
      await page.locator("#rewind").waitFor();
      await seesGame(page, "#colors button", "#rewind");

      await page.getByLabel("Size", { exact: true }).fill("32");
      await page.locator("#new [name=colors]").fill("64");
      await press(page, "New puzzle");
      await seesPicture(page, "A board of 32 by 32");
      await press(page, "Stop");
      await page.keyboard.press("h");
      await page.locator(".hinted").waitFor();
      await seesGame(page, "#colors", ".hinted", "#stop");
    },
    options,
  );

  pageTest(
    `at ${width}×${height}, a paste, a drawing's verdict and a message come into view`,
    async (page) => {
      await enter(page, "012\n112\n221");
      await sees(page, "#paste-summary", /^Flood/);
      await seesAtOnce(page, ["#paste-picture", "#paste-summary", "#paste-play"]);
      await page.keyboard.press("Escape");
      await paste(page, "#######\n#S#S#S#\n#######", { game: "gather" });
      await seesGame(page, "#aim", "#arrows button");
      await press(page, "Draw");
      await sees(page, "#verdict", /^There is no solution/);
      await seesGame(page, "#brushes button");

      await page.getByLabel("Size", { exact: true }).fill("3");
      await press(page, "New puzzle");
      await page.locator("#message").waitFor();
      await seesGame(page, "#message", "#brushes button");
      await press(page, "Dismiss");
      await page.locator("footer").scrollIntoViewIfNeeded();
      await page.evaluate(() => location.assign("#nonsense"));
      await sees(page, "#message-text", /^This link is broken/);
      await seesAtOnce(page, ["#message"]);
    },
    options,
  );
}

pageTest("on a laptop, two rows of colours are in view with the board", async (page) => {
  await page.locator("#new [name=colors]").fill("16");
  await press(page, "New puzzle");
  await page.locator("#colors.many").waitFor();
  await seesGame(page, "#colors button");
});

pageTest(
  "the page follows the system's theme until it is switched",
  async (page) => {
    const red = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    assert.ok((await red()) < 50);
    await page.tap("#theme");
    assert.ok((await red()) > 200);
  },
  { ...PHONE, colorScheme: "dark" },
);
