//! Finds the form of an input from its first puzzle.
//!
//! Lists and game IDs show themselves. Beyond those, nearly any text is a grid, and many grids
//! start with numbers that could be a header. So each header's parser is tried, first on one row a
//! line and then on any layout. The first to account for the opening lines is taken, and where a
//! grid does so too, the runner-up is named.

use alloc::vec::Vec;
use core::mem;

use super::Format::{self, Counted, Graph, Grid, Judge, Puchert, Rectangle, Sized};
use super::forms::Layout::{self, Free, OnlyRows, Rows};
use super::forms::{self, Headed, body::Sides};
use super::opening::Verdict::{self, Clear, Likely, Possible};
use super::opening::{LONGEST_WAIT, Opening};
use super::word::{number, square_side};
use super::{Draft, Input, Line, Result, signs, title};

/// Moves to the first puzzle. Returns the form that is given, that fits best, or whose error will
/// say most. It is an error if that form would give an answer and then fail on the lines around it.
pub fn detect(input: &mut Input) -> Result<Format> {
    if input.options.format.is_none() && is_commented(input) == Some(true) {
        return Ok(Sized);
    }
    input.options.has_titles = title::skip(input);
    let known = input.options.format.or_else(|| input.peek(forms::shown));
    known.map_or_else(|| weigh(input), Ok)
}

/// Only `sized` has comments without words. `#f00` may be a colour, so the cells must agree.
fn is_commented(input: &mut Input) -> Option<bool> {
    let top = input.options.aim.is_none().then(|| input.peek_line());
    let top = top.filter(|top| top.text.contains('#'))?;
    let opening = input.peek(|input| Opening::read(input, 1));
    // A line with a hole is a row, unless a header and its rows follow to the letter.
    let has_hole = top.has(|word| input.options.is_hole(word));
    let layout = if has_hole { OnlyRows } else { Rows };
    let (boards, holds) = input.peek(|input| trial(input, Sized, layout, &opening))?;
    if opening.misfits() == 0 && boards[0].line <= opening.lines.last()?.number {
        (holds.ok()? && !has_hole).then_some(())?;
        signs::passed_over(&top, input);
    }
    Some(true)
}

fn weigh(input: &mut Input) -> Result<Format> {
    let (first, is_board) = (input.peek_line(), input.options.aim.is_none());
    // Only the judge's form has a closing 0, or a use for a line that is too long to hold.
    let may_close = first.is_blank() || first.numbers() == [0] && first.width == 1;
    let judged = |input: &mut Input| Headed::new(Judge, Rows).parse(input, &mut Draft::default());
    if may_close && input.peek(judged).is_ok() {
        return Ok(Judge);
    } else if first.is_blank() {
        return Ok(Grid);
    } else if is_board && !input.options.is_single && first.is_word() && is_long(first.width) {
        return Ok(Format::Line);
    }
    let mut opening = input.peek(|input| Opening::read(input, 2));
    let body = input.peek(forms::body::find);
    opening.body_end = body.map_or(0, |(_, end)| end);
    let has_lines = is_board && (!input.options.is_single || opening.lines.len() == 1);
    let format = match by_header(input, &opening, body.map(|(sides, _)| sides))? {
        None if has_lines => line_or_grid(input, &opening),
        format => format.unwrap_or(Grid),
    };
    if format == Grid && input.notices.is_empty() && body.is_some() {
        doubt!(input, first.number, slight: true => "the line is read as a row (--format grid), \
            but names the sides of the rows below; remove it if it is a header");
    }
    Ok(format)
}

