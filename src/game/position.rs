//! Either game, for code that is compiled once for both.

use super::{Board, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position<'a> {
    Board(&'a Board),
    Maze(&'a Maze),
}

impl Position<'_> {
    /// The cells, holes and walls too.
    #[cfg(feature = "std")]
    pub(crate) fn cell_count(self) -> usize {
        match self {
            Self::Board(board) => board.cells().len(),
            Self::Maze(maze) => maze.tiles().len(),
        }
    }
}
