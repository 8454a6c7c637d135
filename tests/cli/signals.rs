//! Ctrl-C, and what the command says when it has a terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::command::{Session, bitsweep, json_lines, run_in};
use crate::puzzles::*;

fn press_ctrl_c(session: &Session) {
    kill_process(Pid::from_child(&session.child), Signal::INT).unwrap();
}

/// A pseudo-terminal: the user's end, and the program's.
fn terminal() -> (File, File) {
    let user = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&user).unwrap();
    unlockpt(&user).unwrap();
    let name = ptsname(&user, Vec::new()).unwrap().into_string().unwrap();
    let program = File::options().read(true).write(true).open(name).unwrap();
    (user.into(), program)
}

/// What the terminal receives, up to the byte at which it is `enough`.
fn read_until(user: &mut File, enough: impl Fn(&str) -> bool) -> String {
    let mut bytes = Vec::new();
    while !enough(&String::from_utf8_lossy(&bytes)) {
        let mut byte = [0];
        user.read_exact(&mut byte).unwrap();
        bytes.extend(byte);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn the_progress_line_leaves_room_for_the_echo_of_ctrl_c() {
    let (mut user, program) = terminal();
    let mut command = bitsweep("flood --format judge");
    let mut session = Session::start(command.stderr(program).env("TERM", "xterm"));
    session.send(&judge(&hard_board()));

    read_until(&mut user, |shown| shown.ends_with(" nodes"));
    read_until(&mut user, |shown| shown.ends_with('\r'));
    // Were this return only the start of the next erasure, the cursor would have rested at the edge.
    let after = read_until(&mut user, |shown| !shown.is_empty());
    assert_eq!(after, "\r");
}

#[test]
fn a_hard_puzzle_shows_its_bounds_and_ctrl_c_prints_them() {
    for threads in [1, 2] {
        let (mut user, program) = terminal();
        let mut command = bitsweep(&format!("flood --format judge --json --threads {threads}"));
        let mut session = Session::start(command.stderr(program).env("TERM", "xterm"));
        drop(command);
        session.send(&judge(&hard_board()));

        read_until(&mut user, |shown| {
            shown.contains("..") && shown.contains(" moves")
        });
        press_ctrl_c(&session);
        let answer = &json_lines(&session.finish().ends(1, ""))[0];
        assert_eq!(answer["status"], "bounded");
        assert!(lower_bound(answer) < replay_flood(&hard_board(), answer));
    }
}

#[test]
fn ctrl_c_skips_the_puzzles_not_yet_begun() {
    let folder = tempfile::tempdir().unwrap();
    let input = EASY_BOARD.to_owned() + &judge(&hard_board()).repeat(3);
    std::fs::write(folder.path().join("boards"), input).unwrap();
    let mut session = Session::start(bitsweep("flood --threads 1 boards").current_dir(&folder));
    assert_eq!(session.line(), "3\n");
    press_ctrl_c(&session);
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
        press_ctrl_c(&session);
        session.finish().ends(1, "interrupted after 1 puzzle\n");
        assert_eq!(
            run_in(&folder, "verify p", "").success(),
            "puzzle 1: optimal 3\n"
        );
    }
}

#[test]
fn a_terminal_on_standard_input_is_told_what_to_type() {
    let (mut user, program) = terminal();
    let mut session = Session::start(bitsweep("flood").stdin(program));
    let mut message = String::new();
    let stderr = session.child.stderr.as_mut().unwrap();
    BufReader::new(stderr).read_line(&mut message).unwrap();
    assert!(message.contains("waiting for a board"), "{message}");

    user.write_all(b"3x3:012112221,4\n").unwrap();
    assert_eq!(session.line(), "3\n");
    // One Ctrl-D must be enough.
    user.write_all(b"\x04").unwrap();
    assert_eq!(session.finish().success(), "");
}

#[test]
fn whoever_types_a_closing_zero_is_told_how_to_finish() {
    let (mut user, program) = terminal();
    let mut session = Session::start(bitsweep("flood --format judge").stdin(program));
    let mut messages = BufReader::new(session.child.stderr.take().unwrap()).lines();
    let mut message = || messages.next().unwrap().unwrap();
    assert!(message().contains("a size N"));

    user.write_all(BOARDS.as_bytes()).unwrap();
    assert_eq!(session.line() + &session.line(), "0\n3\n");
    assert!(message().contains("press Ctrl-D"));
    user.write_all(b"\x04").unwrap();
    assert_eq!(session.finish().success(), "");
}
