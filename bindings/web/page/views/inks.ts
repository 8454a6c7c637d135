/** How each of a board's colours looks: a fill, and a symbol for those who cannot rely on fills. */

import type { Board, Color, Puzzle } from "bitsweep";
import { svg } from "../dom.js";

export interface Ink {
  move: Color;
  name: string;
  /** The key that plays it, if one does. */
  key: string | undefined;
  fill: string;
  /** A colour that shows on `fill`. */
  pen: string;
  /** A path about 1 from the origin. With none, the name is the symbol. */
  path: string | undefined;
}

/** The first seven differ in lightness as well as hue, which keeps them apart for most eyes. */
const FILLS = [
  "#2f74d0",
  "#f2a52c",
  "#2fb596",
  "#cf4632",
  "#a9dcf7",
  "#5b3a8e",
  "#f8ec86",
  "#e88bbd",
  "#8a5a2b",
  "#8b95a3",
  "#1d5c3f",
  "#b7d445",
];

const SHAPES = [
  "M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0",
  "M0-.9 .95 .75H-.95z",
  "M-.72-.72H.72V.72H-.72z",
  "M-.3-.9H.3V-.3H.9V.3H.3V.9H-.3V.3H-.9V-.3H-.3z",
  "M0-1 1 0 0 1-1 0z",
  "M0-1 .28-.34 1-.28 .45 .2 .62 .9 0 .53-.62 .9-.45 .2-1-.28-.28-.34z",
  "M-.9-.3H.9V.3H-.9z",
  "M-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0M-.5 0a.5 .5 0 1 1 1 0a.5 .5 0 1 1-1 0",
  "M-.8-.85H.8L-.8 .85H.8z",
  "M-.3-.9H.3V.9H-.3z",
  "M-.9-.7 0 0 .9-.7V.1L0 .8-.9 .1z",
  "M-.95 .5a.95 .95 0 0 1 1.9 0z",
];

/** Once the shapes run out, names of up to this length stand in the cells. */
const LONGEST_NAME_IN_CELL = 2;

const probe = document.createElement("canvas").getContext("2d");

/** A CSS colour as `#rrggbb`, if it is one and is opaque. */
function hexOf(color: string): string | undefined {
  if (probe === null) return undefined;
  probe.fillStyle = "transparent";
  probe.fillStyle = color;
  return probe.fillStyle.startsWith("#") ? probe.fillStyle : undefined;
}

function penFor(fill: string): string {
  const channel = (at: number): number => (parseInt(fill.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.21 * channel(1) + 0.72 * channel(3) + 0.07 * channel(5) > 0.2 ? "#141922" : "#ffffff";
}

/** A board written as `red`, `blue` and so on gets those colours. */
function fillsOf(names: readonly string[]): string[] {
  const named = names.flatMap((name) => hexOf(name) ?? []);
  if (new Set(named).size === names.length) return named;
  const further = (index: number): string => `hsl(${index * 137.5} 62% ${36 + (index % 3) * 20}%)`;
  return names.map((_, index) => FILLS[index] ?? hexOf(further(index)) ?? "#808080");
}

/** Each time that the shapes come round again, they have one more dot below. */
function pathOf(index: number): string {
  const dots = Math.floor(index / SHAPES.length);
  const dot = (_: unknown, place: number): string => `M${0.6 * (place - dots / 2) + 0.1} 1.15h.4v.4h-.4z`;
  return SHAPES[index % SHAPES.length] + Array.from({ length: dots }, dot).join("");
}

/** A digit plays the colour of that name, and 0 also stands for 10. Only names with no digits go by place. */
function keyOf(names: readonly string[], index: number): string | undefined {
  const name = names[index] ?? "";
  if (!names.some((each) => /\d/.test(each))) return "1234567890"[index];
  if (name === "10" && !names.includes("0")) return "0";
  return /^\d$/.test(name) ? name : undefined;
}

const made = new WeakMap<Board["colors"], Ink[]>();

export function inksOf({ colors }: Board): Ink[] {
  const known = made.get(colors);
  if (known !== undefined) return known;
  // A generated board counts from 0 and may skip a colour. The page counts from 1 and skips none.
  const names = colors.map((color, index) => (typeof color === "number" ? String(index + 1) : color));
  const showsNames =
    names.length > SHAPES.length && names.every((name) => name.length <= LONGEST_NAME_IN_CELL);
  const fills = fillsOf(names);
  const inks = colors.map((move, index): Ink => {
    const [name = "", fill = ""] = [names[index], fills[index]];
    const path = showsNames ? undefined : pathOf(index);
    return { move, name, key: keyOf(names, index), fill, pen: penFor(fill), path };
  });
  made.set(colors, inks);
  return inks;
}

export function inkOf(puzzle: Puzzle, move: Color): Ink | undefined {
  return puzzle.game === "flood" ? inksOf(puzzle).find((ink) => ink.move === move) : undefined;
}

export function nameOf(puzzle: Puzzle, move: Color): string {
  return inkOf(puzzle, move)?.name ?? String(move);
}

/** Gives `target` the ink's colours and symbol. */
export function dye(target: HTMLElement, { name, fill, pen, path }: Ink): void {
  const mark = path === undefined ? svg("text", {}, name) : svg("path", { d: path });
  target.append(svg("svg", { class: "symbol", viewBox: "-1.15 -1.15 2.3 2.3", "aria-hidden": "true" }, mark));
  target.style.background = fill;
  target.style.color = pen;
}
