//! Takes a table's labels off a grid, and doubts an edge that may be labels or a margin.

use alloc::format;
use alloc::vec::Vec;

use super::grid::Row;
use crate::text::input::Input;
use crate::text::line::{Line, Word};
use crate::text::message::error;
use crate::text::signs::{Edge, counts};
use crate::text::word::{characters, is_punctuation, key, number, quoted, square_side};
use crate::text::{Format, Result};

fn texts<'a>(words: &'a [Word]) -> Vec<&'a str> {
    words.iter().map(|word| &*word.text).collect()
}

/// Whether the first line is a header row and the others start with an index, as pandas has it.
pub fn has_both_labels(lines: &[Line]) -> bool {
    corner(
        &lines
            .iter()
            .map(|line| (line, line.words()))
            .collect::<Vec<_>>(),
    )
    .is_some()
}

/// If `rows` have both kinds of label, the number of words above the index: 0 or 1.
fn corner(rows: &[Row]) -> Option<usize> {
    let ((_, top), body) = rows.split_first()?;
    let (first, index): (_, Vec<_>) = (
        &body.first()?.1,
        body.iter().map(|row| &*row.1[0].text).collect(),
    );
    let corner = (top.len() + 1)
        .checked_sub(first.len())
        .filter(|&corner| corner < 2 && first.len() > 1)?;
    let (top_counts, labels) = (counts(&texts(&top[corner..])), texts(&top[corner..]));
    let index_counts = counts(&index) || index == ["0"];
    // `,1,2` above `1,…` and `2,…` may as well have lost a cell.
    let is_long = labels.len().max(index.len()) > 2 || labels[0] != "1";
    let is_blank = corner == 0 && top[0].column > first[0].column;
    let is_name = |word: &str| {
        number(word).is_none() && !body.iter().any(|row| texts(&row.1).contains(&word))
    };
    let are_labels = match corner {
        0 => {
            index_counts && (top_counts || labels.iter().all(|label| is_name(label)))
                || (is_blank && top_counts && labels.len() > 2)
        }
        _ => {
            index_counts
                && is_name(&top[0].text)
                && (top_counts || index.len() > 2 && labels.iter().all(|label| is_name(label)))
        }
    };
    (are_labels && is_long).then_some(corner)
}

/// The top row, or the column at `place` counted from the left or the right.
fn edge<'a>(rows: &[Vec<&'a str>], column: Option<usize>) -> Edge<'a> {
    let Some(place) = column else {
        return Edge {
            cells: rows[0].clone(),
            rest: rows[1..].concat(),
        };
    };
    let others = (0..rows[0].len()).filter(|&other| other != place);
    Edge {
        cells: rows.iter().map(|row| row[place]).collect(),
        rest: others
            .flat_map(|other| rows.iter().map(move |row| row[other]))
            .collect(),
    }
}

