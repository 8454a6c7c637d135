//! Solves a flood and a maze on a microcontroller, a slice at a time.
//!
//! With QEMU installed, run `cargo run --release --target thumbv6m-none-eabi` in this folder.

#![no_std]
#![no_main]

use core::fmt::Display;

use bitsweep::{Escape, FixedSolver, Flood, Puzzle, Status};
#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;
use semihosting::{print, println, process};
use static_cell::ConstStaticCell;

/// Up to 64 cells of six colours.
type Board = Flood<u64, 6>;
/// Up to 10×10, since the border takes no bits.
type Maze = Escape<u64>;

// The first number is the depth, in frames, and the second the store of facts, in 8-byte words.
// A new solver is all zeros, so these take no flash and never pass through the stack.
static FLOOD_SOLVER: ConstStaticCell<FixedSolver<Board, 14, 98>> =
    ConstStaticCell::new(FixedSolver::new());
static ESCAPE_SOLVER: ConstStaticCell<FixedSolver<Maze, 40, 600>> =
    ConstStaticCell::new(FixedSolver::new());

/// How much the search may do before other work gets a turn.
const NODES_PER_SLICE: u64 = 8;

#[rustfmt::skip]
const BOARD: [u8; 64] = [
    1, 2, 1, 1, 3, 0, 3, 4,
    5, 1, 1, 3, 3, 5, 4, 4,
    0, 3, 0, 1, 5, 2, 2, 0,
    0, 4, 5, 5, 5, 5, 1, 1,
    0, 4, 1, 0, 0, 4, 4, 2,
    0, 3, 4, 4, 4, 5, 2, 2,
    3, 1, 4, 2, 5, 3, 4, 3,
    0, 2, 5, 2, 2, 3, 1, 4,
];

#[rustfmt::skip]
const WALLS: [u8; 64] = [
    0, 1, 1, 0, 0, 0, 0, 0,
    0, 0, 0, 1, 0, 0, 0, 0,
    0, 1, 0, 1, 0, 1, 0, 0,
    0, 0, 1, 0, 0, 0, 1, 1,
    1, 0, 0, 0, 0, 1, 1, 0,
    0, 1, 1, 1, 0, 0, 0, 0,
    1, 1, 0, 0, 0, 0, 1, 1,
    1, 1, 1, 1, 0, 1, 0, 0,
];

#[entry]
fn main() -> ! {
    let flood_solver = FLOOD_SOLVER.take();
    let board = Board::new(8, 8, &BOARD).expect("the board is 8×8, of six colours");
    // The same solver serves again and again: first with time to spare, then in a hurry.
    for slices in [1000, 1] {
        flood_solver.start(board.clone());
        search(flood_solver, slices);
        if let Some(moves) = flood_solver.solution() {
            play("flood, shortest", moves);
        } else {
            println!("flood needs at least {} moves", flood_solver.lower_bound());
            play("flood, quick", board.quick_solution());
        }
    }

    let escape_solver = ESCAPE_SOLVER.take();
    escape_solver.start(Maze::new(8, 8, &WALLS).expect("the maze is 8×8"));
    let status = search(escape_solver, 1000);
    match escape_solver.solution() {
        Some(moves) => play("escape, shortest", moves),
        None => println!("escape stopped: {status:?}"),
    }

    process::exit(0)
}

/// The main loop: takes turns between the search and everything else, for at most `slices` turns.
fn search<P: Puzzle, const FRAMES: usize, const WORDS: usize>(
    solver: &mut FixedSolver<P, FRAMES, WORDS>,
    slices: u32,
) -> Status {
    for _ in 0..slices {
        match solver.run(NODES_PER_SLICE) {
            Status::Paused => other_work(),
            finished => return finished,
        }
    }
    Status::Paused
}

/// Feed the watchdog, read the buttons and draw the screen here.
fn other_work() {
    core::hint::spin_loop();
}

fn play(title: &str, moves: impl Iterator<Item = impl Display>) {
    print!("{title}:");
    for next in moves {
        print!(" {next}");
    }
    println!();
}
