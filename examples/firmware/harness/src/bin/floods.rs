//! Checks and measures the 8×8 boards on `u64` and the 9×9 boards on `u128`.

#![no_std]
#![no_main]

use bitsweep::FixedSolver;
use harness::{Board9, FLOOD9_FRAMES, FloodSolver, cases, measure::Figures, meter::Meter};
use static_cell::ConstStaticCell;

harness::report_panics!();

static SOLVER_8: ConstStaticCell<FloodSolver> = ConstStaticCell::new(FixedSolver::new());
static SOLVER_9: ConstStaticCell<FixedSolver<Board9, FLOOD9_FRAMES, 384>> =
    ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    let meter = Meter::calibrated();

    let (solver, mut figures) = (SOLVER_8.take(), Figures::default());
    for case in cases::floods_8() {
        figures.add(&meter, solver, &case);
    }
    figures.print("flood", solver);

    let (solver, mut figures) = (SOLVER_9.take(), Figures::default());
    for case in cases::floods_9() {
        figures.add(&meter, solver, &case);
    }
    figures.print("flood9", solver);

    semihosting::process::exit(0)
}
