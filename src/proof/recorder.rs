//! A puzzle wrapped so that each fact learned about it becomes a line of a proof.
//!
//! The kernel sees only another [`Puzzle`], so a search that writes no proof pays nothing. Each
//! reason carries the number of its line in its note. A bound is passed on only if its cuts can be
//! turned into facts.
//!
//! Writing takes most of the time, so the larger methods are kept out of the kernel.

use core::cell::RefCell;
use core::mem::replace;
use std::io::{self, Write};
use std::vec::Vec;

use super::cuts::{Bound, Cuts};
use super::lines::Lines;
use crate::bits::Bits;
use crate::puzzle::{Puzzle, Reason, forward};

pub(crate) struct Recorder<P, W> {
    pub(crate) puzzle: P,
    cited_moves: Vec<Option<usize>>,
    lines: RefCell<Lines<W>>,
    cuts: RefCell<Cuts>,
    /// For each state on the path, the fact that refuted each move, or zero.
    citations: RefCell<Vec<[u64; 64]>>,
}

/// A state, and how many moves led to it.
#[derive(Clone, Copy)]
pub(crate) struct Reached<S> {
    pub(crate) state: S,
    depth: usize,
}

type Numbered<P> = Reason<<P as Puzzle>::Set, (<P as Puzzle>::Note, u64)>;

fn unnumbered<P: Puzzle>(reason: &Numbered<P>) -> Reason<P::Set, P::Note> {
    Reason {
        set: reason.set,
        note: reason.note.0,
    }
}

impl<P: Bound, W: Write> Recorder<P, W> {
    /// `cited_moves` has the number of each move that a fact cites for, in the format's order. A move
    /// that the search does not know has none.
    pub(crate) fn new(puzzle: P, cited_moves: Vec<Option<usize>>, lines: Lines<W>) -> Self {
        Self {
            puzzle,
            cited_moves,
            lines: RefCell::new(lines),
            cuts: RefCell::default(),
            citations: RefCell::default(),
        }
    }

    /// Reports a failure to write, now and at every later call.
    pub(super) fn check(&self) -> io::Result<()> {
        self.lines.borrow().check()
    }

    pub(crate) fn lines_mut(&mut self) -> &mut Lines<W> {
        self.lines.get_mut()
    }

    pub(super) fn into_parts(self) -> (P, Lines<W>) {
        (self.puzzle, self.lines.into_inner())
    }

    /// Drops the citations of a path that the search has given up.
    pub(crate) fn leave_path(&mut self) {
        self.citations.get_mut().clear();
    }

    /// Notes that `fact` refutes move `number` of the state at `depth`.
    #[inline(never)]
    fn cite(&self, depth: usize, number: usize, fact: u64) {
        let citations = &mut *self.citations.borrow_mut();
        if citations.len() <= depth {
            citations.resize(depth + 1, [0; 64]);
        }
        citations[depth][number % 64] = fact;
    }

    /// Writes a fact about the state at `depth`, and returns its number.
    fn record(&self, depth: usize, level: usize, set: P::Set) -> u64 {
        let mut path = self.citations.borrow_mut();
        let cited = path.get_mut(depth).map(|cited| replace(cited, [0; 64]));
        let cited = cited.unwrap_or([0; 64]);
        // A move that the search left out changes no reason, so any child's fact serves for it.
        let any = cited.iter().copied().max().unwrap_or(0);
        let citations = self.cited_moves.iter().filter(|_| level > 0).map(|number| {
            let own = number.map(|number| cited[number % 64]);
            own.filter(|&fact| fact > 0).unwrap_or(any)
        });
        let mut lines = self.lines.borrow_mut();
        let fact = lines.fact(level, set, citations);
        if depth == 0 {
            lines.mark_root(level);
        }
        fact
    }
}

impl<P: Bound, W: Write> Puzzle for Recorder<P, W> {
    type Set = P::Set;
    type Note = (P::Note, u64);
    type State = Reached<P::State>;
    type Move = P::Move;

    const RANKED: bool = P::RANKED;
    const SHRINKS: bool = P::SHRINKS;

