/** Finds out what a pasted text holds: a link, or puzzles of one of the games. */

import { type Game, type Neighbors, play, read } from "bitsweep";
import { causeOf } from "../dom.js";
import { fragmentIn, puzzleIn } from "../link.js";
import { GAMES, TITLES } from "../puzzles.js";
import { withFields } from "./messages.js";
import { type Entry, type Reader, readPieces } from "./pieces.js";

/** What is left out is detected. */
export interface Choices {
  game: Game | undefined;
  format: string | undefined;
  hole: string | undefined;
  wall: string | undefined;
  neighbors: Neighbors | undefined;
}

function readerOf(game: Game, { format, hole, wall, neighbors }: Choices): Reader {
  return (text, form) =>
    game === "flood"
      ? read(game, text, { format: format ?? form, hole, neighbors })
      : read(game, text, { format, wall });
}

/** Any maze also reads as a flood, so its walls and floor must give it away. */
function looksDrawn(text: string): boolean {
  return /(#[ \t,;|"']*){3}/.test(text) || (/^[#.OSEGB\s]*$/.test(text) && /[#.]/.test(text));
}

/** The games to try, the likeliest first. */
function gamesFor(text: string, { game, hole, wall, neighbors }: Choices, current: Game): Game[] {
  if (game !== undefined) return [game];
  if (hole !== undefined || neighbors !== undefined) return ["flood"];
  const games = [...new Set([current, ...GAMES])];
  const mazes = games.filter((each) => each !== "flood");
  if (wall !== undefined) return mazes;
  return looksDrawn(text) ? [...mazes, "flood"] : games;
}

async function readAs(game: Game, text: string, choices: Choices): Promise<Entry[]> {
  const reader = readerOf(game, choices);
  try {
    return await reader(text);
  } catch (error) {
    return (await readPieces(text, reader)) ?? [{ notices: [causeOf(error)] }];
  }
}

async function readLink(fragment: string): Promise<Entry> {
  try {
    return { puzzle: (await play(await puzzleIn(fragment))).puzzle, notices: [] };
  } catch (error) {
    return { notices: [`This link is broken: ${causeOf(error)}.`] };
  }
}

/** `current` is the game on the page, which settles a doubt. */
export async function readPasted(text: string, choices: Choices, current: Game): Promise<Entry[]> {
  const fragment = fragmentIn(text);
  if (fragment !== undefined) return [await readLink(fragment)];

  const readings = await Promise.all(
    gamesFor(text, choices, current).map(async (game) => {
      const entries = await readAs(game, text, choices);
      return { game, entries, sound: entries.filter(({ puzzle }) => puzzle).length };
    }),
  );
  const isDrawn = looksDrawn(text);
  // A drawing is a flood only if none of it is a maze.
  const rivals = readings.filter(({ game, sound }) => sound > 0 && !(isDrawn && game === "flood"));
  const [likeliest] = readings;
  const best =
    rivals.toSorted((one, other) => other.sound - one.sound)[0] ??
    readings.find(({ sound }) => sound) ??
    likeliest;
  if (best === undefined) return [];

  const others = rivals.filter((rival) => rival !== best && rival.sound === best.sound);
  const titles = others.map(({ game }) => TITLES[game]).join(" or ");
  const remarks = titles === "" ? [] : [`It also reads as ${titles}: choose that under Game.`];
  if (isDrawn && best.game === "flood" && best !== likeliest) {
    remarks.push(`It is not read as a maze: ${likeliest?.entries[0]?.notices.join()}`);
  }
  return best.entries.map((entry) => ({ ...entry, notices: [...remarks, ...entry.notices].map(withFields) }));
}
