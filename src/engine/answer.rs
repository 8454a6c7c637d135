//! What an engine reports.

use alloc::vec::Vec;

use crate::grid::Cell;
use crate::search::Status;

/// What is known of a position: the best solution found, and how short one can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer<M> {
    pub(super) status: Status,
    pub(super) moves: Vec<M>,
    pub(super) lower_bound: usize,
    pub(super) nodes: u64,
    pub(super) stranded: Option<Cell>,
    /// Whether only the first in order of the shortest solutions is optimal.
    pub(super) breaks_ties: bool,
}

impl<M> Answer<M> {
    /// One of four:
    ///
    /// - [`Status::Optimal`]: the moves are a shortest solution, and in a maze the first in order.
    /// - [`Status::Bounded`]: the moves are a solution, and the search stopped before it knew more.
    /// - [`Status::Unsolvable`]: there is no solution.
    /// - [`Status::Undecided`]: the search stopped before it knew whether there is one. Only a
    ///   gathering on goals can end so, at a limit or if the memory is too small to decide it.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The best solution found. It is empty if there is none.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The number of moves, if a solution was found.
    pub fn length(&self) -> Option<usize> {
        matches!(self.status, Status::Optimal | Status::Bounded).then_some(self.moves.len())
    }

    /// No solution is shorter than this. It is 0 for an unsolvable puzzle.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// The nodes that the exact search took in this call. The count may differ between releases.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// In an unsolvable puzzle, the first cell that the flood cannot reach, or the first walker whom
    /// walls keep from where it must go. Walkers who can each reach a goal, but never all at once,
    /// have no such cell.
    pub fn stranded(&self) -> Option<Cell> {
        self.stranded
    }

    /// Whether the position can be solved in at most `moves` moves, if this answer settles that.
    pub fn is_within(&self, moves: usize) -> Option<bool> {
        if self.length().is_some_and(|length| length <= moves) {
            Some(true)
        } else {
            (self.status == Status::Unsolvable || self.lower_bound > moves).then_some(false)
        }
    }

    /// The better solution and the better bound of two answers **for the same position**, with the
    /// nodes of both.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        let nodes = self.nodes + other.nodes;
        let lower_bound = self.lower_bound.max(other.lower_bound);
        let worth = |answer: &Self| match answer.status {
            Status::Optimal | Status::Unsolvable => 0,
            _ => answer.length().map_or(usize::MAX, |length| length + 1),
        };
        let mut best = core::cmp::min_by_key(self, other, worth);
        best.nodes = nodes;
        if best.status != Status::Unsolvable {
            best.lower_bound = lower_bound;
        }
        if best.length() == Some(lower_bound) && !best.breaks_ties {
            best.status = Status::Optimal;
        }
        best
    }
}

impl Answer<u8> {
    /// The same with a game's own moves in place of bytes.
    #[inline]
    pub(super) fn map<M>(self, move_from: impl Fn(u8) -> M) -> Answer<M> {
        Answer {
            status: self.status,
            moves: self.moves.into_iter().map(move_from).collect(),
            lower_bound: self.lower_bound,
            nodes: self.nodes,
            stranded: self.stranded,
            breaks_ties: self.breaks_ties,
        }
    }
}

/// The moves that start a shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hints<M> {
    pub(super) moves: Vec<M>,
    pub(super) is_complete: bool,
    pub(super) answer: Answer<M>,
}

impl<M> Hints<M> {
    /// Moves that are proven to start a shortest solution, in order. A solved or unsolvable position
    /// has none.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// Whether these are all. If not, a limit cut the list short.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The answer for the position. Its nodes include those of the hints.
    pub fn answer(&self) -> &Answer<M> {
        &self.answer
    }
}

/// How a search stands, as told to [`Engine::watch`](crate::Engine::watch).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub(super) lower_bound: usize,
    pub(super) length: Option<usize>,
    pub(super) nodes: u64,
}

impl Bounds {
    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// The length of the best solution so far.
    pub fn length(&self) -> Option<usize> {
        self.length
    }

    /// The nodes of this call so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// What a watcher wants of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    /// Go on.
    Continue,
    /// Go on, and spend the limit on the proof, since another engine is running
    /// [`approximate`](crate::Engine::approximate) on this position.
    ExactOnly,
    /// Give the best answer that a moment more can find.
    Stop,
}
