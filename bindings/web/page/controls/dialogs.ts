/** Pasting a puzzle, and sharing one. */

import { formats, type Found, type Game, type Puzzle, read } from "bitsweep";
import type { App } from "../app.js";
import { causeOf, counted, element, field, html, show, tell, write } from "../dom.js";
import { linkTo } from "../link.js";
import { Round } from "../round.js";
import { neighborsNamed } from "./setup.js";

const pasteDialog = element("paste-dialog", HTMLDialogElement);
const form = element("paste-form", HTMLFormElement);

function valueOf(name: string): string | undefined {
  return field(form, name).value || undefined;
}

async function showOptions(): Promise<void> {
  const game = valueOf("game") as Game;
  for (const label of form.querySelectorAll("[data-flood]")) show(label, game === "flood");
  const options = (await formats(game)).map((name) => new Option(name));
  field(form, "format").replaceChildren(new Option("Detect", ""), ...options);
}

function readPasted(): Promise<Found<Puzzle>[]> {
  const [game, text, format] = [valueOf("game") as Game, valueOf("text") ?? "", valueOf("format")];
  if (game !== "flood") return read(game, text, { format });
  return read(game, text, { format, hole: valueOf("hole"), neighbors: neighborsNamed(valueOf("neighbors")) });
}

async function playPasted(app: App): Promise<void> {
  try {
    const [all, number] = [await readPasted(), Number(valueOf("number"))];
    const found = all[number - 1];
    if (found === undefined) throw new Error(`the text has ${counted(all.length, "puzzle")}`);
    app.begin(await Round.of(found.puzzle));
    const place =
      all.length > 1 ? [`This is puzzle ${number} of ${all.length}. Choose another under Paste.`] : [];
    tell([...place, ...found.notices].join("\n"));
    pasteDialog.close();
  } catch (error) {
    write(html("paste-error"), causeOf(error));
  }
}

export function listenToPaste(app: App): void {
  const open = async (): Promise<void> => {
    field(form, "game").value = app.game;
    write(html("paste-error"), "");
    await showOptions();
    pasteDialog.showModal();
  };
  html("paste").onclick = open;
  html("paste-cancel").onclick = () => {
    pasteDialog.close();
  };
  field(form, "game").onchange = showOptions;
  field(form, "text").oninput = () => {
    field(form, "number").value = "1";
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    app.act(() => playPasted(app));
  };
}

export function listenToShare(app: App): void {
  const link = element("link", HTMLInputElement);
  html("share").onclick = async () => {
    link.value = await linkTo(app.round.puzzle);
    write(html("copied"), "");
    element("share-dialog", HTMLDialogElement).showModal();
  };
  html("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      write(html("copied"), "Copied.");
    } catch {
      link.select();
      write(html("copied"), "The browser would not copy it. The link is selected, so copy it from there.");
    }
  };
}
