//! Several threads on one exact search.
//!
//! A fact holds whichever search found it. So each *helper* has a copy of the search and a store of
//! its own, and after each *turn* of some hundred nodes, all exchange their new facts at the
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

use super::call::Call;
use super::exact::{Length, Member, Route};
use super::known::{Known, Source};
use super::settings::Settings;
use helper::Helper;
use post::Post;

/// The work of a call before it starts any thread.
const EASY_WORK: u64 = 10_000;
/// In a smaller store, the facts of the others would only push out a thread's own.
const LEAST_WORDS: usize = 1 << 16;
/// The seeds that wait for each helper, which must last while the leader runs a slice of a beam.
const SEEDS_A_HELPER: usize = 64;
/// The nodes of one turn of all threads together. Seeds keep threads apart, so their turns can be longer.
const TURNS_ON_COMMON: u64 = 256;
const TURNS_ON_SEEDS: u64 = 512;
const LEAST_TURN: u64 = 32;

/// The widest sets are copied on the stack, and a few times over in a debug build.
const STACK_BYTES: usize = 16 << 20;

/// The leader's side of a team. It lasts for one call at most.
#[derive(Default)]
pub(super) struct Team {
    post: Arc<Post>,
    helpers: Vec<Running>,
    /// The work of the call at the last exchange, and that of helpers since.
    exchanged: u64,
    turns: u64,
    /// The seeds that the post could take, and whether any wait there.
    wanted_seeds: usize,
    has_seeds: bool,
}

enum Running {
    Thread(JoinHandle<()>),
    /// It takes its turns on the leader's thread, so that runs are alike and their nodes can be counted.
    InTurns(Box<Helper>),
}

/// What the leader works with.
pub(super) struct Leader<'a, 'call> {
    pub(super) exact: &'a mut dyn Member,
    pub(super) words: &'a mut [u64],
    pub(super) known: &'a mut Known,
    pub(super) call: &'a mut Call<'call>,
    pub(super) settings: Settings,
}

/// Whether `call` may have a team, and has worked long enough to be worth one.
#[inline]
pub(super) fn is_wanted(call: &Call<'_>, settings: Settings) -> bool {
    call.threads() > 1
        && (settings.is_eager || call.work() >= EASY_WORK && settings.words >= LEAST_WORDS)
}

impl Team {
    /// The threads that are at work.
    pub(super) fn threads(&self) -> usize {
        1 + self.helpers.len()
    }

    /// Starts or ends helpers as the call allows, gives them their queries, and takes in what they
    /// have found.
    pub(super) fn lead(
        &mut self,
        leader: Leader<'_, '_>,
        first: &[u8],
        length: Length,
        seeds: &mut dyn Iterator<Item = Vec<u8>>,
    ) {
        let turn = self.turn_nodes(&leader);
        let Leader {
            exact,
            words,
            known,
            call,
            settings,
        } = leader;
        let (threads, work) = (call.threads(), call.work());
        self.shrink(threads.min(self.threads()));
        let seeds = seeds.take(self.wanted_seeds).collect();
        let waiting = (self.post.lock()).order(first, length, seeds, known.best_to_precede(), turn);
        self.wanted_seeds = ((self.threads() - 1) * SEEDS_A_HELPER).saturating_sub(waiting);
        self.has_seeds = waiting > 0;

        if work >= self.exchanged + call.work_of(turn) || self.threads() < threads {
            (self.exchanged, self.turns) = (work, self.turns + 1);
            // The leader avoids nobody, and so keeps to the order of the moves.
            self.post.exchange(0, exact, words);
            while self.threads() < call.threads() {
                if self.recruit(exact, words, settings).is_none() {
                    call.cap_threads(self.threads());
                }
            }
            self.give_turns();
        }

        let found = self.post.lock().take_findings();
        known.raise(found.bound, Source::Search);
        for moves in &found.solutions {
            known.offer(Route::of(moves), false, exact);
            exact.heed(words, moves);
        }
        call.spend_elsewhere(found.nodes);
        self.exchanged += call.work() - work;
        call.shorten_slices((self.threads() > 1).then_some(turn));
    }

    /// The nodes of a turn. In a long one, two threads are more likely to do the same work. But after
    /// each, only the stored facts say which moves of the path have failed. So turns slowly grow, and
    /// the search ends even if the store keeps none of those.
    fn turn_nodes(&self, leader: &Leader<'_, '_>) -> u64 {
        let of_all = match self.has_seeds {
            true => TURNS_ON_SEEDS,
            false => TURNS_ON_COMMON,
        };
        let least = match leader.settings.is_eager {
            true => 16,
            false => (of_all / leader.call.threads() as u64)
                .max(LEAST_TURN)
                .min(4 * leader.call.slice()),
        };
        least + self.turns / 1024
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
