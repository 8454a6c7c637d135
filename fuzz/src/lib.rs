//! What the fuzz targets share: structured inputs, and the checks of the library's own tests.

#[path = "../../tests/reference/mod.rs"]
pub mod reference;
#[path = "../../tests/support/mod.rs"]
pub mod support;

mod games;
mod inputs;
mod puzzle;

pub use games::{AnyEngine, AnyGame, GameUpTo};
pub use inputs::{BoardUpTo, MazeUpTo, PuzzleUpTo};
pub use puzzle::Puzzle;
