//! Refuting a node's moves by reading a shelf's facts one by one, which suits few facts and small
//! processors.

use super::frame::Node;
use super::shelf::Shelf;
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
            if !fact.set.is_subset(set) {
                continue;
            }
            let mut refuted = 0;
            for number in self.open.members() {
                refuted |=
                    u64::from(fact.set.is_subset(puzzle.peek(&self.state, number))) << number;
            }
            for number in refuted.members() {
                self.close(puzzle, number, &fact);
            }
        }
    }
}