fn by_header(input: &mut Input, opening: &Opening, sides: Option<Sides>) -> Result<Option<Format>> {
    let (first, known) = (&opening.lines[0], input.options.formats());
    let (at, header, own) = (first.number, first.numbers(), opening.own_forms());
    // Alone and with a leading zero, a number is a row of cells.
    let is_row = first.is_word() && first.words[0].starts_with('0');
    if (is_row || number(&first.words[0]).is_none()) && opening.body_end == 0 {
        return Ok(None);
    }
    let freely = [own, &[Judge, Sized, Puchert]].concat();
    let freely = freely.iter().take_while(|_| !own.starts_with(&[Counted]));
    let tries = own.iter().chain(freely).enumerate();
    let mut runner_up = None;
    for (index, &format) in tries.filter(|(_, format)| known.contains(format)) {
        let layout = if index < own.len() { OnlyRows } else { Rows };
        let trial = input.peek(|input| trial(input, format, layout, opening));
        // Any row of a maze that starts with a wall starts like a maze of one cell.
        let (is_board, has_line) = (input.options.aim.is_none(), own.contains(&format));
        let trial = trial.filter(|(read, _)| is_board || has_line || read[0].cells.len() > 1);
        match trial.and_then(|trial| verdict(format, layout == OnlyRows, &trial, opening)) {
            Some(sure @ (Clear | Likely)) if sure == Clear || !first.is_marked() => {
                // Rows of colours such as `#f00` pass for comments where a header is due.
                let is_odd = |line: &mut Line| format != Sized && !line.is_remark(&input.options);
                if let Some(comment) = input.comment.take_if(is_odd) {
                    signs::passed_over(&comment, input);
                }
                if sure == Likely {
                    doubt!(input, at => "read in the {format} form; pass --format grid for a grid");
                }
                return Ok(Some(format));
            }
            Some(_) if has_line || !first.is_marked() => _ = runner_up.get_or_insert(format),
            _ => {}
        }
    }
    let second = opening.lines.get(1).map(|line| line.numbers().len());
    let closest = own.get(usize::from(header.len() == 2 && second != Some(2)));
    let closest = closest.filter(|format| **format != Graph && known.contains(format));
    if opening.body_end > 0 {
        doubt!(input, at => "read as a header of the rows below; only their sides are used");
        input.options.sides = sides;
        return Ok(Some(Rectangle));
    } else if let (Some(&format), true) = (closest, opening.has_header()) {
        doubt!(input, at => "read in the {format} form; --format can name another");
        let trial = input.peek(|input| trial(input, format, Rows, opening));
        return trial.map_or(Ok(Some(format)), |(_, holds)| holds.map(|_| Some(format)));
    }
    // A judge's file that is cut short can pass for a single row or column.
    let is_strip = opening.misfits() == 0 && !opening.is_like_grid() && !first.is_marked();
    let is_cut = is_strip && matches!(header.first(), Some(2..=100));
    if let Some(other) = runner_up.or(is_cut.then_some(Judge)) {
        doubt!(input, at => "not read in the {other} form; pass --format {other} for a header");
    }
    Ok(None)
}

/// The puzzles that start the input in some form, and whether they account for the opening lines.
/// An error among those lines is kept unless the first puzzle speaks for itself, with one row a line.
type Trial = (Vec<Draft>, Result<bool>);

/// `None` if the first puzzle is not sound.
fn trial(input: &mut Input, format: Format, layout: Layout, opening: &Opening) -> Option<Trial> {
    let (mut parser, height) = (Headed::new(format, layout), opening.lines.len());
    input.comment = None;
    let mut next = Draft::default();
    parser.parse(input, &mut next).ok()?.then_some(())?;
    let mut puzzles = Vec::from([mem::take(&mut next)]);
    let (is_alone, is_line) = (input.at_line_end(true), input.line == puzzles[0].line);
    let is_tidy = is_alone && parser.layout != Free && puzzles[0].height > 1;
    // A header has just its rectangle below it, unless each line is a puzzle, or that rectangle is
    // only the start of wrapped cells.
    let is_wrapped = opening.own_forms().contains(&format) && input.line > opening.body_end;
    let has_rows = parser.layout != Free && input.line >= opening.body_end;
    let has_body = is_alone && (is_line || has_rows || is_wrapped);
    (puzzles[0].fault.is_none() && (opening.body_end == 0 || has_body)).then_some(())?;
    // A puzzle that ends amid a line may do so by chance, so more lines must bear it out.
    let is_loose = !(opening.whole || is_alone || is_line);
    let last = opening.lines.last()?.number + if is_loose { LONGEST_WAIT as u64 } else { 0 };
    let ends_line = |input: &mut Input| !opening.whole || input.at_line_end(false);
    let is_done = |input: &mut Input| input.line >= last && ends_line(input);
    // One cell under a lone `1` proves nothing: that may be a count, and a size.
    let is_weak = |puzzles: &[Draft]| height == 1 && matches!(puzzles, [p] if p.cells.len() == 1);
    while is_weak(&puzzles) || !(is_done(input) || parser.skip_optimum(input) && is_done(input)) {
        match parser.parse(input, &mut next) {
            Ok(true) => puzzles.push(mem::take(&mut next)),
            Err(_) if is_tidy => return Some((puzzles, Ok(false))),
            end => return Some((puzzles, end.map(|_| true))),
        }
    }
    // A blank line may stand between a header and its cells, but seldom among the cells.
    let is_header = height == 1 || (height == 2 && opening.lines[0].words.len() < 3);
    let holds = !opening.whole || is_header || input.line == last;
    Some((puzzles, Ok(holds)))
}

