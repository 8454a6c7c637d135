//! Lockstep escape: the maze and the rules of the game. It knows no search.

mod build;
mod pairs;
mod reasons;

use core::fmt;

use crate::bits::{Bits, Distances};
use crate::error::{MAX_CELLS, SolveError};
use crate::grid::{Cell, Direction, Layout, Tile};

/// A maze whose walkers all take the same steps. A walker that faces a wall or the edge of the
/// grid stays where it is, and one that steps on an exit has left.
///
/// `B` needs a bit for each cell of the smallest rectangle around the floor, exits not counted. So
/// with its exits on the border, a 10×10 maze fits `u64` and a 13×13 maze fits `u128`.
///
/// The search's bound wants a table of one set for each of those cells, for each move of the
/// solution. The tables get up to half of a solver's store, and with room for fewer than two, long
/// solutions are out of reach.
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
    walkers: B,
    /// The free cells that are not exits.
    floor: B,
    /// The floor from which an exit can be reached.
    connected: B,
    /// For each direction, the floor that has floor on that side.
    open: [B; 4],
    /// For each direction, the floor that has a wall on that side. The rest has an exit there.
    blocked: [B; 4],
    /// For each direction, what a step adds to the number of a bit.
    offsets: [i8; 4],
    /// The steps from each connected cell to the nearest exit.
    distances: Distances<B, 10>,
    /// The rectangle around the floor, and how its cells are numbered.
    area: Area,
    layout: Layout,
    width: u16,
    height: u16,
    /// One bit for each cell of the whole grid, row by row.
    exits: [u32; MAX_CELLS / 32],
}

/// A rectangle within the grid.
#[derive(Clone, Copy)]
struct Area {
    top: u16,
    left: u16,
    width: u16,
    height: u16,
}

impl<B: Bits> Escape<B> {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// What `cell` holds now, if it is in the maze.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        if cell.row >= self.height() || cell.column >= self.width() {
            return None;
        }
        let holds = |set: B| self.bit(cell).is_some_and(|bit| set.contains(bit));
        let index = cell.row * self.width() + cell.column;
        Some(if holds(self.walkers) {
            Tile::Walker
        } else if holds(self.floor) {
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

    /// The first walker, row by row, that can reach no exit. If there is none, a solution exists.
    pub fn sealed_walker(&self) -> Option<Cell> {
        let sealed = self.walkers.without(self.connected);
        if sealed.is_empty() {
            return None;
        }
        (0..self.height())
            .flat_map(|row| (0..self.width()).map(move |column| Cell::new(row, column)))
            .find(|&cell| self.bit(cell).is_some_and(|bit| sealed.contains(bit)))
    }

    /// Makes every walker try one step.
    pub fn play(&mut self, direction: Direction) {
        self.walkers = self.walk(self.walkers, direction);
    }

    /// A solution that takes no search and no memory, and may be longer than the shortest.
    ///
    /// # Errors
    ///
    /// [`SolveError::Sealed`] if a walker can reach no exit.
    pub fn quick_solution(&self) -> Result<impl Iterator<Item = Direction>, SolveError> {
        self.check_solvable()?;
        // Lead the farthest walker out by a shortest path, then the farthest of those left.
        let (mut walkers, mut led) = (self.walkers, B::EMPTY);
        Ok(core::iter::from_fn(move || {
            if walkers.is_empty() {
                return None;
            }
            if led.is_empty() {
                led = self.distances.farthest(walkers).lowest();
            }
            let direction = Direction::ALL.into_iter().min_by_key(|&direction| {
                [led, walkers].map(|set| self.distances.total(self.walk(set, direction)))
            })?;
            (walkers, led) = (self.walk(walkers, direction), self.walk(led, direction));
            Some(direction)
        }))
    }

    pub(crate) fn check_solvable(&self) -> Result<(), SolveError> {
        self.sealed_walker()
            .map_or(Ok(()), |cell| Err(SolveError::Sealed(cell)))
    }

    /// The floor from which no exit can be reached.
    #[cfg(feature = "std")]
    pub(crate) fn sealed_floor(&self) -> B {
        self.floor.without(self.connected)
    }

    /// The bit of `cell`, if it is in the rectangle around the floor.
    pub(crate) fn bit(&self, cell: Cell) -> Option<usize> {
        let row = cell.row.wrapping_sub(self.area.top.into());
        let column = cell.column.wrapping_sub(self.area.left.into());
        (row < self.area.height.into() && column < self.area.width.into())
            .then(|| self.layout.bit(Cell::new(row, column)))
    }

    /// Where `walkers` stand after each has tried one step.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn walk(&self, walkers: B, direction: Direction) -> B {
        // A walker that is neither blocked nor on open floor steps on an exit, and drops out here.
        let movers = walkers & self.open[direction as usize];
        walkers & self.blocked[direction as usize] | self.ahead(movers, direction)
    }

    /// The floor from which one step ends on `cells`.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn sources(&self, cells: B, direction: Direction) -> B {
        let movers = self.behind(cells, direction) & self.open[direction as usize];
        cells & self.blocked[direction as usize] | movers
    }

    /// `cells` moved one step. Cells at the edge wrap around, so the caller masks them.
    #[inline(always)]
    fn ahead(&self, cells: B, direction: Direction) -> B {
        cells.slide(self.offsets[direction as usize])
    }

    /// `cells` moved one step back, likewise.
    #[inline(always)]
    fn behind(&self, cells: B, direction: Direction) -> B {
        cells.slide(self.offsets[direction as usize].wrapping_neg())
    }
}

impl<B: Bits> fmt::Debug for Escape<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Escape {}x{}", self.width, self.height)?;
        for row in 0..self.height() {
            f.write_str(" / ")?;
            for tile in (0..self.width()).filter_map(|column| self.tile(Cell::new(row, column))) {
                write!(f, "{}", tile.symbol())?;
            }
        }
        Ok(())
    }
}
