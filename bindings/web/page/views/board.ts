/** Draws a flood on the canvas. A new colour spreads from the start as a wave. */

import type { Board, Cell, Color } from "bitsweep";
import { element, wantsMotion } from "../dom.js";
import { distance, type Geometry, geometryOf, type Point } from "./geometry.js";
import { type Ink, inksOf } from "./inks.js";

const WAVE_MILLISECONDS = 320;
const MOST_ANIMATED_CELLS = 1600;
/** In CSS pixels. Smaller cells get no gaps and no symbols. */
const SMALLEST_DETAILED_CELL = 9;
const MOST_DRAWN_LINKS = 4000;

export interface Scene {
  board: Board;
  flooded: readonly boolean[];
  symbols: boolean;
  /** A cell that the flood cannot reach. */
  stranded?: Cell | null | undefined;
}

const canvas = element("board", HTMLCanvasElement);
let shown: Scene | undefined;
let frame = 0;

function drawLinks(context: CanvasRenderingContext2D, { links, centers }: Geometry): void {
  if (links.length > MOST_DRAWN_LINKS) return;
  context.beginPath();
  for (const [from, to] of links) {
    context.moveTo(...(centers[from] ?? [0, 0]));
    context.lineTo(...(centers[to] ?? [0, 0]));
  }
  context.strokeStyle = "#8b95a3";
  context.lineWidth = 0.07;
  context.stroke();
}

function drawSymbols(
  context: CanvasRenderingContext2D,
  { name, pen, path }: Ink,
  places: Point[],
  opacity: number,
): void {
  const shape = path === undefined ? name : new Path2D(path);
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

function drawRing(context: CanvasRenderingContext2D, [x, y]: Point, color: string): void {
  context.beginPath();
  context.arc(x, y, 0.36, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: color, lineWidth: 0.07 }).stroke();
}

function drawCross(context: CanvasRenderingContext2D, [x, y]: Point, color: string): void {
  Object.assign(context, { strokeStyle: color, lineWidth: 0.1 });
  context.stroke(new Path2D(`M${x - 0.35} ${y - 0.35}l.7 .7m0-.7l-.7 .7`));
}

/** Draws the board at most `side` CSS pixels wide and high, with each cell as `sceneAt` has it. */
function paint(
  target: HTMLCanvasElement,
  side: number,
  scene: Scene,
  geometry: Geometry,
  sceneAt: (center: Point) => Scene,
): void {
  const context = target.getContext("2d");
  if (context === null) return;
  const { board } = scene;
  const cellSize = side / Math.max(geometry.width, geometry.height);
  const unit = Math.ceil(cellSize * devicePixelRatio);
  const isDetailed = cellSize >= SMALLEST_DETAILED_CELL;
  [target.width, target.height] = [Math.ceil(unit * geometry.width), Math.ceil(unit * geometry.height)];
  context.scale(unit, unit);
  drawLinks(context, geometry);

  const layers = inksOf(board).map((ink) => ({
    ink,
    path: new Path2D(),
    loose: [] as Point[],
    start: [] as Point[],
  }));
  geometry.centers.forEach((center, cell) => {
    const source = sceneAt(center);
    const layer = layers[source.board.cells[cell] ?? -1];
    if (layer === undefined) return;
    geometry.outline(layer.path, center, source.flooded[cell] || !isDetailed ? 1.01 : 0.92);
    if (cell === indexOf(board, board.start)) layer.start.push(center);
    else if (!source.flooded[cell]) layer.loose.push(center);
  });
  for (const { ink, path, loose, start } of layers) {
    context.fillStyle = ink.fill;
    context.fill(path);
    if (scene.symbols && isDetailed) drawSymbols(context, ink, loose, ink.path === undefined ? 0.85 : 0.55);
    for (const center of start) drawRing(context, center, ink.pen);
    drawSymbols(context, ink, start, 1);
  }
  if (scene.stranded) {
    const cell = indexOf(board, scene.stranded);
    const [center, ink] = [geometry.centers[cell], layers[board.cells[cell] ?? -1]?.ink];
    if (center && ink) drawCross(context, center, ink.pen);
  }
}

export function paintStill(target: HTMLCanvasElement, side: number, scene: Scene): void {
  paint(target, side, scene, geometryOf(scene.board), () => scene);
}

function indexOf({ width }: Board, [row, column]: Cell): number {
  return row * width + column;
}

function draw(scene: Scene, before: Scene | undefined): void {
  cancelAnimationFrame(frame);
  const geometry = geometryOf(scene.board);
  const origin = geometry.centers[indexOf(scene.board, scene.board.start)] ?? [0, 0];
  const wet = before ? geometry.centers.filter((_, cell) => scene.flooded[cell] || before.flooded[cell]) : [];
  const reach = Math.max(0, ...wet.map((center) => distance(origin, center)));
  const side = Math.max(canvas.clientWidth, canvas.clientHeight);
  const began = performance.now();
  const step = (): void => {
    const progress = before ? (performance.now() - began) / WAVE_MILLISECONDS : 1;
    const waits = (center: Point): boolean => progress < 1 && distance(origin, center) > reach * progress;
    paint(canvas, side, scene, geometry, (center) => (before && waits(center) ? before : scene));
    if (progress < 1) frame = requestAnimationFrame(step);
  };
  step();
}

export function showBoard(scene: Scene): void {
  const before = shown;
  if (before?.board === scene.board && before.symbols === scene.symbols && before.stranded === scene.stranded)
    return;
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

new ResizeObserver(() => {
  if (shown !== undefined && !canvas.hidden) draw(shown, undefined);
}).observe(canvas);
