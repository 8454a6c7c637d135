/** One round of a puzzle: its moves, the place among them, and what is known of each position. */

import { type Answer, type Cell, type Color, play, type Position, type Puzzle } from "bitsweep";
import { samePuzzle } from "./puzzles.js";

export interface Step {
  /** The move that led here. The first step has none. */
  readonly move: Color | undefined;
  readonly position: Position<Puzzle, Color>;
  /** No solution from here is shorter. It is infinite if there is none at all. */
  lowerBound: number;
  /** The shortest known solution from here. */
  solution: readonly Color[] | undefined;
  /** Every move that starts a shortest solution, once all are known. */
  hints?: readonly Color[];
  stranded?: Cell | null;
  /** Whether the solver has looked at this very position. */
  searched?: boolean;
}

export function upperBound(step: Step): number {
  return step.solution?.length ?? Infinity;
}

export function isSettled(step: Step): boolean {
  return step.lowerBound === upperBound(step);
}

async function stepFrom(puzzle: Puzzle, move?: Color): Promise<Step> {
  const position = await play(puzzle, move === undefined ? [] : [move]);
  return { move, position, lowerBound: position.solved ? 0 : 1, solution: position.solved ? [] : undefined };
}

export class Round {
  readonly first: Step;
  readonly steps: Step[];
  #cursor = 0;

  private constructor(first: Step) {
    this.first = first;
    this.steps = [first];
  }

  /** Throws the package's error if the puzzle is bad. */
  static async of(puzzle: Puzzle): Promise<Round> {
    return new Round(await stepFrom(puzzle));
  }

  get puzzle(): Puzzle {
    return this.first.position.puzzle;
  }

  /** The number of moves that stand. Those after it can be redone. */
  get cursor(): number {
    return this.#cursor;
  }

  get length(): number {
    return this.steps.length - 1;
  }

  get current(): Step {
    return this.steps[this.#cursor] ?? this.first;
  }

  get moves(): Color[] {
    return this.steps.flatMap((step) => step.move ?? []);
  }

  positionAt(cursor: number): Position<Puzzle, Color> | undefined {
    return this.steps[cursor]?.position;
  }

  goTo(cursor: number): void {
    if (this.steps[cursor] !== undefined) this.#cursor = cursor;
  }

  /** Makes these the round's moves. What is known of the positions that stay is kept. */
  async restore(moves: readonly Color[], cursor: number): Promise<void> {
    this.#cursor = 0;
    for (const move of moves) await this.play(move);
    this.steps.length = this.#cursor + 1;
    this.goTo(cursor);
  }

  /** A move that changes nothing is not counted. */
  async play(move: Color): Promise<void> {
    const { puzzle, solved, moves } = this.current.position;
    if (solved || !moves.includes(move)) return;
    if (this.steps[this.#cursor + 1]?.move !== move) {
      const next = await stepFrom(puzzle, move);
      if (samePuzzle(puzzle, next.position.puzzle)) return;
      this.steps.splice(this.#cursor + 1, Infinity, next);
      this.#share();
    }
    this.#cursor++;
  }

  learn(step: Step, answer: Answer<Color>): void {
    step.searched = true;
    step.stranded = answer.stranded;
    step.lowerBound = Math.max(
      step.lowerBound,
      answer.status === "unsolvable" ? Infinity : answer.lowerBound,
    );
    if (answer.length !== null && answer.length < upperBound(step)) step.solution = answer.moves;
    if (answer.hintsComplete && answer.hints) step.hints = answer.hints;
    this.#share();
  }

  /** Whether the move with this number, from 1, certainly lengthened the best finish. */
  isCostly(number: number): boolean {
    const [before, after] = [this.steps[number - 1], this.steps[number]];
    return before !== undefined && after !== undefined && 1 + after.lowerBound > upperBound(before);
  }

  /**
   * Passes knowledge between neighbours, so that a move along a known solution needs no search.
   * A move brings the end at most one nearer, and a solution after it is one more before it.
   */
  #share(): void {
    const pairs = this.steps.slice(1).map((after, index) => [this.steps[index] ?? after, after] as const);
    for (const [before, { move, solution }] of pairs.toReversed()) {
      if (move !== undefined && solution !== undefined && 1 + solution.length < upperBound(before)) {
        before.solution = [move, ...solution];
      }
    }
    for (const [{ lowerBound, solution }, after] of pairs) {
      after.lowerBound = Math.max(after.lowerBound, lowerBound - 1);
      if (solution && solution[0] === after.move && solution.length - 1 < upperBound(after)) {
        after.solution = solution.slice(1);
      }
    }
  }
}
