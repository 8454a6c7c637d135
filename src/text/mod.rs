//! Reads boards and mazes from text, in the forms that `docs/input.md` describes.
//!
//! ```
//! use bitsweep::text::{self, Options};
//!
//! let options = Options::new().hole("-");
//! for found in text::boards("a b -\nb a a\n\nab\nba\n", &options) {
//!     let found = found?;
//!     assert_eq!(found.puzzle.height(), 2);
//!     assert!(found.notices.is_empty());
//! }
//! # Ok::<(), text::Error>(())
//! ```
//!
//! Text is never misread in silence. Where a reading leaves a sign of structure on the board, or
//! a second form fits too, the puzzle is refused or comes with a [`Notice`]. Control characters
//! are refused, so names and messages hold none.

// `input` turns a source into lines and words. `detect` tries the strict parsers in `forms` on the
// first puzzle. A parser makes a `draft`, `signs` doubts it, and `board` or `maze` finishes it.
#[macro_use]
mod message;

mod board;
mod clean;
mod detect;
mod draft;
mod format;
mod forms;
mod input;
mod line;
mod maze;
mod opening;
mod options;
mod reader;
mod signs;
mod title;
mod unicode;
mod word;

use alloc::string::String;

use self::{draft::Draft, input::Input, line::Line};

pub use board::board_from_rows;
pub use format::Format;
pub use message::{Error, Notice};
pub use options::Options;
pub use reader::{Found, Reader, board, boards, maze, mazes};

type Result<T, E = Error> = core::result::Result<T, E>;

/// Text that arrives piece by piece. A `&str` is one.
pub trait Source {
    /// Appends some text, or returns `false` at the end. A piece may stop anywhere in a line.
    ///
    /// # Errors
    ///
    /// With a message, if no more can be read.
    fn fill(&mut self, text: &mut String) -> Result<bool, String>;

    /// A doubt about the characters outside ASCII in the last piece, such as a guessed encoding.
    /// It becomes a [`Notice`] if a colour's name depends on it.
    fn notice(&self) -> Option<&'static str> {
        None
    }
}

impl Source for &str {
    fn fill(&mut self, text: &mut String) -> Result<bool, String> {
        // In pieces, so that text past a limit is refused before all of it is copied.
        let split = (32_000..self.len()).find_map(|at| self.split_at_checked(at));
        let (piece, rest) = split.unwrap_or((self, ""));
        text.push_str(piece);
        *self = rest;
        Ok(!piece.is_empty())
    }
}
