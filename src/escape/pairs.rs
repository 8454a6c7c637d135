//! The pair bound: which two walkers cannot both leave within a number of moves.
//!
//! A solution for all the walkers is one for any two of them, so such a pair is a reason. The table
//! of a level is an array of sets: the cells too far from an exit even alone, the other cells that
//! have a bad partner, and then the bad partners of each of those.

use super::Escape;
use crate::bits::Bits;
use crate::grid::Direction;

const TOO_FAR: usize = 0;
const PAIRED: usize = 1;
const PARTNERS: usize = 2;

impl<B: Bits> Escape<B> {
    pub(super) fn pair_table_words(&self) -> usize {
        (PARTNERS + self.connected.last().map_or(0, |bit| bit + 1)) * B::WORDS
    }

    /// Two walkers need more than `level` moves if, after each first move, those that are left
    /// need more than `level - 1`. Returns whether any do.
    #[inline(always)]
    pub(super) fn fill_pair_table(&self, level: usize, below: &[u64], table: &mut [u64]) -> bool {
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

    /// Some of `walkers` that need more than `level` moves, because one or two of them do. As few
    /// as possible are from outside `known`, since each of those makes the reason larger.
    #[inline(always)]
    pub(crate) fn too_slow(&self, walkers: B, known: B, level: usize, table: &[u64]) -> Option<B> {
        let too_far = if table.is_empty() {
            self.distances.beyond(level)
        } else {
            B::read_at(table, TOO_FAR)
        };
        if !(known & too_far).is_empty() {
            return Some((known & too_far).lowest());
        }
        let paired = B::read_at(table, PAIRED);
        let partners = |bit: usize| B::read_at(table, PARTNERS + bit);
        // With any one of these, `known` is too slow.
        let mut decisive = too_far;
        for bit in (known & paired).members() {
            decisive |= partners(bit);
        }
        if !(known & decisive).is_empty() {
            return Some(known);
        }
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
