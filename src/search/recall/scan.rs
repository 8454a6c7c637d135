//! Refuting a node's moves by reading a shelf's facts one by one, which suits few facts.

use super::Recall;
use crate::bits::{Bits, Words};
use crate::platform;
use crate::puzzle::{Fact, Puzzle};
use crate::search::frame::Node;
use crate::search::store::Store;
use crate::search::store::shelf::Shelf;

type Facts<'a, P> = Shelf<P, &'a [u64]>;

/// Takes the first fact that refutes a move, and pulls it back at once.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only the engine uses it")]
pub(crate) struct Scan;

impl<P: Puzzle> Recall<P> for Scan {
    #[inline(always)]
    fn close_moves(self, puzzle: &P, store: &mut Store<'_, P>, node: &mut Node<P>, below: usize) {
        store.prune(puzzle, node, below);
        node.scan(puzzle, &store.shelf(below));
    }

    #[inline(always)]
    fn learn(self, puzzle: &P, _: &mut Store<'_, P>, node: &mut Node<P>, fact: &Fact<P>, _: usize) {
        node.learn(puzzle, fact);
    }

    #[inline(always)]
    fn explain(self, _: &P, _: &mut Store<'_, P>, _: &mut Node<P>, _: usize) {}
}

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact on `shelf` refutes.
    #[inline(always)]
    pub(super) fn scan(&mut self, puzzle: &P, shelf: &Facts<'_, P>) {
        let rows = shelf.rows(0..shelf.len).unwrap_or_default();
        let facts = || {
            rows.rchunks_exact(Facts::<P>::ROW_WORDS.max(1))
                .map(Facts::<P>::read)
        };
        if P::SHRINKS {
            // One test shows that a fact refutes no move.
            let set = puzzle.set(&self.state);
            for fact in facts() {
                if fact.set.is_subset(set) {
                    self.open &= !puzzle.refute(&self.state, self.open, &fact, &mut self.reason);
                    if self.open == 0 {
                        break;
                    }
                }
            }
        } else if !rows.is_empty() {
            for number in self.open.members() {
                let child = puzzle.peek(&self.state, number);
                if let Some(fact) = facts().find(|fact| fact.set.is_subset(child)) {
                    self.close(puzzle, number, &fact);
                }
            }
        }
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
        } else if (platform::LARGE || P::Set::WORDS <= 2)
            && self.open & self.open.wrapping_sub(1) == 0
        {
            self.close(puzzle, current, fact);
        } else {
            // The reason is within the child's set, so the current move is among those refuted.
            // Naming it too lets the search end on a puzzle that breaks the contract.
            let refuted = puzzle.refute(&self.state, self.open, fact, &mut self.reason);
            self.open &= !(refuted | u64::single(current));
        }
    }
}
