/** Buttons, keys, clicks on the board and swipes on the maze. */

import type { Color } from "bitsweep";
import type { App } from "../app.js";
import { buttonsOf, element, html } from "../dom.js";
import { colorAt } from "../views/board.js";
import { inksOf } from "../views/inks.js";
import { listenToDrags } from "./drag.js";

const SHORTEST_SWIPE_PIXELS = 24;

export const ARROW_KEYS: Record<string, string | undefined> = {
  ArrowRight: "east",
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
};

/** The button that each key presses. */
const KEYS: Record<string, string | undefined> = {
  u: "undo",
  z: "undo",
  y: "redo",
  h: "hint",
  s: "watch",
  r: "restart",
};

function play(app: App, move: Color | undefined): void {
  if (move !== undefined) app.act(() => app.play(move));
}

function listenToButtons(app: App): void {
  const actions: Record<string, () => unknown> = {
    restart: () => app.goTo(0),
    undo: () => app.goTo(app.timeline.cursor - 1),
    redo: () => app.goTo(app.timeline.cursor + 1),
    rewind: () => app.rewind(),
    hint: () => app.hint(),
    watch: () => app.toggleReplay(),
    "watch-best": () => app.watch(),
    autoplay: () => app.toggleAutoplay(),
    stop: () => (app.coach.stopped = !app.coach.stopped),
    retry: () => app.coach.restart(),
  };
  for (const [id, action] of Object.entries(actions)) html(id).onclick = () => app.act(action);
  for (const button of buttonsOf("arrows")) button.onclick = () => play(app, button.value);
  html("board").onclick = (event) => play(app, colorAt(event));
  html("colors").onclick = ({ target }) => {
    const [{ puzzle }, button] = [app.round, (target as Element).closest("button")];
    if (button && puzzle.game === "flood") play(app, puzzle.colors[Number(button.value)]);
  };
}

function listenToSwipes(app: App): void {
  listenToDrags(element("maze", SVGSVGElement), (start) => ({
    end({ clientX, clientY }) {
      const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
      if (Math.hypot(dx, dy) < SHORTEST_SWIPE_PIXELS) return;
      play(app, Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "east" : "west") : dy > 0 ? "south" : "north");
    },
  }));
}

/** Whether a key is meant for the game, and not for a field, a dialog or the browser. */
export function isForGame({ target, altKey, defaultPrevented }: KeyboardEvent): boolean {
  const isTyping = (target as Element).closest("dialog, select, input:not([type=checkbox])") !== null;
  return !isTyping && !altKey && !defaultPrevented;
}

/** Does what a key asks for, and returns whether it asks for anything. */
function press(app: App, { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const { puzzle } = app.round;
  const letter = key.toLowerCase();
  if ((ctrlKey || metaKey) && letter !== "z" && letter !== "y") return false;
  const inReplay: typeof KEYS = app.replay ? { ArrowLeft: "undo", ArrowRight: "redo", Escape: "watch" } : {};
  const button = inReplay[key] ?? (letter === "z" && shiftKey ? "redo" : KEYS[letter]);
  const move =
    puzzle.game === "flood" ? inksOf(puzzle).find((ink) => ink.key === key)?.move : ARROW_KEYS[key];

  if (button !== undefined) html(button).click();
  else if (letter === "n") element("new", HTMLFormElement).requestSubmit();
  else if (move !== undefined) play(app, move);
  else return false;
  return true;
}

export function listenToPlay(app: App): void {
  listenToButtons(app);
  listenToSwipes(app);
  addEventListener("keydown", (event) => {
    if (isForGame(event) && press(app, event)) event.preventDefault();
  });
}
