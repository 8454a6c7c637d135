//! What escaping and gathering have in common: walkers who all take the same steps.
//!
//! [`FloorPlan`] is a maze without its walkers, and knows the steps and the pair bound. [`Lockstep`]
//! lets the engine treat both puzzles alike.

mod build;
mod pairs;
mod plan;

#[cfg(feature = "alloc")]
pub(crate) use build::bits_needed;
pub(crate) use plan::{FloorPlan, direction};

#[cfg(feature = "alloc")]
use crate::{
    bits::Bits,
    error::BoardError,
    grid::{Cell, Direction, Tile},
    puzzle::Puzzle,
};

/// A maze puzzle. Its state is the set of walkers, and its moves are [`Direction::ALL`] in order.
#[cfg(feature = "alloc")]
pub(crate) trait Lockstep:
    Puzzle<Set = Self::Cells, State = Self::Cells, Note = (), Move = Direction> + Clone
{
    /// The type of a set of cells.
    type Cells: Bits;

    /// The maze with these tiles, row by row.
    fn from_tiles(width: usize, height: usize, tiles: &[Tile]) -> Result<Self, BoardError>;

    fn plan(&self) -> &FloorPlan<Self::Cells>;

    /// Makes `walkers`, which stand on the floor, the position to solve. Facts and tables stay true.
    fn set_walkers(&mut self, walkers: Self::Cells);

    /// The cells on which a second walker may stand, with one on `bit`, in a solved maze.
    fn solved_with(&self, bit: usize) -> Self::Cells;

    /// The first walker, row by row, whom walls keep from where it must go.
    fn stranded(&self) -> Option<Cell>;

    /// A part of the floor that no step leaves or enters, and that shows a stranded walker to be so.
    fn walled_off(&self) -> Self::Cells;

    /// A solution that takes no search. There is none if a walker is stranded, or if walkers in
    /// separate rooms must reach goals.
    fn quick_moves(&self) -> Option<impl Iterator<Item = Direction>>;
}
