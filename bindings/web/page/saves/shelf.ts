/** The recent games. Each has a key of its own, so that a tab writes only the game that it changes. */

import type { Color, Puzzle } from "bitsweep";
import { isGame, samePuzzle } from "../puzzles.js";
import { forget, isRefused, keys, recall, remember } from "./storage.js";

const PREFIX = "save.";
const MOST_SAVES = 100;
/** Untouched games are counted apart, so that leafing through new puzzles pushes out nobody's work. */
const MOST_UNTOUCHED_SAVES = 10;

export type Origin = "random" | "pasted" | "shared" | "drawn";

export interface Progress {
  puzzle: Puzzle;
  moves: Color[];
  /** The number of moves that stand. */
  cursor: number;
}

export interface Save extends Progress {
  id: string;
  origin?: Origin | undefined;
  /** When it was last opened or changed, as `Date.now` counts. */
  time: number;
}

/** Checks only the outline. The package checks the puzzle and the moves when they are played. */
export function isProgress(value: unknown): value is Progress {
  const { puzzle, moves, cursor } = (value ?? {}) as Partial<Progress>;
  return isGame(puzzle?.game) && Array.isArray(moves) && Number.isInteger(cursor);
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function readSave(id: string): Save | undefined {
  const save = recall(PREFIX + id);
  return isProgress(save) ? (save as Save) : undefined;
}

export function writeSave(save: Save): void {
  remember(PREFIX + save.id, save);
}

export function removeSave(id: string): void {
  forget(PREFIX + id);
}

export function isOnlyForVisit(id: string): boolean {
  return isRefused(PREFIX + id);
}

export function isUntouched({ origin, moves }: Save): boolean {
  return origin === "random" && moves.length === 0;
}

/** The latest comes first. */
export function allSaves(): Save[] {
  const ids = keys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return ids.flatMap((id) => readSave(id) ?? []).sort((one, other) => other.time - one.time);
}

export function saveOf(puzzle: Puzzle): Save | undefined {
  return allSaves().find((save) => samePuzzle(save.puzzle, puzzle));
}

export function removeOldSaves(): void {
  const saves = allSaves();
  const untouched = saves.filter(isUntouched).slice(MOST_UNTOUCHED_SAVES);
  const touched = saves.filter((save) => !isUntouched(save)).slice(MOST_SAVES);
  for (const { id } of [...untouched, ...touched]) removeSave(id);
}
