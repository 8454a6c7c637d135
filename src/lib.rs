//! Provably shortest solutions to puzzles in which one move acts on a whole set of cells.
//!
//! - [`Flood`] is Flood-It: recolour the flooded region until the board is one colour.
//! - [`Escape`] is lockstep escape: one sequence of steps that takes every walker out of a maze.
//! - [`Gather`] is lockstep gathering: one sequence that brings them onto one cell, or onto goals.
//! - [`Puzzle`] is the trait behind them, which a puzzle of your own can implement.
//!
//! ```
//! use bitsweep::Flood;
//!
//! let board = Flood::<u64>::new(3, 3, b"abc\
//!                                       bbc\
//!                                       ccb")?;
//! assert_eq!(board.solve()?[..], *b"bcb");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `solve` searches to the end, on the stack. A [`Solver`] works in memory that you give it, stops
//! after any number of nodes, and always knows a proven lower bound. Use one for a game loop, for
//! firmware and for hard puzzles. Neither way allocates, panics or recurses.
//!
//! # Choosing a set type
//!
//! Each puzzle is generic over the [`Bits`] type that holds its sets of cells. Take the narrowest
//! that fits; one that is too narrow gives [`BoardError::TooLarge`]. Where memory allows, a flood
//! that outgrows `u64` is faster on `Wide<2>` than on `u128`.
//!
//! | Type | Any flood of up to | Any walled maze of up to |
//! |---|---|---|
//! | `u64` | 8×8 | 10×10 |
//! | `u128` | 11×11 | 13×13 |
//! | [`Wide<4>`](Wide) | 16×16 | 18×18 |
//! | `Wide<16>` | 32×32 | 32×32 |
//!
//! # Features
//!
//! The crate is `no_std` and needs no `alloc`. As a library, turn the default features off.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` | The `proof` module, and vector instructions chosen at run time |
//! | `cli` (default) | The `bitsweep` command, and `std` |
//! | `defmt` | `defmt::Format` for statuses, errors, cells, tiles and moves |
//! | `arbitrary` | `Arbitrary` puzzles for fuzzing, and `std` |
//!
//! # What may change
//!
//! Optimal lengths and the tie-break of [`Escape`] never do. A later release may change node
//! counts, the sizes of types, which of several shortest floods is found, quick solutions, and the
//! text of errors and of `Debug`. So may the bits, move numbers and ranks that the [`Puzzle`] methods
//! of this crate's puzzles use, within that trait's contract. Larger grids may become valid.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "arbitrary")]
mod arbitrary;
mod bits;
#[cfg(feature = "alloc")]
pub mod contract;
#[cfg(feature = "alloc")]
mod engine;
mod error;
mod escape;
mod flood;
#[cfg(feature = "alloc")]
mod game;
mod gather;
#[cfg(feature = "generate")]
pub mod generate;
mod grid;
mod lockstep;
#[cfg(feature = "picture")]
pub mod picture;
mod platform;
#[cfg(feature = "std")]
pub mod proof;
mod puzzle;
mod random;
mod search;
mod solve;
#[cfg(feature = "text")]
pub mod text;

pub use bits::{Bits, Note, Wide};
#[cfg(feature = "alloc")]
pub use engine::{Answer, Bounds, Control, Engine, Hints, Limits};
pub use error::{BoardError, SolveError};
pub use escape::Escape;
pub use flood::{Flood, FloodState};
#[cfg(feature = "alloc")]
pub use game::{Aim, Board, Game, GameError, Maze, Neighbors};
pub use gather::Gather;
pub use grid::{Cell, Direction, Tile};
pub use puzzle::{Playable, Puzzle, Reason};
pub use random::Random;
pub use search::{FixedSolver, Frame, Solver, Status};
pub use solve::{IntoMoves, Moves};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
