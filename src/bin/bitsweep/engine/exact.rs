//! The two exact searches, with and without a proof, and the answer that either leads to.

use std::any::Any;
use std::io::{self, Write};

use bitsweep::proof::Prover;
use bitsweep::{Bits, Cell, Frame, Solver, Status};

use super::fallback::Fallback;
use super::schedule::{self, Allowance, Exact};
use super::width::{Packed, Solvable, Task};
use super::{Answer, Outcome, Request};

/// A flood's prover has no bound to lean on, so with less store its time grows exponentially.
const PROVER_MIN_WORDS: usize = (1 << 20) / size_of::<u64>();

/// What a solver borrows.
pub struct Memory {
    store: Vec<u64>,
    /// A `Vec<Frame<P>>` for each type of puzzle met so far.
    frames: Vec<Box<dyn Any + Send>>,
}

impl Memory {
    /// The system maps zeroed memory only when it is touched, so an unused store costs nothing.
    pub fn new(store_words: usize) -> Option<Self> {
        Some(Self {
            store: bytemuck::try_zeroed_vec(store_words).ok()?,
            frames: Vec::new(),
        })
    }

    /// The store, grown to what a prover needs.
    fn lend_to_prover(&mut self) -> &mut [u64] {
        if self.store.len() < PROVER_MIN_WORDS {
            self.store = vec![0; PROVER_MIN_WORDS];
        }
        &mut self.store
    }

    /// Lends exactly `depth` frames, since their number bears on how the store is divided.
    fn lend<P: Packed>(&mut self, depth: usize) -> (&mut [Frame<P>], &mut [u64]) {
        if !self.frames.iter().any(|any| any.is::<Vec<Frame<P>>>()) {
            self.frames.push(Box::new(Vec::<Frame<P>>::new()));
        }
        let frames = self.frames.iter_mut().find_map(|any| any.downcast_mut());
        let frames: &mut Vec<Frame<P>> = frames.expect("just added");
        if frames.len() < depth {
            frames.resize_with(depth, || Frame::EMPTY);
        }
        (&mut frames[..depth], &mut self.store)
    }
}

/// An exact search, with its puzzle's type hidden.
trait Search<M>: Exact {
    fn solution(&self) -> Vec<M>;
}

/// The task of solving.
pub struct Solve<'a, 'r, G> {
    pub source: &'a G,
    pub request: &'a mut Request<'r>,
    pub allowance: Allowance,
    pub memory: &'a mut Memory,
}

impl<G: Solvable> Task<G::Move> for Solve<'_, '_, G> {
    type Output = Answer<G::Move>;

    fn run<P: Packed<Move = G::Move>>(&mut self, puzzle: P) -> Self::Output {
        if let Some(cell) = puzzle.sealed_cell() {
            return sealed(cell);
        }
        // A move for each bit is enough for every flood, and for nearly every maze.
        self.deepening(puzzle, P::Set::CAPACITY + 1)
    }
}

impl<G: Solvable> Solve<'_, '_, G> {
    /// Solves with `depth` frames, and starts again with more whenever they are too few.
    #[inline(always)]
    fn deepening<P>(&mut self, mut puzzle: P, mut depth: usize) -> Answer<G::Move>
    where
        P: Packed<Move = G::Move>,
    {
        let mut earlier = Earlier::default();
        loop {
            let (frames, store) = self.memory.lend::<P>(depth);
            let solver = Solver::with_memory(frames, store);
            let mut search = Solving { solver, earlier };
            search.solver.start(puzzle);
            if let Some(answer) = conclude(&mut search, self.source, self.request, self.allowance) {
                return answer;
            }
            earlier = Earlier {
                lower_bound: search.lower_bound(),
                nodes: search.nodes(),
            };
            puzzle = search.solver.puzzle().expect("it was started").clone();
            depth *= 4;
        }
    }
}

/// What the attempts that ran out of depth have shown, and have cost.
#[derive(Clone, Copy, Default)]
struct Earlier {
    lower_bound: usize,
    nodes: u64,
}

struct Solving<'a, P: Packed> {
    solver: Solver<P, &'a mut [Frame<P>], &'a mut [u64]>,
    earlier: Earlier,
}

impl<P: Packed> Exact for Solving<'_, P> {
    fn run(&mut self, budget: u64) -> Status {
        self.solver.run(budget)
    }

    fn lower_bound(&self) -> usize {
        self.solver.lower_bound().max(self.earlier.lower_bound)
    }

    fn nodes(&self) -> u64 {
        self.solver.nodes() + self.earlier.nodes
    }
}

