/** Makes a random puzzle from the settings of the form. */

import { type Game, generate, play, type Puzzle } from "bitsweep";
import { neighborsNamed } from "./puzzles.js";

export type Settings = Record<string, string>;

export const DEFAULTS: Record<Game, Settings> = {
  flood: { size: "14", colors: "6", neighbors: "4" },
  escape: { size: "8", density: "30", exits: "1" },
  gather: { size: "7", density: "30", goals: "0" },
};

const MOST_TRIES = 200;

/** The puzzle needs at least one move. */
export async function deal(game: Game, { neighbors, ...counts }: Settings = DEFAULTS[game]): Promise<Puzzle> {
  const options = Object.fromEntries(Object.entries(counts).map(([name, text]) => [name, Number(text)]));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const puzzle = await (game === "flood"
      ? generate(game, { ...options, neighbors: neighborsNamed(neighbors) })
      : generate(game, options));
    if (!(await play(puzzle)).solved) return puzzle;
  }
  throw new Error("These settings leave nothing to solve. Choose a larger size, or fewer walls or goals.");
}
