//! Random Flood-It boards. The order of every draw is part of what a seed means.

use bitsweep::Cell;

use super::length::Recipe;
use super::random::Random;
use super::size::Size;
use crate::puzzle::{Board, Names};

/// Boards with labels in `0..colors`, flooded from the top left.
pub struct Boards {
    pub size: Size,
    pub colors: usize,
}

impl Boards {
    /// A length that no board exceeds, as each move can take at least one cell.
    pub fn length_limit(&self) -> usize {
        if self.colors == 1 {
            0
        } else {
            self.size.cells() - 1
        }
    }

    /// The cells of each region, in the order of the regions' first cells.
    fn regions(&self, board: &Board) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.size.cells()];
        let mut regions = Vec::new();
        for (first, color) in board.cells.iter().enumerate() {
            let (mut region, mut pending) = (Vec::new(), vec![first]);
            while let Some(cell) = pending.pop() {
                if !seen[cell] && board.cells[cell] == *color {
                    seen[cell] = true;
                    region.push(cell);
                    pending.extend(self.size.neighbors(cell));
                }
            }
            regions.extend((!region.is_empty()).then_some(region));
        }
        regions
    }
}

impl Recipe for Boards {
    type Puzzle = Board;

    fn fresh(&self, random: &mut Random) -> Board {
        let cells = (0..self.size.cells()).map(|_| random.below(self.colors) as u8);
        Board {
            width: self.size.width,
            height: self.size.height,
            cells: cells.collect(),
            start: Cell::new(0, 0),
            names: Names::Ascii,
        }
    }

    /// Gives one cell another colour.
    fn varied(&self, board: &Board, random: &mut Random) -> Option<Board> {
        let mut board = board.clone();
        let cell = &mut board.cells[random.below(self.size.cells())];
        *cell = ((usize::from(*cell) + 1 + random.below(self.colors - 1)) % self.colors) as u8;
        Some(board)
    }

    /// Gives one region the colour of a region beside it.
    fn simplified(&self, board: &Board, random: &mut Random) -> Option<Board> {
        let regions = self.regions(board);
        let region = &regions[random.below(regions.len())];
        let beside: Vec<u8> = (region.iter().flat_map(|cell| self.size.neighbors(*cell)))
            .map(|cell| board.cells[cell])
            .filter(|color| *color != board.cells[region[0]])
            .collect();
        let color = random.pick(&beside)?;
        let mut board = board.clone();
        for cell in region {
            board.cells[*cell] = color;
        }
        Some(board)
    }
}
