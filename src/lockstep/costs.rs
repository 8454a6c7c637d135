//! The [pair bound](super::pairs) of all levels in one table, for a small store.
//!
//! A pair's *cost* is the least number of moves that it needs, so it is bad at each level below that.
//! A cell's *row* holds its cost with every partner, as one set for each binary digit. Five sets thus
//! stand for the tables of 31 levels.
//!
//! The table is filled from level 0 up, and each level raises the costs of the pairs that are still bad.
//! No cost is ever too high, so the bound holds at any stage, and where the digits run out.
//!
//! The words hold the number of each bit's row, in 16 bits, and then the rows. Only floor has one.
//! Row 0 has the highest cost of each cell.

use core::ops::Range;

use super::pairs::{End, Pairs, Step};
use super::plan::FloorPlan;
use crate::bits::{Bits, Words, exceeding};
use crate::platform::{hot, rolled};

const WORST: usize = 0;

/// The pairs of one level, read from a table.
#[derive(Clone, Copy)]
pub(super) struct Costs<'a, B> {
    words: &'a [u64],
    level: usize,
    too_far: B,
    paired: B,
}

/// A cost is seldom more than half the number of cells.
const fn digits<B: Bits>() -> usize {
    (B::CAPACITY | 4).ilog2() as usize - 1
}

/// Where `row` is among the words.
#[inline(always)]
fn place<B: Bits>(row: usize) -> Range<usize> {
    let start = |row| B::CAPACITY / 4 + row * digits::<B>() * B::WORDS;
    start(row)..start(row + 1)
}

/// The words of the table.
pub(super) fn words<B: Bits>(plan: &FloorPlan<B>) -> usize {
    place::<B>(plan.connected.len()).end
}

impl<'a, B: Bits> Costs<'a, B> {
    /// `words` have been filled up to `level`, or are none.
    #[inline(always)]
    pub(super) fn new(plan: &FloorPlan<B>, level: usize, words: &'a [u64]) -> Self {
        let mut costs = Self {
            words,
            level,
            too_far: plan.distances.beyond(level),
            paired: B::EMPTY,
        };
        costs.paired = costs.beyond(WORST);
        costs
    }

    #[inline(always)]
    fn row_of(&self, bit: usize) -> usize {
        usize::from((u64::read_at(self.words, bit / 4) >> (bit % 4 * 16)) as u16)
    }

    hot!(
        /// The cells whose cost in `row` exceeds the level.
        fn beyond(&self, row: usize) -> B {
            let Some(words) = self.words.get(place::<B>(row)) else {
                return B::EMPTY;
            };
            exceeding(digits::<B>(), |place| B::read_at(words, place), self.level)
        }
    );
}

impl<B: Bits> Pairs<B> for Costs<'_, B> {
    #[inline(always)]
    fn too_far(&self) -> B {
        self.too_far
    }

    #[inline(always)]
    fn paired(&self) -> B {
        self.paired
    }

    #[inline(always)]
    fn partners(&self, bit: usize) -> B {
        self.beyond(self.row_of(bit))
    }
}

/// Raises `table`, which has been filled up to the level below, to `level`. Returns whether a higher level
/// can gain. A pair that is bad here is so below too, so what is written does not mislead what is read.
#[inline(never)]
pub(super) fn fill<B: Bits>(
    plan: &FloorPlan<B>,
    end: End<B>,
    level: usize,
    table: &mut [u64],
) -> bool {
    let mut below = Costs {
        words: &[],
        level: 0,
        too_far: B::EMPTY,
        paired: B::EMPTY,
    };
    match level.checked_sub(1) {
        None => lay_out(plan, table),
        Some(level) => {
            below = Costs {
                words: &[],
                ..Costs::new(plan, level, table)
            }
        }
    }
    let (step, mut raised) = (Step::new(plan, end, level, &below), B::EMPTY);
    for bit in step.candidates.members() {
        let below = Costs {
            words: table,
            ..below
        };
        let (row, partners) = (below.row_of(bit), step.partners(bit, &below));
        if !partners.is_empty() {
            raise(table, row, partners, level + 1);
            raised.insert(bit);
        }
    }
    raise(table, WORST, raised, level + 1);
    !(step.too_far | raised).is_empty() && level + 2 < 1 << digits::<B>()
}

/// Numbers the rows, and makes every cost zero.
#[inline(always)]
fn lay_out<B: Bits>(plan: &FloorPlan<B>, table: &mut [u64]) {
    table.fill(0);
    // Numbers enter a word at its top. One for a bit that is no floor is never read.
    let mut row = 0_u16;
    for bit in 0..rolled(B::CAPACITY) {
        row += u16::from(plan.connected.contains(bit));
        if let Some(word) = table.get_mut(bit / 4) {
            *word = *word >> 16 | u64::from(row) << 48;
        }
    }
}

/// Gives `cells` this `cost` in `row`.
#[inline(never)]
fn raise<B: Bits>(table: &mut [u64], row: usize, cells: B, cost: usize) {
    if let Some(words) = table.get_mut(place::<B>(row)) {
        for place in 0..rolled(digits::<B>()) {
            let ones = if cost >> place & 1 == 0 {
                B::EMPTY
            } else {
                cells
            };
            (B::read_at(words, place).without(cells) | ones).write_at(words, place);
        }
    }
}
