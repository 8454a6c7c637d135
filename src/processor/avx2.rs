//! AVX2 and the bit instructions that came with it.
#![expect(
    unsafe_code,
    reason = "a measured vector path, whose safe twin is `Plain`"
)]

use core::arch::x86_64::*;
use core::ops::{BitAnd, BitOr};

use super::{Instructions, Quad, Quads};

/// Only [`detect`](Self::detect) makes one.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        use std::is_x86_feature_detected as has;
        let has_all =
            has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
        has_all.then_some(Self(()))
    }
}

impl Instructions for Avx2 {
    #[inline(always)]
    fn call<A, B, C, D, E, R>(
        self,
        (a, b, c, d, e): (A, B, C, D, E),
        work: impl FnOnce(A, B, C, D, E) -> R,
    ) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn avx2<A, B, C, D, E, R>(
            a: A,
            b: B,
            c: C,
            d: D,
            e: E,
            work: impl FnOnce(A, B, C, D, E) -> R,
        ) -> R {
            work(a, b, c, d, e)
        }
        // SAFETY: `self` comes from `detect`, which has found every feature that `avx2` is compiled for.
        unsafe { avx2(a, b, c, d, e, work) }
    }
}

/// Four sets in one register. Each comes from an [`Avx2`], and so shows what that does.
#[derive(Clone, Copy)]
pub(crate) struct Vector(__m256i);

/// Runs intrinsics that touch no memory, in a method of [`Avx2`] or [`Vector`].
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: they need only AVX2, and a value of either type shows that the processor has it.
        unsafe { $intrinsics }
    };
}

impl Quads for Avx2 {
    type Quad = Vector;

    #[inline(always)]
    fn quad(self, lanes: [u64; 4]) -> Vector {
        Vector(bytemuck::cast(lanes))
    }

    #[inline(always)]
    fn splat(self, set: u64) -> Vector {
        Vector(avx2!(_mm256_set1_epi64x(set as i64)))
    }
}

impl Vector {
    /// The lanes with their halves exchanged, and then with their neighbours, joined by `join`.
    #[inline(always)]
    fn fold(self, join: impl Fn(Self, Self) -> Self) -> u64 {
        let halves = join(self, Self(avx2!(_mm256_permute4x64_epi64::<0x4e>(self.0))));
        join(halves, Self(avx2!(_mm256_shuffle_epi32::<0x4e>(halves.0)))).lanes()[0]
    }
}

impl BitAnd for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl BitOr for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }
}

impl Quad for Vector {
    #[inline(always)]
    fn lanes(self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn shift(self, up: Self, down: Self) -> Self {
        Self(avx2!(_mm256_srlv_epi64(
            _mm256_sllv_epi64(self.0, up.0),
            down.0
        )))
    }

    #[inline(always)]
    fn is_empty(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn signs(self) -> u64 {
        avx2!(_mm256_movemask_pd(_mm256_castsi256_pd(self.0))) as u64
    }

    #[inline(always)]
    fn empty_halves(self) -> u64 {
        let empty = avx2!(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()));
        avx2!(_mm256_movemask_ps(_mm256_castsi256_ps(empty))) as u64
    }

    #[inline(always)]
    fn union(self) -> u64 {
        self.fold(BitOr::bitor)
    }

    #[inline(always)]
    fn intersection(self) -> u64 {
        self.fold(BitAnd::bitand)
    }

    #[inline(always)]
    fn last_within(self, wanted: Self, sets: &[u64]) -> Self {
        let mut found = avx2!(_mm256_setzero_si256());
        for &set in sets {
            let set = Avx2(()).splat(set);
            found = avx2!(_mm256_blendv_epi8(
                found,
                set.0,
                set.without(self).is_empty().0
            ));
        }
        Self(found) & wanted
    }
}
