//! A session that writes one puzzle's section of a proof as it goes.

use std::io::{self, Write};
use std::vec::Vec;

use super::call::Call;
use super::exact::{Searched, Subject};
use super::mazes::Walkers;
use super::session::Session;
use crate::bits::Bits;
use crate::game::Position;
use crate::proof::{Bound, Lines, Recorder, head};
use crate::puzzle::Puzzle;

/// A flood's prover has no bound to lean on, so with less store its time grows exponentially.
pub(super) const LEAST_WORDS: usize = (1 << 20) / size_of::<u64>();

/// The bytes of lines that end a slice early.
const MOST_BACKLOG: usize = 1 << 17;

/// `subject`, wrapped so that its facts pile up as lines until they are taken.
pub(super) fn recorded<S: Subject + Bound>(subject: S, at: Position<'_>) -> Recorder<S, Vec<u8>> {
    let bits = (0..at.cell_count()).map(|cell| subject.bit(at, cell).unwrap_or(usize::MAX));
    let moves = subject.moves(&subject.initial());
    let number = |label| moves.members().find(|&next| subject.label(next) == label);
    let cited_moves = head::cited_moves(at).into_iter().map(number).collect();
    let lines = Lines::new(Vec::new(), bits.collect());
    Recorder::new(subject, cited_moves, lines)
}

impl<S: Subject + Bound> Searched for Recorder<S, Vec<u8>> {
    type Subject = S;

    fn subject(&self) -> &S {
        &self.puzzle
    }

    fn subject_mut(&mut self) -> &mut S {
        &mut self.puzzle
    }

    fn plain(at: &Self::State) -> &S::State {
        &at.state
    }

    fn begin(&mut self) {
        self.leave_path();
    }

    /// One node may write a thousand facts.
    const STRIDE: u64 = 1;

    fn is_backlogged(&mut self) -> bool {
        self.lines_mut().backlog() > MOST_BACKLOG
    }

    fn lines(&mut self) -> Option<&mut Lines<Vec<u8>>> {
        Some(self.lines_mut())
    }
}

impl<B: Bits> Bound for Walkers<B> {
    const PROVES_CUTS: bool = true;

    fn cut_after(&self, walkers: B, number: usize, level: usize, table: &[u64]) -> B {
        (self.maze.plan()).cut(self.step(&walkers, number), level, table)
    }
}

impl Session {
    /// Solves, and writes the section to `out`.
    pub(super) fn prove(&mut self, call: &mut Call<'_>, out: &mut dyn Write) -> io::Result<()> {
        self.is_proving = true;
        out.write_all(head::describe(self.position()).as_bytes())?;
        // Writing counts against the limits as searching does, since it happens between slices.
        while self.step(None, call) {
            self.lines().drain_to(out)?;
        }
        self.end_section()?;
        self.lines().drain_to(out)
    }

    fn lines(&mut self) -> &mut Lines<Vec<u8>> {
        self.exact.lines().expect("the session is a prover's")
    }

    fn end_section(&mut self) -> io::Result<()> {
        let position = self.position();
        if self.at.stranded.is_some() {
            let side =
                (0..position.cell_count()).map(|cell| self.exact.is_walled_off(position, cell));
            let side: Vec<bool> = side.collect();
            return self.lines().claim_unsolvable(&side);
        }
        let spell = |&next: &u8| head::spell(position, next);
        let moves = (self.at.best.as_ref()).map(|moves| moves.iter().map(spell).collect());
        let (lower, lines) = (self.at.lower, self.exact.lines());
        let lines = lines.expect("the session is a prover's");
        match &self.at.decider {
            Some(decider) if self.at.is_unsolvable => lines.claim_trapped(decider.trap_words()),
            _ => lines.claim(lower, moves),
        }
    }
}
