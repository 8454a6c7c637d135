//! The forms whose header says how many cells follow: `judge`, `counted`, `rectangle`, `sized`,
//! `puchert` and `graph`.

use alloc::string::String;

use super::cells::{self, Layout, is_header};
use super::{Next, plain};
use crate::text::Format::{self, Counted, Graph, Judge, Puchert, Rectangle, Sized};
use crate::text::word::{number, quoted};
use crate::text::{Draft, Error, Input, Result};
use crate::{Board, Cell};

pub struct Headed {
    /// Once the count is read, `Counted` gives way to the form of its puzzles.
    format: Format,
    pub layout: Layout,
    /// How many more puzzles a count has announced.
    due: Option<usize>,
    /// A `sized` board is yielded at its last cell, so its optimum may still lie ahead.
    optimum_due: bool,
    /// The line of the last error, if the cursor is still before that puzzle.
    lost_at: Option<u64>,
}

impl Headed {
    pub fn read(&mut self, input: &mut Input, draft: &mut Draft) -> Next {
        if let Some(line) = self.lost_at.take() {
            self.find_header(input, line)?;
        }
        self.find_puzzle(input).map_err(Error::finally)?;
        let outcome = input.attempt(|input| self.parse(input, draft));
        self.lost_at = outcome.as_ref().err().map(Error::line);
        outcome
    }

    pub fn new(format: Format, layout: Layout) -> Self {
        Self {
            format,
            layout,
            due: None,
            optimum_due: false,
            lost_at: None,
        }
    }

    /// Moves past remarks, and past the count of puzzles or the optimum of the last board.
    fn find_puzzle(&mut self, input: &mut Input) -> Result<()> {
        while input.skip_remarks() && self.skip_optimum(input) {}
        if self.format == Counted && input.skip_remarks() {
            self.due = Some(next(input, "count of puzzles", 0, usize::MAX)?);
            let header = input.peek(Input::filled_line)?.unwrap_or_default();
            self.format = match (header.numbers().len(), input.options.aim) {
                (2, _) => Rectangle,
                (3, None) => Sized,
                _ => Judge,
            };
        }
        Ok(())
    }

    /// Moves past the known optimum of the last board, if it has one: a number that ends its line.
    pub fn skip_optimum(&mut self, input: &mut Input) -> bool {
        let optimum = |input: &mut Input| match input.word(true) {
            Ok(Some(word)) if number(&word).is_some() && input.at_line_end(true) => Ok(()),
            _ => Err(()),
        };
        core::mem::take(&mut self.optimum_due) && input.attempt(optimum).is_ok()
    }

    pub fn parse(&mut self, input: &mut Input, draft: &mut Draft) -> Next {
        if self.format == Counted || self.optimum_due {
            self.find_puzzle(input)?;
        }
        let (format, limit) = (self.format, input.options.max_side());
        let is_grid_due = format != Graph && self.due != Some(0);
        let plain = is_grid_due
            .then(|| plain::number(input, 1..=limit))
            .flatten();
        let height = match plain {
            Some(height) => Ok(height),
            None => match self.first_word(input)? {
                None => return Ok(false),
                Some(word) if format == Graph => {
                    return graph(input, &word, draft).map_err(Error::finally);
                }
                Some(word) if format == Judge => bounded(&word, "size", 1, limit, input.line),
                Some(word) => bounded(&word, "row count", 1, limit, input.line),
            },
        };
        self.due = self.due.map(|due| due - 1);
        self.puzzle(input, height?, draft)
    }

    /// The first word of the next puzzle, or `None` where the input may end and does.
    fn first_word(&self, input: &mut Input) -> Result<Option<String>> {
        let (mut first, line) = (input.word(true)?, input.line);
        if self.format == Judge && first.as_deref().and_then(number) == Some(0) {
            first = input.word(true)?;
            ensure!(first.is_none(), line => "a size of 0 ends the input, but {} follows it on \
                line {}", quoted(&first.unwrap_or_default()), input.line);
        }
        let cause = match (first, self.due) {
            (None, Some(due @ 1..)) => error!(line => "the input ends {due} short of its count"),
            (Some(_), Some(0)) => error!(line => "found more puzzles than the first line counts"),
            (first, _) => return Ok(first),
        };
        Err(cause.finally())
    }

    /// The rest of a puzzle of this `height`.
    fn puzzle(&mut self, input: &mut Input, height: usize, draft: &mut Draft) -> Next {
        let (line, format, limit) = (input.line, self.format, input.options.max_side());
        let mut field = |has: bool, what, least, most| has.then(|| next(input, what, least, most));
        let width = field(format != Judge, "column count", 1, limit).unwrap_or(Ok(height))?;
        let colors = field(format == Sized, "colour count", 1, Board::MAX_COLORS).transpose()?;
        let row = field(format == Puchert, "start row", 0, usize::MAX).transpose()?;
        let column = field(format == Puchert, "start column", 0, usize::MAX).transpose()?;
        let start = row.zip(column).map(|(row, column)| Cell::new(row, column));
        ensure!(row < Some(height) && column < Some(width), input.line => "the start ({}, counted \
            from 0) is outside the {height} rows and {width} columns", start.unwrap_or_default());

        draft.begin(line, [width, height]);
        cells::read(input, draft, format, &mut self.layout)?;
        match colors {
            Some(colors) => draft.note(check_colors(draft, colors)),
            None if format == Judge && !draft.colors.is_empty() => draft.note(check_numbers(draft)),
            None => {}
        }
        (draft.start, self.optimum_due) = (start, format == Sized);
        Ok(true)
    }

