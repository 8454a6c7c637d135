//! Lockstep escape as a [`Puzzle`]: its moves, and why a position fails.
//!
//! The set is the walkers, and a reason is some of them. Walkers never hinder each other, so more
//! of them are never easier.

use super::Escape;
use crate::bits::Bits;
use crate::grid::Direction;
use crate::lockstep::direction;
use crate::puzzle::{Puzzle, Reason};

impl<B: Bits> Puzzle for Escape<B> {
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
        self.plan.walk(*walkers, self.label(number))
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

    #[inline(always)]
    fn conclude(&self, walkers: &B, level: usize, reason: &mut Reason<B>) {
        if level == 0 {
            reason.set = walkers.lowest();
        }
    }

    /// If every walker can reach an exit, leading them out one after another is a solution: a step
    /// can be walked back, so those who wait never lose their way out.
    fn is_unsolvable(&self) -> bool {
        !self.walkers.is_subset(self.plan.connected)
    }

    #[inline(always)]
    fn rank(&self, walkers: &B) -> usize {
        self.plan.distances.total(*walkers)
    }

    /// The distance of the farthest walker.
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
        self.plan.fill_pair_table(B::EMPTY, level, below, table)
    }
}
