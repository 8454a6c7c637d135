//! Copies sizes and rows of the plainest spelling straight from the buffer: tiny puzzles are solved in
//! less time than splitting them into words would take.
//!
//! Whatever is unusual, wrong or not yet whole is left as it is, to the parser that asked.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::text::{Input, word::is_separator};

/// The characters that may be the cells of a plain puzzle.
pub struct Alphabet([bool; 256]);

pub static DIGITS: Alphabet = Alphabet::of("0123456789");
static LETTERS: Alphabet = Alphabet::of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
pub static DIGITS_AND_LETTERS: Alphabet = LETTERS.and("0123456789");

impl Alphabet {
    pub const fn of(characters: &str) -> Self {
        Self([false; _]).and(characters)
    }

    const fn and(&self, characters: &str) -> Self {
        let (mut all, mut index) = (self.0, 0);
        while index < characters.len() {
            all[characters.as_bytes()[index] as usize] = true;
            index += 1;
        }
        Self(all)
    }

    /// Letters if the `first` cell is one, and else digits. A cell of the other kind may be a slip.
    pub fn like(first: u8) -> &'static Self {
        if LETTERS.has(first) {
            &LETTERS
        } else {
            &DIGITS
        }
    }

    pub fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }
}

/// The text after any spaces and line breaks, and the bytes and the line breaks before it.
#[inline(always)]
fn after_gap<'a>(input: &'a Input) -> (&'a [u8], usize, usize) {
    let (text, mut gap, mut breaks) = (input.bytes(), 0, 0);
    while let Some(&byte @ (b' ' | b'\n')) = text.get(gap) {
        (gap, breaks) = (gap + 1, breaks + usize::from(byte == b'\n'));
    }
    (&text[gap..], gap, breaks)
}

/// The next word, if it is a number of one or two digits within `range`.
#[inline(always)]
pub fn number(input: &mut Input, range: RangeInclusive<usize>) -> Option<usize> {
    let (text, gap, breaks) = after_gap(input);
    let (number, digits) = match *text {
        [ones @ b'0'..=b'9', b' ' | b'\n', ..] => (ones - b'0', 1),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', b' ' | b'\n', ..] => {
            (10 * (tens - b'0') + (ones - b'0'), 2)
        }
        _ => return None,
    };
    let number = Some(number.into()).filter(|number| range.contains(number))?;
    input.advance(gap + digits, breaks);
    Some(number)
}

/// Replaces `cells` by the next `height` rows. Each must be `width` cells, with one kind of
/// separator between all or none, and then `end`, perhaps after a space. The cursor stops before the
/// last `end`, as it does after a word. With `None`, the cells are of no use.
pub fn rows(
    input: &mut Input,
    [width, height]: [usize; 2],
    end: u8,
    alphabet: &Alphabet,
    cells: &mut Vec<u8>,
) -> Option<()> {
    let (text, gap, breaks) = after_gap(input);
    let separator = *text.get(1)?;
    let is_spaced = is_separator(separator) && width > 1;
    let span = if is_spaced { 2 * width - 1 } else { width };
    let length = span + 1 + usize::from(*text.get(span)? != end);
    let mut text = text.get(..length * height)?;
    input.options.is_plain().then_some(())?;

    cells.resize(width * height, 0);
    let mut unfilled = &mut cells[..];
    for _ in 0..height {
        let (line, row);
        ((line, text), (row, unfilled)) = (text.split_at(length), unfilled.split_at_mut(width));
        (line[length - 1] == end && (length == span + 1 || line[span] == b' ')).then_some(())?;
        // The cells that a separator follows, and then the bare ones.
        let (pairs, bare) = line[..span].split_at(if is_spaced { span - 1 } else { 0 });
        let (front, back) = row.split_at_mut(pairs.len() / 2);
        for (cell, &[first, second]) in front.iter_mut().zip(pairs.as_chunks().0) {
            *cell = (second == separator && alphabet.has(first)).then_some(first)?;
        }
        for (cell, &byte) in back.iter_mut().zip(bare) {
            *cell = alphabet.has(byte).then_some(byte)?;
        }
    }
    input.advance(gap + length * height - 1, breaks + height - 1);
    Some(())
}

/// A fold has no early exit, so it compiles to vector instructions.
#[inline(always)]
pub fn all<T>(items: &[T], is_such: impl Fn(&T) -> bool) -> bool {
    items.iter().fold(true, |all, item| all & is_such(item))
}
