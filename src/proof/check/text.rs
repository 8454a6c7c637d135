//! Splits a proof into lines, words, numbers and sets, and bounds each of them.

use std::fmt;
use std::io::{BufRead, Read};
use std::vec::Vec;

use super::error::{Fault, ensure, fail};
use super::set::Set;

/// Room for a solution that leads 1024 walkers out one by one, over 1024 cells each.
const MAX_LINE_BYTES: usize = 8 << 20;
/// Every number fits 32 bits, so that all platforms accept the same proofs.
const MAX_NUMBER: u32 = u32::MAX;

/// A version of the format. The second only adds to the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    One,
    Two,
}

pub(super) struct Lines<'a> {
    input: &'a mut dyn BufRead,
    line: Vec<u8>,
    number: u64,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: &'a mut dyn BufRead) -> Self {
        Self {
            input,
            line: Vec::new(),
            number: 0,
        }
    }

    /// The number of the line that was asked for last.
    pub(super) fn number(&self) -> u64 {
        self.number
    }

    fn read(&mut self) -> Result<usize, Fault> {
        self.number += 1;
        self.line.clear();
        let mut input = (&mut self.input).take(MAX_LINE_BYTES as u64);
        Ok(input.read_until(b'\n', &mut self.line)?)
    }

    /// The next line. It must have its line break, or a cut could turn one number into another.
    pub(super) fn next_line(&mut self) -> Result<&[u8], Fault> {
        let length = self.read()?;
        match self.line.strip_suffix(b"\n") {
            Some(line) => Ok(line.strip_suffix(b"\r").unwrap_or(line)),
            None if length == MAX_LINE_BYTES => fail!("the line is longer than {length} bytes"),
            None => fail!("the proof is cut short, expected whole lines up to `end`"),
        }
    }

    pub(super) fn next(&mut self) -> Result<Words<'_>, Fault> {
        self.next_line().map(Words::of)
    }

    pub(super) fn end(&mut self) -> Result<(), Fault> {
        ensure!(
            self.read()? == 0,
            "found more after `end`, expected nothing"
        );
        Ok(())
    }
}

/// What is left of a line. Each space ends a word, so a stray space makes an empty word.
pub(super) struct Words<'a>(Option<&'a [u8]>);

impl<'a> Iterator for Words<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let mut parts = self.0?.splitn(2, |&byte| byte == b' ');
        let word = parts.next();
        self.0 = parts.next();
        word
    }
}

impl<'a> Words<'a> {
    pub(super) fn of(line: &'a [u8]) -> Self {
        Self(Some(line))
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn end(mut self) -> Result<(), Fault> {
        match self.next() {
            Some(word) => fail!("found {}, expected the end of the line", Quoted(word)),
            None => Ok(()),
        }
    }

    pub(super) fn word(&mut self, what: &str) -> Result<&'a [u8], Fault> {
        match self.next() {
            Some(word) => Ok(word),
            None => fail!("found the end of the line, expected {what}"),
        }
    }

    /// Takes the next word if it is `word`, and says whether it was.
    pub(super) fn skip_if(&mut self, word: &str) -> bool {
        let mut rest = Self(self.0);
        let is_next = rest.next() == Some(word.as_bytes());
        if is_next {
            *self = rest;
        }
        is_next
    }

    pub(super) fn expect(&mut self, keyword: &str) -> Result<(), Fault> {
        let word = self.word(keyword)?;
        ensure!(
            word == keyword.as_bytes(),
            "found {}, expected {keyword}",
            Quoted(word)
        );
        Ok(())
    }

    pub(super) fn number(&mut self, what: &str) -> Result<usize, Fault> {
        let word = self.word(what)?;
        match parse_number(word) {
            Some(number) => Ok(number),
            None => fail!(
                "found {}, expected {what}: a number up to {MAX_NUMBER}",
                Quoted(word)
            ),
        }
    }

    pub(super) fn number_below(&mut self, what: &str, limit: usize) -> Result<usize, Fault> {
        let number = self.number(what)?;
        ensure!(
            number < limit,
            "found {number}, expected {what}: a number below {limit}"
        );
        Ok(number)
    }

    /// A set of cells of a grid that has `count` of them.
    pub(super) fn cells(&mut self, count: usize) -> Result<Set, Fault> {
        let (word, digits) = (self.word("a set")?, count.div_ceil(4));
        ensure!(
            word.len() == digits,
            "the set has {} digits, expected {digits}",
            word.len()
        );
        let mut cells = Set::of(count, []);
        for (place, &digit) in word.iter().enumerate() {
            let four = CELLS_OF_DIGIT[usize::from(digit)];
            ensure!(
                four != NO_DIGIT,
                "found {}, expected 0 to 9 or a to f",
                Quoted(&[digit])
            );
            cells.insert_four(4 * place, four);
        }
        ensure!(
            !(count..4 * digits).any(|cell| cells.contains(cell)),
            "the set has a cell beyond the grid's {count}"
        );
        Ok(cells)
    }
}

const NO_DIGIT: u8 = u8::MAX;

/// Each hexadecimal digit's four bits, reversed, because its highest bit is its first cell.
const CELLS_OF_DIGIT: [u8; 256] = {
    let mut table = [NO_DIGIT; 256];
    let mut value = 0_u8;
    while value < 16 {
        table[b"0123456789abcdef"[value as usize] as usize] = value.reverse_bits() >> 4;
        value += 1;
    }
    table
};

/// A decimal number with no sign and no leading zero.
pub(super) fn parse_number(word: &[u8]) -> Option<usize> {
    if matches!(word, [] | [b'0', _, ..]) {
        return None;
    }
    let append = |number: u32, &digit| {
        number
            .checked_mul(10)?
            .checked_add(char::from(digit).to_digit(10)?)
    };
    word.iter().try_fold(0, append)?.try_into().ok()
}

/// Shows a word of the proof in a message: briefly, and without control characters.
pub(super) struct Quoted<'a>(pub(super) &'a [u8]);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.split_at_checked(24) {
            Some((head, [_, ..])) => write!(f, "\"{}...\"", head.escape_ascii()),
            _ => write!(f, "\"{}\"", self.0.escape_ascii()),
        }
    }
}
