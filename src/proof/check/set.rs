//! Sets of cells or regions, by number.

use std::vec::Vec;
use std::{iter, vec};

/// A set of numbers below a limit. Sets that meet in one operation have the same limit.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Set(Vec<u64>);

impl Set {
    /// The set of `members`, each of which is below `limit`.
    pub(super) fn of(limit: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self(vec![0; limit.div_ceil(64)]);
        members
            .into_iter()
            .for_each(|member| set.insert_four(member, 1));
        set
    }

    /// Inserts `first + i` for each bit `i` of `bits`. They must not straddle a multiple of 64.
    pub(super) fn insert_four(&mut self, first: usize, bits: u8) {
        self.0[first / 64] |= u64::from(bits) << (first % 64);
    }

    pub(super) fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    pub(super) fn contains(&self, member: usize) -> bool {
        (self.0[member / 64] >> (member % 64)) & 1 == 1
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The set as [`includes`](Self::includes) takes it.
    pub(super) fn words(&self) -> &[u64] {
        &self.0
    }

    /// Whether this set holds all of the one that has these words.
    pub(super) fn includes(&self, words: &[u64]) -> bool {
        iter::zip(&self.0, words).all(|(own, other)| other & !own == 0)
    }

    /// The members, in ascending order.
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(word, &bits)| {
            let mut left = bits;
            iter::from_fn(move || {
                let bit = (left != 0).then(|| left.trailing_zeros() as usize)?;
                left &= left - 1;
                Some(word * 64 + bit)
            })
        })
    }
}
