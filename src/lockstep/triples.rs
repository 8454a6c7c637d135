//! The triple bound: which three walkers cannot be done within a number of moves.
//!
//! A solution for all the walkers is one for any three of them, so such a triple is a reason. The
//! table of a level follows the pair table, and lists only triples that hold no bad pair. Two cells
//! have a *row* if some third makes them bad, and that holds all such thirds. The table has three sets
//! for each bit, and then the rows, in order of their higher cell and then their lower one.
//!
//! Rows for which there is no room are left out. That only makes the bound weaker, here and above.

use alloc::vec;

use super::gather::Gather;
use super::pairs::{PairTable, Pairs};
use super::plan::FloorPlan;
use crate::bits::Bits;
use crate::grid::Direction;

/// The cells with which a bit has a row.
const LINKED: usize = 0;
/// Those of them that are lower, and whose row has a third that is lower still.
const LOWER: usize = 1;
/// No set, but for each word, where the bit's rows with the cells of that word start.
const STARTS: usize = 2;
const SETS: usize = 3;

/// The table of one level. With no words, it has no triples.
#[derive(Clone, Copy)]
pub(super) struct TripleTable<'a> {
    words: &'a [u64],
    /// The words of a row, which are only those that the floor reaches.
    row_words: usize,
}

/// The words of a table with no row, and those that every row would add.
pub(super) fn table_words<B: Bits>(plan: &FloorPlan<B>) -> (usize, usize) {
    let pairs = plan.connected.len() * plan.connected.len().saturating_sub(1) / 2;
    let least = (SETS * plan.bits() + 1) * B::WORDS;
    (least, pairs * plan.bits().div_ceil(64))
}

impl<'a> TripleTable<'a> {
    #[inline(always)]
    pub(super) fn new<B: Bits>(plan: &FloorPlan<B>, words: &'a [u64]) -> Self {
        let row_words = plan.bits().div_ceil(64);
        Self { words, row_words }
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.words.is_empty()
    }

    #[inline(always)]
    fn set<B: Bits>(self, bit: usize, which: usize) -> B {
        B::read_at(self.words, SETS * bit + which)
    }

    /// The row of two linked cells. Past the floor's words, it has those of the next row.
    #[inline(always)]
    fn row<B: Bits>(self, high: usize, low: usize) -> B {
        let word = |which| self.words[(SETS * high + which) * B::WORDS + low / 64];
        let earlier = (word(LINKED) & !(u64::MAX << (low % 64))).len();
        B::read(&self.words[word(STARTS) as usize + earlier * self.row_words..])
    }

    /// The cells that make a bad triple with `bit` and one of `others`, and some that are no floor.
    #[inline(always)]
    pub(super) fn thirds<B: Bits>(self, bit: usize, others: B) -> B {
        let mut thirds = B::EMPTY;
        for other in (self.set::<B>(bit, LINKED) & others).members() {
            thirds |= self.row(bit.max(other), bit.min(other));
        }
        thirds
    }

    /// The same, but it may leave out triples in which `bit` is not the highest.
    #[inline(always)]
    pub(super) fn lower_thirds<B: Bits>(self, bit: usize, others: B) -> B {
        let mut thirds = B::EMPTY;
        for other in (self.set::<B>(bit, LOWER) & others).members() {
            thirds |= self.row(bit, other);
        }
        thirds
    }
}

/// Fills the triples of `table`, whose pairs are filled, and returns whether there are any.
///
/// Three walkers need more than `level` moves if they are not done and, after each first move, those
/// that are left need more than `level - 1`: for one, two or all three of them.
#[inline(always)]
pub(super) fn fill<B: Bits>(maze: &Gather<B>, below: &[u64], table: &mut [u64]) -> bool {
    let plan = maze.plan();
    let (pairs, triples) = table.split_at_mut(PairTable::words(plan));
    let first_row = SETS * plan.bits() * B::WORDS;
    triples[..first_row].fill(0);
    // At level 0, three that are not done hold two that are not.
    let Some((pairs_below, below)) = below.split_at_checked(pairs.len()) else {
        return false;
    };
    let (pairs, pairs_below) = (PairTable::<B>::new(pairs), PairTable::<B>::new(pairs_below));
    let below = TripleTable::new(plan, below);
    // For each cell and move: where a walker lands, and with whom it then fails in any case.
    let mut steps = vec![[(None, B::EMPTY); 4]; plan.bits()];
    for bit in plan.connected.members() {
        for direction in Direction::ALL {
            let landing = plan.landing(bit, direction);
            let bad = landing.map_or(pairs_below.too_far(), |cell| pairs_below.bad_with(cell));
            let is_too_far = landing.is_some_and(|cell| pairs_below.too_far().contains(cell));
            let doomed = if is_too_far {
                plan.connected
            } else {
                plan.sources(bad, direction)
            };
            steps[bit][direction as usize] = (landing, doomed);
        }
    }
    let (mut end, mut earlier) = (first_row, B::EMPTY);
    for high in plan.connected.without(pairs.too_far()).members() {
        let fine = plan
            .connected
            .without(pairs.bad_with(high) | B::single(high));
        let (solved, after) = (maze.solved_with(high), steps[high]);
        let mut linked = [B::EMPTY; 4];
        for (direction, linked) in Direction::ALL.into_iter().zip(&mut linked) {
            let landing = after[direction as usize].0;
            let cells = landing.map_or(B::EMPTY, |landing| below.set(landing, LINKED));
            *linked = plan.sources(cells, direction);
        }
        for low in (earlier & fine).members() {
            let only = B::single(low);
            let mut thirds = fine.without(pairs.bad_with(low) | only);
            if solved.meets(&only) {
                thirds = thirds.without(solved);
            }
            for (direction, &(second, with_second)) in Direction::ALL.into_iter().zip(&steps[low]) {
                let (first, with_first) = after[direction as usize];
                if with_first.meets(&only) || thirds.is_empty() {
                    continue;
                }
                let mut doomed = with_first | with_second;
                if linked[direction as usize].meets(&only)
                    && let (Some(first), Some(second)) = (first, second)
                {
                    let row: B = below.row(first.max(second), first.min(second));
                    doomed |= plan.sources(row & plan.connected, direction);
                }
                thirds &= doomed;
            }
            if let Some(lowest) = thirds.first()
                && end + B::WORDS <= triples.len()
            {
                thirds.write(&mut triples[end..]);
                let word = |bit, which, member| (SETS * bit + which) * B::WORDS + member / 64;
                if triples[word(high, LINKED, low)] == 0 {
                    triples[word(high, STARTS, low)] = end as u64;
                }
                triples[word(high, LINKED, low)] |= 1 << (low % 64);
                triples[word(low, LINKED, high)] |= 1 << (high % 64);
                triples[word(high, LOWER, low)] |= u64::from(lowest < low) << (low % 64);
                end += below.row_words;
            }
        }
        earlier.insert(high);
    }
    end > first_row
}
