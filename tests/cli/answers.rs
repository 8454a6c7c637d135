//! The answers are right, and are printed as promised.

use serde_json::json;

use crate::command::{json_lines, run};
use crate::puzzles::*;
use crate::reference::{Board, DIRECTIONS, FLOOR, Maze, Random, WALKER, breadth_first};

#[test]
fn the_judges_samples_come_out_byte_for_byte() {
    assert_eq!(run("flood", BOARDS).success(), "0\n3\n");
    let out = run("escape", &MAZE.repeat(2)).success();
    assert_eq!(out, "east\nnorth\n\neast\nnorth\n");
}

#[test]
fn hard_mazes_get_their_exact_sequences() {
    let out = run("escape", include_str!("../data/hard.txt")).success();
    assert_eq!(out, include_str!("../data/hard.expected"));
}

#[test]
fn moves_follow_the_length_on_one_line() {
    assert_eq!(run("flood --moves", BOARDS).success(), "0\n3 1 2 1\n");
    assert_eq!(run("escape --moves", MAZE).success(), "2 east north\n");
}

#[test]
fn json_has_exactly_the_five_fields() {
    let mut answer = json_lines(&run("flood --json", EASY_BOARD).success()).remove(0);
    assert!(answer["nodes"].take().is_u64());
    let moves = ["1", "2", "1"];
    let expected =
        json!({"status": "optimal", "length": 3, "lower_bound": 3, "moves": moves, "nodes": null});
    assert_eq!(answer, expected);
}

#[test]
fn json_fields_keep_their_order() {
    let out = run("flood --json", "0000\n").success();
    let expected = r#"{"status":"optimal","length":0,"lower_bound":0,"moves":[],"nodes":0}"#;
    assert_eq!(out, format!("{expected}\n"));
}

#[test]
fn color_names_stay_plain_text() {
    let board = "red a\\b <i>\nred a\\b <i>\n";
    let answers = json_lines(&run("flood --json --format grid", board).success());
    assert_eq!(answers[0]["moves"], json!(["a\\b", "<i>"]));
}

#[test]
fn a_sealed_walker_is_named_and_later_mazes_are_answered() {
    let input = format!("{MAZE}{SEALED_MAZE}{MAZE}");
    let message = "<stdin>:6: maze 2 is unsolvable: the walker at row 1, column 1";
    let out = run("escape", &input).ends(1, message);
    assert_eq!(out, "east\nnorth\n\n\neast\nnorth\n");

    let out = run("escape --moves", SEALED_MAZE).ends(1, "sealed");
    assert_eq!(out, "unsolvable\n");
    let out = run("escape --json", SEALED_MAZE).ends(1, "sealed");
    let expected = json!(
        {"status": "unsolvable", "length": null, "lower_bound": null, "moves": [], "nodes": 0}
    );
    assert_eq!(json_lines(&out), [expected]);
}

#[test]
fn floods_match_the_reference_from_every_named_start() {
    let starts = [
        ("top-left", 0),
        ("top-right", 5),
        ("bottom-left", 24),
        ("bottom-right", 29),
        ("center", 15),
        ("3,1", 19),
    ];
    let mut random = Random::new(2);
    for (name, start) in starts {
        let board = |_| Board::new(6, 5, random.board(6, 5, 4).cells, start);
        let boards: Vec<Board> = (0..20).map(board).collect();
        let input: String = boards.iter().map(grid).collect();
        let out = run(
            &format!("flood --json --format grid --start {name}"),
            &input,
        )
        .success();
        let answers = json_lines(&out);
        assert_eq!(answers.len(), boards.len());
        for (board, answer) in boards.iter().zip(&answers) {
            let shortest = breadth_first(board).unwrap().len();
            assert_eq!(replay_flood(board, answer), shortest, "{name}");
        }
    }
}

/// On a chessboard each cell is a region, and each move floods one more diagonal.
#[test]
fn boards_on_either_side_of_each_set_width_are_solved() {
    let full = [8, 16, 24, 32].map(|width| (width, 8)).into_iter();
    let full = full.chain([12, 16, 24, 32].map(|height| (32, height)));
    let just_over = [(13, 5), (13, 10), (15, 13), (26, 10), (30, 13), (27, 19)];
    let sizes: Vec<(usize, usize)> = full.chain(just_over).chain([(31, 25)]).collect();
    let chessboard = |&(width, height): &(usize, usize)| {
        let cells = (0..width * height).map(|cell| (cell / width + cell % width) as u8 % 2);
        grid(&Board::new(width, height, cells.collect(), 0))
    };
    let input: String = sizes.iter().map(chessboard).collect();
    let diagonals = |(width, height): &(usize, usize)| format!("{}\n", width + height - 2);
    let expected: String = sizes.iter().map(diagonals).collect();
    assert_eq!(run("flood --format grid", &input).success(), expected);
}

#[test]
fn a_small_board_may_have_64_colors() {
    let board = Board::new(8, 8, (0..64).collect(), 0);
    assert_eq!(run("flood --format grid", &grid(&board)).success(), "63\n");
}

#[test]
fn mazes_of_every_set_width_match_the_reference() {
    let mut random = Random::new(3);
    for side in [6, 10, 11, 13, 14, 18, 19, 24, 25, 32] {
        // Two walkers keep the reference quick.
        let mut maze = random.maze(side, side, 15, 3);
        let walkers = (0..side * side).filter(|&cell| maze.tiles[cell] == WALKER);
        for cell in walkers
            .collect::<Vec<_>>()
            .into_iter()
            .skip(1)
            .rev()
            .skip(1)
        {
            maze.tiles[cell] = FLOOR;
        }
        let maze = Maze::new(side, side, maze.tiles);
        let line = |direction: usize| format!("{}\n", DIRECTIONS[direction]);
        let shortest = breadth_first(&maze).unwrap();
        let expected: String = shortest.into_iter().map(line).collect();
        assert_eq!(run("escape", &drawn(&maze)).success(), expected, "{side}");
    }
}

#[test]
fn a_solution_may_have_hundreds_of_moves() {
    let maze = winding_maze();
    let answers = json_lines(&run("escape --json", &drawn(&maze)).success());
    assert_eq!(replay_escape(&maze, &answers[0]), 15 * 30 + 14);
}

#[test]
fn the_size_of_the_store_changes_no_answer() {
    let mut random = Random::new(5);
    let boards: String = (0..30).map(|_| judge(&random.board(7, 7, 5))).collect();
    let mazes: String = (0..30).map(|_| drawn(&random.maze(7, 7, 25, 2))).collect();
    for (command, input) in [("flood", boards), ("escape", mazes)] {
        let expected = run(command, &input).success();
        for size in ["0", "100", "4K", "64M"] {
            let out = run(&format!("{command} --memory {size}"), &input).success();
            assert_eq!(out, expected, "{command} with {size}");
        }
    }
}

#[test]
fn stats_total_the_nodes_on_standard_error() {
    let mut random = Random::new(6);
    let input: String = (0..5).map(|_| judge(&random.board(8, 8, 6))).collect();
    let run = run("flood --json --stats", &input);
    let answers = json_lines(&run.out);
    let nodes = answers
        .iter()
        .map(|answer| answer["nodes"].as_u64().unwrap());
    let total = format!("5 puzzles, {} nodes, ", nodes.sum::<u64>());
    assert!(run.err.ends_with(" nodes/s\n"), "{run:?}");
    run.ends(0, &total);
}
