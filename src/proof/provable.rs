//! How each puzzle is spelled in a proof.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use super::cuts::Bound;
use crate::bits::Bits;
use crate::escape::Escape;
use crate::flood::Flood;
use crate::grid::{Cell, Direction};
use crate::puzzle::{Puzzle, Reason};

/// A puzzle that the proof format covers: a [`Flood`] or an [`Escape`]. The trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Provable: Puzzle + Spelled {}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Provable for Flood<B, COLORS, CELLS> {}
impl<B: Bits> Provable for Escape<B> {}

pub(crate) trait Spelled: Bound {
    /// The lines that open the puzzle's section.
    fn describe(&self) -> String;

    /// The bit of each cell, row by row, or `usize::MAX` if it has none.
    fn cell_bits(&self) -> Vec<usize>;

    /// The number of each move that a fact cites for, in the format's order. A move that the
    /// search does not know has none.
    fn cited_moves(&self) -> Vec<Option<usize>>;

    /// The cells that a fact's line lists.
    fn listed(reason: Reason<Self::Set, Self::Note>) -> Self::Set;

    /// The cells that show the puzzle to be unsolvable.
    fn trap(&self) -> Self::Set;

    fn spell(next: Self::Move) -> String;

    /// The length of some solution, or zero if there is none.
    fn quick_length(&self) -> usize;
}

fn rows(width: usize, height: usize) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    (0..height).map(move |row| (0..width).map(move |column| Cell::new(row, column)))
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Spelled for Flood<B, COLORS, CELLS> {
    fn describe(&self) -> String {
        let (width, height, Cell { row, column }) = (self.width(), self.height(), self.start());
        let mut text = format!("flood {width} {height} {row} {column}\n");
        for row in rows(width, height) {
            let labels: Vec<String> = row
                .filter_map(|cell| self.color(cell))
                .map(Self::spell)
                .collect();
            text += &format!("row {}\n", labels.join(" "));
        }
        text
    }

    fn cell_bits(&self) -> Vec<usize> {
        rows(self.width(), self.height())
            .flatten()
            .filter_map(|cell| self.bit(cell))
            .collect()
    }

    fn cited_moves(&self) -> Vec<Option<usize>> {
        let cells = rows(self.width(), self.height()).flatten();
        let mut labels: Vec<u8> = cells.filter_map(|cell| self.color(cell)).collect();
        labels.sort_unstable();
        labels.dedup();
        let moves = self.moves(&self.initial());
        labels
            .iter()
            .map(|&label| moves.members().find(|&color| self.label(color) == label))
            .collect()
    }

    fn listed(reason: Reason<B, B>) -> B {
        reason.note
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

impl<B: Bits> Spelled for Escape<B> {
    fn describe(&self) -> String {
        let mut text = format!("escape {} {}\n", self.width(), self.height());
        for row in rows(self.width(), self.height()) {
            let tiles: String = row
                .filter_map(|cell| Some(self.tile(cell)?.symbol()))
                .collect();
            text += &format!("row {tiles}\n");
        }
        text
    }

    fn cell_bits(&self) -> Vec<usize> {
        let cells = rows(self.width(), self.height()).flatten();
        cells
            .map(|cell| self.plan.bit(cell).unwrap_or(usize::MAX))
            .collect()
    }

    fn cited_moves(&self) -> Vec<Option<usize>> {
        (0..Direction::ALL.len()).map(Some).collect()
    }

    fn listed(reason: Reason<B>) -> B {
        reason.set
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
