//! An escape is the very sequence that breadth-first search finds, or both find none.

#![no_main]

use bitsweep_fuzz::{MazeUpTo, Puzzle, Searcher};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|input: (Searcher, MazeUpTo<81>)| -> Corpus {
    let (searcher, MazeUpTo(maze)) = input;
    let checked = Puzzle::Escape(maze).check_against_reference(&searcher);
    checked.map_or(Corpus::Reject, |()| Corpus::Keep)
});
