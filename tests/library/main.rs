//! Tests of the library through its public API.

#[path = "../reference/mod.rs"]
mod reference;

mod reference_solvers;
