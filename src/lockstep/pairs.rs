//! The pair bound: which two walkers cannot be done within a number of moves.
//!
//! A solution for all the walkers is one for any two of them, so such a pair is a reason. The table
//! of a level is an array of sets: the cells too far from an exit or goal even alone, the other cells
//! that have a bad partner, and then the bad partners of each of those.

use super::{FloorPlan, direction};
use crate::bits::Bits;
use crate::grid::Direction;
use crate::platform::hot;

const TOO_FAR: usize = 0;
const PAIRED: usize = 1;
const PARTNERS: usize = 2;

/// The table of one level, for a bound that builds on it.
#[cfg(feature = "alloc")]
#[derive(Clone, Copy)]
pub(crate) struct PairTable<'a, B> {
    words: &'a [u64],
    too_far: B,
    paired: B,
}

#[cfg(feature = "alloc")]
impl<'a, B: Bits> PairTable<'a, B> {
    #[inline(always)]
    pub(crate) fn new(words: &'a [u64]) -> Self {
        Self {
            words,
            too_far: B::read_at(words, TOO_FAR),
            paired: B::read_at(words, PAIRED),
        }
    }

    /// The same with other cells as too far, since a table with no words does not know them.
    #[inline(always)]
    pub(crate) fn with_too_far(self, too_far: B) -> Self {
        Self { too_far, ..self }
    }

    #[inline(always)]
    pub(crate) fn too_far(&self) -> B {
        self.too_far
    }

    /// The cells on which a second walker makes a bad pair with one on `bit`, who is not too far.
    #[inline(always)]
    pub(crate) fn bad_with(&self, bit: usize) -> B {
        if self.paired.contains(bit) {
            self.too_far | B::read_at(self.words, PARTNERS + bit)
        } else {
            self.too_far
        }
    }

    /// The cells that are too slow alone, or together with one of `walkers`.
    #[inline(always)]
    pub(crate) fn bad_with_any(&self, walkers: B) -> B {
        let mut bad = self.too_far;
        if !walkers.meets(&bad) {
            for bit in (walkers & self.paired).members() {
                bad |= B::read_at(self.words, PARTNERS + bit);
            }
        }
        bad
    }
}

impl<B: Bits> FloorPlan<B> {
    /// One or two of `walkers` who need more than `level` moves. Either `table` shows that they do,
    /// or `walkers` are known to be such.
    #[cfg(feature = "std")]
    pub(crate) fn cut(&self, walkers: B, level: usize, table: &[u64]) -> B {
        (self.too_slow(walkers, B::EMPTY, level, table)).unwrap_or(walkers)
    }

    pub(crate) fn pair_table_words(&self) -> usize {
        (PARTNERS + self.bits()) * B::WORDS
    }

    /// Fills the table of level 0 for walkers who must meet: any two on different cells are bad.
    pub(crate) fn fill_distinct_pairs(&self, table: &mut [u64]) {
        B::EMPTY.write_at(table, TOO_FAR);
        self.connected.write_at(table, PAIRED);
        for bit in self.connected.members() {
            (self.connected ^ B::single(bit)).write_at(table, PARTNERS + bit);
        }
    }

    /// Two walkers need more than `level` moves if they are not both on `goals` and, after each first
    /// move, those that are left need more than `level - 1`. Returns whether any do.
    #[inline(always)]
    pub(crate) fn fill_pair_table(
        &self,
        goals: B,
        level: usize,
        below: &[u64],
        table: &mut [u64],
    ) -> bool {
        let too_far = self.distances.beyond(level);
        let (far_below, paired_below) = (B::read_at(below, TOO_FAR), B::read_at(below, PAIRED));
        // A pair that is bad at this level was bad at the one below, if only because one of the two
        // was too far there.
        let near = self.connected.without(too_far);
        let candidates = if far_below.is_empty() {
            paired_below
        } else {
            near
        };
        for bit in candidates.members() {
            near.write_at(table, PARTNERS + bit);
        }
        for bit in (candidates & goals).members() {
            near.without(goals).write_at(table, PARTNERS + bit);
        }
        let mut paired = candidates;
        for direction in Direction::ALL {
            // A walker that lands too far makes the move fail whoever its partner is.
            let doomed = self.sources(far_below, direction);
            let listed = self.sources(paired_below, direction);
            let offset = isize::from(self.offsets[direction as usize]);
            for bit in paired.without(doomed).members() {
                let moves = self.open[direction as usize].contains(bit);
                let landing = bit.wrapping_add_signed(if moves { offset } else { 0 });
                let theirs = B::read_at(below, PARTNERS.wrapping_add(landing));
                let theirs = if listed.contains(bit) {
                    theirs
                } else {
                    B::EMPTY
                };
                let partners =
                    B::read_at(table, PARTNERS + bit) & (doomed | self.sources(theirs, direction));
                partners.write_at(table, PARTNERS + bit);
                paired ^= if partners.is_empty() {
                    B::single(bit)
                } else {
                    B::EMPTY
                };
            }
        }
        too_far.write_at(table, TOO_FAR);
        paired.write_at(table, PAIRED);
        !(too_far | paired).is_empty()
    }

