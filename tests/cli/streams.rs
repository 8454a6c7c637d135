//! Answers come in input order and as soon as they are known, on any number of threads.

use std::fs;

use crate::command::{Session, bitsweep, run, run_command, run_in};
use crate::puzzles::*;
use crate::reference::Random;

#[test]
fn threads_change_nothing_in_a_batch_of_mixed_sizes() {
    let mut random = Random::new(10);
    // More boards than the window holds, with a slow one now and then.
    let board = |index: usize| match index % 1500 {
        7 | 8 => judge(&random.board(16, 16, 7)),
        other => judge(&random.board(3 + other % 4, 3 + other % 4, 4)),
    };
    let input: String = (0..12_000).map(board).collect();
    let on = |threads| {
        run(
            &format!("flood --json --node-limit 1500 --threads {threads}"),
            &input,
        )
    };
    let alone = on(1);
    assert_eq!((alone.out.lines().count(), alone.code), (12_000, 1));
    for threads in [2, 7] {
        assert!(on(threads) == alone, "{threads} threads");
    }
}

#[test]
fn a_program_can_drive_the_command_through_a_pipe() {
    for threads in [1, 3] {
        let arguments = format!("flood --format line --threads {threads}");
        let mut session = Session::start(&mut bitsweep(&arguments));
        for (board, answer) in [("012112221\n", "3\n"), ("0000\n", "0\n"), ("0110\n", "2\n")] {
            session.send(board);
            assert_eq!(session.line(), answer);
        }
        session.close_input();
        assert_eq!(session.finish().success(), "");
    }
}

#[test]
fn a_drawn_maze_is_answered_at_the_blank_line_below_it() {
    for arguments in ["escape --moves", "escape --moves --format grid"] {
        let mut session = Session::start(&mut bitsweep(arguments));
        for _ in 0..2 {
            session.send("#####\n#S.E#\n#####\n\n");
            assert_eq!(session.line(), "2 east east\n");
        }
    }
}

#[test]
fn a_closing_zero_holds_back_no_answer() {
    for threads in [1, 3] {
        let arguments = format!("flood --format judge --threads {threads}");
        let mut session = Session::start(&mut bitsweep(&arguments));
        for (text, answer) in [
            ("1\n0\n", "0\n"),
            (EASY_BOARD, "3\n"),
            ("2\n0 1\n1 0\n0\n", "2\n"),
        ] {
            session.send(text);
            assert_eq!(session.line(), answer);
        }
        session.close_input();
        assert_eq!(session.finish().success(), "");
    }
}

#[test]
fn answers_do_not_wait_for_a_hard_puzzle_after_them() {
    let input = EASY_BOARD.repeat(3) + &judge(&hard_board());
    for threads in [1, 2] {
        let arguments = format!("flood --format judge --threads {threads}");
        let mut session = Session::start(&mut bitsweep(&arguments));
        session.send(&input);
        for _ in 0..3 {
            assert_eq!(session.line(), "3\n");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for threads in [1, 2] {
        let arguments = format!("flood --format judge --threads {threads}");
        let mut session = Session::start(&mut bitsweep(&arguments));
        session.close_output();
        session.send(&(EASY_BOARD.to_owned() + &judge(&hard_board())));
        session.finish().success();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    run_command(bitsweep("flood").stdout(full), BOARDS).ends(2, "cannot write to standard output");
}

#[test]
fn files_and_standard_input_are_read_in_turn() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), MAZE).unwrap();
    let out = run_in(&folder, "escape a - a", "3\n101\n101\n111\n").success();
    assert_eq!(out, "east\nnorth\n\nnorth\n\neast\nnorth\n");
}

#[test]
fn answers_before_bad_input_are_printed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cut"), EASY_BOARD.repeat(500) + "3\n0 1").unwrap();
    for threads in [1, 2] {
        let run = run_in(&folder, &format!("flood --threads {threads} cut"), "");
        assert_eq!(run.ends(2, "cut:200"), "3\n".repeat(500));

        let run = run_in(
            &folder,
            &format!("flood --threads {threads} - gone"),
            BOARDS,
        );
        assert_eq!(run.ends(2, "gone: cannot open"), "0\n3\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_input() {
    for threads in [1, 2] {
        let arguments = format!("flood --format line --threads {threads}");
        let mut session = Session::start(&mut bitsweep(&arguments));
        let status = format!("/proc/{}/status", session.child.id());
        let mut peak_kib_after = |rounds| {
            for _ in 0..rounds {
                session.send(&"012112221\n".repeat(5000));
                (0..5000).for_each(|_| assert_eq!(session.line(), "3\n"));
            }
            let status = fs::read_to_string(&status).unwrap();
            let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            peak.unwrap()
                .trim_end_matches("kB")
                .trim()
                .parse::<i64>()
                .unwrap()
        };
        let (early, late) = (peak_kib_after(2), peak_kib_after(60));
        assert!(late - early < 4096, "from {early} to {late} KiB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn threads_that_a_memory_cap_has_no_room_for_are_done_without() {
    let mut random = Random::new(13);
    let input: String = (0..300).map(|_| judge(&random.board(12, 12, 5))).collect();
    let expected = run("flood --threads 1", &input).success();
    // The second leaves room for no thread but the main one.
    for options in ["--threads 200", "--threads 2 --memory 300M"] {
        let arguments = format!("flood {options}");
        let mut command = crate::command::under_ulimit("-v 524288", &arguments);
        assert_eq!(run_command(&mut command, &input).success(), expected);
    }
}
