//! Provably shortest solutions to puzzles in which one move acts on a whole set of cells.
//!
//! - **Flood-It**: recolour the flooded region until the board is one colour.
//! - **Lockstep escape**: one sequence of steps that takes every walker out of a maze.
//! - **Lockstep gathering**: one sequence that brings them all onto one cell, or onto goals.
//!
//! The crate has two tiers, over one search kernel.
//!
//! # With a heap: the engine
//!
//! A `Board` or a `Maze` is a puzzle of any size, as plain data. An `Engine` solves it within
//! `Limits`, gives hints, and writes proofs. They need the `alloc` feature.
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use bitsweep::{Board, Engine, Limits};
//!
//! let board = Board::new(3, 3, b"abc\
//!                                bbc\
//!                                ccb")?;
//! let answer = Engine::new().solve(&board, Limits::NONE);
//! assert_eq!(answer.moves(), b"bcb");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Without one: the firmware tier
//!
//! [`Flood`], [`Escape`] and [`Gather`] have fixed sizes, and [`Puzzle`] is the trait behind them,
//! which a puzzle of your own can implement. Their `solve` searches to the end, on the stack. A
//! [`Solver`] works in memory that you give it, stops after any number of nodes, and always knows a
//! proven lower bound. Nothing in this tier allocates, panics or recurses.
//!
//! ```
//! let board = bitsweep::Flood::<u64>::new(3, 3, b"abcbbcccb")?;
//! assert_eq!(board.solve()?[..], *b"bcb");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each of these puzzles is generic over the type that holds its sets of cells. [`Bits`] says which
//! to choose.
//!
//! # Features
//!
//! The crate is `no_std`. As a library, turn the default features off and name those that you need.
//!
//! | Feature | Adds |
//! |---|---|
//! | `alloc` | `Board`, `Maze`, `Engine` and the `contract` module |
//! | `std` | `alloc`, the `proof` module, `Limits::time`, and vector instructions chosen at run time |
//! | `text` | `alloc`, the `text` module, and `FromStr` and `Display` for boards and mazes |
//! | `generate` | `alloc`, and the `generate` module |
//! | `picture` | `alloc`, and the `picture` module |
//! | `cli` (default) | All of the above, and the `bitsweep` command |
//! | `defmt` | `defmt::Format` for statuses, errors, cells, tiles and moves of the firmware tier |
//! | `arbitrary` | `std`, and `Arbitrary` puzzles for fuzzing |
//!
//! # What may change
//!
//! Optimal lengths and the tie-break of mazes never do. A later release may change node
//! counts, the sizes of types, which of several shortest floods is found, solutions that are not
//! proven shortest, and the text of errors and of `Debug`. So may the bits, move numbers and ranks that the [`Puzzle`] methods
//! of this crate's puzzles use, within that trait's contract. Larger grids may become valid.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "arbitrary")]
mod arbitrary;
#[cfg(feature = "alloc")]
mod beam;
mod bits;
#[cfg(feature = "alloc")]
pub mod contract;
#[cfg(feature = "alloc")]
mod engine;
mod error;
mod flood;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "generate")]
pub mod generate;
mod grid;
mod lockstep;
#[cfg(feature = "picture")]
pub mod picture;
mod platform;
mod processor;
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
pub use engine::{Answer, Bounds, Control, Engine, Hints, Limits, Question, Reply};
pub use error::{BoardError, SolveError};
pub use flood::{Flood, FloodState};
#[cfg(feature = "alloc")]
pub use game::{Aim, Board, Game, GameError, Maze, Neighbors};
pub use grid::{Cell, Direction, Tile};
pub use lockstep::{Escape, Gather};
pub use puzzle::{Playable, Puzzle, Reason};
pub use random::Random;
pub use search::{FixedSolver, Frame, Solver, Status};
pub use solve::{IntoMoves, Moves};

#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../docs/library.md")]
struct LibraryExamples;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingExamples;
