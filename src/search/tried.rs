//! Which moves start a shortest solution: the *hints*. A [`Solver`](super::Solver) and the engine find
//! them in the same way.
//!
//! Each move is one more query to the same search, with the length known and the facts in hand. Every
//! move is tried, and not only those that the search would play: where a flood has a free move, others
//! may do as well. Most need no search. One that changes nothing only makes a solution longer, and
//! one that can be brought forward in a known shortest solution is a hint.

use crate::bits::Bits;

/// The moves that have been tried at one position, one bit each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tried {
    pub(crate) hints: u64,
    pub(crate) failed: u64,
}

impl Tried {
    pub(super) const NONE: Self = Self {
        hints: 0,
        failed: 0,
    };

    /// Asks of each of `moves` that has not been tried whether it `is_hint`, until that gives no
    /// reply. Returns the hints among them once all have been.
    pub(crate) fn try_all(
        &mut self,
        moves: u64,
        mut is_hint: impl FnMut(usize) -> Option<bool>,
    ) -> Option<u64> {
        for number in moves.without(self.hints | self.failed).members() {
            match is_hint(number)? {
                true => self.hints |= u64::single(number),
                false => self.failed |= u64::single(number),
            }
        }
        Some(self.hints & moves)
    }
}

/// What is left of `solution` once the move `next` has been brought forward out of it.
pub(crate) fn without_first<M: PartialEq>(
    solution: impl Iterator<Item = M>,
    mut next: Option<M>,
) -> impl Iterator<Item = M> {
    solution.filter(move |later| next.take_if(|next| next == later).is_none())
}
