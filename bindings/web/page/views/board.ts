/** Draws a flood on the canvas. A new colour spreads from the start as a wave. */

import type { Board, Color } from "bitsweep";
import { element, wantsMotion } from "../dom.js";
import { distance, type Geometry, geometryOf, type Point } from "./geometry.js";
import { type Ink, inksOf } from "./inks.js";

const WAVE_MILLISECONDS = 320;
const MOST_ANIMATED_CELLS = 1600;
/** In CSS pixels. Smaller cells get no gaps and no symbols. */
const SMALLEST_DETAILED_CELL = 9;
const MOST_DRAWN_EDGES = 4000;

export interface Scene {
  board: Board;
  flooded: readonly boolean[];
  symbols: boolean;
}

const canvas = element("board", HTMLCanvasElement);
let shown: Scene | undefined;
let frame = 0;

function drawEdges(context: CanvasRenderingContext2D, { neighbors }: Board, { centers }: Geometry): void {
  if (typeof neighbors !== "object" || neighbors.length > MOST_DRAWN_EDGES) return;
  context.beginPath();
  for (const [from, to] of neighbors) {
    context.moveTo(...(centers[from] ?? [0, 0]));
    context.lineTo(...(centers[to] ?? [0, 0]));
  }
  context.strokeStyle = "#8b95a3";
  context.lineWidth = 0.05;
  context.stroke();
}

function drawSymbols(
  context: CanvasRenderingContext2D,
  { pen, symbol }: Ink,
  places: Point[],
  opacity: number,
): void {
  const shape = "path" in symbol ? new Path2D(symbol.path) : symbol.letter;
  context.save();
  Object.assign(context, {
    fillStyle: pen,
    globalAlpha: opacity,
    textAlign: "center",
    textBaseline: "middle",
  });
  context.font = "bold 28px system-ui, sans-serif";
  const [plain, scale] = [context.getTransform(), typeof shape === "string" ? 0.02 : 0.19];
  for (const place of places) {
    context.setTransform(plain.translate(...place).scale(scale));
    if (typeof shape === "string") context.fillText(shape, 0, 2);
    else context.fill(shape);
  }
  context.restore();
}

/** Draws `scene`, but cells for which `waits` holds as they are in `before`. */
function paint(scene: Scene, geometry: Geometry, before: Scene, waits: (center: Point) => boolean): void {
  const context = canvas.getContext("2d");
  if (context === null) return;
  const { board } = scene;
  const side = canvas.parentElement?.clientWidth ?? 0;
  const cellSize = side / Math.max(geometry.width, geometry.height);
  const unit = Math.ceil(cellSize * devicePixelRatio);
  const isDetailed = cellSize >= SMALLEST_DETAILED_CELL;
  [canvas.width, canvas.height] = [Math.ceil(unit * geometry.width), Math.ceil(unit * geometry.height)];
  context.scale(unit, unit);
  drawEdges(context, board, geometry);

  const layers = inksOf(board).map((ink) => ({
    ink,
    path: new Path2D(),
    loose: [] as Point[],
    start: [] as Point[],
  }));
  geometry.centers.forEach((center, cell) => {
    const source = waits(center) ? before : scene;
    const layer = layers[source.board.cells[cell] ?? -1];
    if (layer === undefined) return;
    geometry.outline(layer.path, center, source.flooded[cell] || !isDetailed ? 1.01 : 0.92);
    if (cell === startOf(board)) layer.start.push(center);
    else if (!source.flooded[cell]) layer.loose.push(center);
  });
  for (const { ink, path, loose, start } of layers) {
    context.fillStyle = ink.fill;
    context.fill(path);
    if (scene.symbols && isDetailed) drawSymbols(context, ink, loose, 0.55);
    for (const [x, y] of start) {
      context.beginPath();
      context.arc(x, y, 0.33, 0, 2 * Math.PI);
      Object.assign(context, { strokeStyle: ink.pen, lineWidth: 0.06 }).stroke();
    }
    drawSymbols(context, ink, start, 1);
  }
}

function startOf({ start: [row, column], width }: Board): number {
  return row * width + column;
}

function draw(scene: Scene, before: Scene | undefined): void {
  cancelAnimationFrame(frame);
  const geometry = geometryOf(scene.board);
  const origin = geometry.centers[startOf(scene.board)] ?? [0, 0];
  const wet = before ? geometry.centers.filter((_, cell) => scene.flooded[cell] || before.flooded[cell]) : [];
  const reach = Math.max(0, ...wet.map((center) => distance(origin, center)));
  const began = performance.now();
  const step = (): void => {
    const progress = before ? (performance.now() - began) / WAVE_MILLISECONDS : 1;
    paint(
      scene,
      geometry,
      before ?? scene,
      (center) => progress < 1 && distance(origin, center) > reach * progress,
    );
    if (progress < 1) frame = requestAnimationFrame(step);
  };
  step();
}

export function showBoard(scene: Scene): void {
  const before = shown;
  if (before?.board === scene.board && before.symbols === scene.symbols) return;
  shown = scene;
  const { width, height, cells, colors } = scene.board;
  const [wet, all] = [scene.flooded.filter(Boolean).length, cells.filter((cell) => cell !== null).length];
  canvas.ariaLabel = `A board of ${width} by ${height}, with ${wet} of ${all} cells flooded`;
  const isMove = before?.board.colors === colors && cells.length <= MOST_ANIMATED_CELLS && wantsMotion();
  draw(scene, isMove ? before : undefined);
}

/** The colour of the cell under the pointer. */
export function colorAt({ offsetX, offsetY }: MouseEvent): Color | undefined {
  if (shown === undefined) return undefined;
  const { width, height, centers } = geometryOf(shown.board);
  // The picture is centred in the canvas's box, as large as fits.
  const unit = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
  const point: Point = [
    (offsetX - canvas.clientWidth / 2) / unit + width / 2,
    (offsetY - canvas.clientHeight / 2) / unit + height / 2,
  ];
  const distances = centers.map((center) => distance(point, center));
  const nearest = Math.min(...distances);
  return nearest < 0.71 ? shown.board.colors[shown.board.cells[distances.indexOf(nearest)] ?? -1] : undefined;
}

addEventListener("resize", () => {
  if (shown !== undefined) draw(shown, undefined);
});
