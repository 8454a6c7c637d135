//! How the regions of a grid lie on a set type: [`Packed`] on `u64` and `u128`, and [`Tabled`] on
//! [`Wide`](crate::Wide).
//!
//! A *region* is a connected group of cells with one label. It has one bit or several.

use super::packed::Packed;
use super::palette::Palette;
use super::tabled::Tabled;
use crate::bits::{Bits, Blank, Width};
use crate::error::BoardError;
use crate::grid::Cell;

/// A grid of labels, row by row, whose dimensions and start have been checked.
#[derive(Clone, Copy)]
pub(super) struct Labels<'a> {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) cells: &'a [u8],
    pub(super) start: Cell,
}

/// Which regions touch.
pub(crate) trait Adjacent<B> {
    /// All of `regions`, and a bit or more of each region beside them.
    fn around(&self, regions: B) -> B;

    /// The whole regions that have a bit in `bits`. By default, a region has only one.
    #[inline(always)]
    fn whole(&self, bits: B) -> B {
        bits
    }

    /// One of `bits` that is as far from the start as any, or nearly so.
    fn farthest(&self, bits: B) -> B;

    /// The size of `regions`, with far ones counting for more.
    fn weight(&self, regions: B) -> usize;
}

/// The regions of a grid of up to `CELLS` cells, in the layout that `B` takes.
#[derive(Clone)]
pub(crate) struct GridRegions<B: Bits, const CELLS: usize>(B::ByWidth<Packed<B>, Tabled<B, CELLS>>);

/// Makes the same call on either layout. The type decides which, so it costs nothing.
macro_rules! either {
    ($layout:expr => $($call:tt)*) => {
        match $layout {
            Width::Word(packed) => packed.$($call)*,
            Width::Wide(tabled) => tabled.$($call)*,
        }
    };
}

impl<B: Bits, const CELLS: usize> GridRegions<B, CELLS> {
    pub(super) const BLANK: Self = Self(Blank::BLANK);

    /// Lays the regions out in place of the old ones, and sorts them into the empty `palette`.
    #[inline(always)]
    pub(super) fn load<const COLORS: usize>(
        &mut self,
        labels: Labels<'_>,
        palette: &mut Palette<B, COLORS>,
    ) -> Result<(), BoardError> {
        either!(B::by_width_mut(&mut self.0) => load(labels, palette))
    }

    /// A bit of the region that holds `cell`, which is on the board.
    pub(crate) fn bit(&self, cell: Cell) -> usize {
        either!(B::by_width(&self.0) => bit(cell))
    }

    /// The region that holds the start.
    pub(super) fn start(&self) -> B {
        either!(B::by_width(&self.0) => start())
    }
}

impl<B: Bits, const CELLS: usize> Adjacent<B> for GridRegions<B, CELLS> {
    #[inline(always)]
    fn around(&self, regions: B) -> B {
        either!(B::by_width(&self.0) => around(regions))
    }

    #[inline(always)]
    fn whole(&self, bits: B) -> B {
        either!(B::by_width(&self.0) => whole(bits))
    }

    #[inline(always)]
    fn farthest(&self, bits: B) -> B {
        either!(B::by_width(&self.0) => farthest(bits))
    }

    #[inline(always)]
    fn weight(&self, regions: B) -> usize {
        either!(B::by_width(&self.0) => weight(regions))
    }
}
