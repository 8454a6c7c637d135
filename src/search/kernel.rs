//! The search loop: IDA* that learns why it fails.
//!
//! Iteration `limit` asks whether the root can be solved in `limit` paid moves. A node's *level* is
//! the number of moves it has left. When every move from a node has failed, each for a reason, the
//! union of those reasons' pullbacks is a reason for the node: any state that contains it sends
//! every move onto a set that fails. That is stored as a fact of the node's level, and refutes
//! whole families of states from then on, in later iterations too.
//!
//! A puzzle may have *free* moves, which are played at once without branching. All others are *paid*.
//!
//! Facts and bounds only ever close moves that would fail. So the first iteration that succeeds
//! has a shortest solution, and if moves are tried by number, the lexicographically first.

use super::frame::{Frame, Node};
use super::status::Status;
use super::store::Store;
use crate::bits::Bits;
use crate::platform;
use crate::puzzle::{Puzzle, play_free_moves};

/// What a search remembers between runs, apart from its frames and its store.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub(super) status: Status,
    /// The paid moves that this iteration allows. No solution has fewer.
    pub(super) limit: usize,
    /// The puzzle's own bound on the root, which is higher than `limit` in the first iterations.
    pub(super) least: usize,
    /// The level of the node to expand next.
    pub(super) level: usize,
    pub(super) nodes: u64,
}

impl Progress {
    pub(super) const IDLE: Self = Self {
        status: Status::Idle,
        limit: 0,
        least: 0,
        level: 0,
        nodes: 0,
    };
}

/// A search, borrowed for one run. The path's node of each level is in the frame of that index.
pub(super) struct Kernel<'a, P: Puzzle> {
    pub(super) puzzle: &'a P,
    pub(super) frames: &'a mut [Frame<P>],
    pub(super) store: Store<'a, P>,
    pub(super) progress: &'a mut Progress,
}

impl<P: Puzzle> Kernel<'_, P> {
    /// Forgets every fact, and sets up the first iteration.
    pub(super) fn begin(mut self) {
        self.progress.nodes = 0;
        self.store
            .reset(self.puzzle.table_words(), self.frames.len());
        self.resume(0);
    }

    /// Sets up an iteration for the puzzle's position, which is known to need `paid` moves.
    pub(super) fn resume(mut self, paid: usize) {
        (self.progress.limit, self.progress.least) = (0, 0);
        let mut root = self.puzzle.initial();
        play_free_moves(self.puzzle, &mut root);
        if self.puzzle.is_unsolvable() {
            self.progress.status = Status::Unsolvable;
        } else if self.puzzle.is_goal(&root) {
            self.progress.status = Status::Optimal;
        } else {
            self.progress.least = self.puzzle.least_moves(&root);
            // Tables are filled one a node, and the iterations from 0 up are the cheapest such nodes.
            let skips = self.puzzle.table_words() == 0;
            self.iterate(root, paid.max(if skips { self.progress.least } else { 0 }));
        }
    }

    /// Expands up to `budget` nodes.
    #[inline(always)]
    pub(super) fn run(mut self, budget: u64) {
        let mut left = budget;
        while left > 0 && self.progress.status == Status::Paused {
            left -= 1;
            self.expand();
            self.advance();
        }
        self.progress.nodes += budget - left;
    }

    /// Puts the root at level `limit`. Facts hold for every root, so they all stay.
    #[inline(always)]
    pub(super) fn iterate(&mut self, root: P::State, limit: usize) {
        (self.progress.limit, self.progress.level) = (limit, limit);
        self.progress.status = match self.frames.get_mut(limit) {
            Some(frame) => {
                frame.enter(root);
                Status::Paused
            }
            None => Status::OutOfDepth,
        };
    }

    /// Opens the moves of the new node, and closes those that the bound or a fact refutes.
    #[inline(always)]
    fn expand(&mut self) {
        let (puzzle, level) = (self.puzzle, self.progress.level);
        if level == self.progress.limit {
            // This is the root, so the iteration is new, and its level needs a shelf.
            self.store.deepen(level, self.frames.len());
        }
        let (Some(node), Some(below)) = (Frame::node(self.frames, level), level.checked_sub(1))
        else {
            return;
        };
        node.open = puzzle.moves(&node.state);
        if puzzle.prunes(self.store.facts_per_level()) {
            let table = self.store.table(puzzle, below);
            node.open &= !puzzle.prune(&node.state, below, table, &mut node.reason);
        }
        if platform::LARGE {
            node.recall(puzzle, self.store.shelf_mut(below));
        } else {
            let served = node.scan(puzzle, &self.store.shelf(below));
            self.store.shelf_mut(below).mark(served);
        }
    }

    /// Finds the next node to expand, and learns a fact from each node that fails on the way.
    #[inline(always)]
    fn advance(&mut self) {
        let puzzle = self.puzzle;
        while let Some(node) = Frame::node(self.frames, self.progress.level) {
            let level = self.progress.level;
            if let Some((number, child)) = choose(puzzle, node, level) {
                node.current = number as u8;
                self.progress.level = level - 1;
                if puzzle.is_goal(&child) {
                    self.progress.status = Status::Optimal;
                } else if let Some(frame) = self.frames.get_mut(level - 1) {
                    frame.enter(child);
                }
                return;
            }

            if let (true, Some(below)) = (platform::LARGE, level.checked_sub(1)) {
                node.choose_facts(puzzle, self.store.shelf_mut(below));
            }
            puzzle.conclude(&node.state, level, &mut node.reason);
            let fact = node.reason;
            self.store.shelf_mut(level).push(&fact);
            if level == self.progress.limit {
                let root = node.state;
                return self.iterate(root, level + 1);
            }

            // The new fact refutes the move that led here, and perhaps some of its siblings.
            self.progress.level = level + 1;
            let Some(parent) = Frame::node(self.frames, level + 1) else {
                return;
            };
            if platform::LARGE {
                parent.list_newest(puzzle, &fact, self.store.shelf_mut(level));
            } else {
                parent.learn(puzzle, &fact);
            }
        }
    }
}

/// The open move to try next, and the state after it and the free moves that follow.
#[inline(always)]
fn choose<P: Puzzle>(puzzle: &P, node: &Node<P>, level: usize) -> Option<(usize, P::State)> {
    let mut moves = node.open.members();
    let mut best = moves.next()?;
    let mut child = puzzle.step(&node.state, best);
    let ranks = P::RANKED && P::UNRANKED_UP_TO.is_none_or(|lowest| level > lowest);
    if ranks && node.open & (node.open - 1) != 0 {
        let mut best_rank = puzzle.rank(&child);
        for number in moves {
            let other = puzzle.step(&node.state, number);
            let rank = puzzle.rank(&other);
            if rank < best_rank {
                (best, child, best_rank) = (number, other, rank);
            }
        }
    }
    play_free_moves(puzzle, &mut child);
    Some((best, child))
}
