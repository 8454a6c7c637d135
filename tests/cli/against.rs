//! `verify --against` accepts a proof only of the file's own puzzles.

use tempfile::{TempDir, tempdir};

use crate::command::run_in;
use crate::puzzles::*;

/// A folder whose file `p` proves the puzzles of `input`.
fn proven(command: &str, input: &str) -> TempDir {
    let folder = tempdir().unwrap();
    run_in(&folder, &format!("{command} --proof p"), input).success();
    folder
}

#[test]
fn the_file_is_read_as_the_kind_of_puzzle_that_the_proof_has() {
    for (command, input) in [
        ("flood", BOARDS),
        ("escape", MAZE),
        ("gather", "#####\n#S.S#\n#####\n"),
    ] {
        let folder = proven(command, input);
        let claims = run_in(&folder, "verify p", "").success();
        assert_eq!(
            run_in(&folder, "verify p --against -", input).success(),
            claims
        );
    }
}

#[test]
fn other_puzzles_or_another_order_fail() {
    let other = "3\n0 1 2\n1 1 2\n2 2 0\n";
    let folder = proven("flood", &[EASY_BOARD, other].concat());
    for input in [
        &[EASY_BOARD, EASY_BOARD][..],
        &[other, EASY_BOARD],
        &[EASY_BOARD],
        &[EASY_BOARD, other, other],
    ] {
        run_in(&folder, "verify p --against -", &input.concat()).ends(1, "the proof fails");
    }
}

#[test]
fn the_options_for_reading_must_be_those_of_the_proof() {
    let (board, options) = (
        "a b c\nx a b\nc b a\n",
        "--start center --hole x --neighbors 8",
    );
    let folder = proven(&format!("flood {options}"), board);
    run_in(&folder, &format!("verify p --against - {options}"), board).success();
    run_in(&folder, "verify p --against - --hole x", board).ends(1, "the proof fails");
}

#[test]
fn a_file_that_cannot_be_read_is_no_fault_of_the_proof() {
    let folder = proven("flood", EASY_BOARD);
    run_in(&folder, "verify p --against gone", "").ends(2, "gone: cannot open");
    run_in(
        &folder,
        "verify p --against -",
        &format!("{EASY_BOARD}3\n0 1"),
    )
    .ends(2, "<stdin>:");
    run_in(&folder, "verify - --against -", "").ends(2, "both be standard input");
}

#[test]
fn a_maze_is_compared_with_the_walls_that_are_named() {
    let (folder, maze) = (tempdir().unwrap(), "000\n011\n000\n");
    run_in(&folder, "gather --wall 0 --proof p", maze).success();
    let claim = run_in(&folder, "verify p --against - --wall 0", maze).success();
    assert_eq!(claim, "puzzle 1: optimal 1\n");
    run_in(&folder, "verify p --against -", maze).ends(1, "the proof fails");
}
