/** The best start, against each start in turn. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { flood, generate, play } from "bitsweep";

test("no start does better than the best", async () => {
  for (const size of [3, 6, 9, 17]) {
    const board = await generate("flood", { size, seed: size });
    const best = await flood(board, { start: "any" });
    assert.equal(best.status, "optimal");
    assert.ok((await play({ ...board, start: best.start }, best.moves)).solved);
    const within = best.length - 1;
    for (let cell = 0; cell < size * size; cell++) {
      const start = [Math.floor(cell / size), cell % size];
      assert.equal((await flood(board, { start, within })).within, false);
    }
    assert.equal((await flood(board, { start: "any", within })).within, false);
  }
});

test("a limit gives a solution from the start that it names", async () => {
  const board = await generate("flood", { size: 32, colors: 16, seed: 1 });
  const { status, start, moves } = await flood(board, { start: "any", timeLimit: 100 });
  assert.equal(status, "bounded");
  assert.ok((await play({ ...board, start }, moves)).solved);
});

test("a board in pieces has no start", async () => {
  const { status, start } = await flood([[0, null, 1]], { start: "any" });
  assert.deepEqual([status, start], ["unsolvable", null]);
});
