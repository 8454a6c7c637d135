//! What the command says when it has a terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};

use rustix::process::Signal;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::command::{Session, bitsweep, json_lines};
use crate::puzzles::*;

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
            shown.contains("..") && shown.contains("Ctrl-C gives the best answer so far")
        });
        session.signal(Signal::INT);
        let answer = &json_lines(&session.finish().ends(1, ""))[0];
        assert_eq!(answer["status"], "bounded");
        assert!(lower_bound(answer) < replay_flood(&hard_board(), answer));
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

#[test]
fn only_a_no_color_with_a_value_turns_colour_off() {
    for (value, is_colored) in [("", true), ("1", false)] {
        let (mut user, program) = terminal();
        let mut command = bitsweep("flood --show");
        command
            .env_clear()
            .env("TERM", "xterm")
            .env("NO_COLOR", value);
        let mut session = Session::start(command.stdout(program));
        session.send(EASY_BOARD);
        session.close_input();
        // The second blank line follows the first row of frames.
        let shown = read_until(&mut user, |shown| shown.matches("\r\n\r\n").count() == 2);
        assert_eq!(shown.contains('\x1b'), is_colored, "{shown}");
    }
}
