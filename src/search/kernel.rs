//! The search loop.

use core::fmt;

use super::store::{Plan, Store};
use crate::bits::Bits;
use crate::puzzle::{Puzzle, Reason};

/// Where a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Status {
    /// The solver has not been given a puzzle.
    Idle,
    /// The budget ran out. Another run goes on from here.
    Paused,
    /// A shortest solution has been found.
    Optimal,
    /// The puzzle has no solution.
    Unsolvable,
    /// No solution fits the frames. The lower bound still holds.
    OutOfDepth,
}

/// Opaque room for one step of the search's path.
pub struct Frame<P: Puzzle> {
    state: Option<P::State>,
    /// The pullbacks of the moves that have failed.
    reason: Reason<P::Set, P::Note>,
    /// The moves that have not failed yet, apart from `current`.
    open: u64,
    /// The move that leads to the next frame.
    pub(super) current: u8,
}

impl<P: Puzzle> Frame<P> {
    /// An unused frame, to fill an array or a vector with.
    pub const EMPTY: Self = Self {
        state: None,
        reason: Reason::EMPTY,
        open: 0,
        current: 0,
    };
}

impl<P: Puzzle> Clone for Frame<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Copy for Frame<P> {}

impl<P: Puzzle> fmt::Debug for Frame<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Frame").finish_non_exhaustive()
    }
}

/// What a search remembers between runs, apart from its frames and facts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub(super) status: Status,
    /// The paid moves that this iteration allows. Every smaller number has failed.
    pub(super) limit: usize,
    /// The paid moves left at the node to expand next, whose frame has this index.
    level: usize,
    pub(super) nodes: u64,
    plan: Plan,
}

impl Progress {
    pub(super) const IDLE: Self = Self {
        status: Status::Idle,
        limit: 0,
        level: 0,
        nodes: 0,
        plan: Plan::NONE,
    };
}

/// A search, borrowed for one run.
pub(super) struct Kernel<'a, P: Puzzle> {
    pub(super) puzzle: &'a P,
    pub(super) frames: &'a mut [Frame<P>],
    pub(super) words: &'a mut [u64],
    pub(super) progress: &'a mut Progress,
}

impl<P: Puzzle> Kernel<'_, P> {
    /// Sets up iteration 0.
    pub(super) fn begin(self) {
        let mut root = self.puzzle.initial();
        settle(self.puzzle, &mut root);
        *self.progress = Progress::IDLE;
        self.progress.status = if self.puzzle.is_unsolvable() {
            Status::Unsolvable
        } else if self.puzzle.is_goal(&root) {
            Status::Optimal
        } else if let Some(frame) = self.frames.first_mut() {
            frame.state = Some(root);
            self.progress.plan = Plan::new(self.puzzle, self.frames.len(), self.words.len());
            Status::Paused
        } else {
            self.progress.limit = 1;
            Status::OutOfDepth
        };
    }

    /// Expands up to `budget` nodes.
    #[inline(always)]
    pub(super) fn run(mut self, mut budget: u64) {
        while budget > 0 && self.progress.status == Status::Paused {
            budget -= 1;
            self.progress.nodes += 1;
            self.expand();
            self.advance();
        }
    }

    /// Lists the moves of the new node, and closes those that a bound or a fact refutes.
    #[inline(always)]
    fn expand(&mut self) {
        let (puzzle, level) = (self.puzzle, self.progress.level);
        let Some(Frame {
            state: Some(state),
            reason,
            open,
            ..
        }) = self.frames.get_mut(level)
        else {
            return;
        };
        (*reason, *open) = (Reason::EMPTY, 0);
        let Some(below) = level.checked_sub(1) else {
            return;
        };
        let store = Store::<P>::new(&mut self.progress.plan, self.words);
        *open = puzzle.moves(state);
        if puzzle.uses_bound(store.facts_per_level()) {
            for number in open.members() {
                let child = play(puzzle, state, number);
                if let Some(why) = puzzle.bound(&child, below, store.table(below)) {
                    puzzle.pull_back(state, number, &why, reason);
                    *open ^= u64::single(number);
                }
            }
        }
        for number in open.members() {
            if let Some(why) = store.recall(below, puzzle.peek(state, number), reason.set) {
                puzzle.pull_back(state, number, &why, reason);
                *open ^= u64::single(number);
            }
        }
    }

    /// Moves on to the next node to expand, learning a fact from each node that fails on the way.
    #[inline(always)]
    fn advance(&mut self) {
        let (puzzle, progress) = (self.puzzle, &mut *self.progress);
        loop {
            let level = progress.level;
            let Some(Frame {
                state: Some(state),
                reason,
                open,
                current,
            }) = self.frames.get_mut(level)
            else {
                return;
            };
            if let Some((number, child)) = choose(puzzle, state, *open) {
                *open ^= u64::single(number);
                *current = number as u8;
                progress.level = level.saturating_sub(1);
                if puzzle.is_goal(&child) {
                    progress.status = Status::Optimal;
                } else if let Some(frame) = self.frames.get_mut(progress.level) {
                    frame.state = Some(child);
                }
                return;
            }
            puzzle.conclude(state, level, reason);
            let (failed, fact) = (*state, *reason);
            let mut store = Store::<P>::new(&mut progress.plan, self.words);
            let root_failed = level == progress.limit;
            if root_failed {
                progress.limit += 1;
                store.add_level(puzzle, level);
            }
            store.learn(level, &fact);
            progress.level += 1;
            let Some(parent) = self.frames.get_mut(progress.level) else {
                progress.status = Status::OutOfDepth;
                return;
            };
            if root_failed {
                parent.state = Some(failed);
                return;
            }
            let Frame {
                state: Some(state),
                reason,
                open,
                current,
            } = parent
            else {
                return;
            };
            let tried = u64::single(usize::from(*current));
            for number in (*open | tried).members() {
                if tried.contains(number) || fact.set.is_subset(puzzle.peek(state, number)) {
                    puzzle.pull_back(state, number, &fact, reason);
                    *open &= !u64::single(number);
                }
            }
        }
    }
}

/// The open move to try next, and the state that it leads to.
#[inline(always)]
fn choose<P: Puzzle>(puzzle: &P, state: &P::State, open: u64) -> Option<(usize, P::State)> {
    let (mut best, mut best_rank) = (None, usize::MAX);
    for number in open.members() {
        let child = play(puzzle, state, number);
        if !P::RANKED || open.is_power_of_two() {
            return Some((number, child));
        }
        let rank = puzzle.rank(&child);
        if best.is_none() || rank < best_rank {
            (best, best_rank) = (Some((number, child)), rank);
        }
    }
    best
}

/// The state after a paid move and the free moves that follow it.
#[inline(always)]
fn play<P: Puzzle>(puzzle: &P, state: &P::State, number: usize) -> P::State {
    let mut child = puzzle.step(state, number);
    settle(puzzle, &mut child);
    child
}

/// Plays free moves until none is left.
#[inline(always)]
fn settle<P: Puzzle>(puzzle: &P, state: &mut P::State) {
    while let Some(number) = puzzle.free_move(state) {
        *state = puzzle.step(state, number);
    }
}
