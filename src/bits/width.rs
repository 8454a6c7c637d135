//! Lets a puzzle keep different data for a machine word and for a [`Wide`](super::Wide) set, with no
//! room taken by the other's.

/// Plain data with a constant value of all zeros, which can be put in place without a copy.
pub(crate) trait Blank: Clone + Send + Sync + Unpin {
    const BLANK: Self;
}

/// What a [`Sealed::ByWidth`](super::Sealed::ByWidth) holds.
pub(crate) enum Width<A, B> {
    Word(A),
    Wide(B),
}

impl Blank for u64 {
    const BLANK: Self = 0;
}

impl Blank for u128 {
    const BLANK: Self = 0;
}

impl<T: Blank, const LEN: usize> Blank for [T; LEN] {
    const BLANK: Self = [T::BLANK; LEN];
}
