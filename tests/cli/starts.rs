//! `--start any`.

use serde_json::json;

use crate::command::{json_lines, run};

const BOARD: &str = "[[3,1,3,0,3],[1,2,0,2,1]]";
const ROW: &str = "[[1,2,0,2,1]]";

#[test]
fn the_best_start_stands_between_the_length_and_the_moves() {
    let out = |options: &str| run(&format!("flood --start any {options}"), ROW).success();
    assert_eq!(out(""), "2 0,2\n");
    assert_eq!(out("--moves"), "2 0,2 2 1\n");
    assert_eq!(out("--within 2 --moves"), "yes 0,2 2 1\n");
    assert_eq!(out("--within 1"), "no\n");
    assert_eq!(json_lines(&out("--json"))[0]["start"], json!([0, 2]));
}

#[test]
fn the_start_that_is_printed_can_be_passed_back() {
    let best = run("flood --start any", BOARD).success();
    let (length, start) = best.trim().split_once(' ').unwrap();
    let again = run(&format!("flood --start {start}"), BOARD).success();
    assert_eq!(again.trim(), length);
}

#[test]
fn a_graphs_start_is_a_vertex_counted_from_one() {
    let path = "3 2 2 1\n1 2 1\n1 2\n2 3\n";
    let out = run("flood --format graph --start any --moves", path).success();
    assert_eq!(out, "1 2 1\n");
}

#[test]
fn a_board_in_pieces_has_no_start() {
    let out = run("flood --start any --hole 9", "[[0,9,1]]").ends(1, "cannot reach");
    assert_eq!(out, "unsolvable\n");
}

#[test]
fn options_that_need_one_start_are_refused() {
    for option in ["--hints", "--after 2", "--proof missing/out.proof"] {
        let out = run(&format!("flood --start any {option}"), ROW).ends(2, "need one start");
        assert_eq!(out, "");
    }
}
