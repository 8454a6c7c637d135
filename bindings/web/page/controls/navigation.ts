/** Coming and going: links, Back and Forward, other tabs, and leaving. Each game is a place in the history. */

import type { App } from "../app.js";
import { causeOf, tell } from "../dom.js";
import { puzzleIn } from "../link.js";
import { SavedRound } from "../saves/saved-round.js";
import { allSaves, isOnlyForVisit, isUntouched, readSave } from "../saves/shelf.js";

let shownId: string | undefined;

/** The save that belongs to this place in the history. */
export function placedId(): string | undefined {
  return (history.state as { id?: string } | null)?.id;
}

export function showPlace({ id }: App): void {
  if (shownId !== undefined && shownId !== id) history.pushState({ id }, "");
  shownId = id;
}

export async function returnTo(app: App, id: string): Promise<void> {
  try {
    const save = readSave(id);
    if (save === undefined) throw new Error("it is no longer among the recent ones");
    app.begin(await SavedRound.open(save));
  } catch (error) {
    tell(`That game cannot be opened: ${causeOf(error)}.`);
  }
}

async function openLink(app: App, fragment: string): Promise<void> {
  try {
    app.begin(await SavedRound.of(await puzzleIn(fragment), "shared"));
  } catch (error) {
    tell(`This link is broken: ${causeOf(error)}. Ask for it again.`);
  }
}

/**
 * Opens the link in the address, or else the save `id`, and gives this place to the game that is then
 * open. The link's fragment is dropped, so that a reload returns to the game and not to the link.
 */
async function arrive(app: App, id: string | undefined): Promise<void> {
  if (location.hash !== "") await openLink(app, location.hash);
  else if (id !== undefined && id !== app.id) await returnTo(app, id);
  shownId = app.id;
  history.replaceState({ id: app.id }, "", location.pathname + location.search);
}

export function listenToNavigation(app: App): void {
  app.act(() => arrive(app, app.id));
  onpopstate = () => {
    tell("");
    app.act(() => arrive(app, placedId()));
  };
  // Each action first catches up with what other tabs have saved.
  onstorage = onpageshow = () => app.act();
  onbeforeunload = (event) => {
    if (allSaves().some((save) => isOnlyForVisit(save.id) && !isUntouched(save))) event.preventDefault();
  };
}
