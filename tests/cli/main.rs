//! The command, end to end: solving, limits, threads, proofs and behaviour in a pipeline.

#[path = "../reference/mod.rs"]
mod reference;

mod against;
mod answers;
mod command;
mod data_sets;
mod gathering;
mod keep_going;
mod limits;
mod proofs;
mod puzzles;
mod questions;
mod shapes;
#[cfg(unix)]
mod signals;
mod starts;
mod streams;
#[cfg(unix)]
mod terminals;
mod usage;
