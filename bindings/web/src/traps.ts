/**
 * Outlives a trap, which is how the WebAssembly runs out of memory. A trap leaves its state half
 * changed, so the module starts afresh, and no object from before may be used or freed.
 */

import { __wbg_reset_state as restart } from "./wasm/glue.js";

interface Freeable {
  free(): void;
}

let restarts = 0;

/** Runs `action`, which calls the WebAssembly. A trap becomes an `Error`. */
export function guarded<R>(action: () => R): R {
  try {
    return action();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    restarts++;
    restart();
    throw new Error("the solver failed, most likely for want of memory; try a smaller option memory", {
      cause,
    });
  }
}

/** Runs `action`, then frees the WebAssembly's `object`. */
export function using<T extends Freeable, R>(object: T, action: (object: T) => R): R {
  const kept = new Kept(() => object);
  try {
    return guarded(() => action(object));
  } finally {
    kept.free();
  }
}

/** An object that is held while other calls run, and is made again if one of them traps. */
export class Kept<T extends Freeable> {
  readonly #make: () => T;
  #object: T;
  #restarts: number;

  constructor(make: () => T) {
    this.#make = make;
    this.#object = guarded(make);
    this.#restarts = restarts;
  }

  get(): T {
    if (this.#restarts !== restarts) [this.#object, this.#restarts] = [guarded(this.#make), restarts];
    return this.#object;
  }

  free(): void {
    if (this.#restarts === restarts) this.#object.free();
  }
}
