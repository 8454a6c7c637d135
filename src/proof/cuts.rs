//! Turns the cuts of a puzzle's bound into facts, since a checker takes no bound on trust.
//!
//! A cut names a set of one or two members that needs more than `level` moves. Each move then leads
//! to such a set that needs more than `level - 1`, and so on down to level 0. Only the highest fact of
//! each set is remembered, and a proof has at most one for each set and level.

use std::vec::Vec;

use crate::bits::{Bits, Wide};
use crate::flood::{Flood, WideFlood};
use crate::lockstep::{Escape, Walkers};
use crate::puzzle::{Puzzle, Reason};

/// What a proof can make of a puzzle's reasons and of its bound.
pub(crate) trait Bound: Puzzle {
    /// Whether its cuts can be turned into facts. If not, a proof does without it.
    const PROVES_CUTS: bool = false;

    /// The cells that a fact's line lists.
    fn listed(reason: Reason<Self::Set, Self::Note>) -> Self::Set {
        reason.set
    }

    /// One or two members of the set after move `number` that need more than `level` moves. Either
    /// the bound with `table` shows that set to need that many, or `set` is a cut of a higher level.
    fn cut_after(&self, set: Self::Set, number: usize, level: usize, table: &[u64]) -> Self::Set {
        let _ = (number, level, table);
        set
    }
}

/// The store prunes more than a flood's bound does.
impl<const WORDS: usize> Bound for WideFlood<WORDS> {
    fn listed(reason: Reason<Wide<WORDS>, Wide<WORDS>>) -> Wide<WORDS> {
        reason.note
    }
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Bound for Flood<B, COLORS, CELLS> {
    fn listed(reason: Reason<B, B>) -> B {
        reason.note
    }
}

impl<B: Bits> Bound for Escape<B> {
    const PROVES_CUTS: bool = true;

    fn cut_after(&self, walkers: B, number: usize, level: usize, table: &[u64]) -> B {
        self.plan.cut(self.step(&walkers, number), level, table)
    }
}

impl<B: Bits> Bound for Walkers<B> {
    const PROVES_CUTS: bool = true;

    fn cut_after(&self, walkers: B, number: usize, level: usize, table: &[u64]) -> B {
        (self.maze().plan()).cut(self.step(&walkers, number), level, table)
    }
}

/// The most facts written for one cut at a time, which bounds the time of a node.
const MOST_FACTS: usize = 1024;

/// The facts written so far for sets of one or two members.
#[derive(Default)]
pub(super) struct Cuts {
    /// For each set, the levels that its highest fact covers, and that fact's number.
    written: Vec<(u32, u32)>,
}

impl Cuts {
    /// The number of a fact that `set` needs more than `level` moves. Those that are missing go to
    /// `write`, which takes a level, a set and a citation for each move, and returns a number.
    ///
    /// If too many are missing, it writes some and returns `None`. A later call builds on those.
    pub(super) fn fact<P: Bound>(
        &mut self,
        puzzle: &P,
        set: P::Set,
        level: usize,
        mut write: impl FnMut(usize, P::Set, &[u64]) -> u64,
    ) -> Option<u64> {
        if let Some(fact) = self.find(set, level) {
            return Some(fact);
        }
        let (mut wanted, mut citations, mut facts) = (std::vec![(set, level)], Vec::new(), 0);
        'wanted: while let Some(&(set, level)) = wanted.last().filter(|_| facts < MOST_FACTS) {
            citations.clear();
            for number in (0..puzzle.move_count()).filter(|_| level > 0) {
                let child = puzzle.cut_after(set, number, level - 1, &[]);
                let Some(cited) = self.find(child, level - 1) else {
                    wanted.push((child, level - 1));
                    continue 'wanted;
                };
                citations.push(cited);
            }
            let fact = write(level, set, &citations);
            let slot = slot(set);
            self.written
                .resize(self.written.len().max(slot + 1), (0, 0));
            // The format's numbers are below 2^32.
            self.written[slot] = (level as u32 + 1, fact as u32);
            wanted.pop();
            facts += 1;
        }
        self.find(set, level)
    }

    fn find(&self, set: impl Bits, level: usize) -> Option<u64> {
        let &(levels, fact) = self.written.get(slot(set))?;
        (level < levels as usize).then_some(fact.into())
    }
}

/// The place of a set of one or two members in a triangular table.
fn slot(set: impl Bits) -> usize {
    assert!(matches!(set.len(), 1 | 2));
    let (first, last) = (set.first().unwrap_or(0), set.last().unwrap_or(0));
    last * (last + 1) / 2 + first
}
