//! The forms whose header says how many cells follow: `judge`, `counted`, `rectangle`, `sized`,
//! `puchert` and `graph`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Parser, plain};
use crate::text::Format::{self, Counted, Graph, Judge, Puchert, Rectangle, Sized};
use crate::text::draft::Draft;
use crate::text::input::Input;
use crate::text::line::Line;
use crate::text::message::error;
use crate::text::word::{cell_count, characters, number, quoted};
use crate::text::{Error, Result};
use crate::{Board, Cell};

pub struct Headed {
    /// Once the count is read, `Counted` gives way to the form of its puzzles.
    format: Format,
    /// Whether the header and each row must have a line to themselves.
    pub by_rows: bool,
    /// The puzzles that a count has announced, and how many of them have begun.
    count: Option<(usize, usize)>,
    /// A `sized` board is yielded at its last cell, so its optimum may still lie ahead.
    optimum_due: bool,
    /// The line of the last error, if the cursor is still before that puzzle.
    lost_at: Option<u64>,
}

impl Parser for Headed {
    fn read(&mut self, input: &mut Input) -> Result<Option<Draft>> {
        if let Some(line) = self.lost_at.take() {
            self.find_header(input, line)?;
        }
        self.prepare(input).map_err(|error| Error {
            is_final: true,
            ..error
        })?;
        input
            .attempt(|input| self.parse(input))
            .map_err(|mut error| {
                self.lost_at = Some(error.line);
                error.is_final |= self.format == Graph;
                error
            })
    }
}

