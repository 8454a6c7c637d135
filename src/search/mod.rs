//! IDA* that learns facts from failure, in memory that the caller owns. It knows no puzzle.

mod kernel;
mod solver;
mod store;

pub use kernel::{Frame, Status};
pub use solver::{FixedSolver, Solver};
