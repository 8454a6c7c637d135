//! Checks and measures the hard mazes.

#![no_std]
#![no_main]

use bitsweep::FixedSolver;
use harness::{EscapeSolver, cases, measure::Figures, meter::Meter};
use semihosting::println;
use static_cell::ConstStaticCell;

harness::report_panics!();

static SOLVER: ConstStaticCell<EscapeSolver> = ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    let meter = Meter::calibrated();
    let (solver, mut figures) = (SOLVER.take(), Figures::default());
    for (number, case) in (1..).zip(cases::mazes()) {
        let instructions = figures.add(&meter, solver, &case);
        println!("escape_maze{number}_instructions {instructions}");
    }
    figures.print("escape", solver);
    semihosting::process::exit(0)
}
