//! The search loop: IDA* that learns why it fails.
//!
//! A *pass* asks whether the root can be solved in `limit` paid moves. A node's *level* is the number
//! of moves it has left. When every move from a node has failed, each for a reason, the union of those
//! reasons' pullbacks is a reason for the node: any state that contains it sends every move onto a set
//! that fails. That is stored as a fact of the node's level, and refutes whole families of states from
//! then on, in later passes too.
//!
//! A puzzle may have *free* moves, which are played at once without branching. All others are *paid*.
//!
//! Facts and bounds only ever close moves that would fail. So a root that fails raises the `floor`, a
//! solution lowers `to_beat`, and where the two meet, the last solution is a shortest one. There are
//! two ways to get there:
//!
//! - *Deepening* sets the limit at the floor. If moves are tried by number, a pass finds the
//!   lexicographically first solution within its limit, and so the last is the first of the shortest.
//! - A *dive* plays greedily to a solution, and the search backs up along it with a limit of one move
//!   less. That spares the early passes, but raises no floor until it ends, so a search that is not
//!   soon over goes on by deepening.

use super::crowd::Company;
use super::frame::Frame;
use super::recall::Recall;
use super::status::Status;
use super::store::Store;
use crate::bits::Bits;
use crate::processor::Instructions;
use crate::puzzle::Puzzle;

/// The nodes that a dive and its way back may take.
const PATIENCE: u16 = 2000;

/// The most levels above the floor at which a pass looks for any solution. Each takes a share of the store.
const REACH: usize = 8;

/// What a search remembers between runs, apart from its frames and its store.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub(super) status: Status,
    /// The search looks for no solution with fewer paid moves than this.
    pub(super) floor: usize,
    /// Nor for one with this many or more. Once there is a solution, these are its paid moves.
    pub(super) to_beat: usize,
    pub(super) nodes: u64,
    /// The root's level in this pass.
    pub(super) limit: usize,
    /// The frame of the node to expand next.
    pub(super) depth: usize,
    has_solution: bool,
    is_diving: bool,
    /// The nodes until the search turns from a dive to deepening, or 0 if it is not to.
    patience: u16,
    pub(super) asked: Asked,
}

/// How far a [`Solver`](super::Solver) has got with the hints of its position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum Asked {
    Nothing,
    Some,
    /// The pass is from the position after this move.
    Trial(u8),
}

impl Progress {
    pub(super) const IDLE: Self = Self::between(0, 0);

    /// A search for at least `floor` paid moves and fewer than `to_beat`, which has not begun.
    pub(super) const fn between(floor: usize, to_beat: usize) -> Self {
        Self {
            status: Status::Idle,
            floor,
            to_beat,
            nodes: 0,
            limit: 0,
            depth: 0,
            has_solution: false,
            is_diving: false,
            patience: 0,
            asked: Asked::Nothing,
        }
    }

    /// A search for any solution of at most `level` paid moves, which is under way.
    pub(super) const fn within(level: usize) -> Self {
        Self {
            status: Status::Paused,
            ..Self::between(level, level + 1)
        }
    }

    /// The pass and the count of nodes, with the bounds of `other`.
    pub(super) const fn resumed(self, other: Self) -> Self {
        Self {
            status: other.status,
            floor: other.floor,
            to_beat: other.to_beat,
            has_solution: other.has_solution,
            ..self
        }
    }

    /// The paid moves of the best solution so far.
    pub(super) fn best(&self) -> Option<usize> {
        (self.has_solution || self.status == Status::Optimal).then_some(self.to_beat)
    }
}

/// A search, borrowed for one run. The path has a frame for each depth, and at least `to_beat`.
pub(super) struct Kernel<'a, P: Puzzle, R> {
    pub(super) puzzle: &'a P,
    pub(super) recall: R,
    pub(super) frames: &'a mut [Frame<P>],
    pub(super) store: Store<'a, P>,
    pub(super) progress: &'a mut Progress,
}

