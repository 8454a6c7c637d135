//! Copies rows of the plainest spelling straight from the buffer: tiny puzzles are solved in less
//! time than splitting them into words would take.

use alloc::vec::Vec;

use crate::text::word::is_separator;

/// The cells of the `height` lines that start `text`, and their bytes. Each must be `width` cells
/// and a line break, with one kind of separator between all cells or none. Whatever is unusual,
/// wrong or not yet whole gives `None`, and is left to the parser that asked.
#[inline]
pub fn rows(text: &[u8], size: [usize; 2], is_cell: fn(&u8) -> bool) -> Option<(Vec<u8>, usize)> {
    let [width, height] = size;
    let separator = text.get(1).copied().filter(|&byte| is_separator(byte));
    let length = width + separator.map_or(1, |_| width);
    let lines = text.get(..length * height)?.chunks_exact(length);
    let (mut cells, mut plain) = (Vec::with_capacity(width * height), true);
    for line in lines {
        plain &= line[length - 1] == b'\n';
        if let Some(separator) = separator {
            cells.extend(line.chunks_exact(2).map(|pair| pair[0]));
            let pairs = line[..length - 2].chunks_exact(2);
            plain = pairs.fold(plain, |plain, pair| plain & (pair[1] == separator));
        } else {
            cells.extend_from_slice(&line[..width]);
        }
    }
    // A fold has no early exit, so it compiles to vector instructions.
    let plain = (cells.iter()).fold(plain, |plain, cell| plain & is_cell(cell));
    plain.then_some((cells, length * height))
}
