//! The lines up to a blank one, against which a title or a header is weighed.

use alloc::vec::Vec;

use super::Format::{self, Counted, Graph, Judge, Puchert, Rectangle, Sized};
use super::word::square_side;
use super::{Input, Line};

/// The most lines below the first that detection waits for. It is also the side of the largest
/// grid that is preferred to one board a line.
pub const LONGEST_WAIT: usize = 32;

/// How sure it is that a first line is a title or a header, and no row. If it is only `Possible`,
/// the line is read as a row. Unless it is `Clear`, a notice names the other reading.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Clear,
    /// The doubt is too slight for `FromStr` to refuse the text.
    Slight,
    Likely,
    Possible,
}

#[derive(Default)]
pub struct Opening {
    pub lines: Vec<Line>,
    /// Whether the end of the block was seen.
    pub whole: bool,
    /// The last of the rows whose sides the first line names, if that is no row itself, or else 0.
    pub body_end: u64,
}

impl Opening {
    /// Reads lines until so many are `misfits`. With 0, it reads one.
    pub fn read(input: &mut Input, misfits: usize) -> Self {
        let (mut opening, is_maze) = (Self::default(), input.options.aim.is_some());
        loop {
            let (line, is_first) = (input.line_of_block(), opening.lines.is_empty());
            let is_row = |line: &Line| !is_maze || is_first || !line.is_prose(&input.options);
            let line = line.map(|line| line.filter(is_row));
            opening.whole = matches!(line, Ok(None));
            let Ok(Some(line)) = line else { return opening };
            opening.lines.push(line);
            if opening.lines.len() > LONGEST_WAIT || opening.misfits() >= misfits {
                return opening;
            }
        }
    }

    pub fn is_packed(&self) -> bool {
        self.lines.iter().all(Line::is_word)
    }

    /// Lines that differ from the first in their number of cells or of words.
    pub fn misfits(&self) -> usize {
        let is_misfit = |line: &&Line| line.shape() != self.lines[0].shape();
        self.lines.iter().filter(is_misfit).count()
    }

    /// A rectangle of two or more rows and columns, with at most one row astray.
    pub fn is_like_grid(&self) -> bool {
        self.lines[0].width > 1 && self.misfits() <= 1 && self.lines.len() - self.misfits() > 1
    }

    /// The forms whose header is a line like the first, the likelier first.
    pub fn own_forms(&self) -> &'static [Format] {
        let header = self.lines[0].numbers();
        // Under a count, a size has its line to itself and announces the width of the next.
        let announces = |size: &Line, row: &Line| row.width > 1 && size.numbers() == [row.width];
        let has_size = matches!(&self.lines[..], [_, size, row, ..] if announces(size, row));
        match (header.len(), header.contains(&0)) {
            (1, false) if has_size && !self.is_like_grid() => &[Counted, Judge],
            (1, false) => &[Judge, Counted],
            (2, false) => &[Puchert, Rectangle],
            (3, false) => &[Sized],
            (4, _) => &[Graph],
            _ => &[],
        }
    }

    /// Whether the first line is better taken for a header, though its puzzle cannot be read.
    pub fn has_header(&self) -> bool {
        match Vec::from_iter(self.lines.iter().map(|line| line.width))[..] {
            [width] => width == 1,
            _ if self.misfits() == 0 || self.is_like_grid() || self.lines[0].is_marked() => false,
            // A number of three digits or more is a row if the next line is much like it.
            [first, second, ..] if first > 2 && self.is_packed() => {
                first.abs_diff(second) > 2 && square_side(first).and(square_side(second)).is_none()
            }
            _ => true,
        }
    }
}
