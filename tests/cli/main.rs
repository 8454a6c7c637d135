//! The command, end to end: solving, limits, threads, proofs and behaviour in a pipeline.

#[path = "../reference/mod.rs"]
mod reference;

mod answers;
mod command;
mod data_sets;
mod limits;
mod proofs;
mod puzzles;
#[cfg(unix)]
mod signals;
mod streams;
mod usage;
