//! Calls the whole `no_std` API on values that the compiler cannot see. It has no allocator and no
//! way to panic, so it links only if the library needs neither.
//!
//! `Debug` and `Display` are left out, since `core::fmt` has panics of its own.

#![no_std]
#![no_main]

use core::hint::black_box;

use bitsweep::{
    Bits, BoardError, Cell, Direction, Escape, FixedSolver, Flood, Frame, Moves, Puzzle,
    SolveError, Solver, Status, Tile, Wide,
};

harness::forbid_panics!();

type Solvers<B> = (FixedSolver<Flood<B>, 1, 1>, FixedSolver<Escape<B>, 1, 1>);
type Reports = (
    (Status, BoardError, SolveError),
    (Cell, Tile, Moves<u8>, Moves<Direction>),
);

const _: () = {
    const fn is_send<T: Send>() {}
    is_send::<(Solvers<u64>, Solvers<u128>, Solvers<Wide<3>>, Reports)>();
    #[cfg(feature = "plant-not-send")]
    is_send::<Solver<Flood, *mut Frame<Flood>, *mut u64>>();
};

#[cfg(feature = "defmt")]
const _: () = {
    const fn can_be_logged<T: defmt::Format>() {}
    can_be_logged::<Reports>();
};

#[harness::entry]
fn main() -> ! {
    use_all::<u64, 6>();
    use_all::<u128, 16>();
    use_all::<Wide<3>, 64>();

    #[cfg(feature = "plant-panic")]
    keep(any::<&[u8]>()[any::<usize>()]);
    #[cfg(feature = "plant-allocation")]
    {
        extern crate alloc;
        keep(alloc::boxed::Box::new(0));
    }
    semihosting::process::exit(0)
}

/// Any value of the type, as far as the compiler knows.
fn any<T: Default>() -> T {
    black_box(T::default())
}

fn keep<T>(result: T) {
    black_box(result);
}

fn use_all<B: Bits, const COLORS: usize>() {
    use_sets(black_box(B::EMPTY), black_box(B::EMPTY));

    keep(Flood::<B, COLORS>::new(any(), any(), any()));
    if let Ok(board) = Flood::<B, COLORS>::with_start(any(), any(), any(), any()) {
        use_flood(black_box(board));
    }

    keep(Escape::<B>::new(any(), any(), any()));
    if let Ok(maze) = Escape::<B>::from_fn(any(), any(), |_| black_box(Tile::Wall)) {
        use_escape(black_box(maze));
    }
}

fn use_sets<B: Bits>(set: B, other: B) {
    keep((B::single(any()), set.contains(any()), set.is_empty()));
    keep((set.len(), set.first(), set.last()));
    keep((set.shift_up(any()), set.shift_down(any())));
    keep((set.without(other), set.is_subset(other)));
    keep((set & other, set | other, set ^ other, !set));
    set.members().for_each(keep);
}

fn use_flood<B: Bits, const COLORS: usize>(mut board: Flood<B, COLORS>) {
    board.play(any());
    keep((board.width(), board.height(), board.start()));
    keep((board.color(any()), board.is_flooded(any())));
    keep(board.is_solved());
    board.frontier_colors().for_each(keep);
    board.quick_solution().for_each(keep);
    keep(board.solve().map(|moves| moves.iter().for_each(keep)));
    use_solver(board);
}

fn use_escape<B: Bits>(mut maze: Escape<B>) {
    maze.play(black_box(Direction::East));
    keep((maze.width(), maze.height(), maze.is_solved()));
    keep((maze.tile(any()), maze.sealed_walker()));
    keep(maze.quick_solution().map(|moves| moves.for_each(keep)));
    keep(maze.solve().map(|moves| moves.into_iter().for_each(keep)));
    use_solver(maze);
}

/// `solve` has covered a solver of arrays. This one's slices may have any length.
fn use_solver<P: Puzzle>(puzzle: P) {
    let solver = &mut Solver::with_memory(any::<&mut [Frame<P>]>(), any::<&mut [u64]>());
    // Hiding the solver before each call covers every state that it could be in.
    black_box(&mut *solver).start(puzzle);
    keep(black_box(&mut *solver).run(any()));
    let solver = black_box(solver);
    keep((solver.lower_bound(), solver.nodes(), solver.puzzle()));
    solver.solution().into_iter().flatten().for_each(keep);
}
