//! Reads the plainest spelling of a puzzle straight from buffered bytes.
//!
//! Each function declines whatever is unusual, wrong or not yet whole. The general readers then
//! take over from the same place, and give the same puzzle wherever both apply.

use std::io::Read;

use bitsweep::Cell;

use super::Located;
use super::text::Text;
use crate::puzzle::{Board, MAX_SIDE, Names};

/// A `line` board of letters and digits, of which there are too few to pass the limit on colours.
pub fn line_board(text: &mut Text<impl Read>) -> Option<Located<Board>> {
    let length = text.buffered().find('\n')?;
    let cells = &text.buffered().as_bytes()[..length];
    let side = length.isqrt();
    let plain = cells
        .iter()
        .fold(true, |plain, byte| plain & byte.is_ascii_alphanumeric());
    if !plain || side * side != length || !(1..=MAX_SIDE).contains(&side) {
        return None;
    }
    let board = Located::new(text.line_number(), square(side, cells.to_vec()));
    text.advance(length + 1, 1);
    Some(board)
}

/// A `judge` board of letters and digits, with one space between the cells of a row.
pub fn judge_board(text: &mut Text<impl Read>) -> Option<Located<Board>> {
    let (found, side) = judge_puzzle(text, 2, |bytes, row| {
        let mut plain = true;
        for (cell, pair) in row.iter_mut().zip(bytes.chunks_exact(2)) {
            *cell = pair[0];
            plain &= pair[0].is_ascii_alphanumeric() & (pair[1] == b' ');
        }
        let last = bytes[bytes.len() - 1];
        row[row.len() - 1] = last;
        plain && last.is_ascii_alphanumeric()
    })?;
    Some(Located::new(found.line, square(side, found.puzzle)))
}

/// The symbols and the size of a `judge` maze that is written in 0 and 1, or in `.` and `O`.
pub fn judge_maze(text: &mut Text<impl Read>) -> Option<(Located<Vec<u8>>, usize)> {
    judge_puzzle(text, 1, |bytes, row| {
        row.copy_from_slice(bytes);
        bytes
            .iter()
            .all(|byte| matches!(byte, b'0' | b'1' | b'.' | b'O'))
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

fn square(side: usize, cells: Vec<u8>) -> Board {
    Board {
        width: side,
        height: side,
        cells,
        start: Cell::new(0, 0),
        names: Names::Ascii,
    }
}
