//! Writes and reads the puzzles in a proof's text, to hold its verdicts against the reference.

use bitsweep::proof::{Verdict, verify};

use crate::reference::{
    Board, Gathering, Maze, Rules, Shape, ShapedBoard, TooHard, breadth_first_within,
};

/// The lines that state a plain board.
pub fn board_head(board: &Board) -> String {
    shaped_head(&board.clone().into())
}

/// The lines that state a board of any shape.
pub fn shaped_head(board: &ShapedBoard) -> String {
    let (width, height, start) = (board.width, board.height(), board.start);
    let label = |cell: &Option<u8>| cell.map_or(" -".to_owned(), |label| format!(" {label}"));
    let row = |cells: &[Option<u8>]| format!("row{}\n", String::from_iter(cells.iter().map(label)));
    let rows: String = board.cells.chunks(width).map(row).collect();
    let neighbors = match &board.shape {
        Shape::Four => "",
        Shape::Eight => "neighbors 8\n",
        Shape::Hex => "neighbors hex\n",
        Shape::Graph(edges) => {
            let lines: String = (edges.iter().map(|(a, b)| format!("edge {a} {b}\n"))).collect();
            return format!("graph {width} {} {start}\n{rows}{lines}", edges.len());
        }
    };
    let (row, column) = (start / width, start % width);
    format!("flood {width} {height} {row} {column}\n{neighbors}{rows}")
}

/// The lines that state a maze to escape from.
pub fn maze_head(maze: &Maze) -> String {
    tiles_head("escape", maze.width, &maze.tiles)
}

/// The lines that state a maze to gather in.
pub fn gathering_head(maze: &Gathering) -> String {
    tiles_head("gather", maze.width, &maze.tiles)
}

fn tiles_head(keyword: &str, width: usize, tiles: &[u8]) -> String {
    let mut head = format!("{keyword} {width} {}\n", tiles.len() / width);
    for row in tiles.chunks(width) {
        head += &format!("row {}\n", String::from_utf8_lossy(row));
    }
    head
}

/// Runs the checker on any bytes, and panics if it gives a verdict that the reference refutes.
///
/// Returns whether the whole proof was accepted. The reference may visit `max_states` a puzzle.
pub fn audit(proof: &[u8], max_states: usize) -> bool {
    let mut verdicts = Vec::new();
    let accepted = verify(proof, |verdict| verdicts.push(verdict)).is_ok();

    let text = String::from_utf8_lossy(proof);
    let mut words = text.split_whitespace();
    for verdict in verdicts {
        if let Ok(optimum) = next_optimum(&mut words, max_states) {
            assert!(
                allows(verdict, optimum),
                "accepted {verdict:?}, but the optimum is {optimum:?}:\n{text}"
            );
        }
    }
    accepted
}

/// Reads on to the end of the next puzzle's rows and edges, and searches it.
fn next_optimum<'a>(
    words: &mut impl Iterator<Item = &'a str>,
    max_states: usize,
) -> Result<Option<usize>, TooHard> {
    let kind = words.find(|word| ["flood", "graph", "escape", "gather"].contains(word));
    let mut data = words.filter(|&word| word != "row" && word != "edge");
    let mut next = || data.next().unwrap();
    let number = |word: &str| word.parse::<usize>().unwrap();
    let (width, second) = (number(next()), number(next()));
    match kind.unwrap() {
        "flood" => {
            let start = number(next()) * width + number(next());
            let (shape, first) = match next() {
                "neighbors" if next() == "8" => (Shape::Eight, next()),
                "neighbors" => (Shape::Hex, next()),
                first => (Shape::Four, first),
            };
            let mut cells = vec![first.parse().ok()];
            cells.resize_with(width * second, || next().parse().ok());
            optimum(&ShapedBoard::new(width, cells, start, shape), max_states)
        }
        "graph" => {
            let start = number(next());
            let cells = (0..width).map(|_| next().parse().ok()).collect();
            let edges = (0..second).map(|_| (number(next()), number(next())));
            let shape = Shape::Graph(edges.collect());
            optimum(&ShapedBoard::new(width, cells, start, shape), max_states)
        }
        kind => {
            let tiles = (0..second).flat_map(|_| next().bytes()).collect();
            match kind {
                "escape" => optimum(&Maze::new(width, second, tiles), max_states),
                _ => optimum(&Gathering::new(width, second, tiles), max_states),
            }
        }
    }
}

/// Whether `verdict` is true of a puzzle whose shortest solution, if it has one, is `optimum` long.
pub fn allows(verdict: Verdict, optimum: Option<usize>) -> bool {
    match (verdict, optimum) {
        (Verdict::Optimal { length }, Some(optimum)) => length == optimum,
        (
            Verdict::Bounded {
                lower_bound,
                length,
            },
            Some(optimum),
        ) => (lower_bound..=length).contains(&optimum),
        (Verdict::Undecided { lower_bound }, Some(optimum)) => lower_bound <= optimum,
        (Verdict::Unsolvable | Verdict::Undecided { .. }, None) => true,
        _ => false,
    }
}

fn optimum(rules: &impl Rules, max_states: usize) -> Result<Option<usize>, TooHard> {
    Ok(breadth_first_within(rules, max_states)?.map(|moves| moves.len()))
}
