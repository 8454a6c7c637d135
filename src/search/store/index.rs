//! A bit-sliced index: for each possible member, a column with one bit for each fact that has it.
//!
//! The facts within a set are those with no member outside it. That is one OR for each such member,
//! over hundreds of facts at once.

use crate::bits::Bits;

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

/// The words of an index over sets of type `B`.
pub(crate) const fn words<B: Bits>() -> usize {
    B::CAPACITY / 64 * COLUMNS * GROUPS
}

/// Enters `set` as fact number `fact`. The first fact of a group vacates the rest of that group.
#[inline(always)]
pub(crate) fn enter<B: Bits>(index: &mut [u64], fact: usize, set: B) {
    let (group, bit) = (fact / GROUP % GROUPS, fact % GROUP);
    let columns = index.as_chunks_mut::<GROUPS>().0;
    let by_word = columns.as_chunks_mut::<COLUMNS>().0;
    for (word, columns) in by_word.iter_mut().enumerate().take(B::CAPACITY / 64) {
        if bit == 0 {
            columns.iter_mut().for_each(|column| column[group] = 0);
        }
        columns[VACANT][group] = !1 << bit;
        for member in set.word(word).members() {
            columns[member % 64][group] |= 1 << bit;
        }
    }
}

/// The slots of `index` that are vacant or hold a fact with a member of `set`, one bit each.
#[inline(always)]
pub(crate) fn meeting<B: Bits>(index: &[u64], set: B) -> Column {
    let by_word = index.as_chunks::<GROUPS>().0.as_chunks::<COLUMNS>().0;
    let mut slots = by_word.first().map_or([!0; GROUPS], |word| word[VACANT]);
    for (word, columns) in by_word.iter().enumerate().take(B::CAPACITY / 64) {
        let mut members = set.word(word);
        // Counted in fours, the loop's end is known early and is easier to predict. Once the
        // members have run out it reads the vacant column again, which changes nothing.
        for _ in 0..members.len().div_ceil(4) {
            for _ in 0..4 {
                let column = &columns[members.trailing_zeros() as usize];
                for (slots, more) in slots.iter_mut().zip(column) {
                    *slots |= more;
                }
                members &= members.wrapping_sub(1);
            }
        }
    }
    // Left to see how the words are used next, the compiler splits the vectors above.
    core::hint::black_box(slots)
}
