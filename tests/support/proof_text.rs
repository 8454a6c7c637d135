//! Writes and reads the puzzles in a proof's text, to hold its verdicts against the reference.

use bitsweep::proof::{Verdict, verify};

use crate::reference::{Board, Maze, Rules, TooHard, breadth_first_within};

/// The lines that state a board.
pub fn board_head(board: &Board) -> String {
    let Board {
        width,
        height,
        start,
        ..
    } = board;
    let mut head = format!(
        "flood {width} {height} {} {}\n",
        start / width,
        start % width
    );
    for row in board.cells.chunks(*width) {
        let labels: Vec<_> = row.iter().map(u8::to_string).collect();
        head += &format!("row {}\n", labels.join(" "));
    }
    head
}

/// The lines that state a maze.
pub fn maze_head(maze: &Maze) -> String {
    let mut head = format!("escape {} {}\n", maze.width, maze.height);
    for row in maze.tiles.chunks(maze.width) {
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
        let kind = words.find(|&word| word == "flood" || word == "escape");
        let mut data = words.by_ref().filter(|&word| word != "row");
        let mut number = || data.next().unwrap().parse::<usize>().unwrap();
        let (width, height) = (number(), number());
        let optimum = if kind == Some("flood") {
            let start = number() * width + number();
            let cells = (0..width * height).map(|_| u8::try_from(number()).unwrap());
            optimum(
                &Board::new(width, height, cells.collect(), start),
                max_states,
            )
        } else {
            let tiles = data.take(height).flat_map(str::bytes);
            optimum(&Maze::new(width, height, tiles.collect()), max_states)
        };
        if let Ok(optimum) = optimum {
            assert!(
                allows(verdict, optimum),
                "accepted {verdict:?}, but the optimum is {optimum:?}:\n{text}"
            );
        }
    }
    accepted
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
        (Verdict::Unsolvable, None) => true,
        _ => false,
    }
}

fn optimum(rules: &impl Rules, max_states: usize) -> Result<Option<usize>, TooHard> {
    Ok(breadth_first_within(rules, max_states)?.map(|moves| moves.len()))
}
