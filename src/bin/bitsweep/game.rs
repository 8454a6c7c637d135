//! What differs between `flood` and `escape`, so that the rest is written once for both.

use std::io::Read;

use bitsweep::Direction;

use crate::args::{BoardReading, MazeReading};
use crate::engine::Solvable;
use crate::input::{BoardReader, FloodFormat, InputError, Located, MazeFormat, MazeReader};
use crate::picture::Story;
use crate::puzzle::{Board, Maze};
use crate::report::Layout;

/// One of the two kinds of puzzle.
pub trait Game: Solvable + Send + Sized + 'static {
    /// The options that say how to read this kind.
    type Reading: Copy + Send + 'static;

    /// What messages call one puzzle.
    const NOUN: &str;
    /// How the judge wants an answer.
    const JUDGE_LAYOUT: Layout;

    /// What to tell someone who is about to type a puzzle.
    fn typing_hint(reading: Self::Reading) -> &'static str;

    fn read(
        source: impl Read,
        reading: Self::Reading,
    ) -> impl Iterator<Item = Result<Located<Self>, InputError>>;

    /// A move as the output spells it.
    fn spell<'a>(&'a self, step: &'a Self::Move) -> &'a str;

    fn story(&self, moves: &[Self::Move], title: String) -> Story;
}

impl Game for Board {
    type Reading = BoardReading;

    const NOUN: &str = "board";
    const JUDGE_LAYOUT: Layout = Layout::Length;

    fn typing_hint(reading: BoardReading) -> &'static str {
        match reading.format {
            None => "a game ID such as 3x3:012112221,4, or rows and then a blank line",
            Some(FloodFormat::Judge) => "a size N, and then N rows of N colours",
            Some(FloodFormat::Line) => "all its cells on one line, such as 012112221",
            Some(FloodFormat::Grid) => "rows, and then a blank line",
            Some(FloodFormat::Tatham) => "a game ID such as 3x3:012112221,4",
            Some(FloodFormat::Sized) => "the numbers of rows, columns and colours, then the cells",
            Some(FloodFormat::Puchert) => {
                "the numbers of rows and columns, the start, then the cells"
            }
        }
    }

    fn read(
        source: impl Read,
        reading: BoardReading,
    ) -> impl Iterator<Item = Result<Located<Self>, InputError>> {
        BoardReader::new(source, reading.format).map(move |item| {
            let mut located = item?;
            if let Some(start) = reading.start {
                let (line, board) = (located.line, &mut located.puzzle);
                let cell = start.locate(board.width, board.height);
                board.start = cell.map_err(|message| InputError { line, message })?;
            }
            Ok(located)
        })
    }

    fn spell<'a>(&'a self, color: &'a u8) -> &'a str {
        self.names.get(color)
    }

    fn story(&self, moves: &[u8], title: String) -> Story {
        Story::flood(self, moves, title)
    }
}

impl Game for Maze {
    type Reading = MazeReading;

    const NOUN: &str = "maze";
    const JUDGE_LAYOUT: Layout = Layout::MovePerLine;

    fn typing_hint(reading: MazeReading) -> &'static str {
        match reading.format {
            Some(MazeFormat::Judge) => "a size N, and then N rows of 1 (wall) and 0 (free)",
            _ => "rows of # (wall), . (floor) and E (exit), and then a blank line",
        }
    }

    fn read(
        source: impl Read,
        reading: MazeReading,
    ) -> impl Iterator<Item = Result<Located<Self>, InputError>> {
        MazeReader::new(source, reading.format)
    }

    fn spell<'a>(&'a self, direction: &'a Direction) -> &'a str {
        direction.name()
    }

    fn story(&self, moves: &[Direction], title: String) -> Story {
        Story::escape(self, moves, title)
    }
}
