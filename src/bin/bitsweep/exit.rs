//! Exit codes, and the messages on standard error that explain them.

use std::fmt::Display;
use std::io::{self, Write};

/// How a run went. The worst thing that happened decides, so the variants are in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Every question has a proven answer, or the proof holds.
    #[default]
    Proven = 0,
    /// Some puzzle is unsolvable, bounded or undecided, or the proof fails.
    Unproven = 1,
    /// Bad usage, bad input or a failed write.
    Failed = 2,
}

/// The exit code of a command. It is the error if the command ended early, and has said why.
pub type Outcome = Result<Exit, Exit>;

/// Prints one line on standard error, in one write so that other output cannot split it.
pub fn say(message: impl Display) {
    // If standard error is gone too, nobody is left to tell.
    let _ = io::stderr().write_all(format!("bitsweep: {message}\n").as_bytes());
}

/// Says why the run failed.
pub fn fail(message: impl Display) -> Exit {
    say(message);
    Exit::Failed
}

/// Says why there is no proven answer.
pub fn fall_short(message: impl Display) -> Exit {
    say(message);
    Exit::Unproven
}

/// Judges a failed write to standard output. A closed pipe only means that the reader has enough.
pub fn output_failed(error: io::Error) -> Exit {
    if error.kind() == io::ErrorKind::BrokenPipe {
        Exit::Proven
    } else {
        fail(format_args!("cannot write to standard output: {error}"))
    }
}

/// A number with its noun, such as `1 move` or `2 moves`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
