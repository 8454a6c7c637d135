//! IDA* that learns facts from failure, in memory that the caller owns. It knows no puzzle.
//! Start with [`kernel`].

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2;
mod frame;
mod kernel;
mod recall;
mod shelf;
mod sieve;
mod solver;
mod status;
mod store;

pub use frame::Frame;
pub use solver::{FixedSolver, Solver};
pub use status::Status;