/// Takes off the labels that are beyond chance. With `has_head`, a rule sets the top row apart.
pub fn strip(rows: &mut Vec<Row>, has_head: bool, input: &mut Input) -> Result<()> {
    let (format, is_maze) = (input.options.format, input.options.aim.is_some());
    let (line, is_marked) = (
        rows[0].0.number,
        rows[0].1.iter().any(|word| word.mark.is_some()),
    );
    let (is_asked, corner) = (format == Some(Format::Table), corner(rows));
    let words: Vec<_> = rows.iter().map(|row| texts(&row.1)).collect();
    let is_even = words.len() > 1
        && words
            .iter()
            .all(|row| row.len() == words[0].len() && row.len() > 1);
    let (top, left) = if corner == Some(0) || (corner.is_some() && format != Some(Format::Grid)) {
        (true, true)
    } else if !is_even || format == Some(Format::Grid) {
        (
            is_asked && words.len() > 1,
            is_asked && words.len() > 1 && words[0].len() + 1 == words[1].len(),
        )
    } else {
        let (top, left) = (edge(&words, None), edge(&words, Some(0)));
        let is_sure = |edge: &Edge| {
            edge.counts() && edge.cells.len() > 2 && (is_maze || edge.is_other_kind())
        };
        let is_head =
            has_head && (top.counts() || top.cells.iter().all(|cell| top.rest_lacks(cell)));
        // A header row that counts two places past the last colour.
        let runs_past = is_marked
            && top.counts()
            && top.cells.len() > 4
            && words.len() > 2
            && top
                .cells
                .iter()
                .rev()
                .take(2)
                .all(|cell| top.rest_lacks(cell));
        let (sure_top, sure_left) = (is_sure(&top) || is_head, is_sure(&left));
        if !is_asked && !is_maze && (sure_left || (runs_past && !sure_top)) {
            let what = if sure_left {
                "column is read as an index"
            } else {
                "row is read as a header"
            };
            input.doubt(
                line,
                format!("the first {what}; pass --format grid if it holds cells"),
            );
        }
        let under_top = is_asked && counts(&left.cells[1..]) && !left.counts();
        let left = sure_left || (is_asked && left.counts() && !top.counts());
        (
            sure_top || runs_past || (is_asked && !left),
            left || under_top,
        )
    };
    // Such as `1 012112221`: what is left would pass for the rows of one board.
    if let (true, [_, rest]) = (left, &words[words.len() - 1][..]) {
        let cells = characters(rest).len();
        if cells > 4 && square_side(cells).is_some() && cells != words.len() && !is_maze {
            return Err(error!(
                line,
                "found numbered lines, but a board needs its line to itself"
            ));
        }
    }
    rows.drain(..usize::from(top));
    if left {
        rows.iter_mut()
            .filter(|row| row.1.len() > 1)
            .for_each(|row| drop(row.1.remove(0)));
    }
    Ok(())
}

/// Doubts the edges of a rectangle of cells. Chance is let off more lightly `where_settled`: by a
/// given form, or by a first board that raised no doubt.
pub fn doubt(rows: &[Vec<&str>], first: &Row, settled: bool, input: &mut Input) -> Result<()> {
    let (line, width, height) = (first.0.number, rows[0].len(), rows.len());
    let (is_packed, is_marked) = (
        first.1.len() == 1,
        first.1.iter().any(|word| word.mark.is_some()),
    );
    let edges = [
        ("first row", None),
        ("first column", Some(0)),
        ("last column", Some(width - 1)),
    ];
    for (what, column) in edges {
        let edge = edge(rows, column);
        let (length, name) = (edge.cells.len(), quoted(edge.cells[0]));
        let is_margin = edge.is_margin() && !input.options.is_hole(edge.cells[0]);
        let is_foreign = edge.cells.last().is_some_and(|last| edge.rest_lacks(last));
        let leaves_square = if column.is_some() {
            width == height + 1
        } else {
            height == width + 1
        };
        let is_first = column.is_none_or(|place| place == 0);
        // Stripes are a pattern, and no margin.
        let is_stripe = || {
            edge.rest
                .iter()
                .take(length)
                .all(|cell| key(cell) == key(edge.rest[0]))
        };
        let is_chance = match (settled, is_packed) {
            (true, _) => !(length > 2 && edge.is_other_kind()),
            (false, true) => !is_foreign || length < 5,
            (false, false) => {
                length
                    < if is_foreign || (is_marked && leaves_square) {
                        3
                    } else {
                        4
                    }
            }
        };
        if is_margin
            && is_punctuation(edge.cells[0])
            && edge.is_other_kind()
            && input.options.format.is_none()
        {
            let advice =
                "remove it, or pass --hole if it is a hole or --format grid if it is a colour";
            return Err(error!(
                line,
                "{name} fills the {what} and is nowhere else; {advice}"
            ));
        } else if is_margin && is_first && length > 2 && !settled && !is_stripe() {
            input.doubt(line, format!("{name} fills only the {what}, and is read as a colour; if it is a margin, remove it"));
        } else if is_first
            && !is_chance
            && edge.counts()
            && (edge.rest[..length] != edge.cells || is_foreign)
        {
            let advice = "pass --format table if it is a heading or an index";
            input.doubt(
                line,
                format!("the {what} counts, but is read as cells; {advice}"),
            );
        }
    }
    Ok(())
}
