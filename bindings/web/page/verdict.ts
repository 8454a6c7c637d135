/** Puts what is known about a round into words. It claims only what has been proven. */

import type { Color } from "bitsweep";
import { counted } from "./dom.js";
import { hasGoal } from "./drawing.js";
import { isGraph } from "./puzzles.js";
import type { Replay } from "./replay.js";
import { isSettled, type Round, type Step, upperBound } from "./round.js";

export interface Verdict {
  tone: "plain" | "good" | "bad";
  text: string;
}

/** The length of the best finish through `step`, after `played` moves: a number or a range, once known. */
export function bestFinish(step: Step, played: number): string | undefined {
  const [least, most] = [played + step.lowerBound, played + upperBound(step)];
  if (least === Infinity) return "none";
  if (most === Infinity) return step.searched ? `${least}+` : undefined;
  return least === most ? String(least) : `${least}–${most}`;
}

/** Whether every finish from here is longer than a known solution, and so than the par, proven or not. */
function isOverPar({ first, cursor, current }: Round): boolean {
  return cursor + current.lowerBound > upperBound(first);
}

function overPar({ first, cursor, current }: Round): string {
  const isExact = isSettled(first) && isSettled(current);
  return `${isExact ? "" : "at least "}${cursor + current.lowerBound - upperBound(first)} over par`;
}

/** The most moves that can be kept with the best known finish still in reach, if the par is lost. */
export function lastOnPar(round: Round): number | undefined {
  if (!isOverPar(round)) return undefined;
  const best = upperBound(round.first);
  return round.steps
    .slice(0, round.cursor)
    .findLastIndex((step, played) => played + upperBound(step) === best);
}

function ofSolved(round: Round): Verdict {
  const { first, cursor } = round;
  const solved = `Solved in ${counted(cursor, "move")}`;
  if (cursor === 0) return { tone: "plain", text: "This puzzle is solved as it stands." };
  if (cursor === first.lowerBound)
    return { tone: "good", text: `Par! ${solved}, and nobody can do it in fewer.` };
  if (isOverPar(round)) return { tone: "bad", text: `${solved}, ${overPar(round)}.` };
  return { tone: "plain", text: `${solved}. The par is not proven yet.` };
}

/** What keeps a position from being solved, once the engine has looked at it. */
function obstacleAt({ position: { puzzle }, stranded, searched }: Step): string | undefined {
  if (!searched) return undefined;
  if (!stranded) return "no moves put every walker on a goal at once";
  const place = `row ${stranded[0] + 1}, column ${stranded[1] + 1}`;
  if (puzzle.game === "flood") {
    return `the flood cannot reach the marked ${isGraph(puzzle) ? `node, number ${stranded[1] + 1}` : `cell in ${place}`}`;
  }
  const walker = `the marked walker in ${place}`;
  if (puzzle.game === "escape") {
    return puzzle.tiles.includes("exit") ? `${walker} can reach no exit` : "the maze has no exit";
  }
  return puzzle.tiles.some(hasGoal)
    ? `${walker} can reach no goal`
    : `${walker} is walled off from the meeting place`;
}

export function unsolvableVerdict(step: Step): Verdict {
  const obstacle = obstacleAt(step);
  return { tone: "bad", text: obstacle ? `There is no solution: ${obstacle}.` : "There is no solution." };
}

export function verdictOn(round: Round): Verdict {
  const { first, current, cursor } = round;
  if (current.position.solved) return ofSolved(round);
  if (first.lowerBound === Infinity) return unsolvableVerdict(current);
  if (current.lowerBound === Infinity) return { tone: "bad", text: "There is no way to finish from here." };

  const [par, left] = [upperBound(first), upperBound(current)];
  if (!isSettled(first)) {
    if (isOverPar(round)) return { tone: "bad", text: `You are ${overPar(round)}.` };
    if (round.isCostly(cursor)) return { tone: "bad", text: "That move was not the best." };
    return {
      tone: "plain",
      text: first.searched ? "No par is proven yet, but you can play." : "Finding the par…",
    };
  }
  if (cursor === 0)
    return { tone: "plain", text: `It can be done in ${counted(par, "move")}, and no fewer. Can you?` };
  if (cursor + left === par) return { tone: "good", text: `On par, with ${counted(left, "move")} to go.` };

  if (!isOverPar(round)) return { tone: "plain", text: "Checking that move…" };
  if (lastOnPar(round) === cursor - 1) return { tone: "bad", text: "That move cost the par." };
  const behind = overPar(round);
  return {
    tone: "bad",
    text: round.isCostly(cursor) ? `Another move lost: ${behind}.` : `You are ${behind}.`,
  };
}

/** The moves to suggest: all the best if they are known, or else the start of the best solution known. */
export function hintsAt(step: Step): readonly Color[] {
  return step.hints ?? step.solution?.slice(0, 1) ?? [];
}

export function hintVerdict(step: Step, nameOf: (move: Color) => string): Verdict | undefined {
  const names = new Intl.ListFormat("en", { type: "disjunction" }).format(hintsAt(step).map(nameOf));
  if (names === "") return undefined;
  const text = isSettled(step)
    ? `For the shortest finish, play ${names}.`
    : `The best finish found so far starts with ${names}.`;
  return { tone: "plain", text };
}

/** Whether the search has found a shorter solution since this one was opened. */
export function isOutdated(replay: Replay, { first }: Round): boolean {
  return upperBound(first) < replay.length;
}

export function replayVerdict(replay: Replay, round: Round): Verdict {
  const place = `move ${replay.cursor} of ${replay.length}`;
  if (isOutdated(replay, round)) {
    return {
      tone: "plain",
      text: `An earlier solution: ${place}. The best now has ${upperBound(round.first)}.`,
    };
  }
  const what = isSettled(round.first) ? "A shortest solution" : "The best solution found so far";
  return { tone: "plain", text: `${what}: ${place}.` };
}
