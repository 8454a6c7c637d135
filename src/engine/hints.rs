//! Which moves start a shortest solution.
//!
//! Each move is one more query to the same search, with the length known and the facts in hand.
//! Every move is asked about, and not only those that the search would play: where a flood has a free
//! move, others may do as well.

use alloc::vec::Vec;

use super::exact::Length;
use super::job::Job;

/// The moves that have been tried as hints at one position.
#[derive(Default)]
pub(super) struct Tried {
    failed: Vec<u8>,
    /// A shortest solution for each hint, which starts with it.
    solutions: Vec<Vec<u8>>,
}

impl Tried {
    /// Tries each of `moves` that has not been tried. Returns whether all now have been.
    pub(super) fn try_all(&mut self, moves: &[u8], job: &mut Job<'_>) -> bool {
        if job.known.is_unsolvable() || job.known.length() == Some(0) {
            return true;
        }
        // Any shortest solution will do here, be it the first in order or not.
        let Some(0) = job.known.gap() else {
            return false;
        };
        let (length, mut is_complete) = (Length::AtMost(job.known.lower_bound()), true);
        for &next in moves {
            if self.failed.contains(&next) || self.is_hint(next) {
                continue;
            }
            let mut solution = Vec::new();
            let mut is_hint = self.without_search(next, &mut solution, job);
            while is_hint.is_none() && job.call.goes_on() {
                is_hint = job.search(&[next], length, u64::MAX);
                if is_hint == Some(true) {
                    solution = job.searches.current().solution().to_vec();
                }
                job.lead(&[next], length, &mut core::iter::empty());
            }
            match is_hint {
                None => is_complete = false,
                Some(false) => self.failed.push(next),
                Some(true) => self.solutions.push(solution),
            }
        }
        is_complete
    }

    /// Whether `next` has turned out to be a hint.
    pub(super) fn is_hint(&self, next: u8) -> bool {
        self.solutions.iter().any(|moves| moves[0] == next)
    }

    pub(super) fn into_solutions(self) -> Vec<Vec<u8>> {
        self.solutions
    }

    /// A move that changes nothing only makes a solution longer. One that can be brought forward in a
    /// known shortest solution is a hint, and that becomes its `solution`.
    fn without_search(&self, next: u8, solution: &mut Vec<u8>, job: &mut Job<'_>) -> Option<bool> {
        let exact = job.searches.current();
        exact.replay(&[next], solution);
        if solution.is_empty() {
            return Some(false);
        }
        let mut known =
            (job.known.best().into_iter()).chain(self.solutions.iter().map(Vec::as_slice));
        let serves = |moves: &[u8]| {
            moves
                .iter()
                .position(|&later| later == next)
                .is_some_and(|place| {
                    let mut moves = moves.to_vec();
                    moves[..=place].rotate_right(1);
                    exact.replay(&moves, solution)
                })
        };
        known.any(serves).then_some(true)
    }
}