/// How well a form with a header explains the input, beside a grid.
fn verdict(format: Format, by_rows: bool, trial: &Trial, opening: &Opening) -> Option<Verdict> {
    let (top, cells, rows) = (&opening.lines[0], &trial.0[0].cells, trial.0[0].height);
    let (header, is_like_grid) = (top.numbers(), opening.is_like_grid());
    let (holds, has_line) = (trial.1 == Ok(true), opening.own_forms().contains(&format));
    let alike = trial.0.iter().all(|next| next.cells.len() == cells.len());
    let below = || opening.lines[1..].iter().flat_map(Line::cells).map(number);
    let is_cell = |&size: &usize| below().any(|cell| cell == Some(size));
    // A grid of these lines would be no square, and as wide as the header says.
    let is_laid_out = header.get(1) == Some(&top.width) && opening.lines.len() != top.width;
    let is_varied = cells.iter().any(|&cell| cell != cells[0]);
    Some(match (format, is_like_grid && opening.misfits() == 0) {
        (Sized | Puchert, true) if is_laid_out && by_rows && rows > 1 && holds => Clear,
        (Sized | Puchert, true) if is_laid_out && by_rows && rows > 1 => Possible,
        _ if !holds => return None,
        (Counted, is_grid) if is_grid || cells.len() == 1 && (by_rows || alike) => return None,
        (Graph, _) if is_like_grid || opening.misfits() == 0 => return None,
        (Rectangle, _) if is_like_grid && (!by_rows || rows == 1) => return None,
        (Rectangle, true) if header[1] != 2 => return None,
        (_, false) if has_line => Clear,
        (Judge, false) if top.is_marked() => Possible,
        (Judge, false) if cells.len() > 1 && top.width > 3 && !is_like_grid => Clear,
        (_, false) if cells.len() > 3 || format == Judge => Likely,
        (Rectangle, true) if header.iter().all(is_cell) => Possible,
        (_, true) if has_line && (alike || by_rows) => Likely,
        // Any run of numbers without a 0 reads as boards, but seldom as boards of one size.
        (Judge, true) if alike => match (cells.len() + 1 == top.width, opening.whole) {
            (true, _) if cells.len() == 1 => Possible,
            (true, false) => Clear,
            (true, true) => Likely,
            (false, false) if is_varied => Likely,
            (false, _) => return is_varied.then_some(Possible),
        },
        _ => return None,
    })
}

/// Whether a line of so many cells is a board, and no row of a grid.
fn is_long(cells: usize) -> bool {
    cells > LONGEST_WAIT && square_side(cells).is_some()
}

/// Lines of square lengths are boards, unless they make one grid of at most 32×32.
fn line_or_grid(input: &mut Input, opening: &Opening) -> Format {
    let widths = || opening.lines.iter().map(|line| line.width);
    let (at, width, height) = (input.line, opening.lines[0].width, widths().len());
    let slips = widths().filter(|&width| square_side(width) < Some(2));
    let is_grid = match (slips.count(), opening.is_packed(), height) {
        // The line below it cannot be read.
        (_, _, 1) if !opening.whole => return Grid,
        (_, true, _) | (0, false, 1) if widths().any(is_long) => return Format::Line,
        (slips, true, 1) if slips == 0 || width > input.options.max_side() => return Format::Line,
        // One cell too few or too many is as likely as a board of one row.
        (_, true, 1) if is_long(width + 1) || is_long(width - 1) => true,
        (0, false, _) if is_long(width) => false,
        (0 | 1, true, _) if height > LONGEST_WAIT => false,
        (0, true, _) if opening.misfits() > 0 => return Format::Line,
        (0, true, _) | (0, _, 1) => true,
        _ => return Grid,
    };
    if is_grid {
        doubt!(input, at => "read as one grid, {width} wide and {height} high; \
            pass --format line for one board a line");
        return Grid;
    }
    doubt!(input, at => "read as one board a line (--format line); pass --format grid for a grid");
    Format::Line
}
