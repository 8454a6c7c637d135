/** Draws a maze as SVG, one unit to a cell. */

import type { Cell, Color, Maze, Tile } from "bitsweep";
import { counted, element, show, svg, wantsMotion } from "../dom.js";
import { hasGoal, hasWalker } from "../drawing.js";

const STEP_MILLISECONDS = 130;

export const OFFSETS: Record<Color, readonly [x: number, y: number] | undefined> = {
  east: [1, 0],
  north: [0, -1],
  south: [0, 1],
  west: [-1, 0],
};

const picture = element("maze", SVGSVGElement);
const cursor = svg("rect", { class: "cursor", x: 0.05, y: 0.05, width: 0.9, height: 0.9, rx: 0.15 });
const stranded = svg("path", {
  class: "stranded",
  d: "M.06 .5a.44 .44 0 1 0 .88 0a.44 .44 0 1 0-.88 0M.19 .19l.62 .62",
});
let shown: Maze | undefined;

/** One path, with `shape` drawn from the top left of each cell that passes `test`. */
function layer(maze: Maze, name: string, test: (tile: Tile) => boolean, shape: string): SVGElement {
  const parts = maze.tiles.map((tile, cell) =>
    test(tile) ? `M${cell % maze.width} ${Math.floor(cell / maze.width)}${shape}` : "",
  );
  return svg("path", { class: name, d: parts.join("") });
}

/** A walker who is new on a cell, or has another behind, slides in. */
function walkers(maze: Maze, before: Maze | undefined, move: Color | undefined): SVGElement[] {
  const [dx, dy] = (before && move !== undefined && wantsMotion() && OFFSETS[move]) || [0, 0];
  return maze.tiles.flatMap((tile, cell) => {
    const [x, y] = [cell % maze.width, Math.floor(cell / maze.width)];
    const isInRow = x - dx >= 0 && x - dx < maze.width;
    const arrives =
      (dx !== 0 || dy !== 0) && isInRow && hasWalker(before?.tiles[cell - dx - dy * maze.width]);
    const leaves = arrives && tile === "exit";
    if (!hasWalker(tile) && !leaves) return [];
    const walker = svg("circle", {
      class: "walker",
      cx: x + 0.5,
      cy: y + 0.5,
      r: 0.28,
      opacity: leaves ? 0 : 1,
    });
    const from = { translate: `${-dx}px ${-dy}px`, opacity: 1, offset: 0 };
    if (arrives) walker.animate([from], { duration: STEP_MILLISECONDS, easing: "ease-out" });
    return [walker];
  });
}

function drawMaze(target: SVGElement, maze: Maze, above: SVGElement[]): void {
  const { width, height } = maze;
  const isExit = (tile: Tile): boolean => tile === "exit";
  target.setAttribute("viewBox", `0 0 ${width} ${height}`);
  target.replaceChildren(
    svg("rect", { class: "ground", width, height }),
    layer(maze, "dot", (tile) => tile !== "wall", "m.45 .5a.05 .05 0 1 0 .1 0a.05 .05 0 1 0-.1 0"),
    layer(maze, "wall", (tile) => tile === "wall", "h1v1h-1z"),
    layer(maze, "exit", isExit, "h1v1h-1z"),
    layer(maze, "flag", isExit, "m.32 .22h.06l.38 .17-.38 .17v.22h-.06z"),
    layer(maze, "goal", hasGoal, "m.12 .12h.76v.76h-.76z"),
    ...above,
  );
}

export function drawStill(target: SVGElement, maze: Maze): void {
  drawMaze(target, maze, walkers(maze, undefined, undefined));
}

/** `move` led from `before` to `maze`. It is animated if `before` is what the picture shows. */
export function showMaze(maze: Maze, before: unknown, move: Color | undefined): void {
  if (maze === shown) return;
  const { width, height, tiles } = maze;
  picture.ariaLabel = `A maze of ${width} by ${height}, with ${counted(tiles.filter(hasWalker).length, "walker")}`;
  drawMaze(picture, maze, [...walkers(maze, before === shown ? shown : undefined, move), stranded, cursor]);
  shown = maze;
}

function place(mark: SVGElement, cell: Cell | null | undefined): void {
  show(mark, Boolean(cell));
  if (cell) mark.setAttribute("transform", `translate(${cell[1]} ${cell[0]})`);
}

/** Marks the cell that the keyboard draws on. */
export function showCursor(cell: Cell | undefined): void {
  place(cursor, cell);
}

/** Marks the walker that is cut off. */
export function showStranded(cell: Cell | null | undefined): void {
  place(stranded, cell);
}

/** The cell under the pointer, which may lie outside the maze. */
export function cellAt({ clientX, clientY }: MouseEvent): Cell {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
  return [Math.floor(y), Math.floor(x)];
}
