//! Sets of small numbers held in machine words. They know no puzzle.

mod distances;
mod note;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod vector;
mod wide;
mod width;
mod word;

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::platform::{self, Lane};

pub(crate) use distances::{Distances, exceeding};
pub use note::Note;
pub(crate) use note::Words;
pub use wide::Wide;
pub(crate) use width::{Blank, Width};

/// A set of numbers below [`CAPACITY`](Bits::CAPACITY), one bit each.
///
/// The trait is sealed. Its types are `u64`, `u128` and [`Wide`]. No method panics.
///
/// # Choosing a set type
///
/// Take the narrowest that fits; one that is too narrow gives
/// [`BoardError::TooLarge`](crate::BoardError::TooLarge). The one exception is a flood that outgrows
/// `u64`: it is faster on `Wide<2>` than on `u128`, if there is memory for that type's table.
///
/// | Type | Any flood of up to | Any walled maze of up to |
/// |---|---|---|
/// | `u64` | 8×8 | 10×10 |
/// | `u128` | 11×11 | 13×13 |
/// | `Wide<4>` | 16×16 | 18×18 |
/// | `Wide<16>` | 32×32 | 32×32 |
///
/// ```
/// use bitsweep::{Bits, Wide};
///
/// let set = Wide::<2>::single(3) | Wide::single(63);
/// assert!(set.shift_up(1).members().eq([4, 64]));
/// assert!(Wide::single(63).is_subset(set));
/// ```
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Bits:
    Sealed
    + Note
    + Eq
    + Hash
    + Debug
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    /// How many numbers the set has room for.
    const CAPACITY: usize;

    /// The set with no member.
    const EMPTY: Self;

    /// The set that holds only `member`, or the empty set if there is no room for it.
    fn single(member: usize) -> Self;

    /// Whether `member` is in the set.
    fn contains(self, member: usize) -> bool;

    /// Whether the set has no member.
    fn is_empty(self) -> bool;

    /// The number of members.
    fn len(self) -> usize;

    /// The smallest member.
    fn first(self) -> Option<usize>;

    /// The largest member.
    fn last(self) -> Option<usize>;

    /// The members, smallest first.
    fn members(self) -> impl Iterator<Item = usize>;

    /// Adds `by` to each member, and drops those for which there is no room.
    #[must_use]
    fn shift_up(self, by: usize) -> Self;

    /// Takes `by` from each member, and drops those that fall below zero.
    #[must_use]
    fn shift_down(self, by: usize) -> Self;

    /// The members that are not in `other`.
    #[must_use]
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    /// Whether every member is also in `other`.
    #[inline(always)]
    fn is_subset(self, other: Self) -> bool {
        self.without(other).is_empty()
    }
}

/// The half of [`Bits`] that only this crate sees.
pub(crate) trait Sealed: Blank {
    /// `A` if this type is a machine word, and `B` if it is [`Wide`].
    type ByWidth<A: Blank, B: Blank>: Blank;

    /// A table with one set for each possible member.
    type Table: Blank;

    fn by_width<A: Blank, B: Blank>(data: &Self::ByWidth<A, B>) -> Width<&A, &B>;

    fn by_width_mut<A: Blank, B: Blank>(data: &mut Self::ByWidth<A, B>) -> Width<&mut A, &mut B>;

    /// The rows of `table`, 64 for each word.
    fn rows(table: &Self::Table) -> &[[Self; 64]];

    fn rows_mut(table: &mut Self::Table) -> &mut [[Self; 64]];

    /// Adds `member` in place, if there is room for it.
    fn insert(&mut self, member: usize);

    /// The 64 bits from `64 * index` on, or zero past the end.
    fn word(&self, index: usize) -> u64;

    /// All of those words.
    fn words(&self) -> impl AsRef<[u64]>;

    /// A register's worth of bits, likewise.
    #[inline(always)]
    fn lane(&self, index: usize) -> Lane {
        let first = index * Lane::BITS as usize;
        (self.word(first / 64) >> (first % 64)) as Lane
    }

    /// Whether the sets have a member in common.
    #[inline(always)]
    fn meets(&self, other: &Self) -> bool
    where
        Self: Bits,
    {
        meet(self, other)
    }

    /// The set that holds only the smallest member, if there is one.
    fn lowest(self) -> Self;

    /// [`Bits::shift_up`] by one step on a [`Layout`](crate::grid::Layout) that fits this type.
    /// Such a step is short, which saves half the instructions on a 32-bit processor.
    fn step_up(self, by: u8) -> Self;

    /// [`Bits::shift_down`], likewise.
    fn step_down(self, by: u8) -> Self;

    /// A step up, or down if `by` is negative. Members that pass an end may be dropped or come back
    /// in at the other.
    fn slide(self, by: i8) -> Self;
}

/// A small processor stops at the first register that shows it, and a large one does better not to branch.
#[inline(always)]
fn meet<B: Bits>(one: &B, other: &B) -> bool {
    if platform::LARGE || B::WORDS == 1 {
        return !(*one & *other).is_empty();
    }
    (0..B::CAPACITY / Lane::BITS as usize)
        .rev()
        .any(|index| one.lane(index) & other.lane(index) != 0)
}

/// The word that holds only `member`, which is one of the `possible`. If those are known to be few, it
/// takes one shift on a small processor too.
#[inline(always)]
pub(crate) fn bit_among(possible: u64, member: usize) -> u64 {
    match possible >> u32::BITS {
        0 => (1_u32 << (member % 32)).into(),
        _ => 1 << (member % 64),
    }
}
