/** The package in a process that has little memory for WebAssembly. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** What `source` prints, with at most `pages` of 64 KiB. */
function printed(pages, source) {
  const opening = `import { flood, generate, read } from "bitsweep";
    const huge = await generate("flood", { size: 100, colors: 10, seed: 1 });`;
  const options = [`--wasm-max-mem-pages=${pages}`, "--input-type=module", "--eval", opening + source];
  return execFileSync("node", options, { encoding: "utf8" }).trim();
}

test("with too little for the default, a search settles for less", () => {
  for (const pages of [400, 816]) {
    const source = `console.log((await flood(huge, { timeLimit: 500 })).status, (await flood([[0, 1, 2]])).length);`;
    assert.equal(printed(pages, source), "bounded 2");
  }
});

test("a search that runs out of memory fails, and the next works", () => {
  const source = `
    const failure = await flood(huge, { memory: 63 << 20, timeLimit: 60_000 }).catch((error) => error);
    console.log(failure.cause?.name, (await flood([[0, 1, 2]])).length);`;
  assert.equal(printed(816, source), "RuntimeError 2");
});

test("a search goes on while another call runs out of memory", () => {
  // Slices go by the clock, so the board is one that no machine will finish. The other call waits until the
  // search has beaten its first solution, since only then is there something to lose.
  const source = `
    const hard = await generate("flood", { size: 32, colors: 16, seed: 1 });
    const first = await flood(hard, { memory: 0, nodeLimit: 0 });
    const [stop, seen] = [new AbortController(), [first.length]];
    const onProgress = ({ length }) => seen.push(length);
    const beside = flood(hard, { memory: 0, signal: stop.signal, onProgress });
    let ending;
    beside.then(({ status }) => (ending = status), ({ name }) => (ending = name));
    const until = async (isDone) => {
      while (!ending && !isDone()) await new Promise(setImmediate);
    };
    await until(() => seen.at(-1) < first.length);
    const failure = await read("flood", "0".repeat(60 << 20)).catch((error) => error);
    const slices = seen.length;
    await until(() => seen.length > slices + 2);
    stop.abort();
    await until(() => ending);
    const closes = seen.every((length, at) => length <= (seen[at - 1] ?? length));
    console.log(failure.cause?.name, ending, closes);`;
  assert.equal(printed(816, source), "RuntimeError AbortError true");
});

test("a trivial solve takes little memory", () => {
  const source = `
    const { instantiate } = WebAssembly;
    let started;
    WebAssembly.instantiate = (...all) => (started = instantiate(...all));
    const { flood } = await import("bitsweep");
    await flood([[0, 1, 2]]);
    console.log((await started).instance.exports.memory.buffer.byteLength);`;
  const bytes = Number(execFileSync("node", ["--input-type=module", "--eval", source]));
  assert.ok(bytes > 0 && bytes < 4 << 20, String(bytes));
});
