//! Sets of several words.

use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Bits, Blank, Note, Sealed, Width, Words};
use crate::platform;

/// On more words, a loop over them is a call, and so is each copy of a set.
const MOST_INLINED: usize = 16;

/// A set of `64 * WORDS` bits, for puzzles that outgrow `u128`. `Wide<16>` fits any of 32×32.
///
/// A [`Flood`](crate::Flood) on this type spends one bit on each region, not on each cell.
///
/// ```
/// use bitsweep::{Flood, Wide};
///
/// // 20x20 cells, but only 20 stripes.
/// let cells: [u8; 400] = core::array::from_fn(|cell| (cell / 20 % 3) as u8);
/// assert_eq!(Flood::<Wide<1>>::new(20, 20, &cells)?.solve()?.len(), 19);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wide<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> Wide<WORDS> {
    /// Runs a loop over the words. It is only hinted inline, so that the compiler unrolls it once and
    /// not at every use, and a long one stays a call. Otherwise the kernel takes minutes to compile.
    #[inline(always)]
    fn over_words<R>(work: impl FnOnce() -> R) -> R {
        #[inline]
        fn short<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if const { !platform::LARGE } {
            work()
        } else if const { WORDS <= MOST_INLINED } {
            short(work)
        } else {
            out_of_line(work)
        }
    }

    /// The set whose word at each index is `word(index)`.
    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        Self::over_words(
            #[inline(always)]
            || {
                let mut words = [0; WORDS];
                for (index, slot) in words.iter_mut().enumerate() {
                    *slot = word(index);
                }
                Self(words)
            },
        )
    }

    #[inline(always)]
    fn combine(self, operation: Operation, other: Self) -> Self {
        #[cfg(target_feature = "simd128")]
        if const { WORDS <= 8 } {
            return Self(super::simd128::combine(operation, &self.0, &other.0));
        }
        if const { platform::LARGE && WORDS > MOST_INLINED } {
            // Each operation has a loop of its own. One loop for all makes the largest floods 15% slower.
            let (one, other) = (&self.0, &other.0);
            return match operation {
                Operation::And => each_word(one, other, |one, other| one & other),
                Operation::Or => each_word(one, other, |one, other| one | other),
                Operation::Xor => each_word(one, other, |one, other| one ^ other),
                Operation::Without => each_word(one, other, |one, other| one & !other),
            };
        }
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if const { WORDS > 8 && WORDS.is_multiple_of(2) } {
            return Self::over_words(
                #[inline(always)]
                || Self(super::vector::combine(operation, &self.0, &other.0)),
            );
        }
        Self::from_words(
            |index| match (operation, self.word(index), other.word(index)) {
                (Operation::And, one, other) => one & other,
                (Operation::Or, one, other) => one | other,
                (Operation::Xor, one, other) => one ^ other,
                (Operation::Without, one, other) => one & !other,
            },
        )
    }

    /// Joins the words into one value.
    #[inline(always)]
    fn fold<T: Default>(&self, join: impl Fn(T, u64) -> T) -> T {
        Self::over_words(
            #[inline(always)]
            || {
                let mut all = T::default();
                for &word in &self.0 {
                    all = join(all, word);
                }
                all
            },
        )
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn as_array(&self) -> &[u64; WORDS] {
        &self.0
    }
}

#[derive(Clone, Copy)]
pub(super) enum Operation {
    And,
    Or,
    Xor,
    Without,
}

/// Two long sets, joined word by word. As plain references, they need not be copied for the call.
#[inline(never)]
fn each_word<const WORDS: usize>(
    one: &[u64; WORDS],
    other: &[u64; WORDS],
    join: impl Fn(u64, u64) -> u64,
) -> Wide<WORDS> {
    Wide(core::array::from_fn(|index| join(one[index], other[index])))
}

/// Whether `one` meets `other` with each word `flipped`, found with no set in between.
#[inline(never)]
fn any_word<const WORDS: usize>(one: &[u64; WORDS], other: &[u64; WORDS], flipped: u64) -> bool {
    (one.iter().zip(other)).fold(0, |any, (one, other)| any | one & (other ^ flipped)) != 0
}

