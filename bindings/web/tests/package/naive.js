/** Breadth-first search over rules of its own, which shares nothing with the package. */

function recolored(rows, color) {
  const next = rows.map((row) => [...row]);
  const old = rows[0][0];
  const fill = (y, x) => {
    if (old === color || next[y]?.[x] !== old) return;
    next[y][x] = color;
    for (const step of [-1, 1]) {
      fill(y + step, x);
      fill(y, x + step);
    }
  };
  fill(0, 0);
  return next;
}

export function floodRules(rows) {
  return {
    start: rows,
    moves: [...new Set(rows.flat())],
    play: recolored,
    isSolved: (state) => new Set(state.flat()).size === 1,
  };
}

export function mazeRules({ game, width, tiles }) {
  const offsets = { east: 1, north: -width, south: width, west: -1 };
  const hasGoal = (cell) => tiles[cell].endsWith("goal");
  const hasGoals = tiles.some((_, cell) => hasGoal(cell));
  return {
    start: tiles.flatMap((tile, cell) => (tile.startsWith("walker") ? cell : [])),
    moves: Object.keys(offsets),
    // Generated mazes have an outer wall, so no step leaves the grid.
    play(walkers, move) {
      const landed = walkers.map((cell) =>
        tiles[cell + offsets[move]] === "wall" ? cell : cell + offsets[move],
      );
      return [...new Set(landed)].filter((cell) => tiles[cell] !== "exit").sort();
    },
    isSolved: (walkers) =>
      hasGoals ? walkers.every(hasGoal) : walkers.length <= (game === "gather" ? 1 : 0),
  };
}

export function shortest({ start, moves, play, isSolved }) {
  const seen = new Set();
  const isNew = (state) => !seen.has(String(state)) && seen.add(String(state));
  for (let length = 0, layer = [start]; layer.length > 0; length++) {
    if (layer.some(isSolved)) return length;
    layer = layer.flatMap((state) => moves.map((move) => play(state, move))).filter(isNew);
  }
  return null;
}

export function bestMoves(rules) {
  const length = shortest(rules);
  return rules.moves.filter(
    (move) => shortest({ ...rules, start: rules.play(rules.start, move) }) === length - 1,
  );
}

export function solves({ start, play, isSolved }, moves) {
  return isSolved(moves.reduce(play, start));
}

export function rowsOf({ width, height, cells, colors }) {
  return Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).map((cell) => colors[cell]),
  );
}
