//! The `json` form: a list of rows, a list of such lists, or several of either in turn.
//!
//! `serde_json` parses each value. This only finds where one ends, so that a list of puzzles can
//! be read one puzzle at a time.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

use serde_json::value::RawValue;

use super::Parser;
use crate::text::draft::Draft;
use crate::text::input::Input;
use crate::text::message::error;
use crate::text::word::{characters, quoted, square_side};
use crate::text::{Error, Format, Result};

#[derive(Default)]
pub struct Json {
    /// Whether the cursor is inside a list of puzzles.
    in_list: bool,
    ready: VecDeque<Result<Draft>>,
}

impl Parser for Json {
    fn read(&mut self, input: &mut Input) -> Result<Option<Draft>> {
        while self.ready.is_empty() {
            match (next_mark(input)?, self.in_list) {
                (None, false) => return Ok(None),
                (None, true) => {
                    self.in_list = false;
                    return Err(error!(
                        input.line,
                        "the input ends inside a list, expected `]`"
                    ));
                }
                (Some(b']'), true) => self.in_list = false,
                (Some(b'['), false) if input.peek(opens_three) => self.in_list = true,
                _ => {
                    let (line, text) = value(input)?;
                    self.ready =
                        puzzles(&Value { line, text: &text }, !self.in_list, input)?.into();
                    continue;
                }
            }
            input.advance(1, 0);
        }
        self.ready.pop_front().transpose()
    }
}

/// `Json`, or `Grid` for an array as Python or numpy prints it. The cursor is left anywhere.
pub fn json_or_array(input: &mut Input) -> Option<Format> {
    let first = input
        .peek(Input::next_byte)
        .ok()?
        .filter(|byte| b"[{".contains(byte))?;
    let line = input.peek_line();
    if first == b'{' {
        let is_object =
            line.is_none_or(|line| line.text.contains("\":") || line.text.trim() == "{");
        return is_object.then_some(Format::Json);
    }
    let Some(line) = line.filter(|line| line.bracketed_rows().is_some()) else {
        let is_list =
            |text: &str| text.contains([',', '"']) || text.trim_matches(['[', ']', ' ']).len() < 2;
        return input
            .peek_line()
            .is_none_or(|line| is_list(&line.text))
            .then_some(Format::Json);
    };
    let is_json = input.peek(opens_three) && line.text.contains(',') && !line.text.contains('\'')
        || value(input).is_ok_and(|(line, text)| {
            // Flat lists of cells, one below the other, are the rows of a grid.
            (Value { line, text: &text }).list().is_ok_and(|items| {
                let is_row = |item: &Value| item.text.starts_with('[');
                items.iter().any(is_row)
                    || rows_of_characters(&items).is_some()
                    || input.line().is_ok() && input.peek_line().is_none_or(|next| next.is_blank())
            })
        });
    Some(if is_json { Format::Json } else { Format::Grid })
}

/// Moves past gaps and remarks, and returns the byte after them.
fn next_mark(input: &mut Input) -> Result<Option<u8>> {
    while matches!(input.next_byte()?, Some(b'\n' | b'`' | b'#' | b'/')) {
        input.line()?;
    }
    input.next_byte()
}

fn opens_three(input: &mut Input) -> bool {
    let mut opens = || (next_mark(input) == Ok(Some(b'['))).then(|| input.advance(1, 0));
    opens()
        .and_then(|()| opens())
        .and_then(|()| opens())
        .is_some()
}

/// The text up to the bracket that closes the next one, and its first line.
fn value(input: &mut Input) -> Result<(u64, String)> {
    if !matches!(input.next_byte()?, Some(b'[' | b'{')) {
        let (line, found) = (input.line, input.word(false)?.unwrap_or_default());
        let error = error!(line, "found {}, expected a JSON list", quoted(&found));
        return Err(Error {
            is_final: true,
            ..error
        });
    }
    let (mut length, mut depth, mut in_string, mut escaped) = (0, 0, false, false);
    while length == 0 || depth > 0 {
        if length == input.buffered().len() && !input.fill()? {
            break;
        }
        match (input.buffered().as_bytes()[length], in_string) {
            _ if escaped => escaped = false,
            (b'\\', true) => escaped = true,
            (b'"', _) | (b'\n', true) => in_string = !in_string,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth -= 1,
            _ => {}
        }
        length += 1;
    }
    let (line, text) = (input.line, String::from(&input.buffered()[..length]));
    input.advance(length, text.matches('\n').count() as u64);
    Ok((line, text))
}

/// The text of a JSON value, and the line on which it begins.
struct Value<'a> {
    line: u64,
    text: &'a str,
}

