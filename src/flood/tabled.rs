//! Regions in a table: one bit a region, and a row of neighbours for each.

use super::palette::Palette;
use super::regions::Adjacent;
use crate::bits::{Bits, Blank, Distances};
use crate::error::BoardError;
use crate::grid::{Cell, Labels};
use crate::platform::{Lane, hot};

/// A board of at most `CELLS` cells and `B::CAPACITY` regions, numbered breadth first from the start.
#[derive(Clone)]
pub(super) struct Tabled<B: Bits, const CELLS: usize> {
    numbering: Numbering<CELLS>,
    /// The neighbours of each region.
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

    /// Takes the regions in the order in which the fill first meets them, and returns their number. Each
    /// gets its one of `rows`, if there are so many. Never inlined, so that the list leaves the stack again.
    #[inline(never)]
    fn load<B: Bits>(&mut self, labels: Labels<'_>, rows: &mut [B]) -> usize {
        let Labels {
            width,
            cells,
            start,
            ..
        } = labels;
        self.width = width;
        let region_of = &mut self.region_of;
        region_of.fill(Self::UNSEEN);
        // A cell enters each list at most once, and the start enters neither.
        let (mut queue, mut stack) = ([0_u16; CELLS], [0_u16; CELLS]);
        let (mut head, mut tail, mut top, mut region) = (0, 0, 0, 0);
        let mut cell = Self::within(start.row * width + start.column);
        loop {
            region_of[cell] = region;
            let (label, column) = (cells.get(cell), cell.checked_rem(width).unwrap_or(0));
            let west = if column > 0 { cell - 1 } else { usize::MAX };
            let east = if column + 1 < width {
                cell + 1
            } else {
                usize::MAX
            };
            for next in [west, east, cell.wrapping_sub(width), cell + width] {
                let (Some(other), Some(theirs)) = (cells.get(next), region_of.get_mut(next)) else {
                    continue;
                };
                if *theirs == region {
                    continue;
                } else if *theirs < Self::QUEUED {
                    join(rows, region.into(), usize::from(*theirs));
                } else if Some(other) == label {
                    (*theirs, stack[Self::within(top)], top) = (region, next as u16, top + 1);
                } else if *theirs == Self::UNSEEN {
                    (*theirs, queue[Self::within(tail)], tail) =
                        (Self::QUEUED, next as u16, tail + 1);
                }
            }
            if top > 0 {
                top -= 1;
                cell = Self::within(stack[Self::within(top)].into());
                continue;
            }
            region += 1;
            while region_of[cell] < Self::QUEUED {
                if head == tail {
                    return region.into();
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
        let rows = B::rows_mut(&mut self.around).as_flattened_mut();
        // No set holds a member past the regions, so the rows past them are never read.
        (rows.iter_mut().take(labels.cells.len())).for_each(|row| *row = B::EMPTY);
        let needed = self.numbering.load(labels, rows);
        if needed > B::CAPACITY {
            let capacity = B::CAPACITY;
            return Err(BoardError::TooLarge { needed, capacity });
        }
        let mut cell = 0;
        palette.sort(labels.cells.iter().copied(), |regions| {
            regions.insert(self.numbering.region(cell));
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

    /// They are not worth their code here.
    pub(super) fn distances(&self) -> Option<Distances<B, 4>> {
        None
    }
}

/// Records that two regions touch.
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
