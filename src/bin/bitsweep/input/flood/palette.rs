//! Collects the cells of one board, and decides which spellings are one colour.

use std::io::Read;

use bitsweep::Cell;
use unicode_normalization::UnicodeNormalization;

use super::super::text::Text;
use super::super::words::{as_digits, characters, is_digits, is_lettered, number, quoted};
use super::super::{InputError, Located, Result};
use super::one_line::square_side;
use crate::puzzle::{Board, MAX_COLORS, Names};

/// The most bytes in the name of a colour.
const MAX_NAME: usize = 256;

/// The cells read so far, and their colours in order of appearance.
#[derive(Default)]
pub struct Palette {
    cells: Vec<u8>,
    colors: Vec<Color>,
}

struct Color {
    /// The first spelling, and the line that has it.
    name: String,
    line: u64,
    key: String,
    uses: usize,
}

impl Palette {
    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn color_count(&self) -> usize {
        self.colors.len()
    }

    /// Adds a cell that is spelled `name` on `line`.
    pub fn push(&mut self, name: &str, line: u64) -> Result<()> {
        let label = match self.colors.iter().position(|color| color.name == name) {
            Some(label) => label,
            None => self.label_of_new_spelling(name, line)?,
        };
        self.colors[label].uses += 1;
        self.cells.push(label as u8);
        Ok(())
    }

    fn label_of_new_spelling(&mut self, name: &str, line: u64) -> Result<usize> {
        let refuse =
            |cause: String| Err(InputError::new(line, format!("{} {cause}", quoted(name))));
        if name.len() > MAX_NAME {
            return refuse(format!(
                "is longer than the limit of {MAX_NAME} bytes for a colour"
            ));
        }
        let key = key(name);
        if let Some(label) = self.colors.iter().position(|color| color.key == key) {
            return Ok(label);
        }
        if self.colors.len() == MAX_COLORS {
            return refuse(format!("is one colour more than the limit of {MAX_COLORS}"));
        }
        self.colors.push(Color {
            name: name.into(),
            line,
            key,
            uses: 0,
        });
        Ok(self.colors.len() - 1)
    }

    /// Refuses a single cell that is no number among cells that all are, unless it is a hex digit.
    pub fn check_numbers(&self) -> Result<()> {
        let mut others = self
            .colors
            .iter()
            .filter(|color| number(&color.name).is_none());
        let is_hex = |name: &str| name.len() == 1 && name.as_bytes()[0].is_ascii_hexdigit();
        match (others.next(), others.next()) {
            (Some(color), None)
                if color.uses == 1 && self.cells.len() > 1 && !is_hex(&color.name) =>
            {
                let message = format!(
                    "found {}, expected a number like the other cells",
                    quoted(&color.name)
                );
                Err(InputError::new(color.line, message))
            }
            _ => Ok(()),
        }
    }

    /// The board that begins on `line`, flooded from its top left.
    pub fn into_board(
        mut self,
        text: &mut Text<impl Read>,
        line: u64,
        width: usize,
    ) -> Located<Board> {
        let names = if self.colors.iter().all(|color| color.name.len() == 1) {
            for cell in &mut self.cells {
                *cell = self.colors[usize::from(*cell)].name.as_bytes()[0];
            }
            Names::Ascii
        } else {
            if let Some(color) = self.stray() {
                text.doubt(
                    color.line,
                    format!("{} is read as a colour of its own", quoted(&color.name)),
                );
            }
            if let Some(color) = self.colors.iter().find(|color| is_like_board(&color.name)) {
                let name = quoted(&color.name);
                text.doubt(
                    color.line,
                    format!("{name} is read as one colour; a board needs its line to itself"),
                );
            }
            Names::Listed(self.colors.into_iter().map(|color| color.name).collect())
        };
        let (height, start) = (self.cells.len() / width, Cell::new(0, 0));
        Located::new(
            line,
            Board {
                width,
                height,
                cells: self.cells,
                start,
                names,
            },
        )
    }

    /// A colour that looks like a slip: `red.` beside `red`, or one `n/a` among numbers.
    fn stray(&self) -> Option<&Color> {
        let is_plain = |color: &&Color| color.name.len() == 1 || number(&color.name).is_some();
        let plain_cells: usize = self
            .colors
            .iter()
            .filter(is_plain)
            .map(|color| color.uses)
            .sum();
        self.colors
            .iter()
            .filter(|color| !is_plain(color))
            .find(|color| {
                let bare = color
                    .key
                    .trim_matches(|c: char| c.is_ascii_punctuation() && c != '-');
                let near_copy =
                    bare != color.key && self.colors.iter().any(|other| other.key == bare);
                near_copy
                    || (color.uses == 1
                        && is_lettered(&color.name)
                        && 2 * plain_cells > self.cells.len())
            })
    }
}

/// Whether `name` could be a whole `line` board, and is too long for a colour's name or number.
fn is_like_board(name: &str) -> bool {
    let shortest = if is_digits(name) { 9 } else { 25 };
    name.len() >= shortest
        && square_side(name.len()).is_some()
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// What all the spellings of one colour have in common.
pub fn key(name: &str) -> String {
    if name.len() == 1 {
        return name.into();
    }
    let whole = as_digits(name);
    if is_digits(&whole) {
        let zeros = whole[..whole.len() - 1]
            .bytes()
            .take_while(|&digit| digit == b'0');
        return whole[zeros.count()..].into();
    }
    // A variation selector only says whether to draw a symbol as text or as an emoji.
    let name: String = name
        .chars()
        .filter(|c| !matches!(c, '\u{FE0E}' | '\u{FE0F}'))
        .nfc()
        .collect();
    if characters(&name).len() == 1 {
        return name;
    }
    // The way through capitals joins ß with ss and ı with i. The Turkish İ leaves a dot behind.
    let folded = name.to_lowercase().to_uppercase().to_lowercase();
    folded.replace("i\u{307}", "i").nfc().collect()
}
