//! The cells below a header: one row a line if they can be read so, and else word by word.

use alloc::vec::Vec;

use self::Layout::{Free, OnlyRows, Rows};
use super::plain::{self, Alphabet, DIGITS};
use crate::text::Format::{self, Judge, Puchert, Sized};
use crate::text::word::{cell_count, characters, number, owned};
use crate::text::{Draft, Input, Line, Result, signs};

/// Whether `line` has as many sizes as a header of `format`.
pub fn is_header(format: Format, line: &Line) -> bool {
    let length = 1 + usize::from(format != Judge) + usize::from(format == Sized);
    line.numbers().len() == length && !line.numbers().contains(&0)
}

/// Where line breaks fall among the cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// After each row, or it is an error.
    OnlyRows,
    /// After each row so far, so that an odd line is in doubt.
    Rows,
    Free,
}

/// Fills the `draft` that a header of `format` has announced.
pub fn read(
    input: &mut Input,
    draft: &mut Draft,
    format: Format,
    layout: &mut Layout,
) -> Result<()> {
    let last = *layout;
    if last == Free && input.buffered().starts_with('\n') {
        *layout = Rows;
    }
    match plain_cells(input, draft, last) {
        Some(()) => Ok(()),
        None => words(input, draft, format, last, layout),
    }
}

/// The cells word by word, where the `last` puzzle had such a layout.
#[inline(never)]
fn words(
    input: &mut Input,
    draft: &mut Draft,
    format: Format,
    last: Layout,
    layout: &mut Layout,
) -> Result<()> {
    let (line, width, height) = (draft.line, draft.width, draft.height);
    draft.cells.clear();
    let comments = format == Sized && !input.options.is_hole("#");
    let Err(odd) = input.attempt(|input| take(input, draft, Rows, comments)) else {
        return Ok(());
    };
    let mut swapped = Draft::new(line, [height, width]);
    let take_swapped = |input: &mut Input| take(input, &mut swapped, Rows, comments);
    if width.min(height) > 1 && input.attempt(take_swapped).is_ok() {
        ensure!(format != Puchert, line => "the header has its columns first, expected rows");
        doubt!(input, line => "the header is read as columns and rows, as the lines are; \
            put all cells on one line if it has its rows first");
        *draft = swapped;
        return Ok(());
    } else if last == OnlyRows {
        return Err(odd);
    }
    // Where the first line holds the whole puzzle, nothing more may be waited for.
    let is_second_whole = |input: &mut Input| {
        input.at_line_end(comments).then_some(())?;
        let first = input.filled_line().ok()??;
        Some(first.width < width * height && input.peek_line().width == width)
    };
    let has_row = !draft.cells.is_empty() || input.peek(is_second_whole) == Some(true);
    draft.begin(line, [width, height]);
    let outcome = take(input, draft, Free, comments);
    if last == Free || !has_row || width == 1 {
        *layout = Free;
        return outcome;
    }
    // Line breaks are free, but an odd line among whole rows is more likely a slip: a short
    // row would take the next size for a cell. Only a header, an optimum or a 0 may come next.
    let is_alone = input.at_line_end(comments);
    let next = input.peek(Input::filled_line).ok().flatten();
    let may_follow = next.is_none_or(|next| match next.numbers()[..] {
        [size] => size == 0 || format == Sized || is_alone,
        _ => is_alone && is_header(format, &next),
    });
    if !may_follow || outcome.is_err() || (input.options.aim.is_some() && is_alone) {
        return Err(odd);
    } else if is_alone || odd.line != input.line {
        doubt!(input, odd.line => "{}, and the cells are taken in order", odd.message);
    }
    outcome
}

/// The cells by the quick way: in rows below the header, or beside it where line breaks are free.
fn plain_cells(input: &mut Input, draft: &mut Draft, layout: Layout) -> Option<()> {
    static MAZE: Alphabet = Alphabet::of("01.O");
    let (size, cells) = ([draft.width, draft.height], &mut draft.cells);
    match *input.bytes() {
        [b'\n', first, ..] | [b' ', b'\n', first, ..] => {
            let alphabet = input.options.aim.map_or(Alphabet::like(first), |_| &MAZE);
            plain::rows(input, size, b'\n', alphabet, cells)
        }
        [b' ', _, b' ', ..] if layout == Free && input.options.aim.is_none() => {
            let row = |end| plain::rows(input, [size[0] * size[1], 1], end, &DIGITS, cells);
            [b' ', b'\n'].into_iter().find_map(row)
        }
        _ => None,
    }
}

/// Fills `draft` one row a line, or else word by word. A word may be a row, or the whole puzzle.
fn take(input: &mut Input, draft: &mut Draft, layout: Layout, comments: bool) -> Result<()> {
    let (line, width, total) = (draft.line, draft.width, draft.width * draft.height);
    let by_rows = layout != Free;
    let (unit, name) = [(1, "cells"), (width, "rows")][usize::from(by_rows)];
    let mut is_packed = by_rows && width > 1;
    ensure!(!by_rows || input.at_line_end(comments), line => "found cells beside the header");
    while draft.cells.len() < total {
        let (at, read) = (input.line, draft.cells.len());
        let mut cells = match by_rows {
            true => input.row(comments)?,
            false => Vec::from_iter(input.word(comments)?),
        };
        ensure!(!cells.is_empty(), at => "the input ends after {} of the {} {name} of the {} \
            on line {line}", read / unit, total / unit, input.options.noun());
        let between = at + 1..input.line;
        let is_like_row = |it: &mut Line| between.contains(&it.number) && it.width == width;
        if let Some(comment) = input.comment.take_if(is_like_row) {
            signs::passed_over(&comment, input);
        }
        let is_whole = |count| count == width || (read == 0 && !by_rows && count == total);
        if read == 0 && !by_rows && width > 1 && is_whole(characters(&cells[0]).len()) {
            let is_decimal = number(&cells[0]).is_some() && cells[0].contains('.');
            is_packed = input.options.aim.is_some() && !is_decimal || input.at_line_end(comments);
        }
        if let ([only], true) = (&cells[..], is_packed) {
            cells = owned(characters(only));
        }
        ensure!(!(by_rows || is_packed) || is_whole(cells.len()), input.line =>
            "row has {}, expected {width}", cell_count(cells.len()));
        draft.extend(&cells, input.line, &input.options);
    }
    Ok(())
}
