//! The raw pace of the search, with and without the fact store. An element is one node.
//!
//! The store makes nodes dearer and far fewer, so only whole solves compare the two.

use std::hint::black_box;

use bitsweep::{Escape, Flood, Status, Wide};
use criterion::{BenchmarkId, Criterion, Throughput};

use crate::inputs::{self, COLORS, STORE_WORDS, Twin, boards, mazes};
use crate::reference::Rules;

/// Nodes for each puzzle. With no store, the wide ones would take hours to finish.
const BUDGET: u64 = 5_000;

pub fn bench(criterion: &mut Criterion) {
    pace::<Flood<u64, COLORS>>(criterion, "flood/8x8/u64", &boards(8, 100));
    pace::<Flood<u128, COLORS>>(criterion, "flood/8x8/u128", &boards(8, 100));
    pace::<Flood<Wide<1>, COLORS>>(criterion, "flood/8x8/Wide<1>", &boards(8, 100));
    pace::<Flood<u128, COLORS>>(criterion, "flood/9x9/u128", &boards(9, 100));
    pace::<Flood<Wide<2>, COLORS>>(criterion, "flood/9x9/Wide<2>", &boards(9, 100));
    pace::<Flood<Wide<4>, COLORS>>(criterion, "flood/14x14/Wide<4>", &boards(14, 10));
    pace::<Flood<Wide<8>, COLORS>>(criterion, "flood/24x24/Wide<8>", &boards(24, 2));
    pace::<Escape<u64>>(criterion, "escape/8x8/u64", &mazes(8, 50));
    pace::<Escape<u128>>(criterion, "escape/8x8/u128", &mazes(8, 50));
    pace::<Escape<u128>>(criterion, "escape/11x11/u128", &mazes(11, 10));
    pace::<Escape<Wide<4>>>(criterion, "escape/11x11/Wide<4>", &mazes(11, 10));
}

fn pace<P: Twin>(criterion: &mut Criterion, case: &str, plain: &[P::Plain]) {
    let puzzles: Vec<(P, usize)> = plain.iter().map(packed_with_length).collect();
    let mut group = criterion.benchmark_group("nodes");
    for (store, words) in [("store", STORE_WORDS), ("no store", 0)] {
        let mut solver = inputs::solver::<P>(words);
        let mut search_all = || -> u64 {
            let search = |(puzzle, length): &(P, usize)| {
                solver.start(puzzle.clone());
                match solver.run(BUDGET) {
                    Status::Optimal => assert_eq!(solver.lower_bound(), *length),
                    status => assert!(status == Status::Paused && solver.lower_bound() <= *length),
                }
                solver.nodes()
            };
            black_box(&puzzles).iter().map(search).sum()
        };
        let nodes = search_all();
        group.throughput(Throughput::Elements(nodes));
        group.bench_function(BenchmarkId::new(case, store), |bencher| {
            bencher.iter(|| assert_eq!(search_all(), nodes));
        });
    }
}

/// The length is that of a full search's solution, which the reference has replayed.
fn packed_with_length<P: Twin>(plain: &P::Plain) -> (P, usize) {
    let mut solver = inputs::solver(STORE_WORDS);
    solver.start(P::pack(plain));
    solver.run(u64::MAX);
    let moves: Vec<_> = solver.solution().unwrap().map(P::plain_move).collect();
    assert!(plain.is_solved_by(&moves));
    (P::pack(plain), moves.len())
}
