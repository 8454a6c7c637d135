//! The `json` form: a list of rows, a list of such lists, or several of either in turn.

use alloc::collections::VecDeque;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::value::RawValue;

use super::Next;
use crate::platform::sorted;
use crate::text::word::{characters, owned, quoted, square_side};
use crate::text::{Draft, Input, Line, Result, clean::spelling};

/// The text of a JSON value, after the line on which it begins.
type Value<'a> = (u64, &'a str);

/// What a comma or a bracket weighs, beside the 1 of a character. Padding weighs nothing.
const MARK: isize = 128;
/// More than any one puzzle weighs, be its names as long as they may.
const MOST_WEIGHT: isize = 4 * MARK * crate::Board::MAX_VERTICES as isize;
const TOO_LARGE: &str = "the list has more rows or cells than the limit of 128×128";

#[derive(Default)]
pub struct Json {
    /// The puzzles that are left of the last value.
    puzzles: VecDeque<Result<Draft>>,
    /// Whether that value was only a part of its list.
    is_cut: bool,
}

impl Json {
    pub fn read(&mut self, input: &mut Input, draft: &mut Draft) -> Next {
        if self.puzzles.is_empty() && (self.is_cut || input.skip_remarks()) {
            let was_cut = self.is_cut;
            let (line, text) = next_value(input, &mut self.is_cut)?;
            let items = list((line, text.trim_end()))?;
            self.puzzles = match was_cut || are_puzzles(&items, input) {
                true => items.iter().map(|&item| puzzle(item, input)).collect(),
                false if self.is_cut => return Err(error!(line => "{TOO_LARGE}").finally()),
                false => [puzzle((line, &text), input)].into(),
            };
        }
        let next = self.puzzles.pop_front().transpose()?;
        Ok(next.map(|next| *draft = next).is_some())
    }
}

/// Whether JSON comes next, be it broken, and no array as Python or numpy prints it.
pub fn is_json(input: &mut Input) -> bool {
    let (first, line) = (input.peek(Input::next_byte), input.peek_line());
    let text = line.text.trim();
    if !matches!(first, Ok(Some(b'[' | b'{'))) || text.contains("](") {
        return false;
    } else if line.bracketed_rows().is_none() {
        return text.contains([',', '"']) || text.trim_matches(['[', '{', ']', ' ']).len() < 2;
    }
    let (line, value) = next_value(input, &mut false).unwrap_or_default();
    // Flat lists, one below the other, are the rows of a grid.
    let is_flat = |items: &[Value]| !value[1..].contains('[') && even_rows(items).is_none();
    let is_last = |input: &mut Input| input.line().is_ok() && input.peek_line().is_blank();
    list((line, &value)).is_ok_and(|items| !is_flat(&items) || is_last(input))
}

/// The text up to the bracket that closes the next one. A pipe may have no more until it is read.
///
/// A long list `is_cut` at a comma into shorter ones, so that limits hold while it is read.
fn next_value(input: &mut Input, is_cut: &mut bool) -> Result<(u64, String)> {
    let (mut text, mut depth) = ("[".repeat(usize::from(*is_cut)), i32::from(*is_cut));
    let (mut length, mut weight, mut comma, mut in_string, mut escaped) = (0, 0, 0, false, false);
    if !*is_cut && !matches!(input.next_byte()?, Some(b'[' | b'{')) {
        let line = input.line()?.unwrap_or_default();
        return Ok((line.number, line.text));
    }
    *is_cut = false;
    while (length == 0 || depth > 0) && (length < input.buffered().len() || input.fill()?) {
        let byte = input.buffered().as_bytes()[length];
        length += 1;
        weight += match (byte, in_string) {
            (b',' | b'[', false) => MARK,
            (b' ' | b'\t' | b'\n', false) => 0,
            // The six bytes of an escape are one character.
            (b'u', true) if escaped => -4,
            _ => 1,
        };
        match (byte, in_string) {
            _ if escaped => escaped = false,
            (b'\\', true) => escaped = true,
            (b'"', _) | (b'\n', true) => in_string = !in_string,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth -= 1,
            (b',', false) if depth == 1 => comma = length,
            _ => {}
        }
        match comma {
            _ if weight <= MOST_WEIGHT => {}
            0 => return Err(error!(input.line => "{TOO_LARGE}").finally()),
            _ => (length, depth, *is_cut) = (comma, 0, true),
        }
    }
    text += &input.buffered()[..length - usize::from(*is_cut)];
    text.extend(is_cut.then_some(']'));
    let line = input.line;
    input.advance(length, text.matches('\n').count());
    Ok((line, text))
}

