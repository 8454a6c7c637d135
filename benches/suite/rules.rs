//! The rules of both puzzles on each set type. An element is one call.

use std::hint::black_box;

use bitsweep::{Bits, Direction, Escape, Flood, Playable, Wide};
use criterion::Criterion;

use crate::inputs::{self, COLORS, Twin};
use crate::reference::Rules;
use crate::timing::time;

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
        Flood::<B, COLORS>::restart,
    );

    let half = &moves[..moves.len() / 2];
    half.iter().for_each(|color| flood.play(*color));
    let as_mask = |mask, color: u8| mask | 1 << color;
    let expected = board
        .moves(&board.replay(half))
        .into_iter()
        .fold(0, as_mask);
    time(
        criterion,
        "rules/flood",
        &format!("frontier_colors/{case}"),
        1,
        &mut || {
            let frontier = black_box(&flood).frontier_colors();
            assert_eq!(frontier.fold(0, as_mask), expected);
        },
    );
}

fn escape<B: Bits>(criterion: &mut Criterion, case: &str, side: usize) {
    let maze = &inputs::mazes(side, 1)[0];
    let escape = Escape::<B>::pack(maze);
    let moves: Vec<Direction> = escape.quick_solution().unwrap().collect();
    new_and_play(
        criterion,
        "escape",
        case,
        maze,
        &moves,
        Escape::<B>::restart,
    );
}

/// Times building the puzzle, and playing `moves`, which must solve it.
fn new_and_play<P: Twin + Playable>(
    criterion: &mut Criterion,
    kind: &str,
    case: &str,
    plain: &P::Plain,
    moves: &[P::Move],
    restart: impl Fn(&mut P),
) {
    let plain_moves: Vec<_> = moves.iter().map(|step| P::plain_move(*step)).collect();
    assert!(plain.is_solved_by(&plain_moves));

    let group = format!("rules/{kind}");
    time(criterion, &group, &format!("new/{case}"), 1, &mut || {
        black_box(P::pack(black_box(plain)));
    });
    let mut puzzle = P::pack(plain);
    time(
        criterion,
        &group,
        &format!("play/{case}"),
        moves.len() as u64,
        &mut || {
            restart(&mut puzzle);
            black_box(moves).iter().for_each(|&step| puzzle.play(step));
            assert!(puzzle.is_goal(&puzzle.initial()));
        },
    );
}
