//! Turns one puzzle into its answer, within limits if there are any.
//!
//! [`width`] packs the puzzle into the narrowest sets that fit. The code that depends on that
//! choice is kept thin ([`exact`], [`beam`]), and [`schedule`] drives it without knowing the type.

mod beam;
mod exact;
mod fallback;
mod schedule;
mod width;

use std::io::{self, Write};
use std::time::Duration;

use bitsweep::Cell;

use exact::{Memory, Prove, Solve};
use schedule::Allowance;
pub use width::{Packed, Solvable, Task};

/// When to settle for the best answer known. The default is never.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The moves are proven shortest, and for a maze first in order too.
    Optimal,
    /// The moves solve the puzzle, but the search was stopped.
    Bounded,
    /// The walker on this cell can reach no exit.
    Sealed(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer<M> {
    pub outcome: Outcome,
    pub length: usize,
    pub lower_bound: usize,
    /// May be empty if the request did not ask for moves.
    pub moves: Vec<M>,
    pub nodes: u64,
}

/// How a search stands.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub lower: usize,
    pub upper: Option<usize>,
    pub nodes: u64,
}

/// What a search should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Continue,
    /// Continue, and spend a little on an upper bound, since somebody is looking at it.
    TightenUpperBound,
    /// Give the best answer that a moment more can find.
    Stop,
}

/// Consulted about once a millisecond, and never for a puzzle that is solved at once.
pub trait Watcher {
    fn look(&mut self, bounds: Bounds) -> Order;
}

impl<F: FnMut(Bounds) -> Order> Watcher for F {
    fn look(&mut self, bounds: Bounds) -> Order {
        self(bounds)
    }
}

/// What the caller wants of a search.
pub struct Request<'a> {
    pub limits: Limits,
    pub list_moves: bool,
    pub watcher: &'a mut dyn Watcher,
}

/// One thread's memory for solving, reused from puzzle to puzzle. No answer depends on the
/// puzzles before it.
pub struct Engine {
    memory: Memory,
}

impl Engine {
    /// An engine with a fact store of `store_bytes`, or `None` if the system refuses that much.
    pub fn new(store_bytes: usize) -> Option<Self> {
        let memory = Memory::new(store_bytes / size_of::<u64>())?;
        Some(Self { memory })
    }

    pub fn answer<G: Solvable>(&mut self, puzzle: &G, request: &mut Request) -> Answer<G::Move> {
        self.answer_within(Allowance::starting_now(&request.limits), puzzle, request)
    }

    /// Also writes the puzzle's section of a proof to `out`. The answer comes even if that fails.
    pub fn prove<G: Solvable>(
        &mut self,
        puzzle: &G,
        request: &mut Request,
        out: &mut dyn Write,
    ) -> (Answer<G::Move>, io::Result<()>) {
        let allowance = Allowance::starting_now(&request.limits);
        let proven = puzzle.pack_roughly(&mut Prove {
            source: puzzle,
            request,
            allowance,
            memory: &mut self.memory,
            out,
        });
        match proven {
            Ok(answer) => (answer, Ok(())),
            Err(error) => (self.answer_within(allowance, puzzle, request), Err(error)),
        }
    }

    fn answer_within<G: Solvable>(
        &mut self,
        allowance: Allowance,
        puzzle: &G,
        request: &mut Request,
    ) -> Answer<G::Move> {
        puzzle.pack_tightly(&mut Solve {
            source: puzzle,
            request,
            allowance,
            memory: &mut self.memory,
        })
    }
}
