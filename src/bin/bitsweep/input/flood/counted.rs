//! Reads the forms whose header says how many cells follow: `judge`, `sized` and `puchert`.

use std::io::Read;

use bitsweep::Cell;

use super::super::size::{judge_size, side};
use super::super::text::Text;
use super::super::words::{cell_count, characters, number, quoted};
use super::super::{FloodFormat, InputError, Located, Result, quick};
use super::palette::Palette;
use crate::puzzle::{Board, MAX_COLORS};

/// A reader for one of the three forms.
pub struct Counted {
    format: FloodFormat,
    /// A `sized` board is yielded at its last cell, so its optimum may still lie ahead.
    optimum_due: bool,
    /// The line of the last row of the last `judge` board, if each row had a line to itself.
    last_row: Option<u64>,
}

impl Counted {
    pub fn new(format: FloodFormat) -> Self {
        Self {
            format,
            optimum_due: false,
            last_row: None,
        }
    }

    pub fn read(&mut self, text: &mut Text<impl Read>) -> Result<Option<Located<Board>>> {
        if self.format == FloodFormat::Judge {
            let found = judge(text)?;
            if let Some(Located { line, puzzle, .. }) = &found {
                if self.last_row == Some(*line) {
                    text.doubt(
                        *line,
                        "a new board starts here, after the last row of the one above",
                    );
                }
                self.last_row =
                    Some(text.line_number()).filter(|&end| end == line + puzzle.height as u64);
            }
            return Ok(found);
        }
        if self.optimum_due {
            // Looking ahead holds the text, and a spreadsheet may end in a million empty rows.
            text.skip_remarks()?;
            self.skip_optimum(text)?;
        }
        let Some(rows) = text.word(true)? else {
            return Ok(None);
        };
        let line = text.line_number();
        let height = side(&rows, "row count", line)?;
        let columns = header_word(text, "column count")?;
        let width = side(&columns, "column count", text.line_number())?;
        self.optimum_due = self.format == FloodFormat::Sized;
        if self.optimum_due {
            sized(text, line, width, height)
        } else {
            puchert(text, line, width, height)
        }
        .map(Some)
    }

    /// Moves past the known optimum of the last board, if it has one: a number that ends its line.
    pub fn skip_optimum(&mut self, text: &mut Text<impl Read>) -> Result<()> {
        let is_optimum = |text: &mut Text<_>| -> Result<bool> {
            let is_number = text.word(true)?.is_some_and(|word| number(&word).is_some());
            Ok(is_number && matches!(text.skip_separators()?, None | Some(b'\n' | b'#')))
        };
        if std::mem::take(&mut self.optimum_due) && text.peek(is_optimum)? {
            text.word(true)?;
        }
        Ok(())
    }
}

fn judge(text: &mut Text<impl Read>) -> Result<Option<Located<Board>>> {
    if let Some(board) = quick::judge_board(text) {
        return Ok(Some(board));
    }
    let Some(side) = judge_size(text)? else {
        return Ok(None);
    };
    let line = text.line_number();
    let palette = cells(text, line, side, side, false)?;
    palette.check_numbers()?;
    Ok(Some(palette.into_board(text, line, side)))
}

fn sized(
    text: &mut Text<impl Read>,
    line: u64,
    width: usize,
    height: usize,
) -> Result<Located<Board>> {
    let colors = header_number(text, "colour count")?;
    if colors > MAX_COLORS {
        return Err(text.error(format!(
            "the colour count is over the limit of {MAX_COLORS}"
        )));
    }
    let palette = cells(text, line, width, height, true)?;
    if palette.color_count() > colors {
        let message = format!(
            "the board has {} colours, but its header says {colors}",
            palette.color_count()
        );
        return Err(InputError::new(line, message));
    }
    Ok(palette.into_board(text, line, width))
}

fn puchert(
    text: &mut Text<impl Read>,
    line: u64,
    width: usize,
    height: usize,
) -> Result<Located<Board>> {
    let start = Cell::new(
        header_number(text, "start row")?,
        header_number(text, "start column")?,
    );
    if start.row >= height || start.column >= width {
        return Err(text.error(format!(
            "the start ({start}, counted from 0) is outside the {height} rows and {width} columns"
        )));
    }
    let mut board = cells(text, line, width, height, false)?.into_board(text, line, width);
    board.puzzle.start = start;
    Ok(board)
}

fn header_word(text: &mut Text<impl Read>, what: &str) -> Result<String> {
    let line = text.line_number();
    text.word(true)?
        .ok_or_else(|| InputError::new(line, format!("the input ends before the {what}")))
}

fn header_number(text: &mut Text<impl Read>, what: &str) -> Result<usize> {
    let word = header_word(text, what)?;
    number(&word).ok_or_else(|| text.error(format!("found {}, expected the {what}", quoted(&word))))
}

/// The cells of the board whose header is on `header_line`: words, or rows of characters.
fn cells(
    text: &mut Text<impl Read>,
    header_line: u64,
    width: usize,
    height: usize,
    comments: bool,
) -> Result<Palette> {
    let total = width * height;
    let mut palette = Palette::default();
    let mut packed = false;
    // Each line that holds cells, and how many.
    let mut lines: Vec<(u64, usize)> = Vec::new();
    while palette.cell_count() < total {
        let (last_line, read) = (text.line_number(), palette.cell_count());
        let Some(word) = text.word(comments)? else {
            let message = format!(
                "the input ends after {read} of the {total} cells of the board \
                 on line {header_line}"
            );
            return Err(InputError::new(last_line, message));
        };
        let line = text.line_number();
        let row = characters(&word);
        if read == 0 && width > 1 && (row.len() == width || row.len() == total) {
            packed = text.at_line_end()?;
        }
        if packed {
            if row.len() != width && (read > 0 || row.len() != total) {
                return Err(text.error(format!(
                    "row has {}, expected {width}",
                    cell_count(row.len())
                )));
            }
            row.iter().try_for_each(|cell| palette.push(cell, line))?;
        } else {
            palette.push(&word, line)?;
            match lines.last_mut() {
                Some((last, count)) if *last == line => *count += 1,
                _ => lines.push((line, 1)),
            }
        }
    }
    // Line breaks are free, but a lone odd line among whole rows is more likely a slip, and a
    // short row would take the closing 0 for a cell.
    let whole_rows = lines.iter().filter(|&&(_, count)| count == width).count();
    if let Some(&(line, count)) = lines.iter().find(|(_, count)| count % width != 0)
        && whole_rows >= height.saturating_sub(2).max(1)
    {
        let cells = cell_count(count);
        text.doubt(
            line,
            format!("line has {cells} where others have {width}, and the cells are taken in order"),
        );
    }
    Ok(palette)
}
