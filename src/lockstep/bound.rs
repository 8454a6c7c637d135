//! What the tables of one level say of some walkers: by [`pairs`](super::pairs), and by
//! [`triples`](super::triples) if the maze has taken those up.

use super::pairs::{PairTable, Pairs};
use super::plan::FloorPlan;
use super::triples::TripleTable;
use crate::bits::Bits;
use crate::processor::Instructions;

pub(super) struct Bound<'a, B> {
    plan: &'a FloorPlan<B>,
    pairs: PairTable<'a, B>,
    triples: TripleTable<'a>,
}

impl<'a, B: Bits> Bound<'a, B> {
    /// `table` is that of `level`, or empty.
    #[inline(always)]
    pub(super) fn new(plan: &'a FloorPlan<B>, level: usize, table: &'a [u64]) -> Self {
        let triples = table.get(PairTable::words(plan)..).unwrap_or_default();
        Self {
            plan,
            pairs: PairTable::of_level(plan, level, table),
            triples: TripleTable::new(plan, triples),
        }
    }

    #[inline(always)]
    pub(super) fn has_triples(&self) -> bool {
        !self.triples.is_empty()
    }

    /// Whether one, two or three of `walkers` need more moves than the level has.
    #[inline(always)]
    pub(super) fn cuts(&self, instructions: impl Instructions, walkers: B) -> bool {
        instructions.call(
            (self, &walkers, (), (), ()),
            #[inline(always)]
            |bound, &walkers, (), (), ()| {
                let mut bad = bound.pairs.bad_with_any(walkers);
                if bound.has_triples() {
                    for bit in walkers.members() {
                        if bad.meets(&walkers) {
                            break;
                        }
                        bad |= bound.triples.lower_thirds(bit, walkers);
                    }
                }
                bad.meets(&walkers)
            },
        )
    }

    /// If it [`cuts`](Self::cuts) `walkers`: some of them who, together with those that are `known`,
    /// need more moves than the level has. They are as few as it can find.
    #[inline(always)]
    pub(super) fn too_slow(&self, walkers: B, known: B) -> Option<B> {
        let (mut slow, mut added) = (B::EMPTY, known);
        // With any one of these, the walkers so far are too slow.
        let (mut decisive, mut earlier) = (self.pairs.too_far(), B::EMPTY);
        loop {
            for bit in added.members() {
                decisive |= self.bad_with(bit, earlier);
                earlier.insert(bit);
            }
            if decisive.meets(&earlier) {
                return Some(slow);
            } else if decisive.meets(&walkers) {
                // A far walker stays a hindrance longest, so the fact serves more states.
                return Some(slow | self.plan.distances.farthest(decisive & walkers).lowest());
            }
            // One who needs only one more, or failing that, two.
            let mut next = None;
            for &others in &[earlier, walkers][..1 + usize::from(self.has_triples())] {
                for bit in walkers.without(earlier).members() {
                    if next.is_some() {
                        break;
                    }
                    next = self.bad_with(bit, others).meets(&walkers).then_some(bit);
                }
            }
            added = B::single(next?);
            slow |= added;
        }
    }

    /// The cells that are too slow with `bit`, or with it and one of `others`.
    #[inline(always)]
    fn bad_with(&self, bit: usize, others: B) -> B {
        match self.has_triples() {
            true => self.pairs.bad_with(bit) | self.triples.thirds(bit, others),
            false => self.pairs.bad_with(bit),
        }
    }
}
