//! Proofs that a solution is shortest, in a text format that anybody can check.
//!
//! A proof is a header, a section from a [`Prover`] for each puzzle, and a footer. [`verify`]
//! checks it from the plain rules, and shares no code with the search.
//!
//! ```
//! use bitsweep::Flood;
//! use bitsweep::proof::{self, Prover, Verdict};
//!
//! let board = Flood::<u64>::new(3, 3, b"abc\
//!                                       bbc\
//!                                       ccb")?;
//! let mut text = Vec::new();
//! proof::write_header(&mut text)?;
//! let mut prover = Prover::new(board, vec![0; 100_000], &mut text)?;
//! prover.run(u64::MAX)?;
//! prover.finish(&[])?;
//! proof::write_footer(&mut text, 1)?;
//!
//! let mut verdicts = Vec::new();
//! proof::verify(&text[..], |verdict| verdicts.push(verdict))?;
//! assert!(matches!(verdicts[..], [Verdict::Optimal { length: 3, .. }]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod cuts;
pub(crate) mod head;
mod lines;
mod provable;
mod prover;
mod recorder;

pub use check::{Verdict, VerifyError, verify, verify_against};
pub(crate) use cuts::Bound;
pub(crate) use lines::Lines;
pub use provable::Provable;
pub use prover::{Prover, version, write_footer, write_header, write_version};
pub(crate) use recorder::Recorder;
