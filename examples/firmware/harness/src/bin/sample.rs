//! Solves many boards of each size, made from a seed, and prints percentiles of their instructions.
//! Each answer is played to the end. The counts take 40 KB, so this is for the Cortex-M4.

#![no_std]
#![no_main]

use bitsweep::{FixedSolver, Random};
use harness::{
    Flood9Solver, Flood12Solver, Flood14Solver, FloodSolver,
    cases::Case,
    job::{self, Answer, Job},
    meter::Meter,
};
use semihosting::println;
use static_cell::ConstStaticCell;

harness::report_panics!();

const SEED: u64 = 1;
const MANY: usize = if cfg!(target_abi = "eabihf") {
    10_000
} else {
    1000
};
/// Large boards are slow to emulate.
const FEWER: usize = 1000;

static COUNTS: ConstStaticCell<[u32; MANY]> = ConstStaticCell::new([0; MANY]);

#[harness::entry]
fn main() -> ! {
    let counts = COUNTS.take();
    sample("flood", 8, FloodSolver::new, counts);
    sample("flood9", 9, Flood9Solver::new, counts);
    sample("flood12", 12, Flood12Solver::new, &mut counts[..FEWER]);
    sample("flood14", 14, Flood14Solver::new, &mut counts[..FEWER]);
    semihosting::process::exit(0)
}

/// Never inlined, so that only one solver is on the stack at a time.
#[inline(never)]
fn sample<P: Job, const FRAMES: usize, const WORDS: usize>(
    set: &str,
    side: usize,
    new_solver: impl Fn() -> FixedSolver<P, FRAMES, WORDS>,
    counts: &mut [u32],
) {
    let (meter, mut series, solver) = (Meter::calibrated(), Random::new(SEED), &mut new_solver());
    for count in counts.iter_mut() {
        let (case, mut answer) = (Case::random_flood(side, &mut series), Answer::EMPTY);
        let cells = case.cells();
        let spent = meter.instructions(|| job::solve(&meter, solver, side, cells, &mut answer));
        assert!(P::solves(&case, answer.moves()), "{cells:?} is not solved");
        *count = spent.try_into().expect("fewer than 2^32 instructions");
    }
    counts.sort_unstable();
    let total: u64 = counts.iter().copied().map(u64::from).sum();
    println!("sample_{set}_puzzles {}", counts.len());
    println!(
        "sample_{set}_mean_instructions {}",
        total.div_ceil(counts.len() as u64)
    );
    for (name, per_1000) in [
        ("p50", 500),
        ("p90", 900),
        ("p99", 990),
        ("p999", 999),
        ("worst", 1000),
    ] {
        let rank = (counts.len() * per_1000).div_ceil(1000);
        println!("sample_{set}_{name}_instructions {}", counts[rank - 1]);
    }
}
