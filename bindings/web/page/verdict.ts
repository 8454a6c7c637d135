/** Puts what is known about a round into words. It claims only what has been proven. */

import type { Color } from "bitsweep";
import { counted } from "./dom.js";
import { isSettled, type Round, type Step, upperBound } from "./round.js";

export interface Verdict {
  tone: "plain" | "good" | "bad";
  text: string;
}

/** The length of the best finish through `step`, after `played` moves: a number, or a range. */
export function bestFinish(step: Step, played: number): string {
  const [least, most] = [played + step.lowerBound, played + upperBound(step)];
  if (least === Infinity) return "none";
  if (most === Infinity) return step.searched ? `${least}+` : "…";
  return least === most ? String(least) : `${least}–${most}`;
}

/** The most moves that can be kept with the par still in reach, if the par is lost. */
export function lastOnPar({ first, steps, cursor, current }: Round): number | undefined {
  const par = upperBound(first);
  if (!isSettled(first) || cursor + current.lowerBound <= par) return undefined;
  return steps.slice(0, cursor).findLastIndex((step, played) => played + upperBound(step) === par);
}

function ofSolved({ first, cursor }: Round): Verdict {
  const solved = `Solved in ${counted(cursor, "move")}`;
  if (cursor === 0) return { tone: "plain", text: "This puzzle is solved as it stands." };
  if (cursor === first.lowerBound)
    return { tone: "good", text: `Par! ${solved}, and nobody can do it in fewer.` };
  if (isSettled(first)) return { tone: "bad", text: `${solved}, ${cursor - first.lowerBound} over par.` };
  return { tone: "plain", text: `${solved}. The par is not proven yet.` };
}

function ofUnsolvable({ first, puzzle }: Round): Verdict {
  const place = first.stranded && `row ${first.stranded[0] + 1}, column ${first.stranded[1] + 1}`;
  const cause = place ? `: the ${puzzle.game === "flood" ? "cell" : "walker"} in ${place} is cut off` : "";
  return { tone: "bad", text: `This puzzle has no solution${cause}.` };
}

export function verdictOn(round: Round): Verdict {
  const { first, current, cursor } = round;
  if (current.position.solved) return ofSolved(round);
  if (first.lowerBound === Infinity) return ofUnsolvable(round);
  if (current.lowerBound === Infinity) return { tone: "bad", text: "There is no way to finish from here." };

  const [par, left] = [upperBound(first), upperBound(current)];
  if (!isSettled(first)) {
    if (round.isCostly(cursor)) return { tone: "bad", text: "That move was not the best." };
    return {
      tone: "plain",
      text: first.searched ? "No par is proven yet, but you can play." : "Finding the par…",
    };
  }
  if (cursor === 0)
    return { tone: "plain", text: `It can be done in ${counted(par, "move")}, and no fewer. Can you?` };
  if (cursor + left === par) return { tone: "good", text: `On par, with ${counted(left, "move")} to go.` };

  const over = cursor + current.lowerBound - par;
  if (over <= 0) return { tone: "plain", text: "Checking that move…" };
  if (lastOnPar(round) === cursor - 1) return { tone: "bad", text: "That move cost the par." };
  const behind = `${isSettled(current) ? "" : "at least "}${over} over par`;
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

export function replayVerdict(replay: Round, isShortest: boolean): Verdict {
  const what = isShortest ? "A shortest solution" : "The best solution found so far";
  return { tone: "plain", text: `${what}: move ${replay.cursor} of ${replay.steps.length - 1}.` };
}
