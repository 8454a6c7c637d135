//! Finds the form of an input from its first puzzle.
//!
//! Lists and game IDs show themselves. Beyond those, nearly any text is a grid, and many grids
//! start with numbers that could be a header. So each header's parser is tried, first on one row a
//! line and then on any layout. The first to account for the opening lines is taken, and where a
//! grid does so too, the runner-up is named.

use super::Format::{self, Counted, Graph, Grid, Judge, Puchert, Rectangle, Sized};
use super::forms::Layout::{OnlyRows, Rows};
use super::forms::{self, Headed};
use super::opening::{LONGEST_WAIT, Opening};
use super::word::{number, square_side};
use super::{Draft, Input, title};

/// Moves to the first puzzle. Returns the form that fits best, or whose error will say most, and
/// whether there was a title.
pub fn detect(input: &mut Input) -> (Format, bool) {
    // Only this form has comments without words. `#f00` may be a colour, so the cells must agree.
    let has_comment = |input: &mut Input| input.peek_line().text.contains('#');
    let is_sized = |input: &mut Input| Headed::new(Sized, Rows).sound(input).is_some();
    if input.options.aim.is_none() && has_comment(input) && input.peek(is_sized) {
        return (Sized, false);
    }
    let (titled, shown) = (title::skip(input), input.peek(forms::shown));
    (shown.unwrap_or_else(|| weigh(input)), titled)
}

fn weigh(input: &mut Input) -> Format {
    let (first, is_board) = (input.peek_line(), input.options.aim.is_none());
    // Only the judge's form has a closing 0, or a use for a line that is too long to hold.
    let judge = |input: &mut Input| Headed::new(Judge, Rows).parse(input);
    if (first.is_blank() || first.numbers() == [0] && first.width == 1) && input.peek(judge).is_ok()
    {
        return Judge;
    } else if first.is_blank() {
        return Grid;
    } else if is_board && !input.options.is_single && first.is_word() && is_long(first.width) {
        return Format::Line;
    }
    let opening = input.peek(|input| Opening::read(input, 2));
    let has_lines = is_board && (!input.options.is_single || opening.lines.len() == 1);
    match by_header(input, &opening) {
        None if has_lines => line_or_grid(input, &opening),
        format => format.unwrap_or(Grid),
    }
}

fn by_header(input: &mut Input, opening: &Opening) -> Option<Format> {
    let (first, known) = (&opening.lines[0], input.options.formats());
    let (at, header, is_board) = (first.number, first.numbers(), input.options.aim.is_none());
    // The forms whose header is a line like this one.
    let own: &[Format] = match (header.len(), header.contains(&0)) {
        // Alone and with a leading zero, a number is a row of cells.
        _ if first.is_word() && first.words[0].starts_with('0') => return None,
        _ if number(&first.words[0]).is_none() => return None,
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
        let trial = input.peek(|input| trial(input, parser, opening));
        let has_line = own.contains(&format);
        // Any row of a maze that starts with a wall starts like a maze of one cell.
        let trial = trial.filter(|trial| is_board || has_line || trial.first.cells.len() > 1);
        match trial.and_then(|trial| trial.verdict(format, has_line, opening)) {
            Some(Verdict::Clear) => return Some(format),
            Some(Verdict::Likely) if !first.is_marked() => {
                doubt!(input, at => "read in the {format} form; pass --format grid for a grid");
                return Some(format);
            }
            Some(_) if has_line || !first.is_marked() => _ = runner_up.get_or_insert(format),
            _ => {}
        }
    }
    let second = opening.lines.get(1).map(|line| line.numbers().len());
    let is_other = has_count || (header.len() == 2 && second != Some(2));
    let closest = own.get(usize::from(is_other));
    let closest = closest.filter(|format| **format != Graph && known.contains(format));
    if let (Some(&format), true) = (closest, opening.has_header()) {
        doubt!(input, at => "read in the {format} form; --format can name another");
        return Some(format);
    }
    // A judge's file that is cut short can pass for a single row or column.
    let is_strip = opening.misfits() == 0 && !opening.is_like_grid() && !first.is_marked();
    let is_cut = is_strip && matches!(header.first(), Some(2..=100));
    let other = runner_up.or(is_cut.then_some(Judge))?;
    doubt!(input, at => "not read in the {other} form; pass --format {other} for a header");
    None
}

/// How well a form with a header explains the input, beside a grid.
enum Verdict {
    Clear,
    Likely,
    Possible,
}

/// What came of reading the opening lines in a form with a header.
struct Trial {
    first: Draft,
    by_rows: bool,
    /// Whether whole puzzles account for the lines, and whether all are the size of the first.
    holds: bool,
    alike: bool,
}

fn trial(input: &mut Input, mut parser: Headed, opening: &Opening) -> Option<Trial> {
    let (first, by_rows) = (parser.sound(input)?, parser.layout == OnlyRows);
    let (mut holds, mut alike) = (true, true);
    let (last, height) = (opening.lines.last()?.number, opening.lines.len());
    let ends_line = |input: &mut Input| !opening.whole || input.at_line_end(false);
    let is_done = |input: &mut Input| input.line >= last && ends_line(input);
    // One cell under a lone `1` proves nothing: that may be a count, and a size.
    let (mut is_weak, mut has_ended) = (first.cells.len() == 1 && height == 1, false);
    while is_weak || !(has_ended || is_done(input) || parser.skip_optimum(input) && is_done(input))
    {
        let next = parser.parse(input);
        (is_weak, has_ended, holds) = (false, !matches!(next, Ok(Some(_))), next.is_ok());
        alike &= !matches!(next, Ok(Some(next)) if next.cells.len() != first.cells.len());
    }
    // A blank line may stand between a header and its cells, but seldom among the cells.
    let is_header = height == 1 || (height == 2 && opening.lines[0].words.len() < 3);
    holds &= has_ended || !opening.whole || is_header || input.line == last;
    Some(Trial {
        first,
        by_rows,
        holds,
        alike,
    })
}

impl Trial {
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
