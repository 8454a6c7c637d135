/** Runs a search in slices, between which the thread is free to draw, listen and cancel. */

import * as check from "./check.js";
import { cellAt, movesOf, toWasm } from "./convert.js";
import { giveBack, inTurn, take } from "./engines.js";
import { inputOptions, puzzleOf } from "./input.js";
import { load } from "./load.js";
import { guarded, Kept, using } from "./traps.js";
import type {
  Answer,
  Cell,
  Color,
  FloodOptions,
  Game,
  Limits,
  Puzzle,
  SolveOptions,
  Status,
} from "./types.js";
import type * as wasm from "./wasm/glue.js";

const SLICE_MILLISECONDS = 20;
/** Until this share of a limit is gone, the search works as if it had none. */
const FAR_SHARE = 1 / 4;
/** A puzzle with no more cells than this often ends in its first slice. */
const SMALL_CELLS = 256;

export const LIMITS: readonly string[] = ["timeLimit", "nodeLimit", "memory"];
const OPTIONS: readonly string[] = [...LIMITS, "after", "hints", "within", "signal", "onProgress"];

type Options = SolveOptions<Color> & FloodOptions;
type Finding = Omit<Answer<Color>, "nodes" | "notices">;

/** The milliseconds and the nodes that are allowed. Either may be infinite. */
export function allowance({ timeLimit = Infinity, nodeLimit = Infinity }: Limits): [number, number] {
  if (typeof timeLimit !== "number" || !(timeLimit >= 0)) {
    check.refuse("timeLimit", timeLimit, "0 or more milliseconds");
  }
  if (nodeLimit !== Infinity) check.whole("nodeLimit", nodeLimit, Number.MAX_SAFE_INTEGER);
  return [timeLimit, nodeLimit];
}

function checkOptions(game: Game, options: Options): void {
  check.options(options, [...OPTIONS, ...inputOptions(game)]);
  const { hints, within, signal, onProgress } = options;
  check.choice("hints", hints ?? false, [true, false]);
  check.optionalWhole("within", within);
  if (hints && within !== undefined) throw new Error("hints and within cannot be asked together");
  if (options.start === "any" && (hints || options.after?.length)) {
    throw new Error('hints and after need one start, so not "any"');
  }
  if (signal !== undefined && !(signal instanceof AbortSignal))
    check.refuse("signal", signal, "an AbortSignal");
  if (onProgress !== undefined && typeof onProgress !== "function") {
    check.refuse("onProgress", onProgress, "a function");
  }
}

/** Lets other tasks run. A timer would too, but browsers delay those, most of all in hidden tabs. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

function answerOf(reply: wasm.Reply, puzzle: Puzzle, options: Options): Finding {
  const cell = (index: number | undefined): Cell | null =>
    index === undefined ? null : cellAt(index, puzzle.width);
  return {
    status: reply.status() as Status,
    length: reply.length ?? null,
    moves: movesOf(puzzle, reply.moves()),
    lowerBound: reply.lower_bound,
    stranded: cell(reply.stranded),
    ...(options.start === "any" && { start: cell(reply.start) }),
    ...(options.hints && { hints: movesOf(puzzle, reply.hints()), hintsComplete: reply.settled }),
    ...(options.within !== undefined && { within: reply.within ?? null }),
  };
}

/** Takes up what an `earlier` engine had found, if this one is not yet as far. */
function merged(earlier: Finding | undefined, now: Finding): Finding {
  if (earlier === undefined) return now;
  const [then, length] = [earlier.length ?? Infinity, now.length ?? Infinity];
  const wasBetter = then < length || (earlier.status === "optimal" && now.status !== "optimal");
  return { ...(wasBetter ? earlier : now), lowerBound: Math.max(earlier.lowerBound, now.lowerBound) };
}

export async function solve(game: Game, input: unknown, options: Options = {}): Promise<Answer<Color>> {
  checkOptions(game, options);
  const [timeLimit, nodeLimit] = allowance(options);
  const { hints = false, within, start, signal, onProgress } = options;
  const isAnyStart = start === "any";
  await load();
  const reading = { ...options, start: isAnyStart ? undefined : start };
  const { puzzle, notices } = guarded(() => puzzleOf(game, input, reading));
  const inner = new Kept(() => toWasm(puzzle, options.after));

  const search = async (): Promise<Answer<Color>> => {
    const began = performance.now();
    const deadline = began + timeLimit;
    let loan = take(options.memory, puzzle.width * puzzle.height <= SMALL_CELLS);
    let [nodes, best] = [0, undefined as Finding | undefined];
    try {
      for (;;) {
        const { engine, isTrial } = loan;
        const slice = Math.min(SLICE_MILLISECONDS, Math.max(0, deadline - performance.now()));
        const ask = (): wasm.Reply => {
          const elapsed = performance.now() + slice - began;
          engine.get().set_far_from_limits(elapsed < FAR_SHARE * timeLimit && nodes < FAR_SHARE * nodeLimit);
          return engine.get().ask(inner.get(), hints, isAnyStart, within, slice, nodeLimit - nodes);
        };
        const [found, isSettled, isFinal] = using(guarded(ask), (reply) => {
          nodes += reply.nodes;
          return [answerOf(reply, puzzle, options), reply.settled, reply.is_final] as const;
        });
        best = isSettled ? found : merged(best, found);
        const answer = { ...best, nodes, notices };
        // A trial that a limit has ended is kept, so that the next call goes on where it stopped.
        if (nodes >= nodeLimit || performance.now() >= deadline) return answer;
        if (isTrial && !isSettled) {
          loan = take(options.memory);
          engine.free();
        } else if (isFinal) return answer;
        onProgress?.(answer);
        await pause();
        signal?.throwIfAborted();
      }
    } finally {
      giveBack(loan);
    }
  };
  try {
    return await inTurn(signal, search);
  } finally {
    inner.free();
  }
}
