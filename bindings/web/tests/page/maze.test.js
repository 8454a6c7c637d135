/** Playing mazes. */

import assert from "node:assert/strict";
import { fingersOn, MAZE, middleOf, pageTest, paste, PHONE, press, sees, settled } from "./browser.js";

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
    const touch = await fingersOn(page);
    for (const to of [
      [1, 3],
      [3, 1],
    ]) {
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

pageTest(
  "a pinch makes no move, even if it starts as a swipe",
  async (page) => {
    await paste(page, "#####\n#...#\n#.S.E\n#...#\n#####");
    const touch = await fingersOn(page);
    const [near, far] = [
      [await middleOf(page, 2, 1), await middleOf(page, 2, 3)],
      [await middleOf(page, 2, 0), await middleOf(page, 2, 4)],
    ];
    // The first finger may have slid as far as a swipe by the time that the second lands.
    await touch("touchStart", near[0]);
    await touch("touchMove", far[0]);
    await touch("touchStart", far[0], near[1]);
    await touch("touchEnd");
    await touch("touchStart", near[0]);
    await touch("touchStart", ...near);
    await touch("touchMove", ...far);
    await touch("touchEnd");
    await settled(page);
    assert.equal(await page.textContent("#moves"), "0");
  },
  PHONE,
);

pageTest("a drag with the right button makes no move", async (page) => {
  await paste(page, MAZE);
  const [from, to] = [await middleOf(page, 1, 1), await middleOf(page, 1, 3)];
  for (const [button, moves] of [
    ["right", "0"],
    ["left", "1"],
  ]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down({ button });
    await page.mouse.move(to.x, to.y);
    await page.mouse.up({ button });
    await settled(page);
    assert.equal(await page.textContent("#moves"), moves);
  }
});

pageTest("the walker that is cut off is marked, also once it has moved", async (page) => {
  await paste(page, "######\n#S.#SE\n######");
  for (const column of [1, 2]) {
    await sees(
      page,
      "#verdict",
      `There is no solution: the marked walker in row 2, column ${column + 1} can reach no exit.`,
    );
    const [{ x, y }, box] = [
      await middleOf(page, 1, column),
      await page.locator("#maze .stranded").boundingBox(),
    ];
    assert.ok(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 10);
    await press(page, "East");
  }
  await paste(page, MAZE);
  await page.locator("#maze .stranded").waitFor({ state: "hidden" });
});

pageTest("each kind of obstacle is named", async (page) => {
  for (const [game, maze, cause] of [
    ["escape", "####\n#S.#\n####", /: the maze has no exit\.$/],
    ["gather", "######\n#S#SG#\n######", /row 2, column 2 can reach no goal\.$/],
    ["gather", "######\n#SS#S#\n######", /row 2, column 5 is walled off from the meeting place\.$/],
    ["gather", "#######\n#SG#GS#\n#######", /: no moves put every walker on a goal at once\.$/],
  ]) {
    await paste(page, maze, { game });
    await sees(page, "#verdict", cause);
  }
});

pageTest("settings that leave nothing to solve get a message, and the game stays", async (page) => {
  await paste(page, "####\n#S.#\n##S#\n####", { game: "gather" });
  await page.getByLabel("Size", { exact: true }).fill("3");
  await press(page, "New puzzle");
  await sees(page, "#message-text", /^These settings leave nothing to solve/);
  await sees(page, "#par", "2");
});
