//! The operations on wide sets that a search spends its time in, on 128-bit vectors.
//!
//! Left to itself, the compiler moves each word of a set in and out of its vectors between two
//! operations. Written on vectors, the sets stay there.
#![expect(
    unsafe_code,
    reason = "a measured vector path, whose safe twins are in `wide`"
)]

use core::arch::x86_64::{
    __m128i, _mm_and_si128, _mm_andnot_si128, _mm_cmpeq_epi8, _mm_loadu_si128, _mm_movemask_epi8,
    _mm_or_si128, _mm_setzero_si128, _mm_storeu_si128, _mm_xor_si128,
};

use super::wide::Operation;

#[inline(always)]
fn load(words: &[u64; 2]) -> __m128i {
    // SAFETY: the reference covers the 16 bytes, and this module is only built with SSE2.
    unsafe { _mm_loadu_si128(words.as_ptr().cast()) }
}

/// `WORDS` is even.
#[inline(always)]
pub(super) fn combine<const WORDS: usize>(
    operation: Operation,
    one: &[u64; WORDS],
    other: &[u64; WORDS],
) -> [u64; WORDS] {
    let mut words = [0; WORDS];
    let pairs = one.as_chunks().0.iter().zip(other.as_chunks().0);
    for (result, (one, other)) in words.as_chunks_mut::<2>().0.iter_mut().zip(pairs) {
        let (one, other) = (load(one), load(other));
        // SAFETY: `result` covers the 16 bytes, and this module is only built with SSE2.
        unsafe {
            let vector = match operation {
                Operation::And => _mm_and_si128(one, other),
                Operation::Or => _mm_or_si128(one, other),
                Operation::Xor => _mm_xor_si128(one, other),
                Operation::Without => _mm_andnot_si128(other, one),
            };
            _mm_storeu_si128(result.as_mut_ptr().cast(), vector);
        }
    }
    words
}

/// `WORDS` is even.
#[inline(always)]
pub(super) fn is_zero<const WORDS: usize>(words: &[u64; WORDS]) -> bool {
    // SAFETY: this module is only built with SSE2.
    unsafe {
        let mut any = _mm_setzero_si128();
        for pair in words.as_chunks().0 {
            any = _mm_or_si128(any, load(pair));
        }
        _mm_movemask_epi8(_mm_cmpeq_epi8(any, _mm_setzero_si128())) == 0xffff
    }
}
