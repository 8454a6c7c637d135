//! Copies rows of the plainest spelling straight from the buffer: tiny puzzles are solved in less
//! time than splitting them into words would take.
//!
//! Whatever is unusual, wrong or not yet whole is declined, and left to the parser that asked.

use alloc::vec::Vec;

use crate::text::word::is_separator;

/// Whether `byte` is a cell that needs no second look. There are too few such to pass a limit.
pub fn is_color(byte: u8) -> bool {
    byte.is_ascii_alphanumeric()
}

pub fn is_maze_cell(byte: u8) -> bool {
    matches!(byte, b'0' | b'1' | b'.' | b'O')
}

/// The cells of the `height` lines that start `text`, and their bytes. Each must be `width` cells
/// and a line break, with one kind of separator between all cells or none.
#[inline]
pub fn rows(
    text: &[u8],
    (width, height): (usize, usize),
    is_cell: impl Fn(u8) -> bool,
) -> Option<(Vec<u8>, usize)> {
    let separator = text.get(1).copied().filter(|&byte| is_separator(byte));
    let length = if separator.is_some() {
        2 * width
    } else {
        width + 1
    };
    let (mut cells, mut plain) = (alloc::vec![0; width * height], true);
    let lines = text.get(..length * height)?.chunks_exact(length);
    for (row, line) in cells.chunks_exact_mut(width).zip(lines) {
        plain &= line[length - 1] == b'\n';
        let Some(separator) = separator else {
            row.copy_from_slice(&line[..width]);
            continue;
        };
        for (cell, pair) in row.iter_mut().zip(line[..length - 2].chunks_exact(2)) {
            *cell = pair[0];
            plain &= pair[1] == separator;
        }
        row[width - 1] = line[length - 2];
    }
    // A fold has no early exit, so it compiles to vector instructions.
    let plain = cells
        .iter()
        .fold(plain, |plain, &cell| plain & is_cell(cell));
    plain.then_some((cells, length * height))
}
