//! Measures the first block of lines, for detection to weigh against a header.

use std::io::Read;

use super::super::FloodFormat::{self, Judge};
use super::super::text::Text;
use super::one_line::square_side;
use crate::puzzle::MAX_SIDE;

/// The shape of the lines before the first blank one.
pub struct Block {
    /// The cells on each line.
    pub widths: Vec<usize>,
    /// Whether no line has a separator.
    pub packed: bool,
    pub last_line: u64,
    /// Whether the end of the block was seen.
    pub whole: bool,
}

impl Block {
    /// Stops as soon as the lines cannot be a grid, even one with a slip in it.
    pub fn measure(text: &mut Text<impl Read>) -> Self {
        let mut block = Self {
            widths: Vec::new(),
            packed: true,
            last_line: 0,
            whole: false,
        };
        while block.height() <= MAX_SIDE && block.misfits() < 2 {
            match text.line_of_block() {
                Ok(Some(line)) => {
                    block.widths.push(line.width());
                    block.packed &= line.words().len() == 1;
                    block.last_line = line.number;
                }
                end => {
                    block.whole = end.is_ok();
                    break;
                }
            }
        }
        block
    }

    pub fn width(&self) -> usize {
        self.widths.first().copied().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.widths.len()
    }

    /// Lines that are not as wide as the first.
    pub fn misfits(&self) -> usize {
        self.widths
            .iter()
            .filter(|&&width| width != self.width())
            .count()
    }

    /// A rectangle of two or more rows and columns, of any size, with at most one row astray.
    pub fn is_like_grid(&self) -> bool {
        self.width() > 1 && self.misfits() <= 1 && self.height() - self.misfits() > 1
    }

    /// A rectangle within the limits.
    pub fn is_grid(&self) -> bool {
        self.misfits() == 0 && self.width().max(self.height()) <= MAX_SIDE
    }

    /// A grid of one row or one column.
    pub fn is_strip(&self) -> bool {
        self.is_grid() && self.width().min(self.height()) == 1
    }

    /// Whether the first line has as many cells as a square board.
    pub fn starts_square(&self) -> bool {
        square_side(self.width()).is_some()
    }

    /// Whether the first line is better taken for a header, though its board cannot be read.
    pub fn follows_a_header(&self, format: FloodFormat) -> bool {
        match self.widths[..] {
            [width] => width == 1,
            _ if self.misfits() == 0 || self.is_like_grid() => false,
            // A number of three digits or more is a row if the next line is much like it.
            [first, second, ..] if first > 2 && format == Judge && self.packed => {
                first.abs_diff(second) > 2
                    && (!self.starts_square() || square_side(second).is_none())
            }
            _ => true,
        }
    }
}
