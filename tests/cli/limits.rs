//! A search that is cut short still gives a valid solution and a true lower bound.

use crate::command::{Session, bitsweep, json_lines, run};
use crate::puzzles::*;
use crate::reference::{Board, Maze, Random};

#[test]
fn a_limit_bounds_the_hardest_boards() {
    for board in [hard_board(), Random::new(1).board(32, 32, 64)] {
        for limit in ["--node-limit 50", "--time-limit 50ms", "--time-limit 0s"] {
            let run = run(&format!("flood --json {limit}"), &judge(&board));
            let answer = &json_lines(&run.ends(1, "board 1 is not proven optimal"))[0];
            assert_eq!(answer["status"], "bounded");
            assert!(lower_bound(answer) < replay_flood(&board, answer));
        }
    }
}

#[test]
fn a_limit_bounds_the_hardest_mazes() {
    for maze in [hard_maze(), Random::new(1).maze(32, 32, 0, 1)] {
        for limit in ["--node-limit 20", "--time-limit 0s"] {
            let run = run(&format!("escape --json {limit}"), &drawn(&maze));
            let answer = &json_lines(&run.ends(1, "maze 1 is not proven"))[0];
            assert_eq!(answer["status"], "bounded");
            assert!(lower_bound(answer) <= replay_escape(&maze, answer));
        }
    }
}

#[test]
fn plain_output_shows_a_range_for_a_board_and_the_moves_for_a_maze() {
    let bounded = |arguments: &str, input: &str| {
        run(&format!("{arguments} --node-limit 9"), input).ends(1, "not proven")
    };
    let board = judge(&hard_board());
    let answer = &json_lines(&bounded("flood --json", &board))[0];
    let range = format!("{}..{}", answer["lower_bound"], answer["length"]);
    assert_eq!(bounded("flood", &board), format!("{range}\n"));
    assert!(bounded("flood --moves", &board).starts_with(&format!("{range} ")));

    let maze = drawn(&hard_maze());
    let answer = &json_lines(&bounded("escape --json", &maze))[0];
    let moves = answer["moves"].as_array().unwrap();
    assert!(moves.iter().eq(bounded("escape", &maze).lines()));
}

#[test]
fn flood_bounds_enclose_the_optimum_and_are_optimal_when_they_meet() {
    let mut random = Random::new(7);
    let boards: Vec<Board> = (0..60).map(|_| random.board(7, 7, 5)).collect();
    let input: String = boards.iter().map(judge).collect();
    let exact = json_lines(&run("flood --json", &input).success());
    let mut proven_by_meeting = 0;
    for limit in [0, 3, 8] {
        let out = run(&format!("flood --json --node-limit {limit}"), &input).ends(1, "not proven");
        for ((board, answer), exact) in boards.iter().zip(json_lines(&out)).zip(&exact) {
            let (low, high) = (lower_bound(&answer), replay_flood(board, &answer));
            assert!((low..=high).contains(&lower_bound(exact)));
            assert_eq!(answer["status"] == "optimal", low == high);
            assert!(answer["nodes"].as_u64() <= Some(limit));
            proven_by_meeting += usize::from(low == high && answer["nodes"] != exact["nodes"]);
        }
    }
    assert!(proven_by_meeting > 0);
}

#[test]
fn an_escape_is_optimal_only_once_its_tie_is_broken() {
    let mut random = Random::new(8);
    let mazes: Vec<Maze> = (0..60).map(|_| random.maze(6, 6, 20, 3)).collect();
    let input: String = mazes.iter().map(drawn).collect();
    let exact = json_lines(&run("escape --json", &input).success());
    let out = run("escape --json --node-limit 8", &input).ends(1, "may come first");
    for ((maze, answer), exact) in mazes.iter().zip(json_lines(&out)).zip(&exact) {
        let (low, high) = (lower_bound(&answer), replay_escape(maze, &answer));
        assert!((low..=high).contains(&lower_bound(exact)));
        assert!(answer["status"] == "bounded" || answer == *exact);
    }
}

#[test]
fn a_higher_node_limit_buys_a_shorter_solution() {
    let board = hard_board();
    let length = |limit: u64| {
        let run = run(
            &format!("flood --json --node-limit {limit}"),
            &judge(&board),
        );
        replay_flood(&board, &json_lines(&run.out)[0])
    };
    assert!(length(20_000) < length(0));
}

#[test]
fn an_idle_thread_joins_in_a_puzzle_and_leaves_for_one_of_its_own() {
    let board = hard_board();
    let mut session = Session::start(&mut bitsweep(
        "flood --json --format judge --threads 2 --time-limit 200ms",
    ));
    for count in [1, 3] {
        (0..count).for_each(|_| session.send(&judge(&board)));
        for _ in 0..count {
            let answer = &json_lines(&session.line())[0];
            assert!(lower_bound(answer) < replay_flood(&board, answer));
        }
    }
    let maze = hard_maze();
    let run = run(
        "escape --json --threads 2 --time-limit 200ms",
        &drawn(&maze),
    );
    let answer = &json_lines(&run.ends(1, "not proven"))[0];
    assert!(lower_bound(answer) < replay_escape(&maze, answer));
}

#[test]
fn threads_that_share_a_puzzle_change_no_proven_length() {
    let board = Random::new(14).board(22, 22, 7);
    let answer = |options| {
        let out = run(&format!("flood --json {options}"), &judge(&board)).success();
        replay_flood(&board, &json_lines(&out)[0])
    };
    for options in ["--threads 2 --time-limit 1h", "--threads 5 --share"] {
        assert_eq!(answer(options), answer("--threads 1"));
    }
}

#[test]
fn threads_change_nothing_in_the_output_of_one_hard_puzzle() {
    let board = judge(&Random::new(14).board(22, 22, 7));
    let maze = include_str!("../data/open-9.txt");
    for (command, input) in [
        ("flood", &*board),
        ("flood --hints", &board),
        ("flood --moves", &board),
        ("flood --json", &board),
        ("escape", maze),
    ] {
        let out = |threads| run(&format!("{command} --threads {threads}"), input).success();
        assert_eq!(out(1), out(4), "{command}");
    }
}

#[test]
fn limits_that_are_not_reached_change_nothing() {
    let mut random = Random::new(9);
    let input: String = (0..5).map(|_| judge(&random.board(14, 14, 6))).collect();
    let limited = format!(
        "flood --json --time-limit 10000years --node-limit {}",
        u64::MAX
    );
    assert_eq!(
        run(&limited, &input).success(),
        run("flood --json", &input).success()
    );
}
