//! The rules of both puzzles on each set type. An element is one call.

use std::hint::black_box;

use bitsweep::{Bits, Direction, Escape, Flood, Wide};
use criterion::{BatchSize, BenchmarkId, Criterion, Throughput};

use crate::inputs::{self, COLORS, Twin};
use crate::reference::Rules;

pub fn bench(criterion: &mut Criterion) {
    flood::<u64>(criterion, "8x8/u64", 8);
    flood::<u128>(criterion, "9x9/u128", 9);
    flood::<Wide<3>>(criterion, "14x14/Wide<3>", 14);
    flood::<Wide<16>>(criterion, "32x32/Wide<16>", 32);
    escape::<u64>(criterion, "8x8/u64", 8);
    escape::<u128>(criterion, "13x13/u128", 13);
    escape::<Wide<16>>(criterion, "32x32/Wide<16>", 32);
}

fn flood<B: Bits>(criterion: &mut Criterion, case: &str, side: usize) {
    let board = &inputs::boards(side, 1)[0];
    let mut flood = Flood::<B, COLORS>::pack(board);
    let moves: Vec<u8> = flood.quick_solution().collect();
    new_and_play(
        criterion,
        "flood",
        case,
        board,
        &moves,
        Flood::<B, COLORS>::play,
    );

    let half = &moves[..moves.len() / 2];
    half.iter().for_each(|color| flood.play(*color));
    let as_mask = |mask, color: u8| mask | 1 << color;
    let expected = board
        .moves(&board.replay(half))
        .into_iter()
        .fold(0, as_mask);
    let mut group = criterion.benchmark_group("rules/flood");
    group.throughput(Throughput::Elements(1));
    group.bench_function(BenchmarkId::new("frontier_colors", case), |bencher| {
        bencher.iter(|| {
            let frontier = black_box(&flood).frontier_colors();
            assert_eq!(frontier.fold(0, as_mask), expected);
        });
    });
}

fn escape<B: Bits>(criterion: &mut Criterion, case: &str, side: usize) {
    let maze = &inputs::mazes(side, 1)[0];
    let escape = Escape::<B>::pack(maze);
    let moves: Vec<Direction> = escape.quick_solution().unwrap().collect();
    new_and_play(criterion, "escape", case, maze, &moves, Escape::<B>::play);
}

/// Times building the puzzle, and playing `moves`, which must solve it.
fn new_and_play<P: Twin>(
    criterion: &mut Criterion,
    kind: &str,
    case: &str,
    plain: &P::Plain,
    moves: &[P::Move],
    play: impl Fn(&mut P, P::Move),
) {
    let plain_moves: Vec<_> = moves.iter().map(|step| P::plain_move(*step)).collect();
    assert!(plain.is_solved_by(&plain_moves));

    let mut group = criterion.benchmark_group(format!("rules/{kind}"));
    group.throughput(Throughput::Elements(1));
    group.bench_function(BenchmarkId::new("new", case), |bencher| {
        bencher.iter(|| P::pack(black_box(plain)));
    });
    group.throughput(Throughput::Elements(moves.len() as u64));
    group.bench_function(BenchmarkId::new("play", case), |bencher| {
        let play_all = |puzzle: &mut P| {
            black_box(moves).iter().for_each(|step| play(puzzle, *step));
            assert!(puzzle.is_goal(&puzzle.initial()));
        };
        bencher.iter_batched_ref(|| P::pack(plain), play_all, BatchSize::NumIterations(64));
    });
}
