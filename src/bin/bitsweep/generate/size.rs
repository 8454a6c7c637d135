//! The rectangle that a generated puzzle fills. Cells are numbered row by row.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::MAX_SIDE;

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn is_square(self) -> bool {
        self.width == self.height
    }

    /// The cells east, north, south and west of `cell`, in that order, where there are any.
    pub fn neighbors(self, cell: usize) -> impl Iterator<Item = usize> {
        let (row, column) = (cell / self.width, cell % self.width);
        let east = (column + 1 < self.width).then(|| cell + 1);
        let north = (row > 0).then(|| cell - self.width);
        let south = (row + 1 < self.height).then(|| cell + self.width);
        let west = (column > 0).then(|| cell - 1);
        [east, north, south, west].into_iter().flatten()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| match text.trim().parse() {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ => Err(format!(
                "expected N or WIDTHxHEIGHT, such as 8 or 12x9, with sides from 1 to {MAX_SIDE}"
            )),
        };
        let (width, height) = (side(width)?, side(height)?);
        Ok(Self { width, height })
    }
}
