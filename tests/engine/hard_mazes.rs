//! The methods for hard mazes, against a search that has none of them.

use bitsweep::{Engine, Limits, Status};

use crate::reference::Random;
use crate::support::Twin;

/// A search that writes a proof has only pairs, tracks all the walkers and keeps its facts on shelves.
/// The smaller stores fill, so that facts are weeded and rows of triples are left out.
fn check<T: Twin>(case: &T, engines: &mut [Engine]) -> bool {
    let game = case.game();
    let truth = (engines[0].prove(&game, Limits::nodes(10_000), std::io::sink())).unwrap();
    if truth.status() != Status::Optimal {
        return false;
    }
    for engine in engines {
        let answer = engine.solve(&game, Limits::NONE);
        assert_eq!(
            (answer.status(), answer.moves()),
            (truth.status(), truth.moves()),
            "{case:?}"
        );
    }
    truth.nodes() > 2000
}

#[test]
fn triples_trees_and_tracked_walkers_give_the_same_first_solution() {
    let (mut random, mut hard) = (Random::new(21), 0);
    let mut engines = [
        Engine::new(),
        Engine::eager(16 << 20),
        Engine::eager(16 << 20).portable(),
        Engine::eager(1 << 20),
        Engine::eager(500 << 10),
    ];
    for round in 0..12 {
        hard += usize::from(check(&random.maze(11, 11, 25, 2), &mut engines));
        hard += usize::from(check(
            &random.gathering(9, 9, 20, 100, round % 2),
            &mut engines,
        ));
    }
    assert!(hard >= 6, "{hard}");
}

#[test]
fn a_pool_and_a_table_of_costs_give_the_same_first_solution_on_every_set_type() {
    let (mut random, mut checked) = (Random::new(22), 0);
    let mut engines =
        [5 << 10, 20 << 10, 40 << 10, 400 << 10].map(|bytes| Engine::with_memory(bytes).unwrap());
    // The proof's search needs room too, so it gets an engine of its own.
    let mut judge = Engine::new();
    for (round, side) in [7, 8, 10, 13, 18].into_iter().cycle().take(15).enumerate() {
        let game = random
            .gathering(side, side, 20, 600 / (side * side), round % 2)
            .game();
        let truth = judge
            .prove(&game, Limits::nodes(2000), std::io::sink())
            .unwrap();
        for engine in engines
            .iter_mut()
            .filter(|_| truth.status() == Status::Optimal)
        {
            let answer = engine.solve(&game, Limits::nodes(20_000));
            assert!(answer.lower_bound() <= truth.lower_bound(), "{game:?}");
            if answer.status() == Status::Optimal {
                assert_eq!(answer.moves(), truth.moves(), "{game:?}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 30, "{checked}");
}

#[test]
fn most_gatherings_on_a_floor_of_64_cells_are_solved_in_five_kibibytes() {
    let (mut random, mut engine) = (Random::new(23), Engine::with_memory(5 << 10).unwrap());
    let mut roomy = Engine::new();
    let games = std::iter::repeat_with(|| random.gathering(8, 8, 30, 100, 0).game());
    let solvable = games.filter(|game| roomy.solve(game, Limits::nodes(0)).length().is_some());
    let is_solved =
        |game: &_| engine.solve(game, Limits::nodes(30_000)).status() == Status::Optimal;
    let solved = solvable.take(20).filter(is_solved).count();
    assert!(solved >= 12, "{solved}");
}
