//! One step of the search's path.

use core::fmt;
use core::num::NonZeroU8;

use crate::bits::Bits;
use crate::puzzle::{Puzzle, Reason};

/// Opaque room for one step of a [`Solver`](crate::Solver)'s path.
///
/// ```
/// use bitsweep::{Escape, Frame};
///
/// let frames = vec![Frame::<Escape>::EMPTY; 100];
/// ```
pub struct Frame<P: Puzzle>(Option<Node<P>>);

/// A state under search.
pub(super) struct Node<P: Puzzle> {
    pub(super) state: P::State,
    /// The pullbacks of the moves that have failed.
    pub(super) reason: Reason<P::Set, P::Note>,
    /// The moves that have not failed, one bit each.
    pub(super) open: u64,
    /// The move that leads to the next node on the path.
    pub(super) current: u8,
    /// Never zero, so that an unused frame is all zeros and needs no tag of its own.
    _in_use: NonZeroU8,
}

impl<P: Puzzle> Frame<P> {
    /// An unused frame, to fill an array or a vector with.
    pub const EMPTY: Self = Self(None);

    /// Holds a new node, with no move open yet.
    #[inline(always)]
    pub(super) fn enter(&mut self, state: P::State) {
        self.0 = Some(Node {
            state,
            reason: Reason::EMPTY,
            open: 0,
            current: 0,
            _in_use: NonZeroU8::MIN,
        });
    }

    /// The path's node at `level`.
    #[inline(always)]
    pub(super) fn node(frames: &mut [Self], level: usize) -> Option<&mut Node<P>> {
        frames.get_mut(level)?.0.as_mut()
    }

    /// The move that the path takes from here.
    pub(super) fn current(&self) -> Option<usize> {
        self.0.as_ref().map(|node| node.current.into())
    }
}

impl<P: Puzzle> Node<P> {
    /// Notes that move `number` fails, for the reason `why`.
    #[inline(always)]
    pub(super) fn close(&mut self, puzzle: &P, number: usize, why: &Reason<P::Set, P::Note>) {
        puzzle.pull_back(&self.state, number, why, &mut self.reason);
        self.open &= !u64::single(number);
    }
}

impl<P: Puzzle> Clone for Node<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Copy for Node<P> {}

impl<P: Puzzle> Clone for Frame<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Copy for Frame<P> {}

impl<P: Puzzle> Default for Frame<P> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<P: Puzzle> fmt::Debug for Frame<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Frame").finish_non_exhaustive()
    }
}
