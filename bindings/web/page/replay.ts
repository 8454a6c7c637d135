/** A solution that is being watched. A position is worked out only when it is reached. */

import { type Color, play, type Position, type Puzzle } from "bitsweep";

export class Replay {
  readonly moves: readonly Color[];
  readonly #positions: Position<Puzzle, Color>[];
  #cursor = 0;

  constructor(start: Position<Puzzle, Color>, moves: readonly Color[]) {
    this.moves = moves;
    this.#positions = [start];
  }

  get cursor(): number {
    return this.#cursor;
  }

  get length(): number {
    return this.moves.length;
  }

  positionAt(cursor: number): Position<Puzzle, Color> | undefined {
    return this.#positions[cursor];
  }

  /** Goes to a position that has been seen, or to the one after. */
  async goTo(cursor: number): Promise<void> {
    const [before, move] = [this.#positions[cursor - 1], this.moves[cursor - 1]];
    if (before && move !== undefined) this.#positions[cursor] ??= await play(before.puzzle, [move]);
    if (this.#positions[cursor] !== undefined) this.#cursor = cursor;
  }
}
