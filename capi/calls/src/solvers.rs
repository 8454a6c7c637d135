//! The solvers that the library has: all of these, or those that `BITSWEEP_ONLY` names.
//!
//! With several, a buffer holds a trait object. A program then links only the solvers that its start
//! calls may pick, but every method for each. With one, the buffer's type is known, and a program
//! links only the calls that it makes.

use core::ptr::NonNull;

use bitsweep::{Escape, Flood, Gather};

use crate::large::LargeFlood;
use crate::search::{BufferSolver, Game};

/// A puzzle on one set type.
pub(crate) trait Listed: Game {
    /// Whether the library has its solver.
    const IS_BUILT: bool;
}

macro_rules! solvers {
    ($($name:literal => $puzzle:ty,)*) => {
        $(
            impl Listed for $puzzle {
                const IS_BUILT: bool = cfg!(solver = $name);
            }

            #[cfg(only_solver = $name)]
            pub(crate) type Held = BufferSolver<$puzzle>;
        )*
    };
}

solvers! {
    "flood64" => Flood<u64>,
    "flood128" => Flood<u128>,
    "large_flood128" => LargeFlood<2>,
    "large_flood192" => LargeFlood<3>,
    "large_flood256" => LargeFlood<4>,
    "escape64" => Escape<u64>,
    "escape128" => Escape<u128>,
    "gather64" => Gather<u64>,
    "gather128" => Gather<u128>,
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
