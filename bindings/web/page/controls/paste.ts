/** The dialog that reads a pasted puzzle, and shows it before it is played. */

import { formats, type Game } from "bitsweep";
import type { App } from "../app.js";
import { counted, element, enable, field, html, lookAtGame, make, show, tell, write } from "../dom.js";
import type { Entry } from "../pasted/pieces.js";
import { readPasted } from "../pasted/read.js";
import { isGame, neighborsNamed, summaryOf } from "../puzzles.js";
import { SavedRound } from "../saves/saved-round.js";
import { thumbnailOf } from "../views/thumbnail.js";

const dialog = element("paste-dialog", HTMLDialogElement);
const form = element("paste-form", HTMLFormElement);
const textBox = element("paste-text", HTMLTextAreaElement);

/** The puzzles of the text, as the fields now read it. */
let reading: Promise<Entry[]> = Promise.resolve([]);
/** The text and the fields, as they were when the dialog last closed on a text. */
let previous: FormData | undefined;

function valueOf(name: string): string | undefined {
  return field(form, name).value || undefined;
}

function chosenGame(): Game | undefined {
  const game = valueOf("game");
  return isGame(game) ? game : undefined;
}

async function showFields(): Promise<void> {
  const [game, format] = [chosenGame() ?? "flood", valueOf("format")];
  for (const label of form.querySelectorAll("[data-flood]")) show(label, game === "flood");
  for (const label of form.querySelectorAll("[data-maze]")) show(label, chosenGame() !== "flood");
  const options = (await formats(game)).map((name) => new Option(name, name, false, name === format));
  field(form, "format").replaceChildren(new Option("Detect", ""), ...options);
}

function entryIn(entries: Entry[]): Entry | undefined {
  return entries[Number(valueOf("number")) - 1];
}

/** Says how many puzzles there are, and which of them are bad. */
function overviewOf(entries: Entry[]): string[] {
  const bad = entries.flatMap(({ puzzle }, index) => (puzzle ? [] : String(index + 1)));
  const listed = bad.length > 5 ? [...bad.slice(0, 5), `${bad.length - 5} more`] : bad;
  const which =
    bad.length > 0 ? ` Number ${new Intl.ListFormat("en-GB").format(listed)} cannot be read.` : "";
  return entries.length > 1 ? [`The text has ${entries.length} puzzles.${which}`] : [];
}

function showPreview(entries: Entry[]): void {
  const isEmpty = textBox.value.trim() === "";
  const missing = isEmpty ? [] : [`The text has ${counted(entries.length, "puzzle")}.`];
  const { puzzle, notices } = entryIn(entries) ?? { notices: missing };
  const remarks = [...overviewOf(entries), ...(puzzle ? notices : [])];
  html("paste-picture").replaceChildren(...(puzzle ? [thumbnailOf(puzzle)] : []));
  write(html("paste-summary"), puzzle ? summaryOf(puzzle) : "");
  write(html("paste-error"), puzzle ? "" : notices.join("\n"));
  html("paste-notices").replaceChildren(...remarks.map((remark) => make("li", "", remark)));
  show(html("paste-number"), entries.length > 1 || valueOf("number") !== "1");
  show(html("paste-previous"), isEmpty && previous !== undefined);
  enable(html("paste-play"), puzzle !== undefined);
}

/** With `keepsNumber` false, it goes to the first puzzle that is sound. */
async function read(app: App, keepsNumber = false): Promise<void> {
  const choices = {
    game: chosenGame(),
    format: valueOf("format"),
    hole: valueOf("hole"),
    wall: valueOf("wall"),
    neighbors: neighborsNamed(valueOf("neighbors")),
  };
  const latest =
    textBox.value.trim() === "" ? Promise.resolve([]) : readPasted(textBox.value, choices, app.game);
  reading = latest;
  const entries: Entry[] = await latest;
  if (reading !== latest) return;
  const firstSound = entries.findIndex(({ puzzle }) => puzzle);
  if (!keepsNumber) field(form, "number").value = String(Math.max(0, firstSound) + 1);
  showPreview(entries);
}

async function open(app: App): Promise<void> {
  if (textBox.value !== "") previous = new FormData(form);
  form.reset();
  await showFields();
  await read(app);
  dialog.showModal();
}

async function bringBack(app: App): Promise<void> {
  for (const [name, value] of previous ?? []) field(form, name).value = value as string;
  await showFields();
  await read(app, true);
  textBox.focus();
}

async function playPreviewed(app: App): Promise<void> {
  const puzzle = entryIn(await reading)?.puzzle;
  if (puzzle === undefined || !dialog.open) return;
  dialog.close();
  lookAtGame();
  tell("");
  app.begin(await SavedRound.of(puzzle, "pasted"));
}

export function listenToPaste(app: App): void {
  html("paste").onclick = () => open(app);
  html("paste-previous").onclick = () => bringBack(app);
  html("paste-cancel").onclick = () => dialog.close();
  // A paste replaces the text, so that two puzzles never run together.
  textBox.onpaste = () => textBox.select();
  form.oninput = async ({ target }) => {
    if (target === field(form, "game")) await showFields();
    if (target === field(form, "number")) showPreview(await reading);
    else await read(app);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    app.act(() => playPreviewed(app));
  };
}