    /// Moves past the puzzle that had an error on line `lost_at`, to the next header: a line of
    /// sizes that announces the row below it, or is unlike the lines around it.
    fn find_header(&self, input: &mut Input, lost_at: u64) -> Result<()> {
        let (format, mut above) = (self.format, None);
        let is_next = |input: &mut Input, above| {
            let line = input.line().ok()?.filter(|line| is_header(format, line))?;
            let mut below = || input.filled_line().ok()?.map(|line| line.width);
            if format == Puchert && below()? != 2 {
                return None;
            }
            let (sizes, below, is_unlike) = (line.numbers(), below()?, line.width != above);
            let announces = below > 1 && sizes[sizes.len().min(2) - 1] == below;
            let is_apart = is_unlike && line.width != below && line.width < 3;
            (announces && is_unlike || line.number > lost_at && (announces || is_apart))
                .then_some(())
        };
        while input.skip_remarks() && input.peek(|input| is_next(input, above?)).is_none() {
            above = match input.line() {
                Err(error) if error.is_final => return Err(error),
                line => Some(line.ok().flatten().unwrap_or_default().width),
            };
        }
        Ok(())
    }
}

/// `word`, which is on `line`, as a number from `least` to `most`. An error calls it `what`.
pub fn bounded(word: &str, what: &str, least: usize, most: usize, line: u64) -> Result<usize> {
    let value = number(word);
    ensure!(value <= Some(most), line => "{what} {} is over the limit of {most}", quoted(word));
    ensure!(value >= Some(least), line => "found {}, expected a {what} from {least}", quoted(word));
    Ok(value.unwrap_or(least))
}

fn next_word(input: &mut Input, what: &str, comments: bool) -> Result<String> {
    let (line, word) = (input.line, input.word(comments)?);
    word.ok_or_else(|| error!(line => "the input ends before a {what}"))
}

fn next(input: &mut Input, what: &str, least: usize, most: usize) -> Result<usize> {
    if let Some(number) = plain::number(input, least..=most) {
        return Ok(number);
    }
    let word = next_word(input, what, true)?;
    bounded(&word, what, least, most, input.line)
}

pub fn check_colors(draft: &Draft, said: usize) -> Result<()> {
    let found = draft.color_count();
    ensure!(found <= said, draft.line => "found {found} colours, but its header says {said}");
    Ok(())
}

/// Refuses a single cell that is no number among cells that all are, unless it is a hex digit.
fn check_numbers(draft: &Draft) -> Result<()> {
    let colors = draft.colors.iter().enumerate();
    let mut others = colors.filter(|(_, color)| number(&color.0).is_none());
    if let (Some((label, (name, line))), None) = (others.next(), others.next()) {
        let is_hex = matches!(name.as_bytes(), [digit] if digit.is_ascii_hexdigit());
        ensure!(is_hex || draft.uses(label) > 1 || draft.colors.len() == 1, *line =>
            "found {}, expected a number like the other cells", quoted(name));
    }
    Ok(())
}

/// The rest of a graph, whose first word is `vertices`.
fn graph(input: &mut Input, vertices: &str, draft: &mut Draft) -> Next {
    let vertices = bounded(vertices, "vertex count", 1, Board::MAX_VERTICES, input.line)?;
    draft.begin(input.line, [vertices, 1]);
    let count = next(input, "count of edges", 0, Board::MAX_EDGES)?;
    let colors = next(input, "colour count", 1, usize::MAX)?;
    let vertex = |input: &mut Input, draft: &mut Draft, what| {
        let word = next_word(input, what, true)?;
        let index = number(&word).filter(|vertex| (1..=vertices).contains(vertex));
        let outside = || error!(input.line => "found {}, expected 1 to {vertices}", quoted(&word));
        Ok(draft.note(index.map(|vertex| vertex - 1).ok_or_else(outside)))
    };
    draft.start = Some(Cell::new(0, vertex(input, draft, "start vertex")?));
    for _ in 0..vertices {
        let color = next_word(input, "colour for each vertex", false)?;
        draft.extend(&[color], input.line, &input.options);
    }
    draft.note(check_colors(draft, colors));
    let mut end = || vertex(input, draft, "pair of vertices for each edge");
    let edges: Result<_> = (0..count).map(|_| Ok((end()?, end()?))).collect();
    draft.edges = Some(edges?);
    Ok(true)
}
