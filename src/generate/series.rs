//! The puzzles of one family and one seed, in order.

use alloc::boxed::Box;
use core::fmt;

use super::error::GenerateError;
use super::length::{self, Recipe};
use crate::{Engine, Game, Limits, Random, Status};

/// An endless series of solvable puzzles, from [`Boards`](super::Boards) or
/// [`Mazes`](super::Mazes).
///
/// The *n*th puzzle does not depend on how the earlier ones were asked for.
pub struct Series<G> {
    recipe: Box<dyn Recipe<Puzzle = G> + Send + Sync>,
    seeds: Random,
}

impl<G> Series<G> {
    pub(super) fn new(recipe: impl Recipe<Puzzle = G> + Send + Sync + 'static, seed: u64) -> Self {
        Self {
            recipe: Box::new(recipe),
            seeds: Random::new(seed),
        }
    }
}

impl<G: Game> Series<G> {
    /// The next puzzle, changed a little at a time until its shortest solution has `length` moves.
    ///
    /// `limits` hold for the whole search, and decide whether a puzzle is found, never which. Some
    /// lengths have no puzzle, so without limits or a watcher the search may never end. The
    /// engine's watcher is also asked before each puzzle that is tried.
    pub fn next_of_length(
        &mut self,
        length: usize,
        engine: &mut Engine,
        limits: Limits,
    ) -> Result<G, GenerateError> {
        let (allowance, mut nodes) = (limits.begin(), 0);
        length::find(&*self.recipe, length, &mut self.seeds.split(), |puzzle| {
            if engine.is_told_to_stop(nodes) {
                return None;
            }
            let mut answer = engine.within(puzzle, length, allowance.left(nodes)?);
            // A puzzle that needs no search still counts, so that a node limit ends every search.
            nodes += answer.nodes().max(1);
            if !answer.is_within(length)? {
                return Some(length.saturating_add(1));
            }
            if answer.status() != Status::Optimal {
                answer = engine.solve(puzzle, allowance.left(nodes)?);
                nodes += answer.nodes();
            }
            (answer.status() == Status::Optimal).then(|| answer.lower_bound())
        })
    }
}

impl<G> Iterator for Series<G> {
    type Item = G;

    fn next(&mut self) -> Option<G> {
        Some(self.recipe.fresh(&mut self.seeds.split()))
    }
}

impl<G> fmt::Debug for Series<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series").finish_non_exhaustive()
    }
}