    forward! { puzzle:
        fn move_count() -> usize;
        fn label(number: usize) -> P::Move;
        fn is_unsolvable() -> bool;
        fn free_move_count() -> usize;
        fn table_words() -> usize;
        fn fill_table(level: usize, below: &[u64], table: &mut [u64]) -> bool;
    }

    fn initial(&self) -> Self::State {
        Reached {
            state: self.puzzle.initial(),
            depth: 0,
        }
    }

    #[inline(always)]
    fn set(&self, at: &Self::State) -> P::Set {
        self.puzzle.set(&at.state)
    }

    #[inline(always)]
    fn moves(&self, at: &Self::State) -> u64 {
        self.puzzle.moves(&at.state)
    }

    #[inline(never)]
    fn step(&self, at: &Self::State, number: usize) -> Self::State {
        let paid = self.puzzle.free_move(&at.state).is_none();
        Reached {
            state: self.puzzle.step(&at.state, number),
            depth: at.depth + usize::from(paid),
        }
    }

    #[inline(never)]
    fn pull_back(
        &self,
        at: &Self::State,
        number: usize,
        child: &Numbered<P>,
        reason: &mut Numbered<P>,
    ) {
        let mut inner = unnumbered::<P>(reason);
        self.puzzle
            .pull_back(&at.state, number, &unnumbered::<P>(child), &mut inner);
        (reason.set, reason.note.0) = (inner.set, inner.note);
        self.cite(at.depth, number, child.note.1);
    }

    #[inline(always)]
    fn cost(&self, number: usize, child: &Numbered<P>, reason: &Numbered<P>) -> usize {
        self.puzzle
            .cost(number, &unnumbered::<P>(child), &unnumbered::<P>(reason))
    }

    #[inline(never)]
    fn conclude(&self, at: &Self::State, level: usize, reason: &mut Numbered<P>) {
        let mut inner = unnumbered::<P>(reason);
        self.puzzle.conclude(&at.state, level, &mut inner);
        let fact = self.record(at.depth, level, P::listed(inner));
        *reason = Reason {
            set: inner.set,
            note: (inner.note, fact),
        };
    }

    #[inline(always)]
    fn is_goal(&self, at: &Self::State) -> bool {
        self.puzzle.is_goal(&at.state)
    }

    #[inline(always)]
    fn rank(&self, at: &Self::State) -> usize {
        self.puzzle.rank(&at.state)
    }

    #[inline(always)]
    fn peek(&self, at: &Self::State, number: usize) -> P::Set {
        self.puzzle.peek(&at.state, number)
    }

    #[inline(never)]
    fn free_move(&self, at: &Self::State) -> Option<usize> {
        self.puzzle.free_move(&at.state)
    }

    #[inline(never)]
    fn play_free_moves(&self, at: &mut Self::State) {
        self.puzzle.play_free_moves(&mut at.state);
    }

    #[inline(always)]
    fn prunes(&self, _: usize) -> bool {
        P::PROVES_CUTS
    }

    #[inline(never)]
    fn prune(
        &self,
        at: &Self::State,
        level: usize,
        table: &[u64],
        reason: &mut Numbered<P>,
    ) -> u64 {
        let mut inner = unnumbered::<P>(reason);
        let mut pruned = self.puzzle.prune(&at.state, level, table, &mut inner);
        (reason.set, reason.note.0) = (inner.set, inner.note);
        let (mut cuts, mut lines) = (self.cuts.borrow_mut(), self.lines.borrow_mut());
        for number in pruned.members() {
            // The cut is taken from the reason and not from the state, so that the reason covers it.
            let cut = self.puzzle.cut_after(reason.set, number, level, table);
            let fact = cuts.fact(&self.puzzle, cut, level, |level, set, citations| {
                lines.fact(level, set, citations.iter().copied())
            });
            match fact {
                Some(fact) => self.cite(at.depth, number, fact),
                // The move stays open, and the search below it goes on with the cut's facts.
                None => pruned ^= u64::single(number),
            }
        }
        pruned
    }
}
