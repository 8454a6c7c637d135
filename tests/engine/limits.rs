//! Searches that are stopped, resumed and merged.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::time::Duration;

use bitsweep::{Control, Engine, Game, Limits, Status};

use crate::cases::{cases, engines, ticking};
use crate::reference::{Gathering, Random, Shape};
use crate::support::Twin;
use crate::support::referee::{Question, referee};

#[test]
fn bounds_are_true_under_any_limit_on_nodes() {
    let (mut engines, mut bounded, mut cut_hints) = (engines(), 0, 0);
    for case in cases(21, 360) {
        let within = Question::Within(case.optimum().unwrap_or(9).saturating_sub(1));
        for engine in &mut engines {
            for nodes in [0, 1, 2, 5, 13, 40, 150] {
                let replies = [Question::Solve, Question::Hints, within].map(|question| {
                    engine.forget();
                    case.ask(engine, question, Some(nodes))
                });
                bounded += usize::from(replies[0].status == Status::Bounded);
                cut_hints += usize::from(replies[0].is_settled && !replies[1].is_settled);
            }
        }
    }
    assert!(bounded > 750 && cut_hints > 75, "{bounded} and {cut_hints}");
}

#[test]
fn a_search_in_slices_only_gains_and_ends() {
    let mut engines = engines();
    for (index, case) in cases(22, 360).enumerate() {
        let within = Question::Within(case.optimum().unwrap_or(9).saturating_sub(1));
        for engine in &mut engines {
            for question in [Question::Solve, Question::Hints, within] {
                engine.forget();
                let slice = Some([1, 2, 7, 30, 100][index % 5]);
                let (mut last, mut slices) = (case.ask(engine, question, slice), 0);
                while !last.is_settled {
                    let next = case.ask(engine, question, slice);
                    let gains = match next.status {
                        Status::Unsolvable => true,
                        _ if last.status == Status::Undecided => {
                            last.lower_bound <= next.lower_bound
                        }
                        _ => {
                            last.lower_bound <= next.lower_bound
                                && next.moves.len() <= last.moves.len()
                        }
                    };
                    assert!(gains, "{next:?} follows {last:?} on {case:?}");
                    assert!(slices < 50_000, "{question:?} never ends on {case:?}");
                    (last, slices) = (next, slices + 1);
                }
                // A maze's hints can be complete before its first solution in order is known.
                if question != Question::Hints || last.status != Status::Bounded {
                    assert_eq!(case.ask(engine, question, None).nodes, 0, "{case:?}");
                }
            }
        }
    }
}

#[test]
fn merging_with_the_beams_keeps_the_better_of_each_bound() {
    let mut engines = engines();
    for case in cases(23, 240) {
        for engine in &mut engines {
            for nodes in [Some(0), Some(4), Some(30), None] {
                case.ask(engine, Question::Merge, nodes);
            }
        }
    }
}

#[test]
fn a_gathering_is_undecided_until_the_search_shows_that_it_has_no_solution() {
    let maze = Gathering::parse("G....#....S .....#..... ..S..#....G");
    let case = referee(&maze, usize::MAX).unwrap();
    for mut engine in engines() {
        for question in [Question::Solve, Question::Prove] {
            let statuses =
                [Some(1), None].map(|nodes| case.ask(&mut engine, question, nodes).status);
            assert_eq!(statuses, [Status::Undecided, Status::Unsolvable]);
        }
    }
}

#[test]
fn a_tiny_gathering_with_no_solution_takes_only_a_few_nodes() {
    let case = referee(&Gathering::parse("B.#SG"), usize::MAX).unwrap();
    for question in [Question::Solve, Question::Prove] {
        let reply = case.ask(&mut Engine::new(), question, Some(100));
        assert_eq!(reply.status, Status::Unsolvable);
    }
}

/// Checks that `moves` solve a game that is far beyond the reference's search.
fn assert_solves<T: Twin>(case: &T, moves: &[<T::Game as Game>::Move]) {
    let moves: Vec<_> = moves.iter().copied().map(T::own_move).collect();
    assert!(case.is_solved_by(&moves), "{moves:?} on {case:?}");
}

