/** The page's state, and everything that a player can do to it. */

import type { Color, Game, Maze } from "bitsweep";
import { Coach } from "./coach.js";
import { deal } from "./deal.js";
import { causeOf, tell } from "./dom.js";
import { samePuzzle } from "./puzzles.js";
import { Replay } from "./replay.js";
import type { Round, Step } from "./round.js";
import { SavedRound } from "./saves/saved-round.js";
import type { Save } from "./saves/shelf.js";
import { Sketch } from "./sketch.js";
import { lastOnPar } from "./verdict.js";

const REPLAY_MILLISECONDS = { flood: 800, escape: 450, gather: 450 };

/** The round of a save if there is one and it is sound, or else a new round of `game`. */
export async function resume(save: Save | undefined, game: Game): Promise<SavedRound> {
  try {
    if (save !== undefined) return await SavedRound.open(save);
  } catch (error) {
    tell(`The saved game could not be read: ${causeOf(error)}.`);
  }
  return SavedRound.fresh(await deal(game), "random");
}

export class App {
  /** A solution that is being watched. The player's own round waits meanwhile. */
  replay: Replay | undefined;
  /** The maze that is being drawn. The round is that of its current version. */
  sketch: Sketch | undefined;
  readonly coach = new Coach(() => {
    this.#refresh();
  });

  readonly #render: (app: App) => void;
  #saved: SavedRound;
  #hinted: Step | undefined;
  #timer: number | undefined;
  #queue = Promise.resolve();

  constructor(saved: SavedRound, render: (app: App) => void) {
    this.#saved = saved;
    this.#render = render;
  }

  /** The ID of the round's save. */
  get id(): string {
    return this.#saved.id;
  }

  get round(): Round {
    return this.#saved.round;
  }

  get game(): Game {
    return this.round.puzzle.game;
  }

  /** What Undo and Redo move through. */
  get timeline(): Replay | Sketch | Round {
    return this.replay ?? this.sketch ?? this.round;
  }

  get isPlaying(): boolean {
    return this.timeline === this.round;
  }

  /** The step that the player is told about. A solution and a drawing are about the first. */
  get step(): Step {
    return this.isPlaying ? this.round.current : this.round.first;
  }

  get wantsHint(): boolean {
    return this.isPlaying && this.#hinted === this.round.current;
  }

  get isAutoplaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Runs `action` after all earlier ones, then saves and draws. Every change goes through here. */
  act(action?: () => unknown): void {
    this.#queue = this.#queue
      .then(async () => {
        if (await this.#saved.catchUp()) this.#returnToPlay();
        await action?.();
        this.#saved.save();
      })
      .catch((error: unknown) => {
        tell(causeOf(error));
      })
      .then(() => {
        this.#refresh();
      });
  }

  #refresh(): void {
    this.coach.attend(this.round, this.step, this.wantsHint);
    this.#render(this);
  }

  begin(saved: SavedRound): void {
    this.#returnToPlay();
    this.#saved = saved;
    this.coach.stopped = false;
  }

  async play(move: Color): Promise<void> {
    if (this.isPlaying) await this.round.play(move);
  }

  /** Undoes or redoes moves or strokes, or steps through a solution. */
  async goTo(cursor: number): Promise<void> {
    this.#pause();
    if (cursor === this.timeline.cursor) return;
    await this.timeline.goTo(cursor);
    if (this.sketch) await this.#follow(this.sketch);
  }

  rewind(): void {
    if (this.isPlaying) this.round.goTo(lastOnPar(this.round) ?? this.round.cursor);
  }

  hint(): void {
    if (this.isPlaying) this.#hinted = this.round.current;
  }

  /** Plays the best solution that is known by now, from its start. */
  watch(): void {
    const { position, solution } = this.round.first;
    if (this.sketch || !solution?.length) return;
    this.#pause();
    this.replay = new Replay(position, solution);
    this.#autoplay(this.replay);
  }

  toggleReplay(): void {
    if (this.replay) this.#returnToPlay();
    else this.watch();
  }

  async toggleAutoplay(): Promise<void> {
    const { replay } = this;
    if (this.isAutoplaying || replay === undefined) {
      this.#pause();
      return;
    }
    if (replay.cursor === replay.length) await replay.goTo(0);
    this.#autoplay(replay);
  }

  startDrawing(): void {
    const { puzzle } = this.round;
    if (puzzle.game === "flood" || this.sketch) return;
    this.#returnToPlay();
    this.sketch = new Sketch({ maze: puzzle, id: this.id });
  }

  finishDrawing(): void {
    this.sketch = undefined;
  }

  /** Shows a stroke that is under way, or with no `edit` takes it away. */
  preview(edit?: (maze: Maze) => Maze): void {
    if (this.sketch) this.sketch.preview = edit?.(this.sketch.current.maze);
  }

  async draw(edit: (maze: Maze) => Maze, { startsOver = false } = {}): Promise<void> {
    const { sketch } = this;
    if (sketch === undefined) return;
    sketch.preview = undefined;
    const edited = edit(sketch.current.maze);
    if (samePuzzle(edited, sketch.current.maze)) return;
    sketch.add(edited, startsOver);
    await this.#follow(sketch);
  }

  async #follow({ current }: Sketch): Promise<void> {
    this.#saved = await SavedRound.drawn(current.maze, current.id);
    this.coach.stopped = false;
  }

  #autoplay(replay: Replay): void {
    const advance = async (): Promise<void> => {
      if (this.#timer !== timer) return;
      await replay.goTo(replay.cursor + 1);
      if (replay.cursor === replay.length) this.#pause();
    };
    const timer = setInterval(() => this.act(advance), REPLAY_MILLISECONDS[this.game]);
    this.#timer = timer;
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #returnToPlay(): void {
    this.#pause();
    this.replay = this.sketch = undefined;
  }
}