impl<P: Puzzle, R: Recall<P>> Kernel<'_, P, R> {
    /// Begins deepening from `root`, which is no goal and has no free move, with a pass at `limit`.
    pub(super) fn deepen_from(&mut self, root: P::State, limit: usize) {
        self.enter(0, root);
        self.begin_pass(limit);
    }

    /// Begins a dive from such a `root`.
    pub(super) fn dive_from(&mut self, root: P::State) {
        self.enter(0, root);
        let progress = &mut *self.progress;
        (progress.is_diving, progress.patience) = (true, PATIENCE);
        progress.limit = progress.to_beat.saturating_sub(1);
        self.update_status();
    }

    /// Has the search look for any solution of at most `most` paid moves, which the floor allows.
    pub(super) fn aim_at(&mut self, most: usize) {
        let progress = &*self.progress;
        let limit = (most.min(progress.floor + REACH)).min(progress.to_beat.saturating_sub(1));
        if limit != progress.limit && !progress.is_diving {
            self.begin_pass(limit);
        }
    }

    /// Some moves that start no shortest solution, once one is known: those that have failed at the
    /// node of its level, if that is on the path and has the puzzle's position.
    pub(super) fn failed_first_moves(self) -> u64 {
        let (puzzle, progress) = (self.puzzle, self.progress);
        let depth = progress.limit.checked_sub(progress.to_beat);
        let node = (depth.filter(|&depth| depth < progress.depth))
            .and_then(|depth| Frame::node(self.frames, depth))
            .filter(|node| puzzle.set(&node.state) == puzzle.set(&puzzle.initial()));
        node.map_or(0, |node| puzzle.moves(&node.state) & !node.open)
    }

    /// Expands up to `budget` nodes, on the given instructions.
    #[inline(always)]
    pub(super) fn run_on(
        self,
        instructions: impl Instructions,
        company: impl Company,
        budget: u64,
    ) {
        let (recall, (plan, words)) = (self.recall, self.store.into_parts());
        instructions.call(
            (self.puzzle, self.frames, plan, words, self.progress),
            #[inline(always)]
            move |puzzle, frames, plan, words, progress| {
                let store = Store::new(plan, words);
                let kernel = Kernel {
                    puzzle,
                    recall,
                    frames,
                    store,
                    progress,
                };
                kernel.run(company, budget)
            },
        )
    }

    #[inline(always)]
    fn run(mut self, mut company: impl Company, budget: u64) {
        let mut left = budget;
        while left > 0 && self.progress.status == Status::Paused {
            left -= 1;
            if P::DIVES && self.is_dive_in_vain() {
                self.begin_pass(self.progress.floor);
            }
            self.expand();
            self.advance(&mut company);
        }
        self.progress.nodes += budget - left;
    }

    /// Counts a node against the dive, and returns whether that is out of patience or of frames.
    #[inline(always)]
    fn is_dive_in_vain(&mut self) -> bool {
        let progress = &mut *self.progress;
        let is_last = progress.patience == 1;
        progress.patience = progress.patience.saturating_sub(1);
        is_last && progress.limit > progress.floor
            || progress.is_diving && progress.depth == progress.limit
    }

    /// Goes back to the root, and gives it the level `limit`. Facts hold in every pass, so all stay.
    #[inline(never)]
    fn begin_pass(&mut self, limit: usize) {
        self.update_status();
        if self.progress.status == Status::Paused {
            (self.progress.depth, self.progress.patience) = (0, 0);
            self.set_limit(limit);
        }
    }

    /// Ends any dive, and gives the root the level `limit`.
    #[inline(always)]
    fn set_limit(&mut self, limit: usize) {
        (self.progress.limit, self.progress.is_diving) = (limit, false);
        self.ready_levels(limit);
    }

    /// Has the store make room for facts up to the level `limit`.
    #[inline(always)]
    pub(super) fn ready_levels(&mut self, limit: usize) {
        (self.recall).deepen(self.puzzle, &mut self.store, limit, self.frames.len());
    }

    #[inline(always)]
    fn update_status(&mut self) {
        let progress = &mut *self.progress;
        progress.status = match (progress.floor < progress.to_beat, progress.has_solution) {
            (true, _) => Status::Paused,
            (false, true) => Status::Optimal,
            (false, false) => Status::OutOfDepth,
        };
    }

    #[inline(always)]
    fn enter(&mut self, depth: usize, state: P::State) {
        self.progress.depth = depth;
        if let Some(frame) = self.frames.get_mut(depth) {
            frame.enter(state);
        }
    }

    /// Opens the moves of the new node, and closes those that the bound or a fact refutes.
    #[inline(always)]
    fn expand(&mut self) {
        let (puzzle, level) = (self.puzzle, self.progress.limit - self.progress.depth);
        let Some(node) = Frame::node(self.frames, self.progress.depth) else {
            return;
        };
        node.reopen(if level > 0 {
            puzzle.moves(&node.state)
        } else {
            0
        });
        if level > 0 && !(P::DIVES && self.progress.is_diving) {
            (self.recall).close_moves(puzzle, &mut self.store, node, level - 1);
        }
    }

    /// Finds the next node to expand, and learns a fact from each node that fails on the way.
    #[inline(always)]
    fn advance(&mut self, company: &mut impl Company) {
        let (puzzle, recall, mut depth) = (self.puzzle, self.recall, self.progress.depth);
        while let Some((above, frames)) = self.frames.split_at_mut_checked(depth)
            && let Some(node) = Frame::node(frames, 0)
        {
            let level = self.progress.limit - depth;
            let ranks = P::DIVES && self.progress.is_diving || P::RANKED && level >= P::RANKED_FROM;
            let choices =
                company.choices(depth, || above.last().map_or(0, Frame::current), node.open);
            if let Some((number, child)) = choose(puzzle, &node.state, choices, ranks) {
                node.current = number as u8;
                return match puzzle.is_goal(&child) {
                    true => self.keep_solution(depth),
                    false => self.enter(depth + 1, child),
                };
            }

            if let Some(below) = level.checked_sub(1) {
                recall.explain(puzzle, &mut self.store, node, below);
            }
            puzzle.conclude(&node.state, level, &mut node.reason);
            let fact = node.reason;
            recall.keep(&mut self.store, &fact, level);
            if depth == 0 {
                self.progress.floor = self.progress.floor.max(level + 1);
                return self.begin_pass(level + 1);
            }

            // The new fact refutes the move that led here, and perhaps some of its siblings.
            depth -= 1;
            self.progress.depth = depth;
            match Frame::node(self.frames, depth) {
                Some(parent) if !(P::DIVES && parent.is_stale()) => {
                    recall.learn(puzzle, &mut self.store, parent, &fact, level)
                }
                // What it has found out was for a higher level, so it is expanded again.
                _ => return,
            }
        }
    }

    /// Keeps the path, whose move from the frame at `depth` has reached a goal. After a dive, the search
    /// for a shorter solution goes on from that frame, which then has no move left.
    #[inline(never)]
    fn keep_solution(&mut self, depth: usize) {
        Frame::keep_path(self.frames, depth + 1);
        (self.progress.to_beat, self.progress.has_solution) = (depth + 1, true);
        match P::DIVES && self.progress.patience > 0 && self.progress.floor <= depth {
            true => self.set_limit(depth),
            false => self.begin_pass(self.progress.floor),
        }
    }
}

/// The one of `choices` to try next, and the state after it and the free moves that follow.
#[inline(always)]
fn choose<P: Puzzle>(
    puzzle: &P,
    state: &P::State,
    choices: u64,
    ranks: bool,
) -> Option<(usize, P::State)> {
    let mut moves = choices.members();
    let mut best = moves.next()?;
    let mut child = puzzle.step(state, best);
    if ranks && choices & (choices - 1) != 0 {
        let mut best_rank = puzzle.rank(&child);
        for number in moves {
            let other = puzzle.step(state, number);
            let rank = puzzle.rank(&other);
            if rank < best_rank {
                (best, child, best_rank) = (number, other, rank);
            }
        }
    }
    puzzle.play_free_moves(&mut child);
    Some((best, child))
}
