//! Regions on a packed grid: one bit a cell, and neighbours by shifts and masks.

use super::palette::Palette;
use super::regions::{Adjacent, Colors};
use crate::bits::{Bits, Blank, Distances};
use crate::error::BoardError;
use crate::grid::{Cell, Labels, Layout};
use crate::platform::{self, hot, warm};

/// A board of at most `B::CAPACITY` cells. A *line* is a run of consecutive bits: a row of the
/// board, or a column if the board is wider than it is high. The last cell has bit 0, since the lowest bit
/// of a set is the quickest to find, and most floods start in the first.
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
    /// Cells that are not a region by themselves.
    joined: B,
    /// The bits of the start, and of the first cell.
    start: u8,
    first: u8,
}

impl<B: Bits> Blank for Packed<B> {
    const BLANK: Self = Self {
        layout: Layout::NONE,
        cells: B::EMPTY,
        has_next: B::EMPTY,
        joins_next: B::EMPTY,
        joins_later: B::EMPTY,
        joined: B::EMPTY,
        start: 0,
        first: 0,
    };
}

impl<B: Bits> Packed<B> {
    /// Finds the cells of each label, and the ends of the lines.
    fn pack<const COLORS: usize>(
        &mut self,
        labels: Labels<'_>,
        palette: &mut Palette<B, COLORS>,
    ) -> Result<(), BoardError> {
        // The cells come in falling order of their bits, which may be column by column.
        let Labels {
            width,
            height,
            cells,
            ..
        } = labels;
        let (step, mut cell) = (
            if width <= height { 1 } else { width },
            B::single(self.first.into()),
        );
        let (mut first, mut index) = (0, 0);
        let in_order = core::iter::from_fn(|| {
            if index >= cells.len() {
                first += 1;
                index = Some(first).filter(|&first| first < step)?;
            }
            index += step;
            cells.get(index - step).copied()
        });
        palette.sort(in_order, |cells| {
            *cells |= cell;
            cell = cell.step_down(1);
        })?;
        self.cells = palette.union(palette.every());
        self.has_next = self.cells;
        let mut line_end = B::single(usize::from(self.layout.stride()) - 1);
        for _ in 0..width.max(height) {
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
            first: (labels.cells.len() - 1) as u8,
            ..Self::BLANK
        };
        self.pack(labels, palette)?;
        for color in 0..palette.len() {
            let cells = palette.regions(color);
            self.joins_next |= cells & cells.step_down(1) & self.has_next;
            self.joins_later |= cells & cells.step_down(layout.stride());
        }
        self.joined = self.ends((self.joins_next, self.joins_later));
        self.start = self.bit(labels.start) as u8;
        Ok(())
    }

    pub(super) fn bit(&self, cell: Cell) -> usize {
        usize::from(self.first) - self.layout.bit(cell)
    }

    pub(super) fn start(&self) -> B {
        self.whole(B::single(self.start.into()))
    }

    /// How many regions lie between each cell and the start.
    pub(super) fn distances(&self) -> Option<Distances<B, 4>> {
        let (mut distances, mut reached) = (Distances::ZERO, self.start());
        for distance in 1..B::CAPACITY {
            let ring = self.whole(self.around(reached).without(reached));
            if ring.is_empty() {
                break;
            }
            distances.record(ring, distance);
            reached |= ring;
        }
        Some(distances)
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

    hot!(
        /// Adds the other end of each join that `cells` splits, until it splits none.
        fn grow(&self, mut cells: B) -> B {
            if platform::LARGE {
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

    warm!(
        /// Most sets grow, and on a large processor a step of that costs less than a mispredicted branch.
        fn whole(&self, cells: B) -> B {
            match platform::LARGE || cells.meets(&self.joined) {
                true => self.grow(cells),
                false => cells,
            }
        }
    );

    hot!(
        fn far_region(&self, cells: B) -> (B, B) {
            // One that lies deep in the far corner gives the more general fact.
            let cell = match self.start >= self.first / 2 {
                true => cells.lowest(),
                false => cells.last().map_or(B::EMPTY, B::single),
            };
            let region = self.whole(cell);
            (region, self.around(region))
        }
    );
}
