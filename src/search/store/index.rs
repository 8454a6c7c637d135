//! A bit-sliced index: for each possible member, a column with one bit for each fact that has it.
//!
//! The facts within a set are those with no member outside it. That is one OR for each such member,
//! over hundreds of facts at once. Sets come as their words, so that all set types share this code.

use crate::bits::Bits;
use crate::processor::vectorized;

/// The facts that share a word of each column.
pub(crate) const GROUP: usize = 64;

/// The words of a column: one cache line.
pub(crate) const GROUPS: usize = 8;

/// The facts that one index covers.
pub(crate) const SPAN: usize = GROUP * GROUPS;

type Column = [u64; GROUPS];

/// Each word of a set has a column for each of its bits, and then one that marks vacant slots.
const VACANT: usize = 64;
const COLUMNS: usize = VACANT + 1;

/// The words of an index over sets of `set_words`.
#[inline(always)]
pub(crate) const fn words(set_words: usize) -> usize {
    set_words * COLUMNS * GROUPS
}

/// Enters `set` as fact number `fact`. The first fact of a group vacates the rest of that group.
#[inline(always)]
pub(crate) fn enter(index: &mut [u64], fact: usize, set: &[u64]) {
    let (group, bit) = (fact / GROUP % GROUPS, fact % GROUP);
    let columns = index.as_chunks_mut::<GROUPS>().0;
    for (columns, &word) in columns.as_chunks_mut::<COLUMNS>().0.iter_mut().zip(set) {
        if bit == 0 {
            columns.iter_mut().for_each(|column| column[group] = 0);
        }
        visit(word, |member| columns[member][group] |= 1 << bit);
        columns[VACANT][group] = !1 << bit;
    }
}

/// The facts of `index` that lie within `set`, one bit each. `union` has the members of them all.
#[inline(never)]
pub(crate) fn within(index: &[u64], union: &[u64], set: &[u64]) -> Column {
    vectorized(
        #[inline(always)]
        || {
            let by_word = index.as_chunks::<GROUPS>().0.as_chunks::<COLUMNS>().0;
            let mut others = by_word.first().map_or([!0; GROUPS], |word| word[VACANT]);
            for ((columns, union), &word) in by_word.iter().zip(union).zip(set) {
                visit(union.without(word), |member| {
                    for (others, more) in others.iter_mut().zip(&columns[member]) {
                        *others |= more;
                    }
                });
            }
            others.map(|others| !others)
        },
    )
}

/// Calls `each` with the members of `word`. Counted in fours, the loop's end is known early and is
/// easier to predict. Once the members have run out it names the vacant column.
#[inline(always)]
fn visit(mut word: u64, mut each: impl FnMut(usize)) {
    for _ in 0..word.len().div_ceil(4) {
        for _ in 0..4 {
            each(word.trailing_zeros() as usize);
            word &= word.wrapping_sub(1);
        }
    }
}
