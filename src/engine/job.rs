//! What a game's schedule works with during one call: the exact search, what is known, and the limits.

use super::call::{Call, SLICE_WORK};
use super::exact::Length;
use super::known::{Known, Source};
use super::typed::Searches;
use crate::platform;
use crate::processor::{self, Vectors};

/// How an engine was made.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// The words of the store.
    pub(super) words: usize,
    /// The bytes for the beams, and again for deciding whether there is a solution.
    pub(super) spare_bytes: usize,
    /// Whether the dearer methods begin at once, so that tests reach them on small puzzles.
    pub(super) is_eager: bool,
    /// Whether it keeps to the few set types that every processor gets.
    pub(super) is_portable: bool,
    /// Whether helpers take turns on the thread that was called, and only its nodes are counted.
    #[cfg(feature = "std")]
    pub(super) is_in_turns: bool,
}

impl Settings {
    /// The instructions to run on, if the engine has its many set types for them.
    #[inline(always)]
    pub(super) fn vectors(self) -> Option<Vectors> {
        processor::vectors().filter(|_| !platform::DOWNLOADED && !self.is_portable)
    }
}

pub(super) struct Job<'a> {
    pub(super) searches: &'a mut Searches,
    pub(super) words: &'a mut [u64],
    pub(super) known: &'a mut Known,
    pub(super) call: Call<'a>,
    pub(super) settings: Settings,
    #[cfg(feature = "std")]
    pub(super) team: Option<super::team::Team>,
}

/// Without `std` there are no threads.
#[cfg(not(feature = "std"))]
impl Job<'_> {
    pub(super) fn threads(&self) -> usize {
        1
    }

    pub(super) fn dismiss(&mut self) {}

    pub(super) fn lead(
        &mut self,
        _: &[u8],
        _: Length,
        _: &mut dyn Iterator<Item = alloc::vec::Vec<u8>>,
    ) {
    }
}

impl Job<'_> {
    /// Works on a query for a slice of at most `budget` nodes, and adds its finding to what is known.
    /// Once the query is over, returns whether it has a solution.
    pub(super) fn search(&mut self, first: &[u8], length: Length, budget: u64) -> Option<bool> {
        let exact = self.searches.current();
        let found = exact.search(self.words, first, length, budget.min(self.call.budget()));
        // A failure after some first moves says nothing of the others.
        if first.is_empty() {
            self.known.raise(found.bound, Source::Search);
        }
        if found.is_solved == Some(true) {
            // At the lower bound, a puzzle that breaks ties tries its moves in order.
            let is_at_bound =
                !matches!(length, Length::AtMost(most) if most > self.known.lower_bound());
            let solves =
                (self.known).offer(exact.solution(), first.is_empty() && is_at_bound, exact);
            assert!(solves, "the search's solution does not replay");
        }
        // A slice that ends early with no finding has done something dear, such as filling a table.
        let work = (found.is_solved).map_or(SLICE_WORK, |_| self.call.work_of(found.nodes + 1));
        self.spend(found.nodes, work);
        found.is_solved
    }

    /// Replays `moves`, which come from elsewhere than the exact search, and keeps them if they are
    /// the best solution so far.
    pub(super) fn offer(&mut self, moves: &[u8]) {
        self.known.offer(moves, false, self.searches.current());
    }

    pub(super) fn spend(&mut self, nodes: u64, work: u64) {
        self.call
            .spend(nodes, work, |nodes| self.known.bounds(nodes));
    }
}
