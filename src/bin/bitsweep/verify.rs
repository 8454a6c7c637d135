//! The `verify` command: checks a proof and prints what it proves, a line a puzzle.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use bitsweep::proof::{self, Verdict};

use crate::batch::Input;
use crate::exit::{self, Exit};

pub fn run(path: &Path) -> Exit {
    let input = Input::new(path);
    let name = &input.name;
    let text: Box<dyn BufRead> = match input.path.as_deref().map(File::open) {
        Some(Ok(file)) => Box::new(BufReader::with_capacity(64 << 10, file)),
        Some(Err(error)) => return exit::fail(format_args!("{name}: cannot open: {error}")),
        None => Box::new(io::stdin().lock()),
    };
    if input.is_typed() {
        exit::say("waiting for a proof on standard input. Ctrl-D ends the input.");
    }

    let mut out = io::stdout().lock();
    // The exit code must judge the whole proof, so checking goes on after a failed write.
    let mut written = Ok(());
    let (mut puzzles, mut unproven) = (0_u64, 0_u64);
    let result = proof::verify(text, |verdict| {
        puzzles += 1;
        let claim = match verdict {
            Verdict::Optimal { length } => format!("optimal {length}"),
            Verdict::Unsolvable => "unsolvable".to_owned(),
            Verdict::Bounded {
                lower_bound,
                length,
            } => {
                unproven += 1;
                format!("bounded {lower_bound}..{length}")
            }
            other => {
                unproven += 1;
                format!("{other:?}")
            }
        };
        if written.is_ok() {
            written = writeln!(out, "puzzle {puzzles}: {claim}");
        }
    });

    let verdict = match result {
        Err(error) if error.is_io() => exit::fail(format_args!("{name}: {error}")),
        Err(error) => {
            exit::say(format_args!("{name}: the proof fails: {error}"));
            Exit::Unproven
        }
        Ok(_) if unproven > 0 => {
            exit::say(format_args!(
                "{name}: the proof holds, but gives only bounds for {unproven} of {puzzles} puzzles"
            ));
            Exit::Unproven
        }
        Ok(_) => Exit::Proven,
    };
    written.map_or_else(
        |error| verdict.max(exit::output_failed(&error)),
        |()| verdict,
    )
}
