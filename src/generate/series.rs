//! The puzzles of one family and one seed, in order.

use alloc::boxed::Box;
use core::fmt;

use super::length::Recipe;
use crate::Random;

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
