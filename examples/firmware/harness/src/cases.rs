//! The puzzles of `data/`, read from flash one at a time.

use bitsweep::Random;

pub const MAX_CELLS: usize = 196;

/// A square puzzle and its known answer.
pub struct Case {
    pub side: usize,
    pub answer: &'static str,
    cells: [u8; MAX_CELLS],
}

impl Case {
    /// The next board of a series, of six colours. Its answer is unknown.
    pub fn random_flood(side: usize, series: &mut Random) -> Self {
        let mut cells = [0; MAX_CELLS];
        series.fill(6, &mut cells[..side * side]);
        Self {
            side,
            answer: "",
            cells,
        }
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.side * self.side]
    }
}

pub fn floods_8() -> impl Iterator<Item = Case> {
    read(include_str!("../data/floods-8.txt"))
}

pub fn floods_9() -> impl Iterator<Item = Case> {
    read(include_str!("../data/floods-9.txt"))
}

pub fn floods_12() -> impl Iterator<Item = Case> {
    read(include_str!("../data/floods-12.txt"))
}

pub fn floods_14() -> impl Iterator<Item = Case> {
    read(include_str!("../data/floods-14.txt"))
}

pub fn mazes() -> impl Iterator<Item = Case> {
    read(include_str!("../data/mazes.txt"))
}

pub fn gatherings() -> impl Iterator<Item = Case> {
    read(include_str!("../data/gatherings.txt"))
}

fn read(text: &'static str) -> impl Iterator<Item = Case> {
    text.lines().map(|line| {
        let (digits, answer) = line.split_once(' ').expect("cells, then the answer");
        let mut cells = [0; MAX_CELLS];
        for (cell, digit) in cells.iter_mut().zip(digits.bytes()) {
            *cell = digit - b'0';
        }
        Case {
            side: digits.len().isqrt(),
            answer,
            cells,
        }
    })
}
