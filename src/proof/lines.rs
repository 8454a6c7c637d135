//! The lines of one puzzle's section, after its head.

use std::io::{self, Write};
use std::string::{String, ToString};
use std::vec::Vec;

use crate::bits::Bits;

pub(super) struct Lines<W> {
    out: W,
    /// The bit of each cell, row by row.
    cell_bits: Vec<usize>,
    /// The first failure to write. Nothing is written after it.
    failure: Option<io::Error>,
    line: Vec<u8>,
    facts: u64,
}

impl<W: Write> Lines<W> {
    pub(super) fn new(out: W, cell_bits: Vec<usize>) -> Self {
        Self {
            out,
            cell_bits,
            failure: None,
            line: Vec::new(),
            facts: 0,
        }
    }

    /// Reports a failure to write a fact.
    pub(super) fn check(&self) -> io::Result<()> {
        match &self.failure {
            Some(error) => Err(io::Error::new(error.kind(), error.to_string())),
            None => Ok(()),
        }
    }

    /// Writes a fact, and returns its number.
    pub(super) fn fact(
        &mut self,
        level: usize,
        set: impl Bits,
        citations: impl Iterator<Item = u64>,
    ) -> u64 {
        self.facts += 1;
        self.line.clear();
        self.line.extend(b"fact");
        self.push_number(self.facts);
        self.push_number(level as u64);
        self.push_set(set);
        citations.for_each(|cited| self.push_number(cited));
        self.line.push(b'\n');
        if self.failure.is_none() {
            self.failure = self.out.write_all(&self.line).err();
        }
        self.facts
    }

    /// Writes a solution, and the claim that rests on `root_fact`, or on none if that is zero.
    pub(super) fn claim(
        self,
        lower_bound: usize,
        moves: impl ExactSizeIterator<Item = String>,
        root_fact: u64,
    ) -> io::Result<W> {
        let (mut out, length) = (self.out, moves.len());
        write!(out, "solution")?;
        for next in moves {
            write!(out, " {next}")?;
        }
        if length == lower_bound {
            write!(out, "\noptimal {length}")?;
        } else {
            write!(out, "\nbounded {lower_bound} {length}")?;
        }
        if root_fact > 0 {
            write!(out, " {root_fact}")?;
        }
        writeln!(out)?;
        Ok(out)
    }

    /// Writes the claim that a walker cannot leave `trap`.
    pub(super) fn claim_unsolvable(mut self, trap: impl Bits) -> io::Result<W> {
        self.line = b"unsolvable".to_vec();
        self.push_set(trap);
        self.line.push(b'\n');
        self.out.write_all(&self.line)?;
        Ok(self.out)
    }

    /// Appends a space and `set` in hexadecimal, four cells a digit.
    fn push_set(&mut self, set: impl Bits) {
        let holds = |bit: usize| set.word(bit / 64).contains(bit % 64);
        self.line.push(b' ');
        self.line.extend(self.cell_bits.chunks(4).map(|bits| {
            let digit = bits
                .iter()
                .fold(0, |digit, &bit| digit << 1 | usize::from(holds(bit)));
            b"0123456789abcdef"[(digit << (4 - bits.len())) % 16]
        }));
    }

    /// Appends a space and `number` in decimal.
    fn push_number(&mut self, mut number: u64) {
        let start = self.line.len();
        loop {
            self.line.push(b'0' + (number % 10) as u8);
            number /= 10;
            if number == 0 {
                break;
            }
        }
        self.line.push(b' ');
        self.line[start..].reverse();
    }
}
