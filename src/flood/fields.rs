//! A small grid on one word, with a bit for each region and the regions of each colour side by side.
//!
//! Those bits are the colour's *field*. One addition then finds the colours that a set has, and two
//! small tables give what is around any regions of one colour.

use alloc::boxed::Box;

use super::marks::{MOST_COLORS, Marks, PLACES};
use super::regions::{Adjacent, Cells, Colors};
use super::rules::Rules;
use super::state::FloodState;
use crate::bits::Bits;
use crate::game::Board;

const MOST_CELLS: usize = 128;
/// The most bits of a field. Each half of it indexes a table.
const WIDEST: usize = 16;

/// A grid of at most 64 regions.
pub(crate) type SmallFlood = Rules<u64, Subsets, Fields>;

/// The union of each subset of up to eight sets. The spare words keep tables out of each other's way
/// in the cache.
#[derive(Clone)]
#[repr(align(32))]
struct Unions([u64; 256 + 8]);

impl Unions {
    const NONE: Self = Self([0; _]);

    /// Fills the table for the first `count` of `sets`.
    #[inline(always)]
    fn fill(&mut self, sets: &[u64; 8], count: usize) {
        // Five are done whatever the count, which costs less than a mispredicted branch.
        let blocks = self.0.as_chunks_mut::<4>().0;
        let subsets = |one, other| [0, one, other, one | other];
        for (index, middle) in subsets(sets[2], sets[3]).into_iter().enumerate() {
            let block = subsets(sets[0], sets[1]).map(|union| union | middle);
            (blocks[index], blocks[index + 4]) = (block, block.map(|union| union | sets[4]));
        }
        for (place, &set) in sets.iter().enumerate().take(count).skip(5) {
            let (without, with) = blocks.split_at_mut(1 << (place - 2));
            for (with, without) in with.iter_mut().zip(without) {
                *with = without.map(|union| union | set);
            }
        }
    }

    #[inline(always)]
    fn of(&self, subset: u64) -> u64 {
        self.0[usize::from(subset as u8)]
    }
}

/// The colours of a [`SmallFlood`].
#[derive(Clone)]
pub(crate) struct Fields {
    len: usize,
    labels: [u8; MOST_COLORS],
    regions: [u64; MOST_COLORS],
    unions: Unions,
    /// The highest bit of each field.
    tops: u64,
    /// Multiplies the top of each field into the highest `len` bits, in order. Each top also meets the
    /// other fields' factors, but with tops at least `len` apart, those products overflow the word or
    /// add up to less than the lowest of these bits.
    gatherer: u64,
}

impl Colors<u64> for Fields {
    #[inline(always)]
    fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn label(&self, color: usize) -> u8 {
        self.labels[color % MOST_COLORS]
    }

    #[inline(always)]
    fn regions(&self, color: usize) -> u64 {
        self.regions[color % MOST_COLORS]
    }

    #[inline(always)]
    fn union(&self, colors: u64) -> u64 {
        self.unions.of(colors)
    }

    #[inline(always)]
    fn missing(&self, colors: u64, set: u64) -> u64 {
        colors & !self.colors_in(set)
    }

    #[inline(always)]
    fn first_in(&self, colors: u64, set: u64) -> Option<usize> {
        (colors & self.colors_in(set)).first()
    }

    #[inline(always)]
    fn colors_in(&self, set: u64) -> u64 {
        // Adding ones to the lower bits of a field carries into its top exactly if it has any.
        let lower = !self.tops;
        let tops = ((set & lower).wrapping_add(lower) | set) & self.tops;
        (tops.wrapping_mul(self.gatherer)).wrapping_shr((self.len as u32).wrapping_neg())
    }
}

/// Which regions of a [`SmallFlood`] touch.
#[derive(Clone)]
pub(crate) struct Subsets {
    marks: Marks<MOST_CELLS>,
    /// Each region with its neighbours, and spare rows so that a table can be filled from any eight.
    rows: [u64; 64 + 1 + 8],
    /// On the heap, since they would overflow the stack of a small thread.
    halves: Box<[[Half; 2]; MOST_COLORS]>,
    /// What is around all the regions of each set of colours.
    around_colors: Unions,
}

/// Half of a field.
#[derive(Clone)]
struct Half {
    regions: u64,
    first_bit: u32,
    around: Unions,
}

impl Cells for Subsets {
    fn bit(&self, cell: usize) -> Option<usize> {
        Some(self.marks.of_cells[cell].into())
    }
}

impl Adjacent<u64> for Subsets {
    /// A node takes less time than ranking its moves would.
    const RANKED_FROM: usize = usize::MAX;

