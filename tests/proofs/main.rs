//! Tests of the proof writer and the checker through the public API.

mod checker;
