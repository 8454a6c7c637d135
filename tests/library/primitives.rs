//! Set operations and single moves, against arrays.

use bitsweep::{Cell, Escape, Flood, Tile};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::reference::{Board, FLOOR, Maze, WALKER};
use crate::strategies::{boards, config, free_form_mazes};
use crate::support::Word;
use crate::support::rules::{check_escape, check_flood};
use crate::support::sets::check_sets;

const WORD_EDGES: [usize; 15] = [
    0,
    1,
    31,
    32,
    63,
    64,
    65,
    127,
    128,
    191,
    192,
    1023,
    1024,
    1 << 20,
    usize::MAX,
];

/// Grids that fill a word, just overflow one, or are as thin as can be.
const SHAPES: [(usize, usize); 16] = [
    (1, 1),
    (1, 64),
    (2, 32),
    (8, 8),
    (5, 13),
    (1, 65),
    (9, 9),
    (1, 128),
    (2, 64),
    (8, 16),
    (11, 11),
    (3, 43),
    (12, 16),
    (1, 193),
    (2, 200),
    (32, 32),
];

fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let special = prop::sample::select(&SHAPES[..]);
    let turned = special.clone().prop_map(|(width, height)| (height, width));
    prop_oneof![special, turned, (1..=12_usize, 1..=12_usize)]
}

#[test]
fn set_operations_match_arrays_at_the_edges_of_words() {
    let everything: Vec<usize> = (0..1024).collect();
    for by in WORD_EDGES {
        check_sets(&everything, &WORD_EDGES, by);
        for member in WORD_EDGES {
            check_sets(&[member], &[by], by);
        }
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn set_operations_match_arrays(
        left in vec(prop_oneof![0..130_usize, 0..1100_usize], 0..200),
        right in vec(prop_oneof![0..130_usize, 0..1100_usize], 0..200),
        by in prop_oneof![0..130_usize, 0..1100_usize],
    ) {
        check_sets(&left, &right, by);
    }

    #[test]
    fn flood_moves_and_quick_solutions_match_arrays(
        board in boards((sizes(), prop_oneof![1..=6_u8, 1..=66_u8]).prop_map(|((w, h), colors)| (w, h, colors))),
        picks in vec(any::<prop::sample::Index>(), 0..20),
        stray: u8,
    ) {
        let mut moves: Vec<u8> = picks.iter().map(|pick| *pick.get(&board.cells)).collect();
        moves.insert(moves.len() / 2, stray);
        for word in Word::ALL {
            check_flood(&board, word, &moves);
        }
    }

    #[test]
    fn escape_moves_and_quick_solutions_match_arrays(
        maze in free_form_mazes(sizes()),
        moves in vec(0..4_usize, 0..20),
    ) {
        for word in Word::ALL {
            check_escape(&maze, word, &moves);
        }
    }
}

/// Every shape, both ways round, with each of its corners and a cell in the middle of each side.
fn edge_cells() -> impl Iterator<Item = (usize, usize, usize)> {
    let shapes = SHAPES
        .into_iter()
        .flat_map(|(width, height)| [(width, height), (height, width)]);
    shapes.flat_map(|(width, height)| {
        let along = |side: usize| [0, side / 2, side - 1];
        along(height)
            .into_iter()
            .flat_map(move |row| along(width).map(|column| (width, height, row * width + column)))
    })
}

#[test]
fn a_flood_does_not_wrap_around_an_edge() {
    for (width, height, start) in edge_cells() {
        let cells = (0..width * height).map(|cell| ((cell / width + cell % width) % 2) as u8);
        let board = Board::new(width, height, cells.collect(), start);
        for word in Word::ALL {
            check_flood(&board, word, &[0, 1, 0]);
        }
    }
}

#[test]
fn a_walker_does_not_wrap_around_an_edge() {
    for (width, height, cell) in edge_cells() {
        let mut tiles = vec![FLOOR; width * height];
        tiles[cell] = WALKER;
        let maze = Maze::new(width, height, tiles);
        for word in Word::ALL {
            check_escape(&maze, word, &[0, 3, 3, 0, 1, 2, 2, 1]);
        }
    }
}

#[test]
fn cells_off_the_grid_hold_nothing() {
    let flood = Flood::<u64>::new(3, 2, &[0; 6]).unwrap();
    let escape = Escape::<u64>::from_fn(3, 2, |_| Tile::Walker).unwrap();
    assert_eq!(
        (flood.width(), flood.height(), flood.start()),
        (3, 2, Cell::new(0, 0))
    );
    assert_eq!((escape.width(), escape.height()), (3, 2));
    for cell in [
        Cell::new(0, 3),
        Cell::new(2, 0),
        Cell::new(usize::MAX, usize::MAX),
    ] {
        assert_eq!((flood.color(cell), flood.is_flooded(cell)), (None, false));
        assert_eq!(escape.tile(cell), None);
    }
}
