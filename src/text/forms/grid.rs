//! The `grid` and `table` forms: a block of lines, whose cells are characters or words.

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;

use super::{Parser, labels, plain};
use crate::text::draft::Draft;
use crate::text::input::Input;
use crate::text::line::{Line, Word};
use crate::text::message::error;
use crate::text::word::{characters, is_digits, is_lettered, is_separator, quoted};
use crate::text::{Format, Options, Result, title};
use crate::{Aim, Board};

/// A line, and those of its words that are cells.
pub type Row<'a> = (&'a Line, Vec<Word<'a>>);
type Cells<'a> = Vec<Vec<Cow<'a, str>>>;

pub struct Grids {
    titled: bool,
    /// The width and height of the last grid.
    last: Option<(usize, usize)>,
    /// Whether the cursor is still inside a block that was refused.
    inside: bool,
    /// Whether the last grid was spelled plainly, with no labels or doubts.
    was_plain: bool,
}

impl Parser for Grids {
    fn read(&mut self, input: &mut Input) -> Result<Option<Draft>> {
        while core::mem::take(&mut self.inside) {
            self.inside = match input.line_of_block() {
                Err(error) if error.is_final => return Err(error),
                line => !matches!(line, Ok(None)),
            };
        }
        if self.titled && self.last.is_some() {
            title::skip(input);
        }
        let last = self.last.replace((0, 0));
        let draft = match last.and_then(|size| self.plain(input, size)) {
            Some(draft) => draft,
            None => match self.block(input)? {
                lines if lines.is_empty() => return Ok(None),
                lines => self.grid(&lines, last.is_some(), input)?,
            },
        };
        let (width, height) = *self.last.insert((draft.width, draft.height()));
        let is_cut = |(other, above): (usize, usize)| {
            other == width
                && (above.min(height) == 1 || (above + height == width && above != height))
        };
        if last.is_some_and(is_cut) {
            let advice = "remove that line if the rows belong together";
            input.doubt(
                draft.line,
                format!("a new puzzle starts here, after a blank line; {advice}"),
            );
        }
        Ok(Some(draft))
    }
}

impl Grids {
    pub fn new(titled: bool) -> Self {
        Self {
            titled,
            last: None,
            inside: false,
            was_plain: false,
        }
    }

    /// A board of letters or of digits that is just like the last, and the empty line after it.
    fn plain(&self, input: &mut Input, size: (usize, usize)) -> Option<Draft> {
        let text = input.buffered().as_bytes();
        let is_digit = text
            .first()
            .filter(|_| self.was_plain && size.0.min(size.1) > 5)?
            .is_ascii_digit();
        let (cells, bytes) = plain::rows(text, size, |byte| {
            plain::is_color(byte) & (byte.is_ascii_digit() == is_digit)
        })?;
        // Labels would start with a count.
        let counts = |step: usize| (1..5).all(|at| cells[at * step] == cells[0] + at as u8);
        text.get(bytes)
            .filter(|&&byte| byte == b'\n' && !counts(1) && !counts(size.0))?;
        let draft = Draft {
            cells,
            ..Draft::new(input.line, size.0)
        };
        input.advance(bytes + 1, size.1 as u64 + 1);
        Some(draft)
    }

    /// The rows up to a blank line, the end of an array, the next maze's title, or a limit.
    fn block(&mut self, input: &mut Input) -> Result<Vec<Line>> {
        // Room for labels, and for a rule under each row or a mark after each cell.
        const MOST: usize = 2 * Board::MAX_SIDE + 4;
        let ends_at_title = self.titled && input.options.aim.is_some();
        let mut lines = Vec::new();
        self.inside = true;
        let (mut next, mut open) = (input.filled_line()?, None);
        while let Some(line) = next {
            let is_too_wide = line.text.len() > 4 * MOST && line.width() > 4 * MOST;
            let (rows, text) = (line.bracketed_rows(), line.text.trim_matches([',', ' ']));
            let ends_array = rows.is_some() && text.ends_with("]]");
            let opens_array = rows.is_some() && text.starts_with("[[");
            open = open
                .or(opens_array.then_some(line.number))
                .filter(|_| !ends_array);
            lines.extend(rows.unwrap_or_else(|| alloc::vec![line]));
            if is_too_wide || lines.len() > MOST {
                self.inside = !ends_array;
                return Ok(lines);
            } else if ends_array
                || (ends_at_title
                    && input
                        .peek_line()
                        .is_some_and(|next| title::is_maze_title(&next)))
            {
                break;
            }
            next = input.line_of_block()?;
        }
        self.inside = false;
        open.map_or(Ok(lines), |line| {
            Err(error!(line, "the list is never closed, expected `]]`"))
        })
    }

