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

use core::num::NonZeroU16;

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

/// Why a walk has stopped.
enum Stop {
    /// It has had its nodes.
    Spent,
    Goal,
    RootFailed,
    /// A dive is out of frames.
    TooDeep,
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
        self.enter_root(root);
        self.begin_pass(limit);
    }

    /// Begins a dive from such a `root`.
    pub(super) fn dive_from(&mut self, root: P::State) {
        self.enter_root(root);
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
        node.map_or(0, |node| puzzle.moves(&node.state) & !node.open())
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
            let patience = NonZeroU16::new(self.progress.patience).filter(|_| P::DIVES);
            let slice = left.min(patience.unwrap_or(NonZeroU16::MAX).get().into());
            let (stop, nodes) = self.walk(&mut company, slice as usize);
            left -= nodes as u64;
            self.progress.patience = patience.map_or(0, |before| before.get() - nodes as u16);
            let is_impatient = patience.is_some() && self.progress.patience == 0;
            let Progress { floor, limit, .. } = *self.progress;
            match stop {
                Stop::Goal => self.keep_solution(),
                Stop::RootFailed => {
                    self.progress.floor = floor.max(limit + 1);
                    self.begin_pass(limit + 1);
                }
                Stop::TooDeep => self.begin_pass(floor),
                Stop::Spent if is_impatient && limit > floor => self.begin_pass(floor),
                Stop::Spent => {}
            }
        }
        self.progress.nodes += budget - left;
    }

    /// Goes on with the pass for at most `budget` nodes, and learns a fact from each that fails.
    /// Returns why it has stopped, and after how many.
    #[inline(always)]
    fn walk(&mut self, company: &mut impl Company, budget: usize) -> (Stop, usize) {
        let (puzzle, recall, store) = (self.puzzle, self.recall, &mut self.store);
        let (limit, is_diving) = (self.progress.limit, P::DIVES && self.progress.is_diving);
        let (mut level, mut left) = (limit - self.progress.depth, budget);
        let mut next = Frame::node(self.frames, limit - level);
        let stop = 'nodes: loop {
            if left == 0 {
                break Stop::Spent;
            }
            left -= 1;
            let Some(mut node) = next else {
                break Stop::TooDeep;
            };
            node.reopen(if level > 0 {
                puzzle.moves(&node.state)
            } else {
                0
            });
            match (level.checked_sub(1), is_diving) {
                (Some(below), false) => recall.close_moves(puzzle, store, node, below),
                (None, true) => break Stop::TooDeep,
                _ => {}
            }
            loop {
                let depth = limit - level;
                if node.open() != 0 {
                    let ranks = is_diving || P::RANKED && level >= P::RANKED_FROM;
                    let choices = company.choices(depth, node.open());
                    let (number, child) = choose(puzzle, &node.state, choices, ranks);
                    company.follow(depth, number);
                    node.current = number as u8;
                    if puzzle.is_goal(&child) {
                        break 'nodes Stop::Goal;
                    }
                    level -= 1;
                    next = self
                        .frames
                        .get_mut(depth + 1)
                        .map(|frame| frame.enter(child));
                    continue 'nodes;
                }

                if let Some(below) = level.checked_sub(1) {
                    recall.explain(puzzle, store, node, below);
                }
                let mut fact = node.reason;
                puzzle.conclude(&node.state, level, &mut fact);
                recall.keep(store, &fact, level);
                let Some(parent) = Frame::node(self.frames, depth.wrapping_sub(1)) else {
                    break 'nodes Stop::RootFailed;
                };
                (node, level) = (parent, level + 1);
                if (P::DIVES || R::IS_SHARED) && node.is_stale() {
                    // What it has found out may no longer hold, so it is expanded again.
                    next = Some(node);
                    continue 'nodes;
                }
                // The new fact refutes the move that led here, and perhaps some of its siblings.
                recall.learn(puzzle, store, node, &fact, level - 1);
            }
        };
        self.progress.depth = limit - level;
        (stop, budget - left)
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
    fn enter_root(&mut self, root: P::State) {
        self.progress.depth = 0;
        if let Some(frame) = self.frames.first_mut() {
            frame.enter(root);
        }
    }

    /// Keeps the path, whose last node's move has reached a goal. After a dive, the search for a
    /// shorter solution goes on from that node, which then has no move left.
    #[inline(never)]
    fn keep_solution(&mut self) {
        let depth = self.progress.depth;
        Frame::keep_path(self.frames, depth + 1);
        (self.progress.to_beat, self.progress.has_solution) = (depth + 1, true);
        match P::DIVES && self.progress.patience > 0 && self.progress.floor <= depth {
            true => self.set_limit(depth),
            false => self.begin_pass(self.progress.floor),
        }
    }
}

/// The one of `choices`, which are some, to try next, and the state after it and the free moves that
/// follow.
#[inline(always)]
fn choose<P: Puzzle>(puzzle: &P, state: &P::State, choices: u64, ranks: bool) -> (usize, P::State) {
    let mut best = choices.trailing_zeros() as usize % 64;
    let mut child = puzzle.step(state, best);
    let others = choices & choices.wrapping_sub(1);
    if ranks && others != 0 {
        let mut best_rank = puzzle.rank(&child);
        for number in others.members() {
            let other = puzzle.step(state, number);
            let rank = puzzle.rank(&other);
            if rank < best_rank {
                (best, child, best_rank) = (number, other, rank);
            }
        }
    }
    puzzle.play_free_moves(&mut child);
    (best, child)
}
