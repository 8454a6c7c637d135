//! An escape is the very sequence that breadth-first search finds, or both find none.

#![no_main]

use bitsweep_fuzz::support::{Setup, Word};
use bitsweep_fuzz::{MazeUpTo, Puzzle};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|input: (u8, Setup, MazeUpTo<81>)| -> Corpus {
    let (word, setup, MazeUpTo(maze)) = input;
    let word = Word::SEARCHED[usize::from(word) % Word::SEARCHED.len()];
    if Puzzle::Escape(maze).check_against_reference(word, &setup) {
        Corpus::Keep
    } else {
        Corpus::Reject
    }
});
