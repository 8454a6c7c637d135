//! What a game's schedule works with during one call: the exact search, what is known, and the limits.

use alloc::vec::Vec;

use super::call::{Call, SLICE_WORK};
use super::exact::{Length, Route};
use super::known::{Known, Source};
use super::settings::Settings;
#[cfg(feature = "std")]
use super::team::{self, Leader, Team};
use super::typed::Searches;

pub(super) struct Job<'a> {
    pub(super) searches: &'a mut Searches,
    pub(super) words: &'a mut [u64],
    pub(super) known: &'a mut Known,
    pub(super) call: Call<'a>,
    pub(super) settings: Settings,
    #[cfg(feature = "std")]
    pub(super) team: Option<Team>,
}

impl Job<'_> {
    /// Works on a query for a slice of at most `budget` nodes, and adds its finding to what is known.
    /// Once the query is over, returns whether it has a solution.
    pub(super) fn search(&mut self, first: &[u8], length: Length, budget: u64) -> Option<bool> {
        let exact = self.searches.current();
        let found = exact.search(self.words, first, length, budget.min(self.call.budget()));
        self.known.raise(found.bound, Source::Search);
        if found.is_solved == Some(true) {
            // At the lower bound, a puzzle that breaks ties tries its moves in order. So does the leader
            // of a team, since it keeps away from nobody.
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
        self.known
            .offer(Route::of(moves), false, self.searches.current());
    }

    pub(super) fn spend(&mut self, nodes: u64, work: u64) {
        self.call
            .spend(nodes, work, |nodes| self.known.bounds(nodes));
    }
}

#[cfg(feature = "std")]
impl Job<'_> {
    /// The threads that are at work.
    pub(super) fn threads(&self) -> usize {
        self.team.as_ref().map_or(1, Team::threads)
    }

    /// Ends the team, whose search is about to be replaced.
    pub(super) fn dismiss(&mut self) {
        self.team = None;
    }

    /// Has any helpers ask for `length` after each of the `seeds`, and then after the `first` moves.
    pub(super) fn lead(
        &mut self,
        first: &[u8],
        length: Length,
        seeds: &mut dyn Iterator<Item = Vec<u8>>,
    ) {
        if (self.team.is_some() || team::is_wanted(&self.call, self.settings))
            && let Some(exact) = self.searches.current().member()
        {
            let leader = Leader {
                exact,
                words: self.words,
                known: self.known,
                call: &mut self.call,
                settings: self.settings,
            };
            self.team
                .get_or_insert_default()
                .lead(leader, first, length, seeds);
            self.team.take_if(|team| team.threads() == 1);
        }
    }
}

/// Without `std` there are no threads.
#[cfg(not(feature = "std"))]
impl Job<'_> {
    pub(super) fn threads(&self) -> usize {
        1
    }

    pub(super) fn dismiss(&mut self) {}

    pub(super) fn lead(&mut self, _: &[u8], _: Length, _: &mut dyn Iterator<Item = Vec<u8>>) {}
}
