//! `bitsweep generate` end to end, and the families of `bitsweep::generate`.

#[allow(dead_code)]
#[path = "cli/command.rs"]
mod command;
mod reference;

use bitsweep::generate::{Boards, Mazes, Series};
use bitsweep::{Aim, Control, Engine, Game, Limits, Neighbors, Tile};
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
        ("gather --walkers 1 --length 1", "gathered already"),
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
        ("flood --size 129", "1 to 128"),
        ("flood --size 4x0", "1 to 128"),
        ("escape --size 33", "to 32"),
        ("flood --holes 10 --format judge", "--format grid"),
        ("flood --vertices 5 --edges 3", "4 to 10"),
        ("flood --vertices 5 --edges 11", "4 to 10"),
        ("gather --size 4 --goals 5", "0 to 4"),
        ("gather --size 4 --walkers 0", "1 to 4"),
        ("gather --goals 1 --format judge", "--format grid"),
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

#[test]
fn every_shape_pipes_into_the_solver_with_the_length_asked_for() {
    for made in [
        "flood --holes 20",
        "flood --neighbors 8",
        "flood --neighbors hex --holes 30",
        "flood --vertices 40 --colors 4",
        "gather --size 6",
        "gather --size 7x6 --goals 2",
        "gather --walkers 3",
        "gather --walkers 3 --goals 3",
    ] {
        let puzzles = generate(&format!("{made} --length 7 --count 3 --seed 1"));
        let (game, _) = made.split_once(' ').unwrap();
        assert_eq!(lengths(game, &puzzles), [7; 3], "{made}");
    }
}

/// Whether playing every colour in turn, again and again, floods the board.
fn is_connected(mut board: bitsweep::Board) -> bool {
    loop {
        let before = board.flooded();
        for color in board.moves() {
            board.play(color).unwrap();
        }
        if board.flooded() == before {
            return board.is_solved();
        }
    }
}

#[test]
fn holes_are_as_many_as_asked_for_and_cut_nothing_off() {
    for neighbors in [Neighbors::Four, Neighbors::Eight, Neighbors::Hex] {
        for (width, height) in [(1, 1), (1, 9), (128, 1), (10, 10), (65, 3), (128, 128)] {
            for percent in [1, 40, 99] {
                let family = Boards::new(width, height).colors(2).neighbors(neighbors);
                let board = family.holes(percent).series(1).unwrap().next().unwrap();
                let holes = board.cells().iter().filter(|cell| cell.is_none()).count();
                assert_eq!(holes, width * height * percent / 100);
                assert!(board.cells()[0].is_some() && is_connected(board));
            }
        }
    }
}

#[test]
fn graphs_are_connected_and_have_every_edge_once() {
    for (vertices, edges) in [(1, 0), (2, 1), (30, 29), (30, 435), (16384, 40000)] {
        let mut series = Boards::graph(vertices, edges).series(1).unwrap();
        let board = series.next().unwrap();
        assert_eq!(
            (board.cells().len(), board.edges().len()),
            (vertices, edges)
        );
        assert!(is_connected(board));
    }
}

#[test]
fn gatherings_keep_their_goals_and_walkers_and_can_be_solved() {
    let mut engine = Engine::new();
    for (density, goals, walkers) in [(0, 0, 2), (30, 3, 3), (99, 1, 5), (50, 4, 20)] {
        let family = Mazes::new(Aim::Gather, 7, 6).density(density);
        let mut series = family.goals(goals).walkers(walkers).series(1).unwrap();
        let mut mazes: Vec<_> = series.by_ref().take(10).collect();
        mazes.push(series.next_of_length(6, &mut engine, Limits::NONE).unwrap());
        for maze in mazes {
            let count = |test: fn(Tile) -> bool| maze.tiles().iter().filter(|t| test(**t)).count();
            assert_eq!(
                (count(Tile::is_goal), count(Tile::has_walker)),
                (goals, walkers)
            );
            assert!(engine.solve(&maze, Limits::NONE).length().is_some());
        }
    }
}

#[test]
fn a_node_limit_ends_a_search_whose_puzzles_need_no_nodes() {
    let mut series = Boards::new(2, 2).colors(2).series(1).unwrap();
    let found = series.next_of_length(3, &mut Engine::new(), Limits::nodes(500));
    assert!(found.unwrap_err().is_limit());
}

#[test]
fn a_watcher_ends_a_search_whose_puzzles_are_solved_at_once() {
    let (mut engine, mut calls) = (Engine::new(), 0);
    engine.watch(move |_| {
        calls += 1;
        if calls < 50 {
            Control::Continue
        } else {
            Control::Stop
        }
    });
    let mut series = Boards::new(2, 2).colors(2).series(1).unwrap();
    let found = series.next_of_length(3, &mut engine, Limits::NONE);
    assert!(found.unwrap_err().is_limit());
}

#[test]
fn a_puzzle_does_not_depend_on_how_the_one_before_was_asked_for() {
    let series = || -> Series<_> { Boards::new(5, 5).series(1).unwrap() };
    let mut searched = series();
    (searched.next_of_length(3, &mut Engine::new(), Limits::NONE)).unwrap();
    assert_eq!(searched.next(), series().nth(1));
}
