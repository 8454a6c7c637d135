/** Drawing a maze with the pointer or the keyboard. */

import type { App } from "../app.js";
import { buttonsOf, element, html } from "../dom.js";
import { bears, type Brush, cleared, painted } from "../drawing.js";
import { cellAt, OFFSETS, showCursor } from "../views/maze.js";
import { ARROW_KEYS } from "./play.js";

const picture = element("maze", SVGSVGElement);

let brush: Brush = "wall";
/** Whether the stroke puts marks on or takes them off. Its first cell decides. */
let adds = true;
let cursor = { x: 1, y: 1 };

function choose(chosen: Brush): void {
  brush = chosen;
  for (const button of buttonsOf("brushes")) button.ariaPressed = String(button.value === brush);
}

function stroke(app: App, cell: number | undefined, isFirst: boolean): void {
  if (cell === undefined || !app.isDrawing) return;
  app.act(() =>
    app.draw((maze) => {
      if (isFirst) adds = !bears(maze.tiles[cell], brush);
      return painted(maze, cell, brush, adds);
    }),
  );
}

function moveCursor(app: App, [dx, dy]: readonly [number, number]): void {
  const { width, height } = app.round.puzzle;
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  cursor = { x: within(cursor.x + dx, width), y: within(cursor.y + dy, height) };
  showCursor(cursor.x, cursor.y);
}

export function listenToDrawing(app: App): void {
  for (const button of buttonsOf("brushes")) button.onclick = () => choose(button.value as Brush);
  html("clear").onclick = () => app.act(() => app.draw(cleared));
  html("draw").onclick = html("done").onclick = () => {
    app.act(() => app.toggleDrawing());
    // The maze takes the focus only once it has been drawn for drawing.
    app.act(() => {
      choose("wall");
      moveCursor(app, [0, 0]);
      picture.focus();
    });
  };
  picture.addEventListener("pointerdown", (event) => stroke(app, cellAt(event), true));
  picture.addEventListener("pointermove", (event) => {
    if (picture.hasPointerCapture(event.pointerId)) stroke(app, cellAt(event), false);
  });
  picture.addEventListener("keydown", (event) => {
    if (!app.isDrawing) return;
    const offset = OFFSETS[ARROW_KEYS[event.key] ?? ""];
    if (offset !== undefined) moveCursor(app, offset);
    else if (event.key === " " || event.key === "Enter")
      stroke(app, cursor.y * app.round.puzzle.width + cursor.x, true);
    else return;
    event.preventDefault();
  });
}
