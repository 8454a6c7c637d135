//! IDA* that learns facts from failure, in memory that the caller owns. It knows no puzzle.
//! Start with [`kernel`].

mod dispatch;
mod frame;
mod index;
mod kernel;
mod list;
#[cfg(feature = "alloc")]
mod probe;
mod recall;
mod scan;
mod shelf;
mod solver;
mod status;
mod store;
mod tables;

#[cfg(feature = "alloc")]
pub(crate) use dispatch::vectorized;
pub use frame::Frame;
#[cfg(feature = "alloc")]
pub(crate) use probe::Probe;
pub use solver::{FixedSolver, Solver};
pub use status::Status;
