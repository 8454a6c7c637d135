//! Regions in a table: one bit a region, and a row of neighbours for each.

use core::hint::select_unpredictable;

use super::palette::Palette;
use super::regions::Adjacent;
use crate::bits::{Bits, Blank};
use crate::error::BoardError;
use crate::grid::{Cell, Labels};
use crate::platform::{Lane, hot};

/// A board of at most `CELLS` cells and `B::CAPACITY` regions, numbered breadth first from the start.
#[derive(Clone)]
pub(super) struct Tabled<B: Bits, const CELLS: usize> {
    numbering: Numbering<CELLS>,
    /// Each region together with its neighbours.
    around: B::Table,
}

/// The region of each cell.
#[derive(Clone)]
struct Numbering<const CELLS: usize> {
    width: usize,
    region_of: [u16; CELLS],
}

impl<const CELLS: usize> Numbering<CELLS> {
    const UNSEEN: u16 = u16::MAX;
    const QUEUED: u16 = u16::MAX - 1;

    /// An index that is below `CELLS`, in a form that shows the compiler so.
    #[inline(always)]
    fn within(index: usize) -> usize {
        if CELLS.is_power_of_two() {
            index % CELLS
        } else {
            index.min(CELLS - 1)
        }
    }

    /// Takes the regions in the order in which the fill first meets them. Which neighbour belongs
    /// where is a coin toss, so the inner loop writes to both lists and never branches on it.
    /// Returns the number of regions. Never inlined, so that the lists leave the stack again.
    #[inline(never)]
    fn load(&mut self, labels: Labels<'_>) -> usize {
        let Labels {
            width,
            cells,
            start,
            ..
        } = labels;
        let label = |cell: usize| cells.get(cell).copied().unwrap_or(0);
        self.width = width;
        let region_of = &mut self.region_of;
        region_of.fill(Self::UNSEEN);
        // A cell enters each list at most once, and the start enters neither. So the spare write
        // past the last entry stays within them.
        let (mut queue, mut stack) = ([0_u16; CELLS], [0_u16; CELLS]);
        let (mut head, mut tail, mut top, mut regions) = (0, 0, 0, 0);
        let mut cell = Self::within(start.row * width + start.column);
        loop {
            region_of[cell] = regions;
            let column = (cell as u32).checked_rem(width as u32).unwrap_or(0) as usize;
            let (has_north, has_south) = (cell >= width, cell + width < cells.len());
            // A neighbour that is off the board is replaced by the cell itself, which is numbered.
            for next in [
                cell - usize::from(column > 0),
                cell + usize::from(column + 1 < width),
                cell - width * usize::from(has_north),
                cell + width * usize::from(has_south),
            ] {
                let region = &mut region_of[Self::within(next)];
                let joins = (*region >= Self::QUEUED) & (label(next) == label(cell));
                let waits = (*region == Self::UNSEEN) & !joins;
                *region = select_unpredictable(joins, regions, *region - u16::from(waits));
                (stack[Self::within(top)], queue[Self::within(tail)]) = (next as u16, next as u16);
                (top, tail) = (top + usize::from(joins), tail + usize::from(waits));
            }
            if top > 0 {
                top -= 1;
                cell = Self::within(stack[Self::within(top)].into());
                continue;
            }
            regions += 1;
            while region_of[cell] < Self::QUEUED {
                if head == tail {
                    return regions.into();
                }
                cell = Self::within(queue[Self::within(head)].into());
                head += 1;
            }
        }
    }

    #[inline(always)]
    fn region(&self, cell: usize) -> usize {
        self.region_of
            .get(cell)
            .map_or(0, |&region| usize::from(region))
    }
}

impl<B: Bits, const CELLS: usize> Blank for Tabled<B, CELLS> {
    const BLANK: Self = Self {
        numbering: Numbering {
            width: 0,
            region_of: [0; CELLS],
        },
        around: Blank::BLANK,
    };
}

impl<B: Bits, const CELLS: usize> Tabled<B, CELLS> {
    pub(super) fn load<const COLORS: usize>(
        &mut self,
        labels: Labels<'_>,
        palette: &mut Palette<B, COLORS>,
    ) -> Result<(), BoardError> {
        let needed = self.numbering.load(labels);
        // No set holds a member past the regions, so the rows past them are never read.
        let rows = B::rows_mut(&mut self.around).as_flattened_mut();
        let rows = rows.get_mut(..needed).ok_or(BoardError::TooLarge {
            needed,
            capacity: B::CAPACITY,
        })?;
        for (region, row) in rows.iter_mut().enumerate() {
            *row = B::EMPTY;
            row.insert(region);
        }
        let (mut cell, mut column) = (0, 0);
        palette.sort(labels.cells, |regions| {
            let region = self.numbering.region(cell);
            regions.insert(region);
            if column > 0 {
                join(rows, region, self.numbering.region(cell - 1));
            }
            if let Some(above) = cell.checked_sub(labels.width) {
                join(rows, region, self.numbering.region(above));
            }
            column = if column + 1 < labels.width {
                column + 1
            } else {
                0
            };
            cell += 1;
        })
    }

    pub(super) fn bit(&self, cell: Cell) -> usize {
        self.numbering
            .region(cell.row * self.numbering.width + cell.column)
    }

    pub(super) fn start(&self) -> B {
        B::single(0)
    }

    pub(super) fn weight(&self, regions: B) -> usize {
        regions.len()
    }
}

/// Records that two regions touch, or are one.
#[inline(always)]
fn join<B: Bits>(rows: &mut [B], region: usize, other: usize) {
    for (from, to) in [(region, other), (other, region)] {
        if let Some(around) = rows.get_mut(from) {
            around.insert(to);
        }
    }
}

impl<B: Bits, const CELLS: usize> Adjacent<B> for Tabled<B, CELLS> {
    hot!(
        fn around(&self, regions: B) -> B {
            let mut around = B::EMPTY;
            let (lanes, _) = B::rows(&self.around)
                .as_flattened()
                .as_chunks::<{ Lane::BITS as usize }>();
            for (index, rows) in lanes.iter().enumerate() {
                let mut members = regions.lane(index);
                while members != 0 {
                    around |= rows[(members.trailing_zeros() % Lane::BITS) as usize];
                    members &= members - 1;
                }
            }
            around
        }
    );

    hot!(
        fn far_region(&self, regions: B) -> (B, B) {
            let rows = B::rows(&self.around).as_flattened();
            let last = regions
                .last()
                .and_then(|last| Some((B::single(last), *rows.get(last)?)));
            last.unwrap_or((B::EMPTY, B::EMPTY))
        }
    );
}