    #[inline(always)]
    fn around(&self, regions: u64) -> u64 {
        let colors = 0..self.marks.colors.min(MOST_COLORS);
        colors.fold(0, |around, color| {
            around | self.around_some_of(color, regions)
        })
    }

    #[inline(always)]
    fn around_some_of(&self, color: usize, regions: u64) -> u64 {
        let around =
            |half: &Half| (half.around).of((regions & half.regions).wrapping_shr(half.first_bit));
        let [low, high] = &self.halves[color % MOST_COLORS];
        around(low) | around(high)
    }

    #[inline(always)]
    fn around_all_of(&self, colors: u64, _: u64) -> u64 {
        self.around_colors.of(colors)
    }

    /// Within a field, the regions are numbered row by row.
    #[inline(always)]
    fn far_region(&self, regions: u64) -> (u64, u64) {
        (regions.last()).map_or((0, 0), |bit| (1 << bit, self.rows[bit]))
    }
}

impl SmallFlood {
    /// Room for a board, to [`load`](Self::load).
    pub(crate) fn blank() -> Self {
        let halves: Box<[_]> = (0..MOST_COLORS).map(|_| [Half::NONE; 2]).collect();
        Self {
            regions: Subsets {
                marks: Marks::NONE,
                rows: [0; _],
                halves: halves.try_into().ok().expect("the lengths agree"),
                around_colors: Unions::NONE,
            },
            palette: Fields {
                len: 0,
                labels: [0; _],
                regions: [0; _],
                unions: Unions::NONE,
                tops: 0,
                gatherer: 0,
            },
            state: FloodState::SOLVED,
        }
    }

    /// Whether `board` is a plain grid with few enough cells and colours.
    pub(crate) fn may_fit(board: &Board) -> bool {
        Marks::<MOST_CELLS>::may_fit(board)
    }

    /// Becomes `board`, which [`may_fit`](Self::may_fit), or returns `None` if it has holes or too
    /// many regions.
    #[inline(always)]
    pub(crate) fn load(&mut self, board: &Board) -> Option<()> {
        let (fields, subsets) = (&mut self.palette, &mut self.regions);
        subsets.marks.load(board)?;
        let Marks {
            colors,
            labels,
            counts,
            ..
        } = subsets.marks;
        (fields.len, fields.labels) = (colors, labels);
        let first_bits = fields.lay_out(&counts)?;
        for mark in &mut subsets.marks.of_cells[..board.cells().len()] {
            *mark = first_bits[usize::from(*mark / PLACES)] + *mark % PLACES;
        }
        subsets.rows[..64].fill(0);
        subsets.marks.connect(board, &mut subsets.rows);

        let mut around_colors = [0; MOST_COLORS];
        for color in 0..colors {
            let (first, count) = (first_bits[color].into(), counts[color].into());
            around_colors[color] = subsets.tabulate(color, first, count);
        }
        subsets.around_colors.fill(&around_colors, colors);
        self.flood(1 << self.regions.bit(board.start_index())?);
        Some(())
    }
}

impl Fields {
    /// Gives each colour a field for its count of regions, and returns where those start.
    #[inline(always)]
    fn lay_out(&mut self, counts: &[u8; MOST_COLORS]) -> Option<[u8; MOST_COLORS]> {
        let (mut first_bits, mut end) = ([0; MOST_COLORS], 0);
        (self.tops, self.gatherer) = (0, 0);
        for (color, &count) in counts.iter().enumerate().take(self.len) {
            let (first, count) = (end, usize::from(count));
            end += count.max(self.len);
            if count > WIDEST || end + (self.len - 1 - color) > 64 {
                return None;
            }
            first_bits[color] = first as u8;
            self.regions[color] = ((1 << count) - 1) << first;
            self.tops |= 1 << (end - 1);
            self.gatherer |= 1 << (64 - self.len + color - (end - 1));
        }
        self.unions.fill(&self.regions, self.len);
        Some(first_bits)
    }
}

impl Half {
    const NONE: Self = Self {
        regions: 0,
        first_bit: 0,
        around: Unions::NONE,
    };
}

impl Subsets {
    /// Fills the tables of a colour with `count` regions from bit `first` on. Returns what is around all.
    #[inline(always)]
    fn tabulate(&mut self, color: usize, mut first: usize, count: usize) -> u64 {
        let mut around = 0;
        for (half, count) in self.halves[color]
            .iter_mut()
            .zip([count - count / 2, count / 2])
        {
            let (all, rows) = ((1_u64 << count) - 1, self.rows[first..].first_chunk());
            (half.regions, half.first_bit) = (all.wrapping_shl(first as u32), first as u32);
            half.around.fill(rows.expect("there are spare rows"), count);
            around |= half.around.of(all);
            first += count;
        }
        around
    }
}
