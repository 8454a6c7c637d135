//! What a warm engine takes from the heap.

use allocation_counter::measure;
use bitsweep::{Engine, Game, Limits};

use crate::reference::Random;
use crate::support::Twin;

/// Solves `games` twice, and holds that each allocates only its answer the second time. A few may take
/// milliseconds, and those can afford to allocate.
fn check(games: &[impl Game]) {
    let mut engine = Engine::new();
    let mut easy: Vec<_> = games.iter().collect();
    easy.retain(|&game| engine.solve(game, Limits::NONE).nodes() < 5000);
    assert!(easy.len() > games.len() * 9 / 10);
    for game in easy {
        let mut moves = 0;
        let counts = measure(|| moves = engine.solve(game, Limits::NONE).moves().len());
        assert_eq!(counts.count_total, moves.min(1) as u64, "{game:?}");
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
