//! Finds the form of an input from its first puzzle.
//!
//! Lists and game IDs show themselves. Beyond those, nearly any text is a grid, and many grids
//! start with numbers that could be a header. So each header's parser is tried, first on one row a
//! line and then on any layout. The first to account for the opening lines is taken, and where a
//! grid does so too, the runner-up is named.

use super::Format::{self, Counted, Graph, Grid, Judge, Puchert, Rectangle, Sized};
use super::forms::Layout::{OnlyRows, Rows};
use super::forms::{self, Headed, IS_COMMENT};
use super::opening::{LONGEST_WAIT, Opening};
use super::word::{number, square_side};
use super::{Draft, Error, Input, Result, body::Body, title};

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
    let board = input.peek(|input| Headed::new(Sized, Rows).sound(input))?;
    let opening = input.peek(|input| Opening::read(input, 1));
    if opening.misfits() > 0 || board.line > opening.lines.last()?.number {
        return Some(true);
    }
    let trial = input.peek(|input| Trial::run(input, Headed::new(Sized, Rows), &opening));
    (trial?.holds && !top.has(|word| input.options.is_hole(word))).then_some(())?;
    doubt!(input, top.number, slight: true => "{IS_COMMENT}");
    Some(true)
}

fn weigh(input: &mut Input) -> Result<Format> {
    let (first, is_board) = (input.peek_line(), input.options.aim.is_none());
    // Only the judge's form has a closing 0, or a use for a line that is too long to hold.
    let judge = |input: &mut Input| Headed::new(Judge, Rows).parse(input);
    if (first.is_blank() || first.numbers() == [0] && first.width == 1) && input.peek(judge).is_ok()
    {
        return Ok(Judge);
    } else if first.is_blank() {
        return Ok(Grid);
    } else if is_board && !input.options.is_single && first.is_word() && is_long(first.width) {
        return Ok(Format::Line);
    }
    let opening = input.peek(|input| Opening::read(input, 2));
    let has_lines = is_board && (!input.options.is_single || opening.lines.len() == 1);
    let body = input.peek(Body::read);
    let format = match by_header(input, &opening, body.as_ref().filter(|b| !b.may_have_top))? {
        None if has_lines => line_or_grid(input, &opening),
        format => format.unwrap_or(Grid),
    };
    // In a square, numbers that stand apart name its last rows only by chance.
    let is_likely =
        |b: Body| b.sides[0].abs_diff(b.sides[1]) < 2 || opening.lines.len() != first.width;
    let has_hole = first.has(|word| input.options.is_hole(word));
    if format == Grid && input.notices.is_empty() && !has_hole && body.is_some_and(is_likely) {
        doubt!(input, first.number, slight: true => "the line is read as a row (--format grid), \
            but names the sides of the rows below; remove it if it is a header");
    }
    Ok(format)
}

fn by_header(input: &mut Input, opening: &Opening, body: Option<&Body>) -> Result<Option<Format>> {
    let (first, known) = (&opening.lines[0], input.options.formats());
    let (at, header, is_board) = (first.number, first.numbers(), input.options.aim.is_none());
    // The forms whose header is a line like this one.
    let own: &[Format] = match (header.len(), header.contains(&0)) {
        // Alone and with a leading zero, a number is a row of cells.
        _ if first.is_word() && first.words[0].starts_with('0') => return Ok(None),
        _ if number(&first.words[0]).is_none() && body.is_none() => return Ok(None),
        (1, false) => &[Judge, Counted],
        (2, false) => &[Puchert, Rectangle],
        (3, false) => &[Sized],
        (4, _) => &[Graph],
        _ => &[],
    };
    // Under a count, a size has its line to itself and announces the width of the next.
    let has_count = own.contains(&Counted) && !opening.is_like_grid() && opening.announces(1);
    let freely = [own, &[Judge, Sized, Puchert]].concat();
    let freely = freely.iter().take_while(|_| !has_count);
    let tries = own.iter().chain(freely).enumerate();
    let mut runner_up = None;
    for (index, &format) in tries.filter(|(_, format)| known.contains(format)) {
        let parser = Headed::new(format, if index < own.len() { OnlyRows } else { Rows });
        let trial = input.peek(|input| Trial::run(input, parser, opening));
        let has_line = own.contains(&format);
        // Any row of a maze that starts with a wall starts like a maze of one cell.
        let trial = trial.filter(|trial| is_board || has_line || trial.first.cells.len() > 1);
        // A header has just its rectangle below it, unless each line is a puzzle.
        let spans = |trial: &Trial, body: &Body| {
            trial.end == at || trial.end >= body.last_line && (trial.by_rows || !has_line)
        };
        let trial = trial.filter(|trial| body.is_none_or(|body| spans(trial, body)));
        match trial.and_then(|trial| trial.verdict(format, has_line, opening)) {
            Some(Verdict::Clear) => return Ok(Some(format)),
            Some(Verdict::Likely) if !first.is_marked() => {
                doubt!(input, at => "read in the {format} form; pass --format grid for a grid");
                return Ok(Some(format));
            }
            Some(_) if has_line || !first.is_marked() => _ = runner_up.get_or_insert(format),
            _ => {}
        }
    }
    let second = opening.lines.get(1).map(|line| line.numbers().len());
    let is_other = has_count || (header.len() == 2 && second != Some(2));
    let closest = own.get(usize::from(is_other));
    let closest = closest.filter(|format| **format != Graph && known.contains(format));
    if let Some(body) = body {
        doubt!(input, at => "read as a header of the rows below; only their sides are used");
        input.options.sides = Some(body.sides);
        return Ok(Some(Rectangle));
    } else if let (Some(&format), true) = (closest, opening.has_header()) {
        doubt!(input, at => "read in the {format} form; --format can name another");
        let trial = input.peek(|input| Trial::run(input, Headed::new(format, Rows), opening));
        return (trial.and_then(|trial| trial.error)).map_or(Ok(Some(format)), Err);
    }
    // A judge's file that is cut short can pass for a single row or column.
    let is_strip = opening.misfits() == 0 && !opening.is_like_grid() && !first.is_marked();
    let is_cut = is_strip && matches!(header.first(), Some(2..=100));
    if let Some(other) = runner_up.or(is_cut.then_some(Judge)) {
        doubt!(input, at => "not read in the {other} form; pass --format {other} for a header");
    }
    Ok(None)
}

