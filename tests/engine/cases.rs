//! Seeded puzzles of every kind that breadth-first search can solve, and engines to put them to.

use std::cell::Cell;
use std::iter;
use std::time::Duration;

use bitsweep::Engine;

use crate::reference::{Gathering, Random, Shape, TooHard};
use crate::support::referee::{Referee, referee};

/// A puzzle that takes the reference more states than this is passed over.
pub const MAX_STATES: usize = 4000;

const KINDS: usize = 12;

/// `count` puzzles, with each kind in turn. Some are unsolvable, and some are solved already.
pub fn cases(seed: u64, count: usize) -> impl Iterator<Item = Box<dyn Referee>> {
    let mut random = Random::new(seed);
    (0..count).map(move |index| {
        let mut drafts = iter::repeat_with(|| draft(&mut random, index % KINDS));
        drafts.find_map(Result::ok).unwrap()
    })
}

fn draft(random: &mut Random, kind: usize) -> Result<Box<dyn Referee>, TooHard> {
    let (width, height) = (2 + random.below(5), 1 + random.below(6));
    let (colors, few) = (2 + random.below(5), 1 + random.below(3));
    let mut board = |size, colors, holes, shape| {
        referee(&random.shaped_board(size, colors, holes, shape), MAX_STATES)
    };
    match kind {
        0 => board((width, height), colors + few, 0, Shape::Four),
        1 => board((width + 4, height + 4), 1 + few, 0, Shape::Four),
        2 => board((width + 1, height + 1), colors, 12, Shape::Four),
        3 => board((width + 2, height + 1), colors, 10 * few - 10, Shape::Eight),
        4 => board((width + 1, height + 2), colors, 10 * few - 10, Shape::Hex),
        5 => referee(
            &random.graph(width * height, colors, 4 * few - 4),
            MAX_STATES,
        ),
        6 => referee(&random.maze(width + 2, 5 + few, 30, few), MAX_STATES),
        7 => referee(
            &random.free_form_maze(width + 1, height, 18, 35, few),
            MAX_STATES,
        ),
        8 => referee(&random.gathering(width, height, 15, 60, 0), MAX_STATES),
        9 => referee(&random.gathering(width, height, 15, 35, few), MAX_STATES),
        10 => referee(
            &random.gathering(width + 3, 3 + few, 20, 10, 3 * few),
            MAX_STATES,
        ),
        _ => referee(&two_rooms(random, width.min(4), 1 + few), MAX_STATES),
    }
}

/// Two rooms side by side, each with a walker and a goal. Only a search tells if that is solvable.
pub fn two_rooms(random: &mut Random, width: usize, height: usize) -> Gathering {
    let rooms = [(); 2].map(|()| {
        let mut tiles = random.gathering(width, height, 10, 25, 1).tiles;
        let tile = &mut tiles[random.below(width * height)];
        *tile = if b"GB".contains(tile) { b'B' } else { b'S' };
        tiles
    });
    let rows = iter::zip(rooms[0].chunks(width), rooms[1].chunks(width));
    let tiles = rows.flat_map(|(left, right)| [left, b"#", right].concat());
    Gathering::new(2 * width + 1, height, tiles.collect())
}

/// The engine that users get, the one that reaches every method on small puzzles, and the one that
/// a processor with no vectors gets.
pub fn engines() -> [Engine; 3] {
    [
        Engine::new(),
        Engine::eager(1 << 20),
        Engine::new().portable(),
    ]
}

/// A clock on which each reading takes a millisecond.
pub fn ticking() -> Duration {
    thread_local!(static TICKS: Cell<u64> = const { Cell::new(0) });
    Duration::from_millis(TICKS.replace(TICKS.get() + 1))
}
