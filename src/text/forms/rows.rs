//! Splits the lines of a grid into cells: characters, words, or names with spaces in them.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Aim;
use crate::text::word::{characters, is_digits, is_lettered, is_separator, owned, quoted};
use crate::text::{Input, Line, Result};

type Cells = Vec<Vec<String>>;

pub fn split(lines: &[Line], input: &mut Input) -> Result<Cells> {
    let (top, options) = (&lines[0], &input.options);
    let is_stroke = |word: &str| word.contains(['-', '_']) && !word.contains(char::is_numeric);
    ensure!(options.aim.is_none() || !top.has(is_stroke) || top.is_drawn(options), top.number =>
        "found strokes, as in a drawing with walls between cells; give each wall a cell of its \
        own, and name its symbol with --wall");
    let is_gather = options.aim == Some(Aim::Gather);
    match is_gather.then(|| drawing(lines)).flatten() {
        Some(cells) => Ok(cells),
        None if lines.iter().all(Line::is_word) => unseparated(lines, input),
        None => separated(lines, input),
    }
}

/// A maze with spaces for its floor, and not between its cells: without the indent that all rows
/// share, and with the spaces that editors trim.
fn drawing(lines: &[Line]) -> Option<Cells> {
    let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
    let (indent, words) = (lines.iter().map(indent).min()?, lines[0].words.len());
    let rows = || lines.iter().map(|line| line.text[indent..].trim_end());
    let is_spaced = |line: &Line| (line.width, line.text.trim().len()) == (words, 2 * words - 1);
    let is_drawn = |byte: u8| byte == b' ' || !(byte.is_ascii_digit() || is_separator(byte));
    let has_floor = rows().any(|row| row.contains(' ')) && !lines.iter().all(is_spaced);
    let width = rows().map(|row| row.chars().count()).max()?;
    let padded = rows().map(|row| owned(characters(&alloc::format!("{row:width$}"))));
    // A line of other text is an error in any reading, and must not spoil the rows above it.
    let is_text = |row: &&str| row.contains(|c: char| c.is_lowercase() && !"sgbe".contains(c));
    let mut symbols = rows().filter(|row| !is_text(row)).flat_map(str::bytes);
    (has_floor && symbols.all(is_drawn) && width < 1000).then(|| padded.collect())
}

/// Checks that a table has no empty cell, which would shift the cells after it. Empty columns
/// around the table do not count, and nor do tabs that pad every row alike.
pub fn check_no_empty_cell(lines: &[Line]) -> Result<()> {
    let left = lines.iter().map(|line| line.columns[0]).min().unwrap_or(0);
    let alike = lines.iter().all(|line| line.columns == lines[0].columns);
    for line in lines {
        let mut columns = line.columns.clone();
        columns.dedup();
        let is_table = columns.len() > 1 && (!alike || line.is_marked());
        for (due, column) in (left..).zip(columns).filter(|_| is_table) {
            ensure!(due == column, line.number =>
                "column {} is empty, but every cell needs a value", due + 1);
        }
    }
    Ok(())
}

/// One cell a character, unless an unusual separator divides every row alike.
fn unseparated(lines: &[Line], input: &mut Input) -> Result<Cells> {
    let rows = || lines.iter().map(|line| &*line.words[0]);
    for (line, row) in lines.iter().zip(rows()) {
        ensure!(row.get(1..2) != Some(".") || !row.contains("E+"), line.number => "found the \
            rounded number {}, expected a row; format the column as text", quoted(row));
    }
    for mark in [":", "/", "-", "_"] {
        let count = lines[0].words[0].matches(mark).count();
        let divides = count > 0 && rows().all(|row| row.matches(mark).count() == count);
        let all = |is_cell: fn(&str) -> bool| rows().flat_map(|row| row.split(mark)).all(is_cell);
        let are_cells =
            || all(|c| characters(c).len() == 1) || all(|c| is_lettered(c) || is_digits(c));
        if divides && lines.len() > 1 && !input.options.is_cell(mark) && are_cells() {
            doubt!(input, lines[0].number =>
                "`{mark}` is read as a separator; if it is a colour, put spaces between the cells");
            return Ok(rows().map(|row| owned(row.split(mark))).collect());
        }
    }
    Ok(lines.iter().map(|line| owned(line.cells())).collect())
}

/// One cell a word, unless commas or the like show that some names have a space in them.
fn separated(lines: &[Line], input: &mut Input) -> Result<Cells> {
    let (mut joined, at) = (Cells::new(), lines[0].number);
    for line in lines {
        let is_stroke = |word: &str| word.trim_matches(['-', ':', '+', '=']).is_empty();
        let is_rule = line.words().all(is_stroke) && !line.has(|word| input.options.is_cell(word));
        ensure!(!is_rule || line.words[0].len() == 1 && !line.text.contains('|'), line.number =>
            "found the rule of a table, expected cells; remove it, and any heading above it");
        ensure!(line.is_word() || !lines[0].is_word(), line.number => "found {}, expected a row \
            without separators as on line {at}, or a blank line", quoted(line.text.trim()));
        let is_bare = |word: &str| !line.text.contains(['"', '\'']) || word.contains(['"', '\'']);
        for word in line.words().filter(|word| word.len() > 1 && is_bare(word)) {
            let count = |brackets: [char; 3]| word.matches(brackets).count();
            ensure!(count(['(', '[', '{']) == count([')', ']', '}']), line.number =>
                "{} has half a pair of brackets; remove them, or quote the cell", quoted(word));
        }
        let mut words = line.words();
        let name = |field: &[usize]| owned(words.by_ref().take(field.len())).join(" ");
        joined.push(line.columns.chunk_by(usize::eq).map(name).collect());
    }
    check_no_empty_cell(lines)?;
    let split: Cells = lines.iter().map(|line| line.words.clone()).collect();
    let is_even = |rows: &Cells| rows.is_sorted_by(|a, b| a.len() == b.len());
    let is_name = |name: &&String| name.contains(' ') && name.split(' ').any(is_lettered);
    let name = joined.iter().flatten().find(is_name);
    let has_fields = joined != split && joined.iter().all(|row| row.len() > 1);
    if let Some(name) = name.filter(|_| has_fields && (is_even(&joined) || !is_even(&split))) {
        if is_even(&split) {
            doubt!(input, at => "{} is read as one colour; quote it to confirm that", quoted(name));
        }
        return Ok(joined);
    }
    // Such as the decimal commas of `1,0;2,0`, or the rows of `0 1; 1 0`.
    if !lines.iter().any(|line| line.marks.is_sorted_by(Option::eq)) {
        doubt!(input, at => "the separators differ, and each ends a cell");
    }
    Ok(split)
}
