//! Refuting a node's moves with stored facts.
//!
//! A fact of the level below refutes a move if its set lies within the set after that move. Where
//! many facts are stored, the one that adds least to the node's reason is taken: a smaller reason
//! is a more general fact, and the gain compounds from level to level. The index only proposes
//! facts. Each is tested in full before it is used.

use super::frame::Node;
use super::shelf::{Fact, Shelf};
use super::sieve::{BLOCK, Sieve};
use crate::bits::{Bits, Sealed, Words};
use crate::puzzle::Puzzle;

/// Among so few facts, choosing the best costs more than it saves.
const FEW: usize = 8;

/// Sets of up to this many words are sifted for each move, and wider ones for all moves at once.
const NARROW: usize = 2;

/// The most words of a set that the sieve tests.
const MOST_TESTS: usize = 16;

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact on `shelf` refutes.
    #[inline(always)]
    pub(super) fn recall(&mut self, puzzle: &P, shelf: &Shelf<'_, P>, sieve: impl Sieve) {
        if shelf.is_indexed() && P::Set::WORDS > NARROW {
            return self.recall_together(puzzle, shelf, sieve);
        }
        for number in self.open.members() {
            let child = puzzle.peek(&self.state, number);
            let fact = if !shelf.is_indexed() {
                shelf.newest_within(child)
            } else if shelf.len() <= FEW {
                newest_of_few(shelf, child, sieve)
            } else {
                self.cheapest(puzzle, number, child, shelf, sieve)
            };
            if let Some(fact) = fact {
                self.close(puzzle, number, &fact);
            }
        }
    }

    /// The cheapest fact within `child`, the set after move `number`.
    #[inline(always)]
    fn cheapest(
        &self,
        puzzle: &P,
        number: usize,
        child: P::Set,
        shelf: &Shelf<'_, P>,
        sieve: impl Sieve,
    ) -> Option<Fact<P>> {
        let tests: [_; NARROW] = core::array::from_fn(|word| (word, !child.word(word)));
        let tests = tests.get(..P::Set::WORDS)?;
        let (mut best, mut least) = (None, usize::MAX);
        for block in shelf.blocks() {
            for row in block.sift(sieve, tests).members() {
                let Some(fact) = block.fact(row).filter(|fact| fact.set.is_subset(child)) else {
                    continue;
                };
                let cost = puzzle.cost(number, &fact, &self.reason);
                if cost < least {
                    (best, least) = (Some(fact), cost);
                }
            }
            if least == 0 {
                break;
            }
        }
        best
    }

    /// Sifts for the facts within the union of the children, since no other can refute one of them.
    #[inline(always)]
    fn recall_together(&mut self, puzzle: &P, shelf: &Shelf<'_, P>, sieve: impl Sieve) {
        let mut forbidden = shelf.union();
        for number in self.open.members() {
            forbidden = forbidden.without(puzzle.peek(&self.state, number));
        }
        let (mut tests, mut count) = ([(0, 0); MOST_TESTS], 0);
        for word in 0..P::Set::WORDS.min(MOST_TESTS) {
            tests[count % MOST_TESTS] = (word, forbidden.word(word));
            count += usize::from(forbidden.word(word) != 0);
        }
        let tests = tests.get(..count).unwrap_or_default();

        let mut blocks = shelf.blocks();
        let mut found = heapless::Vec::<&[u64], 64>::new();
        while self.open != 0 {
            found.clear();
            while found.len() + BLOCK <= found.capacity()
                && let Some(block) = blocks.next()
            {
                for row in block.sift(sieve, tests).members() {
                    let _ = found.push(block.row(row));
                }
            }
            if found.is_empty() {
                return;
            }
            self.refute(puzzle, &found);
        }
    }

    /// Closes each open move that one of up to 64 `rows` refutes, with the cheapest of them.
    #[inline(always)]
    fn refute(&mut self, puzzle: &P, rows: &[&[u64]]) {
        for number in self.open.members() {
            let child = puzzle.peek(&self.state, number);
            let mut hits = 0_u64;
            for row in rows.iter().rev() {
                hits = hits << 1 | u64::from(P::Set::read(row).is_subset(child));
            }
            let fact = |row: usize| Shelf::<P>::fact(rows.get(row)?);
            let Some(mut best) = hits.first() else {
                continue;
            };
            if hits & (hits - 1) != 0 {
                let mut least = usize::MAX;
                for row in hits.members() {
                    let Some(fact) = fact(row) else { continue };
                    least = least.min(puzzle.cost(number, &fact, &self.reason) << 6 | row);
                }
                best = least % 64;
            }
            if let Some(fact) = fact(best) {
                self.close(puzzle, number, &fact);
            }
        }
    }
}

/// The newest fact within `child`, on a shelf of at most [`FEW`].
#[inline(always)]
fn newest_of_few<P: Puzzle>(
    shelf: &Shelf<'_, P>,
    child: P::Set,
    sieve: impl Sieve,
) -> Option<Fact<P>> {
    let tests: [_; NARROW] = core::array::from_fn(|word| (word, !child.word(word)));
    let block = shelf.block(0)?;
    let hits = block.sift_first::<FEW>(sieve, tests.get(..P::Set::WORDS)?);
    block
        .fact(hits.last()?)
        .filter(|fact| fact.set.is_subset(child))
}
