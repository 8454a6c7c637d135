//! Tests of the library through its public API.

#[path = "../reference/mod.rs"]
mod reference;
#[path = "../support/mod.rs"]
mod support;

mod allocation;
mod errors;
mod exhaustive;
mod games;
mod known_answers;
mod primitives;
#[cfg(feature = "std")]
mod proofs;
mod properties;
mod reference_solvers;
mod signature;
mod statuses;
mod strategies;
mod word_boundaries;
