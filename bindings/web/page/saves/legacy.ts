/** Moves the saves of version 0.1.1 to the shelf. It kept one for each kind of game, in two stores. */

import { tell } from "../dom.js";
import { GAMES } from "../puzzles.js";
import { isOnlyForVisit, isProgress, newId, saveOf, writeSave } from "./shelf.js";

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether the old copy can go. Of two saves of one puzzle, that with more moves stays. */
function shelve(old: unknown, time: number): boolean {
  if (!isProgress(old)) {
    tell("The saved game could not be read: it is damaged.");
    return true;
  }
  const known = saveOf(old.puzzle);
  const save = known && known.moves.length >= old.moves.length ? known : { ...old, id: known?.id ?? newId() };
  writeSave({ ...save, time });
  return !isOnlyForVisit(save.id);
}

function stores(): Storage[] {
  try {
    return [localStorage, sessionStorage];
  } catch {
    return [];
  }
}

export function shelveLegacySaves(): void {
  for (const store of stores()) {
    const lastPlayed = parsed(store.getItem("bitsweep.game"));
    for (const game of GAMES) {
      const [key, time] = [`bitsweep.${game}`, Date.now() - (game === lastPlayed ? 0 : 1000)];
      const text = store.getItem(key);
      if (text !== null && shelve(parsed(text), time)) store.removeItem(key);
    }
  }
}
