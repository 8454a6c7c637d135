//! `u64` and `u128` as sets.

use super::{Bits, Blank, Note, Sealed, Width, Words};
use crate::platform::{self, Lane};

/// The members of `set`, taken a register at a time, since clearing a bit of several costs a carry.
#[inline(always)]
fn members<B: Bits, const LANES: usize>(set: B) -> impl Iterator<Item = usize> {
    let mut lanes: [Lane; LANES] = core::array::from_fn(|index| set.lane(index));
    let mut base = 0;
    core::iter::from_fn(
        #[inline(always)]
        move || {
            while lanes[0] == 0 {
                if lanes[1..].iter().fold(0, |any, lane| any | lane) == 0 {
                    return None;
                }
                lanes = core::array::from_fn(|index| lanes.get(index + 1).copied().unwrap_or(0));
                base += Lane::BITS as usize;
            }
            let member = base + lanes[0].trailing_zeros() as usize;
            lanes[0] &= lanes[0] - 1;
            Some(member)
        },
    )
}

macro_rules! word_as_set {
    ($word:ty) => {
        impl Note for $word {}

        impl Sealed for $word {
            type ByWidth<A: Blank, B: Blank> = A;
            type Table = [[Self; 64]; Self::BITS as usize / 64];

            #[inline(always)]
            fn by_width<A: Blank, B: Blank>(data: &A) -> Width<&A, &B> {
                Width::Word(data)
            }

            #[inline(always)]
            fn by_width_mut<A: Blank, B: Blank>(data: &mut A) -> Width<&mut A, &mut B> {
                Width::Word(data)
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
                *self |= Self::single(member);
            }

            #[inline(always)]
            fn word(&self, index: usize) -> u64 {
                self.shift_down(index.saturating_mul(64)) as u64
            }

            #[inline(always)]
            fn words(&self) -> impl AsRef<[u64]> {
                core::array::from_fn::<_, { Self::WORDS }, _>(|index| self.word(index))
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            // A layout's bits run along its shorter side, so here a step is at most 11.
            #[inline(always)]
            fn step_up(self, by: u8) -> Self {
                self << (by & 31)
            }

            #[inline(always)]
            fn step_down(self, by: u8) -> Self {
                self >> (by & 31)
            }

            #[inline(always)]
            fn slide(self, by: i8) -> Self {
                if platform::LARGE {
                    self.rotate_left(by as u32)
                } else if by < 0 {
                    self.step_down(by.unsigned_abs())
                } else {
                    self.step_up(by as u8)
                }
            }
        }

        impl Bits for $word {
            const CAPACITY: usize = Self::BITS as usize;
            const EMPTY: Self = 0;

            #[inline(always)]
            fn single(member: usize) -> Self {
                Self::shift_up(1, member)
            }

            #[inline(always)]
            fn contains(self, member: usize) -> bool {
                self.shift_down(member) & 1 != 0
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self == 0
            }

            #[inline(always)]
            fn len(self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn first(self) -> Option<usize> {
                (self != 0).then(|| self.trailing_zeros() as usize)
            }

            #[inline(always)]
            fn last(self) -> Option<usize> {
                self.checked_ilog2().map(|member| member as usize)
            }

            #[inline(always)]
            fn members(self) -> impl Iterator<Item = usize> {
                members::<_, { Self::BITS as usize / Lane::BITS as usize }>(self)
            }

            #[inline(always)]
            fn shift_up(self, by: usize) -> Self {
                if by < Self::CAPACITY { self << by } else { 0 }
            }

            #[inline(always)]
            fn shift_down(self, by: usize) -> Self {
                if by < Self::CAPACITY { self >> by } else { 0 }
            }
        }
    };
}

word_as_set!(u64);
word_as_set!(u128);

impl Words for u64 {
    const WORDS: usize = 1;
    const ZERO: Self = 0;

    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        words.iter().copied().next().unwrap_or(0)
    }

    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        if let [word, ..] = words {
            *word = self;
        }
    }
}

impl Words for u128 {
    const WORDS: usize = 2;
    const ZERO: Self = 0;

    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        match *words {
            [low, high, ..] => Self::from(high) << 64 | Self::from(low),
            _ => 0,
        }
    }

    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        if let [low, high, ..] = words {
            (*low, *high) = (self as u64, (self >> 64) as u64);
        }
    }
}
