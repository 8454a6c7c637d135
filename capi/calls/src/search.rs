//! One face for the search of any puzzle on any set type, in the header's terms.

use core::mem::MaybeUninit;

use bitsweep::{Bits, Cell, Direction, Escape, Flood, Frame, Gather, Playable, Solver};

use crate::codes::*;

/// A caller's array of moves or cells, which may never have been written.
pub(crate) type Bytes = [MaybeUninit<u8>];

/// A solver whose frames and store are parts of the caller's buffer.
pub(crate) type BufferSolver<P> = Solver<P, &'static mut [Frame<P>], &'static mut [u64]>;

pub(crate) trait Search {
    fn run(&mut self, budget: u32) -> i32;
    fn play(&mut self, code: u8) -> Outcome;
    fn lower_bound(&self) -> i32;
    fn solution(&self, moves: &mut Bytes) -> Outcome;
    fn quick_solution(&self, moves: &mut Bytes) -> Outcome;
    fn sealed_walker(&self) -> Outcome;
    fn is_solved(&self) -> bool;
    /// The colour or tile of `cell`, if the puzzle has that cell.
    fn cell(&self, cell: Cell) -> Option<u8>;
}

impl<P: Game> Search for BufferSolver<P> {
    fn run(&mut self, budget: u32) -> i32 {
        status_code(Solver::run(self, budget.into()))
    }

    fn play(&mut self, code: u8) -> Outcome {
        let next = P::Move::decode(code).ok_or(BITSWEEP_ERROR_MOVE)?;
        Ok(status_code(Solver::play(self, next)))
    }

    fn lower_bound(&self) -> i32 {
        Solver::lower_bound(self) as i32
    }

    fn solution(&self, moves: &mut Bytes) -> Outcome {
        write(Solver::solution(self), moves)
    }

    fn quick_solution(&self, moves: &mut Bytes) -> Outcome {
        write(self.puzzle().and_then(P::quick_moves), moves)
    }

    fn sealed_walker(&self) -> Outcome {
        let cell = self.puzzle().and_then(P::sealed_cell);
        Ok(cell.ok_or(BITSWEEP_ERROR_NO_ANSWER)? as i32)
    }

    fn is_solved(&self) -> bool {
        self.puzzle()
            .is_some_and(|puzzle| puzzle.is_goal(&puzzle.initial()))
    }

    fn cell(&self, cell: Cell) -> Option<u8> {
        self.puzzle()?.cell(cell)
    }
}

/// Writes as much of a solution as fits, and returns its length if that is all of it.
pub(crate) fn write(solution: Option<impl Iterator<Item: Coded>>, moves: &mut Bytes) -> Outcome {
    let mut length = 0;
    for next in solution.ok_or(BITSWEEP_ERROR_NO_ANSWER)? {
        let slot = moves.get_mut(length).ok_or(BITSWEEP_ERROR_TOO_SHORT)?;
        slot.write(next.encode());
        length += 1;
    }
    Ok(length as i32)
}

/// A move, which C knows as a byte.
pub(crate) trait Coded: Sized {
    fn encode(self) -> u8;
    fn decode(code: u8) -> Option<Self>;
}

impl Coded for u8 {
    fn encode(self) -> u8 {
        self
    }

    fn decode(color: u8) -> Option<u8> {
        Some(color)
    }
}

impl Coded for Direction {
    fn encode(self) -> u8 {
        match self {
            Self::East => BITSWEEP_EAST,
            Self::North => BITSWEEP_NORTH,
            Self::South => BITSWEEP_SOUTH,
            Self::West => BITSWEEP_WEST,
        }
    }

    fn decode(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|next| next.encode() == code)
    }
}

/// What the C functions need of a puzzle beyond its search.
pub(crate) trait Game: Playable<Move: Coded> + Sized + 'static {
    fn restart(&mut self);
    fn quick_moves(&self) -> Option<impl Iterator<Item = Self::Move>>;
    fn sealed_cell(&self) -> Option<usize>;
    fn cell(&self, cell: Cell) -> Option<u8>;
}

impl<B: Bits + 'static, const COLORS: usize, const CELLS: usize> Game for Flood<B, COLORS, CELLS> {
    fn restart(&mut self) {
        self.restart();
    }

    fn quick_moves(&self) -> Option<impl Iterator<Item = u8>> {
        Some(self.quick_solution())
    }

    fn sealed_cell(&self) -> Option<usize> {
        None
    }

    fn cell(&self, cell: Cell) -> Option<u8> {
        self.color(cell)
    }
}

impl<B: Bits + 'static> Game for Escape<B> {
    fn restart(&mut self) {
        self.restart();
    }

    fn quick_moves(&self) -> Option<impl Iterator<Item = Direction>> {
        self.quick_solution().ok()
    }

    fn sealed_cell(&self) -> Option<usize> {
        let cell = self.sealed_walker()?;
        Some(cell.row * self.width() + cell.column)
    }

    fn cell(&self, cell: Cell) -> Option<u8> {
        self.tile(cell).map(tile_code)
    }
}

impl<B: Bits + 'static> Game for Gather<B> {
    fn restart(&mut self) {
        self.restart();
    }

    fn quick_moves(&self) -> Option<impl Iterator<Item = Direction>> {
        self.quick_solution().ok()
    }

    fn sealed_cell(&self) -> Option<usize> {
        let cell = self.stranded()?;
        Some(cell.row * self.width() + cell.column)
    }

    fn cell(&self, cell: Cell) -> Option<u8> {
        self.tile(cell).map(tile_code)
    }
}
