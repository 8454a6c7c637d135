//! The regions of a small plain grid, found in one pass and numbered within their colours.
//!
//! The grid is laid out with a *border*: a row above it and below, and one more place after each row.
//! Every cell then has four neighbours, and no loop tests for an edge.

use core::hint::select_unpredictable;

use crate::game::Board;

pub(super) const MOST_COLORS: usize = 8;

/// A region's *mark* is its colour times this, plus its number among the regions of that colour, row
/// by row.
pub(super) const PER_COLOR: u8 = 32;

/// The mark of the border, which no region has, and its colour.
pub(super) const BORDER: u8 = u8::MAX;

/// A power of two that is no less than the places of any grid.
pub(super) const ROOM: usize = 512;

#[derive(Clone)]
pub(super) struct Marks {
    of_places: [u8; ROOM],
    /// Room for the colour of each place, and for how far back it has a neighbour of that colour.
    colors: [u8; ROOM],
    back: [u8; ROOM],
    /// The colour of each label, and the mark that each colour's next region would get.
    color_of: [u8; 256],
    next: [u8; 256],
    /// The places of a row, and those up to the border below.
    stride: usize,
    end: usize,
}

/// In `back`, that a place joins the one before it as well as the one above.
const BOTH: u8 = 1 << 7;

/// The first mark of each colour.
const FIRST: [u8; MOST_COLORS] = [0, 32, 64, 96, 128, 160, 192, 224];

impl Marks {
    pub(super) const NONE: Self = Self {
        of_places: [0; _],
        colors: [0; _],
        back: [0; _],
        color_of: [0; _],
        next: [0; _],
        stride: 0,
        end: 0,
    };

    /// Whether a grid takes at most so many `places`.
    pub(super) fn fits(board: &Board, places: usize) -> bool {
        (board.height() + 2) * (board.width() + 1) <= places
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// The marks from the first cell up to the border below.
    pub(super) fn of_rows(&self) -> &[u8] {
        &self.of_places[self.stride..self.end]
    }

    /// The colours of the same places.
    pub(super) fn colors_of_rows(&self) -> &[u8] {
        &self.colors[self.stride..self.end]
    }

    pub(super) fn of_cell(&self, cell: usize) -> u8 {
        self.of_rows()[cell + cell / (self.stride - 1)]
    }

    /// Makes `label` the next board's `color`.
    #[inline(always)]
    pub(super) fn name(&mut self, label: u8, color: usize) {
        self.color_of[usize::from(label)] = color as u8;
    }

    /// How many regions have `color`.
    #[inline(always)]
    pub(super) fn count(&self, color: usize) -> usize {
        (self.next[color] % PER_COLOR).into()
    }

    /// Marks a grid that [`fits`](Self::fits) in `places`, whose labels have been [`name`](Self::name)d.
    /// Returns `None` for a hole, or for too many regions of a colour.
    #[inline(always)]
    pub(super) fn load(&mut self, board: &Board, places: usize) -> Option<()> {
        self.color(board)?;
        let (stride, marks) = (self.stride, &mut self.of_places);
        // Which neighbours a cell joins is a coin toss, so nothing branches on one alone.
        let [above, before, here] =
            [0, stride - 1, stride].map(|first| &self.colors[first..][..places]);
        for (place, back) in self.back[stride..][..places].iter_mut().enumerate() {
            let joins_before = u8::from(before[place] == here[place]);
            *back = match above[place] == here[place] {
                true => stride as u8 | (joins_before * BOTH),
                false => joins_before,
            };
        }
        marks[..places].fill(BORDER);

        let next = &mut self.next;
        next[..MOST_COLORS].copy_from_slice(&FIRST);
        for place in stride..self.end.min(ROOM) {
            let (color, back) = (usize::from(self.colors[place]), self.back[place]);
            marks[place] = next[color];
            marks[place] = marks[place.wrapping_sub(usize::from(back & !BOTH)) % ROOM];
            next[color] = next[color].wrapping_add(u8::from(back == 0));
            if back & BOTH != 0 && marks[place - 1] != marks[place] {
                // The cell makes one region of two. The later mark goes, and leaves no gap.
                are_few(next).then_some(())?;
                let (one, other) = (marks[place - 1], marks[place]);
                let (kept, gone, last) = (one.min(other), one.max(other), next[color] - 1);
                for mark in &mut marks[..places] {
                    let closed = *mark - u8::from((gone < *mark) & (*mark <= last));
                    *mark = select_unpredictable(*mark == gone, kept, closed);
                }
                next[color] = last;
            }
        }
        are_few(next).then_some(())
    }

    /// Lays out the colours, unless there is a hole.
    #[inline(always)]
    fn color(&mut self, board: &Board) -> Option<()> {
        let (width, mut cells) = (board.width(), board.cells());
        let (stride, mut end) = (width + 1, width + 1);
        self.colors[..usize::from(BOTH)].fill(BORDER);
        while let Some((row, rest)) = cells.split_at_checked(width) {
            let colors = &mut self.colors[end..][..stride];
            for (color, &label) in colors.iter_mut().zip(row) {
                *color = self.color_of[usize::from(label?)];
            }
            (colors[width], end, cells) = (BORDER, end + stride, rest);
        }
        (self.stride, self.end) = (stride, end);
        Some(())
    }
}

/// Whether the `next` mark of each colour is still one of its own.
#[inline(always)]
fn are_few(next: &[u8; 256]) -> bool {
    let all = |marks: &[u8]| u64::from_le_bytes(core::array::from_fn(|color| marks[color]));
    all(next) & all(&[!(PER_COLOR - 1); MOST_COLORS]) == all(&FIRST)
}
