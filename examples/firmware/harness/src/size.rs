//! The least that firmware does with a solver. A `size_*` program's flash, less that of
//! `size_none`, is what the solver adds, with the compiler's helper routines that it pulls in.

use core::hint::black_box;

use bitsweep::FixedSolver;
use static_cell::ConstStaticCell;

use crate::{EscapeSolver, FloodSolver, job::Job};

pub fn flood() {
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
    }
}

pub fn escape() {
    static SOLVER: ConstStaticCell<EscapeSolver> = ConstStaticCell::new(FixedSolver::new());

    if let Some(solver) = black_box(&SOLVER).try_take() {
        solve(solver);
    }
}

fn solve<P: Job, const FRAMES: usize, const WORDS: usize>(
    solver: &mut FixedSolver<P, FRAMES, WORDS>,
) {
    let Ok(puzzle) = P::build(black_box(8), black_box(&[])) else {
        return;
    };
    solver.start(puzzle);
    black_box(solver.run(black_box(1)));
    black_box(solver.lower_bound());
    for next in solver.solution().into_iter().flatten() {
        black_box(next);
    }
}
