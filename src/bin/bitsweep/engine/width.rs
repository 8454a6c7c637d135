//! Chooses the set type for each puzzle.
//!
//! Every type listed here is one more copy of the search in the binary. Solving gets many, since
//! each spare word slows it. Proving and the beam search get few.

use bitsweep::proof::Provable;
use bitsweep::{Bits, BoardError, Cell, Direction, Escape, Flood, Wide};

use crate::puzzle::{Board, MAX_COLORS, Maze};

/// The colours that a board may have on `u64`. One with more goes to a wide type.
const FEW_COLORS: usize = 16;

/// A puzzle as plain data.
pub trait Solvable {
    type Move: Copy + Send + 'static;

    /// Whether only the first in order of the shortest solutions will do.
    const BREAKS_TIES: bool;

    /// Runs `task` on the fastest type that fits.
    fn pack_tightly<T: Task<Self::Move>>(&self, task: &mut T) -> T::Output;

    /// Runs `task` on one of a few types.
    fn pack_roughly<T: Task<Self::Move>>(&self, task: &mut T) -> T::Output;
}

/// Something to do with a puzzle once its type is known.
pub trait Task<M> {
    type Output;

    fn run<P: Packed<Move = M>>(&mut self, puzzle: P) -> Self::Output;
}

/// A puzzle on bitboards.
pub trait Packed: Provable<Set: Send, Note: Send, State: Send> + Clone + 'static {
    fn sealed_cell(&self) -> Option<Cell>;

    /// Some solution. Empty if there is none.
    fn quick_moves(&self) -> Vec<Self::Move>;
}

impl Solvable for Board {
    type Move = u8;

    const BREAKS_TIES: bool = false;

    fn pack_tightly<T: Task<u8>>(&self, task: &mut T) -> T::Output {
        // A packed grid is fastest while it fits one word. Past that, a table of regions beats `u128`.
        let by_cell = [flood::<u64, FEW_COLORS, T>()];
        narrowest(&by_cell, self.cells.len(), self, task).unwrap_or_else(|| {
            // A width that fills whole vectors is faster than one a little narrower.
            let by_region = [
                flood::<Wide<1>, MAX_COLORS, T>(),
                flood::<Wide<2>, MAX_COLORS, T>(),
                flood::<Wide<4>, MAX_COLORS, T>(),
                flood::<Wide<8>, MAX_COLORS, T>(),
                flood::<Wide<12>, MAX_COLORS, T>(),
                flood::<Wide<16>, MAX_COLORS, T>(),
            ];
            narrowest(&by_region, fewest_regions(self), self, task).expect(ALL_FIT)
        })
    }

    fn pack_roughly<T: Task<u8>>(&self, task: &mut T) -> T::Output {
        let by_region = [
            flood::<Wide<4>, MAX_COLORS, T>(),
            flood::<Wide<8>, MAX_COLORS, T>(),
            flood::<Wide<16>, MAX_COLORS, T>(),
        ];
        narrowest(&by_region, fewest_regions(self), self, task).expect(ALL_FIT)
    }
}

impl Solvable for Maze {
    type Move = Direction;

    const BREAKS_TIES: bool = true;

    fn pack_tightly<T: Task<Direction>>(&self, task: &mut T) -> T::Output {
        let widths = [
            escape::<u64, T>(),
            escape::<u128, T>(),
            escape::<Wide<4>, T>(),
            escape::<Wide<8>, T>(),
            escape::<Wide<16>, T>(),
        ];
        narrowest(&widths, 0, self, task).expect(ALL_FIT)
    }

    fn pack_roughly<T: Task<Direction>>(&self, task: &mut T) -> T::Output {
        let widths = [
            escape::<u128, T>(),
            escape::<Wide<4>, T>(),
            escape::<Wide<16>, T>(),
        ];
        narrowest(&widths, 0, self, task).expect(ALL_FIT)
    }
}

const ALL_FIT: &str = "the widest type fits every puzzle that the readers accept";

/// One set type. `run` is never inlined, which keeps the stack frame of a wide puzzle, some
/// hundreds of KiB, out of the narrow ones' way.
struct Width<G, T, Output> {
    capacity: usize,
    run: fn(&G, &mut T) -> Result<Output, BoardError>,
}

/// Runs `task` on the first of `widths` that fits a puzzle which needs at least `needed` bits.
fn narrowest<G, T, Output>(
    widths: &[Width<G, T, Output>],
    mut needed: usize,
    puzzle: &G,
    task: &mut T,
) -> Option<Output> {
    for width in widths {
        if needed <= width.capacity {
            match (width.run)(puzzle, task) {
                Ok(output) => return Some(output),
                Err(BoardError::TooLarge { needed: exact, .. }) => needed = exact,
                Err(_) => return None,
            }
        }
    }
    None
}

fn flood<B: Bits + Send + 'static, const COLORS: usize, T: Task<u8>>() -> Width<Board, T, T::Output>
{
    #[inline(never)]
    fn run<B: Bits + Send + 'static, const COLORS: usize, T: Task<u8>>(
        board: &Board,
        task: &mut T,
    ) -> Result<T::Output, BoardError> {
        Flood::<B, COLORS>::with_start(board.width, board.height, &board.cells, board.start)
            .map(|flood| task.run(flood))
    }
    Width {
        capacity: B::CAPACITY,
        run: run::<B, COLORS, T>,
    }
}

fn escape<B: Bits + Send + 'static, T: Task<Direction>>() -> Width<Maze, T, T::Output> {
    #[inline(never)]
    fn run<B: Bits + Send + 'static, T: Task<Direction>>(
        maze: &Maze,
        task: &mut T,
    ) -> Result<T::Output, BoardError> {
        pack_maze::<B>(maze).map(|escape| task.run(escape))
    }
    Width {
        capacity: B::CAPACITY,
        run: run::<B, T>,
    }
}

/// Apart from the task, so that all tasks share one copy.
fn pack_maze<B: Bits>(maze: &Maze) -> Result<Escape<B>, BoardError> {
    let tile = |cell: Cell| maze.tiles[cell.row * maze.width + cell.column];
    Escape::from_fn(maze.width, maze.height, tile)
}

/// A lower bound on a board's regions: each pair of equal neighbours joins at most two of them.
fn fewest_regions(board: &Board) -> usize {
    let equal = |a: &[u8], b: &[u8]| a.iter().zip(b).filter(|(a, b)| a == b).count();
    let rows = board.cells.chunks(board.width);
    let across: usize = rows.map(|row| equal(row, &row[1..])).sum();
    let down = equal(&board.cells, &board.cells[board.width..]);
    board.cells.len().saturating_sub(across + down)
}

impl<B: Bits + Send + 'static, const COLORS: usize> Packed for Flood<B, COLORS> {
    fn sealed_cell(&self) -> Option<Cell> {
        None
    }

    fn quick_moves(&self) -> Vec<u8> {
        self.quick_solution().collect()
    }
}

impl<B: Bits + Send + 'static> Packed for Escape<B> {
    fn sealed_cell(&self) -> Option<Cell> {
        self.sealed_walker()
    }

    fn quick_moves(&self) -> Vec<Direction> {
        self.quick_solution().into_iter().flatten().collect()
    }
}
