//! The example in `docs/fuzzing.md`: no bound on an arbitrary flood exceeds its quick solution.

#![no_main]

use bitsweep::{FixedSolver, Flood};

libfuzzer_sys::fuzz_target!(|board: Flood<u64, 6>| {
    let some_length = board.quick_solution().count();
    let mut solver = FixedSolver::<_, 64, 1024>::new();
    solver.start(board);
    solver.run(1000);
    assert!(solver.lower_bound() <= some_length);
});
