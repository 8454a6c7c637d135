//! The colours of a board, each with the set of its regions.

use core::borrow::BorrowMut;
use core::hint::select_unpredictable;
use core::marker::PhantomData;

use super::regions::Colors;
use crate::bits::Bits;
use crate::error::BoardError;
use crate::platform::{self, Lane, hot, warm};

/// Up to this many colours, it is quicker to test them all than to pick some out.
const FEW: usize = 8;

/// Up to `COLORS` distinct labels. `Sets` holds the regions of each, in place or on the heap.
#[derive(Clone)]
pub(crate) struct Palette<B, const COLORS: usize, Sets = [B; COLORS]> {
    labels: heapless::Vec<u8, COLORS>,
    /// Those past the last colour are empty.
    sets: Sets,
    set_type: PhantomData<B>,
}

impl<B: Bits, const COLORS: usize, Sets: BorrowMut<[B; COLORS]>> Palette<B, COLORS, Sets> {
    /// A palette with no colour, whose `sets` are all empty.
    pub(super) const fn new(sets: Sets) -> Self {
        Self {
            labels: heapless::Vec::new(),
            sets,
            set_type: PhantomData,
        }
    }

    /// Gives each label a colour in place of the old ones, and calls `add` with the regions of each
    /// cell's colour in turn.
    #[inline(always)]
    pub(super) fn sort(
        &mut self,
        cells: impl Iterator<Item = u8>,
        mut add: impl FnMut(&mut B),
    ) -> Result<(), BoardError> {
        let sets = self.sets.borrow_mut();
        (sets.iter_mut().take(self.labels.len())).for_each(|set| *set = B::EMPTY);
        self.labels.clear();
        let full = BoardError::TooManyColors { capacity: COLORS };
        let mut color_of = [u8::MAX; 256];
        for label in cells {
            let color = &mut color_of[usize::from(label)];
            if *color == u8::MAX {
                *color = self.labels.len() as u8;
                self.labels.push(label).map_err(|_| full)?;
            }
            add(sets.get_mut(usize::from(*color)).ok_or(full)?);
        }
        Ok(())
    }

    /// The colour of `label`, if the board has it.
    #[inline(always)]
    pub(super) fn color(&self, label: u8) -> Option<usize> {
        self.labels.iter().position(|&known| known == label)
    }

    /// The sets of all the colours, if those are few and cheap to test.
    #[inline(always)]
    fn few(&self) -> Option<&[B]> {
        let is_cheap = platform::LARGE && B::CAPACITY <= 256;
        let are_few = COLORS <= FEW || is_cheap && self.len() <= FEW;
        (self.sets.borrow().get(..COLORS.min(FEW))).filter(|_| are_few)
    }

    /// [`Colors::missing`] for few colours on a small processor. Most sets lie in a few of its registers,
    /// or have every colour in the first.
    #[inline(never)]
    fn missing_by_lanes(&self, mut colors: u8, set: B) -> u8 {
        for index in (0..B::CAPACITY / Lane::BITS as usize).rev() {
            if set.lane(index) != 0 && colors != 0 {
                let mut present = 0_u32;
                for (color, regions) in self.few().unwrap_or_default().iter().enumerate() {
                    if regions.lane(index) & set.lane(index) != 0 {
                        present += 1 << color;
                    }
                }
                colors &= !present as u8;
            }
        }
        colors
    }

    hot!(
        fn missing_one_by_one(&self, colors: u64, set: B) -> u64 {
            colors.members().fold(0, |missing, color| {
                missing | u64::from(!self.regions(color).meets(&set)) << color
            })
        }
    );
}

impl<B: Bits, const COLORS: usize, Sets: BorrowMut<[B; COLORS]>> Colors<B>
    for Palette<B, COLORS, Sets>
{
    const POSSIBLE: u64 = !u64::MAX.unbounded_shl(COLORS as u32);

    #[inline(always)]
    fn len(&self) -> usize {
        self.labels.len()
    }

    #[inline(always)]
    fn label(&self, color: usize) -> u8 {
        self.labels.get(color).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn regions(&self, color: usize) -> B {
        self.sets.borrow().get(color).copied().unwrap_or(B::EMPTY)
    }

    warm!(
        fn union(&self, colors: u64) -> B {
            let mut union = B::EMPTY;
            if let Some(sets) = self.few().filter(|_| platform::LARGE) {
                for (color, &regions) in sets.iter().enumerate() {
                    union |= select_unpredictable(colors.contains(color), regions, B::EMPTY);
                }
            } else {
                for color in (colors & Self::POSSIBLE).members() {
                    union |= self.regions(color);
                }
            }
            union
        }
    );

    #[inline(always)]
    fn missing(&self, colors: u64, set: B) -> u64 {
        match self.few() {
            Some(sets) if platform::LARGE => {
                let mut present = 0_u32;
                for regions in sets.iter().rev() {
                    present = 2 * present + u32::from(regions.meets(&set));
                }
                colors & u64::from(!present as u8)
            }
            Some(_) => self.missing_by_lanes(colors as u8, set).into(),
            None => self.missing_one_by_one(colors, set),
        }
    }
}
