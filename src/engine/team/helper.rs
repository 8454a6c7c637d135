//! A thread that works on the leader's queries, with a search and a store of its own.

use std::boxed::Box;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::post::{Post, Query};
use crate::engine::exact::{Exact, Member};
use crate::engine::words::Words;

/// How long a helper with nothing to do waits for new orders.
const NAP: Duration = Duration::from_micros(50);

pub(super) struct Helper {
    number: usize,
    exact: Box<dyn Member>,
    words: Words,
    post: Arc<Post>,
    /// The seed that it has taken.
    seed: Option<Query>,
    /// The last common query that it has seen to its end.
    finished: Option<Query>,
}

impl Helper {
    /// `None` if the system refuses a store of so many `words`.
    pub(super) fn new(
        number: usize,
        exact: Box<dyn Member>,
        words: usize,
        post: Arc<Post>,
    ) -> Option<Self> {
        Some(Self {
            number,
            exact,
            words: Words::new(words)?,
            post,
            seed: None,
            finished: None,
        })
    }

    /// Takes turns until it is no longer in the team.
    pub(super) fn run(mut self) {
        while self.exchange() {
            if !self.work() {
                thread::sleep(NAP);
            }
        }
    }

    /// Returns whether it is still in the team.
    pub(super) fn exchange(&mut self) -> bool {
        let crowd = (self.post).exchange(self.number, &mut *self.exact, self.words.get());
        let is_member = crowd.is_some();
        // On a seed it is alone.
        let crowd = crowd.filter(|_| self.seed.is_none());
        self.exact.avoid(crowd.unwrap_or_default());
        is_member
    }

    /// Works for a turn, and returns whether there was anything to do.
    pub(super) fn work(&mut self) -> bool {
        let mut nodes = 0;
        while let Some((query, turn)) = self.next_query().filter(|&(_, turn)| nodes < turn) {
            let (first, length) = &query;
            let found = (self.exact).search(self.words.get(), first, *length, turn - nodes);
            nodes += found.nodes.max(1);
            let exact: &dyn Exact = &*self.exact;
            let solution = (found.is_solved == Some(true)).then(|| exact.solution_moves());
            self.post.lock().report(&found, solution);
            // With no end to the query, it has used its turn or has filled a table.
            if found.is_solved.is_none() {
                break;
            }
            // A solution of the common query leaves those before it in order to be looked for.
            if self.seed.take().is_none() {
                self.finished = (found.is_solved == Some(false)).then_some(query);
                break;
            }
        }
        nodes > 0
    }

    /// Its seed, a new one or the common query, and the nodes of a turn.
    fn next_query(&mut self) -> Option<(Query, u64)> {
        let mut post = self.post.lock();
        let (common, turn) = post.common_query()?;
        if self.seed.as_ref().is_none_or(|seed| seed.1 != common.1) {
            self.seed = post.take_seed().map(|seed| (seed, common.1));
        }
        let query = self.seed.clone().unwrap_or(common);
        (self.finished.as_ref() != Some(&query)).then_some((query, turn))
    }
}
