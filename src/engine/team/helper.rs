//! A thread that works on the leader's queries, with a search and a store of its own.

use std::boxed::Box;
use std::sync::Arc;
use std::thread;
use std::time::Duration;
use std::vec::Vec;

use super::post::Post;
use crate::engine::exact::{Length, Member};
use crate::engine::words::Words;

/// How long a helper with nothing to do waits for new orders.
const NAP: Duration = Duration::from_micros(50);

pub(super) struct Helper {
    number: usize,
    exact: Box<dyn Member>,
    words: Words,
    post: Arc<Post>,
    /// The seed that it has taken, and the length that it was for.
    seed: Option<(Vec<u8>, Length)>,
    /// The last common query that it has seen to its end.
    finished: Option<(Vec<u8>, Length)>,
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
        (self.post).exchange(self.number, &mut *self.exact, self.words.get())
    }

    /// Works for a turn, and returns whether there was anything to do.
    pub(super) fn work(&mut self) -> bool {
        let mut nodes = 0;
        while let Some((query, turn)) = self.next_query().filter(|&(_, turn)| nodes < turn) {
            let (first, length) = &query;
            let found = (self.exact).search(self.words.get(), first, *length, turn - nodes);
            nodes += found.nodes.max(1);
            let findings = &mut self.post.lock().findings;
            findings.nodes += found.nodes;
            // A failure after some first moves says nothing of the others.
            if first.is_empty() {
                findings.bound = findings.bound.max(found.bound);
            }
            match found.is_solved {
                // It has used its turn, or has filled a table.
                None => break,
                Some(true) => findings.solutions.push(self.exact.solution().to_vec()),
                Some(false) => {}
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
    fn next_query(&mut self) -> Option<((Vec<u8>, Length), u64)> {
        let mut post = self.post.lock();
        let length = post.length?;
        if self.seed.as_ref().is_none_or(|seed| seed.1 != length) {
            self.seed = post.seeds.pop_front().map(|seed| (seed, length));
        }
        let query = (self.seed.clone()).unwrap_or_else(|| (post.first.clone(), length));
        (self.finished.as_ref() != Some(&query)).then_some((query, post.turn))
    }
}
