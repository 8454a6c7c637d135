//! Checks and measures the gatherings. A few take far longer than the rest, so the figure is a median.

#![no_std]
#![no_main]

use bitsweep::{FixedSolver, Status};
use harness::{
    GatherSolver, Gathering, cases,
    job::{self, Answer, Job},
    measure::Figures,
    meter::Meter,
};
use semihosting::println;
use static_cell::ConstStaticCell;

harness::report_panics!();

/// A search is given up after so many nodes, which is well past the median.
const PATIENCE: u64 = 50_000;
/// Those that take no more than this are also solved a node at a time, and played.
const FEW_NODES: u64 = 5000;

static SOLVER: ConstStaticCell<GatherSolver> = ConstStaticCell::new(FixedSolver::new());

#[harness::entry]
fn main() -> ! {
    let meter = Meter::calibrated();
    let (solver, mut figures, mut counts) = (SOLVER.take(), Figures::default(), [u64::MAX; 50]);
    for (case, count) in cases::gatherings().zip(&mut counts) {
        let mut answer = Answer::EMPTY;
        let spent = meter.instructions(|| {
            Gathering::start(solver, case.side, case.cells()).expect("a valid puzzle");
            while solver.run(job::NODES_PER_POLL) == Status::Paused && solver.nodes() < PATIENCE {
                meter.poll();
            }
            job::read_solution(solver, &mut answer);
        });
        if solver.run(0) == Status::Optimal {
            job::check_shortest::<Gathering>(&case, &mut answer);
            *count = spent;
        }
        if solver.nodes() <= FEW_NODES {
            figures.add(&meter, solver, &case);
        }
    }
    counts.sort_unstable();
    println!("gather_median_instructions {}", counts[counts.len() / 2]);
    let unfinished = counts.iter().filter(|&&count| count == u64::MAX).count();
    println!("gather_unfinished {unfinished}");
    figures.print_limits("gather", solver);
    semihosting::process::exit(0)
}
