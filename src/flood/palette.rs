//! The colours of a board, and the regions that have each.

use core::hint::select_unpredictable;

use crate::bits::Bits;
use crate::error::BoardError;
use crate::platform::{self, hot};

/// With room for up to this many colours, it is quicker to test them all than to pick some out.
const FEW: usize = 8;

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

    /// Forgets every colour.
    pub(super) fn clear(&mut self) {
        self.labels.clear();
        self.regions.fill(B::EMPTY);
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
        let used = if COLORS <= FEW { COLORS } else { self.len() };
        self.regions
            .iter()
            .take(used)
            .fold(B::EMPTY, |all, &regions| all | regions)
    }

    /// The regions of any of `colors`.
    #[inline(always)]
    pub(super) fn union(&self, colors: u64) -> B {
        let mut union = B::EMPTY;
        if platform::LARGE && COLORS <= FEW {
            for (color, &regions) in self.regions.iter().enumerate() {
                union |= select_unpredictable(colors.contains(color), regions, B::EMPTY);
            }
        } else {
            for color in colors.members() {
                union |= self.regions(color);
            }
        }
        union
    }

    hot!(
        /// Those of `colors` that have no region in `set`.
        pub(super) fn missing(&self, colors: u64, set: B) -> u64 {
            if COLORS <= FEW {
                let mut present = 0_u32;
                for regions in self.regions.iter().rev() {
                    present = 2 * present + u32::from(regions.meets(&set));
                }
                return colors & u64::from(!present as u8);
            }
            colors.members().fold(0, |missing, color| {
                missing | u64::from(!self.regions(color).meets(&set)) << color
            })
        }
    );

    /// The colours that have a region in `set`, one bit each.
    #[inline(always)]
    pub(crate) fn colors_in(&self, set: B) -> u64 {
        let colors = !u64::MAX.shift_up(self.len());
        colors ^ self.missing(colors, set)
    }
}
