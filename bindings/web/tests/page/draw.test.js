/** Drawing mazes. */

import assert from "node:assert/strict";
import {
  fingersOn,
  MAZE,
  middleOf,
  pageTest,
  paste,
  PHONE,
  press,
  sees,
  seesPicture,
  settled,
} from "./browser.js";

const ROOM = ["#######", "#S....#", "#.....E", "#.....#", "#######"];

async function drawOn(page, text) {
  await paste(page, text, { game: "escape" });
  await page.press("#draw", "Enter");
  await page.locator("#maze.drawing:focus").waitFor();
}

/** Goes straight from each cell to the next, with no event between them. */
async function stroke(page, cells, button = "left") {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await middleOf(page, ...cell);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

/** Checks the picture against rows of a maze's text. */
async function seesRows(page, expected) {
  await settled(page);
  const rows = await page.locator("#maze").evaluate((maze) => {
    const { width, height } = maze.viewBox.baseVal;
    const marks = Object.entries({ wall: "#", exit: "E", walker: "S" });
    const covers = (name, point) =>
      [...maze.querySelectorAll(`.${name}`)].some((shape) => shape.isPointInFill(point));
    const at = (x, y) => marks.find(([name]) => covers(name, { x: x + 0.5, y: y + 0.5 }))?.[1] ?? ".";
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => at(x, y)).join(""),
    );
  });
  assert.deepEqual(rows, expected);
}

pageTest("a maze is drawn by clicks and by keys, with its par kept true", async (page) => {
  await drawOn(page, MAZE);
  await stroke(page, [[2, 2]]);
  await sees(
    page,
    "#verdict",
    "There is no solution: the marked walker in row 2, column 2 can reach no exit.",
  );
  await page.locator("#maze .stranded").waitFor();
  await press(page, "Exit");
  await stroke(page, [[0, 2]]);
  await sees(page, "#par", "2");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await sees(page, "#par", "1");
  await press(page, "Done");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "#verdict", /^Par! Solved in 1 move/);
});

pageTest("goals and walkers can be drawn in a cleared room", async (page) => {
  for (const name of ["Gather", "Draw", "Clear", "Walker"]) await press(page, name);
  await stroke(page, [[1, 1]]);
  await press(page, "Goal");
  await stroke(page, [[3, 4]]);
  await sees(page, "#par", "5");
});

pageTest("after a click on any button, the arrows and Space draw", async (page) => {
  await drawOn(page, ROOM.join("\n"));
  for (const name of ["Walker", "Undo", "Walker"]) {
    await press(page, name);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
  }
  await seesRows(page, ROOM.with(1, "#S.SS.#"));
  await page.locator("#maze .cursor").waitFor();
});

pageTest("a quick drag skips no cell, and is undone and redone as one", async (page) => {
  await drawOn(page, ROOM.join("\n"));
  await stroke(page, [
    [3, 1],
    [3, 3],
    [1, 5],
  ]);
  const drawn = ["#######", "#S..###", "#..##.E", "####..#", "#######"];
  await seesRows(page, drawn);
  await press(page, "Undo");
  await seesRows(page, ROOM);
  await page.keyboard.press("y");
  await seesRows(page, drawn);
});

pageTest("only the exit's brush opens the outer wall", async (page) => {
  await drawOn(page, ROOM.join("\n"));
  await stroke(page, [
    [0, 2],
    [0, 3],
    [4, 3],
  ]);
  await seesRows(page, ["#######", "#S.#..#", "#..#..E", "#..#..#", "#######"]);
  await stroke(page, [
    [2, 3],
    [4, 3],
    [4, 1],
  ]);
  await press(page, "Walker");
  await stroke(page, [
    [3, 1],
    [3, 0],
  ]);
  await press(page, "Exit");
  await stroke(page, [[0, 5]]);
  await seesRows(page, ["#####E#", "#S.#..#", "#.....E", "#S....#", "#######"]);
});

pageTest("a right click draws nothing", async (page) => {
  await drawOn(page, ROOM.join("\n"));
  await stroke(
    page,
    [
      [2, 2],
      [2, 3],
    ],
    "right",
  );
  await seesRows(page, ROOM);
});

pageTest(
  "a finger's stroke shows as it goes, and a second finger takes it away",
  async (page) => {
    await drawOn(page, ROOM.join("\n"));
    const touch = await fingersOn(page);
    await touch("touchStart", await middleOf(page, 3, 1));
    await touch("touchMove", await middleOf(page, 3, 3));
    await seesRows(page, ROOM.with(3, "####..#"));
    await touch("touchStart", await middleOf(page, 3, 3), await middleOf(page, 2, 4));
    await touch("touchMove", await middleOf(page, 3, 2), await middleOf(page, 1, 5));
    await touch("touchEnd");
    await seesRows(page, ROOM);
  },
  PHONE,
);

pageTest("drawing keeps the game that it starts from, and Clear keeps the drawing", async (page) => {
  await paste(page, ROOM.join("\n"));
  await page.keyboard.press("ArrowRight");
  await press(page, "Draw");
  await stroke(page, [[3, 2]]);
  await stroke(page, [[3, 4]]);
  const drawn = ROOM.with(3, "#.#.#.#");
  await press(page, "Clear");
  await seesRows(page, ROOM.with(1, "#.....#"));
  await press(page, "Undo");
  await seesRows(page, drawn);
  await press(page, "Clear");
  await settled(page);
  await page.reload();
  await seesPicture(page, "with 0 walkers");
  await page.goBack();
  await seesPicture(page, "with 1 walker");
  await seesRows(page, drawn);

  await press(page, "Recent");
  const rows = page.locator("#recent-games .game");
  await rows.filter({ hasText: "pasted" }).waitFor();
  assert.equal(await rows.filter({ hasText: /1 walker.*drawn/ }).count(), 1);
  await rows.filter({ hasText: "pasted" }).click();
  await sees(page, "#moves", "1");
  await seesRows(page, ROOM.with(1, "#.S...#"));
});
