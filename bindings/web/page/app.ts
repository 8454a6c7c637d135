/** The page's state, and everything that a player can do to it. */

import type { Color, Game, Maze, Puzzle } from "bitsweep";
import { Coach } from "./coach.js";
import { causeOf, tell } from "./dom.js";
import { Round, samePuzzle, type Step } from "./round.js";
import { recall, remember } from "./storage.js";
import { lastOnPar } from "./verdict.js";

const REPLAY_MILLISECONDS = { flood: 800, escape: 450, gather: 450 };

interface Saved {
  puzzle: Puzzle;
  moves: Color[];
  cursor: number;
}

/** The round of this game that was saved, if there is one and it is sound. */
export async function savedRound(game: Game): Promise<Round | undefined> {
  const saved = recall(game) as Saved | null;
  if (saved === null) return undefined;
  try {
    const round = await Round.of(saved.puzzle, saved.moves);
    round.cursor = saved.cursor;
    return round;
  } catch (error) {
    tell(`The saved game could not be read: ${causeOf(error)}.`);
    return undefined;
  }
}

export class App {
  round: Round;
  /** A solution that is being watched. The player's own round waits meanwhile. */
  replay: Round | undefined;
  isDrawing = false;
  readonly coach = new Coach(() => {
    this.#refresh();
  });

  readonly #render: (app: App) => void;
  #hinted: Step | undefined;
  #timer: number | undefined;
  #queue = Promise.resolve();

  constructor(round: Round, render: (app: App) => void) {
    this.round = round;
    this.#render = render;
  }

  get game(): Game {
    return this.round.puzzle.game;
  }

  get shown(): Round {
    return this.replay ?? this.round;
  }

  get wantsHint(): boolean {
    return this.#hinted === this.shown.current;
  }

  get isAutoplaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Runs `action` after all earlier ones, then saves and draws. Every change goes through here. */
  act(action: () => unknown): void {
    this.#queue = this.#queue
      .then(action)
      .catch((error: unknown) => {
        tell(causeOf(error));
      })
      .then(() => {
        const { puzzle, moves, cursor } = this.round;
        const saved: Saved = { puzzle, moves, cursor };
        if (remember(this.game, saved)) remember("game", this.game);
        else tell("This browser would not save the game, so a reload will lose it.");
        this.#refresh();
      });
  }

  #refresh(): void {
    this.coach.attend(this.round, this.wantsHint);
    this.#render(this);
  }

  begin(round: Round): void {
    this.#closeReplay();
    this.round = round;
    this.isDrawing = false;
    this.coach.stopped = false;
  }

  /** A link to the puzzle that is being played keeps its moves. */
  async open(puzzle: Puzzle): Promise<void> {
    const fresh = await Round.of(puzzle);
    const saved = await savedRound(fresh.puzzle.game);
    this.begin(saved && samePuzzle(saved.puzzle, fresh.puzzle) ? saved : fresh);
  }

  async play(move: Color): Promise<void> {
    if (this.replay === undefined && !this.isDrawing) await this.round.play(move);
  }

  /** Undoes or redoes moves, or steps through a solution. */
  goTo(cursor: number): void {
    this.#pause();
    if (!this.isDrawing) this.shown.cursor = cursor;
  }

  rewind(): void {
    this.goTo(lastOnPar(this.round) ?? this.round.cursor);
  }

  hint(): void {
    if (this.replay === undefined && !this.isDrawing) this.#hinted = this.round.current;
  }

  async toggleReplay(): Promise<void> {
    const { solution } = this.round.first;
    if (this.replay !== undefined) {
      this.#closeReplay();
    } else if (solution?.length && !this.isDrawing) {
      this.replay = await Round.of(this.round.puzzle, solution);
      this.replay.cursor = 0;
      this.toggleAutoplay();
    }
  }

  toggleAutoplay(): void {
    const { replay } = this;
    if (this.isAutoplaying || replay === undefined) {
      this.#pause();
      return;
    }
    if (replay.current.position.solved) replay.cursor = 0;
    this.#timer = setInterval(() => {
      replay.cursor++;
      if (replay.current.position.solved) this.#pause();
      this.#refresh();
    }, REPLAY_MILLISECONDS[this.game]);
  }

  /** Drawing starts from the maze's first position. Its moves are lost only once it changes. */
  toggleDrawing(): void {
    this.#closeReplay();
    this.isDrawing = !this.isDrawing && this.game !== "flood";
    if (this.isDrawing) this.round.cursor = 0;
  }

  async draw(edit: (maze: Maze) => Maze): Promise<void> {
    const { puzzle } = this.round;
    if (puzzle.game === "flood" || !this.isDrawing) return;
    const edited = edit(puzzle);
    if (edited !== puzzle) this.round = await Round.of(edited);
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #closeReplay(): void {
    this.#pause();
    this.replay = undefined;
  }
}
