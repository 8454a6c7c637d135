//! A puzzle as a parser reads it: cells, and what they are called.

use alloc::string::String;
use alloc::vec::Vec;

use super::clean::check_readable;
use super::word::{cell_count, characters, key, quoted};
use super::{Error, Options, Result};
use crate::{Bits, Board, Cell};

/// The label of a hole.
pub const HOLE: u8 = u8::MAX;

/// Rows of names, each with its line.
pub type Rows = Vec<(u64, Vec<String>)>;

#[derive(Default)]
pub struct Draft {
    pub line: u64,
    pub width: usize,
    pub height: usize,
    /// Indexes into `colors`. With no `colors`, ASCII characters: a maze's cells always are.
    pub cells: Vec<u8>,
    /// The first spelling of each colour, and the line that has it.
    pub colors: Vec<(String, u64)>,
    pub start: Option<Cell>,
    pub edges: Option<Vec<(usize, usize)>>,
    /// The first thing wrong that left the layout whole, so that the parser went on to the end.
    pub fault: Option<Error>,
}

impl Draft {
    pub fn new(line: u64, size: [usize; 2]) -> Self {
        let mut draft = Self::default();
        draft.begin(line, size);
        draft
    }

    /// Becomes a puzzle with no cells yet, and keeps its room for them.
    #[inline]
    pub fn begin(&mut self, line: u64, [width, height]: [usize; 2]) {
        (self.line, self.width, self.height) = (line, width, height);
        (self.start, self.edges, self.fault) = (None, None, None);
        self.cells.clear();
        self.colors.clear();
    }

    /// A puzzle from [`Rows`], which must make a rectangle.
    pub fn from_rows(rows: &[(u64, Vec<impl AsRef<str>>)], options: &Options) -> Result<Self> {
        let (first, width) = rows.first().map_or((1, 0), |row| (row.0, row.1.len()));
        let mut draft = Self::new(first, [width, rows.len()]);
        let limit = options.max_side();
        ensure!(width > 0, first => "found no cells, expected a row");
        ensure!(width <= limit, first => "row has {width} cells, but the limit is {limit}");
        for (index, &(line, ref row)) in rows.iter().enumerate() {
            ensure!(index < limit, line => "the grid has more rows than the limit of {limit}; \
                a blank line separates puzzles");
            draft.extend(row, line, options);
            ensure!(row.len() == width || draft.fault.is_some(), line =>
                "row has {}, expected {width} as on line {first}", cell_count(row.len()));
        }
        draft.fault.take().map_or(Ok(draft), Err)
    }

    pub fn color_count(&self) -> usize {
        if !self.colors.is_empty() {
            return self.colors.len();
        }
        let characters = self.cells.iter().filter(|cell| cell.is_ascii());
        characters.fold(0_u128, |all, &cell| all | 1 << cell).len()
    }

    /// How many cells have the colour at this place in `colors`.
    pub fn uses(&self, color: usize) -> usize {
        let is_it = |cell: &&u8| usize::from(**cell) == color;
        self.cells.iter().filter(is_it).count()
    }

    /// Keeps the first fault. Returns the value, or the default if there is none.
    pub fn note<T: Default>(&mut self, outcome: Result<T>) -> T {
        let keep = |fault| _ = self.fault.get_or_insert(fault);
        outcome.map_err(keep).unwrap_or_default()
    }

    /// Adds the cells that are spelled `names` on `line`.
    pub fn extend(&mut self, names: &[impl AsRef<str>], line: u64, options: &Options) {
        for name in names {
            let label = match options.aim {
                Some(_) => symbol(name.as_ref(), line, options),
                None => self.label(name.as_ref(), line, options),
            };
            let label = self.note(label);
            self.cells.push(label);
        }
    }

    fn label(&mut self, name: &str, line: u64, options: &Options) -> Result<u8> {
        let exact = self.colors.iter().position(|color| color.0 == name);
        let alike = || self.colors.iter().position(|c| key(&c.0) == key(name));
        ensure!(name.len() <= 256, line =>
            "{} is longer than the limit of 256 bytes for a colour", quoted(name));
        if exact.is_none() && options.is_hole(name) {
            return Ok(HOLE);
        } else if let Some(label) = exact.or_else(alike) {
            return Ok(label as u8);
        }
        check_readable(name, line)?;
        ensure!(!name.trim().is_empty() && !name.contains(['\t', '\n']), line =>
            "found {name:?}, expected the name of a colour");
        ensure!(self.colors.len() < Board::MAX_COLORS, line =>
            "{} is one colour more than the limit of 64", quoted(name));
        self.colors.push((name.into(), line));
        Ok(self.colors.len() as u8 - 1)
    }
}

/// The maze symbol that `name` spells.
fn symbol(name: &str, line: u64, options: &Options) -> Result<u8> {
    if let (1, Some(symbol)) = (name.len(), options.symbol(name)) {
        return Ok(symbol);
    }
    // `01` is two cells, though `1.0` is one.
    let value = name.contains(['.', '+']).then(|| key(name));
    let cells = characters(value.as_deref().unwrap_or(name));
    if let Some(stranger) = cells.iter().find(|cell| options.symbol(cell).is_none()) {
        let own = options.symbol("E").map_or("S, G or B", |_| "S or E");
        let walls = match options.walls.concat() {
            walls if walls.is_empty() => "1, O or #".into(),
            walls => quoted(&walls),
        };
        return Err(
            error!(line => "found {}, expected a wall ({walls}), a free cell (0 or .), \
            {own}; --wall names other walls", quoted(stranger)),
        );
    }
    ensure!(cells.len() == 1, line =>
        "row has a gap beside {}; write a free cell as . or 0", quoted(name));
    Ok(options.symbol(cells[0]).unwrap_or_default())
}
