//! One step of the search's path.

use core::fmt;
use core::num::NonZeroU8;

use crate::bits::bit_among;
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
pub(crate) struct Node<P: Puzzle> {
    pub(crate) state: P::State,
    /// The pullbacks of the moves that have failed.
    pub(crate) reason: Reason<P::Set, P::Note>,
    open: u64,
    /// The move that leads to the next node on the path.
    pub(super) current: u8,
    /// A move of the best solution, which lies in the frames last move first, whatever the path.
    kept: u8,
    /// The same for a solution that has been set aside.
    aside: u8,
    /// [`FRESH`] or [`STALE`]. Neither is zero, so an unused frame is all zeros and needs no tag.
    age: NonZeroU8,
}

const FRESH: NonZeroU8 = NonZeroU8::MIN;
const STALE: NonZeroU8 = NonZeroU8::MAX;

impl<P: Puzzle> Frame<P> {
    /// An unused frame, to fill an array or a vector with.
    pub const EMPTY: Self = Self(None);

    /// Holds a new node, which has yet to be [`reopen`](Node::reopen)ed.
    #[inline(always)]
    pub(super) fn enter(&mut self, state: P::State) -> &mut Node<P> {
        let node = match &mut self.0 {
            Some(node) => node,
            none => none.insert(Node {
                state,
                reason: Reason::EMPTY,
                open: 0,
                current: 0,
                kept: 0,
                aside: 0,
                age: FRESH,
            }),
        };
        node.state = state;
        node
    }

    /// The path's node at `depth`.
    #[inline(always)]
    pub(super) fn node(frames: &mut [Self], depth: usize) -> Option<&mut Node<P>> {
        frames.get_mut(depth)?.0.as_mut()
    }

    /// The move that leads to the next node on the path.
    #[inline(always)]
    pub(super) fn current(&self) -> u8 {
        self.0.as_ref().map_or(0, |node| node.current)
    }

    /// Keeps the first `len` moves of the path as the best solution, and marks their nodes as stale.
    #[inline(always)]
    pub(super) fn keep_path(frames: &mut [Self], len: usize) {
        for depth in 0..len {
            let current = frames.get(depth).map_or(0, Self::current);
            if let Some(node) = Self::node(frames, len - 1 - depth) {
                (node.kept, node.age) = (current, STALE);
            }
        }
    }

    /// Has each node of `path` expanded again when the search comes back to it.
    #[cfg(feature = "std")]
    pub(super) fn make_stale(path: &mut [Self]) {
        (path.iter_mut().flat_map(|frame| &mut frame.0)).for_each(|node| node.age = STALE);
    }

    /// Sets the best solution aside, and takes up the one that was.
    pub(super) fn swap_solutions(frames: &mut [Self]) {
        for node in frames.iter_mut().map_while(|frame| frame.0.as_mut()) {
            (node.kept, node.aside) = (node.aside, node.kept);
        }
    }

    /// The last `len` moves of the best solution.
    #[inline(always)]
    pub(super) fn kept_path(frames: &[Self], len: usize) -> impl Iterator<Item = usize> {
        let frames = frames.get(..len).unwrap_or_default().iter().rev();
        frames.filter_map(|frame| Some(frame.0.as_ref()?.kept.into()))
    }
}

impl<P: Puzzle> Node<P> {
    /// Forgets what has failed, so that all of `moves` are open.
    #[inline(always)]
    pub(super) fn reopen(&mut self, moves: u64) {
        (self.open, self.reason, self.age) = (moves & P::POSSIBLE, Reason::EMPTY, FRESH);
    }

    /// The moves that have not failed, one bit each.
    #[inline(always)]
    pub(crate) fn open(&self) -> u64 {
        self.open & P::POSSIBLE
    }

    /// Notes that `moves` fail, which the reason must come to show.
    #[inline(always)]
    pub(crate) fn rule_out(&mut self, moves: u64) {
        self.open = self.open() & !moves;
    }

    /// Whether the node's level has fallen since it was expanded, or other searches have added facts.
    #[inline(always)]
    pub(super) fn is_stale(&self) -> bool {
        self.age == STALE
    }

    /// Notes that move `number` fails, for the reason `why`.
    #[inline(always)]
    pub(super) fn close(&mut self, puzzle: &P, number: usize, why: &Reason<P::Set, P::Note>) {
        puzzle.pull_back(&self.state, number, why, &mut self.reason);
        self.rule_out(bit_among(P::POSSIBLE, number));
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
