//! The pair bound: which two walkers cannot be done within a number of moves.
//!
//! A solution for all the walkers is one for any two of them, so such a *bad* pair is a reason. The
//! bound is written once, over the [`Pairs`] of a level. Those come from a [`PairTable`] for each level
//! or, where memory is short, from one table of [`costs`](super::costs).

use super::{FloorPlan, direction};
use crate::bits::Bits;
use crate::grid::Direction;
use crate::platform::{self, hot, rolled};

/// The walkers who need more moves than one level has, alone or in pairs.
pub(super) trait Pairs<B: Bits> {
    /// The cells that are too far from an exit or goal even alone.
    fn too_far(&self) -> B;

    /// The other cells that have a bad partner, and perhaps some that are too far.
    fn paired(&self) -> B;

    /// The bad partners of a `bit` that is paired. It may leave out those that are too far.
    fn partners(&self, bit: usize) -> B;

    /// The cells on which a second walker makes a bad pair with one on `bit`, who is not too far.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn bad_with(&self, bit: usize) -> B {
        match self.paired().contains(bit) {
            true => self.too_far() | self.partners(bit),
            false => self.too_far(),
        }
    }

    /// Cells that are each too slow together with `walkers`. It stops early if they have one of them.
    #[inline(always)]
    fn bad_with_any(&self, walkers: B) -> B {
        let mut bad = self.too_far();
        if !walkers.meets(&bad) {
            for bit in (walkers & self.paired()).members() {
                bad |= self.partners(bit);
            }
        }
        bad
    }
}

const TOO_FAR: usize = 0;
const PAIRED: usize = 1;
const PARTNERS: usize = 2;

/// The pairs of one level as an array of sets: those too far, those paired, and each cell's partners.
#[derive(Clone, Copy)]
pub(super) struct PairTable<'a, B> {
    words: &'a [u64],
    too_far: B,
    paired: B,
}

impl<'a, B: Bits> PairTable<'a, B> {
    #[inline(always)]
    pub(super) fn new(words: &'a [u64]) -> Self {
        Self {
            words,
            too_far: B::read_at(words, TOO_FAR),
            paired: B::read_at(words, PAIRED),
        }
    }

    pub(super) fn words(plan: &FloorPlan<B>) -> usize {
        (PARTNERS + plan.bits()) * B::WORDS
    }

    /// The table of `level` in `words`. If they are none, it still knows who is too far.
    #[inline(always)]
    pub(super) fn of_level(plan: &FloorPlan<B>, level: usize, words: &'a [u64]) -> Self {
        match words {
            [] => Self {
                too_far: plan.distances.beyond(level),
                ..Self::new(words)
            },
            _ => Self::new(words),
        }
    }

    /// [`Puzzle::fill_table`](crate::Puzzle::fill_table), for walkers who must end as `end` says.
    #[inline(always)]
    pub(super) fn fill(
        plan: &FloorPlan<B>,
        end: End<B>,
        level: usize,
        below: &[u64],
        table: &mut [u64],
    ) -> bool {
        let (below, mut paired) = (PairTable::new(below), B::EMPTY);
        let step = Step::new(plan, end, level, &below);
        for bit in step.candidates.members() {
            let partners = step.partners(bit, &below);
            partners.write_at(table, PARTNERS + bit);
            paired |= if partners.is_empty() {
                B::EMPTY
            } else {
                B::single(bit)
            };
        }
        step.too_far.write_at(table, TOO_FAR);
        paired.write_at(table, PAIRED);
        !(step.too_far | paired).is_empty()
    }
}

impl<B: Bits> Pairs<B> for PairTable<'_, B> {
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
        B::read_at(self.words, PARTNERS + bit)
    }
}

/// Where two walkers who are still in the maze are done.
#[derive(Clone, Copy)]
pub(super) enum End<B> {
    OnGoals(B),
    Together,
}

/// From the pairs of one level to those of the next. Two walkers need more than `level` moves if they
/// are not done and, after each first move, those that are left need more than `level - 1`.
pub(super) struct Step<'a, B> {
    plan: &'a FloorPlan<B>,
    goals: B,
    pub(super) too_far: B,
    near: B,
    /// The cells that may have a bad partner.
    pub(super) candidates: B,
    /// Whether this is level 0 for walkers who must meet, where any two cells are a bad pair.
    are_all_bad: bool,
}