    fn grid(&mut self, lines: &[Line], is_later: bool, input: &mut Input) -> Result<Draft> {
        let mut rows: Vec<Row> = lines.iter().map(|line| (line, line.words())).collect();
        let aim = input.options.aim;
        let cells = if aim == Some(Aim::Gather) && is_drawing(&rows) {
            drawing(lines)
        } else {
            let has_head = drop_rules(&mut rows, &input.options);
            let before = rows.len();
            labels::strip(&mut rows, has_head, input)?;
            self.was_plain = aim.is_none()
                && input.options.hole.is_none()
                && before == rows.len()
                && input.options.format != Some(Format::Table);
            if rows.iter().all(|row| row.1.len() == 1) {
                unseparated(&rows, input)?
            } else {
                separated(&rows, input)?
            }
        };
        let numbered: Vec<_> = rows.iter().map(|row| row.0.number).zip(cells).collect();
        let draft = Draft::from_rows(&numbered, &input.options)?;
        if aim.is_none() && draft.fault.is_none() {
            let cells: Vec<Vec<&str>> = numbered
                .iter()
                .map(|row| row.1.iter().map(|cell| &**cell).collect())
                .collect();
            labels::doubt(
                &cells,
                &rows[0],
                is_later || input.options.format.is_some(),
                input,
            )?;
            let is_prose = draft.colors.len() == draft.cells.len()
                && cells[0].iter().any(|cell| is_lettered(cell));
            if is_prose && cells.len() == 1 && draft.width > 1 && input.options.format.is_none() {
                input.doubt(draft.line, "read as a board of one row, not as a title");
            }
        } else if let Some(index) = draft.cells.iter().position(|&symbol| symbol == b'O')
            && aim.is_some()
            && draft.cells.iter().any(|symbol| b"#10".contains(symbol))
        {
            let line = numbered[index / draft.width].0;
            return Err(error!(
                line,
                "the letter `O` could be a wall or a zero here; write # or ."
            ));
        }
        Ok(draft)
    }
}

/// Whether a maze has spaces for its floor, and not between its cells.
fn is_drawing(rows: &[Row]) -> bool {
    let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
    let has_spaces =
        |row: &Row| row.0.text.trim().contains(' ') || indent(row.0) != indent(rows[0].0);
    let is_separated = |row: &Row| {
        row.1.len() == rows[0].1.len()
            && row.1.iter().all(|word| word.text.len() == 1)
            && !row.0.text.trim().contains("  ")
    };
    let is_drawn = |byte: u8| byte == b' ' || !(byte.is_ascii_digit() || is_separator(byte));
    rows.iter().any(has_spaces)
        && !rows.iter().all(is_separated)
        && rows
            .iter()
            .all(|row| row.0.text.trim_end().bytes().all(is_drawn))
}

/// One cell a character, without the indent that all share, and with the spaces that editors trim.
fn drawing(lines: &[Line]) -> Cells<'_> {
    let indent = lines
        .iter()
        .map(|line| line.text.len() - line.text.trim_start().len())
        .min();
    let rows = lines
        .iter()
        .map(|line| characters(line.text[indent.unwrap_or(0)..].trim_end()));
    let mut rows: Cells = rows
        .map(|row| row.into_iter().map(Cow::from).collect())
        .collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter_mut()
        .for_each(|row| row.resize(width, " ".into()));
    rows
}

/// Drops the rules of a drawn table. Returns whether one sets the top row apart, as in Markdown.
fn drop_rules(rows: &mut Vec<Row>, options: &Options) -> bool {
    let is_rule = |(line, words): &Row| {
        let is_stroke = |word: &Word| {
            word.text.trim_matches(['-', '=', ':', '+']).is_empty()
                && !word.in_quotes
                && !options.is_hole(&word.text)
        };
        words.iter().all(is_stroke)
            && (line.text.contains('|') || words.iter().all(|word| word.text.len() > 1))
    };
    let Some(rule) = rows
        .iter()
        .find(|row| is_rule(row))
        .map(|row| row.1[0].text.clone())
    else {
        return false;
    };
    let mut others = rows.iter().filter(|row| !is_rule(row)).peekable();
    let is_table = |row: &Row| row.1.len() > 1 && row.1.iter().all(|word| word.text != rule);
    if others.peek().is_none() || !others.all(is_table) {
        return false;
    }
    let top = rows.iter().take_while(|row| is_rule(row)).count();
    let has_head = rows.len() > top + 3 && is_rule(&rows[top + 1]) && !is_rule(&rows[top + 3]);
    rows.retain(|row| !is_rule(row));
    has_head
}

