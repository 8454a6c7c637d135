//! The lines of one puzzle's section, after its head.

use std::io::{self, Write};
use std::string::{String, ToString};
use std::vec::Vec;

use crate::bits::Bits;

pub(crate) struct Lines<W> {
    out: W,
    /// The bit of each cell, row by row.
    cell_bits: Vec<usize>,
    /// The first failure to write. Nothing is written after it.
    failure: Option<io::Error>,
    line: Vec<u8>,
    facts: u64,
    /// The level and the number of the highest fact about the start.
    root_fact: Option<(usize, u64)>,
}

impl<W: Write> Lines<W> {
    pub(crate) fn new(out: W, cell_bits: Vec<usize>) -> Self {
        Self {
            out,
            cell_bits,
            failure: None,
            line: Vec::new(),
            facts: 0,
            root_fact: None,
        }
    }

    pub(super) fn into_writer(self) -> W {
        self.out
    }

    /// Reports a failure to write.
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
        self.line.extend(b"fact");
        self.push_number(self.facts);
        self.push_number(level as u64);
        self.push_set(set.words().as_ref());
        citations.for_each(|cited| self.push_number(cited));
        self.end_line();
        self.facts
    }

    /// Notes that the latest fact, of `level`, is about the start.
    pub(super) fn mark_root(&mut self, level: usize) {
        self.root_fact = self.root_fact.max(Some((level, self.facts)));
    }

    /// Writes the solution, if there is one, and the claim that rests on the facts about the start.
    pub(crate) fn claim(
        &mut self,
        lower_bound: usize,
        moves: Option<Vec<String>>,
    ) -> io::Result<()> {
        match moves {
            None => write!(self.line, "undecided {lower_bound}")?,
            Some(moves) => {
                self.line.extend(b"solution");
                moves
                    .iter()
                    .try_for_each(|next| write!(self.line, " {next}"))?;
                match moves.len() {
                    length if length == lower_bound => write!(self.line, "\noptimal {length}")?,
                    length => write!(self.line, "\nbounded {lower_bound} {length}")?,
                }
            }
        }
        if let Some((_, fact)) = self.root_fact {
            self.push_number(fact);
        }
        self.end_line();
        self.check()
    }

    /// Writes the claim that nothing crosses between `side`, cell by cell, and the rest.
    pub(crate) fn claim_unsolvable(&mut self, side: &[bool]) -> io::Result<()> {
        self.line.extend(b"unsolvable");
        push_cells(&mut self.line, side, |&holds| holds);
        self.end_line();
        self.check()
    }

    /// Writes the claim that the walkers never get out of `traps`, each given as its words.
    pub(crate) fn claim_trapped(
        &mut self,
        traps: impl Iterator<Item = Vec<u64>>,
    ) -> io::Result<()> {
        for trap in traps {
            self.line.extend(b"trap");
            self.push_set(&trap);
            self.end_line();
        }
        self.line.extend(b"unsolvable");
        self.end_line();
        self.check()
    }

    fn end_line(&mut self) {
        self.line.push(b'\n');
        if self.failure.is_none() {
            self.failure = self.out.write_all(&self.line).err();
        }
        self.line.clear();
    }

    /// Appends the set that has these `words`.
    fn push_set(&mut self, words: &[u64]) {
        let holds = |&bit: &usize| {
            words
                .get(bit / 64)
                .is_some_and(|word| word.contains(bit % 64))
        };
        push_cells(&mut self.line, &self.cell_bits, holds);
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

impl Lines<Vec<u8>> {
    /// The bytes that have piled up.
    pub(crate) fn backlog(&self) -> usize {
        self.out.len()
    }

    /// Passes them on.
    pub(crate) fn drain_to(&mut self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.out)?;
        self.out.clear();
        Ok(())
    }
}

/// Appends a space and the `cells` that a set `holds`, in hexadecimal, four cells a digit.
fn push_cells<T>(line: &mut Vec<u8>, cells: &[T], holds: impl Fn(&T) -> bool) {
    let digit = |cells: &[T]| {
        let digit = (cells.iter()).fold(0, |digit, cell| digit << 1 | usize::from(holds(cell)));
        b"0123456789abcdef"[(digit << (4 - cells.len())) % 16]
    };
    let (fours, rest) = cells.as_chunks::<4>();
    line.push(b' ');
    line.extend(fours.iter().map(|cells| digit(cells)));
    line.extend((!rest.is_empty()).then(|| digit(rest)));
}
