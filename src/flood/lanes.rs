//! A grid of up to 16×16 on one vector, in which each colour has a *lane* of 32 bits for its regions.
//!
//! One comparison then finds the colours that a set has.

use alloc::boxed::Box;

use super::marks::{MOST_COLORS, Marks, PLACES};
use super::regions::{Adjacent, Cells, Colors};
use super::rules::Rules;
use super::state::FloodState;
use crate::bits::{Bits, Sealed, Wide};
use crate::game::Board;
use crate::processor::{Quad, Quads, Vectors};

const MOST_CELLS: usize = 256;
/// With more colours, the search is long enough to pay for regions that are numbered by distance.
const FEW_COLORS: usize = 6;
const LANE: usize = PLACES as usize;

type Set = Wide<4>;

/// A grid of fewer than 32 regions of each colour. A region's bit is its mark.
pub(crate) type LaneFlood = Rules<Set, LaneRows, Lanes>;

/// Sets that each fill a vector.
#[derive(Clone)]
#[repr(align(32))]
struct Sets<const LEN: usize>([Set; LEN]);

/// The union of each subset of the colours' sets.
#[derive(Clone)]
struct Unions(Box<Sets<{ 1 << MOST_COLORS }>>);

impl Unions {
    fn new() -> Self {
        Self(Box::new(Sets([Set::EMPTY; _])))
    }

    /// Adds the set of `color`, once it has those of all lower ones.
    #[inline(always)]
    fn add(&mut self, color: usize, set: Set) {
        let (without, with) = self.0.0.split_at_mut(1 << color);
        for (with, &without) in with.iter_mut().zip(&*without) {
            *with = without | set;
        }
    }

    #[inline(always)]
    fn of(&self, colors: u64) -> Set {
        self.0.0[usize::from(colors as u8)]
    }
}

/// The colours of a [`LaneFlood`].
#[derive(Clone)]
pub(crate) struct Lanes {
    vectors: Vectors,
    len: usize,
    labels: [u8; MOST_COLORS],
    regions: Unions,
}

impl Colors<Set> for Lanes {
    #[inline(always)]
    fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn label(&self, color: usize) -> u8 {
        self.labels[color % MOST_COLORS]
    }

    #[inline(always)]
    fn regions(&self, color: usize) -> Set {
        self.regions.of(1 << (color % MOST_COLORS))
    }

    #[inline(always)]
    fn union(&self, colors: u64) -> Set {
        self.regions.of(colors)
    }

    #[inline(always)]
    fn missing(&self, colors: u64, set: Set) -> u64 {
        colors & self.vectors.quad(*set.words()).empty_halves()
    }

    #[inline(always)]
    fn first_in(&self, colors: u64, set: Set) -> Option<usize> {
        (colors ^ self.missing(colors, set)).first()
    }
}

/// Which regions of a [`LaneFlood`] touch.
#[derive(Clone)]
pub(crate) struct LaneRows {
    vectors: Vectors,
    marks: Marks<MOST_CELLS>,
    /// Each region with its neighbours. The last place of a lane has no region, and an empty row.
    rows: Box<Sets<{ Set::CAPACITY }>>,
    /// What is around all the regions of some colours.
    around_colors: Unions,
}

impl Cells for LaneRows {
    fn bit(&self, cell: usize) -> Option<usize> {
        Some(self.marks.of_cells[cell].into())
    }
}

impl LaneRows {
    /// What is around the members of `word`, whose first bit is `first`.
    #[inline(always)]
    fn around_word(&self, first: usize, mut word: u64, mut around: Set) -> Set {
        loop {
            // Four at a time, the loop's end is easier to predict. Once the members have run out it
            // reads an empty row.
            for _ in 0..4 {
                let place = (word | 1 << 63).trailing_zeros() as usize;
                around |= self.rows.0[(first + place) % Set::CAPACITY];
                word &= word.wrapping_sub(1);
            }
            if word == 0 {
                return around;
            }
        }
    }
}

impl Adjacent<Set> for LaneRows {
    #[inline(always)]
    fn around(&self, regions: Set) -> Set {
        let mut around = Set::EMPTY;
        for (index, &word) in regions.words().iter().enumerate() {
            if 2 * index < self.marks.colors {
                around = self.around_word(64 * index, word, around);
            }
        }
        around
    }

    #[inline(always)]
    fn around_some_of(&self, color: usize, regions: Set) -> Set {
        let index = color % MOST_COLORS / 2;
        self.around_word(64 * index, regions.word(index), Set::EMPTY)
    }

    #[inline(always)]
    fn around_all_of(&self, colors: u64, _: Set) -> Set {
        self.around_colors.of(colors)
    }

    #[inline(always)]
    fn far_region(&self, regions: Set) -> (Set, Set) {
        let filled = !self.vectors.quad(*regions.words()).empty_halves() as u8;
        let index = (filled | 1).ilog2() as usize / 2;
        let bit = 64 * index + (regions.word(index) | 1).ilog2() as usize;
        (Set::single(bit), self.rows.0[bit % Set::CAPACITY])
    }
}

impl LaneFlood {
    /// Room for a board, to [`load`](Self::load).
    pub(crate) fn blank(vectors: Vectors) -> Self {
        Self {
            regions: LaneRows {
                vectors,
                marks: Marks::NONE,
                rows: Box::new(Sets([Set::EMPTY; _])),
                around_colors: Unions::new(),
            },
            palette: Lanes {
                vectors,
                len: 0,
                labels: [0; _],
                regions: Unions::new(),
            },
            state: FloodState::SOLVED,
        }
    }

    /// Whether `board` is a plain grid with few enough cells and colours. It must be flooded from the
    /// first cell, so that the last region of a lane lies far from there.
    pub(crate) fn may_fit(board: &Board) -> bool {
        Marks::<MOST_CELLS>::may_fit(board)
            && board.start_index() == 0
            && board.colors().len() <= FEW_COLORS
    }

    /// Becomes `board`, which [`may_fit`](Self::may_fit), or returns `None` if it has holes or too
    /// many regions.
    #[inline(always)]
    pub(crate) fn load(&mut self, board: &Board) -> Option<()> {
        let LaneRows {
            marks,
            rows,
            around_colors,
            ..
        } = &mut self.regions;
        marks.load(board)?;
        rows.0[..marks.colors * LANE].fill(Set::EMPTY);
        marks.connect(board, &mut rows.0);
        (self.palette.len, self.palette.labels) = (marks.colors, marks.labels);
        for (color, rows) in rows.0.as_chunks::<LANE>().0[..marks.colors]
            .iter()
            .enumerate()
        {
            let regions = !(!Set::EMPTY).shift_up(marks.counts[color].into());
            self.palette
                .regions
                .add(color, regions.shift_up(color * LANE));
            around_colors.add(
                color,
                rows.iter().fold(Set::EMPTY, |around, &row| around | row),
            );
        }
        self.flood(Set::single(self.regions.bit(0)?));
        Some(())
    }
}
