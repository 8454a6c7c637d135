//! What a warm engine takes from the heap.

use allocation_counter::measure;
use bitsweep::{Engine, Game, Limits};

use crate::reference::Random;
use crate::support::Twin;

/// Solves `games` twice, and holds that each allocates no more than its answer the second time.
fn check(games: &[impl Game]) {
    let mut engine = Engine::new();
    let mut solve = |game| measure(|| drop(engine.solve(game, Limits::NONE))).count_total;
    let cold: u64 = games.iter().map(&mut solve).sum();
    assert!(cold > games.len() as u64, "the count misses allocations");
    for game in games {
        assert!(solve(game) <= 1, "{game:?}");
    }
}

#[test]
fn a_small_puzzle_allocates_only_its_answer() {
    let mut random = Random::new(1);
    for side in [3, 8, 9] {
        let board = |_| bitsweep::Board::new(side, side, &random.board(side, side, 6).cells);
        check(&(0..200).map(board).collect::<Result<Vec<_>, _>>().unwrap());
    }
    for side in [8, 9] {
        let maze = |_| random.maze(side, side, 30, 2).game();
        check(&(0..100).map(maze).collect::<Vec<_>>());
    }
}
