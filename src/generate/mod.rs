//! Seeded puzzles, of a chosen optimal length if need be.
//!
//! Describe a family with [`Boards`] or [`Mazes`], and draw from its [`Series`]. The same
//! description and seed give the same puzzles on every platform and in every release, so the order
//! of every draw in this module is part of what a seed means.
//!
//! ```
//! use bitsweep::generate::Boards;
//! use bitsweep::{Engine, Limits};
//!
//! let mut boards = Boards::new(6, 5).colors(4).series(1)?;
//! let mut engine = Engine::new();
//! let board = boards.next_of_length(8, &mut engine, Limits::NONE)?;
//! assert_eq!(engine.solve(&board, Limits::NONE).length(), Some(8));
//! # Ok::<(), bitsweep::generate::GenerateError>(())
//! ```

mod boards;
mod chance;
mod error;
mod escapes;
mod gatherings;
mod length;
mod mazes;
mod room;
mod series;
mod shapes;

pub use boards::Boards;
pub use error::GenerateError;
pub use mazes::Mazes;
pub use series::Series;
