//! Proofs that a solution is shortest, in a text format that anybody can check.

mod check;

pub use check::{Verdict, VerifyError, verify};
