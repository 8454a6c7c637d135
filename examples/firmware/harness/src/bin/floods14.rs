//! Checks and measures the 14×14 boards, whose solver has the micro:bit to itself.

#![no_std]
#![no_main]

use bitsweep::FixedSolver;
use harness::{Flood14Solver, cases, measure};
use static_cell::ConstStaticCell;

harness::report_panics!();

static SOLVER: ConstStaticCell<Flood14Solver> = ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    measure::report("flood14", SOLVER.take(), cases::floods_14());
    semihosting::process::exit(0)
}
