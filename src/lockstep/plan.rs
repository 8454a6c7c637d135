//! The floor of a maze as sets, and where a step takes the walkers on it.

use crate::platform::hot;
use core::fmt;

use crate::bits::{Bits, Distances};
use crate::grid::{Cell, Direction, Layout, Tile};

/// A maze without its walkers.
#[derive(Clone)]
pub(crate) struct FloorPlan<B> {
    /// The free cells that are not exits.
    pub(crate) floor: B,
    /// The floor that the bounds cover: all from which an exit, a goal or, in a maze with neither,
    /// the first walker can be reached.
    pub(crate) connected: B,
    /// For each direction, the floor that has floor on that side.
    pub(super) open: [B; 4],
    /// For each direction, the floor that has a wall on that side. The rest has an exit there.
    pub(super) blocked: [B; 4],
    /// For each direction, what a step adds to the number of a bit.
    pub(super) offsets: [i8; 4],
    /// The steps from each connected cell to the nearest exit or goal, or zero if there is none.
    pub(crate) distances: Distances<B, 10>,
    /// The rectangle around the floor, and how its cells are numbered.
    pub(super) area: Area,
    pub(super) layout: Layout,
    pub(super) width: u16,
    pub(super) height: u16,
}

/// A rectangle within the grid.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) top: u16,
    pub(super) left: u16,
    pub(super) width: u16,
    pub(super) height: u16,
}

/// The move that has this number.
#[inline(always)]
pub(crate) fn direction(number: usize) -> Direction {
    match number % 4 {
        0 => Direction::East,
        1 => Direction::North,
        2 => Direction::South,
        _ => Direction::West,
    }
}

impl<B: Bits> FloorPlan<B> {
    pub(crate) fn width(&self) -> usize {
        self.width.into()
    }

    pub(crate) fn height(&self) -> usize {
        self.height.into()
    }

    /// The bits up to the last that the bounds cover.
    #[inline(always)]
    pub(super) fn bits(&self) -> usize {
        self.connected.last().map_or(0, |bit| bit + 1)
    }

    /// The bit of `cell`, if it is in the rectangle around the floor.
    pub(crate) fn bit(&self, cell: Cell) -> Option<usize> {
        let row = cell.row.wrapping_sub(self.area.top.into());
        let column = cell.column.wrapping_sub(self.area.left.into());
        (row < self.area.height.into() && column < self.area.width.into())
            .then(|| self.layout.bit(Cell::new(row, column)))
    }

    hot!(
        /// The set that holds only `cell`, or nothing if it has no bit.
        pub(crate) fn only(&self, cell: Cell) -> B {
            self.bit(cell).map_or(B::EMPTY, B::single)
        }
    );

    /// Whether `cell` is one of `cells`.
    pub(crate) fn holds(&self, cells: B, cell: Cell) -> bool {
        self.bit(cell).is_some_and(|bit| cells.contains(bit))
    }

    /// The first of `cells`, row by row.
    pub(crate) fn first_cell(&self, cells: B) -> Option<Cell> {
        for row in (0..self.height()).take_while(|_| !cells.is_empty()) {
            for column in 0..self.width() {
                if self.holds(cells, Cell::new(row, column)) {
                    return Some(Cell::new(row, column));
                }
            }
        }
        None
    }

    hot!(
        /// Where `walkers` stand after each has tried one step.
        pub(crate) fn walk(&self, walkers: B, direction: Direction) -> B {
            // A walker that is neither blocked nor on open floor steps on an exit, and drops out here.
            let movers = walkers & self.open[direction as usize];
            walkers & self.blocked[direction as usize] | self.ahead(movers, direction)
        }
    );

    /// The cells on which two of `walkers` land.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(super) fn merging(&self, walkers: B, direction: Direction) -> B {
        let movers = walkers & self.open[direction as usize];
        walkers & self.blocked[direction as usize] & self.ahead(movers, direction)
    }

    /// The bit on which the walker on `bit` lands, unless it leaves.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn landing(&self, bit: usize, direction: Direction) -> Option<usize> {
        if self.open[direction as usize].contains(bit) {
            Some(bit.wrapping_add_signed(self.offsets[direction as usize].into()))
        } else {
            self.blocked[direction as usize]
                .contains(bit)
                .then_some(bit)
        }
    }

    hot!(
        /// The floor from which one step ends on `cells`.
        pub(crate) fn sources(&self, cells: B, direction: Direction) -> B {
            let movers = self.behind(cells, direction) & self.open[direction as usize];
            cells & self.blocked[direction as usize] | movers
        }
    );

    /// The floor from which some step ends on `cells`.
    #[inline(always)]
    pub(crate) fn around(&self, cells: B) -> B {
        let mut around = B::EMPTY;
        for direction in Direction::ALL {
            around |= self.sources(cells, direction);
        }
        around
    }

    /// All the floor that can be reached from `cells`.
    pub(crate) fn room(&self, cells: B) -> B {
        let (mut room, mut ring) = (B::EMPTY, cells);
        while !ring.is_empty() {
            room |= ring;
            ring = self.around(ring).without(room);
        }
        room
    }

    hot!(
        /// Adds to `reason`, for each cell of `landed` that it does not yet account for, one of `walkers`
        /// who lands there.
        pub(crate) fn pull_back(
            &self,
            walkers: &B,
            direction: Direction,
            landed: &B,
            reason: &mut B,
        ) {
            let missing = landed.without(self.walk(*reason, direction));
            *reason |= self.origins(walkers, direction, missing);
        }
    );

    /// For each cell of `landed`, one of `walkers` who lands there.
    #[inline(always)]
    pub(super) fn origins(&self, walkers: &B, direction: Direction, landed: B) -> B {
        let stayed = landed & *walkers & self.blocked[direction as usize];
        stayed | self.behind(landed.without(stayed), direction)
    }

    /// Leads the farthest of `walkers` out by a shortest path, then the farthest of those left. Each
    /// must be able to reach an exit.
    pub(crate) fn lead_out(&self, mut walkers: B) -> impl Iterator<Item = Direction> {
        let mut led = B::EMPTY;
        core::iter::from_fn(move || {
            if walkers.is_empty() {
                return None;
            }
            if led.is_empty() {
                led = self.distances.farthest(walkers).lowest();
            }
            let direction = Direction::ALL.into_iter().min_by_key(|&direction| {
                let total = |set| self.distances.total(self.walk(set, direction));
                (total(led), total(walkers))
            })?;
            (walkers, led) = (self.walk(walkers, direction), self.walk(led, direction));
            Some(direction)
        })
    }

    /// `cells` moved one step. Cells at the edge wrap around, so the caller masks them.
    #[inline(always)]
    pub(super) fn ahead(&self, cells: B, direction: Direction) -> B {
        cells.slide(self.offsets[direction as usize])
    }

    /// `cells` moved one step back, likewise.
    #[inline(always)]
    pub(super) fn behind(&self, cells: B, direction: Direction) -> B {
        cells.slide(self.offsets[direction as usize].wrapping_neg())
    }

    /// Writes a maze on one line, for `Debug`.
    pub(crate) fn draw(
        &self,
        f: &mut fmt::Formatter<'_>,
        name: &str,
        tile: impl Fn(Cell) -> Option<Tile>,
    ) -> fmt::Result {
        write!(f, "{name} {}x{}", self.width, self.height)?;
        for row in 0..self.height() {
            f.write_str(" / ")?;
            for tile in (0..self.width()).filter_map(|column| tile(Cell::new(row, column))) {
                write!(f, "{}", tile.symbol())?;
            }
        }
        Ok(())
    }
}
