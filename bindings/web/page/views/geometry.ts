/** Where a board's cells lie, in units of the distance between neighbours. */

import type { Board } from "bitsweep";

export type Point = readonly [x: number, y: number];

type Link = readonly [from: number, to: number];

export interface Geometry {
  width: number;
  height: number;
  centers: Point[];
  /** Pairs of cells that touch though they share no side, to be joined by a line. */
  links: readonly Link[];
  /** Adds a cell's outline to a path. At scale 1, neighbours in a grid touch. */
  outline(path: Path2D, center: Point, scale: number): void;
}

const HEX_RADIUS = 1 / Math.sqrt(3);

/** Up to this many vertices stand in a ring, where no edge passes through a third. */
const LARGEST_RING = 48;

function rows(count: number, width: number, place: (row: number, column: number) => Point): Point[] {
  return Array.from({ length: count }, (_, cell) => place(Math.floor(cell / width), cell % width));
}

function diagonals({ width, cells }: Board): Link[] {
  const links = cells.flatMap((_, cell): Link[] =>
    (cell + 1) % width === 0
      ? []
      : [
          [cell, cell + width + 1],
          [cell + 1, cell + width],
        ],
  );
  return links.filter((ends) => ends.every((cell) => typeof cells[cell] === "number"));
}

function squares(board: Board): Geometry {
  const { width, height, cells, neighbors } = board;
  // Rounder corners leave room for the links between them.
  const radius = neighbors === 8 ? 0.36 : 0.17;
  return {
    links: neighbors === 8 ? diagonals(board) : [],
    width,
    height,
    centers: rows(cells.length, width, (row, column) => [column + 0.5, row + 0.5]),
    outline(path, [x, y], scale) {
      path.roundRect(x - scale / 2, y - scale / 2, scale, scale, scale < 1 ? radius : 0);
    },
  };
}

function hexagons({ width, height, cells }: Board): Geometry {
  return {
    width: width + (height > 1 ? 0.5 : 0),
    height: (1.5 * height + 0.5) * HEX_RADIUS,
    links: [],
    centers: rows(cells.length, width, (row, column) => [
      column + 0.5 + (row % 2) / 2,
      (1.5 * row + 1) * HEX_RADIUS,
    ]),
    outline(path, [x, y], scale) {
      const radius = scale * HEX_RADIUS;
      path.moveTo(x, y + radius);
      for (let corner = 1; corner <= 6; corner++) {
        const angle = (corner * Math.PI) / 3;
        path.lineTo(x + radius * Math.sin(angle), y + radius * Math.cos(angle));
      }
    },
  };
}

function vertices({ cells }: Board, links: readonly Link[]): Geometry {
  const inRing = cells.length <= LARGEST_RING;
  const side = inRing ? Math.max(6, (1.2 * cells.length) / Math.PI + 1) : Math.ceil(Math.sqrt(cells.length));
  const around = (_: unknown, vertex: number): Point => {
    const [angle, radius] = [(2 * Math.PI * vertex) / cells.length, side / 2 - 0.5];
    return [side / 2 + radius * Math.sin(angle), side / 2 - radius * Math.cos(angle)];
  };
  return {
    width: side,
    height: side,
    links,
    centers: inRing
      ? cells.map(around)
      : rows(cells.length, side, (row, column) => [column + 0.5, row + 0.5]),
    outline(path, [x, y], scale) {
      path.moveTo(x + 0.42 * scale, y);
      path.arc(x, y, 0.42 * scale, 0, 2 * Math.PI);
    },
  };
}

export function geometryOf(board: Board): Geometry {
  if (typeof board.neighbors === "object") return vertices(board, board.neighbors);
  return board.neighbors === "hex" ? hexagons(board) : squares(board);
}

export function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x1 - x2, y1 - y2);
}
