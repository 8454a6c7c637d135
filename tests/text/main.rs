//! The readers: what they make of each input, and when they ask for more.

mod boards;
mod detection;
mod first_lines;
mod forms;
mod mazes;
mod printing;
mod properties;
mod recovery;
mod signs;
mod streaming;
mod walls;

use bitsweep::text::{self, Error, Format, Found, Options, Source};
use bitsweep::{Aim, Board, Cell, Game, Maze, Tile};

/// All that a reader made of an input, up to its first error.
#[derive(Debug, Default, PartialEq)]
struct Reading {
    /// Each puzzle, drawn with `/` between its rows.
    puzzles: Vec<String>,
    lines: Vec<u64>,
    /// Notices and the error, as `LINE: message`.
    notices: String,
    error: String,
}

impl Reading {
    fn of<T>(
        reader: impl Iterator<Item = Result<Found<T>, Error>>,
        draw: fn(&T) -> String,
    ) -> Self {
        let mut reading = Self::default();
        for item in reader {
            match item {
                Ok(found) => {
                    reading.puzzles.push(draw(&found.puzzle));
                    reading.lines.push(found.line);
                    for notice in found.notices {
                        reading.notices += &format!("{}: {}\n", notice.line(), notice.message());
                    }
                }
                Err(error) => {
                    reading.error = format!("{}: {}", error.line(), error.message());
                    break;
                }
            }
        }
        reading
    }

    fn boards(source: impl Source, format: Option<Format>) -> Self {
        Self::of(text::boards(source, &options(format)), draw_board)
    }

    fn mazes(source: impl Source, format: Option<Format>) -> Self {
        Self::of(
            text::mazes(source, Aim::Escape, &options(format)),
            draw_maze,
        )
    }

    /// Whether these are the `puzzles`, joined by ` + `, with this notice and error or else none.
    fn is(&self, puzzles: &str, notice: &str, error: &str) -> bool {
        let says = |said: &str, due: &str| said.contains(due) && said.is_empty() == due.is_empty();
        self.puzzles.join(" + ") == puzzles
            && says(&self.notices, notice)
            && says(&self.error, error)
    }
}

/// Checks each case of input, puzzles, notice and error, and reports all that fail.
#[track_caller]
fn check<'a>(read: impl Fn(&str) -> Reading, cases: impl IntoIterator<Item = [&'a str; 4]>) {
    let mut failures = Vec::new();
    for [input, puzzles, notice, error] in cases {
        let reading = read(input);
        if !reading.is(puzzles, notice, error) {
            failures.push(format!(
                "{input:.200?}\n  gave {:.600}",
                format!("{reading:?}")
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn options(format: Option<Format>) -> Options {
    format.map_or_else(Options::new, |format| Options::new().format(format))
}

/// A hole is `_`.
fn draw_board(board: &Board) -> String {
    let name = |cell: &Option<u8>| cell.map_or("_".into(), |color| board.name(color));
    let row = |row: &[Option<u8>]| row.iter().map(name).collect::<Vec<_>>().join(" ");
    let rows: Vec<_> = board.cells().chunks(board.width()).map(row).collect();
    let mut drawn = rows.join("/");
    if let start @ (Cell { row: 1.., .. } | Cell { column: 1.., .. }) = board.start() {
        drawn += &format!(" from {},{}", start.row, start.column);
    }
    if board.neighbors().is_none() {
        drawn += &format!(" {:?}", board.edges());
    }
    drawn
}

fn draw_maze(maze: &Maze) -> String {
    let symbol = |tile: &Tile| match tile {
        Tile::Wall => '#',
        Tile::Walker => 'S',
        Tile::Exit => 'E',
        Tile::Goal => 'G',
        Tile::WalkerOnGoal => 'B',
        _ => '.',
    };
    let rows = maze.tiles().chunks(maze.width());
    let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
    rows.join("/")
}

/// Hands out its text so many characters at a time.
struct Trickle<'a>(&'a str, usize);

impl Source for Trickle<'_> {
    fn fill(&mut self, text: &mut String) -> Result<bool, String> {
        let end = self.0.char_indices().nth(self.1);
        let piece;
        (piece, self.0) = self.0.split_at(end.map_or(self.0.len(), |end| end.0));
        text.push_str(piece);
        Ok(!piece.is_empty())
    }
}
