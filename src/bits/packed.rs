//! Regions on a packed grid: one bit a cell, and neighbours by shifts and masks.

use super::{Adjacent, Bits, Distances, Labels, Palette, Regions};
use crate::error::BoardError;
use crate::grid::{Cell, Layout};

/// A board of at most `B::CAPACITY` cells. A *line* is a run of consecutive bits: a row of the
/// board, or a column if the board is wider than it is high.
#[derive(Clone)]
pub(crate) struct Packed<B> {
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

impl<B: Bits> Packed<B> {
    /// The whole regions that hold `cells`.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn grow(&self, mut cells: B) -> B {
        let stride = self.layout.stride();
        let spread = |cells: B| {
            cells
                | (cells & self.joins_next).step_up(1)
                | cells.step_down(1) & self.joins_next
                | (cells & self.joins_later).step_up(stride)
                | cells.step_down(stride) & self.joins_later
        };
        if cfg!(target_pointer_width = "64") {
            // Two steps cover most regions, and cost less here than a mispredicted branch.
            cells = spread(spread(cells));
        }
        loop {
            let grown = spread(cells);
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }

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
        self.cells = palette.all();
        self.has_next = self.cells;
        let mut line_end = B::single(usize::from(self.layout.stride()) - 1);
        for _ in 0..labels.width.max(labels.height) {
            self.has_next ^= line_end;
            line_end = line_end.step_up(self.layout.stride());
        }
        Ok(())
    }
}

impl<B: Bits + Unpin> Regions<B> for Packed<B> {
    fn new<const COLORS: usize>(
        labels: Labels<'_>,
        palette: &mut Palette<B, COLORS>,
    ) -> Result<Self, BoardError> {
        if labels.cells.len() > B::CAPACITY {
            return Err(BoardError::TooLarge {
                needed: labels.cells.len(),
                capacity: B::CAPACITY,
            });
        }
        let layout = Layout::new(labels.width, labels.height);
        let mut board = Self {
            layout,
            cells: B::EMPTY,
            has_next: B::EMPTY,
            joins_next: B::EMPTY,
            joins_later: B::EMPTY,
            start: B::EMPTY,
            distances: Distances::ZERO,
        };
        board.pack(labels, palette)?;
        for color in palette.colors_in(board.cells).members() {
            let cells = palette.regions(color);
            board.joins_next |= cells & cells.step_down(1) & board.has_next;
            board.joins_later |= cells & cells.step_down(layout.stride());
        }
        board.start = board.grow(B::single(layout.bit(labels.start)));
        let mut reached = board.start;
        for distance in 1..labels.cells.len() {
            let ring = board.around(reached).without(reached);
            if ring.is_empty() {
                break;
            }
            board.distances.record(ring, distance);
            reached |= ring;
        }
        Ok(board)
    }

    fn bit(&self, cell: Cell) -> usize {
        self.layout.bit(cell)
    }

    fn start(&self) -> B {
        self.start
    }
}

impl<B: Bits> Adjacent<B> for Packed<B> {
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn around(&self, set: B) -> B {
        let stride = self.layout.stride();
        self.grow(
            set | (set & self.has_next).step_up(1)
                | set.step_down(1) & self.has_next
                | set.step_up(stride) & self.cells
                | set.step_down(stride),
        )
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn farthest(&self, set: B) -> B {
        self.grow(self.distances.farthest(set).lowest())
    }

    #[inline(always)]
    fn weight(&self, set: B) -> usize {
        self.distances.total(set)
    }
}
