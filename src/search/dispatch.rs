//! Chooses the instructions that the kernel runs on.
//!
//! The kernel is plain code. With the `std` feature on x86-64 it is compiled a second time, for
//! processors with AVX2 and the bit instructions. That is why all that it calls is inlined.

use super::kernel::Kernel;
use crate::puzzle::Puzzle;

/// [`Kernel::run`], on the best instructions that the processor has.
#[inline]
pub(super) fn run<P: Puzzle>(kernel: Kernel<'_, P>, budget: u64) {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if has_avx2() {
        #[expect(
            unsafe_code,
            reason = "a measured vector path, whose safe twin is `portable`"
        )]
        // SAFETY: `has_avx2` has found every feature that `avx2` is compiled for.
        return unsafe { avx2(kernel, budget) };
    }
    portable(kernel, budget);
}

fn portable<P: Puzzle>(kernel: Kernel<'_, P>, budget: u64) {
    kernel.run(budget);
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[inline]
fn has_avx2() -> bool {
    use std::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn avx2<P: Puzzle>(kernel: Kernel<'_, P>, budget: u64) {
    kernel.run(budget);
}
