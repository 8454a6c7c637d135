//! The memory of a fact store.

use alloc::vec::Vec;

/// The words of a cache line.
const LINE: usize = 8;

/// Words that start on a cache line. Most systems map them only as they are used.
pub(super) struct Words(Vec<u64>);

impl Words {
    /// `None` if the system refuses so many.
    pub(super) fn new(len: usize) -> Option<Self> {
        bytemuck::try_zeroed_vec(len + LINE).ok().map(Self)
    }

    #[inline]
    pub(super) fn get(&mut self) -> &mut [u64] {
        let skipped = (self.0.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % LINE;
        let len = self.0.len() - LINE;
        &mut self.0[skipped..][..len]
    }

    /// Sees to it that there are at least so many.
    #[cfg(feature = "std")]
    pub(super) fn grow_to(&mut self, len: usize) {
        self.0.resize(self.0.len().max(len + LINE), 0);
    }
}
