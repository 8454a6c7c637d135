//! With `--keep-going`, a bad puzzle gets an answer line of its own.

use std::fs;

use tempfile::tempdir;

use crate::command::{Session, bitsweep, json_lines, run, run_in};
use crate::puzzles::*;

const SECOND_IS_BAD: &str = "012112221\n01211\n0110\n";

#[test]
fn the_run_goes_on_and_the_answers_keep_their_places() {
    let input = SECOND_IS_BAD.repeat(200);
    for threads in [1, 3] {
        let run = run(
            &format!("flood --format line --keep-going --threads {threads}"),
            &input,
        );
        assert_eq!(run.err.lines().count(), 200);
        assert_eq!(run.ends(2, "<stdin>:599: "), "3\nerror\n2\n".repeat(200));
    }
    assert_eq!(
        run("flood --format line", &input).ends(2, "<stdin>:2: "),
        "3\n"
    );
}

#[test]
fn json_carries_the_message() {
    let run = run("flood --format line --keep-going --json", SECOND_IS_BAD);
    let answers = json_lines(&run.out);
    assert_eq!((answers.len(), run.code), (3, 2));
    assert_eq!(answers[1]["status"], "error");
    assert_eq!(
        run.err,
        format!("bitsweep: {}\n", answers[1]["message"].as_str().unwrap())
    );
}

#[test]
fn a_missing_file_or_a_missing_move_costs_only_its_own_answer() {
    let run_on = |options| run(&format!("escape --keep-going {options}"), MAZE);
    assert_eq!(
        run_on("gone -").ends(2, "gone: cannot open"),
        "error\n\neast\nnorth\n"
    );
    let out = run("flood --keep-going --after 1", BOARDS).ends(2, "no move '1'");
    assert_eq!(out, "error\n2\n");
}

#[test]
fn a_program_on_a_pipe_hears_of_its_bad_puzzle_at_once() {
    let mut session = Session::start(&mut bitsweep("flood --format line --keep-going"));
    for (board, answer) in [("01211\n", "error\n"), ("0110\n", "2\n")] {
        session.send(board);
        assert_eq!(session.line(), answer);
    }
}

#[test]
fn the_proof_has_the_good_puzzles_and_bad_ones_alone_replace_no_file() {
    let folder = tempdir().unwrap();
    let prove = |input| run_in(&folder, "flood --format line --keep-going --proof p", input);
    prove(SECOND_IS_BAD).ends(2, "<stdin>:2: ");
    prove("01211\n").ends(2, "<stdin>:1: ");
    let out = run_in(&folder, "verify p", "").success();
    assert_eq!(out, "puzzle 1: optimal 3\npuzzle 2: optimal 2\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
