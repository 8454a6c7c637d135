/** Playing floods. */

import assert from "node:assert/strict";
import { generate } from "bitsweep";
import { rowsOf } from "../package/naive.js";
import { pageTest, paste, PHONE, press, sees } from "./browser.js";

/** Its only shortest solution is 1, 2, 1. */
const BOARD = "012\n112\n221";

async function pixel(page, across, down) {
  const read = (canvas, [x, y]) =>
    canvas
      .getContext("2d")
      .getImageData(x * canvas.width, y * canvas.height, 1, 1)
      .data.join();
  return page.locator("#board").evaluate(read, [across, down]);
}

pageTest("a new board has the chosen size and colours, and hints lead to par", async (page) => {
  await page.getByLabel("Size").fill("6");
  await page.locator("#new [name=colors]").fill("3");
  await press(page, "New puzzle");
  await page.getByRole("img", { name: "A board of 6 by 6" }).waitFor();
  assert.ok((await page.locator("#colors button").count()) <= 3);
  await sees(page, "#verdict", /^It can be done in \d+ move/);
  const par = Number(await page.textContent("#par"));
  for (let move = 1; move <= par; move++) {
    await press(page, "Hint");
    await page.locator(".hinted").first().click();
    await sees(page, "#moves", String(move));
  }
  await sees(page, "#verdict", /^Par!/);
});

pageTest("a move that costs the par is told at once, and can be taken back", async (page) => {
  await paste(page, BOARD);
  await sees(page, "#par", "3");
  await press(page, "Colour 2");
  await sees(page, "#verdict", "That move cost the par.");
  await sees(page, "#finish", "4");
  await press(page, "Colour 1");
  await sees(page, "#verdict", "You are 1 over par.");
  assert.equal(await page.locator("#trail .costly").count(), 1);
  await press(page, "Back to par");
  await sees(page, "#moves", "0");
  await press(page, "Colour 1");
  await sees(page, "#verdict", "On par, with 2 moves to go.");
});

pageTest("a hint lists every best move", async (page) => {
  await paste(page, "01\n22");
  await press(page, "Hint");
  await sees(page, "#verdict", "For the shortest finish, play 1 or 2.");
});

pageTest("a click on a cell plays its colour, and undo and redo repaint", async (page) => {
  await paste(page, BOARD);
  const [zero, one] = [await pixel(page, 0.04, 0.16), await pixel(page, 0.4, 0.5)];
  assert.notEqual(zero, one);
  await page.click("#board");
  for (const [button, moves, color] of [
    [null, "1", one],
    ["Undo", "0", zero],
    ["Redo", "1", one],
  ]) {
    if (button) await press(page, button);
    await sees(page, "#moves", moves);
    assert.equal(await pixel(page, 0.04, 0.16), color);
  }
});

pageTest(
  "a solution plays by itself or step by step, and leaves the game as it was",
  async (page) => {
    await paste(page, BOARD);
    await press(page, "Colour 2");
    await sees(page, "#par", "3");
    await press(page, "Solution");
    await sees(page, "#verdict", "A shortest solution: move 3 of 3.");
    await page.getByRole("img", { name: "9 of 9 cells flooded" }).waitFor();
    await press(page, "Back");
    await sees(page, "#verdict", "A shortest solution: move 2 of 3.");
    await press(page, "Close");
    await sees(page, "#verdict", "That move cost the par.");
  },
  { reducedMotion: "no-preference" },
);

pageTest("a whole game needs only the keyboard", async (page) => {
  for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.insertText(BOARD);
  await page.keyboard.press("Tab");
  while (!(await page.locator("#paste-form .primary:focus").count())) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator("#paste-dialog").waitFor({ state: "hidden" });
  await page.keyboard.type("2u1uyh");
  await sees(page, "#verdict", "For the shortest finish, play 2.");
  await page.keyboard.type("21");
  await sees(page, "#verdict", /^Par! Solved in 3 moves/);
});

pageTest("a hard board shows its bounds, stays playable, and can be stopped", async (page) => {
  await paste(page, JSON.stringify(rowsOf(await generate("flood", { size: 32, colors: 16, seed: 1 }))));
  await sees(page, "#bounds", /^Searching: \d+ to \d+ moves$/);
  assert.equal(page.workers().length, 1);
  await sees(page, "#par", /^\d+–\d+$/);
  await page.locator("#colors [aria-disabled=false]").first().click();
  await sees(page, "#moves", "1");
  await press(page, "Stop");
  await sees(page, "#bounds", /^Stopped: \d+ to \d+ moves$/);
  await press(page, "Hint");
  await sees(page, "#verdict", /^The best finish found so far starts with/);
  await press(page, "Go on");
  await sees(page, "#bounds", /^Searching/);
  await paste(page, BOARD);
  await sees(page, "#par", "3");
  await page.locator("#stop").waitFor({ state: "hidden" });
});

pageTest("each colour has a symbol of its own, on the board too", async (page) => {
  const shapes = await page
    .locator("#colors path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  assert.equal(new Set(shapes).size, 6);
  await paste(page, BOARD);
  assert.notEqual(await pixel(page, 0.5, 0.5), await pixel(page, 0.4, 0.5));
  await page.getByLabel("Symbols").uncheck();
  assert.equal(await pixel(page, 0.5, 0.5), await pixel(page, 0.4, 0.5));
});

pageTest(
  "a phone shows the board and its colours at once, in dark and in light",
  async (page) => {
    const { y, height } = await page.locator("#colors").boundingBox();
    assert.ok(y + height <= PHONE.viewport.height);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    const red = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    assert.ok((await red()) < 50);
    await page.tap("#theme");
    assert.ok((await red()) > 200);
  },
  { ...PHONE, colorScheme: "dark" },
);
