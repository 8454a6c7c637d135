/** Text, and everything that can be wrong with a call. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { escape, flood, formats, gather, generate, play, read } from "bitsweep";

const BOARD = [
  [0, 1, 2],
  [1, 1, 2],
  [2, 2, 1],
];

test("a board is read from text in several forms", async () => {
  for (const text of [
    "012\n112\n221",
    "0,1,2\r\n1,1,2\r\n2,2,1\r\n",
    "3x3:012112221,4",
    JSON.stringify(BOARD),
    ["012", "112", "221"],
  ]) {
    assert.deepEqual((await flood(text)).moves, ["1", "2", "1"]);
  }
});

test("only the named symbols are a maze's walls", async () => {
  assert.deepEqual((await escape("@@@@\n@S1E\n@@@@", { wall: "@" })).moves, ["east", "east"]);
  await assert.rejects(flood("01\n10", { wall: "0" }), /wall/);
});

test("a maze is read from text, lines or rows", async () => {
  for (const maze of [
    "####\n#...\n####",
    ["####", "#S.E", "####"],
    [
      [1, 1, 1, 1],
      [1, 0, 0, 0],
      [1, 1, 1, 1],
    ],
  ]) {
    assert.deepEqual((await escape(maze)).moves, ["east", "east"]);
  }
  assert.deepEqual((await gather("#####\n#S G#\n#####")).moves, ["east", "east"]);
});

test("read gives every puzzle of a text with its line", async () => {
  const found = await read("flood", "2x2:0110\n2x2:0012\n");
  assert.deepEqual(
    found.map(({ line, puzzle }) => [line, puzzle.cells]),
    [
      [1, [0, 1, 1, 0]],
      [2, [0, 0, 1, 2]],
    ],
  );
});

test("a graph keeps its edges and its start", async () => {
  const [{ puzzle }] = await read("flood", "3 2 3 2\n1 2 3\n1 2\n2 3\n", { format: "graph" });
  assert.deepEqual(
    [puzzle.neighbors, puzzle.start],
    [
      [
        [0, 1],
        [1, 2],
      ],
      [0, 1],
    ],
  );
  assert.equal((await flood(puzzle)).length, 2);
  assert.ok((await formats("flood")).includes("graph") && !(await formats("escape")).includes("graph"));
});

test("play takes text and lines, of a board or of the game that is named", async () => {
  for (const text of ["01\n10", ["01", "10"]]) {
    assert.deepEqual((await play(text, ["1"])).flooded, [true, true, true, false]);
  }
  for (const maze of ["####\n#S.E\n####", ["####", "#S.E", "####"]]) {
    assert.equal((await play(maze, ["east", "east"], { game: "escape" })).solved, true);
  }
  assert.deepEqual((await play(["#.#", ".#."], [], { game: "flood" })).moves, ["#", "."]);
});

test("play takes a board whose colours are a maze's symbols", async () => {
  const rows = [[..."##S"], [..."#.E"]];
  assert.deepEqual((await play(rows)).moves, ["#", "S", ".", "E"]);
  assert.equal((await play(["SE", "ES"], ["E", "S"])).solved, true);
  assert.deepEqual((await play(["SE.", ".SE"])).moves, [".", "E", "S"]);
  assert.deepEqual((await play(["#.#", ".#."])).moves, ["#", "."]);
  assert.equal((await play(["####", "#S.E", "####"], ["S", ".", "E"])).solved, true);
});

test("small letters and capitals of any script name one colour", async () => {
  const text = "Straße,STRASSE,ΟΔΟΣ\nοδος,Kırmızı,KIRMIZI\nİnci,inci,Red";
  const [{ puzzle }] = await read("flood", text, { format: "grid" });
  assert.deepEqual(puzzle.cells, [0, 0, 1, 1, 2, 2, 3, 3, 4]);
});

test("a density is a percentage or a fraction", async () => {
  const maze = (density) => generate("escape", { size: 20, density, seed: 1 });
  for (const percent of [7, 29, 57]) assert.deepEqual(await maze(percent / 100), await maze(percent));
  assert.notDeepEqual(await maze(0.07), await maze(0.08));
  await assert.rejects(maze(0.333), /such as 35 or 0.35/);
});

test("play lists only moves that it then takes", async () => {
  const { puzzle, moves } = await play([[0, 1, 2]], [1]);
  assert.deepEqual(moves, [1, 2]);
  for (const move of moves) assert.equal((await play(puzzle, [move])).solved, move === 2);
});

const row = (length) => Array.from({ length }, (_, index) => index);
const changed = async (change) => flood({ ...(await play(BOARD)).puzzle, ...change });

for (const [what, call, cause] of [
  ["no board", () => flood(), /puzzle is undefined/],
  ["no rows", () => flood([]), /puzzle is a list of 0/],
  ["an empty row", () => flood([[]]), /grid is 0x1/],
  ["a flat list", () => flood([1, 2]), /row 0 is 1, expected a list/],
  ["a short row", () => flood([[0, 1], [0]]), /row 1 has 1 cells, expected 2/],
  ["a short row of text", () => flood("0,1,2\n1,1\n2,2,1"), /line 2: .*2 cells, expected 3/],
  ["a missing cell", () => flood([[0, undefined]]), /row 0, column 1 is undefined/],
  ["a cell that is no number", () => flood([[0, NaN]]), /column 1 is NaN/],
  ["a huge board", () => flood(Array(1e5).fill(row(1e5))), /100000x100000.*128/],
  [
    "too many colours",
    () => flood([0, 1, 2].map((y) => row(100).map((x) => 100 * y + x))),
    /300 colours.*64/,
  ],
  ["a start outside", () => flood(BOARD, { start: [3, 0] }), /row 3, column 0 is outside/],
  ["a negative start", () => flood(BOARD, { start: [-1, 0] }), /start\[0\] is -1/],
  ["a move that the board lacks", () => flood(BOARD, { after: [7] }), /no move '7'/],
  ["a move that a maze lacks", () => escape("####\n#S.E\n####", { after: ["up"] }), /no move 'up'/],
  ["a misspelt option", () => flood(BOARD, { time_limit: 5 }), /"time_limit".*"timeLimit"/],
  ["a negative limit", () => flood(BOARD, { timeLimit: -1 }), /timeLimit is -1/],
  ["a fraction of a move", () => flood(BOARD, { within: 2.5 }), /within is 2.5/],
  ["two questions", () => flood(BOARD, { within: 2, hints: true }), /hints and within/],
  ["hints from any start", () => flood(BOARD, { start: "any", hints: true }), /need one start/],
  ["moves before any start", () => flood(BOARD, { start: "any", after: [1] }), /need one start/],
  ["a maze's lines with no game", () => play(["####", "#S.E", "####"]), /reads as a maze.*game/],
  ["a plain maze with no game", () => play(["####", "#...", "####"], ["east"]), /reads as a maze.*game/],
  ["a maze's text with no game", () => play("#####\n#S G#\n#####"), /reads as a maze.*game/],
  ["an unknown form", () => flood("01", { format: "nonsense" }), /nonsense/],
  ["unknown neighbours", () => flood(BOARD, { neighbors: 6 }), /neighbors is 6/],
  ["too much memory", () => flood(BOARD, { memory: 2 ** 32 - 1 }), /memory/],
  ["a cell with no colour", () => changed({ cells: row(9) }), /a cell is 3/],
  ["too few cells", () => changed({ cells: [0] }), /1 cells, expected 9/],
  ["another game's puzzle", async () => escape(await generate("gather")), /game is "gather"/],
  ["an unknown game", () => generate("chess"), /game is "chess"/],
  ["a size past the limit", () => generate("escape", { size: 33 }), /33/],
  ["an impossible length", () => generate("flood", { size: 2, length: 9 }), /9/],
]) {
  test(`${what} is an error with its cause, and the module goes on`, async () => {
    await assert.rejects(call, (error) => {
      assert.equal(error.constructor, Error);
      assert.match(error.message, cause);
      return true;
    });
    assert.equal((await flood(BOARD)).length, 3);
  });
}

test("thousands of errors use nothing up", async () => {
  for (let count = 0; count < 10_000; count++) await assert.rejects(flood(BOARD, { after: [7] }), /no move/);
  assert.equal((await flood(BOARD)).length, 3);
});

test("composed and decomposed spellings of a name are one colour", async () => {
  const [{ puzzle }] = await read("flood", "caf\u00e9,cafe\u0301,cafe\n\ud55c,\u1112\u1161\u11ab,cafe", {
    format: "grid",
  });
  assert.deepEqual(puzzle.cells, [0, 0, 1, 2, 2, 1]);
});
