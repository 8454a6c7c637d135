//! Reads boards and mazes from a stream, one puzzle at a time.
//!
//! Bytes become clean text (`decode`), text becomes lines and words (`text`, `line`, `words`),
//! and those become puzzles (`flood`, `maze`). `docs/input.md` describes the forms.
//!
//! A reader asks its source for more only when it cannot yield the next puzzle without it, so a
//! program can send one puzzle and wait for the answer. Of the command, only `crate::puzzle` is
//! used here, which lets the fuzz target include this module alone.

mod decode;
mod flood;
mod line;
mod maze;
mod quick;
mod size;
mod text;
mod words;

pub use flood::BoardReader;
pub use maze::MazeReader;

type Result<T> = std::result::Result<T, InputError>;

/// The ways in which a board can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FloodFormat {
    /// A size N, then N×N colours; a size of 0 ends the file
    Judge,
    /// One square board a line, one character a cell
    Line,
    /// One row a line, with a blank line between boards
    Grid,
    /// Game IDs of Simon Tatham's Flood, such as 3x3:012112221,4
    Tatham,
    /// Rows, columns and colours, then the cells, then perhaps a known optimum
    Sized,
    /// Rows and columns, the start cell, then the cells
    Puchert,
}

/// The ways in which a maze can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum MazeFormat {
    /// A size N, then N rows of 1 (wall) and 0 (free)
    Judge,
    /// A drawing: # wall, . free, S walker, E exit
    Grid,
}

/// Why the input cannot be read any further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub line: u64,
    pub message: String,
}

impl InputError {
    fn new(line: u64, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { line, message }
    }
}

/// A doubt about the reading that the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub line: u64,
    pub message: String,
}

/// A puzzle and the line on which it begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located<T> {
    pub line: u64,
    pub puzzle: T,
    pub notice: Option<Notice>,
}

impl<T> Located<T> {
    fn new(line: u64, puzzle: T) -> Self {
        Self {
            line,
            puzzle,
            notice: None,
        }
    }
}
