//! Regions on a packed grid: one bit a cell, and neighbours by shifts and masks.

use super::palette::Palette;
use super::regions::{Adjacent, Colors};
use crate::bits::{Bits, Blank, Distances};
use crate::error::BoardError;
use crate::grid::{Cell, Labels, Layout};
use crate::platform::{self, hot};

/// A board of at most `B::CAPACITY` cells. A *line* is a run of consecutive bits: a row of the
/// board, or a column if the board is wider than it is high.
#[derive(Clone)]
pub(super) struct Packed<B> {
    layout: Layout,
    cells: B,
    /// Cells that are not the last of their line.
    has_next: B,
    /// Cells with the same label as the next in their line.
    joins_next: B,
    /// Cells with the same label as the one a line later.
    joins_later: B,
    start: B,
    /// How many regions lie between each cell and the start.
    distances: Distances<B, 4>,
}

impl<B: Bits> Blank for Packed<B> {
    const BLANK: Self = Self {
        layout: Layout::NONE,
        cells: B::EMPTY,
        has_next: B::EMPTY,
        joins_next: B::EMPTY,
        joins_later: B::EMPTY,
        start: B::EMPTY,
        distances: Distances::ZERO,
    };
}

impl<B: Bits> Packed<B> {
    /// Finds the cells of each label, and the ends of the lines.
    fn pack<const COLORS: usize>(
        &mut self,
        labels: Labels<'_>,
        palette: &mut Palette<B, COLORS>,
    ) -> Result<(), BoardError> {
        let (across, down) = self.layout.steps();
        let mut row_start = B::single(0);
        let (mut cell, mut column) = (row_start, 0);
        palette.sort(labels.cells, |cells| {
            *cells |= cell;
            (cell, column) = (cell.step_up(across), column + 1);
            if column == labels.width {
                row_start = row_start.step_up(down);
                (cell, column) = (row_start, 0);
            }
        })?;
        self.cells = palette.union(palette.every());
        self.has_next = self.cells;
        let mut line_end = B::single(usize::from(self.layout.stride()) - 1);
        for _ in 0..labels.width.max(labels.height) {
            self.has_next ^= line_end;
            line_end = line_end.step_up(self.layout.stride());
        }
        Ok(())
    }

    pub(super) fn load<const COLORS: usize>(
        &mut self,
        labels: Labels<'_>,
        palette: &mut Palette<B, COLORS>,
    ) -> Result<(), BoardError> {
        if labels.cells.len() > B::CAPACITY {
            return Err(BoardError::TooLarge {
                needed: labels.cells.len(),
                capacity: B::CAPACITY,
            });
        }
        let layout = Layout::new(labels.width, labels.height);
        *self = Self {
            layout,
            ..Self::BLANK
        };
        self.pack(labels, palette)?;
        for color in 0..palette.len() {
            let cells = palette.regions(color);
            self.joins_next |= cells & cells.step_down(1) & self.has_next;
            self.joins_later |= cells & cells.step_down(layout.stride());
        }
        self.start = self.whole(B::single(layout.bit(labels.start)));
        let mut reached = self.start;
        for distance in 1..labels.cells.len() {
            let ring = self.whole(self.around(reached).without(reached));
            if ring.is_empty() {
                break;
            }
            self.distances.record(ring, distance);
            reached |= ring;
        }
        Ok(())
    }

    pub(super) fn bit(&self, cell: Cell) -> usize {
        self.layout.bit(cell)
    }

    pub(super) fn start(&self) -> B {
        self.start
    }

    pub(super) fn weight(&self, regions: B) -> usize {
        self.distances.total(regions)
    }

    /// The joins, along the lines and across them, of which `cells` has one end and not the other.
    #[inline(always)]
    fn split_joins(&self, cells: B) -> (B, B) {
        (
            (cells ^ cells.step_down(1)) & self.joins_next,
            (cells ^ cells.step_down(self.layout.stride())) & self.joins_later,
        )
    }

    /// Both ends of such joins.
    #[inline(always)]
    fn ends(&self, (along, across): (B, B)) -> B {
        along | across | along.step_up(1) | across.step_up(self.layout.stride())
    }
}

impl<B: Bits> Adjacent<B> for Packed<B> {
    hot!(
        fn around(&self, regions: B) -> B {
            let stride = self.layout.stride();
            regions
                | (regions & self.has_next).step_up(1)
                | regions.step_down(1) & self.has_next
                | regions.step_up(stride) & self.cells
                | regions.step_down(stride)
        }
    );

    hot!(
        fn whole(&self, mut cells: B) -> B {
            if platform::LARGE {
                // Most sets grow, so the first step costs less here than a mispredicted branch.
                cells |= self.ends(self.split_joins(cells));
            }
            loop {
                let (along, across) = self.split_joins(cells);
                if (along | across).is_empty() {
                    return cells;
                }
                cells |= self.ends((along, across));
            }
        }
    );

    hot!(
        fn far_region(&self, cells: B) -> (B, B) {
            // Of equals, the last tends to lie deepest in a corner, which gives the more general fact.
            let cell = self.distances.farthest(cells).last();
            let region = self.whole(cell.map_or(B::EMPTY, B::single));
            (region, self.around(region))
        }
    );
}
