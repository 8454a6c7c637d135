//! Provably shortest solutions to puzzles in which one move acts on a whole set of cells.

#![no_std]

#[cfg(any(feature = "std", test))]
extern crate std;

mod grid;
#[cfg(feature = "std")]
pub mod proof;

pub use grid::{Cell, Direction, Tile};
