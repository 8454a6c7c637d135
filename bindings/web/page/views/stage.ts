/** Shows the puzzle and the buttons that play it. */

import type { Board, Color } from "bitsweep";
import type { App } from "../app.js";
import { buttonsOf, element, enable, html, show } from "../dom.js";
import { hintsAt } from "../verdict.js";
import { showBoard } from "./board.js";
import { dye, type Ink, inksOf } from "./inks.js";
import { showMaze } from "./maze.js";

let shownInks: Ink[] | undefined;

function colorButton(ink: Ink, index: number): HTMLButtonElement {
  const [button, label] = [document.createElement("button"), document.createElement("span")];
  button.value = String(index);
  button.ariaLabel = `Colour ${ink.name}`;
  button.title = ink.key === undefined ? ink.name : `${ink.name} (key ${ink.key})`;
  button.ariaKeyShortcuts = ink.key ?? null;
  label.textContent = ink.name;
  dye(button, ink);
  button.append(label);
  return button;
}

function showButton(button: HTMLButtonElement, isPlayable: boolean, isHinted: boolean): void {
  enable(button, isPlayable);
  button.classList.toggle("hinted", isHinted);
}

function showColors(board: Board, playable: readonly Color[], hints: readonly Color[]): void {
  const inks = inksOf(board);
  if (inks !== shownInks) html("colors").replaceChildren(...inks.map(colorButton));
  shownInks = inks;
  const own = board.cells[board.start[0] * board.width + board.start[1]];
  buttonsOf("colors").forEach((button, index) => {
    const move = board.colors[index] ?? "";
    showButton(button, index !== own && playable.includes(move), hints.includes(move));
  });
}

export function showStage(app: App): void {
  const { current, steps, cursor } = app.shown;
  const { puzzle, flooded, solved, moves } = current.position;
  const [isFlood, maze] = [puzzle.game === "flood", element("maze", SVGSVGElement)];
  const playable = solved || app.replay ? [] : moves;
  const hints = app.wantsHint ? hintsAt(current) : [];

  show(html("board"), isFlood);
  show(html("colors"), isFlood);
  show(maze, !isFlood);
  show(html("arrows"), !isFlood && !app.isDrawing);
  show(html("brushes"), app.isDrawing);
  html("field").classList.toggle("won", solved && cursor > 0);
  maze.classList.toggle("drawing", app.isDrawing);
  maze.role = app.isDrawing ? "application" : "img";
  maze.tabIndex = app.isDrawing ? 0 : -1;

  if (puzzle.game === "flood") {
    showBoard({ board: puzzle, flooded, symbols: element("symbols", HTMLInputElement).checked });
    showColors(puzzle, playable, hints);
  } else {
    showMaze(puzzle, steps[cursor - 1]?.position.puzzle, current.move);
    for (const button of buttonsOf("arrows")) {
      showButton(button, playable.includes(button.value), hints.includes(button.value));
    }
  }
}
