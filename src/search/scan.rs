//! Refuting a node's moves by reading a shelf's facts one by one, which suits few facts and small
//! processors.

use super::frame::Node;
use super::shelf::{Fact, Shelf};
use crate::bits::Bits;
use crate::puzzle::Puzzle;

type Facts<'a, P> = Shelf<P, &'a [u64]>;

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact on `shelf` refutes.
    #[inline(always)]
    pub(super) fn scan(&mut self, puzzle: &P, shelf: &Facts<'_, P>) {
        if P::SHRINKS {
            self.scan_by_fact(puzzle, shelf);
        } else {
            self.scan_by_move(puzzle, shelf);
        }
    }

    /// Closes each move with the last fact that refutes it.
    #[inline(always)]
    fn scan_by_move(&mut self, puzzle: &P, shelf: &Facts<'_, P>) {
        for number in self.open.members() {
            let child = puzzle.peek(&self.state, number);
            let mut facts = (0..shelf.len).rev().map_while(|slot| shelf.fact(slot));
            if let Some(fact) = facts.find(|fact| fact.set.is_subset(child)) {
                self.close(puzzle, number, &fact);
            }
        }
    }

    /// The same for sets that only shrink, where one test shows that a fact refutes no move.
    #[inline(always)]
    fn scan_by_fact(&mut self, puzzle: &P, shelf: &Facts<'_, P>) {
        let set = puzzle.set(&self.state);
        for slot in (0..shelf.len).rev() {
            let Some(fact) = shelf.fact(slot) else { return };
            if fact.set.is_subset(set) {
                self.open &= !puzzle.refute(&self.state, self.open, &fact, &mut self.reason);
                if self.open == 0 {
                    return;
                }
            }
        }
    }

    /// Closes the current move, whose child has failed for the reason `fact`, and any other that
    /// this refutes.
    #[inline(always)]
    pub(super) fn learn(&mut self, puzzle: &P, fact: &Fact<P>) {
        let current = usize::from(self.current);
        if P::SHRINKS {
            // The reason is within the child's set, so the current move is among those refuted.
            // Naming it too lets the search end on a puzzle that breaks the contract.
            let refuted = puzzle.refute(&self.state, self.open, fact, &mut self.reason);
            self.open &= !(refuted | u64::single(current));
            return;
        }
        for number in self.open.members() {
            if number == current || fact.set.is_subset(puzzle.peek(&self.state, number)) {
                self.close(puzzle, number, fact);
            }
        }
    }
}
