//! Calls the whole firmware tier on values that the compiler cannot see. It needs no runtime, so it
//! also compiles for chips that the harness cannot run.
//!
//! `Debug` and `Display` are left out, since `core::fmt` has panics of its own.

#![no_std]

use core::hint::black_box;

use bitsweep::{
    Bits, Direction, Escape, Flood, Frame, Gather, Playable, Random, Solver, Tile, Wide,
};

/// Makes every call, on each kind of set.
#[inline(never)]
pub fn everything() {
    Random::new(any()).fill(any(), any());
    use_all::<u64, 6, 1024>();
    use_all::<u128, 16, 100>();
    use_all::<Wide<3>, 64, 196>();
}

/// Any value of the type, as far as the compiler knows.
pub fn any<T: Default>() -> T {
    black_box(T::default())
}

/// Makes the compiler work `result` out.
pub fn keep<T>(result: T) {
    black_box(result);
}

fn use_all<B: Bits, const COLORS: usize, const CELLS: usize>() {
    use_sets(black_box(B::EMPTY), black_box(B::EMPTY));

    keep(Flood::<B, COLORS, CELLS>::new(any(), any(), any()));
    if let Ok(board) = Flood::<B, COLORS, CELLS>::with_start(any(), any(), any(), any()) {
        use_flood(black_box(board));
    }
    let solver = &mut Solver::with_memory(any::<&mut [Frame<Flood<B, COLORS, CELLS>>]>(), []);
    keep(black_box(solver).start_flood(any(), any(), any(), any()));

    keep(Escape::<B>::new(any(), any(), any()));
    if let Ok(maze) = Escape::<B>::from_fn(any(), any(), |_| black_box(Tile::Wall)) {
        use_escape(black_box(maze));
    }

    keep(Gather::<B>::new(any(), any(), any()));
    if let Ok(maze) = Gather::<B>::from_fn(any(), any(), |_| black_box(Tile::Wall)) {
        use_gather(black_box(maze));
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

fn use_flood<B: Bits, const COLORS: usize, const CELLS: usize>(mut board: Flood<B, COLORS, CELLS>) {
    board.play(any());
    keep((board.width(), board.height(), board.start()));
    keep((board.color(any()), board.is_flooded(any())));
    keep(board.is_solved());
    board.frontier_colors().for_each(keep);
    board.quick_solution().for_each(keep);
    keep(board.solve().map(|moves| moves.iter().for_each(keep)));
    use_solver(board, any(), Flood::restart);
}

fn use_escape<B: Bits>(mut maze: Escape<B>) {
    maze.play(black_box(Direction::East));
    keep((maze.width(), maze.height(), maze.is_solved()));
    keep((maze.tile(any()), maze.sealed_walker()));
    keep(maze.quick_solution().map(|moves| moves.for_each(keep)));
    keep(maze.solve().map(|moves| moves.into_iter().for_each(keep)));
    use_solver(maze, black_box(Direction::East), Escape::restart);
}

fn use_gather<B: Bits>(mut maze: Gather<B>) {
    maze.play(black_box(Direction::East));
    keep((maze.width(), maze.height(), maze.is_solved()));
    keep((maze.tile(any()), maze.stranded()));
    keep(maze.quick_solution().map(|moves| moves.for_each(keep)));
    keep(maze.solve().map(|moves| moves.into_iter().for_each(keep)));
    use_solver(maze, black_box(Direction::East), Gather::restart);
}

/// `solve` has covered a solver of arrays. This one's slices may have any length.
fn use_solver<P: Playable>(puzzle: P, next: P::Move, restart: fn(&mut P)) {
    let solver = &mut Solver::with_memory(any::<&mut [Frame<P>]>(), any::<&mut [u64]>());
    // Hiding the solver before each call covers every state that it could be in.
    black_box(&mut *solver).start(puzzle);
    keep(black_box(&mut *solver).run(any()));
    keep(black_box(&mut *solver).play(next));
    keep(black_box(&mut *solver).is_within(any(), any()));
    keep(black_box(&mut *solver).keeps_par(next, any()));
    keep(
        black_box(&mut *solver)
            .hints(any())
            .map(|hints| hints.for_each(keep)),
    );
    keep(black_box(&mut *solver).go_back(restart));
    let solver = black_box(solver);
    keep(solver.hint());
    keep((solver.lower_bound(), solver.nodes(), solver.puzzle()));
    solver.solution().into_iter().flatten().for_each(keep);
}
