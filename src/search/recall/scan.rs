//! Refuting a node's moves by reading a level's facts one by one, for searches that learn few.
//!
//! Each level has a [`Block`] of the store's words: its number of facts, and then their rows. One that
//! fills keeps the newer half.

use super::Recall;
use crate::bits::{Bits, Words};
use crate::puzzle::{Fact, Puzzle};
use crate::search::frame::Node;
use crate::search::store::Store;

/// Its odd number of cache lines keeps the levels out of each other's way.
type Block = [u64; 8 * 33];

/// Takes the first fact that refutes a move, and pulls it back at once. It makes no use of a bound.
#[derive(Clone, Copy)]
pub(crate) struct Scan;

impl Scan {
    /// The words for so many `levels`. One that has none keeps no facts.
    pub(crate) const fn words(levels: usize) -> usize {
        levels * size_of::<Block>() / 8
    }
}

const fn row_words<P: Puzzle>() -> usize {
    P::Set::WORDS + P::Note::WORDS
}

/// The facts at which a block is full.
const fn capacity<P: Puzzle>() -> usize {
    256 / row_words::<P>()
}

#[inline(always)]
fn block<'a, P: Puzzle>(store: &'a mut Store<'_, P>, level: usize) -> Option<&'a mut Block> {
    store.raw().0.as_chunks_mut().0.get_mut(level)
}

#[inline(always)]
fn rows<'a, P: Puzzle>(store: &'a mut Store<'_, P>, level: usize) -> &'a [u64] {
    block(store, level).map_or(&[], |[len, rows @ ..]| {
        &rows[..*len as usize % capacity::<P>() * row_words::<P>()]
    })
}

impl<P: Puzzle> Recall<P> for Scan {
    #[inline(always)]
    fn close_moves(self, puzzle: &P, store: &mut Store<'_, P>, node: &mut Node<P>, below: usize) {
        node.scan(puzzle, rows(store, below));
    }

    #[inline(always)]
    fn deepen(self, _: &P, store: &mut Store<'_, P>, limit: usize, _: usize) {
        let ready = *store.raw().1;
        for level in ready..limit + 1 {
            block(store, level)
                .into_iter()
                .for_each(|[len, ..]| *len = 0);
        }
        *store.raw().1 = ready.max(limit + 1);
    }

    #[inline(always)]
    fn keep(self, store: &mut Store<'_, P>, fact: &Fact<P>, level: usize) {
        if let Some([len, rows @ ..]) = block(store, level) {
            (fact.set, fact.note).write_at(rows, *len as usize % capacity::<P>());
            *len += 1;
            if *len == capacity::<P>() as u64 {
                *len /= 2;
                rows.copy_within(*len as usize * row_words::<P>().., 0);
            }
        }
    }

    fn refutes(self, store: &mut Store<'_, P>, set: P::Set, level: usize) -> bool {
        let mut rows = rows(store, level).chunks_exact(row_words::<P>());
        rows.any(|row| P::Set::read(row).is_subset(set))
    }
}
