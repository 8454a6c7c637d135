//! Reads the `grid` form: a block of lines, whose cells are characters or words.

use std::borrow::Cow;
use std::io::Read;

use super::super::line::{Line, Word, check_no_empty_cell, check_rectangle};
use super::super::text::Text;
use super::super::words::{characters, is_digits, is_lettered, quoted};
use super::super::{Located, Result, quick};
use super::palette::Palette;
use crate::puzzle::{Board, MAX_SIDE};

type Rows<'a> = Vec<Vec<Cow<'a, str>>>;

pub fn read(text: &mut Text<impl Read>) -> Result<Option<Located<Board>>> {
    if let Some(board) = quick::grid_board(text) {
        text.note_grid(board.line, board.puzzle.width, board.puzzle.height);
        return Ok(Some(board));
    }
    let lines = block(text)?;
    let Some(first) = lines.first().map(|line| line.number) else {
        return Ok(None);
    };
    let words: Vec<_> = lines.iter().map(Line::words).collect();
    let rows = if words.iter().all(|row| row.len() == 1) {
        check_no_exponent(&lines, &words)?;
        unseparated_rows(text, first, &words)
    } else {
        check_no_markup(&lines, &words)?;
        check_no_empty_cell(&lines, &words)?;
        separated_rows(text, first, &words)
    };
    check_rectangle(&lines, &rows)?;
    // Such as the decimal commas of `1,0;2,0`, or the rows of `0 1; 1 0`.
    let is_mixed = |row: &[Word]| {
        row.windows(2)
            .skip(1)
            .any(|pair| pair[0].mark != pair[1].mark)
    };
    if rows[0].len() == words[0].len() && words.iter().all(|row| is_mixed(row)) {
        text.doubt(
            first,
            "the separators differ, and each is read as the end of a cell",
        );
    }
    let mut palette = Palette::default();
    for (line, row) in lines.iter().zip(&rows) {
        row.iter()
            .try_for_each(|cell| palette.push(cell, line.number))?;
    }
    if let [row] = &rows[..]
        && row.len() > 1
    {
        let is_packed_row = |cell: &Cow<str>| is_digits(cell) && cell.len() == row[0].len().max(3);
        if row.iter().all(is_packed_row) || row.iter().any(|cell| cell == "/") {
            text.doubt(
                first,
                "read as a board of one row; several rows need a line each",
            );
        } else if palette.color_count() == row.len() && row.iter().any(|cell| is_lettered(cell)) {
            text.doubt(first, "read as a board of one row, not as a title");
        }
    }
    text.note_grid(first, rows[0].len(), rows.len());
    Ok(Some(palette.into_board(text, first, rows[0].len())))
}

/// The rows up to a blank line, the end of an array, or the first that is sure to be over a limit.
fn block(text: &mut Text<impl Read>) -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    let mut next = text.filled_line()?;
    while let Some(line) = next {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b' ';
        let too_wide = line.text.len() > MAX_SIDE
            && line.text.bytes().all(is_plain)
            && line.width() > MAX_SIDE;
        let rows = bracketed_rows(&line);
        let ends_array = rows.is_some() && line.text.trim_end_matches([',', ' ']).ends_with("]]");
        lines.extend(rows.unwrap_or_else(|| vec![line]));
        next = if too_wide || ends_array || lines.len() > MAX_SIDE {
            None
        } else {
            text.line_of_block()?
        };
    }
    Ok(lines)
}

/// The rows of a line such as `[[0, 1],` or `[[0, 1], [1, 0]]`, as programs print arrays.
pub fn bracketed_rows(line: &Line) -> Option<Vec<Line>> {
    let inner = line
        .text
        .trim()
        .trim_end_matches(',')
        .strip_prefix('[')?
        .strip_suffix(']')?;
    let row = |text: &str| Line::new(line.number, text.trim_start_matches(['[', ',', ' ']));
    let rows: Vec<_> = inner
        .split(']')
        .map(row)
        .filter(|row| !row.is_blank())
        .take(MAX_SIDE + 1)
        .collect();
    (rows.first()?.words().len() > 1).then_some(rows)
}

