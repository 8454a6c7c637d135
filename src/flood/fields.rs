//! Two ways to put the regions of each colour side by side in a set, in that colour's *field*. A few
//! instructions then find all the colours that a set has.

use super::marks::PER_COLOR;
use crate::bits::{Bits, Wide};
use crate::processor::{Quad, Quads, Vectors};

pub(crate) trait Fields: Clone {
    type Set: Bits;

    /// The most places, as [`Marks`](super::marks::Marks) counts them, of a grid that may fit.
    const PLACES: usize;
    /// See [`Adjacent::RANKED_FROM`](super::Adjacent::RANKED_FROM).
    const RANKED_FROM: usize;

    /// Takes away all fields, to make room for those of so many `colors`.
    fn clear(&mut self, colors: usize);

    /// Gives `color`, which is the next, a field for its `count` of regions. Returns where that starts,
    /// if it fits.
    fn add(&mut self, color: usize, count: usize) -> Option<usize>;

    /// The colours that have a region in `set`, one bit each.
    fn colors_in(&self, set: Self::Set) -> u64;

    /// The last member of `set`, which has one.
    fn last(&self, set: Self::Set) -> usize;

    /// The first member of one word of a set or, if it has none, a bit that is never a region.
    fn first_or_spare(word: u64) -> usize;
}

/// Fields in one word, each as wide as its colour needs.
#[derive(Clone, Default)]
pub(crate) struct InWord {
    /// The highest bit of each field.
    tops: u64,
    /// Multiplies the top of each field into the highest bits, in order. Each top also meets the other
    /// fields' factors, but with tops at least as far apart as there are colours, those products
    /// overflow the word or add up to less than the lowest of these bits.
    gatherer: u64,
    /// The bits below those.
    shift: u32,
}

impl Fields for InWord {
    type Set = u64;

    const PLACES: usize = 160;
    /// A node takes less time than ranking its moves would.
    const RANKED_FROM: usize = usize::MAX;

    #[inline(always)]
    fn clear(&mut self, colors: usize) {
        (self.tops, self.gatherer, self.shift) = (0, 0, 64 - colors as u32);
    }

    #[inline(always)]
    fn add(&mut self, color: usize, count: usize) -> Option<usize> {
        let (shift, first) = (self.shift as usize, 64 - self.tops.leading_zeros() as usize);
        let top = first + count.max(64 - shift) - 1;
        self.gatherer |= 1 << (shift + color).checked_sub(top)?;
        self.tops |= 1 << top;
        Some(first)
    }

    #[inline(always)]
    fn colors_in(&self, set: u64) -> u64 {
        // Adding ones to the lower bits of a field carries into its top exactly if it has any.
        let lower = !self.tops;
        let tops = ((set & lower).wrapping_add(lower) | set) & self.tops;
        tops.wrapping_mul(self.gatherer).wrapping_shr(self.shift)
    }

    #[inline(always)]
    fn last(&self, set: u64) -> usize {
        (set | 1).ilog2() as usize
    }

    #[inline(always)]
    fn first_or_spare(word: u64) -> usize {
        word.trailing_zeros() as usize
    }
}

/// Fields of 32 bits in one vector.
#[derive(Clone)]
pub(crate) struct InLanes(pub(crate) Vectors);

impl Fields for InLanes {
    type Set = Wide<4>;

    const PLACES: usize = 320;
    const RANKED_FROM: usize = 3;

    #[inline(always)]
    fn clear(&mut self, _: usize) {}

    #[inline(always)]
    fn add(&mut self, color: usize, _: usize) -> Option<usize> {
        Some(color * usize::from(PER_COLOR))
    }

    #[inline(always)]
    fn colors_in(&self, set: Wide<4>) -> u64 {
        self.0.quad(*set.as_array()).empty_halves() ^ 0xff
    }

    #[inline(always)]
    fn last(&self, set: Wide<4>) -> usize {
        let index = (self.colors_in(set) as u8 | 1).ilog2() as usize / 2;
        64 * index + (set.as_array()[index] | 1).ilog2() as usize
    }

    /// A colour has fewer regions than its field has bits.
    #[inline(always)]
    fn first_or_spare(word: u64) -> usize {
        (word | 1 << 63).trailing_zeros() as usize
    }
}
