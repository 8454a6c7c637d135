//! A [`Maze`] of either aim on bitboards, which can take up the [triple bound](super::triples).

use super::gather::Gather;
use super::plan::direction;
use super::triples::Triples;
use crate::bits::Bits;
use crate::game::Maze;
use crate::processor::vectorized;
use crate::puzzle::{Puzzle, Reason, forward};

#[derive(Clone)]
pub(crate) struct Walkers<B: Bits> {
    maze: Gather<B>,
    triples: Option<Triples>,
}

impl<B: Bits> Walkers<B> {
    /// `maze`, if it fits `B`.
    #[inline(never)]
    pub(crate) fn new(maze: &Maze) -> Option<Self> {
        Some(Self {
            maze: Gather::from_maze(maze).ok()?,
            triples: None,
        })
    }

    #[inline(always)]
    pub(crate) fn maze(&self) -> &Gather<B> {
        &self.maze
    }

    /// Makes `walkers`, who stand on the floor, the position to solve. Facts and tables stay true.
    pub(crate) fn set_walkers(&mut self, walkers: B) {
        self.maze.set_walkers(walkers);
    }

    /// The words that a level's tables would take with triples, unless it has those or too few walkers.
    pub(crate) fn words_with_triples(&self) -> Option<usize> {
        (self.triples.is_none() && self.initial().len() > 2)
            .then(|| Triples::words_for(self.maze.plan()))
    }

    /// Adds triples to the tables, which a search must not have begun to fill.
    pub(crate) fn add_triples(&mut self) {
        self.triples = Some(Triples::new(self.maze.plan()));
    }
}

impl<B: Bits> Puzzle for Walkers<B> {
    type Set = B;
    type Note = ();
    type State = B;
    type Move = u8;

    forward! { maze:
        fn initial() -> B;
        fn least_moves(walkers: &B) -> usize;
        fn set(walkers: &B) -> B;
        fn move_count() -> usize;
        fn step(walkers: &B, number: usize) -> B;
        fn pull_back(walkers: &B, number: usize, child: &Reason<B>, reason: &mut Reason<B>);
        fn cost(number: usize, child: &Reason<B>, reason: &Reason<B>) -> usize;
        fn conclude(walkers: &B, level: usize, reason: &mut Reason<B>);
        fn is_goal(walkers: &B) -> bool;
    }

    fn label(&self, number: usize) -> u8 {
        number as u8
    }

    #[inline(always)]
    fn prune(&self, walkers: &B, level: usize, table: &[u64], reason: &mut Reason<B>) -> u64 {
        let Some(triples) = self.triples.as_ref().filter(|_| !table.is_empty()) else {
            return self.maze.prune(walkers, level, table, reason);
        };
        let (plan, mut pruned) = (self.maze.plan(), 0);
        for number in 0..self.move_count() {
            let landed = (self.step(walkers, number), self.step(&reason.set, number));
            if let Some(slow) = triples.too_slow(plan, landed, table) {
                plan.pull_back(walkers, direction(number), &slow, &mut reason.set);
                pruned |= 1 << number;
            }
        }
        pruned
    }

    fn table_words(&self) -> usize {
        (self.triples.as_ref()).map_or_else(|| self.maze.table_words(), Triples::words)
    }

    #[inline(never)]
    fn fill_table(&self, level: usize, below: &[u64], table: &mut [u64]) -> bool {
        vectorized(
            #[inline(always)]
            || {
                let has_pairs = self.maze.fill_table(level, below, table);
                match &self.triples {
                    Some(triples) => triples.fill(&self.maze, below, table) || has_pairs,
                    None => has_pairs,
                }
            },
        )
    }
}
