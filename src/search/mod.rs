//! IDA* that learns facts from failure, in memory that the caller owns. It knows no puzzle.
//! Start with [`kernel`].

mod crowd;
mod frame;
mod kernel;
#[cfg(feature = "alloc")]
mod probe;
mod recall;
mod solver;
mod status;
mod store;
mod tried;

#[cfg(feature = "std")]
pub(crate) use crowd::Crowd;
pub use frame::Frame;
#[cfg(feature = "alloc")]
pub(crate) use frame::Node;
#[cfg(feature = "alloc")]
pub(crate) use probe::{Probe, SPAN};
#[cfg(feature = "alloc")]
pub(crate) use recall::{Native, Pooled, Recall, Scan};
pub use solver::{FixedSolver, Solver};
pub use status::Status;
#[cfg(feature = "alloc")]
pub(crate) use store::{Store, Tree, Wanted};
#[cfg(feature = "alloc")]
pub(crate) use tried::{Tried, without_first};
