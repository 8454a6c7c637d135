//! Either game, for code that is compiled once for both.

use super::{Board, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position<'a> {
    Board(&'a Board),
    Maze(&'a Maze),
}

pub(crate) enum OwnedPosition {
    Board(Board),
    Maze(Maze),
}

impl Position<'_> {
    pub(crate) fn to_owned(self) -> OwnedPosition {
        match self {
            Self::Board(board) => OwnedPosition::Board(board.clone()),
            Self::Maze(maze) => OwnedPosition::Maze(maze.clone()),
        }
    }

    /// The cells, holes and walls too.
    #[cfg(feature = "std")]
    pub(crate) fn cell_count(self) -> usize {
        match self {
            Self::Board(board) => board.cells().len(),
            Self::Maze(maze) => maze.tiles().len(),
        }
    }

    /// Whether this differs from `earlier` only in what moves change: the flood, or the walkers.
    pub(crate) fn may_follow(self, earlier: Position<'_>) -> bool {
        match (self, earlier) {
            (Self::Board(board), Position::Board(earlier)) => board.may_follow(earlier),
            (Self::Maze(maze), Position::Maze(earlier)) => maze.may_follow(earlier),
            _ => false,
        }
    }
}

impl OwnedPosition {
    pub(crate) fn borrow(&self) -> Position<'_> {
        match self {
            Self::Board(board) => Position::Board(board),
            Self::Maze(maze) => Position::Maze(maze),
        }
    }
}
