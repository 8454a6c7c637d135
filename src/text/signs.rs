//! The general doubt: signs that some of a puzzle's cells are structure, and no colours.
//!
//! Labels, margins and markup all leave a trace that random cells hardly ever do: an edge that
//! counts, an edge of one colour that is nowhere else, or a name unlike the other names. Labels
//! that are beyond chance are taken off, such a margin is refused, and the rest gets a notice.

use alloc::vec::Vec;

use super::Format::{Grid, Table};
use super::draft::Rows;
use super::word::{is_digits, is_lettered, is_punctuation, key, number, quoted, square_side};
use super::{Draft, Input, Line, Result};

/// The marks that lists and tables are written with. Other symbols make likely colours.
const MARKUP: &str = ".:/\\-()[]{}<>\"'`#";

/// Whether `labels` count from the start, as `0 1 2`, `1. 2. 3.`, `V1 V2` and `a b c` do, or down.
pub fn counts<'a>(labels: impl IntoIterator<Item = &'a str>) -> bool {
    let place = |label: &'a str| {
        let bare = label.trim_end_matches([':', '.', ')']);
        let prefix = bare.trim_end_matches(|c: char| c.is_ascii_digit());
        match bare.as_bytes() {
            &[letter] if letter.is_ascii_alphabetic() => Some(("a", usize::from(letter & 31))),
            _ if number(bare).is_some() => Some(("", number(bare)?)),
            _ => Some((prefix, number(&bare[prefix.len()..])?)),
        }
    };
    let places: Option<Vec<_>> = labels.into_iter().map(place).collect();
    let places = places.unwrap_or_default();
    let follows = |a: &(&str, usize), b: &(&str, usize)| *a == (b.0, b.1.wrapping_sub(1));
    let starts = |place: Option<&(&str, usize)>| place.is_some_and(|place| place.1 < 2);
    // Chess numbers its rows from the bottom. A short fall is likelier chance than that.
    starts(places.first()) && places.is_sorted_by(follows)
        || starts(places.last()) && places.len() > 4 && places.is_sorted_by(|a, b| follows(b, a))
}

/// A small number, a symbol, or neither.
fn kind(name: &str) -> (bool, bool) {
    let is_number = number(name.trim_end_matches([':', '.', ')'])).is_some();
    let is_long = name.len() > 2 && is_digits(name);
    (is_number && !is_long, !name.contains(char::is_alphanumeric))
}

/// Looks at the edges of a rectangle, whose `top` line shows how it is written. After the first
/// puzzle, chance is likelier than a change of layout, and more so with the size of the `last`.
pub fn on_edges(
    rows: &mut Rows,
    top: &Line,
    last: Option<[usize; 2]>,
    input: &mut Input,
) -> Result<()> {
    let (format, is_maze) = (input.options.format, input.options.aim.is_some());
    // Only the walls that are named can be numbers above 1.
    let is_binary = is_maze && input.options.symbol("2").is_none();
    let (line, top_counts) = (top.number, counts(top.words()));
    for (side, what) in (0..).zip(["first column", "first row", "last column"]) {
        let (width, height) = (rows[0].1.len(), rows.len());
        // Line by line, from that side inwards.
        let cell = |at: usize| match side {
            0 => &*rows[at % height].1[at / height],
            1 => &*rows[at / width].1[at % width],
            _ => &*rows[at % height].1[width - 1 - at / height],
        };
        let cells: Vec<&str> = (0..width * height).map(cell).collect();
        let (edge, rest) = cells.split_at(if side == 1 { width } else { height });
        let (length, name) = (edge.len(), quoted(edge[0]));
        if length < 2 || rest.is_empty() || input.options.is_hole(edge[0]) {
            continue;
        }
        let lacks = |name: &&&str| rest.iter().all(|cell| key(cell) != key(name));
        let is_alien = rest.iter().all(|cell| kind(cell) != kind(edge[0]));
        let is_open = last.is_none() && format.is_none() && side < 2;
        let is_margin = edge.is_sorted_by(PartialEq::eq) && !is_maze && lacks(&&edge[0]);
        ensure!(!(is_margin && is_alien && kind(edge[0]).1 && format.is_none()), line =>
            "{name} fills the {what} and is nowhere else; remove it, or pass --hole if it is a \
            hole, or --format grid if it is a colour");
        // Stripes are a pattern, and no margin.
        let is_stripe = rest[..length].is_sorted_by(PartialEq::eq);
        if is_margin && is_open && length + usize::from(is_alien) > 3 && !is_stripe {
            doubt!(input, line => "{name} fills only the {what}; remove it if it is a margin");
        }

        // Nor are they labels. And a board whose cells all differ goes on counting in its next row.
        let is_pattern = rest[..length] == *edge || counts(cells[..=length].iter().copied());
        let counting = side < 2 && !is_pattern && counts(edge.iter().copied());
        let beyond = edge.iter().rev().take_while(|name| counting && lacks(name));
        let (beyond, is_marked) = (beyond.count(), top.is_marked());
        let is_long = length > 2 || (side == 1 && is_marked && !is_maze);
        let is_sure = counting && !top.is_word() && is_long && (is_alien || is_binary);
        // Labels run past the last colour, or leave a square.
        let signs = beyond.min(2) + usize::from(rest.len() == length * length);
        let is_table = counting && !top.is_word() && (side == 0 || is_marked && height > 2);
        let is_header = is_table && !is_stripe && signs > 0 && length + signs > 5;
        let is_chance = side == 0 && last == Some([width, height]);
        let is_asked = format == Some(Table) && (side == 1 || counting && !top_counts);
        let is_likely = match top.is_word() {
            true => length > 4 && beyond > 0,
            false => length + usize::from(beyond > 2 || is_marked && rest.len() == 9) > 3,
        };
        if is_asked || (is_sure || is_header && !is_chance) && format != Some(Grid) {
            ensure!(side == 1 || width > 2 || rest[0].len() < 3, line =>
                "the rows are numbered; remove the numbers, so that each line holds only cells");
            if !(is_asked || is_maze || is_sure && side == 1) {
                doubt!(input, line => "the {what} is read as labels; pass --format grid for cells");
            }
            match side {
                0 => rows.iter_mut().for_each(|row| drop(row.1.remove(0))),
                _ => drop(rows.remove(0)),
            }
            break;
        } else if is_sure || is_header && format.is_none() || counting && is_open && is_likely {
            doubt!(input, line => "the {what} counts, but is read as cells; \
                pass --format table if it is a heading or an index");
        }
    }
    Ok(())
}

