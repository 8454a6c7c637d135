/** The dialog that lists the recent games. */

import { play } from "bitsweep";
import type { App } from "../app.js";
import { counted, element, html, lookAtGame, make, tell } from "../dom.js";
import { summaryOf, TITLES } from "../puzzles.js";
import { allSaves, isOnlyForVisit, removeSave, type Save, writeSave } from "../saves/shelf.js";
import { thumbnailOf } from "../views/thumbnail.js";
import { returnTo } from "./navigation.js";

const dialog = element("recent-dialog", HTMLDialogElement);
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** A picture of the game as it stands, and a few words on it. */
async function contentsOf({ id, origin, time, puzzle, moves, cursor }: Save): Promise<Node[]> {
  try {
    const position = await play(puzzle, moves.slice(0, cursor));
    const played =
      position.solved && cursor > 0 ? `Solved in ${counted(cursor, "move")}` : counted(cursor, "move");
    const facts = [played, origin, isOnlyForVisit(id) ? "only for this visit" : dates.format(time)];
    const words = [make("b", "", summaryOf(puzzle)), make("small", "", facts.filter(Boolean).join(" · "))];
    return [thumbnailOf(position.puzzle, position.flooded), make("span", "", ...words)];
  } catch {
    return [make("b", "", `${TITLES[puzzle.game]}, damaged`)];
  }
}

/** The row stays until the list closes, so that a slip can be taken back. */
function removeButton(save: Save, opener: HTMLButtonElement): HTMLButtonElement {
  const button = make("button", "small", "Remove");
  button.onclick = () => {
    opener.disabled = !opener.disabled;
    button.textContent = opener.disabled ? "Restore" : "Remove";
    if (opener.disabled) removeSave(save.id);
    else writeSave(save);
  };
  return button;
}

async function rowOf(app: App, save: Save): Promise<HTMLElement> {
  const opener = make("button", "game", ...(await contentsOf(save)));
  opener.onclick = () => {
    dialog.close();
    lookAtGame();
    tell("");
    app.act(() => returnTo(app, save.id));
  };
  return make(
    "li",
    "",
    opener,
    save.id === app.id ? make("small", "", "Open now") : removeButton(save, opener),
  );
}

/** Large boards are slow to draw, so the rows come one by one, and the page answers between them. */
async function open(app: App): Promise<void> {
  const list = make("ul", "");
  html("recent-games").replaceChildren(list);
  dialog.showModal();
  for (const save of allSaves()) {
    if (!dialog.open || !list.isConnected) return;
    list.append(await rowOf(app, save));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export function listenToRecent(app: App): void {
  html("recent").onclick = () => open(app);
  html("recent-close").onclick = () => dialog.close();
}
