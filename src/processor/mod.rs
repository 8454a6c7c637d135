//! The instructions that hot loops run on, chosen at run time.
//!
//! Those loops are plain code. With the `std` feature on x86-64 they are compiled a second time, for
//! processors with AVX2 and the bit instructions. That is why all that they call is inlined. The tests
//! run with and without `std`, and so hold both copies to the same node counts.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2;
#[cfg(feature = "alloc")]
mod quad;

#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) use avx2::Avx2 as Vectors;
#[cfg(feature = "alloc")]
pub(crate) use quad::{Quad, Quads};

/// Where there is nothing to choose, the plain instructions are the best.
#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
pub(crate) type Vectors = Plain;

/// The best instructions that this build has loops for, if the processor has them.
#[inline(always)]
pub(crate) fn vectors() -> Option<Vectors> {
    Vectors::detect()
}

/// A set of instructions. A value of the type shows that the processor has them.
pub(crate) trait Instructions: Copy + Send + 'static {
    /// Calls `work`, which is compiled for these instructions if it and all that it calls are inlined.
    /// It gets `arguments` one by one, so that the compiler knows that references among them never
    /// overlap.
    fn call<A, B, C, D, E, R>(
        self,
        arguments: (A, B, C, D, E),
        work: impl FnOnce(A, B, C, D, E) -> R,
    ) -> R;

    /// [`call`](Self::call), with no arguments.
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.call(
            ((), (), (), (), ()),
            #[inline(always)]
            |(), (), (), (), ()| work(),
        )
    }
}

/// The instructions that every processor of the target has.
#[derive(Clone, Copy)]
pub(crate) struct Plain;

impl Plain {
    #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
    #[inline(always)]
    fn detect() -> Option<Self> {
        Some(Self)
    }
}

impl Instructions for Plain {
    #[inline(always)]
    fn call<A, B, C, D, E, R>(
        self,
        (a, b, c, d, e): (A, B, C, D, E),
        work: impl FnOnce(A, B, C, D, E) -> R,
    ) -> R {
        #[inline(never)]
        fn plain<A, B, C, D, E, R>(
            a: A,
            b: B,
            c: C,
            d: D,
            e: E,
            work: impl FnOnce(A, B, C, D, E) -> R,
        ) -> R {
            work(a, b, c, d, e)
        }
        plain(a, b, c, d, e, work)
    }
}

/// Does `work` on the best instructions, if it and all that it calls are inlined.
#[inline(always)]
pub(crate) fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    match vectors() {
        Some(vectors) => vectors.run(work),
        None => Plain.run(work),
    }
}
