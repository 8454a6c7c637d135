//! Measures all the hints of each 12×12 board once it is solved, and checks them by playing every colour.

#![no_std]
#![no_main]

use bitsweep::{FixedSolver, Flood};
use harness::{
    Flood12Solver, cases,
    job::{self, Answer},
    meter::Meter,
};
use semihosting::println;
use static_cell::ConstStaticCell;

harness::report_panics!();

static SOLVER: ConstStaticCell<Flood12Solver> = ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    let (meter, solver) = (Meter::calibrated(), SOLVER.take());
    let (mut total, mut count, mut stack) = (0, 0, 0);
    for case in cases::floods_12() {
        let (cells, mut hints) = (case.cells(), Answer::EMPTY);
        job::solve(&meter, solver, case.side, cells, &mut hints);
        let par = solver.lower_bound();
        let cost = meter.cost(|| hints.fill(solver.hints(u64::MAX).expect("a solved board")));
        (total, count) = (total + cost.instructions, count + 1);
        stack = stack.max(cost.stack_bytes);
        for color in 0..6 {
            solver.go_back(Flood::restart);
            solver.play(color);
            let keeps_par = solver.is_within(par - 1, u64::MAX);
            assert!(
                keeps_par == Ok(hints.moves().contains(&color)),
                "the hints misjudge {color} on {cells:?}"
            );
        }
    }
    println!("flood12_hints_mean_instructions {}", total.div_ceil(count));
    println!("flood12_hints_ram_bytes {}", size_of_val(solver) + stack);
    semihosting::process::exit(0)
}
