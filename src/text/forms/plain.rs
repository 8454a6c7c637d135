//! Copies rows of the plainest spelling straight from the buffer: tiny puzzles are solved in less
//! time than splitting them into words would take.

use alloc::vec::Vec;

use crate::text::{Input, word::is_separator};

/// The cells of the `height` rows after any spaces and line breaks. Each must be `width` cells, with
/// one kind of separator between all or none, and then `end`, perhaps after a space. The cursor stops
/// before the last `end`, as it does after a word.
///
/// Whatever is unusual, wrong or not yet whole gives `None`, and is left to the parser that asked.
#[inline(always)]
pub fn rows(input: &mut Input, size: [usize; 2], end: u8, is_cell: impl Fn(&u8) -> bool) -> Plain {
    let ([width, height], text) = (size, input.buffered().as_bytes());
    let (gap, text) = text.split_at(text.iter().position(|b| !matches!(b, b' ' | b'\n'))?);
    let separator = Some(*text.get(1)?).filter(|&b| is_separator(b) && width > 1);
    let span = separator.map_or(width, |_| 2 * width - 1);
    let length = span + 1 + usize::from(*text.get(span)? != end);
    let lines = text.get(..length * height)?.chunks_exact(length);
    let mut plain = input.options.hole.is_none() && input.options.walls.is_empty();
    let mut cells = Vec::with_capacity(width * height);
    for line in lines {
        plain &= line[length - 1] == end && (line[span] == b' ' || length == span + 1);
        let Some(separator) = separator else {
            cells.extend_from_slice(&line[..width]);
            continue;
        };
        let pairs = line[..span].as_chunks::<2>().0;
        plain &= all(pairs, |pair| pair[1] == separator);
        cells.extend(pairs.iter().map(|pair| pair[0]));
        cells.push(line[span - 1]);
    }
    let breaks = gap.iter().filter(|&&byte| byte == b'\n').count() + height - 1;
    let bytes = gap.len() + length * height - 1;
    (plain && all(&cells, is_cell)).then(|| input.advance(bytes, breaks))?;
    Some(cells)
}

type Plain = Option<Vec<u8>>;

/// A fold has no early exit, so it compiles to vector instructions.
#[inline(always)]
pub fn all<T>(items: &[T], is_such: impl Fn(&T) -> bool) -> bool {
    items.iter().fold(true, |all, item| all & is_such(item))
}
