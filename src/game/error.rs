//! What can go wrong when a game is built or played.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Board;
use crate::grid::Cell;

/// Why a [`Board`] or a [`Maze`](crate::Maze) could not be built, or a move not played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// A side is zero or too long.
    #[non_exhaustive]
    Dimensions {
        /// The width given.
        width: usize,
        /// The height given.
        height: usize,
        /// The longest side that is allowed.
        longest: usize,
    },
    /// The cells do not fill the grid.
    #[non_exhaustive]
    CellCount {
        /// The width times the height.
        expected: usize,
        /// The number of cells given.
        found: usize,
    },
    /// The board has this many colours, which is more than [`Board::MAX_COLORS`].
    TooManyColors(usize),
    /// The graph is empty or too large.
    #[non_exhaustive]
    GraphSize {
        /// The number of vertices given.
        vertices: usize,
        /// The number of edges given.
        edges: usize,
    },
    /// An edge names this vertex, which the graph does not have.
    NoSuchVertex(usize),
    /// The start is outside the board.
    StartOutside(Cell),
    /// The start is a hole.
    StartOnHole(Cell),
    /// Every cell is a hole.
    OnlyHoles,
    /// This colour has no name, or the same name as another.
    Unnamed(u8),
    /// This cell is an exit in a maze for gathering, or a goal in one for escaping.
    MisplacedTile(Cell),
    /// The puzzle has no move of this name.
    #[non_exhaustive]
    NoSuchMove {
        /// The name given.
        name: String,
        /// The names of the moves that the puzzle has.
        moves: Vec<String>,
    },
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dimensions {
                width,
                height,
                longest,
            } => write!(
                f,
                "grid is {width}x{height}, expected sides of 1 to {longest}"
            ),
            Self::CellCount { expected, found } => {
                write!(f, "grid has {found} cells, expected {expected}")
            }
            Self::TooManyColors(found) => write!(
                f,
                "board has {found} colours, expected at most {}",
                Board::MAX_COLORS
            ),
            Self::GraphSize { vertices, edges } => write!(
                f,
                "graph has {vertices} vertices and {edges} edges, \
                 expected 1 to {} vertices and at most {} edges",
                Board::MAX_VERTICES,
                Board::MAX_EDGES
            ),
            Self::NoSuchVertex(vertex) => {
                write!(
                    f,
                    "an edge names vertex {vertex}, which is not in the graph"
                )
            }
            Self::StartOutside(start) => write!(f, "start at {start} is outside the board"),
            Self::StartOnHole(start) => write!(f, "start at {start} is a hole"),
            Self::OnlyHoles => f.write_str("every cell is a hole"),
            Self::Unnamed(color) => write!(f, "colour {color} has no name of its own"),
            Self::MisplacedTile(cell) => write!(
                f,
                "tile at {cell} does not belong: exits are for escaping, and goals for gathering"
            ),
            Self::NoSuchMove { name, moves } => {
                write!(f, "the puzzle has no move '{}'", name.escape_debug())?;
                for (index, known) in moves.iter().enumerate() {
                    let before = if index == 0 { "; it has" } else { "," };
                    write!(f, "{before} {}", known.escape_debug())?;
                }
                Ok(())
            }
        }
    }
}

impl core::error::Error for GameError {}

impl GameError {
    pub(super) fn no_such_move(game: &impl super::Game, name: &str) -> Self {
        let moves = game.moves().into_iter();
        Self::NoSuchMove {
            name: name.into(),
            moves: moves.map(|known| game.name(known).into_owned()).collect(),
        }
    }
}
