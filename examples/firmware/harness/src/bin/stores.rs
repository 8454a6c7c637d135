//! Checks and measures each set with stores of several sizes, all cut from one array.

#![no_std]
#![no_main]

use bitsweep::{Frame, Solver, Status};
use harness::{
    Board8, Board9, ESCAPE_FRAMES, FLOOD_FRAMES, Maze,
    cases::{self, Case},
    job::{self, Answer, Job},
    meter::Meter,
};
use semihosting::println;
use static_cell::ConstStaticCell;

harness::report_panics!();

const SIZES: [usize; 7] = [0, 32, 64, 128, 256, 512, 1024];
/// A size's figure is left out once a puzzle has taken this many instructions.
const PATIENCE: u64 = 250_000_000;

static STORE: ConstStaticCell<[u64; 1024]> = ConstStaticCell::new([0; 1024]);

#[harness::entry]
fn main() -> ! {
    let (meter, store) = (Meter::calibrated(), STORE.take());
    println!("store_patience {PATIENCE}");
    for words in SIZES {
        let store = &mut store[..words];
        measure::<Board8, FLOOD_FRAMES>("flood", &meter, store, &mut cases::floods_8());
        measure::<Board9, FLOOD_FRAMES>("flood9", &meter, store, &mut cases::floods_9());
        measure::<Maze, ESCAPE_FRAMES>("escape", &meter, store, &mut cases::mazes());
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
        let start = || solver.start(P::build(side, cells).expect("a valid puzzle"));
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
