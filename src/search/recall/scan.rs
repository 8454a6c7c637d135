//! Refuting a node's moves by reading a shelf's facts one by one, which suits few facts and small
//! processors.

use super::Recall;
use crate::bits::{Bits, Words};
use crate::platform;
use crate::puzzle::{Fact, Puzzle};
use crate::search::frame::Node;
use crate::search::store::Store;
use crate::search::store::shelf::{Marks, Shelf};

type Facts<'a, P> = Shelf<P, &'a [u64]>;

/// Takes the first fact that refutes a move, and pulls it back at once.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "on a large processor, only the engine uses it")]
pub(crate) struct Scan;

impl<P: Puzzle> Recall<P> for Scan {
    #[inline(always)]
    fn close_moves(self, puzzle: &P, store: &mut Store<'_, P>, node: &mut Node<P>, below: usize) {
        store.prune(puzzle, node, below);
        let served = node.scan(puzzle, &store.shelf(below));
        if !platform::LARGE {
            store.shelf_mut(below).mark(served);
        }
    }

    #[inline(always)]
    fn learn(self, puzzle: &P, _: &mut Store<'_, P>, node: &mut Node<P>, fact: &Fact<P>, _: usize) {
        node.learn(puzzle, fact);
    }

    #[inline(always)]
    fn explain(self, _: &P, _: &mut Store<'_, P>, _: &mut Node<P>, _: usize) {}
}

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact on `shelf` refutes, and returns the slots that served.
    #[inline(always)]
    pub(super) fn scan(&mut self, puzzle: &P, shelf: &Facts<'_, P>) -> Marks {
        let Some(rows) = shelf.rows(0..shelf.len) else {
            return Marks::NONE;
        };
        let mut served = Marks::NONE;
        if P::SHRINKS {
            // One test shows that a fact refutes no move.
            let set = puzzle.set(&self.state);
            for (slot, row) in last_to_first::<P>(rows, shelf.len) {
                if !P::Set::read(row).is_subset(set) {
                    continue;
                }
                let fact = Facts::<P>::read(row);
                let refuted = puzzle.refute(&self.state, self.open, &fact, &mut self.reason);
                self.open &= !refuted;
                if refuted != 0 {
                    served.add(slot);
                    if self.open == 0 {
                        break;
                    }
                }
            }
        } else if !rows.is_empty() {
            for number in self.open.members() {
                let child = puzzle.peek(&self.state, number);
                for (slot, row) in last_to_first::<P>(rows, shelf.len) {
                    let fact = Facts::<P>::read(row);
                    if fact.set.is_subset(child) {
                        served.add(slot);
                        self.close(puzzle, number, &fact);
                        break;
                    }
                }
            }
        }
        served
    }

    /// Closes the current move, whose child has failed for the reason `fact`, and any other that
    /// this refutes.
    #[inline(always)]
    pub(super) fn learn(&mut self, puzzle: &P, fact: &Fact<P>) {
        let current = usize::from(self.current);
        if !P::SHRINKS {
            for number in self.open.members() {
                if number == current || fact.set.is_subset(puzzle.peek(&self.state, number)) {
                    self.close(puzzle, number, fact);
                }
            }
        } else if self.open & self.open.wrapping_sub(1) == 0 {
            self.close(puzzle, current, fact);
        } else {
            // The reason is within the child's set, so the current move is among those refuted.
            // Naming it too lets the search end on a puzzle that breaks the contract.
            let refuted = puzzle.refute(&self.state, self.open, fact, &mut self.reason);
            self.open &= !(refuted | u64::single(current));
        }
    }
}

/// Each of the `len` rows with its slot. At opt-level z, `chunks_exact` would leave a path to a panic.
#[inline(always)]
fn last_to_first<P: Puzzle>(mut rows: &[u64], len: usize) -> impl Iterator<Item = (usize, &[u64])> {
    let mut slot = len;
    core::iter::from_fn(
        #[inline(always)]
        move || {
            let start = rows.len().checked_sub(Facts::<P>::ROW_WORDS.max(1))?;
            let (earlier, row) = rows.split_at_checked(start)?;
            (rows, slot) = (earlier, slot.wrapping_sub(1));
            Some((slot, row))
        },
    )
}
