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
        set.refill(members.into_iter());
        set
    }

    /// Becomes the set of `members`.
    pub(super) fn refill(&mut self, members: impl Iterator<Item = usize>) {
        self.0.fill(0);
        members.for_each(|member| self.insert_four(member, 1));
    }

    /// Inserts `first + i` for each bit `i` of `bits`. They must not straddle a multiple of 64.
    pub(super) fn insert_four(&mut self, first: usize, bits: u8) {
        self.0[first / 64] |= u64::from(bits) << (first % 64);
    }

    pub(super) fn add(&mut self, members: &Sparse) {
        for &(word, bits) in &members.0 {
            self.0[word] |= bits;
        }
    }

    pub(super) fn take(&mut self, members: &Sparse) {
        for &(word, bits) in &members.0 {
            self.0[word] &= !bits;
        }
    }

    pub(super) fn minus(mut self, other: &Self) -> Self {
        iter::zip(&mut self.0, &other.0).for_each(|(own, other)| *own &= !other);
        self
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

    /// Becomes `other`, in the room that it has.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// The least member that `other` lacks.
    pub(super) fn first_outside(&self, other: &Self) -> Option<usize> {
        let mut words = iter::zip(&self.0, &other.0).enumerate();
        words.find_map(|(word, (own, other))| Some(word * 64 + bits(own & !other).next()?))
    }

    /// The members, in ascending order.
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        let members = |(word, &own)| bits(own).map(move |bit| word * 64 + bit);
        self.0.iter().enumerate().flat_map(members)
    }
}

/// A few numbers out of many: the words of their set that are not zero, each with its place.
pub(super) struct Sparse(Vec<(usize, u64)>);

impl Sparse {
    pub(super) fn of(mut members: Vec<usize>) -> Self {
        members.sort_unstable();
        let word = |run: &[usize]| {
            (
                run[0] / 64,
                run.iter().fold(0, |all, at| all | 1 << (at % 64)),
            )
        };
        Self(
            members
                .chunk_by(|one, next| one / 64 == next / 64)
                .map(word)
                .collect(),
        )
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        let members = |&(word, own): &(usize, u64)| bits(own).map(move |bit| word * 64 + bit);
        self.0.iter().flat_map(members)
    }
}

/// The places of the ones in `word`, in ascending order.
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
