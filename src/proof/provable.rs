//! The puzzles of the firmware tier that a [`Prover`](super::Prover) takes.

use std::fmt::Display;
use std::vec::Vec;

use super::cuts::Bound;
use crate::bits::Bits;
use crate::flood::Flood;
use crate::game::{Aim, Board, Game, GameError, Maze};
use crate::grid::Cell;
use crate::lockstep::Escape;
use crate::puzzle::Puzzle;

/// A puzzle that the proof format covers: a [`Flood`] or an [`Escape`]. The trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Provable: Puzzle + Described {}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Provable for Flood<B, COLORS, CELLS> {}
impl<B: Bits> Provable for Escape<B> {}

/// A move displays as the format spells it.
pub(crate) trait Described: Bound<Move: Display + PartialEq> {
    type Game: Game<Move = Self::Move>;

    /// The puzzle as plain data, which the section's head is written from.
    fn game(&self) -> Result<Self::Game, GameError>;

    /// The bit of each cell, row by row, or `usize::MAX` if it has none.
    fn cell_bits(&self) -> Vec<usize>;

    /// The cells that show the puzzle to be unsolvable.
    fn trap(&self) -> Self::Set;

    /// The length of some solution, or zero if there is none.
    fn quick_length(&self) -> usize;
}

fn cells(width: usize, height: usize) -> impl Iterator<Item = Cell> {
    (0..width * height).map(move |index| Cell::new(index / width, index % width))
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Described for Flood<B, COLORS, CELLS> {
    type Game = Board;

    fn game(&self) -> Result<Board, GameError> {
        let colors = cells(self.width(), self.height()).map(|cell| self.color(cell));
        Board::grid(self.width(), colors.collect())?.with_start(self.start())
    }

    fn cell_bits(&self) -> Vec<usize> {
        cells(self.width(), self.height())
            .filter_map(|cell| self.bit(cell))
            .collect()
    }

    fn trap(&self) -> B {
        B::EMPTY
    }

    fn quick_length(&self) -> usize {
        self.quick_solution().count()
    }
}

impl<B: Bits> Described for Escape<B> {
    type Game = Maze;

    fn game(&self) -> Result<Maze, GameError> {
        let tiles = cells(self.width(), self.height()).filter_map(|cell| self.tile(cell));
        Ok(Maze::unchecked(Aim::Escape, self.width(), tiles.collect()))
    }

    fn cell_bits(&self) -> Vec<usize> {
        cells(self.width(), self.height())
            .map(|cell| self.plan.bit(cell).unwrap_or(usize::MAX))
            .collect()
    }

    fn trap(&self) -> B {
        self.plan.floor.without(self.plan.connected)
    }

    fn quick_length(&self) -> usize {
        self.quick_solution().map_or(0, Iterator::count)
    }
}
