//! Pulling a fact back as soon as it refutes a move, which every way to recall does among few facts.

use crate::bits::{Bits, Words, bit_among};
use crate::platform;
use crate::puzzle::{Fact, Puzzle, Reason};
use crate::search::frame::Node;

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact in `rows` refutes, with the last that does.
    #[inline(always)]
    pub(super) fn scan(&mut self, puzzle: &P, rows: &[u64]) {
        let facts = || {
            rows.rchunks_exact((P::Set::WORDS + P::Note::WORDS).max(1))
                .map(Words::read)
                .map(|(set, note)| Reason::<P::Set, P::Note> { set, note })
        };
        if P::SHRINKS {
            // One test shows that a fact refutes no move.
            let set = puzzle.set(&self.state);
            for fact in facts() {
                if fact.set.is_subset(set) {
                    let refuted = puzzle.refute(&self.state, self.open(), &fact, &mut self.reason);
                    self.rule_out(refuted);
                    if self.open() == 0 {
                        break;
                    }
                }
            }
        } else if !rows.is_empty() {
            for number in self.open().members() {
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
            for number in self.open().members() {
                if number == current || fact.set.is_subset(puzzle.peek(&self.state, number)) {
                    self.close(puzzle, number, fact);
                }
            }
        } else if (platform::LARGE || P::Set::WORDS <= 2)
            && self.open() & self.open().wrapping_sub(1) == 0
        {
            // No other move is open. On a chip's wide sets, this shortcut is not worth its code.
            self.close(puzzle, current, fact);
        } else {
            // The reason is within the child's set, so the current move is among those refuted.
            // Naming it too lets the search end on a puzzle that breaks the contract.
            let refuted = puzzle.refute(&self.state, self.open(), fact, &mut self.reason);
            self.rule_out(refuted | bit_among(P::POSSIBLE, current));
        }
    }
}
