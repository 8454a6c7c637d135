//! Turns the cuts of a puzzle's bound into facts, since a checker takes no bound on trust.
//!
//! A cut names a set of one or two members that needs more than `level` moves. Each move then leads
//! to such a set that needs more than `level - 1`, and so on down to level 0. There are few such
//! sets, so remembering the highest fact of each keeps the work small.

use std::vec::Vec;

use super::provable::Provable;
use crate::bits::Bits;

/// The facts written so far for sets of one or two members.
#[derive(Default)]
pub(super) struct Cuts {
    /// For each set, the levels that its highest fact covers, and that fact's number.
    written: Vec<(u32, u32)>,
}

impl Cuts {
    /// The number of a fact that `set` needs more than `level` moves. Those that are missing go to
    /// `write`, which takes a level, a set and a citation for each move, and returns a number.
    pub(super) fn fact<P: Provable>(
        &mut self,
        puzzle: &P,
        set: P::Set,
        level: usize,
        mut write: impl FnMut(usize, P::Set, &[u64]) -> u64,
    ) -> u64 {
        if let Some(fact) = self.find(set, level) {
            return fact;
        }
        let (mut wanted, mut citations, mut fact) = (std::vec![(set, level)], Vec::new(), 0);
        'wanted: while let Some(&(set, level)) = wanted.last() {
            citations.clear();
            for number in (0..P::CUT_MOVES).filter(|_| level > 0) {
                let child = puzzle.cut_after(set, number, level - 1, &[]);
                let Some(cited) = self.find(child, level - 1) else {
                    wanted.push((child, level - 1));
                    continue 'wanted;
                };
                citations.push(cited);
            }
            fact = write(level, set, &citations);
            let slot = slot(set);
            self.written
                .resize(self.written.len().max(slot + 1), (0, 0));
            // The format's numbers are below 2^32.
            self.written[slot] = (level as u32 + 1, fact as u32);
            wanted.pop();
        }
        fact
    }

    fn find(&self, set: impl Bits, level: usize) -> Option<u64> {
        let &(levels, fact) = self.written.get(slot(set))?;
        (level < levels as usize).then_some(fact.into())
    }
}

/// The place of a set of one or two members in a triangular table.
fn slot(set: impl Bits) -> usize {
    let (first, last) = (set.first().unwrap_or(0), set.last().unwrap_or(0));
    last * (last + 1) / 2 + first
}
