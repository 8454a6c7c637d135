//! The triple bound: which three walkers cannot be done within a number of moves.
//!
//! A solution for all the walkers is one for any three of them, so such a triple is a reason. The
//! table of a level follows the pair table, and lists only triples that hold no bad pair. It is an
//! array of sets: for each bit, the cells with which it has a *row*; then the rows, one for each two
//! cells, each holding the third cells that make those two bad.

use alloc::vec;
use alloc::vec::Vec;

use super::gather::Gather;
use super::pairs::PairTable;
use super::plan::FloorPlan;
use crate::bits::Bits;
use crate::grid::Direction;

/// Where the sets of a triple table are.
#[derive(Clone)]
pub(super) struct Triples {
    /// The words of the pair table, which comes first.
    offset: usize,
    /// For each bit, how many lower ones the bounds cover.
    ranks: Vec<u32>,
    words: usize,
}

impl Triples {
    pub(super) fn new<B: Bits>(plan: &FloorPlan<B>) -> Self {
        let mut ranks = vec![0; plan.connected.last().map_or(0, |bit| bit + 1)];
        (plan.connected.members().zip(0..)).for_each(|(bit, rank)| ranks[bit] = rank);
        Self {
            offset: plan.pair_table_words(),
            words: Self::words_for(plan),
            ranks,
        }
    }

    /// The words of both tables of one level.
    pub(super) fn words_for<B: Bits>(plan: &FloorPlan<B>) -> usize {
        let (cells, bits) = (plan.connected.len(), plan.connected.last().unwrap_or(0) + 1);
        plan.pair_table_words() + (bits + cells * cells.saturating_sub(1) / 2) * B::WORDS
    }

    pub(super) fn words(&self) -> usize {
        self.words
    }

    /// The index of the row of two different cells.
    #[inline(always)]
    fn row(&self, one: usize, other: usize) -> usize {
        let (one, other) = (self.ranks[one] as usize, self.ranks[other] as usize);
        let (low, high) = (one.min(other), one.max(other));
        self.ranks.len() + high * (high - 1) / 2 + low
    }

    /// Fills the triples of `table`, whose pairs are filled, and returns whether there are any.
    ///
    /// Three walkers need more than `level` moves if they are not done and, after each first move,
    /// those that are left need more than `level - 1`: for one, two or all three of them.
    #[inline(always)]
    pub(super) fn fill<B: Bits>(&self, maze: &Gather<B>, below: &[u64], table: &mut [u64]) -> bool {
        let (plan, (pairs, triples)) = (maze.plan(), table.split_at_mut(self.offset));
        triples[..self.ranks.len() * B::WORDS].fill(0);
        // At level 0, three that are not done hold two that are not.
        let Some((pairs_below, below)) = below.split_at_checked(self.offset) else {
            return false;
        };
        let (pairs, pairs_below) = (PairTable::<B>::new(pairs), PairTable::<B>::new(pairs_below));
        // For each cell and move: where a walker lands, and with whom it then fails in any case.
        let mut steps = vec![[(None, B::EMPTY); 4]; self.ranks.len()];
        for bit in plan.connected.members() {
            for direction in Direction::ALL {
                let landing = plan.landing(bit, direction);
                let doomed = match landing {
                    Some(landing) if pairs_below.too_far().contains(landing) => plan.connected,
                    Some(landing) => plan.sources(pairs_below.bad_with(landing), direction),
                    None => plan.sources(pairs_below.too_far(), direction),
                };
                steps[bit][direction as usize] = (landing, doomed);
            }
        }
        let mut any = false;
        let mut later = plan.connected.without(pairs.too_far());
        for one in later.members() {
            later ^= B::single(one);
            let fine = plan.connected.without(pairs.bad_with(one) | B::single(one));
            for other in (later & fine).members() {
                let mut thirds = fine.without(pairs.bad_with(other) | B::single(other));
                if maze.goals().contains(one) && maze.goals().contains(other) {
                    thirds = thirds.without(maze.goals());
                }
                for direction in Direction::ALL {
                    let (first, with_first) = steps[one][direction as usize];
                    let (second, with_second) = steps[other][direction as usize];
                    if with_first.contains(other) || thirds.is_empty() {
                        continue;
                    }
                    let mut doomed = with_first | with_second;
                    if let (Some(first), Some(second)) = (first, second)
                        && B::read_at(below, first).contains(second)
                    {
                        let row = B::read_at(below, self.row(first, second));
                        doomed |= plan.sources(row, direction);
                    }
                    thirds &= doomed;
                }
                if !thirds.is_empty() {
                    any = true;
                    thirds.write_at(triples, self.row(one, other));
                    for (bit, partner) in [(one, other), (other, one)] {
                        triples[bit * B::WORDS + partner / 64] |= 1 << (partner % 64);
                    }
                }
            }
        }
        any
    }

    /// As [`FloorPlan::too_slow`], with triples too. `table` is not empty.
    #[inline(always)]
    pub(super) fn too_slow<B: Bits>(
        &self,
        plan: &FloorPlan<B>,
        (walkers, known): (B, B),
        table: &[u64],
    ) -> Option<B> {
        let (pairs, triples) = table.split_at(self.offset);
        let pairs = PairTable::<B>::new(pairs);
        let thirds = |one: usize, others: B| {
            let mut thirds = B::EMPTY;
            for other in (B::read_at(triples, one) & others).members() {
                thirds |= B::read_at(triples, self.row(one, other));
            }
            thirds
        };
        let farthest = |set: B| plan.distances.farthest(set).lowest();
        // With any one of these, `known` is too slow.
        let (mut decisive, mut earlier) = (pairs.too_far(), B::EMPTY);
        for bit in (known & plan.connected).members() {
            decisive |= pairs.bad_with(bit) | thirds(bit, earlier);
            earlier |= B::single(bit);
        }
        if !(known & decisive).is_empty() {
            return Some(known);
        } else if !(walkers & decisive).is_empty() {
            return Some(known | farthest(walkers & decisive));
        }
        // Two new walkers, with or without a known one.
        let new = walkers.without(known) & plan.connected;
        for bit in new.members() {
            let partners = walkers & (pairs.bad_with(bit) | thirds(bit, known));
            if !partners.is_empty() {
                return Some(known | B::single(bit) | farthest(partners));
            }
        }
        let mut later = new;
        for one in new.members() {
            later ^= B::single(one);
            for other in (B::read_at(triples, one) & later).members() {
                let thirds = walkers & B::read_at(triples, self.row(one, other));
                if !thirds.is_empty() {
                    return Some(B::single(one) | B::single(other) | farthest(thirds));
                }
            }
        }
        None
    }
}
