//! Ctrl-C, and the other signals that ask the command to end.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use crate::command::{Session, after_shell_command, bitsweep, run_in};
use crate::puzzles::*;

const SIGNALS: [(Signal, &str); 3] = [
    (Signal::INT, "INT"),
    (Signal::TERM, "TERM"),
    (Signal::HUP, "HUP"),
];

#[test]
fn ctrl_c_skips_the_puzzles_not_yet_begun() {
    let folder = tempfile::tempdir().unwrap();
    let input = EASY_BOARD.to_owned() + &judge(&hard_board()).repeat(3);
    fs::write(folder.path().join("boards"), input).unwrap();
    let mut session = Session::start(bitsweep("flood --threads 1 boards").current_dir(&folder));
    assert_eq!(session.line(), "3\n");
    session.signal(Signal::INT);
    let out = session.finish().ends(1, "interrupted after 2 puzzles");
    assert!(out.contains("..") && out.lines().count() == 1, "{out}");
}

#[test]
fn ctrl_c_while_waiting_for_input_keeps_the_proof_so_far() {
    for threads in [1, 2] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = bitsweep(&format!(
            "flood --format judge --proof p --threads {threads}"
        ));
        let mut session = Session::start(command.current_dir(&folder));
        session.send(EASY_BOARD);
        assert_eq!(session.line(), "3\n");
        session.signal(Signal::INT);
        session.finish().ends(1, "interrupted after 1 puzzle\n");
        assert_eq!(
            run_in(&folder, "verify p", "").success(),
            "puzzle 1: optimal 3\n"
        );
    }
}

#[test]
fn each_signal_keeps_the_answer_and_completes_the_proof() {
    for (signal, name) in SIGNALS {
        let folder = tempfile::tempdir().unwrap();
        let mut command = bitsweep("flood --format judge --threads 1 --proof p");
        let mut session = Session::start(command.current_dir(&folder));
        session.send(&(EASY_BOARD.to_owned() + &judge(&hard_board())));
        assert_eq!(session.line(), "3\n");
        session.signal(signal);
        let range = session.finish().ends(1, "interrupted after 2 puzzles");
        let out = run_in(&folder, "verify p", "").ends(1, "only bounds");
        assert_eq!(
            out,
            format!("puzzle 1: optimal 3\npuzzle 2: bounded {range}")
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{name}");
    }
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    for (signal, name) in SIGNALS {
        let mut command = after_shell_command(&format!("trap '' {name}"), "flood --format judge");
        let mut session = Session::start(&mut command);
        for _ in 0..3 {
            session.send(EASY_BOARD);
            assert_eq!(session.line(), "3\n", "{name}");
            session.signal(signal);
        }
        session.close_input();
        session.finish().success();
    }
}

#[test]
fn a_signal_ends_the_wait_for_a_named_pipe_and_keeps_the_proof() {
    let folder = tempfile::tempdir().unwrap();
    let made = Command::new("mkfifo")
        .arg(folder.path().join("pipe"))
        .status();
    assert!(made.unwrap().success());
    fs::write(folder.path().join("board"), EASY_BOARD).unwrap();
    let mut session = Session::start(bitsweep("flood --proof p board pipe").current_dir(&folder));
    assert_eq!(session.line(), "3\n");
    session.signal(Signal::TERM);
    session.finish().ends(1, "interrupted after 1 puzzle\n");
    assert_eq!(
        run_in(&folder, "verify p", "").success(),
        "puzzle 1: optimal 3\n"
    );
}

#[test]
fn a_run_that_is_stuck_on_its_output_can_still_be_ended() {
    let mut session = Session::start(&mut bitsweep("escape --format grid --show"));
    // The drawing is far more than a pipe holds, and only its first line is read.
    session.send(&drawn(&winding_maze()));
    assert_eq!(session.line(), "east\n");
    let status = loop {
        session.signal(Signal::TERM);
        thread::sleep(Duration::from_millis(100));
        if let Some(status) = session.child.try_wait().unwrap() {
            break status;
        }
    };
    assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
}
