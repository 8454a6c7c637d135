//! Chooses the instructions that the kernel runs on.
//!
//! The kernel is plain code. With the `std` feature on x86-64 it is compiled a second time, for
//! processors with AVX2 and the bit instructions. That is why all that it calls is inlined.
//! The tests run with and without `std`, and so hold both copies to the same node counts.

use super::frame::Frame;
use super::kernel::{Kernel, Progress};
use super::store::{Plan, Store};
use crate::puzzle::Puzzle;

/// [`Kernel::run`], on the best instructions that the processor has.
#[inline]
pub(super) fn run<P: Puzzle>(kernel: Kernel<'_, P>, budget: u64) {
    // As arguments of their own, the compiler knows that these never overlap.
    let Kernel {
        puzzle,
        frames,
        store,
        progress,
    } = kernel;
    let (plan, words) = store.into_parts();
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if has_avx2() {
        #[expect(
            unsafe_code,
            reason = "a measured vector path, whose safe twin is `portable`"
        )]
        // SAFETY: `has_avx2` has found every feature that `avx2` is compiled for.
        return unsafe { avx2(puzzle, frames, plan, words, progress, budget) };
    }
    portable(puzzle, frames, plan, words, progress, budget);
}

/// Does `work` on the best instructions too, if it and all that it calls are inlined.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn on_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[expect(
            unsafe_code,
            reason = "a measured vector path, whose safe twin is the plain call"
        )]
        // SAFETY: `has_avx2` has found every feature that `on_avx2` is compiled for.
        return unsafe { on_avx2(work) };
    }
    work()
}

/// [`Kernel::run`] on plain instructions alone, which spares compiling a second copy.
#[cfg(feature = "alloc")]
pub(super) fn run_plain<P: Puzzle>(kernel: Kernel<'_, P>, budget: u64) {
    let (plan, words) = kernel.store.into_parts();
    portable(
        kernel.puzzle,
        kernel.frames,
        plan,
        words,
        kernel.progress,
        budget,
    );
}

fn portable<P: Puzzle>(
    puzzle: &P,
    frames: &mut [Frame<P>],
    plan: &mut Plan,
    words: &mut [u64],
    progress: &mut Progress,
    budget: u64,
) {
    let store = Store::new(plan, words);
    Kernel {
        puzzle,
        frames,
        store,
        progress,
    }
    .run(budget);
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[inline]
fn has_avx2() -> bool {
    use std::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn avx2<P: Puzzle>(
    puzzle: &P,
    frames: &mut [Frame<P>],
    plan: &mut Plan,
    words: &mut [u64],
    progress: &mut Progress,
    budget: u64,
) {
    let store = Store::new(plan, words);
    Kernel {
        puzzle,
        frames,
        store,
        progress,
    }
    .run(budget);
}
