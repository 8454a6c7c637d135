/** The choice of game, and the form that makes a new puzzle. */

import type { Game } from "bitsweep";
import { type App, resume } from "../app.js";
import { deal, DEFAULTS, type Settings } from "../deal.js";
import { buttonsOf, element, field, lookAtGame, tell } from "../dom.js";
import { isGame } from "../puzzles.js";
import { SavedRound } from "../saves/saved-round.js";
import { allSaves } from "../saves/shelf.js";
import { recall, remember } from "../saves/storage.js";

const form = element("new", HTMLFormElement);
let shownGame: Game | undefined;

function settingsOf(game: Game): Settings {
  return { ...DEFAULTS[game], ...(recall(`${game}.settings`) as Settings | null) };
}

/** Fills the form for `game`. The other games' fields are disabled, so that they are not validated. */
export function showSetup(game: Game): void {
  if (game === shownGame) return;
  shownGame = game;
  const settings = settingsOf(game);
  for (const input of form.querySelectorAll<HTMLInputElement>("[name]")) {
    input.disabled = !(input.name in settings);
    input.value = settings[input.name] ?? "";
  }
  Object.assign(field(form, "size"), game === "flood" ? { min: 2, max: 128 } : { min: 3, max: 32 });
}

/** Returns to the latest game of this kind. */
async function switchTo(app: App, game: Game): Promise<void> {
  const latest = allSaves().find(({ puzzle }) => puzzle.game === game);
  app.begin(await resume(latest, game));
}

export function listenToSetup(app: App): void {
  for (const button of buttonsOf("games")) {
    button.onclick = () => {
      app.act(async () => {
        tell("");
        if (isGame(button.value) && button.value !== app.game) await switchTo(app, button.value);
      });
    };
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    const [game, settings] = [app.game, Object.fromEntries(new FormData(form)) as Settings];
    lookAtGame();
    app.act(async () => {
      tell("");
      app.begin(await SavedRound.fresh(await deal(game, settings), "random"));
      remember(`${game}.settings`, settings);
    });
  };
}
