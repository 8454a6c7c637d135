//! The sweep: a query for a short solution from each position of a beam, its *seeds*.
//!
//! Those are the best places to learn facts. The deepest come first, and the position itself comes
//! last, by when most of its search has been done.

use alloc::vec::Vec;

use crate::beam::Trail;
use crate::engine::exact::Length;
use crate::engine::job::Job;

/// So many seeds of each layer are taken however few the nodes so far.
const LEAST_WIDTH: usize = 16;

pub(super) struct Sweep {
    /// Its own copy, so that it stays as it is while the next beam runs.
    trail: Trail,
    /// The most seeds that it takes of each layer, the most promising first.
    width: usize,
    /// The length that it is asking for.
    target: Option<usize>,
    /// The seeds that it has yet to ask: the layers below this one, and this one from this rank.
    layer: usize,
    rank: usize,
    /// The one that the search is at.
    seed: Option<Vec<u8>>,
}

impl Sweep {
    /// A sweep for a search that has had so many `nodes`.
    ///
    /// A beam that has run to use up a limit may be far wider than the rounds would have made it. Even
    /// a seed that fails at once costs about a node, so all of that beam's would starve the search.
    pub(super) fn new(trail: Trail, nodes: u64) -> Self {
        let width = usize::try_from(nodes / trail.layers() as u64).unwrap_or(usize::MAX);
        Self {
            trail,
            width: width.max(LEAST_WIDTH),
            target: None,
            layer: 0,
            rank: 0,
            seed: None,
        }
    }

    /// The number of seeds, with the position itself.
    pub(super) fn len(&self) -> usize {
        (0..self.trail.layers())
            .map(|layer| self.layer_len(layer))
            .sum()
    }

    fn layer_len(&self, layer: usize) -> usize {
        self.trail.layer_len(layer).min(self.width)
    }

    /// Takes the seeds that have yet to be asked for a solution of at most `target` moves.
    pub(super) fn seeds(&mut self, target: usize) -> impl Iterator<Item = Vec<u8>> {
        if self.target.replace(target) != Some(target) {
            (self.layer, self.rank, self.seed) = (self.trail.layers() - 1, 0, None);
        }
        core::iter::from_fn(|| {
            while self.layer > 0 && self.rank >= self.layer_len(self.layer) {
                (self.layer, self.rank) = (self.layer - 1, 0);
            }
            (self.layer > 0).then(|| {
                let mut seed = Vec::new();
                self.trail.path(self.layer, self.rank, &mut seed);
                self.rank += 1;
                seed
            })
        })
    }

    /// One slice of the search for such a solution.
    pub(super) fn search(&mut self, target: usize, budget: u64, job: &mut Job<'_>) {
        if self.seed.is_none() || self.target != Some(target) {
            let next = self.seeds(target).next();
            self.seed = next;
        }
        let seed = self.seed.as_deref().unwrap_or_default();
        if job.search(seed, Length::AtMost(target), budget) == Some(false) {
            self.seed = None;
        }
    }
}
