//! One face for the search of either puzzle on either word type, in the header's terms.
//!
//! Calls go through a trait object rather than an enum, so that a program that never starts one
//! kind of puzzle does not link its solver.

use core::mem::MaybeUninit;

use bitsweep::{Bits, Direction, Escape, Flood, Frame, Puzzle, Solver};

use crate::codes::*;

/// A caller's array of moves, which may never have been written.
pub(crate) type Moves = [MaybeUninit<u8>];

/// A solver whose frames and store are parts of the caller's buffer.
pub(crate) type BufferSolver<P> = Solver<P, &'static mut [Frame<P>], &'static mut [u64]>;

pub(crate) trait Search {
    fn run(&mut self, budget: u32) -> i32;
    fn lower_bound(&self) -> i32;
    fn solution(&self, moves: &mut Moves) -> Outcome;
    fn quick_solution(&self, moves: &mut Moves) -> Outcome;
    fn sealed_walker(&self) -> Outcome;
}

impl<P: Game> Search for BufferSolver<P> {
    fn run(&mut self, budget: u32) -> i32 {
        status_code(Solver::run(self, budget.into()))
    }

    fn lower_bound(&self) -> i32 {
        Solver::lower_bound(self) as i32
    }

    fn solution(&self, moves: &mut Moves) -> Outcome {
        write::<P>(Solver::solution(self), moves)
    }

    fn quick_solution(&self, moves: &mut Moves) -> Outcome {
        write::<P>(self.puzzle().and_then(P::quick_moves), moves)
    }

    fn sealed_walker(&self) -> Outcome {
        let cell = self.puzzle().and_then(P::sealed_cell);
        Ok(cell.ok_or(BITSWEEP_ERROR_NO_ANSWER)? as i32)
    }
}

/// Writes as much of a solution as fits, and returns its length if that is all of it.
fn write<P: Game>(solution: Option<impl Iterator<Item = P::Move>>, moves: &mut Moves) -> Outcome {
    let mut length = 0;
    for next in solution.ok_or(BITSWEEP_ERROR_NO_ANSWER)? {
        let slot = moves.get_mut(length).ok_or(BITSWEEP_ERROR_TOO_SHORT)?;
        slot.write(P::code(next));
        length += 1;
    }
    Ok(length as i32)
}

/// What the C functions need of a puzzle beyond its search.
pub(crate) trait Game: Puzzle + Sized + 'static {
    fn code(next: Self::Move) -> u8;
    fn quick_moves(&self) -> Option<impl Iterator<Item = Self::Move>>;
    fn sealed_cell(&self) -> Option<usize>;
}

impl<B: Bits + 'static> Game for Flood<B> {
    fn code(color: u8) -> u8 {
        color
    }

    fn quick_moves(&self) -> Option<impl Iterator<Item = u8>> {
        Some(self.quick_solution())
    }

    fn sealed_cell(&self) -> Option<usize> {
        None
    }
}

impl<B: Bits + 'static> Game for Escape<B> {
    fn code(direction: Direction) -> u8 {
        match direction {
            Direction::East => BITSWEEP_EAST,
            Direction::North => BITSWEEP_NORTH,
            Direction::South => BITSWEEP_SOUTH,
            Direction::West => BITSWEEP_WEST,
        }
    }

    fn quick_moves(&self) -> Option<impl Iterator<Item = Direction>> {
        self.quick_solution().ok()
    }

    fn sealed_cell(&self) -> Option<usize> {
        let cell = self.sealed_walker()?;
        Some(cell.row * self.width() + cell.column)
    }
}
