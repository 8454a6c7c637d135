//! A `static` solver of every puzzle on every kind of set, none of which may take flash.

#![no_std]
#![no_main]

use core::hint::black_box;

use bitsweep::{Escape, FixedSolver, Flood, Gather, Wide};
use static_cell::ConstStaticCell;

harness::forbid_panics!();

/// The store is what would take the most.
macro_rules! keep_static {
    ($($puzzle:ty),*) => {$({
        static SOLVER: ConstStaticCell<FixedSolver<$puzzle, 2, 16>> =
            ConstStaticCell::new(FixedSolver::new());
        black_box(&SOLVER);
    })*};
}

#[harness::entry]
fn main() -> ! {
    keep_static!(
        Flood<u64>,
        Flood<u128>,
        Flood<Wide<1>, 6, 64>,
        Flood<Wide<3>, 6, 196>
    );
    keep_static!(Escape<u64>, Escape<u128>, Escape<Wide<3>>);
    keep_static!(Gather<u64>, Gather<u128>, Gather<Wide<3>>);
    semihosting::process::exit(0)
}
