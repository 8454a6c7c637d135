/** A small picture of a puzzle. */

import type { Puzzle } from "bitsweep";
import { make, svg } from "../dom.js";
import { paintStill } from "./board.js";
import { drawStill } from "./maze.js";

/** In CSS pixels. No thumbnail is shown larger. */
const SIDE = 112;

export function thumbnailOf(puzzle: Puzzle, flooded: readonly boolean[] = []): Element {
  if (puzzle.game !== "flood") {
    const picture = svg("svg", { class: "maze thumbnail" });
    drawStill(picture, puzzle);
    return picture;
  }
  const canvas = make("canvas", "thumbnail");
  paintStill(canvas, SIDE, { board: puzzle, flooded, symbols: true });
  return canvas;
}
