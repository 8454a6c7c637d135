//! The engine's side of finding the hints: its queries, and the solutions that they bring.

use alloc::vec::Vec;
use core::iter::{empty, once};

use super::exact::{Length, Route};
use super::job::Job;
use crate::bits::Bits;
use crate::search::{Tried, without_first};

/// The moves that have been tried as hints at one position.
#[derive(Default)]
pub(super) struct Trials {
    tried: Tried,
    /// A shortest solution for each hint, which starts with it.
    solutions: Vec<Vec<u8>>,
}

impl Trials {
    /// Tries `moves`, which are the same at each call, and retains the hints. Returns whether all have
    /// been tried.
    pub(super) fn retain_hints(&mut self, moves: &mut Vec<u8>, job: &mut Job<'_>) -> bool {
        let (all, solutions) = (!u64::MAX.shift_up(moves.len()), &mut self.solutions);
        let mut is_complete = job.known.is_unsolvable() || job.known.length() == Some(0);
        // Any shortest solution will do here, be it the first in order or not.
        if !is_complete && job.known.gap() == Some(0) {
            // A move that the limits leave open does not keep the others from a verdict with no search.
            let open = all.members().filter(|&number| {
                let is_hint = |number| try_move(moves[number], solutions, job);
                self.tried.try_all(u64::single(number), is_hint).is_none()
            });
            is_complete = open.count() == 0;
        }
        moves.retain(|&next| solutions.iter().any(|moves| moves[0] == next));
        is_complete
    }

    pub(super) fn into_solutions(self) -> Vec<Vec<u8>> {
        self.solutions
    }
}

/// Whether `next` is a hint, unless the limits end the search. If it is, `solutions` gain its own.
fn try_move(next: u8, solutions: &mut Vec<Vec<u8>>, job: &mut Job<'_>) -> Option<bool> {
    let (exact, mut solution) = (job.searches.current(), Vec::new());
    exact.replay(Route::of(&[next]), &mut solution);
    if solution.first() != Some(&next) {
        return Some(false);
    }
    let length = job.known.lower_bound();
    let mut known = (job.known.best().into_iter()).chain(solutions.iter().map(Vec::as_slice));
    let serves = |moves: &[u8]| {
        let rest = without_first(moves.iter().copied(), Some(next));
        let moves = Vec::from_iter(once(next).chain(rest));
        exact.replay(Route::of(&moves), &mut solution) && solution.len() == length
    };
    let mut is_hint = known.any(serves).then_some(true);
    while is_hint.is_none() && job.call.goes_on() {
        is_hint = job.search(&[next], Length::AtMost(length), u64::MAX);
        if is_hint == Some(true) {
            solution = job.searches.current().solution_moves();
        }
        job.lead(&[next], Length::AtMost(length), &mut empty());
    }
    solutions.extend(is_hint?.then_some(solution));
    is_hint
}
