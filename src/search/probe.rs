//! The kernel as a tool for a schedule: one question at a time, about any state and any level.
//!
//! A fact holds whichever question taught it, so the order of the questions bears on speed alone.

use alloc::vec::Vec;

use super::dispatch;
use super::frame::Frame;
use super::kernel::{Kernel, Progress};
use super::status::Status;
use super::store::{Plan, Store};
use crate::bits::Bits;
use crate::puzzle::Puzzle;

/// Filling this many words of a table takes about as long as a slice of nodes.
const DEAR_TABLE: usize = 1 << 12;

/// Frames are added this many at a time.
const SPARE_FRAMES: usize = 4;

/// A puzzle with its facts, and the question in hand.
pub(crate) struct Probe<P: Puzzle> {
    pub(crate) puzzle: P,
    frames: Vec<Frame<P>>,
    /// The level of the question. The kernel gets no frame above it, and so stops once the root fails.
    asked: usize,
    words: Vec<u64>,
    plan: Plan,
    progress: Progress,
    /// The levels that the store is laid out for, or 0 if it is not.
    levels: usize,
}

impl<P: Puzzle> Probe<P> {
    pub(crate) fn new(puzzle: P, words: Vec<u64>) -> Self {
        Self {
            puzzle,
            frames: Vec::new(),
            asked: 0,
            words,
            plan: Plan::NONE,
            progress: Progress::IDLE,
            levels: 0,
        }
    }

    pub(crate) fn take_words(&mut self) -> Vec<u64> {
        self.forget();
        core::mem::take(&mut self.words)
    }

    /// The words that the puzzle's tables may take.
    pub(crate) fn table_room(&self) -> usize {
        self.words.len() / 2
    }

    /// Drops all facts and tables, and the question with them.
    pub(crate) fn forget(&mut self) {
        (self.levels, self.plan, self.progress.status) = (0, Plan::NONE, Status::Idle);
    }

    /// Whether a stored fact shows that `state` needs more than `level` paid moves.
    pub(crate) fn refutes(&mut self, state: &P::State, level: usize) -> bool {
        let set = self.puzzle.set(state);
        let store = Store::<P>::new(&mut self.plan, &mut self.words);
        level < store.levels() && store.shelf(level).holds_within(set)
    }

    /// The most paid moves that a stored fact shows `state` to need.
    pub(crate) fn known_bound(&mut self, state: &P::State) -> usize {
        let levels = Store::<P>::new(&mut self.plan, &mut self.words).levels();
        let refuted = (0..levels).rev().find(|&level| self.refutes(state, level));
        refuted.map_or(0, |level| level + 1)
    }

    /// Asks whether `state`, which is no goal and has no free move, can be solved in `level` paid
    /// moves.
    pub(crate) fn ask(&mut self, state: P::State, level: usize) {
        let mut store = Store::<P>::new(&mut self.plan, &mut self.words);
        if level >= self.levels {
            // A move for each bit is enough for every flood, and for nearly every maze.
            self.levels = (4 * level).max(P::Set::CAPACITY + 1);
            store.reset(self.puzzle.table_words(), self.levels);
        }
        store.deepen(level, self.levels);
        if self.frames.len() <= level {
            self.frames.resize(level + SPARE_FRAMES, Frame::EMPTY);
        }
        self.asked = level;
        self.progress.nodes = 0;
        self.kernel().iterate(state, level);
    }

    /// Works on the question, for at most `budget` nodes. A table counts as one. Returns the nodes,
    /// and the reply once there is one.
    pub(crate) fn run<const VECTORS: bool>(&mut self, budget: u64) -> (u64, Option<bool>) {
        let mut store = Store::<P>::new(&mut self.plan, &mut self.words);
        let mut tables = 0;
        while let Some(below) = self.progress.limit.checked_sub(1)
            && store.awaits_table(below)
            && self.progress.nodes == 0
        {
            if tables == budget || tables as usize * self.puzzle.table_words() >= DEAR_TABLE {
                return (tables, None);
            }
            store.table(&self.puzzle, below);
            tables += 1;
        }
        let before = self.progress.nodes;
        if VECTORS {
            dispatch::run(self.kernel(), budget - tables);
        } else {
            dispatch::run_plain(self.kernel(), budget - tables);
        }
        let nodes = tables + self.progress.nodes - before;
        let status = self.progress.status;
        (
            nodes,
            (status != Status::Paused).then_some(status == Status::Optimal),
        )
    }

    /// The paid moves of the solution, once the reply is yes.
    pub(crate) fn path(&self) -> impl Iterator<Item = usize> {
        let path = &self.frames[self.progress.level + 1..=self.asked];
        path.iter().rev().filter_map(Frame::current)
    }

    fn kernel(&mut self) -> Kernel<'_, P> {
        Kernel {
            puzzle: &self.puzzle,
            frames: &mut self.frames[..=self.asked],
            store: Store::new(&mut self.plan, &mut self.words),
            progress: &mut self.progress,
        }
    }
}
