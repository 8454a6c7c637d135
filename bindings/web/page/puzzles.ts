/** Plain facts about puzzles, and their names. */

import type { Game, Neighbors, Puzzle } from "bitsweep";
import { counted } from "./dom.js";
import { hasGoal, hasWalker } from "./drawing.js";

export const GAMES: readonly Game[] = ["flood", "escape", "gather"];

export const TITLES: Record<Game, string> = { flood: "Flood", escape: "Escape", gather: "Gather" };

export function isGame(value: unknown): value is Game {
  return GAMES.some((game) => game === value);
}

export function neighborsNamed(name: string | undefined): Neighbors | undefined {
  return ([4, 8, "hex"] as const).find((neighbors) => String(neighbors) === name);
}

export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function isGraph(puzzle: Puzzle): boolean {
  return puzzle.game === "flood" && typeof puzzle.neighbors === "object";
}

export function aimOf(puzzle: Puzzle): string {
  if (puzzle.game === "flood") {
    const aim = "Make the board one colour: pick colours to grow the flood from the ringed cell.";
    return puzzle.neighbors === 8 ? `${aim} Corners touch too.` : aim;
  }
  const end =
    puzzle.game === "escape" ? "to an exit" : puzzle.tiles.some(hasGoal) ? "onto a goal" : "onto one cell";
  return `Bring every walker ${end}. All step together, and walls hold them back.`;
}

/** Such as "Flood, 14×14, 6 colours, hexagons". */
export function summaryOf(puzzle: Puzzle): string {
  const size = isGraph(puzzle)
    ? `graph of ${counted(puzzle.width, "node")}`
    : `${puzzle.width}×${puzzle.height}`;
  const parts = [TITLES[puzzle.game], size];
  if (puzzle.game === "flood") {
    const holes = puzzle.cells.filter((cell) => cell === null).length;
    parts.push(counted(puzzle.colors.length, "colour"));
    if (holes > 0) parts.push(counted(holes, "hole"));
    if (puzzle.neighbors === 8) parts.push("corners touch");
    if (puzzle.neighbors === "hex") parts.push("hexagons");
  } else {
    parts.push(counted(puzzle.tiles.filter(hasWalker).length, "walker"));
  }
  return parts.join(", ");
}
