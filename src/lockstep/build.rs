//! Packs the floor of a maze into sets.
//!
//! A puzzle makes an [`empty`](FloorPlan::empty) plan, [`place`](FloorPlan::place)s each tile, and
//! then calls [`connect`](FloorPlan::connect) and [`measure`](FloorPlan::measure).

use super::plan::{Area, FloorPlan};
use crate::bits::{Bits, Distances};
use crate::error::BoardError;
use crate::grid::{Cell, Direction, Layout, Tile};
use crate::platform::rolled;

impl<B: Bits> FloorPlan<B> {
    /// A plan with a bit for each floor cell of `tile`, and no floor yet.
    #[inline(always)]
    pub(crate) fn empty(
        width: usize,
        height: usize,
        tile: &impl Fn(Cell) -> Tile,
    ) -> Result<Self, BoardError> {
        BoardError::check_dimensions(width, height)?;
        let area = floor_area(width, height, tile);
        let needed = usize::from(area.width) * usize::from(area.height);
        if needed > B::CAPACITY {
            return Err(BoardError::TooLarge {
                needed,
                capacity: B::CAPACITY,
            });
        }
        let layout = Layout::new(area.width.into(), area.height.into());
        let (across, down) = layout.steps();
        Ok(Self {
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
        })
    }

    /// Adds `cell`, which is no exit, to the floor and to `walkers` as `tile` says.
    #[inline(always)]
    pub(crate) fn place(&mut self, cell: Cell, tile: Tile, walkers: &mut B) {
        let only = self.only(cell);
        self.floor |= if tile == Tile::Wall { B::EMPTY } else { only };
        *walkers |= if tile.has_walker() { only } else { B::EMPTY };
    }

    /// Works out where each step leads. `leaving` has, for each direction, the cells with an exit on
    /// that side. Returns the floor beside an exit.
    pub(crate) fn connect(&mut self, leaving: &[B; 4]) -> B {
        let (across, down) = self.layout.steps();
        let (west_edge, north_edge) = (
            line::<B>(self.area.height, down),
            line(self.area.width, across),
        );
        // Without the edge, a step off one side would come back in on the other.
        let entered = |step, edge| (self.floor.step_up(step) & self.floor).without(edge);
        let (from_west, from_north) = (entered(across, west_edge), entered(down, north_edge));
        self.open = [
            from_west.step_down(across),
            from_north,
            from_north.step_down(down),
            from_west,
        ];
        let mut beside_exit = B::EMPTY;
        #[expect(clippy::needless_range_loop, reason = "zipped, it takes more flash")]
        for index in 0..Direction::ALL.len() {
            self.blocked[index] = self.floor.without(self.open[index] | leaving[index]);
            beside_exit |= self.floor & leaving[index];
        }
        beside_exit
    }

    /// Records that `ring` is at `distance`, and how far all the floor around it is.
    pub(crate) fn measure(&mut self, mut ring: B, mut distance: usize) {
        while !ring.is_empty() {
            self.distances.record(ring, distance);
            self.connected |= ring;
            (ring, distance) = (self.around(ring).without(self.connected), distance + 1);
        }
    }
}

/// The bits that a set type must have for the maze with these tiles, row by row.
#[cfg(feature = "alloc")]
pub(crate) fn bits_needed(width: usize, height: usize, tiles: &[Tile]) -> usize {
    let area = floor_area(width, height, &|cell| tiles[cell.row * width + cell.column]);
    usize::from(area.width) * usize::from(area.height)
}

/// `count` cells from bit 0 on, `step` bits apart.
#[inline(never)]
fn line<B: Bits>(count: u16, step: u8) -> B {
    let cells = (0..).take_while(|&cell| cell < rolled(count.into()));
    cells.fold(B::EMPTY, |line, _| line.step_up(step) | B::single(0))
}

/// The smallest rectangle around the floor.
fn floor_area(width: usize, height: usize, tile: &impl Fn(Cell) -> Tile) -> Area {
    let (mut top, mut left, mut bottom, mut right) = (height, width, 0, 0);
    for row in 0..height {
        for column in 0..width {
            if !matches!(tile(Cell::new(row, column)), Tile::Wall | Tile::Exit) {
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
