/** What the page and its worker say to each other. */

import type { Answer, Color, Puzzle } from "bitsweep";

/** A new job ends the one before it. `null` only does that. */
export interface Job {
  id: number;
  puzzle: Puzzle;
  hints: boolean;
  timeLimit: number | undefined;
}

export type Report = { id: number; answer: Answer<Color>; done: boolean } | { id: number; error: string };
