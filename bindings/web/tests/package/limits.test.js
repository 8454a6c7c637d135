/** Limits, progress and cancelling, on a board that no machine will finish. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { flood, generate } from "bitsweep";
import { floodRules, rowsOf, solves } from "./naive.js";

const HARD = rowsOf(await generate("flood", { size: 32, colors: 16, seed: 1 }));

function assertBounded(answer) {
  assert.equal(answer.status, "bounded");
  assert.ok(answer.lowerBound > 0 && answer.lowerBound < answer.length);
  assert.ok(solves(floodRules(HARD), answer.moves));
}

test("a limit gives the best answer so far", async () => {
  for (const limits of [
    { timeLimit: 0 },
    { timeLimit: 100 },
    { nodeLimit: 0 },
    { nodeLimit: 200, memory: 4096 },
  ]) {
    assertBounded(await flood(HARD, limits));
  }
});

test("a question that a limit cuts short says so", async () => {
  assert.equal((await flood(HARD, { hints: true, nodeLimit: 100 })).hintsComplete, false);
  const { length, lowerBound } = await flood(HARD, { nodeLimit: 100 });
  assert.equal(
    (await flood(HARD, { within: Math.floor((length + lowerBound) / 2), nodeLimit: 100 })).within,
    null,
  );
});

test("bounds only close from slice to slice, until the signal ends the search", async () => {
  const [controller, seen, reason] = [new AbortController(), [], new Error("enough")];
  const onProgress = (answer) => seen.push(answer) === 20 && controller.abort(reason);
  await assert.rejects(flood(HARD, { signal: controller.signal, onProgress }), (error) => error === reason);
  assert.equal(seen.length, 20);
  seen.forEach(assertBounded);
  seen.reduce((last, next) => {
    assert.ok(next.lowerBound >= last.lowerBound && next.length <= last.length && next.nodes >= last.nodes);
    return next;
  });
  assert.ok(seen.at(-1).nodes > seen[0].nodes);
});

test("timers fire during a search", async () => {
  await assert.rejects(flood(HARD, { signal: AbortSignal.timeout(50) }), { name: "TimeoutError" });
});

test("a signal that is aborted already starts nothing", async () => {
  await assert.rejects(flood([[0, 1]], { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("an easy call finishes beside an endless one", async () => {
  const controller = new AbortController();
  const endless = flood(HARD, { signal: controller.signal });
  assert.equal((await flood([[0, 1, 2]])).length, 2);
  controller.abort();
  await assert.rejects(endless, { name: "AbortError" });
});

test("calls that wait for an engine can be cancelled, and pass their turn on", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const start = ({ signal }) =>
    Array.from({ length: 4 }, () => assert.rejects(flood(HARD, { signal }), { name: "AbortError" }));
  const [first, second] = [start(running), start(waiting)];
  const easy = Array.from({ length: 100 }, () => flood([[0, 1, 2]]));
  setTimeout(() => waiting.abort());
  await Promise.all(second);
  running.abort();
  await Promise.all(first);
  assert.deepEqual(new Set((await Promise.all(easy)).map(({ length }) => length)), new Set([2]));
});

test("an error in onProgress ends only its own call", async () => {
  await assert.rejects(flood(HARD, { onProgress: () => assert.fail("mine") }), /mine/);
  assert.equal((await flood([[0, 1, 2]])).length, 2);
});

test("short calls on a small board go on from one another", () => {
  // In a new process, since an engine that an earlier test has left would serve in place of a trial.
  const source = `
    import { flood, generate } from "bitsweep";
    const board = await generate("flood", { size: 14, seed: 1 });
    const first = await flood(board, { nodeLimit: 60 });
    const second = await flood(board, { nodeLimit: 0 });
    console.log(first.status, second.lowerBound === first.lowerBound, second.length === first.length);`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", source]);
  assert.equal(printed.toString().trim(), "bounded true true");
});
