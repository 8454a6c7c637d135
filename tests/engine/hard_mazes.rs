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
