//! Tests of the proof writer and the checker through the public API.

#[path = "../reference/mod.rs"]
mod reference;
#[path = "../support/mod.rs"]
mod support;

mod checker;
mod forger;
