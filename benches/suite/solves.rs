//! Whole solves, set-up included, beside two classical IDA* searches. An element is one puzzle.
//!
//! The textbook search and `pathfinding`'s share the reference's rules and bound. Every solver
//! must give the lengths that the textbook search gives.

use std::hint::black_box;

use bitsweep::{Escape, Flood, Status, Wide};
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use pathfinding::directed::idastar::idastar;

use crate::inputs::{self, COLORS, STORE_WORDS, Twin, boards, mazes};
use crate::reference::{Rules, ida_star};

/// A solver by name, from a plain puzzle to its optimal length.
type Contender<'a, R> = (&'a str, Box<dyn FnMut(&R) -> usize>);

pub fn bench(criterion: &mut Criterion) {
    let flood = vec![
        kernel::<Flood<u64, COLORS>>("u64", STORE_WORDS),
        kernel::<Flood<u64, COLORS>>("u64, no store", 0),
        kernel::<Flood<u128, COLORS>>("u128", STORE_WORDS),
        kernel::<Flood<Wide<2>, COLORS>>("Wide<2>", STORE_WORDS),
    ];
    compare(criterion, "flood/8x8", &boards(8, 8), flood);
    let escape = vec![
        kernel::<Escape<u64>>("u64", STORE_WORDS),
        kernel::<Escape<u64>>("u64, no store", 0),
        kernel::<Escape<u128>>("u128", STORE_WORDS),
        kernel::<Escape<Wide<4>>>("Wide<4>", STORE_WORDS),
    ];
    compare(criterion, "escape/8x8", &mazes(8, 8), escape);
}

fn compare<R: Rules + 'static>(
    criterion: &mut Criterion,
    case: &str,
    puzzles: &[R],
    mut contenders: Vec<Contender<R>>,
) {
    contenders.push(("textbook", Box::new(textbook)));
    contenders.push(("pathfinding", Box::new(pathfinding)));
    // Worked out only if one of these benchmarks is chosen.
    let lengths = std::cell::LazyCell::new(|| puzzles.iter().map(textbook).collect::<Vec<_>>());

    let mut group = criterion.benchmark_group("solves");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    for (name, mut solve) in contenders {
        group.bench_function(BenchmarkId::new(case, name), |bencher| {
            let lengths = &*lengths;
            bencher.iter(|| {
                for (puzzle, length) in black_box(puzzles).iter().zip(lengths) {
                    assert_eq!(solve(puzzle), *length);
                }
            });
        });
    }
}

fn kernel<P: Twin + 'static>(name: &str, store_words: usize) -> Contender<'_, P::Plain> {
    let mut solver = inputs::solver::<P>(store_words);
    let solve = move |plain: &P::Plain| {
        solver.start(P::pack(plain));
        assert_eq!(solver.run(u64::MAX), Status::Optimal);
        solver.solution().unwrap().count()
    };
    (name, Box::new(solve))
}

fn textbook<R: Rules>(rules: &R) -> usize {
    ida_star(rules).unwrap().len()
}

fn pathfinding<R: Rules>(rules: &R) -> usize {
    let (_, length) = idastar(
        &rules.start(),
        |state| rules.successors(state),
        |state| rules.bound(state),
        |state| rules.is_solved(state),
    )
    .unwrap();
    length
}
