/** Shows the aim, the score, the search and the actions, and the parts of the page that belong to the game. */

import type { App } from "../app.js";
import { buttonsOf, enable, html, show, write } from "../dom.js";
import { aimOf } from "../puzzles.js";
import { isSettled, upperBound } from "../round.js";
import {
  bestFinish,
  hintVerdict,
  isOutdated,
  lastOnPar,
  replayVerdict,
  unsolvableVerdict,
  type Verdict,
  verdictOn,
} from "../verdict.js";
import { nameOf } from "./inks.js";

function verdictOf({ round, step, replay, sketch, coach, wantsHint }: App): Verdict {
  if (replay) return replayVerdict(replay, round);
  if (coach.failure !== undefined) {
    const state = step.position.solved ? "Solved" : "You can play on";
    return { tone: "plain", text: `${state}, but the solver has failed: ${coach.failure}.` };
  }
  if (sketch) {
    if (step.lowerBound === Infinity) return unsolvableVerdict(step);
    return { tone: "plain", text: "Click or drag on cells to draw, or use the arrow keys and Space." };
  }
  const hint = wantsHint ? hintVerdict(step, (move) => nameOf(round.puzzle, move)) : undefined;
  return hint ?? verdictOn(round);
}

function showFigure(id: string, text: string): void {
  write(html(id), text);
  html(id).classList.toggle("range", text.length > 4);
}

function showScore(app: App): void {
  const { round, step, replay, sketch, coach, isPlaying } = app;
  const { tone, text } = verdictOf(app);
  const played = sketch ? 0 : app.timeline.cursor;
  const unknown = coach.failure === undefined ? "…" : "?";
  showFigure("moves", String(played));
  showFigure("par", bestFinish(round.first, 0) ?? unknown);
  showFigure("finish", replay ? String(replay.length) : (bestFinish(step, played) ?? unknown));
  html("score").dataset.tone = tone;
  write(html("verdict"), text);
  show(html("rewind"), isPlaying && lastOnPar(round) !== undefined);
  show(html("watch-best"), replay !== undefined && isOutdated(replay, round));
  show(html("retry"), coach.failure !== undefined);
}

/** The bar runs from no moves to the best solution, and its coloured part is what is still open. */
function showSearch({ coach, round }: App): void {
  const waiting = coach.stopped ? [round.current, round.first].find((step) => !isSettled(step)) : undefined;
  const step = coach.searching ?? waiting;
  for (const part of document.querySelectorAll("[data-search]")) show(part, step !== undefined);
  if (step === undefined) return;
  const played = round.steps.indexOf(step);
  const [least, most] = [played + step.lowerBound, played + upperBound(step)];
  const bounds = most === Infinity ? `at least ${least} moves` : `${least} to ${most} moves`;
  write(
    html("bounds"),
    isSettled(step) ? "Finding every best move" : `${coach.stopped ? "Stopped" : "Searching"}: ${bounds}`,
  );
  write(html("stop"), coach.stopped ? "Go on" : "Stop");
  html("track").classList.toggle("running", !coach.stopped);
  html("gap").style.left = `${Math.min(97, (100 * least) / most)}%`;
}

function showAction(id: string, label: string, icon?: string): void {
  write(html(id).querySelector("span"), label);
  if (icon !== undefined) html(id).querySelector("use")?.setAttribute("href", `#i-${icon}`);
}

function showActions({ timeline, round, step, replay, sketch, isAutoplaying }: App): void {
  enable(html("restart"), timeline.cursor > 0);
  enable(html("undo"), timeline.cursor > 0);
  enable(html("redo"), timeline.cursor < timeline.length);
  enable(html("hint"), !sketch && !step.position.solved && step.lowerBound < Infinity);
  enable(html("watch"), !sketch && Boolean(round.first.solution?.length));
  show(html("hint"), !replay);
  show(html("autoplay"), Boolean(replay));
  showAction("undo", replay ? "Back" : "Undo");
  showAction("redo", replay ? "Next" : "Redo");
  showAction("autoplay", isAutoplaying ? "Pause" : "Play", isAutoplaying ? "pause" : "play");
  showAction("watch", replay ? "Close" : "Solution", replay ? "close" : "play");
}

export function showPanels(app: App): void {
  for (const button of buttonsOf("games")) button.ariaPressed = String(button.value === app.game);
  for (const part of document.querySelectorAll<HTMLElement>("[data-games]")) {
    show(part, part.dataset.games?.includes(app.game) ?? false);
  }
  write(html("aim"), aimOf(app.round.puzzle));
  showScore(app);
  showSearch(app);
  showActions(app);
}
