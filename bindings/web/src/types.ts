/** The package's data. All of it is plain, so it survives JSON and `postMessage`. */

export type Aim = "escape" | "gather";
export type Game = "flood" | Aim;
export type Color = string | number;
export type Direction = "east" | "north" | "south" | "west";
export type Tile = "wall" | "floor" | "walker" | "exit" | "goal" | "walker-on-goal";
export type Status = "optimal" | "bounded" | "unsolvable" | "undecided";

/** Which cells touch. On `"hex"`, odd rows sit half a cell to the right. */
export type Neighbors = 4 | 8 | "hex";

/** A place, counted from 0 at the top left. */
export type Cell = readonly [row: number, column: number];

/** A position of Flood-It. A graph is one row, with a cell for each vertex. */
export interface Board<C extends Color = Color> {
  readonly game: "flood";
  readonly width: number;
  readonly height: number;
  readonly colors: readonly C[];
  /** Row by row, an index into `colors`, or `null` for a hole. */
  readonly cells: readonly (number | null)[];
  readonly start: Cell;
  /** For a graph, its edges, as pairs of indices into `cells`. */
  readonly neighbors: Neighbors | readonly (readonly [number, number])[];
}

/** A position of a lockstep maze. */
export interface Maze {
  readonly game: Aim;
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly tiles: readonly Tile[];
}

export type Puzzle = Board | Maze;

/** Rows of colours, with `null` for a hole. */
export type Rows<C extends Color> = readonly (ArrayLike<C | null> & object)[];

/** Text in any form that the command reads, whole or as a list of lines. */
export type Text = string | readonly string[];

export type MazeInput = Maze | Text | Rows<Color>;

export interface ReadOptions {
  /** The form of a text, such as `"grid"`. Without it, the form is detected. */
  format?: string | undefined;
}

export interface MazeReadOptions extends ReadOptions {
  /** These characters are the walls, and any other of `#`, `1` and `O` is floor. */
  wall?: string | undefined;
}

export interface BoardOptions extends ReadOptions {
  /** Cells of this name are not part of the board. */
  hole?: Color | undefined;
  neighbors?: Neighbors | undefined;
  start?: Cell | undefined;
}

export interface FloodOptions extends Omit<BoardOptions, "start"> {
  /** With `"any"`, the search finds the cell from which the flood is shortest. */
  start?: Cell | "any" | undefined;
}

export interface PlayOptions<G extends Game = Game> extends BoardOptions, MazeReadOptions {
  /** The game of text or rows. The default is `"flood"`. */
  game?: G | undefined;
}

export interface Limits {
  /** In milliseconds. */
  timeLimit?: number | undefined;
  nodeLimit?: number | undefined;
  /** The engine's memory, in bytes. */
  memory?: number | undefined;
}

export interface SolveOptions<M> extends Limits {
  /** Plays these moves first, and answers for the position that they leave. */
  after?: readonly M[] | undefined;
  /** Also finds every move that starts a shortest solution. */
  hints?: boolean | undefined;
  /** Only decides whether this many moves are enough. */
  within?: number | undefined;
  /** Aborting it rejects the call with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Gets the best answer so far after each slice of a search but the last. */
  onProgress?: ((answer: Answer<M>) => void) | undefined;
}

export interface Answer<M> {
  status: Status;
  /** The length of `moves`, or `null` if no solution is known. */
  length: number | null;
  moves: M[];
  /** No solution is shorter. */
  lowerBound: number;
  nodes: number;
  /** A cell that makes the puzzle unsolvable, if one cell is to blame. */
  stranded: Cell | null;
  /** Other readings of a text, and remarks on it. */
  notices: string[];
  /** With `start: "any"`: the cell that the moves flood from, or `null` if no solution is known. */
  start?: Cell | null;
  /** With the option `hints`: moves that start a shortest solution. */
  hints?: M[];
  /** With the option `hints`: false if a limit cut the list short. */
  hintsComplete?: boolean;
  /** With the option `within`: `null` if a limit came first. */
  within?: boolean | null;
}

export interface Found<P> {
  puzzle: P;
  /** Where it begins in the text, counted from 1. */
  line: number;
  notices: string[];
}

export interface Position<P, M> {
  puzzle: P;
  solved: boolean;
  /** The moves that can be played next. */
  moves: M[];
  /** For each cell of a board, whether the flood holds it. Empty for a maze. */
  flooded: boolean[];
}

export interface GenerateOptions extends Limits {
  /** One side, or the width and the height. The default is 8. */
  size?: number | readonly [width: number, height: number] | undefined;
  /** The same seed gives the same puzzle as the command's first. The default is random. */
  seed?: number | bigint | undefined;
  /** The exact length of a shortest solution. The search for it keeps to the limits. */
  length?: number | undefined;
}

export interface GenerateBoardOptions extends GenerateOptions {
  colors?: number | undefined;
  neighbors?: Neighbors | undefined;
  /** The percentage of cells that are holes. */
  holes?: number | undefined;
}

export interface GenerateMazeOptions extends GenerateOptions {
  /** The percentage of inner cells that are wall. `0.3` means the same as `30`. */
  density?: number | undefined;
  exits?: number | undefined;
  goals?: number | undefined;
  walkers?: number | undefined;
}
