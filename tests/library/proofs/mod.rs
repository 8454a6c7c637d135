//! The proof writer and the checker.

mod checker;
mod fixture;
mod forger;
mod mutations;
mod prover;
