//! Checks and measures the 8×8 boards on `u64` and the 9×9 boards on `u128`.

#![no_std]
#![no_main]

use bitsweep::FixedSolver;
use harness::{Flood9Solver, FloodSolver, cases, measure};
use static_cell::ConstStaticCell;

harness::report_panics!();

static SOLVER_8: ConstStaticCell<FloodSolver> = ConstStaticCell::new(FixedSolver::new());
static SOLVER_9: ConstStaticCell<Flood9Solver> = ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    measure::report("flood", SOLVER_8.take(), cases::floods_8());
    measure::report("flood9", SOLVER_9.take(), cases::floods_9());
    semihosting::process::exit(0)
}
