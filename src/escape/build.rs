//! Packs a maze into sets.

use super::{Area, Escape};
use crate::bits::{Bits, Distances};
use crate::error::{BoardError, MAX_CELLS};
use crate::grid::{Cell, Direction, Layout, Tile};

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

    /// A maze with exits and walkers anywhere. `tile` may be asked about a cell more than once.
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
        BoardError::check_dimensions(width, height)?;
        let area = floor_area(width, height, &tile);
        let needed = usize::from(area.width) * usize::from(area.height);
        if needed > B::CAPACITY {
            return Err(BoardError::TooLarge {
                needed,
                capacity: B::CAPACITY,
            });
        }
        let layout = Layout::new(area.width.into(), area.height.into());
        let (across, down) = layout.steps();
        let mut maze = Self {
            walkers: B::EMPTY,
            floor: B::EMPTY,
            connected: B::EMPTY,
            open: [B::EMPTY; 4],
            blocked: [B::EMPTY; 4],
            distances: Distances::ZERO,
            area,
            layout,
            offsets: [across as i8, -(down as i8), down as i8, -(across as i8)],
            width: width as u16,
            height: height as u16,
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
        maze.connect(leaving);
        Ok(maze)
    }

    /// The set that holds only `cell`, or nothing if it has no bit.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn only(&self, cell: Cell) -> B {
        self.bit(cell).map_or(B::EMPTY, B::single)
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
            for (cells, (row, column)) in leaving.iter_mut().zip(from) {
                *cells |= self.only(Cell::new(row, column));
            }
        } else {
            let only = self.only(cell);
            self.floor |= if tile == Tile::Wall { B::EMPTY } else { only };
            self.walkers |= if tile == Tile::Walker { only } else { B::EMPTY };
        }
    }

    /// Works out where each step leads, and how far each cell is from an exit.
    fn connect(&mut self, leaving: [B; 4]) {
        let (across, down) = self.layout.steps();
        let (west_edge, north_edge) = (
            line::<B>(self.area.height, down),
            line(self.area.width, across),
        );
        let mut ring = B::EMPTY;
        // Without the edge, a step off one side would come back in on the other.
        let entered = |forward, edge| (self.ahead(self.floor, forward) & self.floor).without(edge);
        let from_west = entered(Direction::East, west_edge);
        let from_north = entered(Direction::South, north_edge);
        self.open = [
            self.behind(from_west, Direction::East),
            from_north,
            self.behind(from_north, Direction::South),
            from_west,
        ];
        for direction in Direction::ALL {
            let index = direction as usize;
            self.blocked[index] = self.floor.without(self.open[index] | leaving[index]);
            ring |= self.floor & leaving[index];
        }
        let mut distance = 1;
        while !ring.is_empty() {
            self.distances.record(ring, distance);
            self.connected |= ring;
            let mut next = B::EMPTY;
            for direction in Direction::ALL {
                next |= self.sources(ring, direction);
            }
            (ring, distance) = (next.without(self.connected), distance + 1);
        }
    }
}

/// `count` cells from bit 0 on, `step` bits apart.
fn line<B: Bits>(count: u16, step: u8) -> B {
    (0..count).fold(B::EMPTY, |line, _| line.step_up(step) | B::single(0))
}

/// The smallest rectangle around the floor.
fn floor_area(width: usize, height: usize, tile: &impl Fn(Cell) -> Tile) -> Area {
    let (mut top, mut left, mut bottom, mut right) = (height, width, 0, 0);
    for row in 0..height {
        for column in 0..width {
            if matches!(tile(Cell::new(row, column)), Tile::Floor | Tile::Walker) {
                (top, left) = (top.min(row), left.min(column));
                (bottom, right) = (row + 1, right.max(column + 1));
            }
        }
    }
    Area {
        top: top as u16,
        left: left as u16,
        width: right.saturating_sub(left) as u16,
        height: bottom.saturating_sub(top) as u16,
    }
}
