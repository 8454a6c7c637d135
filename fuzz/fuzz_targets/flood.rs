//! A flood is as short as breadth-first search says, and no lower bound is above that.

#![no_main]

use bitsweep_fuzz::{BoardUpTo, Puzzle, Searcher};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|input: (Searcher, BoardUpTo<81>)| -> Corpus {
    let (searcher, BoardUpTo(board)) = input;
    let checked = Puzzle::Flood(board).check_against_reference(&searcher);
    checked.map_or(Corpus::Reject, |()| Corpus::Keep)
});
