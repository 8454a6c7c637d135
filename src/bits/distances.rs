//! A small number for every member of a set, held as one set for each binary digit.

use super::Bits;
use crate::platform::{hot, rolled};

/// Distances of up to `2^DIGITS - 1`; longer ones are recorded as that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Distances<B, const DIGITS: usize> {
    /// The members whose distance has each digit set, least significant first.
    digits: [B; DIGITS],
}

impl<B: Bits, const DIGITS: usize> Distances<B, DIGITS> {
    /// No distance exceeds the number of members that a set can have, so further digits stay empty.
    const USED: usize = match (B::CAPACITY | 1).ilog2() as usize + 1 {
        needed if needed < DIGITS => needed,
        _ => DIGITS,
    };
    const LONGEST: usize = (1 << Self::USED) - 1;

    /// Every distance is zero.
    pub(crate) const ZERO: Self = Self {
        digits: [B::EMPTY; DIGITS],
    };

    hot!(
        /// Records `distance` for `members`, which have none yet.
        pub(crate) fn record(&mut self, members: B, distance: usize) {
            let distance = distance.min(Self::LONGEST);
            for (place, digit) in self.digits.iter_mut().take(rolled(Self::USED)).enumerate() {
                if distance >> place & 1 != 0 {
                    *digit |= members;
                }
            }
        }
    );

    hot!(
        /// The members of `set` whose distance is greatest.
        pub(crate) fn farthest(&self, mut set: B) -> B {
            for &digit in self.digits.iter().take(Self::USED).rev() {
                set = core::hint::select_unpredictable((set & digit).is_empty(), set, set & digit);
            }
            set
        }
    );

    /// The greatest distance in `set`.
    pub(crate) fn longest(&self, set: B) -> usize {
        let mut longest = 0;
        // Nothing is beyond `LONGEST`, so this ends.
        while !(self.beyond(longest) & set).is_empty() {
            longest += 1;
        }
        longest
    }

    hot!(
        /// The sum of the distances of `set`.
        pub(crate) fn total(&self, set: B) -> usize {
            let mut total = 0;
            for &digit in self.digits.iter().take(Self::USED).rev() {
                total = 2 * total + (set & digit).len();
            }
            total
        }
    );

    hot!(
        /// The members whose distance exceeds `limit`.
        pub(crate) fn beyond(&self, limit: usize) -> B {
            let digit = |place| self.digits.get(place).copied().unwrap_or(B::EMPTY);
            exceeding(Self::USED, digit, limit.min(Self::LONGEST))
        }
    );
}

/// The members whose number exceeds `limit`, where both have so many binary `places`. `digit` gives the
/// members that have a one in a place.
#[inline(always)]
pub(crate) fn exceeding<B: Bits>(places: usize, digit: impl Fn(usize) -> B, limit: usize) -> B {
    // Comparing from the least significant digit up, a higher digit overrules the lower ones.
    let mut beyond = B::EMPTY;
    for place in 0..places {
        beyond = match limit >> place & 1 {
            0 => beyond | digit(place),
            _ => beyond & digit(place),
        };
    }
    beyond
}
