//! A small grid on one word, with a bit for each region and the regions of each colour side by side.
//!
//! Those bits are the colour's *field*. One addition then finds the colours that a set has, and two
//! small tables give what is around any regions of one colour.

use alloc::boxed::Box;
use core::hint::select_unpredictable;

use super::regions::{Adjacent, Colors};
use super::rules::Rules;
use super::state::FloodState;
use crate::bits::Bits;
use crate::game::{Board, Neighbors};

const MOST_CELLS: usize = 128;
const MOST_COLORS: usize = 8;
/// The most bits of a field. Each half of it indexes a table.
const WIDEST: usize = 16;

/// A grid of at most 64 regions.
pub(crate) type SmallFlood = Rules<u64, Subsets, Fields>;

/// The union of each subset of up to eight sets. The spare words keep tables out of each other's way
/// in the cache.
#[repr(align(32))]
struct Unions([u64; 256 + 8]);

impl Unions {
    const NONE: Self = Self([0; _]);

    /// Fills the table for the first `count` of `sets`.
    #[inline(always)]
    fn fill(&mut self, sets: &[u64; 8], count: usize) {
        let blocks = self.0.as_chunks_mut::<4>().0;
        blocks[0] = [0, sets[0], sets[1], sets[0] | sets[1]];
        for (place, &set) in sets.iter().enumerate().skip(2) {
            // Five are done whatever the count, which costs less than a mispredicted branch.
            if place >= 5 && place >= count {
                break;
            }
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
pub(crate) struct Subsets {
    colors: usize,
    /// The bit of each cell.
    bits: [u8; MOST_CELLS],
    /// Each region with its neighbours, and spare rows so that a table can be filled from any eight.
    rows: [u64; 64 + 1 + 8],
    /// On the heap, since they would overflow the stack of a small thread.
    halves: Box<[[Half; 2]; MOST_COLORS]>,
    /// What is around all the regions of each set of colours.
    around_colors: Unions,
}

/// Half of a field.
struct Half {
    regions: u64,
    first_bit: u32,
    around: Unions,
}

impl Subsets {
    /// The bit of the cell with this index.
    pub(crate) fn bit(&self, cell: usize) -> usize {
        self.bits[cell].into()
    }
}

impl Adjacent<u64> for Subsets {
    /// A node takes less time than ranking its moves would.
    const RANKED_FROM: usize = usize::MAX;

    #[inline(always)]
    fn around(&self, regions: u64) -> u64 {
        let colors = 0..self.colors.min(MOST_COLORS);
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
                colors: 0,
                bits: [0; _],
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
        board.neighbors() == Some(Neighbors::Four)
            && board.cells().len() <= MOST_CELLS
            && board.colors().len() <= MOST_COLORS
    }

    /// Becomes `board`, which [`may_fit`](Self::may_fit), or returns `None` if it has holes or too
    /// many regions.
    #[inline(always)]
    pub(crate) fn load(&mut self, board: &Board) -> Option<()> {
        let (cells, colors) = (board.cells().len(), board.colors().len());
        let (fields, subsets) = (&mut self.palette, &mut self.regions);
        (fields.len, subsets.colors) = (colors, colors);
        let mut color_of = [0; 256];
        for (color, label) in board.colors().members().enumerate() {
            (color_of[label % 256], fields.labels[color]) = (color as u8, label as u8);
        }
        let counts = mark_regions(board, &color_of, &mut subsets.bits)?;
        let first_bits = fields.lay_out(&counts)?;
        subsets.connect(board.width(), cells, &first_bits);

        let mut around_colors = [0; MOST_COLORS];
        for color in 0..colors {
            let (first, count) = (first_bits[color].into(), counts[color].into());
            around_colors[color] = subsets.tabulate(color, first, count);
        }
        subsets.around_colors.fill(&around_colors, colors);
        self.flood(1 << self.regions.bit(board.start_index()));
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
    /// Turns the mark of each cell into its bit, and finds the neighbours of each region.
    #[inline(always)]
    fn connect(&mut self, width: usize, cells: usize, first_bits: &[u8; MOST_COLORS]) {
        self.rows[..64].fill(0);
        let bits = &mut self.bits[..cells];
        for mark in bits.iter_mut() {
            *mark = first_bits[usize::from(*mark / PLACES)] + *mark % PLACES;
        }
        let only = |bit: u8| 1 << (bit % 64);
        // Past an edge, a cell stands in for its missing neighbour.
        for start in (0..cells).step_by(width) {
            let row = |start: usize| bits.get(start..)?.get(..width);
            let line = &bits[start..][..width];
            let above = row(start.wrapping_sub(width)).unwrap_or(line);
            let below = row(start + width).unwrap_or(line);
            let (mut left, mut here) = (0, only(line[0]));
            for column in 0..width {
                let right = line.get(column + 1).map_or(0, |&bit| only(bit));
                self.rows[usize::from(line[column] % 64)] |=
                    left | here | right | only(above[column]) | only(below[column]);
                (left, here) = (here, right);
            }
        }
    }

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

/// A region's *mark* is its colour times this, plus its place among the regions of that colour.
const PLACES: u8 = 32;

/// Gives each cell the mark of its region, in one pass, and returns the number of regions of each
/// colour. `None` means a hole, or too many.
#[inline(always)]
fn mark_regions(
    board: &Board,
    color_of: &[u8; 256],
    marks: &mut [u8; MOST_CELLS],
) -> Option<[u8; MOST_COLORS]> {
    let (width, mut cell, mut counts) = (board.width(), 0_usize, [0; MOST_COLORS]);
    for row in board.cells().chunks_exact(width) {
        let (has_above, mut left, mut left_color) = (cell >= width, 0, u8::MAX);
        for &label in row {
            let color = color_of[usize::from(label?)] % MOST_COLORS as u8;
            let above = marks[cell.wrapping_sub(width) % MOST_CELLS];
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
            (marks[cell % MOST_CELLS], left, left_color) = (mark, mark, color);
            cell += 1;
        }
    }
    Some(counts)
}
