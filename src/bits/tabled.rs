//! Regions in a table: one bit a region, and a row of neighbours for each.

use core::hint::select_unpredictable;

use super::{Adjacent, Bits, Labels, Palette, Regions, Wide};
use crate::error::{BoardError, MAX_CELLS};
use crate::grid::Cell;

/// A board of at most `64 * WORDS` regions, numbered breadth first from the start.
#[derive(Clone)]
pub(crate) struct Tabled<const WORDS: usize> {
    numbering: Numbering,
    /// Each region together with its neighbours.
    around: [[Wide<WORDS>; 64]; WORDS],
}

/// The region of each cell.
#[derive(Clone)]
struct Numbering {
    width: usize,
    regions: usize,
    region_of: [u16; MAX_CELLS],
}

impl Numbering {
    const UNSEEN: u16 = u16::MAX;
    const QUEUED: u16 = u16::MAX - 1;

    /// Takes the regions in the order in which the fill first meets them. Which neighbour belongs
    /// where is a coin toss, so the inner loop writes to both lists and never branches on it.
    fn new(labels: Labels<'_>) -> Self {
        let Labels {
            width,
            cells,
            start,
            ..
        } = labels;
        let label = |cell: usize| cells.get(cell).copied().unwrap_or(0);
        let mut region_of = [Self::UNSEEN; MAX_CELLS];
        // A cell enters each list at most once, and the start enters neither. So the spare write
        // past the last entry stays within them.
        let (mut queue, mut stack) = ([0_u16; MAX_CELLS], [0_u16; MAX_CELLS]);
        let (mut head, mut tail, mut top, mut regions) = (0, 0, 0, 0);
        let mut cell = (start.row * width + start.column) % MAX_CELLS;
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
                let region = &mut region_of[next % MAX_CELLS];
                let joins = (*region >= Self::QUEUED) & (label(next) == label(cell));
                let waits = (*region == Self::UNSEEN) & !joins;
                *region = select_unpredictable(joins, regions, *region - u16::from(waits));
                (stack[top % MAX_CELLS], queue[tail % MAX_CELLS]) = (next as u16, next as u16);
                (top, tail) = (top + usize::from(joins), tail + usize::from(waits));
            }
            if top > 0 {
                top -= 1;
                cell = usize::from(stack[top % MAX_CELLS]) % MAX_CELLS;
                continue;
            }
            regions += 1;
            while region_of[cell] < Self::QUEUED {
                if head == tail {
                    return Self {
                        width,
                        regions: regions.into(),
                        region_of,
                    };
                }
                cell = usize::from(queue[head % MAX_CELLS]) % MAX_CELLS;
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

impl<const WORDS: usize> Tabled<WORDS> {
    /// Records that the regions of two cells touch, or are one.
    #[inline(always)]
    fn join(&mut self, cell: usize, other: usize) {
        let (region, other) = (self.numbering.region(cell), self.numbering.region(other));
        for (from, to) in [(region, other), (other, region)] {
            if let Some(around) = self.around.as_flattened_mut().get_mut(from) {
                around.insert(to);
            }
        }
    }
}

impl<const WORDS: usize> Regions<Wide<WORDS>> for Tabled<WORDS> {
    fn new<const COLORS: usize>(
        labels: Labels<'_>,
        palette: &mut Palette<Wide<WORDS>, COLORS>,
    ) -> Result<Self, BoardError> {
        let numbering = Numbering::new(labels);
        if numbering.regions > 64 * WORDS {
            return Err(BoardError::TooLarge {
                needed: numbering.regions,
                capacity: 64 * WORDS,
            });
        }
        let mut board = Self {
            numbering,
            around: [[Wide::EMPTY; 64]; WORDS],
        };
        let (mut cell, mut column) = (0, 0);
        palette.sort(labels.cells, |regions| {
            regions.insert(board.numbering.region(cell));
            board.join(cell, cell);
            if column > 0 {
                board.join(cell, cell - 1);
            }
            if let Some(above) = cell.checked_sub(labels.width) {
                board.join(cell, above);
            }
            column = if column + 1 < labels.width {
                column + 1
            } else {
                0
            };
            cell += 1;
        })?;
        Ok(board)
    }

    fn bit(&self, cell: Cell) -> usize {
        self.numbering
            .region(cell.row * self.numbering.width + cell.column)
    }

    fn start(&self) -> Wide<WORDS> {
        Wide::single(0)
    }
}

impl<const WORDS: usize> Adjacent<Wide<WORDS>> for Tabled<WORDS> {
    #[inline(always)]
    fn around(&self, set: Wide<WORDS>) -> Wide<WORDS> {
        let mut around = Wide::EMPTY;
        for (word, rows) in set.0.iter().zip(&self.around) {
            for bit in word.members() {
                around |= rows.get(bit % 64).copied().unwrap_or(Wide::EMPTY);
            }
        }
        around
    }

    #[inline(always)]
    fn farthest(&self, set: Wide<WORDS>) -> Wide<WORDS> {
        set.last().map_or(Wide::EMPTY, Wide::single)
    }

    #[inline(always)]
    fn weight(&self, set: Wide<WORDS>) -> usize {
        set.len()
    }
}
