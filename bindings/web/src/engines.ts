/**
 * Lends out engines. A search needs one to itself, since an engine resumes only its last position.
 * One engine outlives its search, so that the next move of the same game finds its facts.
 */

import * as check from "./check.js";
import { Kept } from "./traps.js";
import * as wasm from "./wasm/glue.js";

/** Searches past this many wait their turn, so that a thousand calls do not take a thousand memories. */
const MOST_ENGINES = 4;

/** WebAssembly never gives memory back, so a small puzzle first tries an engine of this size. */
const TRIAL_BYTES = 2 << 20;

export interface Loan {
  readonly engine: Kept<wasm.Engine>;
  readonly memory: number | undefined;
  readonly isTrial: boolean;
}

let spare: Loan | undefined;
let lent = 0;
const waiting = new Set<() => void>();

function waitForTurn(signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      waiting.delete(proceed);
      reject(signal?.reason as Error);
    };
    const proceed = (): void => {
      signal?.removeEventListener("abort", abort);
      resolve();
    };
    signal?.addEventListener("abort", abort, { once: true });
    waiting.add(proceed);
  });
}

function passTurn(): void {
  const [next] = waiting;
  if (next === undefined) {
    lent--;
  } else {
    waiting.delete(next);
    next();
  }
}

/** The spare engine if it has this memory, or else a new one. For a small puzzle, a trial will do. */
export function take(memory: number | undefined, isSmall = false): Loan {
  check.optionalWhole("memory", memory);
  const kept = spare;
  spare = undefined;
  if (kept !== undefined && kept.memory === memory && (isSmall || !kept.isTrial)) return kept;
  kept?.engine.free();
  const isTrial = isSmall && memory === undefined;
  return { engine: new Kept(() => new wasm.Engine(isTrial ? TRIAL_BYTES : memory)), memory, isTrial };
}

export function giveBack(loan: Loan): void {
  spare?.engine.free();
  spare = loan;
}

/** Runs `search` once fewer than `MOST_ENGINES` others are running. */
export async function inTurn<R>(signal: AbortSignal | undefined, search: () => Promise<R>): Promise<R> {
  signal?.throwIfAborted();
  if (lent < MOST_ENGINES) lent++;
  else await waitForTurn(signal);
  try {
    return await search();
  } finally {
    passTurn();
  }
}
