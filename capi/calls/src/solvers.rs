//! The solvers that the library has: all of these, or those that `BITSWEEP_ONLY` names. There are two
//! ways to reach the one in a buffer, and they differ in what a program links.
//!
//! - As [`Held`], a trait object, it links only the solvers that its start calls may pick, but every
//!   method for each.
//! - By [`visit`], it links only the calls that it makes, but each for every solver.
//!
//! With one solver the buffer's type is known, and both ways link only the calls that are made.

use core::ptr::NonNull;

use bitsweep::{Escape, Flood, Gather};

use crate::codes::*;
use crate::large::LargeFlood;
use crate::search::{BufferSolver, Game};

/// A puzzle on one set type.
pub(crate) trait Listed: Game {
    const KIND: Kind;
    /// Whether the library has its solver.
    const IS_BUILT: bool;
}

/// Work that can be done on any solver.
pub(crate) trait Visitor<T = i32> {
    fn visit<P: Game>(self, solver: &mut BufferSolver<P>) -> Outcome<T>;
}

macro_rules! solvers {
    ($($name:literal => $kind:ident($puzzle:ty),)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Kind {
            $($kind,)*
        }

        $(
            impl Listed for $puzzle {
                const KIND: Kind = Kind::$kind;
                const IS_BUILT: bool = cfg!(solver = $name);
            }

            #[cfg(only_solver = $name)]
            pub(crate) type Held = BufferSolver<$puzzle>;
        )*

        /// # Safety
        ///
        /// `solver` is of that `kind`, and nothing else is using it.
        pub(crate) unsafe fn visit<T>(
            kind: Kind,
            solver: NonNull<Held>,
            visitor: impl Visitor<T>,
        ) -> Outcome<T> {
            match kind {
                $(Kind::$kind if <$puzzle>::IS_BUILT => {
                    // SAFETY: the caller vouches for the type and for the borrow.
                    visitor.visit::<$puzzle>(unsafe { solver.cast().as_mut() })
                })*
                _ => Err(BITSWEEP_ERROR_NO_PUZZLE),
            }
        }
    };
}

solvers! {
    "flood64" => Flood64(Flood<u64>),
    "flood128" => Flood128(Flood<u128>),
    "large_flood128" => LargeFlood128(LargeFlood<2>),
    "large_flood192" => LargeFlood192(LargeFlood<3>),
    "large_flood256" => LargeFlood256(LargeFlood<4>),
    "escape64" => Escape64(Escape<u64>),
    "escape128" => Escape128(Escape<u128>),
    "gather64" => Gather64(Gather<u64>),
    "gather128" => Gather128(Gather<u128>),
}

/// What a buffer holds.
#[cfg(not(only_solver))]
pub(crate) type Held = dyn crate::search::Search;

/// A solver as a buffer holds it. The result is only valid if `P` is built.
pub(crate) fn held<P: Listed>(solver: NonNull<BufferSolver<P>>) -> NonNull<Held> {
    #[cfg(only_solver)]
    let solver = solver.cast();
    solver
}
