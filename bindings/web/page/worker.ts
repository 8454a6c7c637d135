/** Solves away from the page's thread, one job at a time, so that each finds the last one's facts. */

import { type Answer, type Color, escape, flood, gather } from "bitsweep";
import type { Job, Report } from "./protocol.js";

const MILLISECONDS_BETWEEN_REPORTS = 100;

let running = new AbortController();
let queue = Promise.resolve();

function send(report: Report): void {
  postMessage(report);
}

async function run({ id, puzzle, hints, timeLimit }: Job, signal: AbortSignal): Promise<void> {
  let reported = -Infinity;
  const onProgress = (answer: Answer<Color>): void => {
    if (performance.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
    reported = performance.now();
    send({ id, answer, done: false });
  };
  const options = { hints, timeLimit, signal, onProgress };
  try {
    const answer = await (puzzle.game === "flood"
      ? flood(puzzle, options)
      : { escape, gather }[puzzle.game](puzzle, options));
    send({ id, answer, done: true });
  } catch (error) {
    if (!signal.aborted) send({ id, error: String(error) });
  }
}

onmessage = ({ data: job }: MessageEvent<Job | null>) => {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  if (job !== null) queue = queue.then(() => run(job, signal));
};
