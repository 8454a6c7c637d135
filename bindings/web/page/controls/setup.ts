/** The choice of game, and the form that makes a new puzzle. */

import { type Game, generate, type Neighbors, type Puzzle } from "bitsweep";
import { type App, savedRound } from "../app.js";
import { buttonsOf, element, field, tell } from "../dom.js";
import { Round } from "../round.js";
import { recall, remember } from "../storage.js";

type Settings = Record<string, string>;

const DEFAULTS: Record<Game, Settings> = {
  flood: { size: "14", colors: "6", neighbors: "4" },
  escape: { size: "8", density: "30", exits: "1" },
  gather: { size: "7", density: "30", goals: "0" },
};

const form = element("new", HTMLFormElement);
let shownGame: Game | undefined;

export function isGame(value: unknown): value is Game {
  return typeof value === "string" && Object.hasOwn(DEFAULTS, value);
}

export function neighborsNamed(name: string | undefined): Neighbors | undefined {
  return ([4, 8, "hex"] as const).find((neighbors) => String(neighbors) === name);
}

function settingsOf(game: Game): Settings {
  return { ...DEFAULTS[game], ...(recall(`${game}.settings`) as Settings | null) };
}

function make(game: Game, { neighbors, ...counts }: Settings): Promise<Puzzle> {
  const options = Object.fromEntries(Object.entries(counts).map(([name, text]) => [name, Number(text)]));
  return game === "flood"
    ? generate(game, { ...options, neighbors: neighborsNamed(neighbors) })
    : generate(game, options);
}

/** The saved round of a game, or else a new one. */
export async function resume(game: Game): Promise<Round> {
  return (await savedRound(game)) ?? Round.of(await make(game, DEFAULTS[game]));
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

export function listenToSetup(app: App): void {
  for (const button of buttonsOf("games")) {
    button.onclick = () => {
      app.act(async () => {
        tell("");
        if (isGame(button.value) && button.value !== app.game) app.begin(await resume(button.value));
      });
    };
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    const [game, settings] = [app.game, Object.fromEntries(new FormData(form)) as Settings];
    app.act(async () => {
      app.begin(await Round.of(await make(game, settings)));
      remember(`${game}.settings`, settings);
      tell("");
      scrollTo({ top: 0 });
    });
  };
}
