//! The command's readers end on any bytes, in bounded memory, and give only well-formed puzzles.

#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../../src/bin/bitsweep/input/mod.rs"]
mod input;
#[allow(dead_code)]
#[path = "../../src/bin/bitsweep/puzzle.rs"]
mod puzzle;

use std::collections::BTreeSet;

use clap::ValueEnum;
use input::{BoardReader, InputError, Located, MazeReader};
use puzzle::{Board, MAX_COLORS, MAX_SIDE, Maze};

const MAX_HEAP_BYTES: u64 = 2 << 20;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let heap = allocation_counter::measure(|| {
        for format in [None, any_format(text)] {
            read_all(BoardReader::new(text, format), text.len(), check_board);
        }
        for format in [None, any_format(text)] {
            read_all(MazeReader::new(text, format), text.len(), check_maze);
        }
    });
    assert!(heap.bytes_max <= MAX_HEAP_BYTES, "{heap:?}");
});

/// The length picks the format, so that seeds and findings stay files that the command can read.
fn any_format<F: ValueEnum>(text: &[u8]) -> Option<F> {
    let formats = F::value_variants();
    formats.get(text.len() % formats.len()).cloned()
}

fn read_all<T>(
    mut reader: impl Iterator<Item = Result<Located<T>, InputError>>,
    bytes: usize,
    check: fn(&T),
) {
    for _ in 0..=bytes {
        match reader.next() {
            None => return,
            Some(Ok(located)) => check(&located.puzzle),
            Some(Err(error)) => {
                assert!(!error.message.is_empty());
                assert!(
                    reader.next().is_none(),
                    "the reader went on after {error:?}"
                );
                return;
            }
        }
    }
    panic!("the reader gave more puzzles than there are bytes");
}

fn check_size(width: usize, height: usize, cells: usize) {
    assert!((1..=MAX_SIDE).contains(&width) && (1..=MAX_SIDE).contains(&height));
    assert_eq!(cells, width * height);
}

fn check_board(board: &Board) {
    check_size(board.width, board.height, board.cells.len());
    assert!(board.start.row < board.height && board.start.column < board.width);
    let labels: BTreeSet<_> = board.cells.iter().collect();
    let names: BTreeSet<_> = labels.iter().map(|label| board.names.get(label)).collect();
    assert!(labels.len() <= MAX_COLORS);
    assert_eq!(names.len(), labels.len(), "two colours share a name");
}

fn check_maze(maze: &Maze) {
    check_size(maze.width, maze.height, maze.tiles.len());
}
