/** Playing and drawing mazes. */

import { pageTest, paste, PHONE, press, sees } from "./browser.js";

/** Its shortest escape is east, south, east, east. */
const MAZE = "#####\n#S.##\n##..E\n#####";

async function middleOf(page, row, column) {
  const place = (maze, [x, y]) =>
    new DOMPoint(x + 0.5, y + 0.5).matrixTransform(maze.getScreenCTM()).toJSON();
  await page.locator("#maze").scrollIntoViewIfNeeded();
  const { x, y } = await page.locator("#maze").evaluate(place, [column, row]);
  return { x, y };
}

async function clickCell(page, row, column) {
  const { x, y } = await middleOf(page, row, column);
  await page.mouse.click(x, y);
}

pageTest(
  "walkers escape by keys and buttons, and a step into a wall is not counted",
  async (page) => {
    await paste(page, MAZE, { game: "escape" });
    await sees(page, "#par", "4");
    for (const key of ["ArrowUp", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await sees(page, "#verdict", "On par, with 2 moves to go.");
    await press(page, "East");
    await press(page, "East");
    await sees(page, "#verdict", /^Par! Solved in 4 moves/);
  },
  { reducedMotion: "no-preference" },
);

pageTest(
  "walkers gather by swipes",
  async (page) => {
    await paste(page, "####\n#S.#\n##S#\n####", { game: "gather" });
    await sees(page, "#par", "2");
    const session = await page.context().newCDPSession(page);
    for (const to of [
      [1, 3],
      [3, 1],
    ]) {
      const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", await middleOf(page, 1, 1));
      await touch("touchMove", await middleOf(page, ...to));
      await touch("touchEnd");
    }
    await sees(page, "#verdict", /^Par! Solved in 2 moves/);
  },
  PHONE,
);

pageTest("each kind of maze starts with a random one and its par", async (page) => {
  for (const [game, side] of [
    ["Escape", 8],
    ["Gather", 7],
  ]) {
    await press(page, game);
    await page.getByRole("img", { name: `A maze of ${side} by ${side}` }).waitFor();
    await sees(page, "#verdict", /^It can be done in \d+ moves/);
  }
});

pageTest("a maze is drawn by clicks and by keys, with its par kept true", async (page) => {
  await paste(page, MAZE, { game: "escape" });
  await press(page, "Draw");
  await page.locator("#maze:focus").waitFor();
  await clickCell(page, 2, 2);
  await sees(page, "#verdict", "This puzzle has no solution: the walker in row 2, column 2 is cut off.");
  await clickCell(page, 0, 2);
  await sees(page, "#par", "2");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await sees(page, "#par", "1");
  await press(page, "Done");
  await press(page, "West");
  await sees(page, "#verdict", /^Par! Solved in 1 move/);
});

pageTest("goals and walkers can be drawn in a cleared room", async (page) => {
  await press(page, "Gather");
  await press(page, "Draw");
  await press(page, "Clear");
  await press(page, "Walker");
  await clickCell(page, 1, 1);
  await press(page, "Goal");
  await clickCell(page, 3, 4);
  await sees(page, "#par", "5");
});
