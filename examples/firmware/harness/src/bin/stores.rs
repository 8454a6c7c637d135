//! Checks and measures each set with stores of several sizes, all cut from one array.

#![no_std]
#![no_main]

use core::iter::once;

use bitsweep::{Frame, Solver, Status};
use harness::{
    Board8, Board9, Board12, Board14, ESCAPE_FRAMES, FLOOD_FRAMES, FLOOD9_FRAMES, FLOOD12_FRAMES,
    FLOOD14_FRAMES, Maze,
    cases::{self, Case},
    job::{self, Answer, Job},
    meter::Meter,
};
use semihosting::println;
use static_cell::ConstStaticCell;

harness::report_panics!();

const FLOOD_SIZES: [usize; 7] = [0, 32, 64, 128, 256, 512, 1024];
/// Mazes and large floods are slow to emulate and outgrow the micro:bit, so only the Cortex-M4 runs them.
const LARGE_SIZES: &[usize] = if cfg!(target_abi = "eabihf") {
    &[256, 512, 1024, 2048, 4096]
} else {
    &[]
};
const LEAST_FOR_LARGE_FLOODS: usize = 512;
const MOST_WORDS: usize = if LARGE_SIZES.is_empty() { 1024 } else { 4096 };
/// A figure is left out once one puzzle has taken this many instructions.
const PATIENCE: u64 = 500_000_000;

static STORE: ConstStaticCell<[u64; MOST_WORDS]> = ConstStaticCell::new([0; MOST_WORDS]);

#[harness::entry]
fn main() -> ! {
    let (meter, store) = (Meter::calibrated(), STORE.take());
    println!("store_patience {PATIENCE}");
    for words in FLOOD_SIZES {
        let store = &mut store[..words];
        measure::<Board8, FLOOD_FRAMES>("flood", &meter, store, &mut cases::floods_8());
        measure::<Board9, FLOOD9_FRAMES>("flood9", &meter, store, &mut cases::floods_9());
    }
    for &words in LARGE_SIZES {
        let store = &mut store[..words];
        if words >= LEAST_FOR_LARGE_FLOODS {
            measure::<Board12, FLOOD12_FRAMES>("flood12", &meter, store, &mut cases::floods_12());
            measure::<Board14, FLOOD14_FRAMES>("flood14", &meter, store, &mut cases::floods_14());
        }
        for (name, maze) in ["maze1", "maze2", "maze3", "maze4"]
            .iter()
            .zip(cases::mazes())
        {
            measure::<Maze, ESCAPE_FRAMES>(name, &meter, store, &mut once(maze));
        }
    }
    semihosting::process::exit(0)
}

#[inline(never)]
fn measure<P: Job, const FRAMES: usize>(
    set: &str,
    meter: &Meter,
    store: &mut [u64],
    cases: &mut dyn Iterator<Item = Case>,
) {
    let words = store.len();
    let mut frames = [const { Frame::<P>::EMPTY }; FRAMES];
    let bytes = size_of_val(&frames) + size_of_val(store);
    let mut solver = Solver::with_memory(&mut frames[..], store);
    let bytes = bytes + size_of_val(&solver);
    println!("store{words}_{set}_static_bytes {bytes}");

    let (mut total, mut count) = (0, 0);
    for case in cases {
        let (side, cells) = (case.side, case.cells());
        let start = || P::start(&mut solver, side, cells).expect("a valid puzzle");
        let mut spent = meter.instructions(start);
        let mut status = Status::Paused;
        while status == Status::Paused {
            spent += meter.instructions(|| status = solver.run(job::NODES_PER_POLL));
            if spent > PATIENCE {
                return;
            }
        }
        let mut answer = Answer::EMPTY;
        total += spent + meter.instructions(|| job::read_solution(&solver, &mut answer));
        count += 1;
        job::check_shortest::<P>(&case, &mut answer);
    }
    let mean = total.div_ceil(count);
    println!("store{words}_{set}_mean_instructions {mean}");
}
