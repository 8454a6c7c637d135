/** Shows the score, the search, the moves, and the parts of the page that belong to the game. */

import type { Color, Puzzle } from "bitsweep";
import type { App } from "../app.js";
import { buttonsOf, enable, html, show, svg, write } from "../dom.js";
import { isSettled, type Round, upperBound } from "../round.js";
import { bestFinish, hintVerdict, lastOnPar, replayVerdict, type Verdict, verdictOn } from "../verdict.js";
import { dye, type Ink, inksOf } from "./inks.js";

function inkOf(puzzle: Puzzle, move: Color): Ink | undefined {
  return puzzle.game === "flood" ? inksOf(puzzle).find((ink) => ink.move === move) : undefined;
}

function nameOf(puzzle: Puzzle, move: Color): string {
  return inkOf(puzzle, move)?.name ?? String(move);
}

function verdictOf({ round, replay, wantsHint, isDrawing }: App): Verdict {
  if (replay) return replayVerdict(replay, replay.steps.length - 1 === round.first.lowerBound);
  if (isDrawing && round.first.lowerBound !== Infinity) {
    return { tone: "plain", text: "Click or drag on cells to draw, or use the arrow keys and Space." };
  }
  const hint = wantsHint ? hintVerdict(round.current, (move) => nameOf(round.puzzle, move)) : undefined;
  return hint ?? verdictOn(round);
}

function showFigure(id: string, text: string): void {
  write(html(id), text);
  html(id).classList.toggle("range", text.length > 4);
}

function showScore(app: App): void {
  const { round, replay } = app;
  const { tone, text } = verdictOf(app);
  showFigure("moves", String(app.shown.cursor));
  showFigure("par", bestFinish(round.first, 0));
  showFigure("finish", replay ? String(replay.steps.length - 1) : bestFinish(round.current, round.cursor));
  html("score").dataset.tone = tone;
  write(html("verdict"), text);
  show(html("rewind"), tone === "bad" && lastOnPar(round) !== undefined);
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

function chip(round: Round, move: Color, number: number): HTMLElement {
  const [item, ink] = [document.createElement("li"), inkOf(round.puzzle, move)];
  if (ink) dye(item, ink);
  else item.append(svg("svg", { class: move }, svg("use", { href: "#i-arrow" })));
  item.classList.toggle("ahead", number > round.cursor);
  item.classList.toggle("costly", round.isCostly(number));
  item.ariaLabel = item.title =
    nameOf(round.puzzle, move) + (round.isCostly(number) ? ", not the best move" : "");
  return item;
}

function showAction(id: string, label: string, icon?: string): void {
  write(html(id).querySelector("span"), label);
  if (icon !== undefined) html(id).querySelector("use")?.setAttribute("href", `#i-${icon}`);
}

function showHistory({ shown, round, replay, isAutoplaying, isDrawing }: App): void {
  enable(html("restart"), shown.cursor > 0);
  enable(html("undo"), shown.cursor > 0);
  enable(html("redo"), !isDrawing && shown.cursor < shown.steps.length - 1);
  enable(html("hint"), !isDrawing && !round.current.position.solved && round.current.lowerBound < Infinity);
  enable(html("watch"), !isDrawing && Boolean(round.first.solution?.length));
  show(html("hint"), !replay);
  show(html("autoplay"), Boolean(replay));
  showAction("undo", replay ? "Back" : "Undo");
  showAction("redo", replay ? "Next" : "Redo");
  showAction("autoplay", isAutoplaying ? "Pause" : "Play", isAutoplaying ? "pause" : "play");
  showAction("watch", replay ? "Close" : "Solution", replay ? "close" : "play");
  html("trail").replaceChildren(...shown.moves.map((move, index) => chip(shown, move, index + 1)));
}

export function showPanels(app: App): void {
  for (const button of buttonsOf("games")) button.ariaPressed = String(button.value === app.game);
  for (const part of document.querySelectorAll<HTMLElement>("[data-games]")) {
    show(part, part.dataset.games?.includes(app.game) ?? false);
  }
  showScore(app);
  showSearch(app);
  showHistory(app);
}