/// Raises a doubt for a title or a comment that is as wide as the rows.
pub fn passed_over(line: &Line, input: &mut Input) {
    doubt!(input, line.number, slight: true => "{} is read as a title or a comment; if it is a \
        row, put a title above it, or quote a # that starts it", quoted(line.text.trim()));
}

/// Raises a doubt for the first name that looks like many cells, like a slip or like markup.
pub fn in_names(draft: &Draft, input: &mut Input) {
    let names = || draft.colors.iter().map(|color| &*color.0);
    let odd_names = names().filter(|name| name.len() > 1 && number(name).is_none());
    let has_odd_one = odd_names.count() == 1 && draft.cells.len() > 2;
    // Such as the rows in `012 112 221`, or the board in `012112221 3`.
    let is_row = |name: &str| is_digits(name) && name.len() == draft.width.max(3);
    let is_long = |run: &str| run.len() > 24 || run.len() > 8 && is_digits(run);
    let is_board = |run: &str| is_long(run) && square_side(run.len()).is_some();
    for (label, &(ref name, line)) in draft.colors.iter().enumerate() {
        let mut runs = name.split(|c: char| !c.is_ascii_alphanumeric());
        let bare = name.trim_matches(|c: char| c.is_ascii_punctuation() && c != '-');
        let is_near_copy = bare != name && names().any(|other| key(other) == key(bare));
        let is_slip = has_odd_one && is_lettered(name) && draft.uses(label) == 1;
        // A mark between the cells stands in the same places in every row.
        let is_it = |cell: &u8| usize::from(*cell) == label;
        let mut pairs = draft.cells.iter().zip(&draft.cells[draft.width..]);
        let is_mark = is_punctuation(name) && !names().all(is_punctuation);
        let divides = is_mark && pairs.len() > 0 && pairs.all(|(a, b)| is_it(a) == is_it(b));
        let guess = input.source_doubt.filter(|doubt| doubt.0 <= line);
        if runs.any(is_board) || draft.height == 1 && names().all(is_row) {
            return doubt!(input, line => "{} is read as one colour; a board or one row of it \
                needs its line to itself", quoted(name));
        } else if is_near_copy || is_slip || divides || is_mark && MARKUP.contains(&name[..1]) {
            return doubt!(input, line => "{} is read as a colour of its own; mend it if it is a \
                slip or markup, or pass --hole if it is a hole", quoted(name));
        } else if let (Some((_, doubt)), false) = (guess, name.is_ascii()) {
            // Once is enough.
            input.source_doubt = Some((u64::MAX, doubt));
            return doubt!(input, line => "{doubt}");
        }
    }
}
