//! The general doubt: signs that some of a board's cells are structure, and no colours.
//!
//! Labels, margins, quoting and markup all leave a trace that random cells hardly ever do: an edge
//! that counts, an edge of one colour that is nowhere else, or a name unlike the other names.

use alloc::format;
use alloc::vec::Vec;

use super::draft::{Color, Draft};
use super::input::Input;
use super::word::{is_digits, is_lettered, is_punctuation, key, number, quoted, square_side};

/// The marks that lists and tables are written with. Other symbols make likely colours.
const MARKUP: &str = ".:/\\-()[]{}<>\"'`#";

/// The first or last row or column of a grid, beside all the other cells.
pub struct Edge<'a> {
    pub cells: Vec<&'a str>,
    /// The row or column beside it comes first.
    pub rest: Vec<&'a str>,
}

impl Edge<'_> {
    /// Whether the other cells lack `name`.
    pub fn rest_lacks(&self, name: &str) -> bool {
        let name = key(name);
        !self.rest.iter().any(|cell| key(cell) == name)
    }

    /// Whether its cells count, unless the others go on from there, as where all cells differ.
    pub fn counts(&self) -> bool {
        let next = |last: &str| match number(last) {
            Some(last) => format!("{}", last + 1),
            None => last.bytes().map(|byte| char::from(byte + 1)).collect(),
        };
        let goes_on = |last: &&str| self.rest_lacks(last) && !self.rest_lacks(&next(last));
        counts(&self.cells) && !self.rest.is_empty() && !self.cells.last().is_some_and(goes_on)
    }

    /// Whether it is all one name, which no other cell has.
    pub fn is_margin(&self) -> bool {
        let is_even = self.cells.iter().all(|cell| *cell == self.cells[0]);
        is_even && self.cells.len() > 1 && !self.rest.is_empty() && self.rest_lacks(self.cells[0])
    }

    /// Whether no other cell is of the kind of its first: a small number, punctuation, or neither.
    pub fn is_other_kind(&self) -> bool {
        let kind = |name: &str| {
            let is_small = number(name).is_some() && (name.len() < 3 || !is_digits(name));
            (is_small, is_punctuation(name))
        };
        self.rest
            .iter()
            .all(|cell| kind(cell) != kind(self.cells[0]))
    }
}

/// Whether `labels` count from the start, as `0 1 2`, `1. 2. 3.`, `V1 V2` and `a b c` do, or down.
pub fn counts(labels: &[&str]) -> bool {
    let place = |label: &str| {
        let bare = label.trim_end_matches([':', '.', ')', ']']);
        let (prefix, digits) =
            bare.split_at(bare.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        match (number(bare), bare.as_bytes()) {
            (Some(value), _) => Some((0, value)),
            (_, &[letter]) if letter.is_ascii_alphabetic() => Some((1, usize::from(letter & 31))),
            _ => Some((2 + prefix.len(), number(digits)?)),
        }
    };
    let places: Option<Vec<_>> = labels.iter().map(|label| place(label)).collect();
    let from_start = |places: &[(usize, usize)]| {
        let (style, first) = places[0];
        first <= 1
            && (first..)
                .zip(places)
                .all(|(due, &place)| place == (style, due))
    };
    places
        .filter(|places| places.len() > 1)
        .is_some_and(|mut places| {
            let rises = from_start(&places);
            places.reverse();
            // Chess numbers its rows from the bottom. A short fall is likelier chance than that.
            rises || (places.len() > 4 && from_start(&places))
        })
}

/// Raises a doubt for each kind of name that looks like a slip or like markup.
pub fn in_names(draft: &Draft, input: &mut Input) {
    let colors = &draft.colors;
    let is_plain = |color: &&Color| color.name.len() == 1 || number(&color.name).is_some();
    let plain_cells: usize = colors.iter().filter(is_plain).map(|color| color.uses).sum();
    let has_words = colors.iter().any(|color| !is_punctuation(&color.name));
    let is_stray = |(label, color): &(usize, &Color)| {
        let bare = color
            .key
            .trim_matches(|c: char| c.is_ascii_punctuation() && c != '-');
        let is_near_copy = bare != color.key && colors.iter().any(|other| other.key == bare);
        let is_lone = color.uses == 1 && !is_plain(color) && 2 * plain_cells > draft.cells.len();
        // Such as a mark between the cells, which stands in the same places in every row.
        let fills_columns = || {
            let mut cells = draft.cells.iter().zip(&draft.cells[draft.width..]);
            let is_it = |cell: &u8| usize::from(*cell) == *label;
            draft.height() > 1 && cells.all(|(upper, lower)| is_it(upper) == is_it(lower))
        };
        let is_markup = || color.name.contains(|c| MARKUP.contains(c)) || fills_columns();
        is_near_copy
            || is_lone && (is_lettered(&color.name) || color.name.contains(['=', ':']))
            || (has_words && is_punctuation(&color.name) && is_markup())
    };
    if let Some((_, color)) = colors.iter().enumerate().find(is_stray) {
        let advice = "mend it if it is a slip or markup, or pass --hole if it is a hole";
        let name = quoted(&color.name);
        input.doubt(
            color.line,
            format!("{name} is read as a colour of its own; {advice}"),
        );
    }
    // Such as `012112221 3`, or `012 112 221`: no number of a colour is that long, or so padded.
    let is_like_cells = |color: &&Color| {
        let long_run = |run: &str| run.len() >= if is_digits(run) { 9 } else { 25 };
        let is_row = draft.height() == 1 && color.name.len() == draft.width.max(3);
        let mut runs = color.name.split(|c: char| !c.is_ascii_alphanumeric());
        runs.any(|run| long_run(run) && square_side(run.len()).is_some())
            || (is_digits(&color.name) && is_row && colors.iter().all(|c| c.name.len() > 2))
    };
    if let Some(color) = colors.iter().find(is_like_cells) {
        let advice = "a board, or one row of it, needs its line to itself";
        let name = quoted(&color.name);
        input.doubt(
            color.line,
            format!("{name} is read as one colour; {advice}"),
        );
    }
    let is_in_doubt = |line| colors.iter().any(|c| c.line >= line && !c.name.is_ascii());
    if let Some((_, doubt)) = input.source_doubt.filter(|doubt| is_in_doubt(doubt.0)) {
        input.doubt(draft.line, doubt);
    }
}
