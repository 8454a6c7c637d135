//! Tests of the engine and the contract checker through the public API, against the reference.

#[path = "../reference/mod.rs"]
mod reference;
#[path = "../support/mod.rs"]
mod support;

mod allocation;
mod cases;
mod contract;
mod costs;
mod faults;
mod games;
mod hard_mazes;
mod layouts;
mod limits;
mod proofs;
mod questions;
mod sequences;
mod signature;
mod sizes;
mod starts;
mod threads;
