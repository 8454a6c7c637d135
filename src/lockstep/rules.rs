//! What [`Escape`](super::Escape) and [`Gather`](super::Gather) share as a [`Puzzle`]: their moves, and
//! why a position fails.
//!
//! The set is the walkers, and a reason is some of them. Walkers never hinder each other, and a part
//! of a solved set is solved, so more of them are never easier.

use super::costs::{self, Costs};
use super::pairs::{End, PairTable};
use super::{Escape, Gather, direction};
use crate::bits::Bits;
use crate::grid::Direction;
use crate::puzzle::{Puzzle, Reason};

/// Implements [`Puzzle`] with the given methods, for a maze that has `walkers`, a `plan` and an `end`.
macro_rules! maze_puzzle {
    ($maze:ident { $($own:item)* }) => {
        impl<B: Bits> Puzzle for $maze<B> {
            type Set = B;
            type Note = ();
            type State = B;
            type Move = Direction;

            const POSSIBLE: u64 = 0b1111;
            const SHARES_TABLE: bool = true;

            $($own)*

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
                (self.plan).pull_back(walkers, direction(number), &child.set, &mut reason.set);
            }

            #[inline(always)]
            fn cost(&self, number: usize, child: &Reason<B>, reason: &Reason<B>) -> usize {
                child.set.without(self.step(&reason.set, number)).len()
            }

            /// A step can be walked back, so no walker ever leaves its room.
            fn is_unsolvable(&self) -> bool {
                !self.walkers.is_subset(self.plan.connected)
            }

            /// The distance of the walker farthest from an exit or goal.
            fn least_moves(&self, walkers: &B) -> usize {
                self.plan.distances.longest(*walkers)
            }

            #[inline(always)]
            fn prune(&self, walkers: &B, level: usize, table: &[u64], reason: &mut Reason<B>) -> u64 {
                let pairs = PairTable::of_level(&self.plan, level, table);
                self.plan.prune(walkers, &pairs, &mut reason.set)
            }

            fn table_words(&self) -> usize {
                PairTable::words(&self.plan)
            }

            #[inline(always)]
            fn fill_table(&self, level: usize, below: &[u64], table: &mut [u64]) -> bool {
                PairTable::fill(&self.plan, self.end(), level, below, table)
            }

            #[inline(never)]
            fn prune_by_shared(&self, walkers: &B, level: usize, table: &[u64], reason: &mut Reason<B>) -> u64 {
                let pairs = Costs::new(&self.plan, level, table);
                self.plan.prune(walkers, &pairs, &mut reason.set)
            }

            fn shared_words(&self) -> usize {
                costs::words(&self.plan)
            }

            fn fill_shared(&self, level: usize, table: &mut [u64]) -> bool {
                costs::fill(&self.plan, self.end(), level, table)
            }
        }
    };
}

maze_puzzle!(Escape {
    #[inline(always)]
    fn conclude(&self, walkers: &B, level: usize, reason: &mut Reason<B>) {
        if level == 0 {
            reason.set = walkers.lowest();
        }
    }

    #[inline(always)]
    fn rank(&self, walkers: &B) -> usize {
        self.plan.distances.total(*walkers)
    }
});

impl<B: Bits> Escape<B> {
    /// Those who are still in the maze are never done.
    #[inline(always)]
    fn end(&self) -> End<B> {
        End::OnGoals(B::EMPTY)
    }
}

maze_puzzle!(Gather {
    /// A reason must be unsolved itself. That every move fails does not show it, at any level, since
    /// walkers who stand on goals may all be forced off them.
    #[inline(always)]
    fn conclude(&self, walkers: &B, _: usize, reason: &mut Reason<B>) {
        if self.is_gathered(reason.set) {
            reason.set |= self.stragglers(*walkers).lowest();
            if self.must_meet() {
                reason.set |= walkers.lowest();
            }
        }
    }

    #[inline(always)]
    fn is_goal(&self, walkers: &B) -> bool {
        self.is_gathered(*walkers)
    }

    #[inline(always)]
    fn rank(&self, walkers: &B) -> usize {
        self.plan.distances.total(*walkers) + self.stragglers(*walkers).len()
    }
});

impl<B: Bits> Gather<B> {
    #[inline(always)]
    fn end(&self) -> End<B> {
        match self.must_meet() {
            true => End::Together,
            false => End::OnGoals(self.goals),
        }
    }
}
