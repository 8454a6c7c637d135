//! Which moves start a shortest solution.
//!
//! Each move is one more question to the same search, with the length known and the facts in hand.
//! Every move is asked about, and not only those that the search would play: where a flood has a free
//! move, others may do as well.

use alloc::vec::Vec;

use super::call::Call;
use super::exact::Reply;
use super::session::Session;

impl Session {
    /// Tries each of `moves` that has not been tried. Returns whether all now have been.
    pub(super) fn find_hints(&mut self, moves: &[u8], call: &mut Call<'_>) -> bool {
        self.settle(None, call);
        if self.at.is_unsolvable || self.at.length() == Some(0) {
            return true;
        }
        // Any shortest solution will do here, be it the first in order or not.
        if self.at.length() != Some(self.at.lower) {
            return false;
        }
        let mut is_complete = true;
        for &next in moves {
            if self.at.hints.iter().any(|&(tried, _)| tried == next) {
                continue;
            }
            let mut reply = self.reply_without_search(next);
            while matches!(reply, Reply::Pending) && call.goes_on() {
                reply = self.ask(&[next], self.at.lower, call);
            }
            match reply {
                Reply::Pending => is_complete = false,
                Reply::No => self.at.hints.push((next, None)),
                Reply::Yes(moves) => self.at.hints.push((next, Some(moves))),
            }
        }
        is_complete
    }

    /// The hints so far, in order.
    pub(super) fn hints(&self) -> Vec<u8> {
        let found = self.at.hints.iter().filter(|(_, moves)| moves.is_some());
        let mut hints: Vec<u8> = found.map(|&(next, _)| next).collect();
        hints.sort_unstable();
        hints
    }

    /// A move that changes nothing only makes a solution longer. One that can be brought forward in a
    /// known shortest solution is a hint.
    fn reply_without_search(&self, next: u8) -> Reply {
        if !self.exact.changes(next) {
            return Reply::No;
        }
        let hinted = self.at.hints.iter().filter_map(|(_, moves)| moves.as_ref());
        for known in self.at.best.iter().chain(hinted) {
            let Some(place) = known.iter().position(|&later| later == next) else {
                continue;
            };
            let mut moves = known.clone();
            moves[..=place].rotate_right(1);
            if let Some(moves) = self.exact.tidy(&moves) {
                return Reply::Yes(moves);
            }
        }
        Reply::Pending
    }
}
