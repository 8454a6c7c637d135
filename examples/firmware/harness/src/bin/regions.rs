//! Checks and measures the 9×9 boards with a bit for each region. One of them has more than 64.

#![no_std]
#![no_main]

use bitsweep::FixedSolver;
use harness::{Regions9Solver, cases, measure};
use static_cell::ConstStaticCell;

harness::report_panics!();

static SOLVER: ConstStaticCell<Regions9Solver> = ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    measure::report("flood9_regions", SOLVER.take(), cases::floods_9());
    semihosting::process::exit(0)
}
