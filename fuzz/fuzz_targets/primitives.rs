//! Set operations, single moves and quick solutions agree with plain arrays.

#![no_main]

use arbitrary::Arbitrary;
use bitsweep_fuzz::support::Word;
use bitsweep_fuzz::support::rules::{check_escape, check_flood};
use bitsweep_fuzz::support::sets::check_sets;
use bitsweep_fuzz::{BoardUpTo, MazeUpTo};

#[derive(Arbitrary, Debug)]
enum Input {
    Sets([u16; 12], [u16; 12], u16),
    Flood(Word, [u8; 8], BoardUpTo<144>),
    LargeFlood(Word, [u8; 8], BoardUpTo<1024>),
    Escape(Word, [u8; 8], MazeUpTo<169>),
    LargeEscape(Word, [u8; 8], MazeUpTo<1024>),
}

/// A number up to a little past the widest set, and often within the narrow ones.
fn member(number: u16) -> usize {
    usize::from(number / 2 % if number.is_multiple_of(2) { 130 } else { 1030 })
}

fn check(input: Input) {
    match input {
        Input::Sets(left, right, by) => {
            check_sets(&left.map(member), &right.map(member), member(by))
        }
        Input::Flood(word, picks, BoardUpTo(board))
        | Input::LargeFlood(word, picks, BoardUpTo(board)) => {
            let label = |pick: u8| {
                board
                    .cells
                    .get(usize::from(pick / 4))
                    .copied()
                    .unwrap_or(pick)
            };
            check_flood(&board, word, &picks.map(label));
        }
        Input::Escape(word, picks, MazeUpTo(maze))
        | Input::LargeEscape(word, picks, MazeUpTo(maze)) => {
            check_escape(&maze, word, &picks.map(|pick| usize::from(pick % 4)));
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: Input| check(input));
