//! Node counts over a fixed bench, so that any change to the search is a deliberate one.
//!
//! After such a change, record the new counts and commit them with it:
//!
//! ```sh
//! UPDATE_SIGNATURE=1 cargo test signature
//! ```

use bitsweep::Status;

use crate::reference::{Maze, Random};
use crate::support::{Case, Setup, Word, assert_recorded, solve};

fn line(name: &str, cases: &[impl Case], word: Word, store_words: usize) -> String {
    let mut nodes = 0;
    for case in cases {
        let outcome = solve(case, word, &Setup::with_store(store_words)).unwrap();
        assert_eq!(outcome.status, Status::Optimal);
        nodes += outcome.nodes;
    }
    format!("{name} on {word:?} with {store_words} words: {nodes} nodes\n")
}

#[test]
fn node_counts_match_the_signature() {
    let mut random = Random::new(1);
    let mut boards = |count, side| {
        (0..count)
            .map(|_| random.board(side, side, 6))
            .collect::<Vec<_>>()
    };
    let (eights, nines, fourteens) = (boards(100, 8), boards(100, 9), boards(20, 14));
    let mazes: Vec<_> = (0..50).map(|_| random.maze(8, 8, 30, 2)).collect();
    let hard = Maze::parse_judge(include_str!("../data/hard.txt"));
    let found = [
        line("8x8 floods", &eights, Word::U64SixColors, 0),
        line("8x8 floods", &eights, Word::U64SixColors, 1 << 16),
        line("9x9 floods", &nines, Word::U128, 1 << 10),
        line("14x14 floods", &fourteens, Word::Wide3, 1 << 18),
        line("8x8 mazes", &mazes, Word::U64SixColors, 1 << 9),
        line("8x8 mazes", &mazes, Word::U64SixColors, 1 << 16),
        line("hard mazes", &hard, Word::U128, 1 << 18),
    ]
    .concat();
    assert_recorded("signature.txt", &found);
}
