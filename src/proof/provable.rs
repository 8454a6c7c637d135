//! The puzzles of the firmware tier that a [`Prover`](super::Prover) takes.

use std::string::{String, ToString};
use std::vec::Vec;

use super::cuts::Bound;
use super::head;
use crate::bits::Bits;
use crate::flood::Flood;
use crate::game::{Aim, Neighbors};
use crate::grid::{Cell, Direction};
use crate::lockstep::Escape;
use crate::puzzle::Puzzle;

/// A puzzle that the proof format covers: a [`Flood`] or an [`Escape`]. The trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Provable: Puzzle + Described {}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Provable for Flood<B, COLORS, CELLS> {}
impl<B: Bits> Provable for Escape<B> {}

pub(crate) trait Described: Bound {
    /// The lines that open the puzzle's section.
    fn describe(&self) -> String;

    /// The bit of each cell, row by row, or `usize::MAX` if it has none.
    fn cell_bits(&self) -> Vec<usize>;

    /// The number of each move that a fact cites for, in the format's order. A move that the
    /// search does not know has none.
    fn cited_moves(&self) -> Vec<Option<usize>>;

    /// The cells that show the puzzle to be unsolvable.
    fn trap(&self) -> Self::Set;

    fn spell(next: Self::Move) -> String;

    /// The length of some solution, or zero if there is none.
    fn quick_length(&self) -> usize;
}

fn cells(width: usize, height: usize) -> impl Iterator<Item = Cell> {
    (0..width * height).map(move |index| Cell::new(index / width, index % width))
}

fn colors<B: Bits, const COLORS: usize, const CELLS: usize>(
    flood: &Flood<B, COLORS, CELLS>,
) -> Vec<Option<u8>> {
    let cells = cells(flood.width(), flood.height());
    cells.map(|cell| flood.color(cell)).collect()
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Described for Flood<B, COLORS, CELLS> {
    fn describe(&self) -> String {
        head::flood(self.width(), self.start(), Neighbors::Four, &colors(self))
    }

    fn cell_bits(&self) -> Vec<usize> {
        cells(self.width(), self.height())
            .filter_map(|cell| self.bit(cell))
            .collect()
    }

    fn cited_moves(&self) -> Vec<Option<usize>> {
        let labels = head::distinct_labels(&colors(self));
        let moves = self.moves(&self.initial());
        labels
            .iter()
            .map(|&label| moves.members().find(|&color| self.label(color) == label))
            .collect()
    }

    fn trap(&self) -> B {
        B::EMPTY
    }

    fn spell(color: u8) -> String {
        color.to_string()
    }

    fn quick_length(&self) -> usize {
        self.quick_solution().count()
    }
}

impl<B: Bits> Described for Escape<B> {
    fn describe(&self) -> String {
        let tiles = cells(self.width(), self.height()).filter_map(|cell| self.tile(cell));
        head::maze(Aim::Escape, self.width(), &tiles.collect::<Vec<_>>())
    }

    fn cell_bits(&self) -> Vec<usize> {
        cells(self.width(), self.height())
            .map(|cell| self.plan.bit(cell).unwrap_or(usize::MAX))
            .collect()
    }

    fn cited_moves(&self) -> Vec<Option<usize>> {
        (0..Direction::ALL.len()).map(Some).collect()
    }

    fn trap(&self) -> B {
        self.plan.floor.without(self.plan.connected)
    }

    fn spell(direction: Direction) -> String {
        direction.to_string()
    }

    fn quick_length(&self) -> usize {
        self.quick_solution().map_or(0, Iterator::count)
    }
}
