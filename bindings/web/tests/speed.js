/** Times the package beside the command, on the same boards: `node tests/speed.js COMMAND`. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { flood, read } from "bitsweep";

const [command] = process.argv.slice(2);
const RUNS = 3;

/** Bash reports the command's CPU time, which Node.js does not. */
function native(text) {
  const script = `TIMEFORMAT='%3U %3S'; time "$0" flood --threads 1`;
  const { stdout, stderr } = spawnSync("bash", ["-c", script, command], { input: text, encoding: "utf8" });
  const [user, system] = stderr.split(" ").map(Number);
  return { seconds: user + system, lengths: stdout.trim().split("\n").map(Number) };
}

/** A program has its boards in memory, so reading them is not timed. The command's reading is. */
async function packaged(text) {
  const found = await read("flood", text);
  const [before, lengths] = [process.cpuUsage(), []];
  for (const { puzzle } of found) lengths.push((await flood(puzzle)).length);
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, lengths };
}

for (const [size, count] of [
  [14, 2000],
  [24, 60],
]) {
  const options = ["--size", size, "--count", count, "--seed", 1].map(String);
  const text = execFileSync(command, ["generate", "flood", ...options], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  let [ours, theirs] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    const [one, other] = [await packaged(text), native(text)];
    assert.deepEqual(one.lengths, other.lengths);
    [ours, theirs] = [Math.min(ours, one.seconds), Math.min(theirs, other.seconds)];
  }
  const each = (seconds) => `${((1000 * seconds) / count).toFixed(3)} ms`;
  console.log(
    `${size}x${size}: ${each(ours)} a board, the command ${each(theirs)}, speed ${(theirs / ours).toFixed(2)}`,
  );
}
