//! Any word type and store gives the same length, and slicing or dirt changes nothing at all.

#![no_main]

use bitsweep::Status;
use bitsweep_fuzz::support::{Setup, Word};
use bitsweep_fuzz::{Puzzle, PuzzleUpTo};

libfuzzer_sys::fuzz_target!(|input: ([(u8, Setup); 2], PuzzleUpTo<256>)| {
    let ([(word, setup), (other_word, other_setup)], PuzzleUpTo(puzzle)) = input;
    let searched = |word: u8| Word::SEARCHED[usize::from(word) % Word::SEARCHED.len()];
    let (word, other_word) = (searched(word), searched(other_word));
    let Some(first) = puzzle.solve(word, &setup) else {
        return;
    };
    let plain = Setup {
        dirt: 0,
        slices: vec![u64::MAX],
        ..setup
    };
    assert_eq!(puzzle.solve(word, &plain).as_ref(), Some(&first));

    let Some(second) = puzzle.solve(other_word, &other_setup) else {
        return;
    };
    for (one, other) in [(&first, &second), (&second, &first)] {
        match (one.status, &puzzle) {
            (Status::Unsolvable, _) => assert_eq!(other.status, Status::Unsolvable),
            (Status::Optimal, Puzzle::Escape(_)) if other.moves.is_some() => {
                assert_eq!(one.moves, other.moves);
            }
            (Status::Optimal, _) => assert!(other.lower_bound <= one.lower_bound, "{other:?}"),
            _ => {}
        }
    }
});
