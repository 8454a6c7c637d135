/** Edits a maze. Each function returns a new one. */

import type { Maze, Tile } from "bitsweep";

export type Brush = "wall" | "walker" | "exit" | "goal";

export function hasWalker(tile: Tile | undefined): boolean {
  return tile === "walker" || tile === "walker-on-goal";
}

export function hasGoal(tile: Tile | undefined): boolean {
  return tile === "goal" || tile === "walker-on-goal";
}

export function bears(tile: Tile | undefined, brush: Brush): boolean {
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

/** As in a maze's text, a gap in the outer wall is an exit, and a full maze stays full of walkers. */
function opened(maze: Maze, cell: number): Tile {
  if (maze.game === "escape" && onBorder(maze, cell)) return "exit";
  return maze.tiles.includes("floor") ? "floor" : "walker";
}

/** Puts the brush's mark on a cell, or with `on` false takes it off. */
export function painted(maze: Maze, cell: number, brush: Brush, on: boolean): Maze {
  const old = maze.tiles[cell];
  if (old === undefined || bears(old, brush) === on) return maze;
  const tiles: Record<Brush, Tile> = {
    wall: on ? "wall" : opened(maze, cell),
    exit: on ? "exit" : onBorder(maze, cell) ? "wall" : opened(maze, cell),
    walker: floorWith(on, hasGoal(old)),
    goal: floorWith(hasWalker(old), on),
  };
  return { ...maze, tiles: maze.tiles.with(cell, tiles[brush]) };
}

/** An empty room of the same size, with its exits in the outer wall. */
export function cleared(maze: Maze): Maze {
  const tile = (old: Tile, cell: number): Tile =>
    !onBorder(maze, cell) ? "floor" : old === "exit" ? old : "wall";
  return { ...maze, tiles: maze.tiles.map(tile) };
}
