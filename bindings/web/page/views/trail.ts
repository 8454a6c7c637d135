/** Shows the list of moves, scrolled to the latest that stands. */

import type { Color, Puzzle } from "bitsweep";
import type { App } from "../app.js";
import { html, make, reveal, svg } from "../dom.js";
import { dye, inkOf, nameOf } from "./inks.js";

const list = html("trail");
let shown: { puzzle: Puzzle; moves: string; cursor: number } | undefined;

function chip(puzzle: Puzzle, move: Color): HTMLElement {
  const [item, ink] = [make("li", ""), inkOf(puzzle, move)];
  if (ink) dye(item, ink);
  else item.append(svg("svg", { class: move }, svg("use", { href: "#i-arrow" })));
  return item;
}

export function showTrail({ round, replay, sketch }: App): void {
  const { puzzle } = round;
  const { moves, cursor } = replay ?? (sketch ? { moves: [], cursor: 0 } : round);
  const [before, now] = [shown, { puzzle, moves: JSON.stringify(moves), cursor }];
  shown = now;
  const isNew = before?.puzzle !== puzzle || before.moves !== now.moves;
  if (isNew) list.replaceChildren(...moves.map((move) => chip(puzzle, move)));

  list.querySelectorAll("li").forEach((item, index) => {
    const isCostly = !replay && round.isCostly(index + 1);
    item.classList.toggle("ahead", index >= cursor);
    item.classList.toggle("costly", isCostly);
    item.ariaLabel = item.title =
      nameOf(puzzle, moves[index] ?? "") + (isCostly ? ", not the best move" : "");
  });
  if (isNew || before.cursor !== cursor) reveal(list, list.children[Math.max(0, cursor - 1)]);
}
