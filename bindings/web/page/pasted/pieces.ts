/** Reads the sound puzzles of a text that the package refuses as a whole because some are bad. */

import type { Found, Puzzle } from "bitsweep";
import { causeOf } from "../dom.js";
import { isGraph, samePuzzle } from "../puzzles.js";
import { withLinesFrom } from "./messages.js";

/** `form` is that of the text, unless the player has chosen one. */
export type Reader = (text: string, form?: string) => Promise<Found<Puzzle>[]>;

/** One puzzle of a text. A bad one has only a notice, which says what is wrong. */
export interface Entry {
  puzzle?: Puzzle;
  notices: string[];
}

interface Piece {
  text: string;
  form?: string;
  /** Fits a message about the piece to the whole text. */
  place: (message: string) => string;
}

/** Cuts in front of each match of `start`. */
function cutAt(text: string, start: RegExp): Piece[] {
  let lines = 0;
  return text.split(start).flatMap((part) => {
    const above = lines;
    lines += part.split("\n").length - 1;
    return part.trim() === "" ? [] : { text: part, place: (message) => withLinesFrom(above, message) };
  });
}

function itemsOfJson(text: string): Piece[] {
  const place = (message: string): string => message.replace(/^line 1: | as on line 1/g, "");
  try {
    return (JSON.parse(text) as unknown[]).map((item) => ({ text: `${JSON.stringify(item)}\n`, place }));
  } catch {
    return [];
  }
}

/** A puzzle may start after a blank line, or at a header of one, two or three numbers. */
const STARTS = [
  /(?<=\n[ \t]*\n)(?=.*\S)/,
  /(?<=\n)(?=[1-9]\d? *\n)/,
  /(?<=\n)(?=\d+ +\d+ *\n)/,
  /(?<=\n)(?=\d+ +\d+ +\d+ *\n)/,
];

function cutsOf(text: string): Piece[][] {
  const lines = cutAt(text, /(?<=\n)(?=.*\S)/);
  // On its own, a one-line board of a wrong length would pass for a grid of one row.
  const boards = lines.map((line) => ({ ...line, form: "line" }));
  return [itemsOfJson(text), ...STARTS.map((start) => cutAt(text, start)), lines, boards];
}

async function entriesOf({ text, form, place }: Piece, reader: Reader): Promise<Entry[]> {
  try {
    return (await reader(text, form)).map(({ puzzle, notices }) => ({ puzzle, notices: notices.map(place) }));
  } catch (error) {
    return [{ notices: [place(causeOf(error))] }];
  }
}

/**
 * A cut is believed only if its sound pieces, put together again, give the same puzzles, and those
 * are more than rows. So the rows of one bad grid are never taken for puzzles.
 */
async function readCut(pieces: Piece[], reader: Reader): Promise<Entry[] | undefined> {
  const entries = await Promise.all(pieces.map((piece) => entriesOf(piece, reader)));
  const sound = pieces.filter((_, index) => entries[index]?.every(({ puzzle }) => puzzle));
  const puzzles = entries.flat().flatMap(({ puzzle }) => puzzle ?? []);
  const together = await reader(sound.map(({ text }) => text).join("")).catch(() => []);
  const agrees =
    together.length === puzzles.length &&
    together.every(({ puzzle }, index) => puzzles[index] && samePuzzle(puzzle, puzzles[index]));
  return agrees && puzzles.some((puzzle) => puzzle.height > 1 || isGraph(puzzle))
    ? entries.flat()
    : undefined;
}

export async function readPieces(text: string, reader: Reader): Promise<Entry[] | undefined> {
  for (const pieces of cutsOf(text)) {
    const entries = pieces.length > 1 ? await readCut(pieces, reader) : undefined;
    if (entries !== undefined) return entries;
  }
  return undefined;
}