/// Checks that a table has no empty cell, which would shift the cells after it.
///
/// Empty columns around the table do not count, and nor do tabs that pad every row alike.
pub fn check_no_empty_cell(rows: &[Row]) -> Result<()> {
    let columns = |row: &Row| {
        let mut columns: Vec<usize> = row.1.iter().map(|word| word.column).collect();
        columns.dedup();
        columns
    };
    let left = rows.iter().map(|row| row.1[0].column).min().unwrap_or(0);
    let alike = rows.iter().all(|row| columns(row) == columns(&rows[0]));
    for row in rows
        .iter()
        .filter(|row| !alike || row.0.text.contains([',', ';', '|']))
    {
        let columns = columns(row);
        if let (Some((due, _)), 2..) = (
            (left..).zip(&columns).find(|(due, found)| due != *found),
            columns.len(),
        ) {
            return Err(error!(
                row.0.number,
                "column {} is empty, but every cell needs a value",
                due + 1
            ));
        }
    }
    Ok(())
}

/// One cell a character, unless an unusual separator divides every row alike.
fn unseparated<'a>(rows: &'a [Row], input: &mut Input) -> Result<Cells<'a>> {
    let texts = || rows.iter().map(|row| &*row.1[0].text);
    // A spreadsheet rounds a row of digits to something like `1.23457E+13`.
    let is_rounded = |text: &str| {
        text.split_once("E+")
            .is_some_and(|(digits, power)| digits.get(1..2) == Some(".") && is_digits(power))
    };
    if let Some((row, text)) = rows.iter().zip(texts()).find(|row| is_rounded(row.1)) {
        let advice = "format the spreadsheet's column as text";
        return Err(error!(
            row.0.number,
            "found the rounded number {}, expected a row of cells; {advice}",
            quoted(text)
        ));
    }
    let divides = |mark: &&str| {
        let count = rows[0].1[0].text.matches(mark).count();
        let cells = || texts().flat_map(|row| row.split(mark));
        count > 0
            && !input.options.is_hole(mark)
            && texts().all(|row| row.matches(mark).count() == count)
            && (cells().all(|cell| characters(cell).len() == 1)
                || cells().all(|cell| is_lettered(cell) || is_digits(cell)))
    };
    let Some(mark) = [":", "/", "-", "_"]
        .into_iter()
        .find(divides)
        .filter(|_| rows.len() > 1)
    else {
        return Ok(texts()
            .map(|row| characters(row).into_iter().map(Cow::from).collect())
            .collect());
    };
    let advice = "if it is a colour, put spaces between the cells";
    input.doubt(
        rows[0].0.number,
        format!("`{mark}` is read as a separator; {advice}"),
    );
    Ok(texts()
        .map(|row| row.split(mark).map(Cow::from).collect())
        .collect())
}

/// One cell a word, unless commas or the like show that some names have a space in them.
fn separated<'a>(rows: &'a [Row], input: &mut Input) -> Result<Cells<'a>> {
    let is_open = |word: &&Word| {
        let count = |brackets: [char; 3]| word.text.matches(brackets).count();
        !word.in_quotes && word.text.len() > 1 && count(['(', '[', '{']) != count([')', ']', '}'])
    };
    if let Some((line, word)) = rows
        .iter()
        .find_map(|row| Some((row.0, row.1.iter().find(is_open)?)))
    {
        let advice = "remove them, or quote the whole cell";
        return Err(error!(
            line.number,
            "{} has half a pair of brackets; {advice}",
            quoted(&word.text)
        ));
    }
    check_no_empty_cell(rows)?;
    let cells = |together: fn(&Word, &Word) -> bool| -> Cells<'a> {
        let join = |field: &'a [Word]| match field {
            [word] => Cow::from(&*word.text),
            _ => field
                .iter()
                .map(|word| &*word.text)
                .collect::<Vec<_>>()
                .join(" ")
                .into(),
        };
        rows.iter()
            .map(|row| row.1.chunk_by(together).map(join).collect())
            .collect()
    };
    let (line, split) = (rows[0].0.number, cells(|_, _| false));
    if rows
        .iter()
        .any(|row| row.1[0].column == row.1[row.1.len() - 1].column)
    {
        return Ok(split);
    }
    let joined = cells(|left, right| left.column == right.column);
    let is_even = |rows: &Cells| rows.iter().all(|row| row.len() == rows[0].len());
    let mut names = joined
        .iter()
        .flatten()
        .filter(|name| matches!(name, Cow::Owned(_)));
    if let Some(name) = names
        .find(|name| name.split(' ').any(is_lettered))
        .map(|name| quoted(name))
        && (is_even(&joined) || !is_even(&split))
    {
        if is_even(&split) {
            input.doubt(
                line,
                format!("{name} is read as one colour; put it in quotes to confirm that"),
            );
        }
        return Ok(joined);
    }
    // Such as the decimal commas of `1,0;2,0`, or the rows of `0 1; 1 0`.
    if rows.iter().all(|row| {
        row.1
            .windows(2)
            .skip(1)
            .any(|pair| pair[0].mark != pair[1].mark)
    }) {
        input.doubt(
            line,
            "the separators differ, and each is read as the end of a cell",
        );
    }
    Ok(split)
}
