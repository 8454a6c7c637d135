//! The checker never panics, and never accepts a claim that breadth-first search refutes.

#![no_main]

use bitsweep_fuzz::support::proof_text::audit;

const MAX_STATES: usize = 500;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    audit(text, MAX_STATES);
});
