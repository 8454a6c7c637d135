//! The kernel compiled a second time, for x86-64 processors with AVX2 and the bit instructions.
//! [`Portable`](super::sieve::Portable) is its safe twin.

#![expect(unsafe_code, reason = "a measured vector path")]

use core::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_castsi256_ps, _mm256_cmpeq_epi64, _mm256_loadu_si256,
    _mm256_movemask_ps, _mm256_or_si256, _mm256_packs_epi32, _mm256_permute4x64_epi64,
    _mm256_set1_epi64x, _mm256_setzero_si256,
};
use std::is_x86_feature_detected as detected;

use super::kernel::Kernel;
use super::sieve::{BLOCK, Column, Sieve, Test};
use crate::puzzle::Puzzle;

/// Proof that this processor has the instructions: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        let bits = detected!("bmi1") && detected!("bmi2") && detected!("lzcnt");
        (bits && detected!("popcnt") && detected!("avx2")).then_some(Self(()))
    }

    /// [`Kernel::run`], with the puzzle's inlined methods compiled for these instructions too.
    pub(super) fn run<P: Puzzle>(self, kernel: Kernel<'_, P>, budget: u64) {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<P: Puzzle>(sieve: Avx2, kernel: Kernel<'_, P>, budget: u64) {
            kernel.run(sieve, budget);
        }
        // SAFETY: `self` exists, so `detect` has found every feature that `run` enables.
        unsafe { run(self, kernel, budget) }
    }
}

impl Sieve for Avx2 {
    #[inline(always)]
    fn sift<const ROWS: usize>(self, index: &[Column], tests: &[Test]) -> u32 {
        // SAFETY: `self` exists, so the processor has AVX2. Each load reads one `[u64; 4]` through
        // a reference to it, and needs no alignment.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mut clashes = [zero; BLOCK / 4];
            for &(column, forbidden) in tests {
                let Some(column) = index.get(column) else {
                    continue;
                };
                let forbidden = _mm256_set1_epi64x(forbidden as i64);
                for (clash, words) in clashes
                    .iter_mut()
                    .zip(column.as_chunks::<4>().0)
                    .take(ROWS / 4)
                {
                    let words = _mm256_loadu_si256(words.as_ptr().cast::<__m256i>());
                    *clash = _mm256_or_si256(*clash, _mm256_and_si256(words, forbidden));
                }
            }
            let mut passed = 0;
            for (group, &[low, high]) in
                clashes.as_chunks::<2>().0.iter().take(ROWS / 8).enumerate()
            {
                // Packing halves each verdict but interleaves the pairs, so they are put back.
                let [low, high] = [
                    _mm256_cmpeq_epi64(low, zero),
                    _mm256_cmpeq_epi64(high, zero),
                ];
                let eight =
                    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high));
                passed |= (_mm256_movemask_ps(_mm256_castsi256_ps(eight)) as u32) << (8 * group);
            }
            passed
        }
    }
}
