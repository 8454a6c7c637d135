//! Every proof by the engine verifies and is of the puzzle given, and no other engine contradicts it.
//! The puzzles are too large for breadth-first search.

#![no_main]

use std::cell::Cell;
use std::io::{self, Write};
use std::time::Duration;

use arbitrary::Arbitrary;
use bitsweep::proof::{self, Verdict};
use bitsweep::{Limits, Status};
use bitsweep_fuzz::support::Twin;
use bitsweep_fuzz::support::proof_text::allows;
use bitsweep_fuzz::{AnyEngine, AnyGame, AnyLimits, GameUpTo};

/// One node may write a thousand facts, so a proof is also cut short after about this many bytes.
const MAX_BYTES: u64 = 20_000;

thread_local!(static WRITTEN: Cell<u64> = const { Cell::new(0) });

/// Counts its bytes in [`WRITTEN`].
struct Counted<'a>(&'a mut Vec<u8>);

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        WRITTEN.set(WRITTEN.get() + bytes.len() as u64);
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Arbitrary, Debug)]
struct Rivals {
    prover: AnyEngine,
    solver: AnyEngine,
    limits: AnyLimits,
    /// For each of its trailing ones, the solver is asked again and goes on where it stopped.
    calls: u8,
}

#[derive(Arbitrary, Debug)]
enum AnySize {
    Small(GameUpTo<144>),
    Medium(GameUpTo<324>),
    Large(GameUpTo<1300>),
}

fn check<T: Twin>(case: &T, rivals: Rivals) {
    let (game, mut text, mut verdicts) = (case.game(), Vec::new(), Vec::new());
    proof::write_version(&mut text, proof::version(&game)).unwrap();
    let by_bytes = || Duration::from_micros(WRITTEN.get());
    let limits = Limits::time_by(Duration::from_micros(MAX_BYTES), by_bytes);
    let limits = limits.and_nodes(rivals.limits.nodes());
    let out = Counted(&mut text);
    rivals.prover.build().prove(&game, limits, out).unwrap();
    proof::write_footer(&mut text, 1).unwrap();
    proof::verify_against(&text[..], [game.clone()], |verdict| verdicts.push(verdict)).unwrap();

    let mut solver = rivals.solver.build();
    let answers =
        (0..=rivals.calls.trailing_ones()).map(|_| solver.solve(&game, rivals.limits.build()));
    let answer = answers.reduce(|_, later| later).unwrap();
    let moves: Vec<_> = answer.moves().iter().copied().map(T::own_move).collect();
    assert_eq!(answer.length().is_some(), case.is_solved_by(&moves));
    let agrees = match answer.status() {
        Status::Optimal | Status::Unsolvable => allows(verdicts[0], answer.length()),
        // Some length within the answer's bounds must be one that the proof allows.
        _ => match (verdicts[0], answer.length()) {
            (verdict, Some(length)) => {
                (answer.lower_bound()..=length).any(|optimum| allows(verdict, Some(optimum)))
            }
            (Verdict::Optimal { length } | Verdict::Bounded { length, .. }, None) => {
                answer.lower_bound() <= length
            }
            (_, None) => true,
        },
    };
    assert!(agrees, "{answer:?} against {verdicts:?}");
}

libfuzzer_sys::fuzz_target!(|input: (Rivals, AnySize)| {
    use AnySize::{Large, Medium, Small};
    let (rivals, Small(GameUpTo(game)) | Medium(GameUpTo(game)) | Large(GameUpTo(game))) = input;
    match game {
        AnyGame::Flood(board) => check(&board, rivals),
        AnyGame::Escape(maze) => check(&maze, rivals),
        AnyGame::Gather(maze) => check(&maze, rivals),
    }
});
