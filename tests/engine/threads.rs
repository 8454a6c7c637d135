//! Several threads on one search, with the thresholds forced down.

use std::sync::mpsc;

use bitsweep::{Control, Engine, Game, Limits, Status};

use crate::cases::cases;
use crate::reference::{Random, Rules, Shape};
use crate::support::Twin;
use crate::support::referee::Question;

fn check_against_reference(mut engine: Engine, seed: u64, count: usize) {
    for (index, case) in cases(seed, count).enumerate() {
        let limits = Limits::NONE.and_threads([2, 3, 7][index / 12 % 3]);
        let optimum = case.optimum().unwrap_or(9);
        for question in [
            Question::Solve,
            Question::Hints,
            Question::Within(optimum),
            Question::Within(optimum.saturating_sub(1)),
        ] {
            engine.forget();
            let reply = case.ask_under(&mut engine, question, limits);
            assert!(reply.is_settled, "{question:?} on {case:?}");
        }
    }
}

#[test]
fn threads_agree_with_breadth_first_search() {
    check_against_reference(Engine::eager(1 << 20), 31, 360);
}

#[test]
fn helpers_in_turns_agree_with_it_in_a_small_store_too() {
    for bytes in [100_000, 1 << 20] {
        check_against_reference(Engine::eager(bytes).in_turns(), 32, 360);
    }
}

/// The nodes on the longest path with one thread and with eight. Their answers must agree.
fn spans<T: Twin>(case: &T) -> [u64; 2] {
    let (game, mut engine) = (case.game(), Engine::eager(8 << 20).in_turns());
    let [alone, team] = [1, 8].map(|threads| {
        engine.forget();
        engine.hints(&game, Limits::NONE.and_threads(threads))
    });
    let real = Engine::eager(8 << 20).solve(&game, Limits::NONE.and_threads(5));
    assert_eq!(alone.moves(), team.moves(), "{case:?}");
    for answer in [team.answer(), &real] {
        let moves: Vec<_> = answer.moves().iter().copied().map(T::own_move).collect();
        assert_eq!(answer.status(), alone.answer().status());
        assert_eq!(answer.length(), alone.answer().length(), "{case:?}");
        assert_eq!(case.is_solved_by(&moves), answer.length().is_some());
        assert!(
            !T::IN_ORDER || answer.moves() == alone.answer().moves(),
            "{case:?}"
        );
    }
    [alone, team].map(|hints| hints.answer().nodes())
}

#[test]
fn a_team_gives_one_threads_answers_on_puzzles_beyond_the_reference() {
    let mut random = Random::new(33);
    let floods = [(); 6].map(|()| spans(&random.shaped_board((16, 16), 8, 0, Shape::Four)));
    let mazes = [(); 6].map(|()| spans(&random.maze(11, 11, 25, 2)));
    for spans in [floods, mazes] {
        let [alone, team] = [0, 1].map(|side| spans.iter().map(|span| span[side]).sum::<u64>());
        assert_ne!(team, alone, "no team has formed");
    }
}

/// With `--ignored --nocapture`, it prints the counts of `docs/performance.md`.
#[cfg(all(feature = "text", feature = "generate"))]
#[test]
#[ignore = "one thread does the work of 16, which takes minutes"]
fn more_workers_shorten_the_longest_path() {
    use bitsweep::{Aim, generate::Boards, text};

    fn check(name: &str, game: &impl Game) {
        let [one, eight, sixteen] = [1, 8, 16].map(|workers| {
            let limits = Limits::NONE.and_threads(workers);
            Engine::new().in_turns().solve(game, limits).nodes()
        });
        println!("{name}: {one} nodes alone, {eight} with 8 workers and {sixteen} with 16");
        assert!(5 * eight < 2 * one && 4 * sixteen < one);
    }

    let hard = include_str!("../data/hard-gatherings.txt");
    let fifth = text::mazes(hard, Aim::Gather, &text::Options::new()).nth(4);
    check("gathering", &fifth.unwrap().unwrap().puzzle);
    let board = Boards::new(28, 28).colors(8).series(22).unwrap().nth(2);
    check("flood", &board.unwrap());
}

#[test]
fn an_easy_puzzle_is_left_to_one_thread() {
    let (mut random, mut engine) = (Random::new(34), Engine::new());
    for _ in 0..50 {
        let game = random.shaped_board((12, 12), 8, 0, Shape::Four).game();
        let [alone, team] = [1, 8].map(|threads| {
            engine.forget();
            engine.solve(&game, Limits::NONE.and_threads(threads))
        });
        assert_eq!(alone, team);
    }
}

#[test]
fn a_watcher_can_lend_threads_take_them_back_and_stop_a_team() {
    let case = Random::new(2).shaped_board((32, 32), 12, 0, Shape::Four);
    let (mut engine, (sender, seen), mut calls) = (Engine::eager(4 << 20), mpsc::channel(), 0);
    engine.watch_with_threads(move |bounds| {
        sender.send(bounds.nodes()).unwrap();
        calls += 1;
        match calls {
            ..60 => (Control::Continue, [4, 4, 1, 0, 3, 2][calls / 10]),
            _ => (Control::Stop, 2),
        }
    });
    let answer = engine.solve(&case.game(), Limits::NONE);
    assert_eq!(answer.status(), Status::Bounded);
    assert!(case.is_solved_by(answer.moves()));
    assert!(answer.lower_bound() >= case.game().moves().len());
    assert!(seen.try_iter().chain([answer.nodes()]).is_sorted());
}
