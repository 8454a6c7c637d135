/**
 * Provably shortest solutions to Flood-It and lockstep mazes.
 *
 * Every function returns a promise. Bad input rejects it with an `Error` that names the cause.
 */

import * as check from "./check.js";
import { gameCode, moved, movesOf, toWasm } from "./convert.js";
import { inputOptions, puzzleToPlay, readText } from "./input.js";
import { load } from "./load.js";
import { solve } from "./solve.js";
import { guarded, using } from "./traps.js";
import type * as T from "./types.js";
import * as wasm from "./wasm/glue.js";

export { generate } from "./generate.js";
export type * from "./types.js";

/** A shortest flood of a board. The moves are the board's own values, or strings for a text. */
export function flood(
  board: T.Text,
  options?: T.SolveOptions<string> & T.FloodOptions,
): Promise<T.Answer<string>>;
export function flood<C extends T.Color>(
  board: T.Rows<C> | T.Board<C>,
  options?: T.SolveOptions<C> & T.FloodOptions,
): Promise<T.Answer<C>>;
export function flood(board: unknown, options?: object): Promise<T.Answer<T.Color>> {
  return solve("flood", board, options);
}

type MazeOptions = T.SolveOptions<T.Direction> & T.MazeReadOptions;

/** A shortest sequence of steps that takes every walker out of a maze. */
export function escape(maze: T.MazeInput, options?: MazeOptions): Promise<T.Answer<T.Direction>>;
export function escape(maze: unknown, options?: object): Promise<T.Answer<T.Color>> {
  return solve("escape", maze, options);
}

/** A shortest sequence of steps that brings all walkers onto goals, or with no goals onto one cell. */
export function gather(maze: T.MazeInput, options?: MazeOptions): Promise<T.Answer<T.Direction>>;
export function gather(maze: unknown, options?: object): Promise<T.Answer<T.Color>> {
  return solve("gather", maze, options);
}

/** Every puzzle in a text, in any form that the command reads. */
export function read(
  game: "flood",
  text: string,
  options?: T.BoardOptions,
): Promise<T.Found<T.Board<string>>[]>;
export function read(game: T.Aim, text: string, options?: T.MazeReadOptions): Promise<T.Found<T.Maze>[]>;
export async function read(
  game: T.Game,
  text: unknown,
  options: T.BoardOptions = {},
): Promise<T.Found<T.Puzzle>[]> {
  gameCode(game);
  check.options(options, inputOptions(game));
  if (typeof text !== "string") check.refuse("the text", text, "a string");
  await load();
  return guarded(() => {
    const found = readText(game, text, options, false);
    if (options.start !== undefined) for (const { puzzle } of found) toWasm(puzzle).free();
    return found;
  });
}

/**
 * The position after some moves. The puzzle that is passed in does not change. Text or rows are a
 * board, unless the option `game` says otherwise.
 */
export function play(
  maze: T.MazeInput,
  moves: readonly T.Direction[],
  options: T.MazeReadOptions & { game: T.Aim },
): Promise<T.Position<T.Maze, T.Direction>>;
export function play(
  board: T.Text,
  moves?: readonly T.Color[],
  options?: T.PlayOptions<"flood">,
): Promise<T.Position<T.Board<string>, string>>;
export function play<C extends T.Color>(
  board: T.Rows<C> | T.Board<C>,
  moves?: readonly C[],
  options?: T.PlayOptions<"flood">,
): Promise<T.Position<T.Board<C>, C>>;
export function play(maze: T.Maze, moves?: readonly T.Direction[]): Promise<T.Position<T.Maze, T.Direction>>;
export function play(puzzle: T.Puzzle, moves?: readonly T.Color[]): Promise<T.Position<T.Puzzle, T.Color>>;
export async function play(
  input: unknown,
  moves: readonly T.Color[] = [],
  options: T.PlayOptions = {},
): Promise<T.Position<T.Puzzle, T.Color>> {
  await load();
  const puzzle = puzzleToPlay(input, moves, options);
  return using(
    guarded(() => toWasm(puzzle, moves)),
    (inner) => ({
      puzzle: moved(puzzle, inner),
      solved: inner.is_solved(),
      moves: movesOf(puzzle, inner.moves()),
      flooded: Array.from(inner.flooded(), Boolean),
    }),
  );
}

/** The names that the option `format` takes for a game. */
export async function formats(game: T.Game): Promise<string[]> {
  await load();
  return guarded(() => wasm.formats(gameCode(game)));
}
