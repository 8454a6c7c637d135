//! The command's readers by themselves: what they make of each input, and when they ask for more.

#[path = "../../src/bin/bitsweep/input/mod.rs"]
mod input;
#[allow(dead_code)]
#[path = "../../src/bin/bitsweep/puzzle.rs"]
mod puzzle;

mod boards;
mod detection;
mod mazes;
mod properties;
mod streaming;

use std::io::{self, Read};

use bitsweep::{Cell, Tile};

use input::{BoardReader, FloodFormat, InputError, Located, MazeFormat, MazeReader};
use puzzle::{Board, Maze};

/// All that a reader made of an input.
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
        reader: impl Iterator<Item = Result<Located<T>, InputError>>,
        draw: fn(&T) -> String,
    ) -> Self {
        let mut reading = Self::default();
        for item in reader {
            assert_eq!(reading.error, "", "the reader went on after an error");
            match item {
                Ok(found) => {
                    reading.puzzles.push(draw(&found.puzzle));
                    reading.lines.push(found.line);
                    if let Some(notice) = found.notice {
                        reading.notices += &format!("{}: {}\n", notice.line, notice.message);
                    }
                }
                Err(error) => reading.error = format!("{}: {}", error.line, error.message),
            }
        }
        reading
    }

    fn boards(source: impl Read, format: Option<FloodFormat>) -> Self {
        Self::of(BoardReader::new(source, format), draw_board)
    }

    fn mazes(source: impl Read, format: Option<MazeFormat>) -> Self {
        Self::of(MazeReader::new(source, format), draw_maze)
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
fn check<'a>(read: impl Fn(&[u8]) -> Reading, cases: impl IntoIterator<Item = [&'a str; 4]>) {
    let mut failures = Vec::new();
    for [input, puzzles, notice, error] in cases {
        let reading = read(input.as_bytes());
        if !reading.is(puzzles, notice, error) {
            failures.push(format!(
                "{input:.200?}\n  gave {:.600}",
                format!("{reading:?}")
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn draw_board(board: &Board) -> String {
    assert_eq!(board.cells.len(), board.width * board.height);
    let row = |row: &[u8]| {
        row.iter()
            .map(|label| board.names.get(label))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let rows = board
        .cells
        .chunks(board.width)
        .map(row)
        .collect::<Vec<_>>()
        .join("/");
    match board.start {
        Cell { row: 0, column: 0 } => rows,
        Cell { row, column } => format!("{rows} from {row},{column}"),
    }
}

fn draw_maze(maze: &Maze) -> String {
    assert_eq!(maze.tiles.len(), maze.width * maze.height);
    let symbol = |tile: &Tile| match tile {
        Tile::Wall => '#',
        Tile::Walker => 'S',
        Tile::Exit => 'E',
        _ => '.',
    };
    let rows: Vec<String> = maze
        .tiles
        .chunks(maze.width)
        .map(|row| row.iter().map(symbol).collect())
        .collect();
    rows.join("/")
}

/// Hands out its bytes so many at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
