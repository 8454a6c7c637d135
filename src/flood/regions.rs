//! What the rules need to know of a board: which of its regions touch, and their colours.
//!
//! A *region* is a connected group of cells with one label. In a set it has one bit or several.

use crate::bits::Bits;

/// Which regions touch.
pub(crate) trait Adjacent<B: Bits> {
    /// The lowest level at which it pays to rank a node's moves. Near the leaves, trying a move takes
    /// less time than ranking them all.
    const RANKED_FROM: usize = 3;

    /// A bit or more of each region beside `regions`. It may add those themselves.
    fn around(&self, regions: B) -> B;

    /// [`around`](Self::around), for regions that all have one `color`.
    #[inline(always)]
    fn around_some_of(&self, _color: usize, regions: B) -> B {
        self.around(regions)
    }

    /// [`around`](Self::around), for the regions of `colors` that the flood does not hold. It may add
    /// what is around those that it does.
    #[inline(always)]
    fn around_all_of(&self, _colors: u64, regions: B) -> B {
        self.around(regions)
    }

    /// The whole regions that have a bit in `bits`. By default, a region has only one.
    #[inline(always)]
    fn whole(&self, bits: B) -> B {
        bits
    }

    /// A region with a bit in `bits` that tends to lie far from the start, and what is around it.
    fn far_region(&self, bits: B) -> (B, B);
}

/// Where the cells of a [`Board`](crate::Board) are among regions that have one bit each.
#[cfg(feature = "alloc")]
pub(crate) trait Cells {
    /// The bit of the cell with this index, unless it is a hole or the flood cannot reach it.
    fn bit(&self, cell: usize) -> Option<usize>;

    /// The first cell that the flood cannot reach.
    fn unreachable(&self) -> Option<crate::grid::Cell> {
        None
    }
}

/// The colours of the regions. A *colour* is a number from 0, and a *label* is the player's name for it.
pub(crate) trait Colors<B: Bits> {
    /// A bit for each colour that there is room for.
    const POSSIBLE: u64;

    /// The number of colours.
    fn len(&self) -> usize;

    fn label(&self, color: usize) -> u8;

    /// The regions of `color`.
    fn regions(&self, color: usize) -> B;

    /// The regions of any of `colors`, which have one bit each.
    fn union(&self, colors: u64) -> B;

    /// Those of `colors` that have no region in `set`.
    fn missing(&self, colors: u64, set: B) -> u64;

    /// The first of `colors` that has a region in `set`.
    #[inline(always)]
    fn first_in(&self, colors: u64, set: B) -> Option<usize> {
        ((colors & Self::POSSIBLE).members()).find(|&color| set.meets(&self.regions(color)))
    }

    /// The colours that have a region in `set`.
    #[inline(always)]
    fn colors_in(&self, set: B) -> u64 {
        self.every() ^ self.missing(self.every(), set)
    }

    /// Every colour.
    #[inline(always)]
    fn every(&self) -> u64 {
        Self::POSSIBLE & !u64::MAX.shift_up(self.len())
    }
}
