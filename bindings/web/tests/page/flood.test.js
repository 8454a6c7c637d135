/** Playing floods. */

import assert from "node:assert/strict";
import { generate } from "bitsweep";
import { rowsOf } from "../package/naive.js";
import { BOARD, pageTest, paste, press, sees, seesPicture, settled } from "./browser.js";

async function pixel(page, across, down) {
  const read = (canvas, [x, y]) =>
    canvas
      .getContext("2d")
      .getImageData(x * canvas.width, y * canvas.height, 1, 1)
      .data.join();
  return page.locator("#board").evaluate(read, [across, down]);
}

pageTest("a new board has the chosen size and colours, and hints lead to par", async (page) => {
  await page.getByLabel("Size", { exact: true }).fill("6");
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
  const [zero, one] = [await pixel(page, 0.03, 0.03), await pixel(page, 0.4, 0.5)];
  assert.notEqual(zero, one);
  await page.click("#board");
  for (const [button, moves, color] of [
    [null, "1", one],
    ["Undo", "0", zero],
    ["Redo", "1", one],
  ]) {
    if (button) await press(page, button);
    await sees(page, "#moves", moves);
    assert.equal(await pixel(page, 0.03, 0.03), color);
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
  for (let stop = 0; stop < 5; stop++) await page.keyboard.press("Tab");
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

pageTest("a hint leaves the way back to par in view", async (page) => {
  await paste(page, BOARD);
  await page.keyboard.type("2h");
  await sees(page, "#verdict", /^For the shortest finish/);
  await press(page, "Back to par");
  await sees(page, "#moves", "0");
});

pageTest("a board that skips colours has one name for each, in hints, keys and buttons", async (page) => {
  await page.getByLabel("Size", { exact: true }).fill("3");
  await page.locator("#new [name=colors]").fill("30");
  await press(page, "New puzzle");
  await seesPicture(page, "A board of 3 by 3");
  const names = await page.locator("#colors button").allTextContents();
  assert.deepEqual(names, [..."123456789"].slice(0, names.length));
  await sees(page, "#verdict", /^It can be done/);
  const par = Number(await page.textContent("#par"));
  for (let move = 1; move <= par; move++) {
    await page.keyboard.press("h");
    await sees(page, "#verdict", /^For the shortest finish/);
    const [name] = /\d/.exec(await page.textContent("#verdict"));
    await page.keyboard.press(name);
    await sees(page, "#moves", String(move));
    assert.equal(await page.locator("#trail li").last().getAttribute("title"), name);
  }
  await sees(page, "#verdict", /^Par!/);
});

pageTest("a digit plays only the colour of that name", async (page) => {
  await paste(page, "3,10,25\n7,7,7", { format: "grid" });
  await page.keyboard.type("12470");
  await sees(page, "#moves", "2");
  const played = await page
    .locator("#trail li")
    .evaluateAll((items) => items.map(({ title }) => parseInt(title)));
  assert.deepEqual(played, [7, 10]);
});

pageTest(
  "on a board of many colours, cells show short names, and symbols of their own for long ones",
  async (page) => {
    const written = async (names) => {
      await page.evaluate(() => (window.written = []));
      await paste(page, JSON.stringify([[names.slice(0, 8), names.slice(8)]]));
      await page.getByRole("button", { name: `Colour ${names[0]}`, exact: true }).waitFor();
      return new Set(await page.evaluate(() => window.written));
    };
    const numbers = Array.from({ length: 16 }, (_, index) => String(90 - 3 * index));
    assert.deepEqual(await written(numbers), new Set(numbers));
    // The first board may be drawn once more before the second takes its place.
    const later = [...(await written(numbers.map((_, index) => `shade${index}`)))];
    assert.deepEqual(
      later.filter((text) => !numbers.includes(text)),
      [],
    );
    const shapes = await page
      .locator("#colors path")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
    assert.equal(new Set(shapes).size, 16);
  },
  {
    prepare: (profile) =>
      profile.addInitScript(() => {
        CanvasRenderingContext2D.prototype.fillText = (text) => window.written?.push(text);
      }),
  },
);

pageTest("a board whose corners touch says so, and has links between its corners", async (page) => {
  await paste(page, BOARD);
  await seesPicture(page, "A board of 3 by 3");
  assert.doesNotMatch(await page.textContent("#aim"), /Corners touch/);
  assert.equal(await pixel(page, 2 / 3, 2 / 3), "0,0,0,0");
  await paste(page, BOARD, { neighbors: "8" });
  await sees(page, "#aim", /Corners touch/);
  assert.match(await pixel(page, 2 / 3, 2 / 3), /,255$/);
});

pageTest("a cell that the flood cannot reach is named and marked", async (page) => {
  await paste(page, "# bitsweep format=grid hole=-\n01-2");
  await sees(
    page,
    "#verdict",
    "There is no solution: the flood cannot reach the marked cell in row 1, column 4.",
  );
  assert.notEqual(await pixel(page, 3.8 / 4, 0.8), await pixel(page, 3.8 / 4, 0.5));
});

pageTest("the list of moves follows the game", async (page) => {
  await paste(page, `${"01".repeat(40)}\n${"01".repeat(40)}`, { format: "grid" });
  const isInList = (number) =>
    page.locator("#trail").evaluate((list, index) => {
      const [frame, box] = [list, list.children[index]].map((each) => each.getBoundingClientRect());
      return frame.top <= box.top && box.bottom <= frame.bottom;
    }, number - 1);
  await page.keyboard.type("10".repeat(35));
  await sees(page, "#moves", "70");
  assert.deepEqual([await isInList(1), await isInList(70)], [false, true]);
  await page.keyboard.press("r");
  await sees(page, "#moves", "0");
  assert.deepEqual([await isInList(1), await isInList(70)], [true, false]);
});

pageTest("a new puzzle is never solved already", async (page) => {
  await page.getByLabel("Size", { exact: true }).fill("2");
  await page.locator("#new [name=colors]").fill("2");
  await press(page, "New puzzle");
  // One such board in eight has one colour.
  for (let round = 0; round < 60; round++) {
    await page.keyboard.press("n");
    await settled(page);
    assert.match(await page.locator("#board").getAttribute("aria-label"), /with [123] of 4 cells/);
  }
});
