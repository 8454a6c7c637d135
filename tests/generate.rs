//! `bitsweep generate`, end to end.

#[allow(dead_code)]
#[path = "cli/command.rs"]
mod command;
mod reference;

use command::{Session, bitsweep, run};
use reference::{Board, EXIT, Maze, Rules, WALKER, breadth_first};

/// The time limit is out of the way, so that a slow machine cannot fail a test.
fn generate(arguments: &str) -> String {
    run(&format!("generate {arguments} --time-limit 1h"), "").success()
}

/// The optimal lengths that the solver finds, with the form left to detection.
fn lengths(kind: &str, puzzles: &str) -> Vec<usize> {
    let answers = run(&format!("{kind} --moves"), puzzles).success();
    let length = |line: &str| line.split(' ').next().unwrap().parse().unwrap();
    answers.lines().map(length).collect()
}

/// These are promised for every release. A difference is a bug in the program, never in the file.
#[test]
fn seeds_give_the_puzzles_that_they_always_gave() {
    let pinned = include_str!("data/seeds.txt").replace('\r', "");
    for case in pinned.split("$ ").skip(1) {
        let (arguments, puzzles) = case.split_once('\n').unwrap();
        assert_eq!(generate(arguments), puzzles, "{arguments}");
    }
}

#[test]
fn a_longer_series_begins_with_the_shorter_one() {
    let series = |count| generate(&format!("escape --length 12 --seed 5 --count {count}"));
    assert!(series(3).starts_with(&series(2)));
}

#[test]
fn a_run_without_a_seed_names_the_seed_that_repeats_it() {
    let first = run("generate flood", "");
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(generate(&format!("flood --seed {seed}")), first.out);
}

#[test]
fn every_form_pipes_into_the_solver_with_the_same_answers() {
    for size in ["4", "5", "9"] {
        let answers = |form| {
            let options = format!("flood --size {size} --count 5 --seed 2 --format {form}");
            lengths("flood", &generate(&options))
        };
        let expected = answers("judge");
        assert_eq!(expected.len(), 5);
        for form in ["line", "grid", "tatham", "sized", "puchert"] {
            assert_eq!(answers(form), expected, "{size} {form}");
        }
    }
}

#[test]
fn short_and_long_boards_have_the_length_asked_for() {
    for length in 0..=10 {
        let options = format!("--size 5 --colors 4 --length {length} --seed 3 --format tatham");
        let id = generate(&format!("flood {options}"));
        let (cells, limit) = id
            .trim()
            .strip_prefix("5x5:")
            .unwrap()
            .split_once(',')
            .unwrap();
        let board = Board::new(5, 5, cells.into(), 0);
        assert_eq!(breadth_first(&board).unwrap().len(), length);
        assert_eq!(limit, length.to_string());
    }
}

#[test]
fn short_and_long_mazes_have_the_length_asked_for() {
    for length in 1..=13 {
        let text = generate(&format!("escape --size 6 --length {length} --seed 3"));
        let maze = &Maze::parse_judge(&text)[0];
        assert_eq!(breadth_first(maze).unwrap().len(), length);
    }
}

#[test]
fn a_short_length_is_reached_from_a_board_too_hard_to_solve() {
    let boards = generate("flood --size 32x20 --colors 12 --length 9 --seed 1");
    assert_eq!(lengths("flood", &boards), [9]);
}

#[test]
fn mazes_have_their_walls_and_exits_and_no_sealed_walker() {
    for (density, exits, walkers) in [
        (0, 1, 100),
        (35, 3, 65),
        (80, 2, 20),
        (99, 1, 1),
        (0, 40, 100),
    ] {
        let options = format!("--size 12 --density {density} --exits {exits} --count 20 --seed 4");
        let mazes = Maze::parse_judge(&generate(&format!("escape {options}")));
        assert_eq!(mazes.len(), 20);
        for maze in mazes {
            let count = |tile| maze.tiles.iter().filter(|other| **other == tile).count();
            assert_eq!((count(EXIT), count(WALKER)), (exits, walkers), "{options}");
            assert!(!maze.start().into_iter().any(|cell| maze.is_sealed(cell)));
        }
    }
}

#[test]
fn an_impossible_length_ends_in_a_message() {
    for (arguments, message) in [
        ("flood --size 3 --length 9", "none can exceed 8"),
        ("flood --colors 1 --length 1", "none can exceed 0"),
        (
            "flood --size 3 --colors 2 --length 8",
            "no puzzle of length 8",
        ),
        ("escape --length 0", "no maze has length 0"),
        ("escape --size 3 --length 2", "no puzzle of length 2"),
        (
            "escape --size 32 --length 18446744073709551615",
            "no puzzle of length",
        ),
        (
            "flood --size 32 --colors 10 --format tatham",
            "no move limit",
        ),
    ] {
        let ended = run(&format!("generate {arguments} --time-limit 50ms"), "");
        assert_eq!(ended.ends(1, message), "");
    }
}

#[test]
fn bad_options_are_refused_with_what_would_be_right() {
    for (arguments, message) in [
        ("flood --size 33", "1 to 32"),
        ("flood --size 4x0", "1 to 32"),
        ("flood --colors 65", "1..=64"),
        ("flood --size 4x5 --format judge", "--format grid"),
        ("flood --colors 11 --format tatham", "at most 10"),
        ("escape --size 2x9", "at least 3x3"),
        ("escape --size 4 --exits 9", "1 to 8"),
        ("escape --exits 0", "1 to 24"),
        ("escape --density 100", "0 to 99"),
    ] {
        assert_eq!(
            run(&format!("generate {arguments}"), "").ends(2, message),
            ""
        );
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_series_quietly() {
    let mut session = Session::start(&mut bitsweep("generate flood --seed 1 --count 99999999999"));
    assert_eq!(session.line(), "8\n");
    session.close_output();
    session.finish().success();
}
