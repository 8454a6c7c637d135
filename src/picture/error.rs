//! Why a solution cannot be drawn.

use core::fmt;

use crate::GameError;

/// Why a [`Story`](super::Story) could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// The board is a graph.
    Graph,
    /// A move could not be played.
    Move(GameError),
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Graph => f.write_str("a graph has no picture, as its vertices have no places"),
            Self::Move(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for PictureError {}
