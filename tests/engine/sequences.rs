//! Calls in any order and under any limits, on puzzles that are large enough for beams and sweeps.

use std::time::Duration;

use bitsweep::{Engine, Limits, Question, Status};

use crate::cases::ticking;
use crate::reference::{Random, Shape};
use crate::support::Twin;

fn limits(random: &mut Random) -> Limits {
    let millis = |millis| Limits::time_by(Duration::from_millis(millis), ticking);
    match random.below(8) {
        0..3 => millis(0),
        3 => millis(1 + random.below(8) as u64),
        4 => millis(0).and_nodes(random.below(50) as u64),
        5 => Limits::nodes(0),
        _ => Limits::nodes(1 << random.below(9)),
    }
}

/// Makes eight calls. The truth is what `judge` finds with no limit, which other tests hold against
/// breadth-first search.
fn check<T: Twin>(case: &T, engine: &mut Engine, judge: &mut Engine, random: &mut Random) {
    let game = case.game();
    let Some(optimum) = judge.solve(&game, Limits::NONE).length() else {
        return;
    };
    let (mut lower_bound, mut length, mut calls) = (0, usize::MAX, Vec::new());
    for _ in 0..8 {
        let most = (optimum + 2).saturating_sub(random.below(5));
        let questions = [Question::Shortest, Question::Hints, Question::Within(most)];
        let (question, limits) = (questions.get(random.below(5).min(3)), limits(random));
        let question = question.or(random.chance(50).then_some(&questions[2]));
        calls.push((question.copied(), limits));
        let answer = match question {
            Some(&question) => engine.ask(&game, question, limits).answer().clone(),
            None => engine.approximate(&game, limits),
        };
        let moves: Vec<_> = answer.moves().iter().copied().map(T::own_move).collect();
        let is_true = case.is_solved_by(&moves)
            && (lower_bound..=optimum).contains(&answer.lower_bound())
            && (optimum..=length).contains(&moves.len())
            && (answer.status() != Status::Optimal || moves.len() == optimum);
        assert!(is_true, "{answer:?} after {calls:?} on {case:?}");
        (lower_bound, length) = (answer.lower_bound(), moves.len());
    }
    assert_eq!(engine.solve(&game, Limits::NONE).length(), Some(optimum));
}

#[test]
fn each_answer_is_true_and_no_worse_than_the_last() {
    let (mut random, mut judge) = (Random::new(19), Engine::new());
    let mut engines = [Engine::new(), Engine::eager(1 << 20)];
    for round in 0..1500 {
        let engine = &mut engines[round % 2];
        if round % 20 < 2 {
            check(&random.maze(10, 10, 30, 2), engine, &mut judge, &mut random);
        } else {
            let board = random.shaped_board((10, 10), 6 + round % 3, 0, Shape::Four);
            check(&board, engine, &mut judge, &mut random);
        }
    }
}
