//! Puzzles as plain data: what the readers and the generator make, and the rest consumes.

use std::sync::Arc;

use bitsweep::{Cell, Tile};

/// The most rows or columns that a puzzle may have.
pub const MAX_SIDE: usize = 32;
/// The most colours that a board may have.
pub const MAX_COLORS: usize = 64;

/// A Flood-It board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: usize,
    pub height: usize,
    /// One label a cell, row by row. Equal labels are one colour.
    pub cells: Vec<u8>,
    pub start: Cell,
    pub names: Names,
}

/// How the input spelled each label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Names {
    /// Each label is the ASCII character that spelled it.
    Ascii,
    /// Each label is an index into this list.
    Listed(Arc<[String]>),
}

impl Names {
    /// The input's spelling of `label`.
    pub fn get<'a>(&'a self, label: &'a u8) -> &'a str {
        match self {
            Self::Ascii => str::from_utf8(std::slice::from_ref(label)).unwrap_or("?"),
            Self::Listed(names) => names.get(usize::from(*label)).map_or("?", String::as_str),
        }
    }
}

/// A maze, with its exits and walkers worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub width: usize,
    pub height: usize,
    /// One tile a cell, row by row.
    pub tiles: Vec<Tile>,
}
