/** Shows the puzzle and the buttons that play it. */

import type { Board, Color } from "bitsweep";
import type { App } from "../app.js";
import { buttonsOf, element, enable, html, make, reveal, show } from "../dom.js";
import { hintsAt } from "../verdict.js";
import { showBoard } from "./board.js";
import { dye, type Ink, inksOf } from "./inks.js";
import { showMaze, showStranded } from "./maze.js";

const MOST_COLORS_IN_ROW = 8;

let shownInks: Ink[] | undefined;

function colorButton(ink: Ink, index: number): HTMLButtonElement {
  const button = make("button", "");
  button.value = String(index);
  button.ariaLabel = `Colour ${ink.name}`;
  button.title = ink.key === undefined ? ink.name : `${ink.name} (key ${ink.key})`;
  button.ariaKeyShortcuts = ink.key ?? null;
  dye(button, ink);
  if (ink.path !== undefined) button.append(make("span", "", ink.name));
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
  html("colors").classList.toggle("many", inks.length > MOST_COLORS_IN_ROW);
  const wasHinted = html("colors").querySelector(".hinted") !== null;
  const own = board.cells[board.start[0] * board.width + board.start[1]];
  buttonsOf("colors").forEach((button, index) => {
    const move = board.colors[index] ?? "";
    showButton(button, index !== own && playable.includes(move), hints.includes(move));
  });
  if (!wasHinted) reveal(html("colors"), html("colors").querySelector(".hinted"));
}

export function showStage(app: App): void {
  const { round, step, replay, sketch, isPlaying } = app;
  const line = replay ?? round;
  const cursor = sketch ? 0 : line.cursor;
  const { puzzle, flooded, solved, moves } = line.positionAt(cursor) ?? step.position;
  const [isFlood, maze] = [puzzle.game === "flood", element("maze", SVGSVGElement)];
  const playable = isPlaying && !solved ? moves : [];
  const hints = app.wantsHint ? hintsAt(step) : [];

  show(html("board"), isFlood);
  show(html("colors"), isFlood);
  show(maze, !isFlood);
  show(html("arrows"), !isFlood && !sketch);
  show(html("brushes"), Boolean(sketch));
  html("field").classList.toggle("won", solved && cursor > 0);
  maze.classList.toggle("drawing", Boolean(sketch));
  maze.role = sketch ? "application" : "img";
  maze.tabIndex = sketch ? 0 : -1;

  if (puzzle.game === "flood") {
    const symbols = element("symbols", HTMLInputElement).checked;
    showColors(puzzle, playable, hints);
    showBoard({ board: puzzle, flooded, symbols, stranded: round.first.stranded });
  } else {
    showMaze(sketch?.preview ?? puzzle, line.positionAt(cursor - 1)?.puzzle, line.moves[cursor - 1]);
    showStranded(step.stranded);
    for (const button of buttonsOf("arrows")) {
      showButton(button, playable.includes(button.value), hints.includes(button.value));
    }
  }
}