    /// [`Puzzle::prune`](crate::Puzzle::prune) by the pair bound.
    #[inline(always)]
    pub(crate) fn prune(&self, walkers: &B, level: usize, table: &[u64], reason: &mut B) -> u64 {
        let too_far = self.too_far(level, table);
        if B::CAPACITY > u128::CAPACITY {
            let mut pruned = 0;
            for number in 0..Direction::ALL.len() {
                pruned |= self.prune_move(walkers, number, too_far, table, reason);
            }
            return pruned;
        }
        // Written out, each direction has its own branches, which makes them easier to predict.
        // On wide sets that would only make the code larger.
        self.prune_move(walkers, 0, too_far, table, reason)
            | self.prune_move(walkers, 1, too_far, table, reason)
            | self.prune_move(walkers, 2, too_far, table, reason)
            | self.prune_move(walkers, 3, too_far, table, reason)
    }

    hot!(
        fn prune_move(
            &self,
            walkers: &B,
            number: usize,
            too_far: B,
            table: &[u64],
            reason: &mut B,
        ) -> u64 {
            let direction = direction(number);
            let known = self.walk(*reason, direction);
            let decisive = self.decisive(known, too_far, table);
            if !known.meets(&decisive) {
                let child = self.walk(*walkers, direction);
                let Some(slow) = self.slow_beside(child, known, decisive, table) else {
                    return 0;
                };
                *reason |= self.origins(walkers, direction, slow.without(known));
            }
            1 << (number % 4)
        }
    );

    /// Some of `walkers` that need more than `level` moves, because one or two of them do. As few
    /// as possible are from outside `known`, since each of those makes the reason larger.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    #[cfg(feature = "std")]
    pub(crate) fn too_slow(&self, walkers: B, known: B, level: usize, table: &[u64]) -> Option<B> {
        let too_far = self.too_far(level, table);
        if known.meets(&too_far) {
            return Some((known & too_far).lowest());
        }
        let decisive = self.decisive(known, too_far, table);
        if known.meets(&decisive) {
            return Some(known);
        }
        self.slow_beside(walkers, known, decisive, table)
    }

    /// The cells from which even one walker needs more than `level` moves.
    #[inline(always)]
    pub(super) fn too_far(&self, level: usize, table: &[u64]) -> B {
        if table.is_empty() {
            self.distances.beyond(level)
        } else {
            B::read_at(table, TOO_FAR)
        }
    }

    /// Cells that are each too slow together with `known`. It stops early if `known` has one of them.
    #[inline(always)]
    fn decisive(&self, known: B, too_far: B, table: &[u64]) -> B {
        let mut decisive = too_far;
        if !known.meets(&too_far) {
            for bit in (known & B::read_at(table, PAIRED)).members() {
                decisive |= B::read_at(table, PARTNERS + bit);
            }
        }
        decisive
    }

    /// [`too_slow`](Self::too_slow), when `known` alone is not.
    #[inline(always)]
    fn slow_beside(&self, walkers: B, known: B, decisive: B, table: &[u64]) -> Option<B> {
        let paired = B::read_at(table, PAIRED);
        let partners = |bit: usize| B::read_at(table, PARTNERS + bit);
        if !(walkers & decisive).is_empty() {
            // A far walker stays a hindrance longest, so the fact serves more states.
            return Some(known | self.distances.farthest(walkers & decisive).lowest());
        }
        for bit in (walkers & paired).without(known).members() {
            let partners = walkers & partners(bit);
            if !partners.is_empty() {
                return Some(B::single(bit) | self.distances.farthest(partners).lowest());
            }
        }
        None
    }
}
