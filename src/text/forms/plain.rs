//! Copies rows of the plainest spelling straight from the buffer: tiny puzzles are solved in less
//! time than splitting them into words would take.

use alloc::vec::Vec;

use crate::text::word::is_separator;

/// The cells of the `height` rows that start `text`, and their bytes. Each must be `width` cells,
/// with one kind of separator between all or none, and then `end`, perhaps after a space. Whatever
/// is unusual, wrong or not yet whole gives `None`, and is left to the parser that asked.
#[inline(always)]
pub fn rows(text: &[u8], size: [usize; 2], end: u8, is_cell: impl Fn(&u8) -> bool) -> Plain {
    let [width, height] = size;
    let separator = Some(*text.get(1)?).filter(|&b| is_separator(b) && width > 1);
    let span = separator.map_or(width, |_| 2 * width - 1);
    let length = span + 1 + usize::from(*text.get(span)? != end);
    let lines = text.get(..length * height)?.chunks_exact(length);
    let (mut cells, mut plain) = (alloc::vec![0; width * height], true);
    for (row, line) in cells.chunks_exact_mut(width).zip(lines) {
        plain &= line[length - 1] == end && (line[span] == b' ' || length == span + 1);
        let Some(separator) = separator else {
            row.copy_from_slice(&line[..width]);
            continue;
        };
        for (cell, pair) in row.iter_mut().zip(line[..span].as_chunks::<2>().0) {
            (*cell, plain) = (pair[0], plain & (pair[1] == separator));
        }
        row[width - 1] = line[span - 1];
    }
    // A fold has no early exit, so it compiles to vector instructions.
    let plain = (cells.iter()).fold(plain, |plain, cell| plain & is_cell(cell));
    plain.then_some((cells, length * height))
}

type Plain = Option<(Vec<u8>, usize)>;
