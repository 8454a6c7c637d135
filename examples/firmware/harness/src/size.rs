//! The least that firmware does with a solver. A `size_*` program's flash, less that of
//! `size_none`, is what the solver adds, with the compiler's helper routines that it pulls in.

use core::hint::black_box;

use bitsweep::{Cell, FixedSolver, Random};
use static_cell::ConstStaticCell;

use crate::{EscapeSolver, Flood14Solver, FloodSolver, GatherSolver, Maze, job::Job};

/// With `quick`, it also reads the quick solution.
#[inline(always)]
pub fn flood(quick: bool) {
    #[cfg(not(any(feature = "plant-data", feature = "plant-not-const")))]
    static SOLVER: ConstStaticCell<(FloodSolver, ())> =
        ConstStaticCell::new((FixedSolver::new(), ()));
    #[cfg(feature = "plant-data")]
    static SOLVER: ConstStaticCell<(FloodSolver, u8)> =
        ConstStaticCell::new((FixedSolver::new(), 1));
    #[cfg(feature = "plant-not-const")]
    static SOLVER: ConstStaticCell<(FloodSolver, ())> =
        ConstStaticCell::new((FixedSolver::new(), Default::default()));

    if let Some((solver, _)) = black_box(&SOLVER).try_take() {
        solve(solver);
        if quick && let Some(board) = solver.puzzle() {
            keep_all(board.quick_solution());
        }
    }
}

/// Likewise.
#[inline(always)]
pub fn escape(quick: bool) {
    static SOLVER: ConstStaticCell<EscapeSolver> = ConstStaticCell::new(FixedSolver::new());

    if let Some(solver) = black_box(&SOLVER).try_take() {
        solve(solver);
        if quick && let Some(Ok(moves)) = solver.puzzle().map(Maze::quick_solution) {
            keep_all(moves);
        }
    }
}

#[inline(always)]
pub fn gather() {
    static SOLVER: ConstStaticCell<GatherSolver> = ConstStaticCell::new(FixedSolver::new());

    if let Some(solver) = black_box(&SOLVER).try_take() {
        solve(solver);
    }
}

/// All that a game of 14×14 floods calls.
pub fn game() {
    static SOLVER: ConstStaticCell<Flood14Solver> = ConstStaticCell::new(FixedSolver::new());

    if let Some(solver) = black_box(&SOLVER).try_take() {
        Random::new(black_box(1)).fill(black_box(6), black_box(&mut []));
        solve(solver);
        black_box((solver.play(black_box(0)), solver.hint()));
        if let Some(board) = solver.puzzle() {
            black_box((board.color(black_box(Cell::new(0, 0))), board.is_solved()));
            keep_all(board.quick_solution());
        }
    }
}

fn keep_all(moves: impl Iterator) {
    for next in moves {
        black_box(next);
    }
}

fn solve<P: Job, const FRAMES: usize, const WORDS: usize>(
    solver: &mut FixedSolver<P, FRAMES, WORDS>,
) {
    if P::start(solver, black_box(8), black_box(&[])).is_err() {
        return;
    }
    black_box(solver.run(black_box(1)));
    black_box(solver.lower_bound());
    for next in solver.solution().into_iter().flatten() {
        black_box(next);
    }
}
