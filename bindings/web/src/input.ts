/** Turns whatever a caller has, text, rows or a puzzle, into a plain puzzle. */

import * as check from "./check.js";
import { cellAt, fromWasm, gameCode, neighborsCode } from "./convert.js";
import { guarded, using } from "./traps.js";
import type { Board, Color, Found, Game, PlayOptions, Puzzle } from "./types.js";
import * as wasm from "./wasm/glue.js";

export function inputOptions(game: Game): readonly string[] {
  return game === "flood" ? ["format", "hole", "neighbors", "start"] : ["format", "wall"];
}

function withStart(puzzle: Puzzle, { start }: PlayOptions): Puzzle {
  return start === undefined || puzzle.game !== "flood" ? puzzle : { ...puzzle, start };
}

/** With `single`, a second puzzle is an error. */
export function readText(game: Game, text: string, options: PlayOptions, single: boolean): Found<Puzzle>[] {
  const format = options.format === undefined ? undefined : check.name("format", options.format);
  const hole = options.hole === undefined ? undefined : check.name("hole", options.hole);
  const wall = check.name("wall", options.wall ?? "");
  const found = wasm.read(gameCode(game), text, single, format, hole, neighborsCode(options.neighbors), wall);
  return found.map((each) =>
    using(each, () => ({
      puzzle: withStart(
        using(each.puzzle(), (inner) => fromWasm(inner, game, String)),
        options,
      ),
      line: each.line(),
      notices: each.notices(),
    })),
  );
}

function cellsOf(row: unknown, number: number): ArrayLike<unknown> {
  const isRow = Array.isArray(row) || (ArrayBuffer.isView(row) && "length" in row);
  return isRow ? (row as ArrayLike<unknown>) : check.refuse(`row ${number}`, row, "a list of cells");
}

/** Values that are spelled alike, such as `1` and `"1"`, are one colour. */
function boardOfRows(rows: readonly unknown[], options: PlayOptions): Board {
  const width = cellsOf(rows[0], 0).length;
  const colors: Color[] = [];
  const cells: (number | null)[] = [];
  const labels = new Map<unknown, number | null>([[null, null]]);
  if (options.hole !== undefined) labels.set(check.name("hole", options.hole), null);

  const newLabel = (value: unknown, where: string): number | null => {
    const name = check.name(where, value);
    if (!labels.has(name)) labels.set(name, colors.push(value as Color) - 1);
    const label = labels.get(name) ?? null;
    labels.set(value, label);
    return label;
  };
  wasm.check_size(width, rows.length);
  for (let y = 0; y < rows.length; y++) {
    const row = cellsOf(rows[y], y);
    if (row.length !== width) throw new Error(`row ${y} has ${row.length} cells, expected ${width}`);
    for (let x = 0; x < width; x++) {
      const known = labels.get(row[x]);
      cells.push(known === undefined ? newLabel(row[x], `the cell at row ${y}, column ${x}`) : known);
    }
  }
  const first = Math.max(
    0,
    cells.findIndex((cell) => cell !== null),
  );
  const { neighbors = 4, start = cellAt(first, width) } = options;
  neighborsCode(neighbors);
  return { game: "flood", width, height: rows.length, colors, cells, start, neighbors };
}

function changed(puzzle: Puzzle, options: PlayOptions): Puzzle {
  for (const key of ["format", "hole", "neighbors", "wall"] as const) {
    if (options[key] !== undefined) throw new Error(`${key} does not apply to a puzzle object`);
  }
  return withStart(puzzle, options);
}

export function isPuzzle(input: unknown): input is Puzzle {
  return typeof input === "object" && input !== null && "game" in input;
}

export function puzzleOf(game: Game, input: unknown, options: PlayOptions): Omit<Found<Puzzle>, "line"> {
  const fromText = (text: string): Found<Puzzle> =>
    readText(game, text, options, true)[0] ?? check.refuse("the text", text, "a puzzle");

  if (typeof input === "string") return fromText(input);
  if (isPuzzle(input)) {
    check.choice("the puzzle's game", input.game, [game]);
    return { puzzle: changed(input, options), notices: [] };
  }
  if (!Array.isArray(input) || input.length === 0) {
    check.refuse("the puzzle", input, "rows, text, or a puzzle from read, play or generate");
  }
  if (input.every((line) => typeof line === "string")) return fromText(input.join("\n"));
  if (options.format !== undefined) throw new Error("format applies only to text");
  if (game === "flood") return { puzzle: boardOfRows(input, options), notices: [] };
  const lines = Array.from(input, (row, y) => JSON.stringify(Array.from(cellsOf(row, y))));
  return fromText(`[${lines.join(",\n")}]`);
}

function isMaze(game: Game, input: unknown): boolean {
  try {
    return Boolean(guarded(() => puzzleOf(game, input, {})));
  } catch {
    return false;
  }
}

/** Whether a board looks like a drawing: walls, floor and a mark, or else walls nearly all round. */
function looksDrawn({ width, height, colors, cells }: Board): boolean {
  const has = (symbols: RegExp): boolean => colors.some((color) => symbols.test(String(color)));
  const border = cells.filter((_, index) => {
    const [row, column] = cellAt(index, width);
    return row === 0 || row === height - 1 || column === 0 || column === width - 1;
  });
  const walls = border.filter((cell) => cell !== null && colors[cell] === "#");
  return has(/^\.$/) && ((has(/^#$/) && has(/^[SEGB]$/)) || 4 * walls.length >= 3 * border.length);
}

/**
 * The puzzle of a call that need not name its game, and then means a flood. The lines of a drawn maze
 * would also pass for a board, so they are refused unless a move shows that a board is meant.
 */
export function puzzleToPlay(input: unknown, moves: unknown, { game, ...options }: PlayOptions): Puzzle {
  const chosen = game ?? (isPuzzle(input) ? input.game : "flood");
  gameCode(chosen);
  check.options(options, ["game", ...inputOptions(chosen)]);
  const isText = typeof input === "string" || (Array.isArray(input) && typeof input[0] === "string");
  const mayBeMaze = isText && game === undefined && options.hole === undefined;
  const refuseMaze = (): void => {
    if (mayBeMaze && (isMaze("escape", input) || isMaze("gather", input))) {
      throw new Error('the puzzle reads as a maze; set the option game to "escape", "gather" or "flood"');
    }
  };
  let puzzle: Puzzle;
  try {
    puzzle = guarded(() => puzzleOf(chosen, input, options).puzzle);
  } catch (error) {
    refuseMaze();
    throw error;
  }
  if (mayBeMaze && puzzle.game === "flood" && looksDrawn(puzzle)) {
    const names = puzzle.colors.map(String);
    if (!check.list("the list of moves", moves).some((move) => names.includes(String(move)))) refuseMaze();
  }
  return puzzle;
}
