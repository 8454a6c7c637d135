//! Four sets of one word that are worked on together, and their twin on plain instructions.

use core::ops::{BitAnd, BitOr};

use super::{Instructions, Plain};
use crate::bits::Bits;

/// Instructions that have a type for four sets.
pub(crate) trait Quads: Instructions {
    type Quad: Quad;

    fn quad(self, lanes: [u64; 4]) -> Self::Quad;

    /// `set` in each lane.
    fn splat(self, set: u64) -> Self::Quad;
}

/// Four sets, each in a *lane*. An operation acts on each lane by itself unless it says otherwise.
pub(crate) trait Quad: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn lanes(self) -> [u64; 4];

    fn without(self, other: Self) -> Self;

    /// Shifts up by `up`, and then down by `down`. Each is below 64.
    fn shift(self, up: Self, down: Self) -> Self;

    /// Every bit where the set is empty, and none where it is not.
    fn is_empty(self) -> Self;

    /// The lanes that have their highest bit set, one bit each.
    fn signs(self) -> u64;

    /// The halves of lanes that are empty, one bit each, from the low half of the first lane on.
    fn empty_halves(self) -> u64;

    /// The members of any lane.
    fn union(self) -> u64;

    /// The members of every lane.
    fn intersection(self) -> u64;

    /// In each of the `wanted` lanes, the last of `sets` that lies within it. A lane is empty if there
    /// is none, or if it is not wanted. `wanted` has every bit in a lane or none, and no set is empty.
    fn last_within(self, wanted: Self, sets: &[u64]) -> Self;
}

#[derive(Clone, Copy)]
pub(crate) struct Words([u64; 4]);

impl Words {
    #[inline(always)]
    fn from_fn(lane: impl Fn(usize) -> u64) -> Self {
        Self([lane(0), lane(1), lane(2), lane(3)])
    }
}

impl Quads for Plain {
    type Quad = Words;

    #[inline(always)]
    fn quad(self, lanes: [u64; 4]) -> Words {
        Words(lanes)
    }

    #[inline(always)]
    fn splat(self, set: u64) -> Words {
        Words([set; 4])
    }
}

impl BitAnd for Words {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] & other.0[lane])
    }
}

impl BitOr for Words {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] | other.0[lane])
    }
}

impl Quad for Words {
    #[inline(always)]
    fn lanes(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] & !other.0[lane])
    }

    #[inline(always)]
    fn shift(self, up: Self, down: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] << (up.0[lane] % 64) >> (down.0[lane] % 64))
    }

    #[inline(always)]
    fn is_empty(self) -> Self {
        Self::from_fn(|lane| u64::from(self.0[lane] == 0).wrapping_neg())
    }

    #[inline(always)]
    fn signs(self) -> u64 {
        (self.0.iter().rev()).fold(0, |signs, set| signs << 1 | set >> 63)
    }

    #[inline(always)]
    fn empty_halves(self) -> u64 {
        let halves = |set: u64| u64::from(set as u32 == 0) | u64::from(set >> 32 == 0) << 1;
        (self.0.iter().rev()).fold(0, |empty, &set| empty << 2 | halves(set))
    }

    #[inline(always)]
    fn union(self) -> u64 {
        self.0.iter().fold(0, |union, set| union | set)
    }

    #[inline(always)]
    fn intersection(self) -> u64 {
        self.0.iter().fold(!0, |common, set| common & set)
    }

    #[inline(always)]
    fn last_within(self, wanted: Self, sets: &[u64]) -> Self {
        let mut found = [0; 4];
        for lane in wanted.signs().members().map(|lane| lane % 4) {
            let within = sets.iter().rfind(|set| set.is_subset(self.0[lane]));
            found[lane] = within.copied().unwrap_or(0);
        }
        Self(found)
    }
}
