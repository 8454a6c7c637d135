//! Benchmarks on seeded puzzles. Each one checks what it computes.
//!
//! `cargo bench -- solves/` runs one group, and `cargo bench -- --test` only checks the answers.

#[path = "../../tests/reference/mod.rs"]
mod reference;

mod engine;
mod inputs;
mod rules;
mod sets;
mod solves;
mod timing;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(10)
        .configure_from_args();
    sets::bench(&mut criterion);
    rules::bench(&mut criterion);
    solves::bench(&mut criterion);
    engine::bench(&mut criterion);
    criterion.final_summary();
}
