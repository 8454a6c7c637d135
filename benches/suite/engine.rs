//! Whole answers from the engine, on hard puzzles and on every shape. An element is one puzzle.
//!
//! Every solution is replayed once, and each later run must give the same answers.

use std::cell::LazyCell;
use std::hint::black_box;

use bitsweep::generate::{Boards, Mazes};
use bitsweep::{Aim, Answer, Board, Engine, Game, Limits, Maze, Neighbors, Status};
use criterion::Criterion;

use crate::timing::time;

const OPEN_MAZE: &str = include_str!("../../tests/data/open-9.txt");

pub fn bench(criterion: &mut Criterion) {
    let boards =
        |family: Boards, count| -> Vec<Board> { family.series(1).unwrap().take(count).collect() };
    let mazes =
        |family: Mazes, count| -> Vec<Maze> { family.series(1).unwrap().take(count).collect() };
    let square = |side, colors| Boards::new(side, side).colors(colors);
    for (case, family, count) in [
        ("flood/14x14x8", square(14, 8), 20),
        ("flood/24x24x8", square(24, 8), 2),
        ("flood/32x32x6", square(32, 6), 3),
        ("flood/48x48x4", square(48, 4), 3),
        (
            "flood/14x14x6, hexagons",
            square(14, 6).neighbors(Neighbors::Hex),
            20,
        ),
        (
            "flood/14x14x6, corners",
            square(14, 6).neighbors(Neighbors::Eight),
            20,
        ),
        ("flood/14x14x6, holes", square(14, 6).holes(20), 20),
        ("flood/graph of 150", Boards::graph(150, 200), 20),
    ] {
        answer(criterion, case, &boards(family, count), None);
    }
    answer(
        criterion,
        "escape/open 9x9",
        &[OPEN_MAZE.parse::<Maze>().unwrap()],
        None,
    );
    for (case, family) in [
        ("escape/13x13", Mazes::new(Aim::Escape, 13, 13).exits(2)),
        ("gather/8x8", Mazes::new(Aim::Gather, 8, 8)),
        (
            "gather/22x17, goals",
            Mazes::new(Aim::Gather, 22, 17).goals(3).walkers(3),
        ),
    ] {
        answer(criterion, case, &mazes(family, 5), None);
    }
    // Under a limit on nodes, the beams do a fixed amount of work.
    answer(
        criterion,
        "bounded/100x100x10",
        &boards(square(100, 10), 1),
        Some(100),
    );
    let family = Mazes::new(Aim::Escape, 32, 32).exits(2);
    answer(
        criterion,
        "bounded/escape/32x32",
        &mazes(family, 1),
        Some(2000),
    );
}

fn answer<G: Game>(criterion: &mut Criterion, case: &str, games: &[G], nodes: Option<u64>) {
    let limits = nodes.map_or(Limits::NONE, Limits::nodes);
    let answer_all = |engine: &mut Engine| -> Vec<Answer<G::Move>> {
        let solve = |game| {
            engine.forget();
            engine.solve(game, limits)
        };
        black_box(games).iter().map(solve).collect()
    };
    // Worked out only if this benchmark is chosen.
    let expected = LazyCell::new(|| {
        let answers = answer_all(&mut Engine::new());
        for (mut game, answer) in games.iter().cloned().zip(&answers) {
            assert!(nodes.is_some() || answer.status() == Status::Optimal);
            (answer.moves().iter()).for_each(|&next| game.play(next).unwrap());
            assert!(game.is_solved());
        }
        answers
    });
    let mut engine = Engine::new();
    time(criterion, "engine", case, games.len() as u64, &mut || {
        assert_eq!(answer_all(&mut engine), *expected);
    });
}
