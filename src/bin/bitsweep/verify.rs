//! The `verify` command: checks a proof and prints what it proves, a line a puzzle.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};

use bitsweep::proof::{self, Verdict, VerifyError};
use bitsweep::{Aim, Board, Maze};

use crate::args::VerifyArgs;
use crate::exit::{self, Exit};
use crate::kind::Kind;
use crate::source::{Input, Source};

/// The first puzzle of a proof begins within this many bytes.
const OPENING_BYTES: u64 = 1024;

/// Why a proof is not accepted.
enum Failure {
    Proof(VerifyError),
    /// The puzzles to compare it with cannot be read.
    Input(String),
}

pub fn run(args: &VerifyArgs) -> Exit {
    let input = Input::new(&args.proof);
    let name = &input.name;
    let against: Vec<Input> = args.against.iter().map(|path| Input::new(path)).collect();
    if input.path.is_none() && against.iter().any(|other| other.path.is_none()) {
        return exit::fail("the proof and --against cannot both be standard input");
    }
    let mut text: Box<dyn BufRead> = match input.path.as_deref().map(File::open) {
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
    let result = if against.is_empty() {
        proof::verify(text, print).map_err(Failure::Proof)
    } else {
        let mut opening = Vec::new();
        if let Err(error) = text.by_ref().take(OPENING_BYTES).read_to_end(&mut opening) {
            return exit::fail(format_args!("{name}: cannot read: {error}"));
        }
        let aim = aim_of_first_puzzle(&opening);
        let mut reading = args.walls.apply(args.input.reading());
        reading.aim = aim.unwrap_or(reading.aim);
        let (text, source) = (
            Cursor::new(opening).chain(text),
            Source::new(against, reading),
        );
        match aim {
            None => compare::<Board>(text, &source, &mut print),
            Some(_) => compare::<Maze>(text, &source, &mut print),
        }
    };

    let verdict = match result {
        Err(Failure::Input(message)) => exit::fail(message),
        Err(Failure::Proof(error)) if error.is_io() => exit::fail(format_args!("{name}: {error}")),
        Err(Failure::Proof(error)) => {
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

fn compare<G: Kind>(
    proof: impl BufRead,
    source: &Source,
    on_proven: &mut dyn FnMut(Verdict),
) -> Result<u64, Failure> {
    let mut bad_input = None;
    let puzzles = source.puzzles::<G>(&|| {}).map_while(|item| {
        let found = item.map_err(|message| bad_input = Some(message)).ok()?;
        let name = &source.inputs[found.input].name;
        for notice in &found.notices {
            exit::say(format_args!(
                "{name}:{}: {}",
                notice.line(),
                notice.message()
            ));
        }
        Some(found.puzzle)
    });
    let result = proof::verify_against(proof, puzzles, on_proven);
    match bad_input {
        Some(message) => Err(Failure::Input(message)),
        None => result.map_err(Failure::Proof),
    }
}
