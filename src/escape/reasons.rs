//! Lockstep escape as a [`Puzzle`]: its moves, and why a position fails.
//!
//! The set is the walkers, and a reason is some of them. Walkers never hinder each other, so more
//! of them are never easier.

use super::Escape;
use crate::bits::Bits;
use crate::grid::Direction;
use crate::puzzle::{Puzzle, Reason};

impl<B: Bits> Escape<B> {
    /// [`Puzzle::prune`] for one move.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn prune_move(
        &self,
        walkers: B,
        number: usize,
        level: usize,
        table: &[u64],
        reason: &mut Reason<B>,
    ) -> u64 {
        let (child, known) = (self.step(&walkers, number), self.step(&reason.set, number));
        let Some(set) = self.too_slow(child, known, level, table) else {
            return 0;
        };
        self.pull_back(&walkers, number, &Reason { set, note: () }, reason);
        1 << (number % 4)
    }
}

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
        self.walk(*walkers, self.label(number))
    }

    #[inline(always)]
    fn label(&self, number: usize) -> Direction {
        match number % 4 {
            0 => Direction::East,
            1 => Direction::North,
            2 => Direction::South,
            _ => Direction::West,
        }
    }

    /// Takes, for each walker of `child` that `reason` does not yet account for, one walker that
    /// lands there.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn pull_back(&self, walkers: &B, number: usize, child: &Reason<B>, reason: &mut Reason<B>) {
        let direction = self.label(number);
        let missing = child.set.without(self.walk(reason.set, direction));
        let stayed = missing & *walkers & self.blocked[direction as usize];
        reason.set |= stayed | self.behind(missing.without(stayed), direction);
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
        !self.walkers.is_subset(self.connected)
    }

    #[inline(always)]
    fn rank(&self, walkers: &B) -> usize {
        self.distances.total(*walkers)
    }

    /// The distance of the farthest walker.
    fn least_moves(&self, walkers: &B) -> usize {
        self.distances.longest(*walkers)
    }

    #[inline(always)]
    fn prune(&self, walkers: &B, level: usize, table: &[u64], reason: &mut Reason<B>) -> u64 {
        if B::CAPACITY > u128::CAPACITY {
            let mut pruned = 0;
            for number in 0..Direction::ALL.len() {
                pruned |= self.prune_move(*walkers, number, level, table, reason);
            }
            return pruned;
        }
        // Written out, each direction has its own branches, which makes them easier to predict.
        // On wide sets that would only make the code larger.
        self.prune_move(*walkers, 0, level, table, reason)
            | self.prune_move(*walkers, 1, level, table, reason)
            | self.prune_move(*walkers, 2, level, table, reason)
            | self.prune_move(*walkers, 3, level, table, reason)
    }

    fn table_words(&self) -> usize {
        self.pair_table_words()
    }

    #[inline(always)]
    fn fill_table(&self, level: usize, below: &[u64], table: &mut [u64]) -> bool {
        self.fill_pair_table(level, below, table)
    }
}
