//! Places and directions on a rectangular grid.

use core::fmt;

/// A place on a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub column: usize,
}

impl Cell {
    /// The cell in the given row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// One step on a grid. The order of the variants is the order of the tie-break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// One column to the right.
    East,
    /// One row up.
    North,
    /// One row down.
    South,
    /// One column to the left.
    West,
}

impl Direction {
    /// The four directions, in order.
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::South, Self::West];

    /// `"east"`, `"north"`, `"south"` or `"west"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::East => "east",
            Self::North => "north",
            Self::South => "south",
            Self::West => "west",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a cell of a maze holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Tile {
    /// Nobody can enter.
    Wall,
    /// A free cell with nobody on it.
    Floor,
    /// A free cell with a walker on it.
    Walker,
    /// A walker who steps here has left.
    Exit,
    /// A free cell that the walkers may gather on, with nobody on it.
    Goal,
    /// A goal with a walker on it.
    WalkerOnGoal,
}

impl Tile {
    /// The character that draws this tile.
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Walker => 'S',
            Self::Exit => 'E',
            Self::Goal => 'G',
            Self::WalkerOnGoal => 'B',
        }
    }

    /// Whether a walker stands here.
    pub const fn has_walker(self) -> bool {
        matches!(self, Self::Walker | Self::WalkerOnGoal)
    }

    /// Whether this is a goal, with or without a walker.
    pub const fn is_goal(self) -> bool {
        matches!(self, Self::Goal | Self::WalkerOnGoal)
    }

    /// The same ground with or without a walker. A wall or an exit never holds one.
    #[cfg(feature = "alloc")]
    pub(crate) fn with_walker(self, walker: bool) -> Self {
        match (self, walker) {
            (Self::Floor | Self::Walker, false) => Self::Floor,
            (Self::Floor | Self::Walker, true) => Self::Walker,
            (Self::Goal | Self::WalkerOnGoal, false) => Self::Goal,
            (Self::Goal | Self::WalkerOnGoal, true) => Self::WalkerOnGoal,
            (Self::Wall | Self::Exit, _) => self,
        }
    }
}

/// A grid of labels, row by row, whose dimensions and start have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Labels<'a> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) cells: &'a [u8],
    pub(crate) start: Cell,
}

/// How the cells of a rectangle are numbered as bits.
///
/// Consecutive bits run along the shorter side, so that a step to a neighbour is always a short
/// shift: at most 11 for 128 cells, and at most 32 for 1024.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    across: u8,
    down: u8,
    stride: u8,
}

impl Layout {
    /// The layout of no cells.
    pub(crate) const NONE: Self = Self {
        across: 0,
        down: 0,
        stride: 0,
    };

    /// The layout of a rectangle of at most 1024 cells.
    pub(crate) fn new(width: usize, height: usize) -> Self {
        let stride = width.min(height) as u8;
        let (across, down) = if width <= height {
            (1, stride)
        } else {
            (stride, 1)
        };
        Self {
            across,
            down,
            stride,
        }
    }

    /// The shifts that lead one column to the right and one row down.
    #[inline(always)]
    pub(crate) fn steps(self) -> (u8, u8) {
        (self.across, self.down)
    }

    /// The length of the shorter side.
    #[inline(always)]
    pub(crate) fn stride(self) -> u8 {
        self.stride
    }

    /// The bit of `cell`, which is in the rectangle.
    #[inline(always)]
    pub(crate) fn bit(self, cell: Cell) -> usize {
        cell.row * usize::from(self.down) + cell.column * usize::from(self.across)
    }
}
