//! What the fuzz targets share: structured inputs, and the checks of the library's own tests.

#[path = "../../tests/reference/mod.rs"]
pub mod reference;
#[path = "../../tests/support/mod.rs"]
pub mod support;

mod engines;
mod games;
mod inputs;
mod masks;
mod puzzle;
mod starts;

pub use engines::{AnyEngine, AnyLimits};
pub use games::{AnyGame, GameUpTo, GatheringUpTo};
pub use inputs::{BoardUpTo, MazeUpTo, PuzzleUpTo};
pub use masks::Masked;
pub use puzzle::{Puzzle, Searcher};
pub use starts::Starts;
