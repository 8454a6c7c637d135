/** Edits a maze. Each function returns a new one. */

import type { Cell, Maze, Tile } from "bitsweep";

export type Brush = "wall" | "walker" | "exit" | "goal";

export function hasWalker(tile: Tile | undefined): boolean {
  return tile === "walker" || tile === "walker-on-goal";
}

export function hasGoal(tile: Tile | undefined): boolean {
  return tile === "goal" || tile === "walker-on-goal";
}

function bears(tile: Tile | undefined, brush: Brush): boolean {
  return brush === "walker" ? hasWalker(tile) : brush === "goal" ? hasGoal(tile) : tile === brush;
}

function floorWith(walker: boolean, goal: boolean): Tile {
  if (walker) return goal ? "walker-on-goal" : "walker";
  return goal ? "goal" : "floor";
}

function onBorder({ width, height }: Maze, cell: number): boolean {
  const [row, column] = [Math.floor(cell / width), cell % width];
  return row === 0 || column === 0 || row === height - 1 || column === width - 1;
}

/** The cells that lead from `from`, which is left out, to `to`. Each shares a side with the last. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.abs(down) + Math.abs(across);
  return Array.from({ length }, (_, index) => {
    const rows = Math.round(((index + 1) * Math.abs(down)) / length);
    return [from[0] + Math.sign(down) * rows, from[1] + Math.sign(across) * (index + 1 - rows)];
  });
}

/**
 * Puts the brush's mark on the cells of a stroke, or takes it off them if the first has it. A wall
 * around the whole maze is not such a mark, and only an exit opens it.
 */
export function stroked(maze: Maze, stroke: readonly Cell[], brush: Brush): Maze {
  const { width, height } = maze;
  const cells = stroke.flatMap(([row, column]) =>
    row >= 0 && column >= 0 && row < height && column < width ? row * width + column : [],
  );
  const isEnclosed = maze.tiles.every(
    (tile, cell) => !onBorder(maze, cell) || ["wall", "exit"].includes(tile),
  );
  const isOuter = (cell: number): boolean => isEnclosed && onBorder(maze, cell);
  const [first = -1] = cells;
  const adds = !bears(maze.tiles[first], brush) || (brush === "wall" && isOuter(first));
  // As in a maze's text, a maze that is full of walkers stays full.
  const opened: Tile = maze.tiles.includes("floor") ? "floor" : "walker";

  const painted = (old: Tile, cell: number): Tile => {
    if (!cells.includes(cell) || bears(old, brush) === adds) return old;
    if (brush === "exit") return adds ? "exit" : onBorder(maze, cell) ? "wall" : opened;
    if (brush === "wall" && adds) return "wall";
    if (isOuter(cell)) return old;
    if (brush === "wall") return opened;
    return brush === "walker" ? floorWith(adds, hasGoal(old)) : floorWith(hasWalker(old), adds);
  };
  return { ...maze, tiles: maze.tiles.map(painted) };
}

/** An empty room of the same size, with its exits in the outer wall. */
export function cleared(maze: Maze): Maze {
  const tile = (old: Tile, cell: number): Tile =>
    !onBorder(maze, cell) ? "floor" : old === "exit" ? old : "wall";
  return { ...maze, tiles: maze.tiles.map(tile) };
}
