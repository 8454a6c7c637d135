//! Lockstep escape: the maze and the rules of the game. It knows no search.

mod build;

use core::fmt;

use crate::bits::Bits;
use crate::error::{MAX_CELLS, SolveError};
use crate::grid::{Cell, Direction, Tile};
use crate::lockstep::FloorPlan;
use crate::puzzle::Playable;

/// A maze whose walkers all take the same steps. A walker that faces a wall or the edge of the
/// grid stays where it is, and one that steps on an exit has left.
///
/// `B` needs a bit for each cell of the smallest rectangle around the floor, exits not counted. So
/// with its exits on the border, a 10×10 maze fits `u64` and a 13×13 maze fits `u128`.
///
/// The search's bound keeps the moves that each pair of walkers needs in a solver's store. On `u64`
/// that takes at least 21 words and 5 for each floor cell, and may have three quarters of the store.
/// Without room for it, long solutions are out of reach.
///
/// ```
/// use bitsweep::{Direction, Escape};
///
/// let maze = Escape::<u64>::new(4, 4, &[1, 1, 0, 1,
///                                       0, 0, 0, 1,
///                                       1, 1, 0, 0,
///                                       1, 0, 0, 1])?;
/// assert_eq!(maze.solve()?[..], [Direction::East, Direction::North]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Escape<B: Bits = u128> {
    pub(super) walkers: B,
    /// The walkers before any move was played.
    start: B,
    pub(crate) plan: FloorPlan<B>,
    /// One bit for each cell of the whole grid, row by row.
    exits: [u32; MAX_CELLS / 32],
}

impl<B: Bits> Escape<B> {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.plan.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.plan.height()
    }

    /// What `cell` holds now, if it is in the maze.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        if cell.row >= self.height() || cell.column >= self.width() {
            return None;
        }
        let holds = |set: B| self.plan.holds(set, cell);
        let index = cell.row * self.width() + cell.column;
        Some(if holds(self.walkers) {
            Tile::Walker
        } else if holds(self.plan.floor) {
            Tile::Floor
        } else if self.exits.get(index / 32)? >> (index % 32) & 1 != 0 {
            Tile::Exit
        } else {
            Tile::Wall
        })
    }

    /// Whether every walker has left.
    pub fn is_solved(&self) -> bool {
        self.walkers.is_empty()
    }

    /// The first walker, row by row, that can reach no exit. If there is none, a solution exists:
    /// they can be led out one after another, since those who wait never lose their way out.
    pub fn sealed_walker(&self) -> Option<Cell> {
        self.plan
            .first_cell(self.walkers.without(self.plan.connected))
    }

    /// Makes every walker try one step.
    pub fn play(&mut self, direction: Direction) {
        self.walkers = self.plan.walk(self.walkers, direction);
    }

    /// Takes back every move that has been played.
    pub fn restart(&mut self) {
        self.walkers = self.start;
    }

    /// A solution that takes no search and no memory, and may be longer than the shortest.
    ///
    /// # Errors
    ///
    /// [`SolveError::Sealed`] if a walker can reach no exit.
    pub fn quick_solution(&self) -> Result<impl Iterator<Item = Direction>, SolveError> {
        self.check_solvable()?;
        Ok(self.plan.lead_out(self.walkers))
    }

    pub(crate) fn check_solvable(&self) -> Result<(), SolveError> {
        self.sealed_walker()
            .map_or(Ok(()), |cell| Err(SolveError::Sealed(cell)))
    }
}

impl<B: Bits> Playable for Escape<B> {
    fn play(&mut self, direction: Direction) {
        self.play(direction);
    }
}

impl<B: Bits> fmt::Debug for Escape<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plan.draw(f, "Escape", |cell| self.tile(cell))
    }
}
