//! Checks that a solver is reused where it stands: no copy of it, of its store or of a wide board fits in the
//! stack that solving takes.

#![no_std]
#![no_main]

use core::hint::black_box;

use bitsweep::FixedSolver;
use harness::{
    Board12, ESCAPE_FRAMES, FLOOD12_FRAMES, Maze,
    cases::{self, Case},
    job::{self, Answer, Job},
    meter::Meter,
};
use static_cell::ConstStaticCell;

harness::report_panics!();

const WORDS: usize = 256;

static FLOOD: ConstStaticCell<FixedSolver<Board12, FLOOD12_FRAMES, WORDS>> =
    ConstStaticCell::new(FixedSolver::new());
static ESCAPE: ConstStaticCell<FixedSolver<Maze, ESCAPE_FRAMES, WORDS>> =
    ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    let meter = Meter::calibrated();
    check(&meter, FLOOD.take(), cases::floods_12().take(5));
    check(&meter, ESCAPE.take(), cases::mazes().take(1));
    semihosting::process::exit(0)
}

fn check<P: Job, const FRAMES: usize>(
    meter: &Meter,
    solver: &mut FixedSolver<P, FRAMES, WORDS>,
    cases: impl Iterator<Item = Case>,
) {
    for case in cases {
        let mut answer = Answer::EMPTY;
        let cost = meter.cost(|| {
            if cfg!(feature = "plant-stack-copy") {
                core::mem::swap(solver, black_box(&mut const { FixedSolver::new() }));
            }
            job::solve(meter, solver, case.side, case.cells(), &mut answer);
        });
        job::check_shortest::<P>(&case, &mut answer);
        assert!(
            cost.stack_bytes < size_of::<[u64; WORDS]>(),
            "{} bytes of stack could hold a copy of the workspace",
            cost.stack_bytes
        );
    }
}
