//! The regions of a small plain grid, found in one pass and numbered within their colours.

use core::hint::select_unpredictable;

use crate::bits::Bits;
use crate::game::{Board, Neighbors};

pub(super) const MOST_COLORS: usize = 8;

/// A region's *mark* is its colour times this, plus its place among the regions of that colour, row
/// by row.
pub(super) const PLACES: u8 = 32;

/// The regions of a grid of at most `CELLS` cells, which is a power of two.
#[derive(Clone)]
pub(super) struct Marks<const CELLS: usize> {
    /// The mark of each cell, until a layout turns it into a bit.
    pub(super) of_cells: [u8; CELLS],
    pub(super) colors: usize,
    pub(super) labels: [u8; MOST_COLORS],
    /// The regions of each colour.
    pub(super) counts: [u8; MOST_COLORS],
}

impl<const CELLS: usize> Marks<CELLS> {
    pub(super) const NONE: Self = Self {
        of_cells: [0; _],
        colors: 0,
        labels: [0; _],
        counts: [0; _],
    };

    /// Whether `board` is a plain grid with few enough cells and colours.
    pub(super) fn may_fit(board: &Board) -> bool {
        board.neighbors() == Some(Neighbors::Four)
            && board.cells().len() <= CELLS
            && board.colors().len() <= MOST_COLORS
    }

    /// Marks the cells of such a `board`. `None` means a hole, or too many regions of one colour.
    #[inline(always)]
    pub(super) fn load(&mut self, board: &Board) -> Option<()> {
        let mut color_of = [0; 256];
        for (color, label) in board.colors().members().enumerate() {
            (color_of[label % 256], self.labels[color]) = (color as u8, label as u8);
            self.colors = color + 1;
        }
        let (marks, mut counts) = (&mut self.of_cells, [0; MOST_COLORS]);
        let (width, mut cell) = (board.width(), 0_usize);
        for row in board.cells().chunks_exact(width) {
            let (has_above, mut left, mut left_color) = (cell >= width, 0, u8::MAX);
            for &label in row {
                let color = color_of[usize::from(label?)] % MOST_COLORS as u8;
                let above = marks[cell.wrapping_sub(width) % CELLS];
                let count = &mut counts[usize::from(color)];
                // Which neighbours a cell joins is a coin toss, so nothing branches on one alone.
                let (joins_above, joins_left) =
                    (has_above & (above / PLACES == color), left_color == color);
                let beside = select_unpredictable(joins_left, left, color * PLACES + *count);
                let mut mark = select_unpredictable(joins_above, above, beside);
                *count += u8::from(!(joins_above | joins_left));
                if select_unpredictable(joins_left, left, mark) != mark {
                    // The cell makes one region of two. The later mark goes, and leaves no gap.
                    let (gone, last) = (left.max(above), color * PLACES + *count - 1);
                    (mark, *count) = (left.min(above), *count - 1);
                    for other in marks.iter_mut() {
                        let closed = *other - u8::from((gone < *other) & (*other <= last));
                        *other = select_unpredictable(*other == gone, mark, closed);
                    }
                } else if *count == PLACES {
                    return None;
                }
                (marks[cell % CELLS], left, left_color) = (mark, mark, color);
                cell += 1;
            }
        }
        self.counts = counts;
        Some(())
    }

    /// Takes the marks for bits, and adds each region and its neighbours to its one of `rows`.
    #[inline(always)]
    pub(super) fn connect<B: Bits>(&self, board: &Board, rows: &mut [B]) {
        let (width, bits) = (board.width(), &self.of_cells[..board.cells().len()]);
        let (rows, only) = (&mut rows[..B::CAPACITY], |bit: u8| {
            B::single(usize::from(bit) % B::CAPACITY)
        });
        // Past an edge, a cell stands in for its missing neighbour.
        for start in (0..bits.len()).step_by(width) {
            let row = |start: usize| bits.get(start..)?.get(..width);
            let line = &bits[start..][..width];
            let above = row(start.wrapping_sub(width)).unwrap_or(line);
            let below = row(start + width).unwrap_or(line);
            let (mut left, mut here) = (B::EMPTY, only(line[0]));
            for column in 0..width {
                let right = line.get(column + 1).map_or(B::EMPTY, |&bit| only(bit));
                rows[usize::from(line[column]) % B::CAPACITY] |=
                    left | here | right | only(above[column]) | only(below[column]);
                (left, here) = (here, right);
            }
        }
    }
}
