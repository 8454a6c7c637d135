/** Runs a search in slices, between which the thread is free to draw, listen and cancel. */

import * as check from "./check.js";
import { cellAt, movesOf, toWasm } from "./convert.js";
import { giveBack, inTurn, take } from "./engines.js";
import { inputOptions, puzzleOf } from "./input.js";
import { load, using } from "./load.js";
import type { Answer, BoardOptions, Color, Game, Limits, Puzzle, SolveOptions, Status } from "./types.js";
import type * as wasm from "./wasm/glue.js";

const SLICE_MILLISECONDS = 20;

export const LIMITS: readonly string[] = ["timeLimit", "nodeLimit", "memory"];
const OPTIONS: readonly string[] = [...LIMITS, "after", "hints", "within", "signal", "onProgress"];

type Options = SolveOptions<Color> & BoardOptions;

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

function answerOf(
  reply: wasm.Reply,
  puzzle: Puzzle,
  options: Options,
): Omit<Answer<Color>, "nodes" | "notices"> {
  const { stranded } = reply;
  return {
    status: reply.status() as Status,
    length: reply.length ?? null,
    moves: movesOf(puzzle, reply.moves()),
    lowerBound: reply.lower_bound,
    stranded: stranded === undefined ? null : cellAt(stranded, puzzle.width),
    ...(options.hints && { hints: movesOf(puzzle, reply.hints()), hintsComplete: reply.settled }),
    ...(options.within !== undefined && { within: reply.within ?? null }),
  };
}

export async function solve(game: Game, input: unknown, options: Options = {}): Promise<Answer<Color>> {
  checkOptions(game, options);
  const [timeLimit, nodeLimit] = allowance(options);
  const { hints = false, within, signal, onProgress } = options;
  await load();
  const { puzzle, notices } = puzzleOf(game, input, options);
  const inner = toWasm(puzzle, options.after);

  const search = async (): Promise<Answer<Color>> => {
    const deadline = performance.now() + timeLimit;
    const loan = take(options.memory);
    let nodes = 0;
    try {
      for (;;) {
        const slice = Math.min(SLICE_MILLISECONDS, Math.max(0, deadline - performance.now()));
        const [answer, isFinal] = using(
          loan.engine.ask(inner, hints, within, slice, nodeLimit - nodes),
          (reply) => {
            nodes += reply.nodes;
            return [{ ...answerOf(reply, puzzle, options), nodes, notices }, reply.is_final] as const;
          },
        );
        if (isFinal || nodes >= nodeLimit || performance.now() >= deadline) return answer;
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