impl<P: Packed> Search<P::Move> for Solving<'_, P> {
    fn solution(&self) -> Vec<P::Move> {
        let mut moves = Vec::with_capacity(self.solver.lower_bound());
        if let Some(solution) = self.solver.solution() {
            moves.extend(solution);
        }
        moves
    }
}

/// The task of solving while writing a proof.
pub struct Prove<'a, 'r, G> {
    pub source: &'a G,
    pub request: &'a mut Request<'r>,
    pub allowance: Allowance,
    pub memory: &'a mut Memory,
    pub out: &'a mut dyn Write,
}

impl<G: Solvable> Task<G::Move> for Prove<'_, '_, G> {
    type Output = io::Result<Answer<G::Move>>;

    fn run<P: Packed<Move = G::Move>>(&mut self, puzzle: P) -> Self::Output {
        let sealed_cell = puzzle.sealed_cell();
        let mut prover = Prover::new(puzzle, self.memory.lend_to_prover(), &mut *self.out)?;
        let answer = match sealed_cell {
            Some(cell) => Some(sealed(cell)),
            None => conclude(&mut prover, self.source, self.request, self.allowance),
        };
        // A prover sizes its own depth, so only a failed write leaves no answer. `finish` gives it.
        prover.finish(answer.as_ref().map_or(&[], |answer| &answer.moves))?;
        answer.ok_or_else(|| io::Error::other("the search ended without an answer"))
    }
}

impl<P: Packed, W: Write> Exact for Prover<P, &mut [u64], W> {
    fn run(&mut self, budget: u64) -> Status {
        Prover::run(self, budget).unwrap_or(Status::Idle)
    }

    fn lower_bound(&self) -> usize {
        Prover::lower_bound(self)
    }

    fn nodes(&self) -> u64 {
        Prover::nodes(self)
    }
}

impl<P: Packed, W: Write> Search<P::Move> for Prover<P, &mut [u64], W> {
    fn solution(&self) -> Vec<P::Move> {
        Prover::solution(self).into_iter().flatten().collect()
    }
}

fn sealed<M>(cell: Cell) -> Answer<M> {
    Answer {
        outcome: Outcome::Sealed(cell),
        length: 0,
        lower_bound: 0,
        moves: Vec::new(),
        nodes: 0,
    }
}

/// Runs `search` to its end or its limit. `None` means that it could not go on.
#[inline(never)]
fn conclude<G: Solvable>(
    search: &mut dyn Search<G::Move>,
    source: &G,
    request: &mut Request,
    allowance: Allowance,
) -> Option<Answer<G::Move>> {
    let mut fallback = Fallback::new(source, request.limits.nodes);
    let status = schedule::run(search, &mut fallback, allowance, request.watcher);
    let lower_bound = search.lower_bound();
    let (outcome, length, moves) = match status {
        Status::Optimal if request.list_moves => (Outcome::Optimal, lower_bound, search.solution()),
        Status::Optimal => (Outcome::Optimal, lower_bound, Vec::new()),
        Status::Paused => {
            let moves = fallback.into_best();
            let outcome = match moves.len() == lower_bound && !G::BREAKS_TIES {
                true => Outcome::Optimal,
                false => Outcome::Bounded,
            };
            (outcome, moves.len(), moves)
        }
        _ => return None,
    };
    Some(Answer {
        outcome,
        length,
        lower_bound,
        moves,
        nodes: search.nodes(),
    })
}

#[cfg(test)]
mod tests {
    use bitsweep::{Direction, Escape, Tile};

    use super::*;
    use crate::engine::{Limits, Order};
    use crate::puzzle::Maze;

    #[test]
    fn too_few_frames_are_made_up_for() {
        let mut tiles = vec![Tile::Walker; 20];
        tiles[19] = Tile::Exit;
        let escape = Escape::<u64>::from_fn(20, 1, |cell| tiles[cell.column]).unwrap();
        let limits = Limits::default();
        let mut task = Solve {
            source: &Maze {
                width: 20,
                height: 1,
                tiles,
            },
            request: &mut Request {
                limits,
                list_moves: true,
                watcher: &mut |_| Order::Continue,
            },
            allowance: Allowance::starting_now(&limits),
            memory: &mut Memory::new(1024).unwrap(),
        };
        let answer = task.deepening(escape, 1);
        assert_eq!(answer.outcome, Outcome::Optimal);
        assert_eq!(answer.moves, [Direction::East; 19]);
    }
}