#[inline(never)]
fn out_of_line<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl<const WORDS: usize> Bits for Wide<WORDS> {
    const CAPACITY: usize = 64 * WORDS;
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    fn single(member: usize) -> Self {
        Self::from_words(|index| u64::from(index == member / 64) << (member % 64))
    }

    #[inline(always)]
    fn contains(self, member: usize) -> bool {
        self.word(member / 64).contains(member % 64)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        #[cfg(target_feature = "simd128")]
        if const { WORDS <= 8 } {
            return super::simd128::is_zero(&self.0);
        }
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if const { WORDS > 8 && WORDS.is_multiple_of(2) } {
            return Self::over_words(
                #[inline(always)]
                || super::vector::is_zero(&self.0),
            );
        }
        self.fold(|any: u64, word| any | word) == 0
    }

    #[inline(always)]
    fn len(self) -> usize {
        self.fold(|len: usize, word| len + word.len())
    }

    #[inline(always)]
    fn first(self) -> Option<usize> {
        self.0
            .iter()
            .enumerate()
            .find_map(|(index, word)| Some(64 * index + word.first()?))
    }

    #[inline(always)]
    fn last(self) -> Option<usize> {
        let mut index = WORDS;
        loop {
            index = index.checked_sub(1)?;
            if let Some(bit) = self.word(index).last() {
                return Some(64 * index + bit);
            }
        }
    }

    #[inline(always)]
    fn members(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.word(0));
        core::iter::from_fn(move || {
            while word == 0 {
                word = *self.0.get(index + 1)?;
                index += 1;
            }
            let member = 64 * index + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(member)
        })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.combine(Operation::Without, other)
    }

    #[inline(always)]
    fn is_subset(self, other: Self) -> bool {
        match const { WORDS > MOST_INLINED } {
            true => !any_word(&self.0, &other.0, !0),
            false => self.without(other).is_empty(),
        }
    }

    #[inline(always)]
    fn shift_up(self, by: usize) -> Self {
        let (words, bits) = (by / 64, by % 64);
        Self::from_words(|index| {
            let from = index.wrapping_sub(words);
            self.word(from) << bits | self.word(from.wrapping_sub(1)) >> 1 >> (63 - bits)
        })
    }

    #[inline(always)]
    fn shift_down(self, by: usize) -> Self {
        let (words, bits) = (by / 64, by % 64);
        Self::from_words(|index| {
            self.word(index + words) >> bits | self.word(index + words + 1) << 1 << (63 - bits)
        })
    }
}

impl<const WORDS: usize> Blank for Wide<WORDS> {
    const BLANK: Self = Self::EMPTY;
}

impl<const WORDS: usize> Sealed for Wide<WORDS> {
    type ByWidth<A: Blank, B: Blank> = B;
    type Table = [[Self; 64]; WORDS];

    #[inline(always)]
    fn by_width<A: Blank, B: Blank>(data: &B) -> Width<&A, &B> {
        Width::Wide(data)
    }

    #[inline(always)]
    fn by_width_mut<A: Blank, B: Blank>(data: &mut B) -> Width<&mut A, &mut B> {
        Width::Wide(data)
    }

    #[inline(always)]
    fn rows(table: &Self::Table) -> &[[Self; 64]] {
        table
    }

    #[inline(always)]
    fn rows_mut(table: &mut Self::Table) -> &mut [[Self; 64]] {
        table
    }

    #[inline(always)]
    fn insert(&mut self, member: usize) {
        if let Some(word) = self.0.get_mut(member / 64) {
            *word |= 1 << (member % 64);
        }
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn words(&self) -> impl AsRef<[u64]> {
        &self.0
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        match const { WORDS > MOST_INLINED } {
            true => any_word(&self.0, &other.0, 0),
            false => super::meet(self, other),
        }
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self.first().map_or(Self::EMPTY, Self::single)
    }

    // A layout's bits run along its shorter side, so a step is at most 32.
    #[inline(always)]
    fn step_up(self, by: u8) -> Self {
        let by = by & 63;
        Self::from_words(|index| {
            self.word(index) << by | self.word(index.wrapping_sub(1)) >> 1 >> (63 - by)
        })
    }

    #[inline(always)]
    fn step_down(self, by: u8) -> Self {
        let by = by & 63;
        Self::from_words(|index| self.word(index) >> by | self.word(index + 1) << 1 << (63 - by))
    }

    #[inline(always)]
    fn slide(self, by: i8) -> Self {
        let slide = || {
            if by < 0 {
                self.step_down(by.unsigned_abs())
            } else {
                self.step_up(by.unsigned_abs())
            }
        };
        // A maze slides in dozens of places, and on more words the call costs little beside the work.
        if const { WORDS <= 4 } {
            slide()
        } else {
            out_of_line(slide)
        }
    }
}

impl<const WORDS: usize> Note for Wide<WORDS> {}

impl<const WORDS: usize> Words for Wide<WORDS> {
    const WORDS: usize = WORDS;
    const ZERO: Self = Self::EMPTY;

    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        words
            .first_chunk()
            .map_or(Self::EMPTY, |&words| Self(words))
    }

    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        match words.first_chunk_mut() {
            Some(words) if platform::LARGE => *words = self.0,
            // Word by word, or the compiler may link `memmove`, which takes 1.5 KB.
            Some(words) => words
                .iter_mut()
                .zip(&self.0)
                .for_each(|(to, from)| *to = *from),
            None => {}
        }
    }
}

macro_rules! word_by_word {
    ($trait:ident :: $method:ident, $assign_trait:ident :: $assign_method:ident, $operation:ident) => {
        impl<const WORDS: usize> $trait for Wide<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.combine(Operation::$operation, other)
            }
        }

        impl<const WORDS: usize> $assign_trait for Wide<WORDS> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = (*self).$method(other);
            }
        }
    };
}

word_by_word!(BitAnd::bitand, BitAndAssign::bitand_assign, And);
word_by_word!(BitOr::bitor, BitOrAssign::bitor_assign, Or);
word_by_word!(BitXor::bitxor, BitXorAssign::bitxor_assign, Xor);

impl<const WORDS: usize> Not for Wide<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_words(|index| !self.word(index))
    }
}

impl<const WORDS: usize> Default for Wide<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> fmt::Debug for Wide<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.members()).finish()
    }
}