#[test]
fn a_callers_clock_stops_a_hard_search_with_no_longer_an_answer_than_one_node_gives() {
    fn check<T: Twin>(case: &T) {
        let (game, mut engine) = (case.game(), Engine::new());
        let quickest = engine.solve(&game, Limits::nodes(1)).length().unwrap();
        for millis in [0, 1, 5, 30] {
            engine.forget();
            let limits = Limits::time_by(Duration::from_millis(millis), ticking);
            let answer = engine.solve(&game, limits);
            assert_eq!(answer.status(), Status::Bounded);
            assert_solves(case, answer.moves());
            assert!(
                answer.moves().len() <= quickest,
                "in {millis} ms on {case:?}"
            );
        }
    }
    let mut random = Random::new(1);
    check(&random.shaped_board((32, 32), 12, 0, Shape::Four));
    check(&random.shaped_board((40, 40), 12, 0, Shape::Hex));
    check(&random.maze(20, 20, 25, 2));
}

#[test]
fn a_watcher_sees_the_bounds_close_and_can_stop_a_search_with_no_limit() {
    let case = Random::new(2).shaped_board((32, 32), 12, 0, Shape::Four);
    let (mut engine, (sender, seen), mut calls) = (Engine::new(), mpsc::channel(), 0);
    engine.watch(move |bounds| {
        let length = bounds.length().unwrap_or(usize::MAX);
        sender.send((bounds.lower_bound(), length)).unwrap();
        calls += 1;
        if calls < 20 {
            Control::Continue
        } else {
            Control::Stop
        }
    });
    let answer = engine.solve(&case.game(), Limits::NONE);
    assert_eq!(answer.status(), Status::Bounded);
    assert_solves(&case, answer.moves());
    let mut bounds: Vec<_> = seen.try_iter().collect();
    assert!(bounds.len() >= 20);
    bounds.push((answer.lower_bound(), answer.moves().len()));
    let closes = |one: &(_, _), next: &(_, _)| one.0 <= next.0 && next.1 <= one.1;
    assert!(bounds.is_sorted_by(closes), "{bounds:?}");
}

/// The moves of the answers to some large mazes, after a call with each of `limits` on nodes.
fn moves_after(limits: &[u64]) -> f64 {
    let (mut random, mut engine, mut moves) = (Random::new(24), Engine::new(), 0);
    let mazes = std::iter::repeat_with(|| random.maze(24, 24, 25, 2).game());
    for maze in mazes.take(12) {
        let answers = limits
            .iter()
            .map(|&nodes| engine.solve(&maze, Limits::nodes(nodes)));
        moves += answers.collect::<Vec<_>>().pop().unwrap().moves().len();
    }
    moves as f64
}

#[test]
fn a_second_call_and_a_loop_of_slices_do_as_well_as_one_call_with_the_same_nodes() {
    let [few, many] = [1500, 6000].map(|total| {
        let at_once = moves_after(&[total]);
        for limits in [&[0, total][..], &[total / 2; 2], &[total / 15; 15]] {
            let moves = moves_after(limits);
            assert!(
                moves <= 1.02 * at_once,
                "{moves} against {at_once}, in {limits:?}"
            );
        }
        at_once
    });
    assert!(1.1 * many < few, "more nodes gain nothing");
}

/// A watcher looks after each so much work, of which a seed that fails at once takes some but no node.
#[test]
fn a_wide_beam_does_not_starve_the_search_after_it() {
    let board = Random::new(48).shaped_board((18, 18), 8, 0, Shape::Four);
    let [alone, after_beam] = [0, 2_000_000].map(|beam_nodes| {
        let ((sender, looks), mut engine) = (mpsc::channel(), Engine::new());
        engine.approximate(&board.game(), Limits::nodes(beam_nodes));
        engine.watch(move |_| {
            sender
                .send(())
                .map_or(Control::Stop, |()| Control::Continue)
        });
        engine.solve(&board.game(), Limits::NONE);
        looks.try_iter().count()
    });
    assert!(
        after_beam < 2 * alone,
        "{after_beam} looks, against {alone}"
    );
}

#[test]
fn a_watcher_that_panics_leaves_no_facts_of_one_puzzle_to_another() {
    let (mut random, mut engine) = (Random::new(3), Engine::new());
    let board = random.shaped_board((14, 14), 8, 0, Shape::Four).game();
    let first = engine.solve(&board, Limits::NONE);
    engine.watch(|_| panic!("as a user's watcher might"));
    let maze = random.maze(20, 20, 25, 2).game();
    let solve = AssertUnwindSafe(|| engine.solve(&maze, Limits::NONE));
    assert!(panic::catch_unwind(solve).is_err());
    engine.watch(|_| Control::Continue);
    assert_eq!(engine.solve(&board, Limits::NONE), first);
}
