//! Every proof verifies, finished or not, and the solver never contradicts it.

#![no_main]

use bitsweep::Status;
use bitsweep::proof::Verdict;
use bitsweep_fuzz::PuzzleUpTo;
use bitsweep_fuzz::support::proof_text::allows;
use bitsweep_fuzz::support::{Setup, Word};

libfuzzer_sys::fuzz_target!(|input: (u8, Setup, PuzzleUpTo<400>)| {
    let (word, setup, PuzzleUpTo(puzzle)) = input;
    let word = Word::PROVEN[usize::from(word) % Word::PROVEN.len()];
    let Some(proof) = puzzle.prove(word, setup.store_words, setup.max_nodes) else {
        return;
    };
    let outcome = puzzle.solve(word, &setup).expect("it fitted the prover");
    let agrees = match (outcome.status, proof.verdict) {
        (Status::Optimal, verdict) => allows(verdict, Some(outcome.lower_bound)),
        (Status::Unsolvable, verdict) => allows(verdict, None),
        (_, Verdict::Optimal { length } | Verdict::Bounded { length, .. }) => {
            outcome.lower_bound <= length
        }
        _ => false,
    };
    assert!(agrees, "{outcome:?} against {:?}", proof.verdict);
});
