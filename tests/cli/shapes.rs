//! Holes, other neighbours, graphs and large boards.

use tempfile::tempdir;

use crate::command::{json_lines, run, run_in};
use crate::puzzles::*;
use crate::reference::{Random, Shape, ShapedBoard, breadth_first};

/// Checks the answers for `boards`, whose text is `input`, and their proofs.
fn check(options: &str, boards: &[ShapedBoard], input: &str) {
    let folder = tempdir().unwrap();
    let answers = json_lines(&run(&format!("flood --json {options}"), input).out);
    assert_eq!(answers.len(), boards.len());
    let mut claims = String::new();
    for ((board, answer), number) in boards.iter().zip(&answers).zip(1..) {
        let claim = match breadth_first(board) {
            Some(moves) => {
                assert_eq!(
                    replay(board, answer, |name| name.parse().unwrap()),
                    moves.len()
                );
                format!("optimal {}", moves.len())
            }
            None => {
                assert_eq!(answer["status"], "unsolvable");
                "unsolvable".to_owned()
            }
        };
        claims += &format!("puzzle {number}: {claim}\n");
    }
    run_in(&folder, &format!("flood --proof p {options}"), input);
    let verified = run_in(&folder, &format!("verify p --against - {options}"), input);
    assert_eq!((verified.code, verified.out), (0, claims));
}

#[test]
fn grids_with_holes_match_the_reference_for_each_kind_of_neighbour() {
    let mut random = Random::new(30);
    for (name, shape) in [("4", Shape::Four), ("8", Shape::Eight), ("hex", Shape::Hex)] {
        let mut input = String::new();
        let mut board = || {
            let mut cell =
                |index| (index == 0 || !random.chance(20)).then(|| random.below(4) as u8);
            let cells: Vec<Option<u8>> = (0..20).map(&mut cell).collect();
            let tiles: Vec<u8> = cells
                .iter()
                .map(|cell| cell.map_or(b'x', |at| b'0' + at))
                .collect();
            input += &rows(&tiles, 5);
            ShapedBoard::new(5, cells, 0, shape.clone())
        };
        let boards: Vec<_> = (0..40).map(|_| board()).collect();
        check(
            &format!("--format grid --hole x --neighbors {name}"),
            &boards,
            &input,
        );
    }
}

#[test]
fn graphs_match_the_reference() {
    let mut random = Random::new(31);
    let (mut graphs, mut input) = (Vec::new(), String::new());
    for edge_count in 8..40 {
        let colors: Vec<u8> = (0..12).map(|_| 1 + random.below(4) as u8).collect();
        let edges: Vec<_> = (0..edge_count)
            .map(|_| (random.below(12), random.below(12)))
            .collect();
        let start = random.below(12);
        input += &format!("12 {edge_count} 4 {}\n", start + 1);
        input.extend(colors.iter().map(|color| format!("{color}\n")));
        input.extend(
            edges
                .iter()
                .map(|(one, other)| format!("{} {}\n", one + 1, other + 1)),
        );
        let cells = colors.into_iter().map(Some).collect();
        graphs.push(ShapedBoard::new(12, cells, start, Shape::Graph(edges)));
    }
    check("--format graph", &graphs, &input);
}

#[test]
fn a_cut_board_is_unsolvable_at_a_named_cell() {
    let message = "board 1 is unsolvable: the flood cannot reach the cell at row 0, column 2";
    let out = run("flood --format grid --hole x", "a x b\n").ends(1, message);
    assert_eq!(out, "unsolvable\n");
    run("flood --format graph", "3 1 2 1\n1 2 1\n1 2\n").ends(1, "cannot reach vertex 3");
}

#[test]
fn a_start_must_be_a_cell_of_a_grid() {
    run("flood --format grid --hole x --start 0,1", "a x\na b\n").ends(2, "is a hole");
    run("flood --format graph --start center", "2 1 2 1\n1 2\n1 2\n").ends(2, "for grids");
}

#[test]
fn a_graph_is_answered_though_it_cannot_be_drawn() {
    let out = run("flood --format graph --show", "2 1 2 1\n1 2\n1 2\n").ends(2, "no picture");
    assert_eq!(out, "1\n");
}

#[test]
fn the_largest_board_gets_a_solution_within_a_limit() {
    let board = Random::new(32).board(128, 128, 6);
    let run = run("flood --json --time-limit 20ms", &judge(&board));
    let answer = &json_lines(&run.ends(1, "not proven optimal"))[0];
    assert!(lower_bound(answer) < replay_flood(&board, answer));
}
