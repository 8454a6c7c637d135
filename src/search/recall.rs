//! Refuting a node's moves with stored facts.
//!
//! A fact of the level below refutes a move if its set lies within the set after that move. Where
//! several do, the one that adds least to the node's reason is taken: a smaller reason is a more
//! general fact, and the gain compounds from level to level.

use super::frame::Node;
use super::sieve::{BLOCK, Sieve, Test};
use super::store::{Shelf, Store};
use crate::bits::{Bits, Sealed, Words};
use crate::puzzle::{Puzzle, Reason};

/// Rows that are compared with each other: one for each bit of a mask.
const BATCH: usize = usize::BITS as usize;

/// So few facts are read faster than they are sifted.
const FEW: usize = 8;

/// The most words of a set that the sieve tests. It only narrows the choice, so any will do.
const MOST_TESTS: usize = 16;

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact on `shelf` refutes.
    #[inline(always)]
    pub(super) fn recall(&mut self, puzzle: &P, shelf: &Shelf<'_>, sieve: impl Sieve) {
        if shelf.indexed && shelf.len > FEW {
            return self.recall_sifted(puzzle, shelf, sieve);
        }
        let start = if shelf.indexed {
            Store::<P>::INDEX_WORDS
        } else {
            0
        };
        let rows = shelf
            .words
            .get(start..start + shelf.len * Store::<P>::ROW_WORDS);
        for rows in rows
            .unwrap_or_default()
            .rchunks(BATCH * Store::<P>::ROW_WORDS)
        {
            let row = |row: usize| rows.get(row * Store::<P>::ROW_WORDS..);
            self.refute(puzzle, rows.len() / Store::<P>::ROW_WORDS, row);
        }
    }

    /// Sifts the blocks, newest first, for facts within the union of the children. Only those can
    /// refute one of them.
    #[inline(always)]
    fn recall_sifted(&mut self, puzzle: &P, shelf: &Shelf<'_>, sieve: impl Sieve) {
        let mut union = P::Set::EMPTY;
        for number in self.open.members() {
            union |= puzzle.peek(&self.state, number);
        }
        let forbidden = P::Set::read(shelf.used).without(union);
        let (mut tests, mut count) = ([(0, 0); MOST_TESTS], 0);
        for word in 0..P::Set::WORDS.min(MOST_TESTS) {
            let test: Test = (word, forbidden.word(word));
            tests[count % MOST_TESTS] = test;
            count += usize::from(test.1 != 0);
        }
        let tests = tests.get(..count).unwrap_or_default();

        let blocks = shelf.len.div_ceil(BLOCK);
        let mut block = shelf.head.div_ceil(BLOCK);
        let mut found = heapless::Vec::<u32, BATCH>::new();
        for left in (0..blocks).rev() {
            block = if block == 0 { blocks } else { block } - 1;
            let start = block * Store::<P>::BLOCK_WORDS;
            let rows = start + Store::<P>::INDEX_WORDS;
            let Some(index) = shelf.words.get(start..rows) else {
                return;
            };
            let filled = u64::MAX >> (64 - (shelf.len - block * BLOCK).clamp(1, BLOCK));
            for row in (u64::from(sieve.sift(index.as_chunks().0, tests)) & filled).members() {
                let _ = found.push((rows + row * Store::<P>::ROW_WORDS) as u32);
            }
            if left == 0 || found.len() + BLOCK > BATCH {
                self.refute(puzzle, found.len(), |row| {
                    shelf.words.get(*found.get(row)? as usize..)
                });
                found.clear();
                if self.open == 0 {
                    return;
                }
            }
        }
    }

    /// Closes each open move that one of `count` rows refutes.
    #[inline(always)]
    fn refute<'a>(&mut self, puzzle: &P, count: usize, row: impl Fn(usize) -> Option<&'a [u64]>) {
        let fact = |number: usize| {
            let (set, note) = Words::read(row(number)?.get(..Store::<P>::ROW_WORDS)?);
            Some(Reason::<P::Set, P::Note> { set, note })
        };
        for number in self.open.members() {
            let child = puzzle.peek(&self.state, number);
            let mut hits = 0_usize;
            for row in (0..count).rev() {
                hits = hits << 1
                    | usize::from(fact(row).is_some_and(|fact| fact.set.is_subset(child)));
            }
            let hits = hits as u64;
            let Some(mut best) = hits.first() else {
                continue;
            };
            if hits & (hits - 1) != 0 {
                let mut least = usize::MAX;
                for row in hits.members() {
                    let Some(fact) = fact(row) else { continue };
                    least = least
                        .min(puzzle.cost(number, &fact, &self.reason) * BATCH + (BATCH - 1 - row));
                }
                best = BATCH - 1 - least % BATCH;
            }
            if let Some(fact) = fact(best) {
                self.close(puzzle, number, &fact);
            }
        }
    }
}
