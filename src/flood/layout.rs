//! How the regions of a grid lie on a set type: [`Packed`] on `u64` and `u128`, and [`Tabled`] on
//! [`Wide`](crate::Wide).

use super::packed::Packed;
use super::palette::Palette;
use super::regions::Adjacent;
use super::tabled::Tabled;
use crate::bits::{Bits, Blank, Distances, Width};
use crate::error::BoardError;
use crate::grid::{Cell, Labels};

/// The regions of a grid of up to `CELLS` cells, in the layout that `B` takes.
#[derive(Clone)]
pub(super) struct GridRegions<B: Bits, const CELLS: usize>(B::ByWidth<Packed<B>, Tabled<B, CELLS>>);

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

    /// Lays the regions out in place of the old ones, and sorts them into `palette`.
    #[inline(always)]
    pub(super) fn load<const COLORS: usize>(
        &mut self,
        labels: Labels<'_>,
        palette: &mut Palette<B, COLORS>,
    ) -> Result<(), BoardError> {
        either!(B::by_width_mut(&mut self.0) => load(labels, palette))
    }

    /// A bit of the region that holds `cell`, which is on the board.
    pub(super) fn bit(&self, cell: Cell) -> usize {
        either!(B::by_width(&self.0) => bit(cell))
    }

    /// How far each bit is from the start, if the layout tells.
    pub(super) fn distances(&self) -> Option<Distances<B, 4>> {
        either!(B::by_width(&self.0) => distances())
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
    fn far_region(&self, bits: B) -> (B, B) {
        either!(B::by_width(&self.0) => far_region(bits))
    }
}
