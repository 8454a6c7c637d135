/** Drawing a maze with the pointer or the keyboard. */

import type { Cell, Maze } from "bitsweep";
import type { App } from "../app.js";
import { buttonsOf, element, html, lookAtGame } from "../dom.js";
import { type Brush, cleared, lineBetween, stroked } from "../drawing.js";
import { cellAt, OFFSETS, showCursor } from "../views/maze.js";
import { type Drag, listenToDrags } from "./drag.js";
import { ARROW_KEYS, isForGame } from "./play.js";

const picture = element("maze", SVGSVGElement);

let brush: Brush = "wall";
let cursor: Cell = [1, 1];

function choose(chosen: Brush): void {
  brush = chosen;
  for (const button of buttonsOf("brushes")) button.ariaPressed = String(button.value === brush);
  picture.focus({ preventScroll: true });
}

/** The stroke shows as it goes, and counts only once it ends. */
function beginStroke(app: App, start: PointerEvent): Drag {
  let last = cellAt(start);
  const [cells, held] = [[last], brush];
  const edit = (maze: Maze): Maze => stroked(maze, cells, held);
  const reach = (event: PointerEvent): boolean => {
    const line = lineBetween(last, cellAt(event));
    cells.push(...line);
    last = line.at(-1) ?? last;
    return line.length > 0;
  };
  showCursor(undefined);
  app.act(() => app.preview(edit));
  return {
    move(event) {
      if (reach(event)) app.act(() => app.preview(edit));
    },
    end(event) {
      reach(event);
      app.act(() => app.draw(edit));
    },
    cancel: () => app.act(() => app.preview()),
  };
}

function moveCursor({ round: { puzzle } }: App, [dx, dy]: readonly [number, number]): void {
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  cursor = [within(cursor[0] + dy, puzzle.height), within(cursor[1] + dx, puzzle.width)];
  showCursor(cursor);
  picture.focus();
}

/** Does what a key asks for, and returns whether it asks for anything. */
function press(app: App, { key, target }: KeyboardEvent): boolean {
  const offset = OFFSETS[ARROW_KEYS[key] ?? ""];
  const paints = (key === " " || key === "Enter") && !(target instanceof HTMLButtonElement);
  if (offset === undefined && !paints) return false;
  moveCursor(app, offset ?? [0, 0]);
  const [cells, held] = [[cursor], brush];
  if (paints) app.act(() => app.draw((maze) => stroked(maze, cells, held)));
  return true;
}

export function listenToDrawing(app: App): void {
  for (const button of buttonsOf("brushes")) button.onclick = () => choose(button.value as Brush);
  html("clear").onclick = () => {
    app.act(() => app.draw(cleared, { startsOver: true }));
    choose(brush);
  };
  html("draw").onclick = () => {
    app.act(() => app.startDrawing());
    lookAtGame();
    showCursor(undefined);
    choose("wall");
  };
  html("done").onclick = () => {
    app.act(() => app.finishDrawing());
    lookAtGame();
  };
  listenToDrags(picture, (event) => app.sketch && beginStroke(app, event));
  document.addEventListener("keydown", (event) => {
    if (app.sketch && isForGame(event) && press(app, event)) event.preventDefault();
  });
}
