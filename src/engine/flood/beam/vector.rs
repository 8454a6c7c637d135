//! A byte for each landmark. The loops are of the kind that compilers turn into vector code.

use crate::beam::shortlist::scramble;

pub(super) const LANDMARKS: usize = 64;

/// The steps from something to each landmark. Arithmetic saturates.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub(super) struct Vector(pub(super) [u8; LANDMARKS]);

impl Vector {
    pub(super) const FAR: Self = Self([u8::MAX; LANDMARKS]);
    pub(super) const ZERO: Self = Self([0; LANDMARKS]);

    #[inline(always)]
    pub(super) fn min(mut self, other: &Self) -> Self {
        for lane in 0..LANDMARKS {
            self.0[lane] = self.0[lane].min(other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn plus(mut self, steps: u8) -> Self {
        for lane in 0..LANDMARKS {
            self.0[lane] = self.0[lane].saturating_add(steps);
        }
        self
    }

    #[inline(always)]
    pub(super) fn minus(mut self, steps: u8) -> Self {
        for lane in 0..LANDMARKS {
            self.0[lane] = self.0[lane].saturating_sub(steps);
        }
        self
    }

    #[inline(always)]
    pub(super) fn sum_of_squares(&self) -> u32 {
        let mut sum = 0;
        for lane in 0..LANDMARKS {
            sum += i32::from(self.0[lane]) * i32::from(self.0[lane]);
        }
        sum as u32
    }

    #[inline(always)]
    pub(super) fn hash(&self) -> u64 {
        let mut hash: u64 = 0;
        for word in self.0.as_chunks().0 {
            hash = (hash.rotate_left(29) ^ u64::from_le_bytes(*word))
                .wrapping_mul(0x2545_f491_4f6c_dd1d);
        }
        scramble(hash)
    }
}
