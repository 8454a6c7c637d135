//! A puzzle as a parser reads it: cells, and what they are called.

use alloc::string::String;
use alloc::vec::Vec;

use super::clean::unreadable;
use super::message::error;
use super::word::{cell_count, characters, key, quoted};
use super::{Error, Options, Result};
use crate::{Aim, Board, Cell};

/// The most bytes in the name of a colour.
const MAX_NAME: usize = 256;
/// The label of a hole.
pub const HOLE: u8 = u8::MAX;

#[derive(Default)]
pub struct Draft {
    pub line: u64,
    pub width: usize,
    /// Indexes into `colors`. With no `colors`, ASCII characters: a maze's cells always are.
    pub cells: Vec<u8>,
    /// In order of appearance.
    pub colors: Vec<Color>,
    pub start: Option<Cell>,
    pub edges: Option<Vec<(usize, usize)>>,
    /// The first thing wrong that left the layout whole, so that the parser went on to the end.
    pub fault: Option<Error>,
}

pub struct Color {
    /// The first spelling, and the line that has it.
    pub name: String,
    pub line: u64,
    pub key: String,
    pub uses: usize,
}

impl Draft {
    pub fn new(line: u64, width: usize) -> Self {
        Self {
            line,
            width,
            ..Self::default()
        }
    }

    /// A puzzle from rows of names, each with its line. The rows must make a rectangle.
    pub fn from_rows(rows: &[(u64, Vec<impl AsRef<str>>)], options: &Options) -> Result<Self> {
        let (first, width) = rows.first().map_or((1, 0), |row| (row.0, row.1.len()));
        let (mut draft, limit) = (Self::new(first, width), options.max_side());
        if width == 0 {
            return Err(error!(first, "found no cells, expected a row"));
        }
        for (index, &(line, ref row)) in rows.iter().enumerate() {
            let cells = || cell_count(row.len());
            if width > limit {
                return Err(error!(
                    line,
                    "row has {}, but the limit is {limit}",
                    cells()
                ));
            } else if index == limit {
                let advice = "a blank line separates puzzles";
                return Err(error!(
                    line,
                    "the grid has more rows than the limit of {limit}; {advice}"
                ));
            }
            row.iter()
                .for_each(|name| draft.push(name.as_ref(), line, options));
            if row.len() != width {
                let uneven = error!(
                    line,
                    "row has {}, expected {width} as on line {first}",
                    cells()
                );
                return Err(draft.fault.unwrap_or(uneven));
            }
        }
        Ok(draft)
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn refuse(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }

    /// Adds a cell that is spelled `name` on `line`.
    pub fn push(&mut self, name: &str, line: u64, options: &Options) {
        let label = match options.aim {
            Some(aim) => symbol(name, line, aim),
            None => self.label(name, line, options),
        };
        let label = label.map_err(|fault| self.refuse(fault)).unwrap_or(HOLE);
        if let Some(color) = self.colors.get_mut(usize::from(label)) {
            color.uses += 1;
        }
        self.cells.push(label);
    }

    fn label(&mut self, name: &str, line: u64, options: &Options) -> Result<u8> {
        if let Some(label) = self.colors.iter().position(|color| color.name == name) {
            return Ok(label as u8);
        }
        let refuse = |cause: &str| Err(error!(line, "{} {cause}", quoted(name)));
        if name.len() > MAX_NAME {
            return refuse("is longer than the limit of 256 bytes for a colour");
        }
        let key = key(name);
        if options.hole.as_deref() == Some(&key) {
            return Ok(HOLE);
        } else if let Some(label) = self.colors.iter().position(|color| color.key == key) {
            return Ok(label as u8);
        } else if let Some(fault) = unreadable(&name.replace(['\t', '\n'], "\u{B}")) {
            return Err(error!(line, "{fault}"));
        } else if name.trim().is_empty() {
            return refuse("is empty, but every cell needs a value");
        } else if self.colors.len() == Board::MAX_COLORS {
            return refuse("is one colour more than the limit of 64");
        }
        let (name, key) = (name.into(), key.into_owned());
        self.colors.push(Color {
            name,
            line,
            key,
            uses: 0,
        });
        Ok(self.colors.len() as u8 - 1)
    }
}

/// The maze symbol that `name` spells.
pub fn symbol(name: &str, line: u64, aim: Aim) -> Result<u8> {
    let (own, listed) = match aim {
        Aim::Escape => (&b"SE"[..], "S or E"),
        Aim::Gather => (&b"SGB "[..], "S, G or B"),
    };
    let known = |name: &str| match *key(name).as_bytes() {
        [symbol @ (b'#' | b'1' | b'O' | b'.' | b'0')] => Some(symbol),
        [letter] => own
            .iter()
            .copied()
            .find(|own| own.eq_ignore_ascii_case(&letter)),
        _ => None,
    };
    // `01` is two cells, though `1.0` is one.
    known(name)
        .filter(|_| name.len() == 1 || name.contains('.'))
        .ok_or_else(|| {
            match characters(name)
                .into_iter()
                .find(|cell| known(cell).is_none())
            {
                None => error!(
                    line,
                    "row has a gap beside {}; write a free cell as . or 0",
                    quoted(name)
                ),
                Some(stranger) => error!(
                    line,
                    "found {}, expected a wall (1, O or #), a free cell (0 or .), {listed}",
                    quoted(stranger)
                ),
            }
        })
}