/// Refuses what would otherwise pass for colours: pieces of a list, and the rule of a table.
fn check_no_markup(lines: &[Line], words: &[Vec<Word>]) -> Result<()> {
    for (line, row) in lines.iter().zip(words) {
        let is_open = |word: &&Word| {
            let count = |brackets: [char; 3]| word.text.matches(brackets).count();
            !word.in_quotes
                && word.text.len() > 1
                && count(['(', '[', '{']) != count([')', ']', '}'])
        };
        if let Some(word) = row.iter().find(is_open) {
            let word = quoted(&word.text);
            return Err(line.error(format!(
                "{word} has half a pair of brackets; remove them, or quote the whole cell"
            )));
        }
        if row.iter().all(|word| {
            word.text.contains("--") && word.text.trim_matches(['-', ':', '+']).is_empty()
        }) {
            return Err(line.error(
                "found the rule of a table, expected cells; remove it, and any heading above it",
            ));
        }
    }
    Ok(())
}

/// Refuses a row of digits that a spreadsheet has rounded to something like `1.23457E+13`.
fn check_no_exponent(lines: &[Line], words: &[Vec<Word>]) -> Result<()> {
    for (line, row) in lines.iter().zip(words) {
        let word = &*row[0].text;
        if word.contains('.') && word.contains("E+") && word.parse::<f64>().is_ok() {
            return Err(line.error(format!(
                "found the rounded number {}, expected a row of cells; \
                 format the spreadsheet's column as text",
                quoted(word)
            )));
        }
    }
    Ok(())
}

/// One cell a character, unless an unusual separator divides every row alike.
fn unseparated_rows<'a>(text: &mut Text<impl Read>, line: u64, words: &'a [Vec<Word>]) -> Rows<'a> {
    let rows = || words.iter().map(|row| &*row[0].text);
    for mark in [':', '/', '-', '_'] {
        let count = words[0][0].text.matches(mark).count();
        let divides =
            |row: &str| row.matches(mark).count() == count && !row.split(mark).any(str::is_empty);
        let alternates = |row: &str| row.split(mark).all(|cell| characters(cell).len() == 1);
        let has_words = || {
            rows()
                .flat_map(|row| row.split(mark))
                .all(|cell| is_lettered(cell) || is_digits(cell))
        };
        if words.len() > 1
            && count > 0
            && rows().all(divides)
            && (rows().all(alternates) || has_words())
        {
            text.doubt(
                line,
                format!(
                    "`{mark}` is read as a separator; \
                     if it is a colour, put spaces between the cells"
                ),
            );
            return rows()
                .map(|row| row.split(mark).map(Cow::from).collect())
                .collect();
        }
    }
    rows()
        .map(|row| characters(row).into_iter().map(Cow::from).collect())
        .collect()
}

/// One cell a word, unless commas or the like show that some names have a space in them.
fn separated_rows<'a>(text: &mut Text<impl Read>, line: u64, words: &'a [Vec<Word>]) -> Rows<'a> {
    let split: Rows = words
        .iter()
        .map(|row| row.iter().map(|word| Cow::from(&*word.text)).collect())
        .collect();
    let fields = |row: &'a Vec<Word>| row.chunk_by(|left, right| left.column == right.column);
    let is_name =
        |field: &[Word]| field.len() > 1 && field.iter().any(|word| is_lettered(&word.text));
    if words.iter().any(|row| fields(row).count() < 2)
        || !words.iter().flat_map(fields).any(is_name)
    {
        return split;
    }
    let join = |field: &[Word]| {
        Cow::from(
            field
                .iter()
                .map(|word| &*word.text)
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    let joined: Rows = words
        .iter()
        .map(|row| fields(row).map(join).collect())
        .collect();
    let is_even = |rows: &Rows| rows.iter().all(|row| row.len() == rows[0].len());
    if is_even(&split) {
        if !is_even(&joined) {
            return split;
        }
        if let Some(name) = joined.iter().flatten().find(|name| name.contains(' ')) {
            text.doubt(
                line,
                format!(
                    "{} is read as one colour; put it in quotes to confirm that",
                    quoted(name)
                ),
            );
        }
    }
    joined
}
