//! A position of Flood-It, as sets of regions.

use super::regions::{Adjacent, Colors};
use crate::bits::Bits;

/// A position of a [`Flood`](crate::Flood), as its [`Puzzle`](crate::Puzzle) methods see it. It is opaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloodState<B> {
    /// The regions that the flood does not hold.
    pub(super) dry: B,
    /// The regions that the flood neither holds nor borders.
    pub(super) untouched: B,
    /// The colours that have a dry region, one bit each.
    pub(super) unfinished: u64,
}

impl<B: Bits> FloodState<B> {
    pub(super) const SOLVED: Self = Self {
        dry: B::EMPTY,
        untouched: B::EMPTY,
        unfinished: 0,
    };

    /// The position in which the flood holds `flooded`.
    #[inline(always)]
    pub(super) fn new(regions: &impl Adjacent<B>, palette: &impl Colors<B>, flooded: B) -> Self {
        let dry = palette.union(palette.every()).without(flooded);
        Self {
            dry,
            untouched: dry.without(regions.whole(regions.around(flooded) & dry)),
            unfinished: palette.colors_in(dry),
        }
    }

    /// The regions beside the flood.
    #[inline(always)]
    pub(super) fn frontier(&self) -> B {
        self.dry ^ self.untouched
    }
}