fn list((mut line, text): Value) -> Result<Vec<Value>> {
    ensure!(text.starts_with('['), line => "found {}, expected a list in square brackets, of rows \
        or of cells; objects are not read", quoted(text));
    let items: Vec<&RawValue> = serde_json::from_str(text).map_err(|cause| {
        let (line, cause) = (line + cause.line().max(1) as u64 - 1, cause.to_string());
        error!(line => "the JSON is broken: {}", cause.split(" at line").next().unwrap_or(&cause))
    })?;
    let mut seen = 0;
    let locate = |item: &&'_ RawValue| {
        let offset = item.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[seen..offset].matches('\n').count() as u64;
        seen = offset;
        (line, &text[offset..][..item.get().len()])
    };
    Ok(items.iter().map(locate).collect())
}

/// A character that is dropped from the text as invisible is so as an escape too.
fn string(value: &Value) -> Option<String> {
    let quoted = value.1.starts_with('"').then_some(value.1)?;
    let mut text: String = serde_json::from_str(quoted).ok()?;
    text.retain(|character| character.is_ascii_graphic() || spelling(character).is_some());
    Some(text)
}

/// The items, if all are strings of one length that is more than a cell.
fn even_rows(items: &[Value]) -> Option<Vec<String>> {
    let rows: Vec<_> = items.iter().map(string).collect::<Option<_>>()?;
    let width = characters(rows.first()?).len();
    (width > 1 && rows.iter().all(|row| characters(row).len() == width)).then_some(rows)
}

/// Whether `items` are puzzles: lists of lists, or `[["01", "10"]]` but not `[["red", "tan"]]`.
fn are_puzzles(items: &[Value], input: &mut Input) -> bool {
    let lists = items.iter().filter(|item| item.1.starts_with('['));
    let lists = Vec::from_iter(lists.filter_map(|&item| list(item).ok()));
    let even: Vec<_> = lists.iter().filter_map(|list| even_rows(list)).collect();
    let is_deep = lists.iter().flatten().any(|item| item.1.starts_with('['));
    if is_deep || even.is_empty() || input.options.aim.is_some() {
        return is_deep || !even.is_empty();
    }
    let mut rows = sorted(even.iter().flatten().map(String::as_str));
    let mut cells = sorted(rows.iter().flat_map(|row| characters(row)));
    let count = rows.len();
    rows.dedup();
    cells.dedup();
    // Rows seldom repeat, are often as long as they are many, and share a few characters.
    let is_square = (even.iter()).all(|rows| rows.len() == characters(&rows[0]).len());
    let (are_distinct, are_alike) = (2 * rows.len() > count, cells.len() < rows.len() + 3);
    let signs = u8::from(are_distinct) + u8::from(is_square) + u8::from(are_alike);
    let is_grid = lists.iter().all(|list| list.len() == lists[0].len());
    let are_rows = signs > 1 && 2 * even.len() > lists.len() && !rows[0].starts_with('#');
    if is_grid && are_rows && (signs < 3 || rows[0].len() < 3) {
        doubt!(input, items[0].0 => "each string is read as a row; \
            if it is a colour, put the board in a list of its own");
    }
    are_rows || (!is_grid && even.len() == lists.len())
}

fn puzzle(value: Value, input: &mut Input) -> Result<Draft> {
    let (items, line) = (list(value)?, value.0);
    let name = |item: &Value| {
        let is_gap = item.1 == "null" && !input.options.is_hole("null");
        ensure!(!item.1.starts_with(['[', '{']) && !is_gap, item.0 =>
            "found {}, expected a cell; objects are not read", quoted(item.1));
        Ok(string(item).unwrap_or_else(|| item.1.into()))
    };
    let row = |item: &Value| match (string(item), input.options.aim) {
        (Some(row), None) => Ok(owned(Line::new(line, &row).cells())),
        (Some(row), Some(_)) => Ok(owned(characters(&row))),
        (None, _) => list(*item)?.iter().map(name).collect(),
    };
    let is_row = |item: &Value| item.1.starts_with('[') || even_rows(&[*item]).is_some();
    ensure!(!items.is_empty(), line => "found an empty list, expected rows");
    let rows: Vec<(u64, Vec<String>)> = if items.iter().any(is_row) {
        let rows = items.iter().map(|item| Ok((item.0, row(item)?)));
        rows.collect::<Result<_>>()?
    } else {
        let cells: Vec<_> = items.iter().map(name).collect::<Result<_>>()?;
        let width = square_side(cells.len()).unwrap_or(cells.len());
        doubt!(input, line => "the flat list is read as rows of {width}; put each row in a list");
        cells.chunks(width).map(|row| (line, row.into())).collect()
    };
    let draft = Draft::from_rows(&rows, &input.options)?;
    // Such as `["red", "tan", "tan", "red"]`.
    let repeats = rows[1..].iter().any(|row| row.1 == rows[0].1);
    if repeats && items[0].1.starts_with('"') && draft.colors.len() > draft.width + 1 {
        doubt!(input, line => "each string is read as a row; put each row of colours in a list");
    }
    Ok(Draft { line, ..draft })
}
