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
}
