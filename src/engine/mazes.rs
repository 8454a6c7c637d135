//! A [`Maze`] on bitboards, which takes up the [triple bound](super::triples) once its search has
//! turned out to be hard.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::exact::{Effort, Subject};
use super::traps::{Decide, Decider};
use super::triples::Triples;
use super::tuning::Tuning;
use crate::bits::Bits;
use crate::game::{Maze, Position};
use crate::gather::Gather;
use crate::grid::Cell;
use crate::lockstep::direction;
use crate::puzzle::{Puzzle, Reason, forward};
use crate::search::vectorized;

/// A maze of either aim.
pub(super) struct Walkers<B: Bits> {
    pub(super) maze: Gather<B>,
    triples: Option<Triples>,
    tuning: Tuning,
}

impl<B: Bits> Walkers<B> {
    pub(super) fn new(maze: &Maze, tuning: Tuning) -> Option<Self> {
        Some(Self {
            maze: Gather::from_maze(maze).ok()?,
            triples: None,
            tuning,
        })
    }
}

impl<B: Bits> Subject for Walkers<B> {
    fn move_to(&mut self, position: Position<'_>) -> bool {
        let Position::Maze(maze) = position else {
            return false;
        };
        let cells = (0..maze.tiles().len()).filter(|&cell| maze.tiles()[cell].has_walker());
        let only = |cell| self.maze.plan().only(maze.cell(cell));
        let walkers = cells.map(only).fold(B::EMPTY, |set, walker| set | walker);
        self.maze.set_walkers(walkers);
        walkers.is_subset(self.maze.plan().connected)
    }

    fn free_moves(&self, _: &B) -> usize {
        0
    }

    fn stranded(&self, _: Position<'_>) -> Option<Cell> {
        self.maze.stranded()
    }

    #[cfg(feature = "std")]
    fn bit(&self, position: Position<'_>, cell: usize) -> Option<usize> {
        match position {
            Position::Maze(maze) => self.maze.plan().bit(maze.cell(cell)),
            Position::Board(_) => None,
        }
    }

    #[cfg(feature = "std")]
    fn walled_off(&self) -> B {
        self.maze.walled_off()
    }

    fn quick(&self) -> Option<Vec<u8>> {
        let moves = self.maze.quick_moves()?;
        Some(moves.into_iter().map(|next| next as u8).collect())
    }

    fn decider(&self, bytes: usize) -> Option<Box<dyn Decide>> {
        Some(Box::new(Decider::new(&self.maze, bytes)))
    }

    fn adapt(&mut self, effort: Effort) -> bool {
        if self.triples.is_some() {
            return false;
        }
        let words = Triples::words_for(self.maze.plan()) as u64 * (effort.level as u64 + 2);
        // A row takes about as long to fill on any set, but a node takes longer on a wider one.
        let (rows, node_cost) = (words / B::WORDS as u64, B::WORDS.min(4) as u64);
        let due = (rows / node_cost).checked_div(self.tuning.triple_rows_per_node);
        // The lowest levels may do without, since the search seldom gets there.
        let fits = words - words / 4 <= effort.room as u64;
        if fits && due.is_some_and(|due| effort.nodes >= due) && self.initial().len() > 2 {
            self.triples = Some(Triples::new(self.maze.plan()));
        }
        self.triples.is_some()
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
