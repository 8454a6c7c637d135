//! Provably shortest solutions to puzzles in which one move acts on a whole set of cells.

#![no_std]

#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "arbitrary")]
mod arbitrary;
mod bits;
mod error;
mod escape;
mod flood;
mod grid;
#[cfg(feature = "std")]
pub mod proof;
mod puzzle;
mod search;
mod solve;

pub use bits::{Bits, Note, Wide};
pub use error::{BoardError, SolveError};
pub use escape::Escape;
pub use flood::{Flood, FloodState};
pub use grid::{Cell, Direction, Tile};
pub use puzzle::{Puzzle, Reason};
pub use search::{FixedSolver, Frame, Solver, Status};
pub use solve::Moves;
