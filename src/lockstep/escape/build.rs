//! Packs a maze into sets.

use super::Escape;
use crate::bits::Bits;
use crate::error::{BoardError, MAX_CELLS};
use crate::grid::{Cell, Tile};
use crate::lockstep::FloorPlan;
use crate::platform::rolled;

impl<B: Bits> Escape<B> {
    /// A maze by the rules of HDU 1813, from its cells row by row: zero is free, and anything else
    /// is a wall. Each free cell on the border is an exit, and each other one holds a walker.
    ///
    /// # Errors
    ///
    /// If `walls` does not fill the grid, or the maze does not fit `B`.
    pub fn new(width: usize, height: usize, walls: &[u8]) -> Result<Self, BoardError> {
        BoardError::check_cells(width, height, walls)?;
        Self::from_fn(width, height, |Cell { row, column }| {
            if walls.get(row * width + column) != Some(&0) {
                Tile::Wall
            } else if row == 0 || column == 0 || row + 1 == height || column + 1 == width {
                Tile::Exit
            } else {
                Tile::Walker
            }
        })
    }

    /// A maze with exits and walkers anywhere. A goal counts as plain floor. `tile` may be asked
    /// about a cell more than once.
    ///
    /// ```
    /// use bitsweep::{Direction, Escape, Tile};
    ///
    /// let rows = [b"S.#",
    ///             b"#.E"];
    /// let maze = Escape::<u64>::from_fn(3, 2, |cell| match rows[cell.row][cell.column] {
    ///     b'#' => Tile::Wall,
    ///     b'S' => Tile::Walker,
    ///     b'E' => Tile::Exit,
    ///     _ => Tile::Floor,
    /// })?;
    /// assert_eq!(maze.solve()?[..], [Direction::East, Direction::South, Direction::East]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side is zero, the grid has more than 1024 cells, or the maze does not fit `B`.
    pub fn from_fn(
        width: usize,
        height: usize,
        tile: impl Fn(Cell) -> Tile,
    ) -> Result<Self, BoardError> {
        let mut maze = Self {
            plan: FloorPlan::empty(width, height, &tile)?,
            walkers: B::EMPTY,
            start: B::EMPTY,
            exits: [0; MAX_CELLS / 32],
        };
        // For each direction, the cells that have an exit on that side.
        let mut leaving = [B::EMPTY; 4];
        for row in 0..height {
            for column in 0..width {
                let cell = Cell::new(row, column);
                maze.place(cell, tile(cell), &mut leaving);
            }
        }
        let beside_exit = maze.plan.connect(&leaving);
        maze.plan.measure(beside_exit, 1);
        maze.start = maze.walkers;
        Ok(maze)
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell, tile: Tile, leaving: &mut [B; 4]) {
        if tile == Tile::Exit {
            let Cell { row, column } = cell;
            let index = row * self.width() + column;
            if let Some(word) = self.exits.get_mut(index / 32) {
                *word |= 1 << (index % 32);
            }
            // A walker leaves eastward from the cell to the west, and so on.
            let (west, north) = (column.wrapping_sub(1), row.wrapping_sub(1));
            let from = [
                (row, west),
                (row + 1, column),
                (north, column),
                (row, column + 1),
            ];
            for (cells, (row, column)) in leaving.iter_mut().zip(from).take(rolled(4)) {
                *cells |= self.plan.only(Cell::new(row, column));
            }
        } else {
            self.plan.place(cell, tile, &mut self.walkers);
        }
    }
}
