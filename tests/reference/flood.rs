//! The rules of Flood-It.

use super::{Rules, neighbor};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: usize,
    pub height: usize,
    /// One label a cell, row by row.
    pub cells: Vec<u8>,
    /// An index into `cells`.
    pub start: usize,
}

impl Board {
    pub fn new(width: usize, height: usize, cells: Vec<u8>, start: usize) -> Self {
        assert!(cells.len() == width * height && start < cells.len());
        Self {
            width,
            height,
            cells,
            start,
        }
    }

    /// A board from rows of digits with white space between them, flooded from the top left.
    pub fn parse(text: &str) -> Self {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let cells = rows.concat().bytes().map(|digit| digit - b'0').collect();
        Self::new(rows[0].len(), rows.len(), cells, 0)
    }

    fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> {
        (0..4).filter_map(move |direction| neighbor(self.width, self.height, cell, direction))
    }

    /// The distinct labels of the cells that pass `test`, in ascending order.
    pub fn colors_where(&self, test: impl Fn(usize) -> bool) -> Vec<u8> {
        let mut colors = Vec::new();
        for (cell, color) in self.cells.iter().enumerate() {
            if !colors.contains(color) && test(cell) {
                colors.push(*color);
            }
        }
        colors.sort_unstable();
        colors
    }
}

impl Rules for Board {
    /// Whether the flood holds each cell.
    type State = Vec<bool>;
    type Move = u8;

    fn start(&self) -> Vec<bool> {
        let mut flooded = vec![false; self.cells.len()];
        flooded[self.start] = true;
        self.play(&flooded, self.cells[self.start])
    }

    /// The colours beside the flood. No other colour changes anything.
    fn moves(&self, flooded: &Vec<bool>) -> Vec<u8> {
        self.colors_where(|cell| !flooded[cell] && self.neighbors(cell).any(|next| flooded[next]))
    }

    fn play(&self, flooded: &Vec<bool>, color: u8) -> Vec<bool> {
        let mut flooded = flooded.clone();
        let mut pending = Vec::with_capacity(flooded.len());
        pending.extend((0..flooded.len()).filter(|&cell| flooded[cell]));
        while let Some(cell) = pending.pop() {
            for next in self.neighbors(cell) {
                if !flooded[next] && self.cells[next] == color {
                    flooded[next] = true;
                    pending.push(next);
                }
            }
        }
        flooded
    }

    fn is_solved(&self, flooded: &Vec<bool>) -> bool {
        !flooded.contains(&false)
    }

    /// The number of colours left outside the flood.
    fn bound(&self, flooded: &Vec<bool>) -> usize {
        self.colors_where(|cell| !flooded[cell]).len()
    }
}
