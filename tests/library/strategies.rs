//! Random puzzles and set-ups for the property tests.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::reference::{Board, EXIT, FLOOR, Maze, Random, WALKER, WALL};
use crate::support::Setup;

/// The same cases in every run, unless `PROPTEST_RNG_SEED` picks others.
pub fn config(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig {
        cases,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Boards with any start and scattered labels, from a width, a height and a count of colours.
pub fn boards(shapes: impl Strategy<Value = (usize, usize, u8)>) -> impl Strategy<Value = Board> {
    shapes.prop_flat_map(|(width, height, colors)| {
        let parts = (
            vec(0..colors, width * height),
            0..width * height,
            any::<u8>(),
        );
        parts.prop_map(move |(mut cells, start, offset)| {
            for label in &mut cells {
                *label = label.wrapping_mul(offset | 1).wrapping_add(offset);
            }
            Board::new(width, height, cells, start)
        })
    })
}

/// Boards of up to 9×9, with few enough colours for breadth-first search.
pub fn small_boards() -> impl Strategy<Value = Board> {
    boards(prop_oneof![
        (1..=5_usize, 1..=4_usize, 1..=9_u8),
        (3..=6_usize, 3..=6_usize, 3..=6_u8),
        (5..=9_usize, 5..=9_usize, 2..=4_u8),
    ])
}

/// Mazes with exits and walkers on any cells. Some are unsolvable.
pub fn free_form_mazes(
    sizes: impl Strategy<Value = (usize, usize)>,
) -> impl Strategy<Value = Maze> {
    sizes.prop_flat_map(|(width, height)| {
        let tile = prop_oneof![5 => Just(FLOOR), 3 => Just(WALKER), 2 => Just(WALL)];
        let parts = (vec(tile, width * height), vec(0..width * height, 1..=4));
        parts.prop_map(move |(mut tiles, exits)| {
            exits.into_iter().for_each(|cell| tiles[cell] = EXIT);
            Maze::new(width, height, tiles)
        })
    })
}

/// Mazes of up to 9×9, with enough exits for breadth-first search.
pub fn small_mazes() -> impl Strategy<Value = Maze> {
    let judges = (3..=9_usize, 3..=9_usize, 15..45_usize, any::<u64>());
    let judges = judges.prop_map(|(width, height, walls, seed)| {
        let exits = 1 + (width * height).saturating_sub(36) / 3;
        Random::new(seed).maze(width, height, walls, exits)
    });
    prop_oneof![judges, free_form_mazes((1..=6_usize, 1..=5_usize))]
}

/// Stores of every order of size, clean or dirty, and budgets down to a single node.
pub fn setups() -> impl Strategy<Value = Setup> {
    let store_words = prop_oneof![
        Just(0_usize),
        1..100_usize,
        100..2000_usize,
        2000..60_000_usize
    ];
    let slices = (vec(0..20_u64, 0..4), prop_oneof![Just(1), 1..500_u64]);
    (store_words, 0..4_u64, 40..140_usize, slices).prop_map(
        |(store_words, dirt, frames, (mut slices, last))| {
            slices.push(last);
            Setup {
                frames,
                dirt,
                slices,
                ..Setup::with_store(store_words)
            }
        },
    )
}
