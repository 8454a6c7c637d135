/** The answers, against breadth-first search. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { escape, flood, gather, generate, play } from "bitsweep";
import { bestMoves, floodRules, mazeRules, rowsOf, shortest, solves } from "./naive.js";

const BOARD = [
  [0, 1, 2],
  [1, 1, 2],
  [2, 2, 1],
];

async function agrees(solve, puzzle, rules) {
  const length = shortest(rules);
  const answer = await solve(puzzle, { hints: true });
  assert.deepEqual([answer.status, answer.length, answer.lowerBound], ["optimal", length, length]);
  assert.ok(solves(rules, answer.moves));
  assert.deepEqual([answer.hints.toSorted(), answer.hintsComplete], [bestMoves(rules).toSorted(), true]);
  assert.equal((await solve(puzzle, { within: length })).within, true);
  if (length > 0) assert.equal((await solve(puzzle, { within: length - 1 })).within, false);
  for (const move of rules.moves) {
    const rest = shortest({ ...rules, start: rules.play(rules.start, move) });
    assert.equal((await solve(puzzle, { after: [move] })).length, rest);
  }
}

test("a board gets its length, moves and status", async () => {
  const { nodes, ...answer } = await flood(BOARD);
  assert.deepEqual(answer, {
    status: "optimal",
    length: 3,
    moves: [1, 2, 1],
    lowerBound: 3,
    stranded: null,
    notices: [],
  });
  assert.ok(Number.isInteger(nodes));
});

test("floods agree with breadth-first search", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const rows = rowsOf(await generate("flood", { size: [5, 4], colors: 4, seed }));
    await agrees(flood, rows, floodRules(rows));
  }
});

for (const [game, solve, options] of [
  ["escape", escape, { exits: 2 }],
  ["gather", gather, {}],
  ["gather", gather, { goals: 2, walkers: 3 }],
]) {
  test(`${game} with ${JSON.stringify(options)} agrees with breadth-first search`, async () => {
    for (let seed = 0; seed < 10; seed++) {
      const maze = await generate(game, { size: [6, 5], seed, ...options });
      await agrees(solve, maze, mazeRules(maze));
    }
  });
}

test("moves come back as the board's own values", async () => {
  const words = BOARD.map((row) => row.map((cell) => ["red", "sky blue", "🍏"][cell]));
  assert.deepEqual((await flood(words)).moves, ["sky blue", "🍏", "sky blue"]);
  const typed = BOARD.map((row) => Int32Array.from(row, (cell) => -1000 * cell));
  assert.deepEqual((await flood(typed)).moves, [-1000, -2000, -1000]);
});

test("start, neighbors and holes change the board", async () => {
  const chess = [
    [0, 1, 0],
    [1, 0, 1],
    [0, 1, 0],
  ];
  assert.equal((await flood(chess)).length, 4);
  assert.equal((await flood(chess, { start: [1, 1] })).length, 2);
  assert.equal((await flood(chess, { neighbors: 8 })).length, 1);
  assert.equal(
    (
      await flood(
        [
          [0, 1],
          [1, 2],
        ],
        { neighbors: "hex", start: [0, 1] },
      )
    ).length,
    2,
  );
  assert.equal(
    (
      await flood([
        [0, 1],
        [null, 1],
      ])
    ).length,
    1,
  );
  assert.equal(
    (
      await flood(
        [
          [9, 1],
          [2, 1],
        ],
        { hole: 9 },
      )
    ).length,
    1,
  );
});

test("an unsolvable puzzle is reported with its cell", async () => {
  const cut = await flood([[0, null, 1]]);
  assert.deepEqual([cut.status, cut.length, cut.moves, cut.stranded], ["unsolvable", null, [], [0, 2]]);
  const sealed = await escape("######\n#S#S.E\n######");
  assert.deepEqual([sealed.status, sealed.stranded], ["unsolvable", [1, 1]]);
});

test("play returns a new position that survives JSON", async () => {
  const { puzzle, solved, flooded } = await play(BOARD, [1]);
  assert.deepEqual(rowsOf(puzzle), [
    [1, 1, 2],
    [1, 1, 2],
    [2, 2, 1],
  ]);
  assert.deepEqual([solved, flooded.map(Number)], [false, [1, 1, 0, 1, 1, 0, 0, 0, 0]]);
  assert.equal(BOARD[0][0], 0);
  assert.equal((await play(JSON.parse(JSON.stringify(puzzle)), [2, 1])).solved, true);
});

test("the next move of a game finds the facts of the last", async () => {
  const board = await generate("flood", { size: 16, seed: 1 });
  const { moves } = await flood(board);
  const { puzzle } = await play(board, moves.slice(0, 2));
  const warm = await flood(puzzle);
  await flood(BOARD);
  const cold = await flood(puzzle);
  assert.ok(warm.nodes < cold.nodes, `${warm.nodes} nodes with the facts, ${cold.nodes} without`);
});

test("generate keeps to its seed and to a length", async () => {
  assert.deepEqual(await generate("flood", { seed: 7 }), await generate("flood", { seed: 7n }));
  assert.notDeepEqual(await generate("flood"), await generate("flood"));
  const board = await generate("flood", { size: 5, colors: 3, seed: 1, length: 7, timeLimit: Infinity });
  assert.equal(shortest(floodRules(rowsOf(board))), 7);
});
