//! The regions of a labelled grid as sets: what the two layouts have in common.
//!
//! A *region* is a connected group of cells with one label.

use super::Bits;
use crate::error::BoardError;
use crate::grid::Cell;

/// A grid of labels, row by row, whose dimensions and start have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Labels<'a> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) cells: &'a [u8],
    pub(crate) start: Cell,
}

/// A grid's regions, laid out on sets.
pub(crate) trait Regions<B>: Adjacent<B> + Clone + Send + Sync + Unpin {
    /// Lays the regions out, and adds each to its colour in `palette`.
    fn new<const COLORS: usize>(
        labels: Labels<'_>,
        palette: &mut Palette<B, COLORS>,
    ) -> Result<Self, BoardError>;

    /// A bit of the region that holds `cell`, which is on the board.
    fn bit(&self, cell: Cell) -> usize;

    /// The region that holds the start.
    fn start(&self) -> B;
}

/// Which regions touch. Every set passed in or out is a union of whole regions.
pub(crate) trait Adjacent<B> {
    /// `set` and every region beside it.
    fn around(&self, set: B) -> B;

    /// One region of `set` that is as far from the start as any, or nearly so.
    fn farthest(&self, set: B) -> B;

    /// The size of `set`, with far regions counting for more.
    fn weight(&self, set: B) -> usize;
}

/// The distinct labels of a board, each with its regions. A *colour* is an index into it.
#[derive(Clone)]
pub(crate) struct Palette<B, const COLORS: usize> {
    labels: heapless::Vec<u8, COLORS>,
    regions: [B; COLORS],
}

impl<B: Bits, const COLORS: usize> Palette<B, COLORS> {
    pub(crate) const fn new() -> Self {
        Self {
            labels: heapless::Vec::new(),
            regions: [B::EMPTY; COLORS],
        }
    }

    /// Gives each label a colour, and calls `add` with the regions of each cell's colour in turn.
    #[inline(always)]
    pub(crate) fn sort(
        &mut self,
        cells: &[u8],
        mut add: impl FnMut(&mut B),
    ) -> Result<(), BoardError> {
        let full = BoardError::TooManyColors { capacity: COLORS };
        let mut color_of = [u8::MAX; 256];
        for &label in cells {
            let color = &mut color_of[usize::from(label)];
            if *color == u8::MAX {
                *color = self.labels.len() as u8;
                self.labels.push(label).map_err(|_| full)?;
            }
            add(self.regions.get_mut(usize::from(*color)).ok_or(full)?);
        }
        Ok(())
    }

    /// The number of colours.
    pub(crate) fn len(&self) -> usize {
        self.labels.len()
    }

    /// The colour of `label`, if the board has it.
    #[inline(always)]
    pub(crate) fn color(&self, label: u8) -> Option<usize> {
        self.labels.iter().position(|&known| known == label)
    }

    /// The label of `color`.
    #[inline(always)]
    pub(crate) fn label(&self, color: usize) -> u8 {
        self.labels.get(color).copied().unwrap_or(0)
    }

    /// The regions of `color`.
    #[inline(always)]
    pub(crate) fn regions(&self, color: usize) -> B {
        self.regions.get(color).copied().unwrap_or(B::EMPTY)
    }

    /// The regions of every colour.
    #[inline(always)]
    pub(crate) fn all(&self) -> B {
        self.regions
            .iter()
            .take(self.labels.len())
            .fold(B::EMPTY, |all, &regions| all | regions)
    }

    /// The colours that have a region in `set`, one bit each.
    #[inline(always)]
    pub(crate) fn colors_in(&self, set: B) -> u64 {
        let mut colors = 0;
        for &regions in self.regions.iter().take(self.labels.len()).rev() {
            colors = colors << 1 | u64::from(!(regions & set).is_empty());
        }
        colors
    }
}
