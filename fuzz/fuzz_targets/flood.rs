//! A flood is as short as breadth-first search says, and no lower bound is above that.

#![no_main]

use bitsweep_fuzz::support::{Setup, Word};
use bitsweep_fuzz::{BoardUpTo, Puzzle};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|input: (u8, Setup, BoardUpTo<81>)| -> Corpus {
    let (word, setup, BoardUpTo(board)) = input;
    let word = Word::SEARCHED[usize::from(word) % Word::SEARCHED.len()];
    if Puzzle::Flood(board).check_against_reference(word, &setup) {
        Corpus::Keep
    } else {
        Corpus::Reject
    }
});
