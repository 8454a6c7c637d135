//! A search that writes its facts out as one puzzle's section of a proof.

use core::fmt;
use std::io::{self, Write};
use std::string::ToString;
use std::vec;
use std::vec::Vec;

use super::head;
use super::lines::Lines;
use super::provable::Provable;
use super::recorder::Recorder;
use crate::bits::Bits;
use crate::game::{Game, Sealed};
use crate::search::{Frame, Solver, Status};

/// A [`Solver`] that streams the proof of its answer to `W`.
///
/// `Store` is as for a solver, and any size gives a valid proof. But a flood's proof cannot use the
/// bound, so below some thousand words its time and size grow exponentially.
///
/// See the [module](super) for an example.
pub struct Prover<P: Provable, Store, W: Write> {
    solver: Solver<Recorder<P, W>, Frames<P, W>, Store>,
}

type Frames<P, W> = Vec<Frame<Recorder<P, W>>>;

impl<P: Provable, Store: AsMut<[u64]>, W: Write> Prover<P, Store, W> {
    /// Writes `puzzle` to `out`, and readies a search that keeps its facts in `store`.
    ///
    /// Lines are written one at a time, so a file should be buffered.
    ///
    /// # Errors
    ///
    /// If writing fails, or if playing a new colour has given a board more than the 64 that a proof
    /// can hold.
    pub fn new(puzzle: P, store: Store, mut out: W) -> io::Result<Self> {
        let invalid = |cause| io::Error::new(io::ErrorKind::InvalidInput, cause);
        let game = puzzle.game().map_err(invalid)?;
        out.write_all(head::describe(game.position()).as_bytes())?;
        let moves = puzzle.moves(&puzzle.initial());
        let number = |label| moves.members().find(|&next| puzzle.label(next) == label);
        let cited_moves = game.moves().into_iter().map(number).collect();
        // No shortest solution is longer than a quick one.
        let frames = puzzle.quick_length() + 1;
        let mut solver = Solver::with_memory(vec![Frame::EMPTY; frames], store);
        let lines = Lines::new(out, puzzle.cell_bits());
        solver.start(Recorder::new(puzzle, cited_moves, lines));
        Ok(Self { solver })
    }

    /// As [`Solver::run`].
    ///
    /// # Errors
    ///
    /// If writing has failed, in this run or an earlier one. Later runs still search on.
    pub fn run(&mut self, budget: u64) -> io::Result<Status> {
        let status = self.solver.run_portably(budget);
        self.solver.puzzle().map_or(Ok(()), Recorder::check)?;
        Ok(status)
    }

    /// As [`Solver::lower_bound`].
    pub fn lower_bound(&self) -> usize {
        self.solver.lower_bound()
    }

    /// As [`Solver::nodes`].
    pub fn nodes(&self) -> u64 {
        self.solver.nodes()
    }

    /// As [`Solver::solution`].
    pub fn solution(&self) -> Option<impl Iterator<Item = P::Move>> {
        self.solver.solution()
    }

    /// Ends the section with the solution and the claim, and gives the writer back.
    ///
    /// If the search has not finished, `best` must be a solution. It is written in place of a
    /// shortest one, and claimed optimal only if it meets the lower bound.
    ///
    /// # Errors
    ///
    /// If writing fails, or has failed.
    pub fn finish(mut self, best: &[P::Move]) -> io::Result<W> {
        let status = self.run(0)?;
        let moves = self
            .solution()
            .map_or_else(|| best.to_vec(), Iterator::collect);
        let lower_bound = self.lower_bound();
        let recorder = self.solver.into_puzzle().ok_or(io::ErrorKind::Other)?;
        let (puzzle, mut lines) = recorder.into_parts();
        if status == Status::Unsolvable {
            let bits = puzzle.cell_bits().into_iter();
            let side: Vec<bool> = bits.map(|bit| puzzle.trap().contains(bit)).collect();
            lines.claim_unsolvable(&side)?;
        } else {
            lines.claim(
                lower_bound,
                Some(moves.iter().map(P::Move::to_string).collect()),
            )?;
        }
        Ok(lines.into_writer())
    }
}

impl<P: Provable, Store, W: Write> fmt::Debug for Prover<P, Store, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Prover").field(&self.solver).finish()
    }
}

/// Writes the first line of a proof of version 1.
///
/// # Errors
///
/// If writing fails.
pub fn write_header(out: impl Write) -> io::Result<()> {
    write_version(out, 1)
}

/// The first version of the format that can express `game`: 1 or 2.
pub fn version(game: &impl Game) -> u32 {
    head::version(game.position())
}

/// Writes the line that gives a proof's [`version`]: its first, or one between two puzzles that
/// raises the version from there on.
///
/// # Errors
///
/// If writing fails.
pub fn write_version(mut out: impl Write, version: u32) -> io::Result<()> {
    writeln!(out, "bitsweep proof {version}")
}

/// Writes the last line of a proof that has this many `puzzles`. Without it no proof verifies.
///
/// # Errors
///
/// If writing fails.
pub fn write_footer(mut out: impl Write, puzzles: u64) -> io::Result<()> {
    writeln!(out, "end {puzzles}")
}
