//! The proof writer and the checker.

mod against;
mod checker;
mod edits;
mod fixture;
mod forger;
mod mutations;
mod prover;
mod version_2;
