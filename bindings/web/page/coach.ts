/** Keeps the worker on whatever the player most needs to know. */

import type { Job, Report } from "./protocol.js";
import { isSettled, type Round, type Step } from "./round.js";

/** Once stopped, the solver still takes this short look at each new position, to have a hint. */
const GLANCE_MILLISECONDS = 200;

/** A search that ends sooner than this is not shown. */
const PATIENCE_MILLISECONDS = 250;

interface Task {
  round: Round;
  step: Step;
  hints: boolean;
  glance: boolean;
}

export class Coach {
  /** Whether the player has stopped the search. */
  stopped = false;

  readonly #changed: () => void;
  #worker = this.#startWorker();
  #failure: string | undefined;
  #task: Task | undefined;
  #id = 0;
  #isLong = false;
  #patience: number | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Why the solver has stopped working, if it has. */
  get failure(): string | undefined {
    return this.#failure;
  }

  /** The position of a search that has gone on for long enough to be shown. */
  get searching(): Step | undefined {
    return this.#isLong && this.#task?.glance === false ? this.#task.step : undefined;
  }

  restart(): void {
    this.#worker.terminate();
    this.#worker = this.#startWorker();
    this.#failure = this.#task = undefined;
  }

  /** Starts the most urgent search, unless it is running already. The player is told about `current`. */
  attend(round: Round, current: Step, wantsHints: boolean): void {
    const old = this.#task;
    const task = this.#failure === undefined ? this.#choose(round, current, wantsHints) : undefined;
    if (old?.step === task?.step && old?.hints === task?.hints && old?.glance === task?.glance) return;
    this.#task = task;
    this.#id++;
    clearTimeout(this.#patience);
    if (task === undefined) {
      this.#isLong = false;
      this.#worker.postMessage(null);
      return;
    }
    this.#patience = setTimeout(() => {
      this.#isLong = true;
      this.#changed();
    }, PATIENCE_MILLISECONDS);
    const timeLimit = task.glance ? GLANCE_MILLISECONDS : undefined;
    const job: Job = { id: this.#id, puzzle: task.step.position.puzzle, hints: task.hints, timeLimit };
    this.#worker.postMessage(job);
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.id === this.#id) this.#receive(data);
    };
    worker.onerror = () => {
      this.#fail("it could not be loaded");
    };
    return worker;
  }

  /** The position on the board comes first, then the par, then the moves between, latest first. */
  #choose(round: Round, current: Step, wantsHints: boolean): Task | undefined {
    const { first } = round;
    const task = (step: Step | undefined, hints: boolean, glance: boolean): Task | undefined =>
      step && { round, step, hints, glance };

    const unseen = [first, current].find((step) => !step.searched && !isSettled(step));
    if (this.stopped || (unseen === first && first !== current)) return task(unseen, false, true);
    // A walker that is cut off moves too, so each position must say where it is.
    if (!isSettled(current) || (first.stranded && !current.searched)) return task(current, false, false);
    if (wantsHints && current.solution?.length && !current.hints) return task(current, true, false);
    const earlier = [first, ...round.steps.slice(0, round.cursor).reverse()];
    return task(
      earlier.find((step) => !isSettled(step)),
      false,
      false,
    );
  }

  #receive(report: Report): void {
    if ("error" in report) {
      this.#fail(report.error);
    } else if (this.#task !== undefined && (report.done || !this.#task.glance)) {
      this.#task.round.learn(this.#task.step, report.answer);
      // The engine gives up on a maze that is too large to decide.
      if (report.done && !this.#task.glance && !isSettled(this.#task.step)) this.stopped = true;
      this.#changed();
    }
  }

  #fail(cause: string): void {
    this.#failure = cause;
    this.#changed();
  }
}
