//! The cells below a header: one row a line if they can be read so, and else word by word.

use alloc::vec::Vec;

use super::plain;
use crate::text::Format::{self, Judge, Puchert, Sized};
use crate::text::word::{cell_count, characters, number};
use crate::text::{Draft, Error, Input, Line, Result};

pub const IS_COMMENT: &str = "the line is read as a comment; pass --hole '#' if it is a row";

/// Whether `line` has as many sizes as a header of `format`.
pub fn is_header(format: Format, line: &Line) -> bool {
    let length = 1 + usize::from(format != Judge) + usize::from(format == Sized);
    line.numbers().len() == length && !line.numbers().contains(&0)
}

/// Where line breaks fall among the cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// After each row, or it is an error.
    OnlyRows,
    /// After each row so far, so that an odd line is in doubt.
    Rows,
    Free,
}

/// A header's form, its line, and the width and height that it gives.
#[derive(Clone, Copy)]
pub struct Cells(pub Format, pub u64, pub [usize; 2]);

impl Cells {
    pub fn read(&self, input: &mut Input, layout: &mut Layout) -> Result<Draft> {
        let (Self(format, line, [width, height]), is_maze) = (*self, input.options.aim.is_some());
        let (last, text) = (*layout, input.buffered());
        let is_below = text.strip_prefix(' ').unwrap_or(text).starts_with('\n');
        if last == Layout::Free && text.starts_with('\n') {
            *layout = Layout::Rows;
        }
        let is_spaced = last == Layout::Free && matches!(text.as_bytes(), [b' ', _, b' ', ..]);
        let mut row = |end| plain::rows(input, [width * height, 1], end, u8::is_ascii_digit);
        let is_maze_cell = |byte: &u8| matches!(byte, b'0' | b'1' | b'.' | b'O');
        let plain = match (is_below, is_maze) {
            (true, true) => plain::rows(input, self.2, b'\n', is_maze_cell),
            (true, false) => plain::rows(input, self.2, b'\n', u8::is_ascii_digit),
            (false, false) if is_spaced => row(b' ').or_else(|| row(b'\n')),
            _ => None,
        };
        if let Some(cells) = plain {
            return Ok(Draft::new(line, width, cells));
        }
        let (odd, is_slip) = match input.attempt(|input| self.rows(input)) {
            Ok(draft) => return Ok(draft),
            Err(failure) => failure,
        };
        let swapped = |input: &mut Input| Self(format, line, [height, width]).rows(input);
        if let Some(Ok(draft)) = (width.min(height) > 1).then(|| input.attempt(swapped)) {
            ensure!(format != Puchert, line => "the header has its columns first, expected rows");
            doubt!(input, line => "the header is read as columns and rows, as the lines are; \
                put all cells on one line if it has its rows first");
            return Ok(draft);
        }
        if last == Layout::OnlyRows {
            return Err(odd);
        } else if last == Layout::Free || !is_slip || width == 1 {
            *layout = Layout::Free;
            return self.words(input);
        }
        // Line breaks are free, but an odd line among whole rows is more likely a slip: a short
        // row would take the next size for a cell. Only a header, an optimum or a 0 may come next.
        let (draft, is_alone) = (self.words(input), self.at_line_end(input));
        let next = input.peek(Input::filled_line).ok().flatten();
        let may_follow = next.is_none_or(|next| match next.numbers()[..] {
            [size] => size == 0 || format == Sized || is_alone,
            _ => is_alone && is_header(format, &next),
        });
        if !may_follow || draft.is_err() || (is_maze && is_alone) {
            return Err(odd);
        } else if is_alone || odd.line != input.line {
            doubt!(input, odd.line => "{}, and the cells are taken in order", odd.message);
        }
        draft
    }

    fn has_comments(&self, input: &Input) -> bool {
        self.0 == Sized && !input.options.is_hole("#")
    }

    fn at_line_end(&self, input: &mut Input) -> bool {
        input.at_line_end(self.has_comments(input))
    }

    /// One row a line. An error comes with whether a line beside the odd one is a whole row.
    fn rows(&self, input: &mut Input) -> Result<Draft, (Error, bool)> {
        let Self(_, line, [width, height]) = *self;
        let (mut draft, mut at) = (Draft::new(line, width, Vec::new()), input.line);
        if !self.at_line_end(input) {
            return Err((error!(line => "found cells beside the header"), false));
        }
        while draft.height() < height {
            let (rows, noun) = (draft.height(), input.options.noun());
            let row = input.line().map_err(|error| (error, rows > 0))?;
            let Some(mut row) = row else {
                let cut = error!(at => "the input ends after {rows} of the {height} rows of the \
                    {noun} on line {line}");
                return Err((cut, rows > 0));
            };
            let has_comments = self.has_comments(input) && !row.text.contains(['"', '\'']);
            if let (true, Some(mark)) = (has_comments, row.text.find('#')) {
                if mark == 0 && row.words.len() == width {
                    doubt!(input, row.number, slight: true => "{IS_COMMENT}");
                }
                row = Line::new(row.number, &row.text[..mark]);
            }
            let cells = match width {
                _ if row.is_blank() => continue,
                1 => row.words().collect(),
                _ => row.cells(),
            };
            at = row.number;
            if cells.len() != width {
                // Where the puzzle is complete, nothing more may be waited for.
                let is_slip =
                    rows > 0 || cells.len() < width * height && input.peek_line().width == width;
                return Err((uneven(at, cells.len(), width), is_slip));
            }
            draft.extend(&cells, at, &input.options);
        }
        // The cursor stays on the last row, as it does after a word.
        input.unread_break();
        Ok(draft)
    }

    /// Cells with line breaks anywhere. A word may be a whole row, or the whole puzzle.
    fn words(&self, input: &mut Input) -> Result<Draft> {
        let (Self(_, line, [width, height]), noun) = (*self, input.options.noun());
        let (mut draft, mut packed) = (Draft::new(line, width, Vec::new()), false);
        while draft.height() < height {
            let (at, read, total) = (input.line, draft.cells.len(), width * height);
            let word = input.word(self.has_comments(input))?.unwrap_or_default();
            ensure!(!word.is_empty(), at =>
                "the input ends after {read} of the {total} cells of the {noun} on line {line}");
            let row = characters(&word);
            let is_row = row.len() == width || (read == 0 && row.len() == total);
            if read == 0 && width > 1 && is_row {
                let is_decimal = number(&word).is_some() && word.contains('.');
                packed = input.options.aim.is_some() && !is_decimal || self.at_line_end(input);
            }
            match (packed, is_row) {
                (true, true) => draft.extend(&row, input.line, &input.options),
                (true, false) => return Err(uneven(input.line, row.len(), width)),
                (false, _) => draft.extend(&[&word], input.line, &input.options),
            }
        }
        Ok(draft)
    }
}

fn uneven(line: u64, cells: usize, width: usize) -> Error {
    error!(line => "row has {}, expected {width}", cell_count(cells))
}