impl Headed {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            by_rows: false,
            count: None,
            optimum_due: false,
            lost_at: None,
        }
    }

    /// Moves to the next header: past the count of puzzles, or the optimum of the last board.
    fn prepare(&mut self, input: &mut Input) -> Result<()> {
        if self.format == Counted && input.skip_remarks() {
            self.count = Some((next(input, "count of puzzles", 0, usize::MAX)?, 0));
            self.end_line(input)?;
            input.skip_remarks();
            self.format = match input.peek_line().and_then(|line| line.numbers()).as_deref() {
                Some([_, _]) => Rectangle,
                Some([_, _, _]) if input.options.aim.is_none() => Sized,
                _ => Judge,
            };
        }
        self.skip_optimum(input)
    }

    /// Moves past the known optimum of the last board, if it has one: a number that ends its line.
    pub fn skip_optimum(&mut self, input: &mut Input) -> Result<()> {
        if core::mem::take(&mut self.optimum_due) {
            let _ = input.attempt(|input| {
                let word = input.word(true).ok().flatten();
                let is_optimum = word.as_deref().and_then(number).is_some()
                    && input.at_line_end(true) == Ok(true);
                is_optimum.then_some(()).ok_or(())
            });
            input.skip_remarks();
        }
        Ok(())
    }

    fn end_line(&self, input: &mut Input) -> Result<()> {
        match !self.by_rows || input.at_line_end(self.format == Sized)? {
            true => Ok(()),
            false => Err(error!(input.line, "expected the end of the line")),
        }
    }

    pub fn parse(&mut self, input: &mut Input) -> Result<Option<Draft>> {
        self.prepare(input)?;
        let (first, line) = (input.word(true)?, input.line);
        let is_closed = self.format == Judge && first.as_deref().and_then(number) == Some(0);
        let fail = |error| {
            Err(Error {
                is_final: true,
                ..error
            })
        };
        if let Some(next) = if is_closed { input.word(true)? } else { None } {
            let (next, below) = (quoted(&next), input.line);
            return Err(error!(
                line,
                "a size of 0 ends the input, but {next} follows it on line {below}"
            ));
        }
        let first = match (first.filter(|_| !is_closed), &mut self.count) {
            (None, &mut Some((due, begun))) if begun < due => {
                return fail(error!(
                    line,
                    "the input ends after {begun} of the {due} puzzles that its count announces"
                ));
            }
            (None, _) => return Ok(None),
            (Some(first), &mut Some((due, begun))) if begun == due => {
                return fail(error!(
                    line,
                    "found {}, but the count announces only {due} puzzles",
                    quoted(&first)
                ));
            }
            (Some(first), count) => {
                count.iter_mut().for_each(|count| count.1 += 1);
                first
            }
        };
        if self.format == Graph {
            return graph(input, &first).map(Some);
        }
        let limit = input.options.max_side();
        let height = bounded(
            &first,
            if self.format == Judge {
                "size"
            } else {
                "row count"
            },
            1,
            limit,
            line,
        )?;
        let width = if self.format == Judge {
            height
        } else {
            next(input, "column count", 1, limit)?
        };
        let colors = (self.format == Sized)
            .then(|| next(input, "colour count", 1, Board::MAX_COLORS))
            .transpose()?;
        self.end_line(input)?;
        let mut draft = Draft::new(line, width);
        if self.format == Puchert {
            let row = next(input, "start row", 0, usize::MAX)?;
            let start = Cell::new(row, next(input, "start column", 0, usize::MAX)?);
            if start.row >= height || start.column >= width {
                let outside = format!("is outside the {height} rows and {width} columns");
                return Err(error!(
                    input.line,
                    "the start ({start}, counted from 0) {outside}"
                ));
            }
            draft.start = Some(start);
            self.end_line(input)?;
        }
        if !plain_cells(input, &mut draft, height) {
            self.cells(input, &mut draft, height)?;
        }
        if let Some(colors) = colors {
            check_colors(&mut draft, colors);
            self.optimum_due = true;
        } else if self.format == Judge {
            check_numbers(&mut draft);
        }
        Ok(Some(draft))
    }

    /// Reads the cells word by word. A word may be a whole row, or the whole puzzle.
    fn cells(&self, input: &mut Input, draft: &mut Draft, mut height: usize) -> Result<()> {
        let (total, is_maze) = (draft.width * height, input.options.aim.is_some());
        let comments = self.format == Sized && !input.options.is_hole("#");
        let may_swap =
            self.format != Puchert && draft.width != height && draft.width.min(height) > 1;
        // Each line that holds cells, and how many.
        let (mut lines, mut packed) = (Vec::<(u64, usize)>::new(), false);
        while draft.cells.len() < total {
            let (last_line, read, width) = (input.line, draft.cells.len(), draft.width);
            let Some(word) = input.word(comments)? else {
                let whole = format!("of the {} on line {}", input.options.noun(), draft.line);
                return Err(match is_maze {
                    true => error!(
                        last_line,
                        "the input ends after {} of the {height} rows {whole}",
                        read / width
                    ),
                    false => error!(
                        last_line,
                        "the input ends after {read} of the {total} cells {whole}"
                    ),
                });
            };
            let (line, mut cells) = (input.line, characters(&word));
            let is_row = |length| {
                length == width || read == 0 && (length == total || may_swap && length == height)
            };
            if is_maze {
                packed = cells.len() > 1
                    && (is_row(cells.len()) && !word.ends_with(".0")
                        || number(&word).is_none_or(|_| !word.contains('.'))
                        || input.at_line_end(false)? && width > 1);
            } else if read == 0 {
                packed = width > 1 && is_row(cells.len()) && input.at_line_end(comments)?;
            }
            if !packed {
                cells = alloc::vec![&word];
            } else if !is_row(cells.len()) {
                return Err(uneven(line, cells.len(), width));
            } else if cells.len() != width && cells.len() != total {
                swap(input, draft, &mut height);
            }
            cells
                .iter()
                .for_each(|cell| draft.push(cell, line, &input.options));
            match lines.last_mut() {
                Some((last, count)) if *last == line => *count += cells.len(),
                _ => lines.push((line, cells.len())),
            }
            if self.by_rows || is_maze {
                // A maze's row is never broken, since a lost cell would shift the walls in silence.
                let count = lines[lines.len() - 1].1;
                let is_whole = count % draft.width == 0 || may_swap && count % height == 0;
                let is_over =
                    self.by_rows && count > draft.width.max(if may_swap { height } else { 0 });
                if is_over
                    || ((!is_whole && count > usize::from(!self.by_rows))
                        && input.at_line_end(comments)?)
                {
                    return Err(uneven(line, count, draft.width));
                }
            }
        }
        if draft.width != height
            && draft.width.min(height) > 1
            && lines.iter().all(|line| line.1 == height)
        {
            swap(input, draft, &mut height);
            if self.format == Puchert {
                draft.refuse(error!(
                    draft.line,
                    "the header has its columns first, expected its rows"
                ));
            }
        }
        self.check_layout(input, draft, &lines, comments)
    }

    /// Line breaks are free, but one odd line among whole rows is more likely a slip: a short row
    /// would take the next size, or the closing 0, for a cell.
    fn check_layout(
        &self,
        input: &mut Input,
        draft: &Draft,
        lines: &[(u64, usize)],
        comments: bool,
    ) -> Result<()> {
        let (width, height) = (draft.width, draft.height());
        let whole_rows = lines.iter().filter(|line| line.1 == width).count();
        // Whether the next word could follow a whole puzzle.
        let is_at_header = |input: &mut Input| {
            let is_header =
                |line: Line| self.is_header(&line) || line.numbers().is_some_and(|n| n.len() == 1);
            input.at_line_end(comments) == Ok(true)
                && input
                    .filled_line()
                    .is_ok_and(|line| line.is_none_or(is_header))
        };
        match lines.iter().find(|line| line.1 % width != 0) {
            Some(&(line, count)) if whole_rows >= height.saturating_sub(2).max(1) => {
                if input.options.aim.is_some() || !input.peek(is_at_header) {
                    return Err(uneven(line, count, width));
                }
                let (cells, taken) = (cell_count(count), "and the cells are taken in order");
                input.doubt(
                    line,
                    format!("line {line} has {cells} where others have {width}, {taken}"),
                );
            }
            // Only an optimum or the closing 0 may share the line of the last row.
            None if whole_rows == height
                && height > 1
                && self.format != Sized
                && !input.at_line_end(false)? =>
            {
                let rest = input
                    .peek_line()
                    .map(|line| line.cells())
                    .unwrap_or_default();
                if self.format != Judge || rest != ["0"] {
                    return Err(uneven(input.line, width + rest.len(), width));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn is_header(&self, line: &Line) -> bool {
        let length = if self.format == Judge {
            1
        } else {
            2 + usize::from(self.format == Sized)
        };
        line.numbers()
            .is_some_and(|sizes| sizes.len() == length && !sizes.contains(&0))
    }

    /// Moves past the puzzle that had an error on line `lost_at`, to the next header: one that
    /// announces the row below it, or is unlike the lines around it.
    fn find_header(&self, input: &mut Input, lost_at: u64) -> Result<()> {
        let mut above = 0;
        while input.skip_remarks() {
            let is_header = input.peek(|input| {
                let line = input
                    .line()
                    .ok()?
                    .filter(|line| above > 0 && self.is_header(line))?;
                let (sizes, width) = (line.numbers()?, line.width());
                if self.format == Puchert {
                    input
                        .filled_line()
                        .ok()??
                        .numbers()
                        .filter(|start| start.len() == 2)?;
                }
                let (said, below) = (
                    sizes[sizes.len().min(2) - 1],
                    input.filled_line().ok()??.width(),
                );
                let is_apart = line.number > lost_at && width != above && width != below;
                (said == below && said > 1 && (width != above || line.number > lost_at) || is_apart)
                    .then_some(())
            });
            match is_header.map_or_else(|| input.line(), |()| Ok(None)) {
                Ok(None) => break,
                Err(error) if error.is_final => return Err(error),
                line => above = line.ok().flatten().map_or(usize::MAX, |line| line.width()),
            }
        }
        Ok(())
    }
}

/// Whether the line below the first is a size, which announces the width of the line below it.
pub fn is_under_count(input: &mut Input) -> bool {
    let mut next = || input.filled_line().ok().flatten();
    let size = next()
        .and_then(|_| next())
        .filter(|line| !line.text.trim().starts_with('0'));
    matches!(size.and_then(|line| line.numbers()).as_deref(), Some(&[size @ 2..=128]) if next().is_some_and(|row| row.width() == size))
}

fn uneven(line: u64, cells: usize, width: usize) -> Error {
    error!(line, "row has {}, expected {width}", cell_count(cells))
}

/// Takes the header for columns and then rows, since the lines are laid out so.
fn swap(input: &mut Input, draft: &mut Draft, height: &mut usize) {
    core::mem::swap(&mut draft.width, height);
    let advice = "put all cells on one line if it has its rows first";
    input.doubt(
        draft.line,
        format!("the header is read as columns and rows, as the lines are; {advice}"),
    );
}

/// Reads rows of single digits below the header, and returns whether that was all there was to do.
fn plain_cells(input: &mut Input, draft: &mut Draft, height: usize) -> bool {
    let (size, text) = (
        (draft.width, height),
        input.buffered().as_bytes().strip_prefix(b"\n"),
    );
    let found = text.and_then(|text| match (input.options.aim, &input.options.hole) {
        (None, None) => plain::rows(text, size, |byte| byte.is_ascii_digit()),
        (None, Some(_)) => None,
        (Some(_), _) => plain::rows(text, size, plain::is_maze_cell),
    });
    found.is_some_and(|(cells, bytes)| {
        draft.cells = cells;
        input.advance(bytes, height as u64);
        true
    })
}

/// `word`, which is on `line`, as a number from `least` to `most`. An error calls it `what`.
pub fn bounded(word: &str, what: &str, least: usize, most: usize, line: u64) -> Result<usize> {
    let range = || {
        if most < usize::MAX {
            format!(" from {least} to {most}")
        } else {
            String::new()
        }
    };
    match number(word) {
        Some(value) if (least..=most).contains(&value) => Ok(value),
        Some(value) if value > most => Err(error!(
            line,
            "{what} {} is over the limit of {most}",
            quoted(word)
        )),
        _ => Err(error!(
            line,
            "found {}, expected a {what}{}",
            quoted(word),
            range()
        )),
    }
}

fn next_word(input: &mut Input, what: &str, comments: bool) -> Result<String> {
    let line = input.line;
    input
        .word(comments)?
        .ok_or_else(|| error!(line, "the input ends before a {what}"))
}

fn next(input: &mut Input, what: &str, least: usize, most: usize) -> Result<usize> {
    bounded(
        &next_word(input, what, true)?,
        what,
        least,
        most,
        input.line,
    )
}

pub fn check_colors(draft: &mut Draft, said: usize) {
    let digits = || {
        (b'0'..=b'9')
            .filter(|digit| draft.cells.contains(digit))
            .count()
    };
    let found = if draft.colors.is_empty() {
        digits()
    } else {
        draft.colors.len()
    };
    if found > said {
        draft.refuse(error!(
            draft.line,
            "the board has {found} colours, but its header says {said}"
        ));
    }
}

/// Refuses a single cell that is no number among cells that all are, unless it is a hex digit.
fn check_numbers(draft: &mut Draft) {
    let mut others = draft
        .colors
        .iter()
        .filter(|color| number(&color.name).is_none());
    if let (Some(color), None, 2..) = (others.next(), others.next(), draft.colors.len())
        && color.uses == 1
        && !matches!(color.name.as_bytes(), [digit] if digit.is_ascii_hexdigit())
    {
        draft.refuse(error!(
            color.line,
            "found {}, expected a number like the other cells",
            quoted(&color.name)
        ));
    }
}

/// The rest of a graph, whose first word is `vertices`.
fn graph(input: &mut Input, vertices: &str) -> Result<Draft> {
    let vertices = bounded(vertices, "vertex count", 1, Board::MAX_VERTICES, input.line)?;
    let mut draft = Draft::new(input.line, vertices);
    let count = next(input, "edge count", 0, Board::MAX_EDGES)?;
    let colors = next(input, "colour count", 1, usize::MAX)?;
    let vertex = |input: &mut Input, draft: &mut Draft, what| {
        let word = next_word(input, what, true)?;
        let vertex = number(&word).filter(|vertex| (1..=vertices).contains(vertex));
        if vertex.is_none() {
            draft.refuse(error!(
                input.line,
                "found the vertex {}, expected 1 to {vertices}",
                quoted(&word)
            ));
        }
        Ok(vertex.unwrap_or(1) - 1)
    };
    draft.start = Some(Cell::new(0, vertex(input, &mut draft, "start vertex")?));
    for _ in 0..vertices {
        draft.push(
            &next_word(input, "vertex's colour", false)?,
            input.line,
            &input.options,
        );
    }
    check_colors(&mut draft, colors);
    let mut end = || {
        vertex(
            input,
            &mut draft,
            "vertex of an edge that the header counts",
        )
    };
    let edges = (0..count)
        .map(|_| Ok((end()?, end()?)))
        .collect::<Result<_>>()?;
    draft.edges = Some(edges);
    Ok(draft)
}
