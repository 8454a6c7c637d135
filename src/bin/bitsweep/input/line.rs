//! One line of input: its words, and the checks that rows of boards and of mazes share.

use std::borrow::Cow;

use super::words::{cell_count, characters, first_word, is_lettered, is_separator};
use super::{InputError, Result};
use crate::puzzle::MAX_SIDE;

/// A line without its line break.
#[derive(Clone)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

/// A word, and where a spreadsheet would show it.
pub struct Word<'a> {
    pub text: Cow<'a, str>,
    /// The separators before it on its line, other than spaces.
    pub column: usize,
    /// The comma, semicolon or bar between it and the word before, if there is one.
    pub mark: Option<u8>,
    pub in_quotes: bool,
}

impl Line {
    /// A spreadsheet that holds a whole row in one cell saves it in quotes, which are dropped.
    pub fn new(number: u64, text: &str) -> Self {
        let mut line = Self {
            number,
            text: text.into(),
        };
        if text.contains(['"', '\''])
            && let [only] = &line.words()[..]
        {
            line.text = only.text.to_string();
        }
        line
    }

    pub fn words(&self) -> Vec<Word<'_>> {
        let (mut words, mut column) = (Vec::new(), 0);
        let mut rest = self.text.as_str();
        loop {
            let (gap, after) = rest.split_at(rest.bytes().take_while(|&b| is_separator(b)).count());
            let marks = gap.bytes().filter(|byte| !byte.is_ascii_whitespace());
            let mark = marks.clone().next().filter(|_| !words.is_empty());
            let marks = marks.count();
            // Beside a comma, a tab is only padding.
            column += if marks > 0 {
                marks
            } else {
                gap.bytes().filter(|&b| b == b'\t').count()
            };
            let Some((text, used @ 1..)) = first_word(after, true) else {
                return words;
            };
            if !text.is_empty() {
                let in_quotes = used > text.len();
                words.push(Word {
                    text,
                    column,
                    mark,
                    in_quotes,
                });
            }
            rest = &after[used..];
        }
    }

    /// The cells of this line by itself: its words, or the characters of its only word.
    pub fn width(&self) -> usize {
        match &self.words()[..] {
            [only] => characters(&only.text).len(),
            words => words.len(),
        }
    }

    /// An empty line, an empty spreadsheet row or a Markdown code fence.
    pub fn is_blank(&self) -> bool {
        let starts_word = |byte: u8| byte.is_ascii_alphanumeric();
        !self.text.bytes().next().is_some_and(starts_word)
            && (is_fence(self.text.trim()) || self.words().is_empty())
    }

    /// A comment in words, or the line that tells Excel the separator.
    pub fn is_remark(&self) -> bool {
        let text = self.text.trim_start();
        let is_comment = ["# ", "## ", "// "]
            .iter()
            .any(|mark| text.starts_with(mark));
        (is_comment && text.split(' ').any(is_lettered))
            || (text.starts_with("sep=") && text.trim_end().len() <= 5)
    }

    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError::new(self.number, message)
    }
}

/// Whether `word` opens or closes a Markdown code block.
pub fn is_fence(word: &str) -> bool {
    word.strip_prefix("```")
        .is_some_and(|language| language.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// Checks that `rows`, one for each of `lines`, make a rectangle within the limits.
pub fn check_rectangle<T>(lines: &[Line], rows: &[Vec<T>]) -> Result<()> {
    let (first, width) = (lines[0].number, rows[0].len());
    for (index, (line, row)) in lines.iter().zip(rows).enumerate() {
        let cells = || cell_count(row.len());
        let message = if row.len() != width {
            format!("row has {}, expected {width} as on line {first}", cells())
        } else if width > MAX_SIDE {
            format!("row has {}, but the limit is {MAX_SIDE}", cells())
        } else if index == MAX_SIDE {
            format!(
                "the grid has more rows than the limit of {MAX_SIDE}; \
                 a blank line separates puzzles"
            )
        } else {
            continue;
        };
        return Err(line.error(message));
    }
    Ok(())
}

/// Checks that a table has no hole, which would shift the cells after it.
///
/// Empty columns around the table are no holes, and nor are tabs that pad every row alike.
pub fn check_no_empty_cell(lines: &[Line], rows: &[Vec<Word>]) -> Result<()> {
    let columns = |row: &[Word]| {
        let mut columns: Vec<usize> = row.iter().map(|word| word.column).collect();
        columns.dedup();
        columns
    };
    let left = rows
        .iter()
        .flatten()
        .map(|word| word.column)
        .min()
        .unwrap_or(0);
    let top = columns(&rows[0]);
    let alike = rows.iter().all(|row| columns(row) == top);
    for (line, row) in lines.iter().zip(rows) {
        let columns = columns(row);
        let padded = alike && !line.text.contains([',', ';', '|']);
        let hole = (left..).zip(&columns).find(|(due, found)| due != *found);
        if let Some((column, _)) = hole.filter(|_| columns.len() > 1 && !padded) {
            return Err(line.error(format!(
                "column {} is empty, but every cell needs a value",
                column + 1
            )));
        }
    }
    Ok(())
}
