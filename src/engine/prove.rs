//! A search that writes one puzzle's section of a proof as it goes.

use std::io::{self, Write};
use std::vec::Vec;

use super::answer::Answer;
use super::call::Spent;
use super::exact::Prospect;
use super::known::Known;
use super::rounds::{Rounds, Schedule};
use super::session::Means;
use super::typed::{Mapped, Searches};
use crate::bits::Bits;
use crate::game::{Position, Sealed};
use crate::processor::Plain;
use crate::proof::{Bound, Lines, Recorder, head};
use crate::search::Native;

/// A flood's prover has no bound to lean on, so with less store its time grows exponentially.
pub(super) const LEAST_WORDS: usize = (1 << 20) / size_of::<u64>();

/// The bytes of lines that end a slice early.
const MOST_BACKLOG: usize = 1 << 17;

/// What a game adds to its schedule for proofs.
pub(super) trait Proving: Schedule {
    /// As [`Schedule::load`], but through [`record`]. Writing takes most of the time, so few set
    /// types will do.
    fn load_recorder(&mut self, game: &Self::Game, searches: &mut Searches);

    /// Writes why `game`, which the search has found to be unsolvable, is so.
    fn claim_unsolvable(&self, game: &Self::Game, lines: &mut Lines<Vec<u8>>) -> io::Result<()>;
}

/// Solves `game` from scratch, and writes its section to `out`.
pub(super) fn prove<S: Proving>(
    game: &S::Game,
    means: Means<'_>,
    out: &mut dyn Write,
) -> io::Result<Answer<u8>> {
    fn lines(searches: &mut Searches) -> &mut Lines<Vec<u8>> {
        searches
            .current()
            .lines()
            .expect("the search is a recorder")
    }
    let (mut searches, mut rounds) = (Searches::default(), Rounds::<S>::default());
    let (position, mut known) = (game.position(), Known::new(S::BREAKS_TIES, true));
    rounds.schedule.load_recorder(game, &mut searches);
    let job = &mut means.job(&mut searches, &mut known, Spent::default());
    rounds.begin(game, job);

    out.write_all(head::describe(position).as_bytes())?;
    // Writing counts against the limits as searching does, since it happens between slices.
    while rounds.step(game, None, job) {
        lines(job.searches).drain_to(out)?;
    }
    let lines = lines(job.searches);
    if job.known.is_unsolvable() {
        rounds.schedule.claim_unsolvable(game, lines)?;
    } else {
        let spell = |moves: &[u8]| {
            moves
                .iter()
                .map(|&next| head::spell(position, next))
                .collect()
        };
        lines.claim(job.known.lower_bound(), job.known.best().map(spell))?;
    }
    lines.drain_to(out)?;
    Ok(job.known.answer(job.call.nodes()))
}

/// Loads `puzzle`, which is `position`, wrapped so that its facts pile up as lines until they are taken.
#[inline(never)]
pub(super) fn record<P: Mapped + Bound>(
    puzzle: P,
    position: Position<'_>,
    searches: &mut Searches,
) {
    let bits = (0..position.cell_count()).map(|cell| puzzle.bit(cell).unwrap_or(usize::MAX));
    let moves = puzzle.moves(&puzzle.initial());
    let number = |label| moves.members().find(|&next| puzzle.label(next) == label);
    let cited_moves = head::cited_moves(position)
        .into_iter()
        .map(number)
        .collect();
    let lines = Lines::new(Vec::new(), bits.collect());
    let recorder = || Recorder::new(puzzle, cited_moves, lines);
    searches.load((Native, Plain), recorder, |_| ());
}

impl<P: Mapped + Bound> Mapped for Recorder<P, Vec<u8>> {
    /// One node may write a thousand facts.
    const STRIDE: u64 = 1;

    fn bit(&self, cell: usize) -> Option<usize> {
        self.puzzle.bit(cell)
    }

    /// A proof is about one position.
    fn go_to(&mut self, _: P::Set) -> bool {
        false
    }

    fn free_moves(&self, at: &Self::State) -> usize {
        self.puzzle.free_moves(&at.state)
    }

    fn prospect(&self) -> Prospect {
        self.puzzle.prospect()
    }

    fn begin_query(&mut self) {
        self.leave_path();
    }

    fn is_backlogged(&mut self) -> bool {
        self.lines_mut().backlog() > MOST_BACKLOG
    }

    fn lines(&mut self) -> Option<&mut Lines<Vec<u8>>> {
        Some(self.lines_mut())
    }
}