impl Value<'_> {
    fn list(&self) -> Result<Vec<Self>> {
        if !self.text.starts_with('[') {
            let expected = "a list in square brackets, of rows or of cells";
            return Err(error!(
                self.line,
                "found {}, expected {expected}",
                quoted(self.text)
            ));
        }
        let items: Vec<&RawValue> = serde_json::from_str(self.text).map_err(|cause| {
            let (line, cause) = (
                self.line + cause.line().max(1) as u64 - 1,
                alloc::format!("{cause}"),
            );
            error!(
                line,
                "the JSON is broken: {}",
                cause.split(" at line").next().unwrap_or_default()
            )
        })?;
        let (mut line, mut seen) = (self.line, 0);
        let located = items.into_iter().map(|item| {
            let offset = item.get().as_ptr().addr() - self.text.as_ptr().addr();
            line += self.text[seen..offset].matches('\n').count() as u64;
            seen = offset;
            Value {
                line,
                text: item.get(),
            }
        });
        Ok(located.collect())
    }

    fn string(&self) -> Option<String> {
        self.text
            .starts_with('"')
            .then(|| serde_json::from_str(self.text).ok())?
    }

    /// A string, or a number or a word as it is spelled.
    fn name(&self, input: &Input) -> Result<String> {
        if self.text.starts_with(['[', '{'])
            || (self.text == "null" && !input.options.is_hole("null"))
        {
            return Err(error!(
                self.line,
                "found {}, expected a cell",
                quoted(self.text)
            ));
        }
        Ok(self.string().unwrap_or_else(|| self.text.into()))
    }
}

/// The puzzles of one value. Only an `outer` one may hold several.
fn puzzles(value: &Value, outer: bool, input: &mut Input) -> Result<Vec<Result<Draft>>> {
    let items = value.list()?;
    let lists: Option<Vec<_>> = items.iter().map(|item| item.list().ok()).collect();
    let lists = lists.filter(|lists| outer && are_puzzles(lists, value.line, input));
    Ok(match lists {
        Some(lists) => (items.iter().zip(&lists))
            .map(|(item, rows)| puzzle(item.line, rows, input))
            .collect(),
        None => alloc::vec![puzzle(value.line, &items, input)],
    })
}

/// The items, if all are strings of one length that is more than a cell.
fn rows_of_characters(items: &[Value]) -> Option<Vec<String>> {
    let rows: Vec<_> = items.iter().map(Value::string).collect::<Option<_>>()?;
    let width = characters(rows.first()?).len();
    (width > 1 && rows.iter().all(|row| characters(row).len() == width)).then_some(rows)
}

/// Whether lists of strings are puzzles, as in `[["01", "10"]]`, and not rows, as in `[["red", "tan"]]`.
fn are_puzzles(lists: &[Vec<Value>], line: u64, input: &mut Input) -> bool {
    let even: Vec<_> = lists
        .iter()
        .filter_map(|list| rows_of_characters(list))
        .collect();
    if input.options.aim.is_some() || even.is_empty() {
        return !even.is_empty();
    }
    let mut rows: Vec<&str> = even.iter().flatten().map(String::as_str).collect();
    let mut cells: Vec<&str> = rows.iter().flat_map(|row| characters(row)).collect();
    let count = rows.len();
    for names in [&mut rows, &mut cells] {
        names.sort_unstable();
        names.dedup();
    }
    // Rows seldom repeat, are often as long as they are many, and share a few characters.
    let is_square = even
        .iter()
        .all(|rows| rows.len() == characters(&rows[0]).len());
    let signs = [
        2 * rows.len() > count,
        is_square,
        cells.len() < rows.len() + 3,
    ];
    let signs = signs.into_iter().filter(|&sign| sign).count();
    let is_grid = lists.iter().all(|list| list.len() == lists[0].len());
    let are_puzzles = match is_grid {
        true => {
            signs > 1
                && 2 * even.len() > lists.len()
                && !rows.iter().all(|row| row.starts_with('#'))
        }
        false => signs > 1 || even.len() == lists.len(),
    };
    if is_grid && are_puzzles && (signs < 3 || cells.len() < 3 && count < 5) {
        input.doubt(
            line,
            "each string is read as a row; if it is a colour, put the board in a list",
        );
    }
    are_puzzles
}

fn puzzle(line: u64, items: &[Value], input: &mut Input) -> Result<Draft> {
    let names =
        |items: &[Value]| -> Result<Vec<_>> { items.iter().map(|item| item.name(input)).collect() };
    let is_row = |item: &Value| item.string().is_some_and(|row| characters(&row).len() > 1);
    let rows: Vec<(u64, Vec<String>)> =
        if items.iter().any(|item| item.text.starts_with(['[', '{'])) {
            items
                .iter()
                .map(|item| Ok((item.line, names(&item.list()?)?)))
                .collect::<Result<_>>()?
        } else if items.iter().any(is_row) {
            let cells = |text: String| match input.options.aim {
                None if text.contains([' ', ',']) => {
                    crate::text::line::Line { number: line, text }.cells()
                }
                _ => characters(&text).into_iter().map(Into::into).collect(),
            };
            (items.iter().zip(names(items)?))
                .map(|(item, text)| (item.line, cells(text)))
                .collect()
        } else {
            let cells = names(items)?;
            let side = square_side(cells.len()).filter(|&side| side > 1);
            if let Some(side) = side {
                let advice = "put it in a list if it is one row";
                input.doubt(
                    line,
                    alloc::format!("the flat list is read as {side} rows; {advice}"),
                );
            } else if cells.len() > 3 {
                input.doubt(
                    line,
                    "the flat list is read as one row; put each row in a list",
                );
            }
            cells
                .chunks(side.unwrap_or(usize::MAX))
                .map(|row| (line, row.to_vec()))
                .collect()
        };
    let draft = Draft::from_rows(&rows, &input.options);
    draft
        .map(|draft| Draft { line, ..draft })
        .map_err(|error| Error {
            line: error.line.max(line),
            ..error
        })
}
