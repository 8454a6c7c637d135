//! Several threads on one exact search.
//!
//! A fact holds whichever search found it. So each *helper* has a copy of the search and a store of
//! its own, and after each *turn* of a few hundred nodes, all exchange their new facts at the
//! [`Post`]. The *leader* is the thread that was called. It alone runs beams, and says what to work on:
//!
//! - *Seeds*, which are queries after some first moves, are each taken by one helper.
//! - With no seed left, all work on the *common* query. Each keeps away from the paths of those with a
//!   lower number, so the leader tries its moves in the order that it would alone.
//!
//! A helper's solution is replayed like any other, and is never taken for the first in order.

mod helper;
mod post;

use std::boxed::Box;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::vec::Vec;

use super::exact::{Length, Member};
use super::job::{Job, Settings};
use super::known::Source;
use super::typed::Searches;
use helper::Helper;
use post::Post;

/// The work of a call before it starts any thread.
const EASY_WORK: u64 = 10_000;
/// The seeds that wait for each helper, which must last while the leader runs a slice of a beam.
const SEEDS_A_HELPER: usize = 32;
/// The widest sets are copied on the stack, and a few times over in a debug build.
const STACK_BYTES: usize = 16 << 20;

/// The leader's side of a team. It lasts for one call at most.
#[derive(Default)]
pub(super) struct Team {
    post: Arc<Post>,
    helpers: Vec<Running>,
    /// The work of the call at the last exchange, and that of helpers since.
    exchanged: u64,
    /// The seeds that the post could take.
    wanted_seeds: usize,
}

enum Running {
    Thread(JoinHandle<()>),
    /// It takes its turns on the leader's thread, so that runs are alike and their nodes can be counted.
    InTurns(Box<Helper>),
}

impl Team {
    /// The threads that are at work.
    fn threads(&self) -> usize {
        1 + self.helpers.len()
    }

    /// Starts one more helper, with all the facts so far, unless the system refuses.
    fn recruit(
        &mut self,
        exact: &mut dyn Member,
        words: &mut [u64],
        settings: Settings,
    ) -> Option<()> {
        let helper = Helper::new(
            self.threads(),
            exact.twin(),
            words.len(),
            Arc::clone(&self.post),
        )?;
        self.post.lock().join(exact.export(words, true));
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        self.helpers.push(match settings.is_in_turns {
            true => Running::InTurns(Box::new(helper)),
            false => Running::Thread(thread.spawn(|| helper.run()).ok()?),
        });
        Some(())
    }

    /// Gives a turn to each helper that has no thread. None sees what another finds in the same turn.
    fn give_turns(&mut self) {
        for step in [Helper::exchange, Helper::work] {
            for helper in &mut self.helpers {
                if let Running::InTurns(helper) = helper {
                    step(helper);
                }
            }
        }
    }

    /// Has helpers leave until `threads` are left.
    fn shrink(&mut self, threads: usize) {
        self.post.lock().resize(threads);
        for helper in self.helpers.drain(threads - 1..) {
            if let Running::Thread(thread) = helper
                && let Err(panic) = thread.join()
                && !thread::panicking()
            {
                std::panic::resume_unwind(panic);
            }
        }
    }
}

impl Drop for Team {
    fn drop(&mut self) {
        self.shrink(1);
    }
}

/// The nodes of a turn, apart from its way down from the root. In a long one, two threads are more
/// likely to do the same work.
fn turn_nodes(threads: usize, slice: u64, settings: Settings) -> u64 {
    match settings.is_eager {
        true => 16,
        false => (1024 / threads as u64).max(128).min(4 * slice),
    }
}

fn member(searches: &mut Searches) -> &mut dyn Member {
    (searches.current().member()).expect("only such a search has a team")
}

impl Job<'_> {
    /// The threads that are at work.
    pub(super) fn threads(&self) -> usize {
        self.team.as_ref().map_or(1, Team::threads)
    }

    /// Ends the team, whose search is about to be replaced.
    pub(super) fn dismiss(&mut self) {
        self.team = None;
    }

    /// Starts or ends helpers as the call allows, and takes in what they have found. They are to ask
    /// for `length` after each of the `seeds`, and then after the `first` moves.
    pub(super) fn lead(
        &mut self,
        first: &[u8],
        length: Length,
        seeds: &mut dyn Iterator<Item = Vec<u8>>,
    ) {
        let is_hard = || self.settings.is_eager || self.call.work() >= EASY_WORK;
        let is_wanted = self.team.is_some() || self.call.threads() > 1 && is_hard();
        if !is_wanted || self.searches.current().member().is_none() {
            return;
        }
        let mut team = self.team.take().unwrap_or_default();
        let (threads, work) = (self.call.threads(), self.call.work());
        team.shrink(threads.min(team.threads()));
        let turn =
            turn_nodes(threads, self.call.slice(), self.settings) + self.known.lower_bound() as u64;
        let is_turn_over = work >= team.exchanged + self.call.work_of(turn);
        let seeds: Vec<_> = seeds.take(team.wanted_seeds).collect();
        let ceiling = self.known.best_to_precede();
        team.wanted_seeds = (team.threads() - 1) * SEEDS_A_HELPER;
        let waiting = (team.post.lock()).order(first, length, seeds, ceiling, turn);
        team.wanted_seeds = team.wanted_seeds.saturating_sub(waiting);

        if is_turn_over || team.threads() < threads {
            team.exchanged = work;
            let exact = member(self.searches);
            team.post.exchange(0, exact, self.words);
            while team.threads() < threads {
                if team.recruit(exact, self.words, self.settings).is_none() {
                    self.call.cap_threads(team.threads());
                    break;
                }
            }
            team.give_turns();
        }
        let found = team.post.lock().take_findings();
        self.known.raise(found.bound, Source::Search);
        for moves in &found.solutions {
            self.offer(moves);
            member(self.searches).heed(self.words, moves);
        }
        if !self.settings.is_in_turns {
            self.call.spend_elsewhere(found.nodes);
            team.exchanged += self.call.work() - work;
        }
        self.call
            .shorten_slices((team.threads() > 1).then_some(turn));
        self.team = (team.threads() > 1).then_some(team);
    }
}
