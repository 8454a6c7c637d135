//! What is known of one position: how short a solution can be, and the best one so far.
//!
//! An answer is optimal when the two meet, so each has one way in. A bound comes through
//! [`Known::raise`], which names its source, and a solution through [`Known::offer`], which replays it.
//! No order of searches can then make an answer wrong. Only that a maze's solution is the first in
//! order is taken on trust, from a search of the position itself that has tried its moves in order.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::mem;

use super::answer::{Answer, Bounds};
use super::exact::{Exact, Route};
use crate::grid::Cell;
use crate::search::Status;

/// Why no solution is shorter than some bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// The exact search has failed on the position itself, or on some of its walkers, with one move less.
    Search,
    /// The puzzle's own bound says so, or a fact that was learned at another position.
    Puzzle,
    /// A beam's tables say so: the distances of a flood's regions, or the costs of a maze's pairs.
    /// That a beam has found nothing is never a bound.
    Beam,
}

#[derive(Default)]
pub(super) struct Known {
    /// Whether only the first in order of the shortest solutions is optimal.
    breaks_ties: bool,
    /// Whether every bound must rest on the facts of a proof.
    is_proving: bool,
    lower_bound: usize,
    best: Vec<u8>,
    has_best: bool,
    /// Whether `best` is the first in order of the shortest solutions.
    is_first: bool,
    is_unsolvable: bool,
    stranded: Option<Cell>,
    /// Room for a solution while it is replayed.
    replayed: Vec<u8>,
}

impl Known {
    pub(super) fn new(breaks_ties: bool, is_proving: bool) -> Self {
        Self {
            breaks_ties,
            is_proving,
            ..Self::default()
        }
    }

    /// Forgets all, for another position.
    pub(super) fn clear(&mut self) {
        (self.lower_bound, self.stranded) = (0, None);
        (self.has_best, self.is_first, self.is_unsolvable) = (false, false, false);
    }

    /// Notes that no solution has fewer moves than `bound`.
    pub(super) fn raise(&mut self, bound: usize, source: Source) {
        if !(self.is_proving && source == Source::Beam) {
            self.lower_bound = self.lower_bound.max(bound);
        }
    }

    /// Notes that there is no solution, and the cell that shows it if one does.
    pub(super) fn rule_out(&mut self, stranded: Option<Cell>) {
        (self.is_unsolvable, self.stranded) = (true, stranded);
    }

    /// Replays `route` by the rules of `exact`, and keeps it if it is the best solution so far.
    /// The one that `is_first` in order of the shortest beats all. Returns whether it solves the
    /// position.
    pub(super) fn offer(&mut self, route: Route<'_>, is_first: bool, exact: &dyn Exact) -> bool {
        let solves = exact.replay(route, &mut self.replayed);
        let is_better = |best: &[u8]| match self.replayed.len().cmp(&best.len()) {
            Ordering::Equal => self.breaks_ties && self.replayed[..] < *best,
            order => order.is_lt(),
        };
        if solves && (is_first || self.best().is_none_or(is_better)) {
            mem::swap(&mut self.best, &mut self.replayed);
            (self.has_best, self.is_first) = (true, is_first);
        }
        solves
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    pub(super) fn best(&self) -> Option<&[u8]> {
        self.has_best.then_some(&self.best)
    }

    /// The best solution, if all that is left to find is one that comes before it in order.
    #[cfg(feature = "std")]
    pub(super) fn best_to_precede(&self) -> &[u8] {
        let is_left = self.gap() == Some(0) && !self.is_optimal();
        if is_left { &self.best } else { &[] }
    }

    pub(super) fn length(&self) -> Option<usize> {
        self.best().map(<[u8]>::len)
    }

    /// How many moves the best solution may be too long, once there is one.
    pub(super) fn gap(&self) -> Option<usize> {
        Some(self.length()? - self.lower_bound)
    }

    pub(super) fn is_unsolvable(&self) -> bool {
        self.is_unsolvable
    }

    /// Whether the position is solved or, if `most` is given, whether it is known if a solution has
    /// at most that many moves.
    pub(super) fn is_settled(&self, most: Option<usize>) -> bool {
        let is_decided =
            |most| self.lower_bound > most || self.length().is_some_and(|best| best <= most);
        self.is_unsolvable || most.map_or(self.is_optimal(), is_decided)
    }

    fn is_optimal(&self) -> bool {
        self.gap() == Some(0) && (self.is_first || self.best.is_empty() || !self.breaks_ties)
    }

    pub(super) fn bounds(&self, nodes: u64) -> Bounds {
        Bounds {
            lower_bound: self.lower_bound,
            length: self.length(),
            nodes,
        }
    }

    pub(super) fn answer(&self, nodes: u64) -> Answer<u8> {
        let (status, lower_bound) = match self.best() {
            _ if self.is_unsolvable => (Status::Unsolvable, 0),
            _ if self.is_optimal() => (Status::Optimal, self.lower_bound),
            Some(_) => (Status::Bounded, self.lower_bound),
            None => (Status::Undecided, self.lower_bound),
        };
        Answer {
            status,
            moves: self.best().unwrap_or_default().to_vec(),
            lower_bound,
            nodes,
            stranded: self.stranded,
            breaks_ties: self.breaks_ties,
        }
    }
}
