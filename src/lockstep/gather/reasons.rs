//! Lockstep gathering as a [`Puzzle`]: its moves, and why a position fails.
//!
//! The set is the walkers, and a reason is some of them. Walkers never hinder each other, and a part
//! of a gathered set is gathered, so more of them are never easier.

use super::Gather;
use crate::bits::Bits;
use crate::grid::Direction;
use crate::lockstep::direction;
use crate::puzzle::{Puzzle, Reason};

impl<B: Bits> Puzzle for Gather<B> {
    type Set = B;
    type Note = ();
    type State = B;
    type Move = Direction;

    fn initial(&self) -> B {
        self.walkers
    }

    #[inline(always)]
    fn set(&self, walkers: &B) -> B {
        *walkers
    }

    #[inline(always)]
    fn move_count(&self) -> usize {
        Direction::ALL.len()
    }

    #[inline(always)]
    fn step(&self, walkers: &B, number: usize) -> B {
        self.plan.walk(*walkers, direction(number))
    }

    #[inline(always)]
    fn label(&self, number: usize) -> Direction {
        direction(number)
    }

    #[inline(always)]
    fn pull_back(&self, walkers: &B, number: usize, child: &Reason<B>, reason: &mut Reason<B>) {
        self.plan
            .pull_back(walkers, direction(number), &child.set, &mut reason.set);
    }

    #[inline(always)]
    fn cost(&self, number: usize, child: &Reason<B>, reason: &Reason<B>) -> usize {
        child.set.without(self.step(&reason.set, number)).len()
    }

    /// A reason must be unsolved itself. That every move fails does not show it, at any level, since
    /// walkers who stand on goals may all be forced off them.
    #[inline(always)]
    fn conclude(&self, walkers: &B, _: usize, reason: &mut Reason<B>) {
        if self.is_gathered(reason.set) {
            reason.set |= self.stragglers(*walkers).lowest();
            if self.meets {
                reason.set |= walkers.lowest();
            }
        }
    }

    #[inline(always)]
    fn is_goal(&self, walkers: &B) -> bool {
        self.is_gathered(*walkers)
    }

    fn is_unsolvable(&self) -> bool {
        !self.stranded_walkers().is_empty()
    }

    #[inline(always)]
    fn rank(&self, walkers: &B) -> usize {
        self.plan.distances.total(*walkers) + self.stragglers(*walkers).len()
    }

    /// The distance of the walker farthest from a goal.
    fn least_moves(&self, walkers: &B) -> usize {
        self.plan.distances.longest(*walkers)
    }

    #[inline(always)]
    fn prune(&self, walkers: &B, level: usize, table: &[u64], reason: &mut Reason<B>) -> u64 {
        self.plan.prune(walkers, level, table, &mut reason.set)
    }

    fn table_words(&self) -> usize {
        self.plan.pair_table_words()
    }

    #[inline(always)]
    fn fill_table(&self, level: usize, below: &[u64], table: &mut [u64]) -> bool {
        if level == 0 && self.meets {
            self.plan.fill_distinct_pairs(table);
            return true;
        }
        self.plan.fill_pair_table(self.goals, level, below, table)
    }
}
