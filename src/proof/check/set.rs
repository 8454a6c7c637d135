//! Cells by number: sets of them, and which are beside which.

use std::{array, iter};

/// The most cells that a puzzle may have.
pub(super) const MAX_CELLS: usize = 1024;

/// A set of numbers below [`MAX_CELLS`].
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Set([u64; MAX_CELLS / 64]);

impl Set {
    pub(super) const EMPTY: Self = Self([0; MAX_CELLS / 64]);

    pub(super) fn insert(&mut self, member: usize) {
        self.insert_four(member, 1);
    }

    /// Inserts `first + i` for each bit `i` of `bits`. They must not straddle a multiple of 64.
    pub(super) fn insert_four(&mut self, first: usize, bits: u8) {
        self.0[first / 64] |= u64::from(bits) << (first % 64);
    }

    pub(super) fn contains(&self, member: usize) -> bool {
        (self.0[member / 64] >> (member % 64)) & 1 == 1
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub(super) fn is_subset(&self, other: &Self) -> bool {
        self.minus(other).is_empty()
    }

    pub(super) fn union(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub(super) fn intersection(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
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

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

/// The cells east, north, south and west of `cell`, where the grid has them.
pub(super) fn neighbors(width: usize, height: usize, cell: usize) -> [Option<usize>; 4] {
    let (row, column) = (cell / width, cell % width);
    [
        (column + 1 < width).then(|| cell + 1),
        (row > 0).then(|| cell - width),
        (row + 1 < height).then(|| cell + width),
        (column > 0).then(|| cell - 1),
    ]
}
