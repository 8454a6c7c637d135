/**
 * Ties a round to its save. A tab writes only what its player has changed, and catches up with the
 * save before each change, so a tab that has fallen behind never overwrites a later game.
 */

import type { Puzzle } from "bitsweep";
import { tell } from "../dom.js";
import { samePuzzle } from "../puzzles.js";
import { Round } from "../round.js";
import {
  isOnlyForVisit,
  newId,
  type Origin,
  type Progress,
  readSave,
  removeOldSaves,
  type Save,
  saveOf,
  writeSave,
} from "./shelf.js";

function textOf({ puzzle, moves, cursor }: Progress): string {
  return JSON.stringify([puzzle, moves, cursor]);
}

export class SavedRound {
  readonly id: string;
  readonly #origin: Origin | undefined;
  #round: Round;
  /** The progress that this tab last read or wrote. */
  #known: string | undefined;

  private constructor(id: string, origin: Origin | undefined, round: Round) {
    this.id = id;
    this.#origin = origin;
    this.#round = round;
  }

  static async open({ id, origin, puzzle, moves, cursor }: Save): Promise<SavedRound> {
    const round = await Round.of(puzzle);
    await round.restore(moves, cursor);
    return new SavedRound(id, origin, round);
  }

  static async fresh(puzzle: Puzzle, origin: Origin, id = newId()): Promise<SavedRound> {
    return new SavedRound(id, origin, await Round.of(puzzle));
  }

  /** A puzzle that has a save keeps its moves. */
  static async of(puzzle: Puzzle, origin: Origin): Promise<SavedRound> {
    const fresh = await SavedRound.fresh(puzzle, origin);
    const save = saveOf(fresh.round.puzzle);
    return save ? SavedRound.open(save) : fresh;
  }

  /** A drawing takes the place of the save with this ID, unless that holds the same puzzle. */
  static drawn(puzzle: Puzzle, id: string): Promise<SavedRound> {
    const save = readSave(id);
    return save && samePuzzle(save.puzzle, puzzle)
      ? SavedRound.open(save)
      : SavedRound.fresh(puzzle, "drawn", id);
  }

  get round(): Round {
    return this.#round;
  }

  /** Takes over what another tab has saved since, and returns whether there was anything. */
  async catchUp(): Promise<boolean> {
    const save = readSave(this.id);
    if (save === undefined || this.#known === undefined || textOf(save) === this.#known) return false;
    this.#known = textOf(save);
    if (!samePuzzle(save.puzzle, this.#round.puzzle)) this.#round = await Round.of(save.puzzle);
    await this.#round.restore(save.moves, save.cursor);
    this.#known = textOf(this.#round);
    return true;
  }

  /** The first call always writes, which makes this the latest game. */
  save(): void {
    const { puzzle, moves, cursor } = this.#round;
    const text = textOf({ puzzle, moves, cursor });
    if (text === this.#known) return;
    const wasRefused = isOnlyForVisit(this.id);
    writeSave({ id: this.id, origin: this.#origin, time: Date.now(), puzzle, moves, cursor });
    if (this.#known === undefined) removeOldSaves();
    this.#known = text;
    if (isOnlyForVisit(this.id) && !wasRefused) {
      tell(
        "This browser's storage is full or forbidden. Your games last until you close or reload the page.",
      );
    }
  }
}
