/** A maze that is being drawn: one version for each stroke, to undo and redo. */

import type { Maze } from "bitsweep";
import { newId } from "./saves/shelf.js";

export interface Version {
  readonly maze: Maze;
  /** The save that holds it. Strokes in a row share one, so that a drawing is one recent game. */
  readonly id: string;
}

export class Sketch {
  /** The maze with the stroke that is under way. */
  preview: Maze | undefined;

  readonly #original: Version;
  readonly #edits: Version[] = [];
  #cursor = 0;

  constructor(original: Version) {
    this.#original = original;
  }

  get cursor(): number {
    return this.#cursor;
  }

  get length(): number {
    return this.#edits.length;
  }

  get current(): Version {
    return this.#edits[this.#cursor - 1] ?? this.#original;
  }

  goTo(cursor: number): void {
    if (cursor >= 0 && cursor <= this.length) this.#cursor = cursor;
  }

  /** The original keeps its save, and with `startsOver` so does the drawing so far. */
  add(maze: Maze, startsOver: boolean): void {
    const id = startsOver || this.#cursor === 0 ? newId() : this.current.id;
    this.#edits.splice(this.#cursor++, Infinity, { maze, id });
  }
}
