//! The library never allocates.

use std::hint::black_box;

use allocation_counter::measure;
use bitsweep::{Bits, Escape, FixedSolver, Flood, Puzzle, Status, Wide};

use crate::reference::{Board, Maze, Random};

fn run_in_slices<P: Puzzle>(puzzle: P, length: usize) {
    let mut solver = FixedSolver::<P, 48, 4096>::new();
    solver.start(puzzle);
    while solver.run(7) == Status::Paused {}
    assert_eq!(solver.solution().map(Iterator::count), Some(length));
}

fn allocations<B: Bits, const COLORS: usize>(board: &Board, maze: &Maze) -> u64 {
    let walls = maze.walls();
    let counts = measure(|| {
        let mut flood = Flood::<B, COLORS>::new(board.width, board.height, &board.cells).unwrap();
        flood.play(flood.frontier_colors().max().unwrap());
        let length = flood.solve().unwrap().len();
        assert!(flood.quick_solution().count() >= length);
        run_in_slices(flood, length);

        let escape = Escape::<B>::new(maze.width, maze.height, &walls).unwrap();
        let length = escape.solve().unwrap().len();
        assert!(escape.quick_solution().unwrap().count() >= length);
        run_in_slices(escape, length);
    });
    counts.count_total
}

#[test]
fn building_playing_and_solving_allocate_nothing() {
    assert_eq!(
        measure(|| drop(black_box(Box::new(1)))).count_total,
        1,
        "the counter must work"
    );
    let mut random = Random::new(1);
    let (board, maze) = (random.board(8, 8, 6), random.maze(8, 8, 30, 2));
    assert_eq!(allocations::<u64, 6>(&board, &maze), 0);
    assert_eq!(allocations::<u128, 64>(&board, &maze), 0);
    assert_eq!(allocations::<Wide<3>, 64>(&board, &maze), 0);
}
