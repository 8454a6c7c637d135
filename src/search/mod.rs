//! IDA* that learns facts from failure, in memory that the caller owns. It knows no puzzle.
//! Start with [`kernel`].

mod dispatch;
mod frame;
mod index;
mod kernel;
mod recall;
mod scan;
mod shelf;
mod solver;
mod status;
mod store;
mod tables;

pub use frame::Frame;
pub use solver::{FixedSolver, Solver};
pub use status::Status;
