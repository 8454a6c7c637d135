/** Carries plain puzzles into the WebAssembly and back. `rust/puzzle.rs` has the same codes. */

import * as check from "./check.js";
import { Kept, guarded } from "./traps.js";
import type { Board, Cell, Color, Direction, Game, Maze, Neighbors, Puzzle, Tile } from "./types.js";
import * as wasm from "./wasm/glue.js";

export const GAMES: readonly Game[] = ["flood", "escape", "gather"];
const NEIGHBORS: readonly Neighbors[] = [4, 8, "hex"];
const TILES: readonly Tile[] = ["wall", "floor", "walker", "exit", "goal", "walker-on-goal"];
const DIRECTIONS: readonly Direction[] = ["east", "north", "south", "west"];
const HOLE = 256;

export function gameCode(game: unknown): number {
  return check.choice("the game", game, GAMES);
}

export function neighborsCode(neighbors: unknown): number | undefined {
  return neighbors === undefined ? undefined : check.choice("neighbors", neighbors, NEIGHBORS);
}

function at<T>(values: readonly T[], code: number): T {
  return values[code] ?? check.refuse("a code", code, `less than ${values.length}`);
}

export function movesOf(puzzle: Puzzle, codes: Uint8Array): Color[] {
  const names = puzzle.game === "flood" ? puzzle.colors : DIRECTIONS;
  return Array.from(codes, (code) => at(names, code));
}

export function cellAt(index: number, width: number): Cell {
  return [Math.floor(index / width), index % width];
}

function boardToWasm(board: Board, width: number, height: number): wasm.Puzzle {
  wasm.check_colors(check.list("colors", board.colors).length);
  const last = board.colors.length - 1;
  const given = check.list("cells", board.cells);
  const cells = new Uint16Array(given.length);
  for (let index = 0; index < given.length; index++) {
    cells[index] = given[index] === null ? HOLE : check.whole("a cell", given[index], last);
  }
  const [row, column] = check.pair("start", board.start, "[row, column]");
  if (!Array.isArray(board.neighbors)) {
    const neighbors = check.choice("neighbors", board.neighbors, NEIGHBORS);
    return wasm.Puzzle.board(width, height, cells, neighbors, row, column);
  }
  if (width !== cells.length || height !== 1) {
    check.refuse("a graph's size", `${width}x${height}`, `${cells.length}x1`);
  }
  const ends = board.neighbors.flatMap((edge) => check.pair("an edge", edge, "two vertices"));
  return wasm.Puzzle.graph(cells, Uint32Array.from(ends), row, column);
}

/** The caller frees the result. */
export function toWasm(puzzle: Puzzle, moves?: readonly Color[]): wasm.Puzzle {
  const game = gameCode(puzzle.game);
  const [width, height] = [check.whole("width", puzzle.width), check.whole("height", puzzle.height)];
  const tile = (name: unknown): number => check.choice("a tile", name, TILES);
  const inner =
    puzzle.game === "flood"
      ? boardToWasm(puzzle, width, height)
      : wasm.Puzzle.maze(game, width, height, Uint8Array.from(check.list("tiles", puzzle.tiles), tile));
  if (moves === undefined) return inner;
  const kept = new Kept(() => inner);
  try {
    const colors = puzzle.game === "flood" ? puzzle.colors : [];
    guarded(() =>
      inner.play(
        Array.from(check.list("the list of moves", moves), (move) => check.name("a move", move)),
        Array.from(colors, (color) => check.name("a colour", color)),
      ),
    );
    return inner;
  } catch (error) {
    kept.free();
    throw error;
  }
}

/** `puzzle`, in the position that its copy `inner` has reached. */
export function moved(puzzle: Puzzle, inner: wasm.Puzzle): Puzzle {
  if (puzzle.game !== "flood") return mazeFromWasm(inner, puzzle.game);
  return { ...puzzle, cells: Array.from(inner.cells(), (code) => (code === HOLE ? null : code)) };
}

function mazeFromWasm(inner: wasm.Puzzle, game: Maze["game"]): Maze {
  const tiles = Array.from(inner.cells(), (code) => at(TILES, code));
  return { game, width: inner.width(), height: inner.height(), tiles };
}

function boardFromWasm(inner: wasm.Puzzle, color: (name: string) => Color): Board {
  const labels = [...inner.moves()];
  const [shape, ends] = [inner.neighbors(), [...inner.edges()]];
  const edge = (_: unknown, n: number): [number, number] => [at(ends, 2 * n), at(ends, 2 * n + 1)];
  return {
    game: "flood",
    width: inner.width(),
    height: inner.height(),
    colors: labels.map((label) => color(inner.name(label))),
    cells: [...inner.cells()].map((code) => (code === HOLE ? null : labels.indexOf(code))),
    start: cellAt(inner.start(), inner.width()),
    neighbors: shape === undefined ? Array.from({ length: ends.length / 2 }, edge) : at(NEIGHBORS, shape),
  };
}

/** `color` turns the name of a board's colour into its value. */
export function fromWasm(inner: wasm.Puzzle, game: Game, color: (name: string) => Color): Puzzle {
  return game === "flood" ? boardFromWasm(inner, color) : mazeFromWasm(inner, game);
}
