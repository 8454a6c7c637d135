//! Regions in a table: one bit a region, and a row of neighbours for each.

use super::{Bits, Labels, Palette, Regions, Wide};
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

    fn new(labels: Labels<'_>) -> Self {
        let Labels {
            width,
            cells,
            start,
            ..
        } = labels;
        let mut region_of = [Self::UNSEEN; MAX_CELLS];
        // A cell enters each list at most once, so neither overflows.
        let mut queue = heapless::Deque::<u16, MAX_CELLS>::new();
        let mut stack = heapless::Vec::<u16, MAX_CELLS>::new();
        let mut regions = 0;
        let _ = queue.push_back((start.row * width + start.column) as u16);
        while let Some(first) = queue.pop_front() {
            match region_of.get_mut(usize::from(first)) {
                Some(region) if *region >= Self::QUEUED => *region = regions,
                _ => continue,
            }
            let label = cells.get(usize::from(first));
            let _ = stack.push(first);
            while let Some(cell) = stack.pop() {
                let column = usize::from(cell.checked_rem(width as u16).unwrap_or(0));
                let cell = usize::from(cell);
                let west = if column > 0 { cell - 1 } else { usize::MAX };
                let east = if column + 1 < width {
                    cell + 1
                } else {
                    usize::MAX
                };
                for next in [west, east, cell.wrapping_sub(width), cell + width] {
                    let (Some(next_label), Some(region)) =
                        (cells.get(next), region_of.get_mut(next))
                    else {
                        continue;
                    };
                    if *region >= Self::QUEUED && Some(next_label) == label {
                        *region = regions;
                        let _ = stack.push(next as u16);
                    } else if *region == Self::UNSEEN {
                        *region = Self::QUEUED;
                        let _ = queue.push_back(next as u16);
                    }
                }
            }
            regions += 1;
        }
        Self {
            width,
            regions: usize::from(regions),
            region_of,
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
