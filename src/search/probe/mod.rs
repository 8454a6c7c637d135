//! The kernel as a tool for a schedule: one query at a time, about any state.
//!
//! A fact holds whichever query taught it, so the order of the queries bears on speed alone.

#[cfg(feature = "std")]
mod sharing;

use alloc::vec::Vec;

use super::crowd::{Alone, Crowd};
use super::frame::Frame;
use super::kernel::{Kernel, Progress};
use super::recall::Recall;
use super::status::Status;
use super::store::{Plan, Store};
use crate::bits::Bits;
use crate::processor::Instructions;
use crate::puzzle::Puzzle;

/// The most levels above its floor that a search for the shortest covers.
pub(crate) const SPAN: usize = 32;

/// Filling this many words of tables takes about as long as a slice of nodes.
const DEAR_TABLES: usize = 1 << 12;

/// A puzzle with the layout of its facts, and the query in hand. Each call borrows the store's
/// words, which must be the same ones until the probe [`forget`](Self::forget)s.
pub(crate) struct Probe<P: Puzzle, R> {
    pub(crate) puzzle: P,
    pub(crate) recall: R,
    frames: Vec<Frame<P>>,
    /// The frames that this query uses. Those that earlier ones have left must not change it.
    depth: usize,
    plan: Plan,
    progress: Progress,
    /// The levels that the store is laid out for, or 0 if it is not.
    levels: usize,
    crowd: Crowd,
    /// For each level, the slot past the last fact that other probes have.
    #[cfg(feature = "std")]
    sent: Vec<usize>,
}

impl<P: Puzzle, R: Recall<P>> Probe<P, R> {
    pub(crate) fn new(puzzle: P, recall: R) -> Self {
        Self {
            puzzle,
            recall,
            frames: Vec::new(),
            depth: 0,
            plan: Plan::NONE,
            progress: Progress::IDLE,
            levels: 0,
            crowd: Crowd::default(),
            #[cfg(feature = "std")]
            sent: Vec::new(),
        }
    }

    /// Drops all facts and tables, and the query with them.
    pub(crate) fn forget(&mut self) {
        (self.levels, self.plan, self.progress) = (0, Plan::NONE, Progress::IDLE);
    }

    /// Whether a stored fact shows that `state` needs more than `level` paid moves.
    pub(crate) fn refutes(&mut self, words: &mut [u64], state: &P::State, level: usize) -> bool {
        let mut store = Store::new(&mut self.plan, words);
        level < store.levels() && (self.recall).refutes(&mut store, self.puzzle.set(state), level)
    }

    /// The most paid moves that a stored fact shows `state` to need.
    pub(crate) fn known_bound(&mut self, words: &mut [u64], state: &P::State) -> usize {
        let mut levels = (0..Store::<P>::new(&mut self.plan, words).levels()).rev();
        let refuted = levels.find(|&level| self.refutes(words, state, level));
        refuted.map_or(0, |level| level + 1)
    }

    /// Asks whether `root`, which is no goal and has no free move, can be solved in `level` paid moves.
    pub(crate) fn ask_within(&mut self, words: &mut [u64], root: P::State, level: usize) {
        self.ready(words, level, level + 1).deepen_from(root, level);
    }

    /// Asks for a shortest solution from such a `root`, which is known to need `floor` paid moves.
    /// The search may give up some levels higher, and then its floor has risen.
    pub(crate) fn ask_shortest(&mut self, words: &mut [u64], root: P::State, floor: usize) {
        // Each pass fills a table, and one slice may have them all.
        let tables = DEAR_TABLES / self.recall.tables(&self.puzzle).each.max(1);
        let mut kernel = self.ready(words, floor, floor + tables.clamp(1, SPAN));
        match P::DIVES {
            true => kernel.dive_from(root),
            false => kernel.deepen_from(root, floor),
        }
    }

    /// Lays out the store and the frames for a search from `floor` paid moves to below `to_beat`.
    /// If that is far past the levels that the store was laid out for, all its facts are lost.
    fn ready<'a>(
        &'a mut self,
        words: &'a mut [u64],
        floor: usize,
        to_beat: usize,
    ) -> Kernel<'a, P, R> {
        if to_beat > self.levels {
            let tables = self.recall.tables(&self.puzzle);
            self.levels = match tables.each {
                // A move for each bit is enough for every flood, and for nearly every maze.
                ..DEAR_TABLES => (4 * to_beat).max(P::Set::CAPACITY + 1),
                _ => 2 * to_beat + SPAN,
            };
            Store::<P>::new(&mut self.plan, words).reset(tables, self.levels);
        }
        // The store makes shelves for no more levels than there are frames.
        self.depth = floor + SPAN;
        if self.frames.len() < self.depth {
            self.frames.resize(self.depth, Frame::EMPTY);
        }
        self.progress = Progress::between(floor, to_beat);
        self.kernel(words)
    }

    /// Works on the query, for at most `budget` nodes. A table counts as one. Returns the nodes,
    /// and once the search is over, whether it has a solution.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        instructions: impl Instructions,
        words: &mut [u64],
        budget: u64,
    ) -> (u64, Option<bool>) {
        let before = self.progress.nodes;
        let (tables, is_ready) = match before {
            0 => self.fill_tables(words, budget),
            _ => (0, true),
        };
        let left = if is_ready { budget - tables } else { 0 };
        if const { R::IS_SHARED } {
            let mut crowd = core::mem::take(&mut self.crowd);
            self.kernel(words).run_on(instructions, &mut crowd, left);
            self.crowd = crowd;
        } else {
            self.kernel(words).run_on(instructions, Alone, left);
        }
        let status = self.progress.status;
        let reply = (status != Status::Paused).then_some(status == Status::Optimal);
        (tables + self.progress.nodes - before, reply)
    }

    /// Fills the tables below the first pass, as far as a slice allows. Returns how many it filled,
    /// and whether those were all.
    fn fill_tables(&mut self, words: &mut [u64], budget: u64) -> (u64, bool) {
        let mut store = Store::<P>::new(&mut self.plan, words);
        let mut tables = 0;
        while let Some(below) = self.progress.floor.checked_sub(1)
            && store.awaits_table(below)
        {
            if tables == budget || tables as usize * self.puzzle.table_words() >= DEAR_TABLES {
                return (tables, false);
            }
            store.table(&self.puzzle, below);
            tables += 1;
        }
        (tables, true)
    }

    /// The puzzle's tables from level 0 up. One that is not at hand is empty.
    pub(crate) fn tables<'a>(&self, words: &'a [u64]) -> impl Iterator<Item = &'a [u64]> + Clone {
        self.plan.tables(words)
    }

    /// The paid moves that the query began with, or more if the root has failed with those.
    pub(crate) fn floor(&self) -> usize {
        self.progress.floor
    }

    /// The paid moves of the solution, once there is one.
    pub(crate) fn path(&self) -> impl Iterator<Item = usize> {
        Frame::kept_path(&self.frames, self.progress.to_beat)
    }

    #[inline(always)]
    fn kernel<'a>(&'a mut self, words: &'a mut [u64]) -> Kernel<'a, P, R> {
        Kernel {
            puzzle: &self.puzzle,
            recall: self.recall,
            frames: &mut self.frames[..self.depth],
            store: Store::new(&mut self.plan, words),
            progress: &mut self.progress,
        }
    }
}
