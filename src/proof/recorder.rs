//! A puzzle wrapped so that each fact learned about it becomes a line of a proof.
//!
//! The kernel sees only another [`Puzzle`], so a search that writes no proof pays nothing. Each
//! reason carries the number of its line in its note, and the bounds are not passed on.

use core::cell::RefCell;
use std::format;
use std::io::{self, Write};
use std::vec::Vec;

use super::provable::Provable;
use crate::bits::Bits;
use crate::puzzle::{Puzzle, Reason};

pub(super) struct Recorder<P, W> {
    puzzle: P,
    cell_bits: Vec<usize>,
    cited_moves: Vec<Option<usize>>,
    log: RefCell<Log<W>>,
}

struct Log<W> {
    out: W,
    /// The first failure to write. Nothing is written after it.
    failure: Option<io::Error>,
    line: Vec<u8>,
    facts: u64,
    /// The latest fact about the start, or zero.
    root_fact: u64,
    /// For each state on the path, the fact that refuted each move, or zero.
    citations: Vec<[u64; 64]>,
}

/// A state, and how many moves led to it.
#[derive(Clone, Copy)]
pub(super) struct Reached<S> {
    state: S,
    depth: usize,
}

type Numbered<P> = Reason<<P as Puzzle>::Set, (<P as Puzzle>::Note, u64)>;

fn unnumbered<P: Puzzle>(reason: &Numbered<P>) -> Reason<P::Set, P::Note> {
    Reason {
        set: reason.set,
        note: reason.note.0,
    }
}

impl<P: Provable, W: Write> Recorder<P, W> {
    pub(super) fn new(puzzle: P, out: W) -> Self {
        let log = Log {
            out,
            failure: None,
            line: Vec::new(),
            facts: 0,
            root_fact: 0,
            citations: Vec::new(),
        };
        Self {
            cell_bits: puzzle.cell_bits(),
            cited_moves: puzzle.cited_moves(),
            puzzle,
            log: RefCell::new(log),
        }
    }

    /// Reports a failure to write, now and at every later call.
    pub(super) fn check(&self) -> io::Result<()> {
        match &self.log.borrow().failure {
            Some(error) => Err(io::Error::new(error.kind(), format!("{error}"))),
            None => Ok(()),
        }
    }

    /// Writes `moves` and the claim that the facts so far support.
    pub(super) fn claim(self, lower_bound: usize, moves: &[P::Move]) -> io::Result<W> {
        let Log {
            mut out, root_fact, ..
        } = self.log.into_inner();
        write!(out, "solution")?;
        for &next in moves {
            write!(out, " {}", P::spell(next))?;
        }
        if moves.len() == lower_bound {
            write!(out, "\noptimal {lower_bound}")?;
        } else {
            write!(out, "\nbounded {lower_bound} {}", moves.len())?;
        }
        if root_fact > 0 {
            write!(out, " {root_fact}")?;
        }
        writeln!(out)?;
        Ok(out)
    }

    pub(super) fn claim_unsolvable(self) -> io::Result<W> {
        let mut line = b"unsolvable".to_vec();
        self.push_set(&mut line, self.puzzle.trap());
        line.push(b'\n');
        let mut out = self.log.into_inner().out;
        out.write_all(&line)?;
        Ok(out)
    }

    /// Appends a space and `set` in hexadecimal, four cells a digit.
    fn push_set(&self, line: &mut Vec<u8>, set: P::Set) {
        let mut words = std::vec![0; P::Set::CAPACITY / 64];
        crate::bits::Words::write(set, &mut words);
        let holds = |bit: usize| {
            words
                .get(bit / 64)
                .is_some_and(|word| word.contains(bit % 64))
        };
        line.push(b' ');
        line.extend(self.cell_bits.chunks(4).map(|bits| {
            let digit = bits
                .iter()
                .fold(0, |digit, &bit| digit << 1 | usize::from(holds(bit)));
            b"0123456789abcdef"[(digit << (4 - bits.len())) % 16]
        }));
    }

    /// Writes a fact about the state at `depth`, and returns its number.
    fn record(&self, depth: usize, level: usize, set: P::Set) -> u64 {
        let log = &mut *self.log.borrow_mut();
        log.facts += 1;
        log.line.clear();
        log.line.extend(b"fact");
        push_number(&mut log.line, log.facts);
        push_number(&mut log.line, level as u64);
        self.push_set(&mut log.line, set);
        if let Some(citations) = log.citations.get_mut(depth).filter(|_| level > 0) {
            // A move that the search left out changes no reason, so any child's fact serves for it.
            let any = citations.iter().copied().max().unwrap_or(0);
            for number in &self.cited_moves {
                let own = number.and_then(|number| citations.get(number).copied());
                push_number(&mut log.line, own.filter(|&fact| fact > 0).unwrap_or(any));
            }
            *citations = [0; 64];
        }
        log.line.push(b'\n');
        if log.failure.is_none() {
            log.failure = log.out.write_all(&log.line).err();
        }
        if depth == 0 {
            log.root_fact = log.facts;
        }
        log.facts
    }
}

/// Appends a space and `number` in decimal.
fn push_number(line: &mut Vec<u8>, mut number: u64) {
    let start = line.len();
    loop {
        line.push(b'0' + (number % 10) as u8);
        number /= 10;
        if number == 0 {
            break;
        }
    }
    line.push(b' ');
    line[start..].reverse();
}

impl<P: Provable, W: Write> Puzzle for Recorder<P, W> {
    type Set = P::Set;
    type Note = (P::Note, u64);
    type State = Reached<P::State>;
    type Move = P::Move;

    const RANKED: bool = P::RANKED;
    const SHRINKS: bool = P::SHRINKS;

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

    #[inline(always)]
    fn step(&self, at: &Self::State, number: usize) -> Self::State {
        let paid = self.puzzle.free_move(&at.state).is_none();
        Reached {
            state: self.puzzle.step(&at.state, number),
            depth: at.depth + usize::from(paid),
        }
    }

    fn label(&self, number: usize) -> P::Move {
        self.puzzle.label(number)
    }

    #[inline(always)]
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
        let citations = &mut self.log.borrow_mut().citations;
        if citations.len() <= at.depth {
            citations.resize(at.depth + 1, [0; 64]);
        }
        citations[at.depth][number % 64] = child.note.1;
    }

    #[inline(always)]
    fn cost(&self, number: usize, child: &Numbered<P>, reason: &Numbered<P>) -> usize {
        self.puzzle
            .cost(number, &unnumbered::<P>(child), &unnumbered::<P>(reason))
    }

    #[inline(always)]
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

    fn is_unsolvable(&self) -> bool {
        self.puzzle.is_unsolvable()
    }

    #[inline(always)]
    fn rank(&self, at: &Self::State) -> usize {
        self.puzzle.rank(&at.state)
    }

    #[inline(always)]
    fn peek(&self, at: &Self::State, number: usize) -> P::Set {
        self.puzzle.peek(&at.state, number)
    }

    #[inline(always)]
    fn free_move(&self, at: &Self::State) -> Option<usize> {
        self.puzzle.free_move(&at.state)
    }

    fn free_moves(&self) -> usize {
        self.puzzle.free_moves()
    }
}
