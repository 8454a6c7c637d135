//! Tests of the engine and the contract checker through the public API, against the reference.

#[path = "../reference/mod.rs"]
mod reference;
#[path = "../support/mod.rs"]
mod support;

mod cases;
mod contract;
mod costs;
mod faults;
mod games;
mod limits;
mod proofs;
mod questions;
mod signature;
mod sizes;
