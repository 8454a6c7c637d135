//! Checks and measures the 12×12 boards, whose solver has the micro:bit to itself.

#![no_std]
#![no_main]

use bitsweep::FixedSolver;
use harness::{Flood12Solver, cases, measure};
use static_cell::ConstStaticCell;

harness::report_panics!();

static SOLVER: ConstStaticCell<Flood12Solver> = ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    measure::report("flood12", SOLVER.take(), cases::floods_12());
    semihosting::process::exit(0)
}