impl<'a, B: Bits> Step<'a, B> {
    /// At level 0, `below` has no cells.
    #[inline(always)]
    pub(super) fn new(
        plan: &'a FloorPlan<B>,
        end: End<B>,
        level: usize,
        below: &impl Pairs<B>,
    ) -> Self {
        let (goals, are_all_bad) = match end {
            End::OnGoals(goals) => (goals, false),
            End::Together => (B::EMPTY, level == 0),
        };
        let too_far = plan.distances.beyond(level);
        let near = plan.connected.without(too_far);
        // A pair that is bad at this level was bad at the one below, if only because one of the two
        // was too far there.
        let candidates = match below.too_far().is_empty() && !are_all_bad {
            true => below.paired(),
            false => near,
        };
        Self {
            plan,
            goals,
            too_far,
            near,
            candidates,
            are_all_bad,
        }
    }

    /// The bad partners of a candidate.
    #[inline(always)]
    pub(super) fn partners(&self, bit: usize, below: &impl Pairs<B>) -> B {
        let only = B::single(bit);
        let is_on_goal = self.goals.meets(&only);
        let mut partners =
            (self.near ^ only).without(if is_on_goal { self.goals } else { B::EMPTY });
        if self.are_all_bad {
            return partners;
        }
        for direction in Direction::ALL {
            partners &= self.failing(only, direction, below);
        }
        partners
    }

    hot!(
        /// The partners with whom the walker on `cell` is too slow after a move in `direction`.
        fn failing(&self, cell: B, direction: Direction, below: &impl Pairs<B>) -> B {
            let landing = self.plan.walk(cell, direction);
            if landing.meets(&below.too_far()) {
                return self.near;
            }
            let theirs = (landing & below.paired()).first();
            let theirs = theirs.map_or(B::EMPTY, |bit| below.partners(bit));
            self.plan.sources(below.too_far() | theirs, direction)
        }
    );
}

impl<B: Bits> FloorPlan<B> {
    /// One or two of `walkers` who need more than `level` moves. Either `table` shows that they do,
    /// or `walkers` are known to be such.
    #[cfg(feature = "std")]
    pub(crate) fn cut(&self, walkers: B, level: usize, table: &[u64]) -> B {
        let pairs = PairTable::of_level(self, level, table);
        (self.slow_beside(walkers, B::EMPTY, pairs.too_far, &pairs)).unwrap_or(walkers)
    }

    /// [`Puzzle::prune`](crate::Puzzle::prune) by the pair bound.
    #[inline(always)]
    pub(super) fn prune(&self, walkers: &B, pairs: &impl Pairs<B>, reason: &mut B) -> u64 {
        if B::CAPACITY > u128::CAPACITY || !platform::LARGE {
            let mut pruned = 0;
            for number in 0..rolled(Direction::ALL.len()) {
                pruned |= self.prune_move(walkers, number, pairs, reason);
            }
            return pruned;
        }
        // Written out, each direction has its own branches, which makes them easier to predict.
        // On wide sets that would only make the code larger.
        self.prune_move(walkers, 0, pairs, reason)
            | self.prune_move(walkers, 1, pairs, reason)
            | self.prune_move(walkers, 2, pairs, reason)
            | self.prune_move(walkers, 3, pairs, reason)
    }

    hot!(
        fn prune_move(
            &self,
            walkers: &B,
            number: usize,
            pairs: &impl Pairs<B>,
            reason: &mut B,
        ) -> u64 {
            let direction = direction(number);
            let child = self.walk(*walkers, direction);
            let paired = child & pairs.paired();
            if !child.meets(&pairs.too_far()) && paired == paired.lowest() {
                return 0;
            }
            let known = self.walk(*reason, direction);
            let decisive = pairs.bad_with_any(known);
            if !known.meets(&decisive) {
                let Some(slow) = self.slow_beside(child, known, decisive, pairs) else {
                    return 0;
                };
                *reason |= self.origins(walkers, direction, slow.without(known));
            }
            1 << (number % 4)
        }
    );

    /// Some of `walkers` that are too slow, because one or two of them are. As few as possible are from
    /// outside `known`, since each of those makes the reason larger. Those alone are not too slow, but
    /// would be with any that is `decisive`.
    #[inline(always)]
    fn slow_beside(&self, walkers: B, known: B, decisive: B, pairs: &impl Pairs<B>) -> Option<B> {
        let (mut first, mut partners) = (known, walkers & decisive);
        let mut paired = (walkers & pairs.paired()).without(known);
        while partners.is_empty() {
            // Both of a bad pair are paired, so the last has nobody left to make one with.
            first = paired.lowest();
            paired ^= first;
            partners = paired & pairs.partners(first.first().filter(|_| !paired.is_empty())?);
        }
        // A far walker stays a hindrance longest, so the fact serves more states.
        Some(first | self.distances.farthest(partners).lowest())
    }
}
