//! Operations on many words, in WebAssembly's vectors. Left to itself, the compiler keeps taking
//! those vectors apart again.
//!
//! The plain twins are in `wide.rs`. The npm package's tests run these against breadth-first search.

use core::arch::wasm32::{
    u64x2, u64x2_extract_lane, v128, v128_and, v128_andnot, v128_any_true, v128_or, v128_xor,
};

use super::wide::Operation;

/// The words from `2 * at` on. Past the end, they are zero.
#[inline(always)]
fn pair(words: &[u64], at: usize) -> v128 {
    let word = |index: usize| words.get(index).copied().unwrap_or(0);
    u64x2(word(2 * at), word(2 * at + 1))
}

#[inline(always)]
pub(super) fn combine<const N: usize>(
    operation: Operation,
    one: &[u64; N],
    other: &[u64; N],
) -> [u64; N] {
    let mut words = [0; N];
    for at in 0..N.div_ceil(2) {
        let (one, other) = (pair(one, at), pair(other, at));
        let both = match operation {
            Operation::And => v128_and(one, other),
            Operation::Or => v128_or(one, other),
            Operation::Xor => v128_xor(one, other),
            Operation::Without => v128_andnot(one, other),
        };
        words[2 * at] = u64x2_extract_lane::<0>(both);
        if let Some(word) = words.get_mut(2 * at + 1) {
            *word = u64x2_extract_lane::<1>(both);
        }
    }
    words
}

#[inline(always)]
pub(super) fn is_zero<const N: usize>(words: &[u64; N]) -> bool {
    let mut any = u64x2(0, 0);
    for at in 0..N.div_ceil(2) {
        any = v128_or(any, pair(words, at));
    }
    !v128_any_true(any)
}
