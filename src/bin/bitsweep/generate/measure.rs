//! A puzzle's optimal length, from the exact search alone.

use std::time::{Duration, Instant};

use bitsweep::{Bits, Frame, Solver, Status};

use crate::engine::{Packed, Solvable, Task};

/// The size of the fact store. No length depends on it.
const STORE_WORDS: usize = 1 << 20;
/// Nodes between looks at the clock and at the lower bound.
const SLICE: u64 = 64;

/// Measures puzzles for as long as the time lasts.
pub struct Ruler {
    store: Vec<u64>,
    began: Instant,
    time_limit: Duration,
}

impl Ruler {
    pub fn new(time_limit: Duration) -> Self {
        Self {
            store: vec![0; STORE_WORDS],
            began: Instant::now(),
            time_limit,
        }
    }

    /// Grants the whole time limit anew.
    pub fn restart(&mut self) {
        self.began = Instant::now();
    }

    /// The optimal length of a solvable puzzle, or some number above `cap` if the length is.
    /// `None` once the time is up.
    pub fn measure(&mut self, puzzle: &impl Solvable, cap: usize) -> Option<usize> {
        puzzle.pack_tightly(&mut Measure { ruler: self, cap })
    }
}

struct Measure<'a> {
    ruler: &'a mut Ruler,
    cap: usize,
}

impl<M> Task<M> for Measure<'_> {
    type Output = Option<usize>;

    fn run<P: Packed<Move = M>>(&mut self, puzzle: P) -> Option<usize> {
        let mut depth = self.cap.min(P::Set::CAPACITY) + 1;
        loop {
            let mut frames: Vec<Frame<P>> = (0..depth).map(|_| Frame::EMPTY).collect();
            let mut solver = Solver::with_memory(&mut frames[..], &mut self.ruler.store[..]);
            solver.start(puzzle.clone());
            let mut status = Status::Paused;
            while status == Status::Paused {
                if self.ruler.began.elapsed() >= self.ruler.time_limit {
                    return None;
                }
                status = solver.run(SLICE);
                if status == Status::Optimal || solver.lower_bound() > self.cap {
                    return Some(solver.lower_bound());
                }
            }
            assert_eq!(status, Status::OutOfDepth, "generated puzzles are solvable");
            depth *= 2;
        }
    }
}
