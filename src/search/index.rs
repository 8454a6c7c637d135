//! A bit-sliced index: for each possible member, a column with one bit for each fact that has it.
//!
//! The facts within a set are those with no member outside it. That is one OR for each such member,
//! over hundreds of facts at once.

use crate::bits::Bits;

/// The facts that share a word of each column.
pub(super) const GROUP: usize = 64;

/// The words of a column: one cache line.
pub(super) const GROUPS: usize = 8;

/// The facts that one index covers.
pub(super) const SPAN: usize = GROUP * GROUPS;

type Column = [u64; GROUPS];

/// The words of an index over sets of type `B`.
pub(super) const fn words<B: Bits>() -> usize {
    B::CAPACITY * GROUPS
}

/// Enters `set` as fact number `fact`. The first fact of a group clears the rest of that group.
#[inline(always)]
pub(super) fn enter<B: Bits>(index: &mut [u64], fact: usize, set: B) {
    let (group, bit) = (fact / GROUP % GROUPS, fact % GROUP);
    let by_word = index.as_chunks_mut::<GROUPS>().0.as_chunks_mut::<64>().0;
    for (word, columns) in by_word.iter_mut().enumerate().take(B::CAPACITY / 64) {
        if bit == 0 {
            columns.iter_mut().for_each(|column| column[group] = 0);
        }
        for member in set.word(word).members() {
            columns[member % 64][group] |= 1 << bit;
        }
    }
}

/// The facts of `index` that have a member of `set`, one bit each.
#[inline(always)]
pub(super) fn meeting<B: Bits>(index: &[u64], set: B) -> Column {
    let mut facts = [0; GROUPS];
    let by_word = index.as_chunks::<GROUPS>().0.as_chunks::<64>().0;
    for (word, columns) in by_word.iter().enumerate().take(B::CAPACITY / 64) {
        for member in set.word(word).members() {
            for (facts, more) in facts.iter_mut().zip(&columns[member % 64]) {
                *facts |= more;
            }
        }
    }
    // Left to see how the words are used next, the compiler splits the vectors above.
    core::hint::black_box(facts)
}
