//! An escape is the very sequence that breadth-first search finds, or both find none.

#![no_main]

use bitsweep_fuzz::support::{Setup, Word};
use bitsweep_fuzz::{MazeUpTo, Puzzle};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|input: (Word, Setup, MazeUpTo<81>)| -> Corpus {
    let (word, setup, MazeUpTo(maze)) = input;
    if Puzzle::Escape(maze).check_against_reference(word, &setup) {
        Corpus::Keep
    } else {
        Corpus::Reject
    }
});
