//! Each question about a new position, with no limit.

use bitsweep::{Engine, Limits, Status};

use crate::cases::{cases, engines, two_rooms};
use crate::reference::Random;
use crate::support::Twin;
use crate::support::referee::{Question, referee};

#[test]
fn solutions_are_shortest_and_a_mazes_is_the_first_in_order() {
    let (mut engines, mut unsolvable, mut long) = (engines(), 0, 0);
    for case in cases(1, 1800) {
        for engine in &mut engines {
            case.ask(engine, Question::Solve, None);
        }
        unsolvable += usize::from(case.optimum().is_none());
        long += usize::from(case.optimum() >= Some(8));
    }
    assert!(unsolvable > 100 && long > 200, "{unsolvable} and {long}");
}

#[test]
fn hints_are_all_the_moves_that_start_a_shortest_solution() {
    let mut engines = engines();
    for case in cases(2, 1200) {
        for engine in &mut engines {
            case.ask(engine, Question::Hints, None);
        }
    }
}

#[test]
fn within_is_decided_on_both_sides_of_the_optimum_with_or_without_earlier_facts() {
    let mut engines = engines();
    for case in cases(3, 480) {
        let optimum = case.optimum().unwrap_or(9);
        let lengths = [0, optimum + 2, optimum.saturating_sub(2), optimum];
        let lengths = lengths.into_iter().chain(optimum.checked_sub(1));
        for engine in &mut engines {
            for forgets in [true, false] {
                for most in lengths.clone().chain([usize::MAX]) {
                    if forgets {
                        engine.forget();
                    }
                    case.ask(engine, Question::Within(most), None);
                }
            }
            case.ask(engine, Question::Solve, None);
        }
    }
}

#[test]
fn any_memory_gives_the_same_lengths_and_hints() {
    let sizes = [0, 1, 8, 100, 700, 3000, 20_000, 150_000];
    let both = |bytes| [Engine::with_memory(bytes).unwrap(), Engine::eager(bytes)];
    let mut engines = sizes.map(both);
    // Without facts, the search is exponential in the length.
    for case in cases(4, 360).filter(|case| case.optimum() <= Some(10)) {
        for engine in engines.as_flattened_mut() {
            case.ask(engine, Question::Solve, None);
            case.ask(engine, Question::Hints, None);
        }
    }
}

#[test]
fn walkers_in_separate_rooms_reach_their_goals_together_or_are_shown_never_to() {
    let (mut random, mut engines) = (Random::new(5), engines());
    let (mut solved, mut out_of_step) = (0, 0);
    for round in 0..400 {
        let maze = two_rooms(&mut random, 2 + round % 3, 1 + round % 4);
        let case = referee(&maze, usize::MAX).unwrap();
        for engine in &mut engines {
            case.ask(engine, Question::Solve, None);
            case.ask(engine, Question::Prove, None);
        }
        let answer = engines[0].solve(&maze.game(), Limits::NONE);
        solved += usize::from(answer.status() == Status::Optimal);
        out_of_step += usize::from(answer.length().is_none() && answer.stranded().is_none());
    }
    assert!(
        solved > 40 && out_of_step > 40,
        "{solved} and {out_of_step}"
    );
}

#[test]
fn an_engine_that_has_forgotten_answers_as_a_new_one_does() {
    let mut used = Engine::eager(1 << 16);
    for case in cases(6, 240) {
        let new = case.ask(&mut Engine::eager(1 << 16), Question::Solve, Some(5000));
        for earlier in [Question::Hints, Question::Approximate] {
            case.ask(&mut used, earlier, Some(40));
            used.forget();
            assert_eq!(
                case.ask(&mut used, Question::Solve, Some(5000)),
                new,
                "{case:?}"
            );
        }
    }
}
