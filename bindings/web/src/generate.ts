/** Makes a random puzzle. */

import * as check from "./check.js";
import { fromWasm, gameCode, neighborsCode } from "./convert.js";
import { giveBack, take } from "./engines.js";
import { load } from "./load.js";
import { allowance, LIMITS } from "./solve.js";
import { guarded, using } from "./traps.js";
import type { Aim, Board, Game, GenerateBoardOptions, GenerateMazeOptions, Maze, Puzzle } from "./types.js";
import * as wasm from "./wasm/glue.js";

/** The search for a length holds the thread, so it must end. The command allows it as long. */
const DEFAULT_TIME_LIMIT = 5000;

const OPTIONS: Record<Game, readonly string[]> = {
  flood: ["colors", "neighbors", "holes"],
  escape: ["density", "exits"],
  gather: ["density", "goals", "walkers"],
};

type Options = GenerateBoardOptions & GenerateMazeOptions;

function seedOf(seed: unknown = Math.floor(Math.random() * 2 ** 53)): bigint {
  if (typeof seed !== "bigint") return BigInt(check.whole("seed", seed, Number.MAX_SAFE_INTEGER));
  return seed === BigInt.asUintN(64, seed) ? seed : check.refuse("seed", seed, "0 to 2^64 - 1");
}

/** The percentage of wall, which may be given as a fraction. */
function densityOf(density: unknown): number | undefined {
  if (typeof density !== "number" || !(density > 0 && density < 1)) {
    return check.optionalWhole("density", density);
  }
  const percent = Math.round(100 * density);
  if (Math.abs(percent / 100 - density) < 1e-6) return percent;
  return check.refuse("density", density, "a whole percentage, such as 35 or 0.35");
}

function seriesOf(game: Game, options: Options): wasm.Series {
  const { size = 8 } = options;
  const sides = typeof size === "number" ? [check.whole("size", size), size] : size;
  const [width, height] = check.pair("size", sides, "a number or [width, height]");
  const seed = seedOf(options.seed);
  const [colors, holes, exits, goals, walkers] = (
    ["colors", "holes", "exits", "goals", "walkers"] as const
  ).map((key) => check.optionalWhole(key, options[key]));
  const density = densityOf(options.density);
  return game === "flood"
    ? wasm.Series.boards(width, height, seed, colors, neighborsCode(options.neighbors), holes)
    : wasm.Series.mazes(gameCode(game), width, height, seed, density, exits, goals, walkers);
}

function ofLength(series: wasm.Series, length: number, options: Options): wasm.Puzzle {
  const limits = allowance({ ...options, timeLimit: options.timeLimit ?? DEFAULT_TIME_LIMIT });
  const loan = take(options.memory);
  try {
    return guarded(() => series.of_length(length, loan.engine.get(), ...limits));
  } finally {
    giveBack(loan);
  }
}

/** A random puzzle. A board's colours are numbers from 0. */
export function generate(game: "flood", options?: GenerateBoardOptions): Promise<Board<number>>;
export function generate(game: Aim, options?: GenerateMazeOptions): Promise<Maze>;
export async function generate(game: Game, options: Options = {}): Promise<Puzzle> {
  gameCode(game);
  check.options(options, ["size", "seed", "length", ...OPTIONS[game], ...LIMITS]);
  const length = check.optionalWhole("length", options.length);
  await load();
  const made = using(
    guarded(() => seriesOf(game, options)),
    (series) => (length === undefined ? series.any() : ofLength(series, length, options)),
  );
  return using(made, (inner) => fromWasm(inner, game, Number));
}
