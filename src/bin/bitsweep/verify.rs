//! The `verify` command: checks a proof and prints what it proves, a line a puzzle.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};

use bitsweep::proof::{self, Verdict, VerifyError};
use bitsweep::{Aim, Board, Maze};

use crate::args::VerifyArgs;
use crate::exit::{self, Exit, Outcome};
use crate::kind::Kind;
use crate::source::{Input, Source};

/// The first puzzle of a proof begins within this many bytes.
const OPENING_BYTES: u64 = 1024;

pub fn run(args: VerifyArgs) -> Outcome {
    let input = Input::new(&args.proof);
    let name = &input.name;
    if input.path.is_none() && args.against.iter().any(|path| path.as_os_str() == "-") {
        return Err(exit::fail(
            "the proof and --against cannot both be standard input",
        ));
    }
    let cannot = |what, error| exit::fail(input.cannot(what, error));
    let mut text: Box<dyn BufRead> = match input.path.as_deref().map(File::open) {
        Some(Ok(file)) => Box::new(BufReader::with_capacity(64 << 10, file)),
        Some(Err(error)) => return Err(cannot("open", error)),
        None => Box::new(io::stdin().lock()),
    };
    if input.is_typed() {
        exit::say("waiting for a proof on standard input. Ctrl-D ends the input.");
    }

    let mut out = io::stdout().lock();
    // The exit code must judge the whole proof, so checking goes on after a failed write.
    let mut written = Ok(());
    let (mut puzzles, mut unproven) = (0_u64, 0_u64);
    let mut print = |verdict| {
        puzzles += 1;
        unproven += u64::from(!matches!(
            verdict,
            Verdict::Optimal { .. } | Verdict::Unsolvable
        ));
        if written.is_ok() {
            written = writeln!(out, "puzzle {puzzles}: {}", claim(verdict));
        }
    };
    let result = if args.against.is_empty() {
        Ok(proof::verify(text, print))
    } else {
        let (mut opening, mut reading) = (Vec::new(), args.input);
        let read = text.by_ref().take(OPENING_BYTES).read_to_end(&mut opening);
        read.map_err(|error| cannot("read", error))?;
        (reading.aim, reading.walls) = (aim_of_first_puzzle(&opening), args.walls);
        let (text, inputs) = (Cursor::new(opening).chain(text), Input::list(&args.against));
        match reading.aim {
            None => compare::<Board>(text, &Source { inputs, reading }, &mut print),
            Some(_) => compare::<Maze>(text, &Source { inputs, reading }, &mut print),
        }
    };

    let verdict = match result {
        Err(message) => exit::fail(message),
        Ok(Err(error)) if error.is_io() => exit::fail(format_args!("{name}: {error}")),
        Ok(Err(error)) => exit::fall_short(format_args!("{name}: the proof fails: {error}")),
        Ok(Ok(_)) if unproven > 0 => exit::fall_short(format_args!(
            "{name}: the proof holds, but gives only bounds for {unproven} of {puzzles} puzzles"
        )),
        Ok(Ok(_)) => Exit::Proven,
    };
    Ok(written
        .map_or_else(exit::output_failed, |()| verdict)
        .max(verdict))
}

fn claim(verdict: Verdict) -> String {
    match verdict {
        Verdict::Optimal { length } => format!("optimal {length}"),
        Verdict::Unsolvable => "unsolvable".to_owned(),
        Verdict::Bounded {
            lower_bound,
            length,
        } => format!("bounded {lower_bound}..{length}"),
        Verdict::Undecided { lower_bound } => format!("undecided {lower_bound}.."),
        other => format!("{other:?}"),
    }
}

/// One text can be read as a board or as either kind of maze, so the proof has to say which.
fn aim_of_first_puzzle(opening: &[u8]) -> Option<Aim> {
    let mut lines = opening.split(|&byte| byte == b'\n');
    match lines.find(|line| !line.starts_with(b"bitsweep proof "))? {
        head if head.starts_with(b"escape ") => Some(Aim::Escape),
        head if head.starts_with(b"gather ") => Some(Aim::Gather),
        _ => None,
    }
}

/// The outer error is why the puzzles of `source` cannot be read.
fn compare<G: Kind>(
    proof: impl BufRead,
    source: &Source,
    on_proven: &mut dyn FnMut(Verdict),
) -> Result<Result<u64, VerifyError>, String> {
    let mut bad_input = None;
    let puzzles = source.puzzles::<G>(&|| {}).map_while(|item| {
        let (found, input) = item.map_err(|message| bad_input = Some(message)).ok()?;
        for notice in &found.notices {
            exit::say(input.at(notice.line(), notice.message()));
        }
        Some(found.puzzle)
    });
    let result = proof::verify_against(proof, puzzles, on_proven);
    bad_input.map_or(Ok(result), Err)
}
