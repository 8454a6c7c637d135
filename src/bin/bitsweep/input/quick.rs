//! Reads the plainest spelling of a puzzle straight from buffered bytes.
//!
//! Each function declines whatever is unusual, wrong or not yet whole. The general readers then
//! take over from the same place, and give the same puzzle wherever both apply.

use std::io::Read;

use bitsweep::Cell;

use super::Located;
use super::text::Text;
use super::words::is_separator;
use crate::puzzle::{Board, MAX_SIDE, Names};

/// A `line` board of letters and digits.
pub fn line_board(text: &mut Text<impl Read>) -> Option<Located<Board>> {
    let length = text.buffered().find('\n')?;
    let cells = &text.buffered().as_bytes()[..length];
    let side = length.isqrt();
    if !is_plain(cells) || side * side != length || !(1..=MAX_SIDE).contains(&side) {
        return None;
    }
    let board = Located::new(text.line_number(), board(side, cells.to_vec()));
    text.advance(length + 1, 1);
    Some(board)
}

/// A `judge` board of digits, with one space between the cells of a row.
pub fn judge_board(text: &mut Text<impl Read>) -> Option<Located<Board>> {
    let (found, side) = judge_puzzle(text, 2, |bytes, row| {
        separated_row(bytes, b' ', u8::is_ascii_digit, row)
    })?;
    Some(Located::new(found.line, board(side, found.puzzle)))
}

/// A `grid` board of letters and digits with two rows or more, and the empty line after it.
pub fn grid_board(text: &mut Text<impl Read>) -> Option<Located<Board>> {
    let length = text.buffered().find('\n')?;
    let mut rest = text.buffered().as_bytes();
    let separator = rest
        .get(1)
        .copied()
        .filter(|&byte| is_separator(byte) && length % 2 == 1);
    let width = if separator.is_some() {
        length.div_ceil(2)
    } else {
        length
    };
    if !(1..=MAX_SIDE).contains(&width) {
        return None;
    }
    let (mut cells, mut height) = ([0; MAX_SIDE * MAX_SIDE], 0);
    while *rest.first()? != b'\n' {
        let (bytes, after) = rest.split_at_checked(length)?;
        let row = cells[..width * MAX_SIDE].get_mut(height * width..(height + 1) * width)?;
        match separator {
            Some(separator) => {
                separated_row(bytes, separator, u8::is_ascii_alphanumeric, row).then_some(())?
            }
            None => is_plain(bytes).then(|| row.copy_from_slice(bytes))?,
        }
        rest = after.strip_prefix(b"\n")?;
        height += 1;
    }
    if height < 2 {
        return None;
    }
    let board = Located::new(
        text.line_number(),
        board(width, cells[..width * height].to_vec()),
    );
    text.advance(height * (length + 1) + 1, height as u64 + 1);
    Some(board)
}

/// Whether all are letters and digits, of which there are too few to pass the limit on colours.
fn is_plain(cells: &[u8]) -> bool {
    // A fold has no early exit, so it compiles to vector instructions.
    cells
        .iter()
        .fold(true, |plain, byte| plain & byte.is_ascii_alphanumeric())
}

/// Copies every other byte to `row`. Returns whether they are cells, with `separator` between.
fn separated_row(
    bytes: &[u8],
    separator: u8,
    is_cell: impl Fn(&u8) -> bool,
    row: &mut [u8],
) -> bool {
    let mut plain = true;
    for (cell, pair) in row.iter_mut().zip(bytes.chunks_exact(2)) {
        *cell = pair[0];
        plain &= is_cell(&pair[0]) & (pair[1] == separator);
    }
    let last = bytes[bytes.len() - 1];
    row[row.len() - 1] = last;
    plain && is_cell(&last)
}

/// The symbols and the size of a `judge` maze that is written in 0 and 1, or in `.` and `O`.
pub fn judge_maze(text: &mut Text<impl Read>) -> Option<(Located<Vec<u8>>, usize)> {
    judge_puzzle(text, 1, |bytes, row| {
        row.copy_from_slice(bytes);
        bytes.iter().fold(true, |plain, byte| {
            plain & matches!(byte, b'0' | b'1' | b'.' | b'O')
        })
    })
}

/// A size and as many rows, whose cells lie `stride` bytes apart and pass `read_row`.
fn judge_puzzle(
    text: &mut Text<impl Read>,
    stride: usize,
    read_row: impl Fn(&[u8], &mut [u8]) -> bool,
) -> Option<(Located<Vec<u8>>, usize)> {
    let mut rest = text.buffered().as_bytes();
    let mut line_breaks = skip_space(&mut rest);
    let line = text.line_number() + line_breaks;
    let (side, digits) = match *rest {
        [units @ b'1'..=b'9', b' ' | b'\n', ..] => (units - b'0', 1),
        [tens @ b'1'..=b'3', units @ b'0'..=b'9', b' ' | b'\n', ..] => {
            (10 * (tens - b'0') + (units - b'0'), 2)
        }
        _ => return None,
    };
    let side = Some(usize::from(side)).filter(|&side| side <= MAX_SIDE)?;
    rest = &rest[digits..];
    let mut cells = vec![0; side * side];
    for row in cells.chunks_exact_mut(side) {
        line_breaks += skip_space(&mut rest);
        let (bytes, after) = rest.split_at_checked((side - 1) * stride + 1)?;
        if !read_row(bytes, row) || !matches!(after.first(), Some(b' ' | b'\n')) {
            return None;
        }
        rest = after;
    }
    text.advance(text.buffered().len() - rest.len(), line_breaks);
    Some((Located::new(line, cells), side))
}

/// Drops leading spaces and line breaks, and counts the line breaks.
fn skip_space(rest: &mut &[u8]) -> u64 {
    let mut line_breaks = 0;
    while let [byte @ (b' ' | b'\n'), after @ ..] = *rest {
        line_breaks += u64::from(*byte == b'\n');
        *rest = after;
    }
    line_breaks
}

fn board(width: usize, cells: Vec<u8>) -> Board {
    Board {
        width,
        height: cells.len() / width,
        cells,
        start: Cell::new(0, 0),
        names: Names::Ascii,
    }
}