/// How well a form with a header explains the input, beside a grid.
enum Verdict {
    Clear,
    Likely,
    Possible,
}

/// What came of reading the opening lines in a form with a header.
#[derive(Default)]
struct Trial {
    first: Draft,
    /// The line that ends with the first puzzle, or 0 if that ends amid one.
    end: u64,
    by_rows: bool,
    /// Whether whole puzzles account for the lines, and whether all are the size of the first.
    holds: bool,
    alike: bool,
    error: Option<Error>,
}

impl Trial {
    /// `None` if the first puzzle is not sound.
    fn run(input: &mut Input, mut parser: Headed, opening: &Opening) -> Option<Self> {
        let (mut trial, height) = (Self::default(), opening.lines.len());
        trial.first = parser.sound(input)?;
        trial.end = if input.at_line_end(true) {
            input.line
        } else {
            0
        };
        (trial.by_rows, trial.alike) = (parser.layout == OnlyRows, true);
        // A puzzle that ends amid a line may do so by chance, so more lines must bear it out.
        let is_loose = !opening.whole && trial.end == 0 && input.line > trial.first.line;
        let last = opening.lines.last()?.number + if is_loose { LONGEST_WAIT as u64 } else { 0 };
        let ends_line = |input: &mut Input| !opening.whole || input.at_line_end(false);
        let is_done = |input: &mut Input| input.line >= last && ends_line(input);
        // One cell under a lone `1` proves nothing: that may be a count, and a size.
        let (cells, mut has_ended) = (trial.first.cells.len(), false);
        let mut is_weak = cells == 1 && height == 1;
        while core::mem::take(&mut is_weak)
            || !(has_ended || is_done(input) || parser.skip_optimum(input) && is_done(input))
        {
            let next = parser.parse(input);
            trial.alike &= !matches!(&next, Ok(Some(next)) if next.cells.len() != cells);
            (has_ended, trial.error) = (!matches!(next, Ok(Some(_))), next.err());
        }
        // A blank line may stand between a header and its cells, but seldom among the cells.
        let is_header = height == 1 || (height == 2 && opening.lines[0].words.len() < 3);
        let is_complete = has_ended || !opening.whole || is_header || input.line == last;
        trial.holds = trial.error.is_none() && is_complete;
        Some(trial)
    }

    /// With `has_line`, the header is the whole first line.
    fn verdict(&self, format: Format, has_line: bool, opening: &Opening) -> Option<Verdict> {
        let (top, cells, rows) = (&opening.lines[0], &self.first.cells, self.first.height());
        let (header, is_like_grid) = (top.numbers(), opening.is_like_grid());
        let is_cell = |size: &usize| opening.cells().skip(2).any(|c| number(c) == Some(*size));
        // A grid of these lines would be no square, and as wide as the header says.
        let is_laid_out = header.get(1) == Some(&top.width) && opening.lines.len() != top.width;
        let is_varied = cells.iter().any(|&cell| cell != cells[0]);
        Some(match (format, is_like_grid && opening.misfits() == 0) {
            (Sized | Puchert, true) if is_laid_out && self.by_rows && rows > 1 => {
                match self.holds {
                    true => Verdict::Clear,
                    false => Verdict::Possible,
                }
            }
            _ if !self.holds => return None,
            (Counted, is_grid) if is_grid || cells.len() == 1 && (self.by_rows || self.alike) => {
                return None;
            }
            (Graph, _) if is_like_grid || opening.misfits() == 0 => return None,
            (Rectangle, _) if is_like_grid && (!self.by_rows || rows == 1) => return None,
            (Rectangle, true) if header[1] != 2 => return None,
            (_, false) if has_line => Verdict::Clear,
            (Judge, false) if top.is_marked() => Verdict::Possible,
            (Judge, false) if cells.len() > 1 && top.width > 3 && !is_like_grid => Verdict::Clear,
            (_, false) if cells.len() > 3 || format == Judge => Verdict::Likely,
            (Rectangle, true) if header.iter().all(is_cell) => Verdict::Possible,
            (_, true) if has_line && (self.alike || self.by_rows) => Verdict::Likely,
            // Any run of numbers without a 0 reads as boards, but seldom as boards of one size.
            (Judge, true) if self.alike => match (cells.len() + 1 == top.width, opening.whole) {
                (true, _) if cells.len() == 1 => Verdict::Possible,
                (true, false) => Verdict::Clear,
                (true, true) => Verdict::Likely,
                (false, false) if is_varied => Verdict::Likely,
                (false, _) => return is_varied.then_some(Verdict::Possible),
            },
            _ => return None,
        })
    }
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
