//! Tells a title from the first row of a puzzle: a title has words, and none of them is a cell.

use alloc::collections::BTreeSet;

use super::Format::{self, Grid, Table};
use super::opening::Verdict::{self, Clear, Likely, Possible, Slight};
use super::opening::{LONGEST_WAIT, Opening};
use super::word::{is_capitalized, is_digits, is_lettered, is_size};
use super::word::{key, number, quoted, square_side};
use super::{Input, Line, Options, forms, signs};

/// Moves past a title, or two when detecting, and returns whether there was one.
pub fn skip(input: &mut Input) -> bool {
    input.skip_remarks();
    let Some((verdict, line)) = input.peek(read) else {
        return false;
    };
    let (at, text) = (line.number, quoted(line.text.trim()));
    if verdict == Possible {
        doubt!(input, at => "{text} is read as cells; if it is a heading, remove it");
        return false;
    } else if verdict != Clear {
        doubt!(input, at, slight: verdict == Slight =>
            "{text} is read as a title; if it is a row, put a title above it");
    }
    let pass = |input: &mut Input| {
        input.dropped = input.line().ok().flatten().filter(|_| verdict == Clear);
        input.skip_remarks()
    };
    let is_prose = |(verdict, line): (_, Line)| verdict == Clear && line.has(is_capitalized);
    if pass(input) && input.options.format.is_none() && input.peek(read).is_some_and(is_prose) {
        pass(input);
    }
    true
}

/// The next line, if it may be a title. It looks ahead only as far as keeps no complete
/// puzzle of a given form waiting.
fn read(input: &mut Input) -> Option<(Verdict, Line)> {
    let (format, is_maze) = (input.options.format, input.options.aim.is_some());
    let has_header = !matches!(format, None | Some(Grid | Table | Format::Line));
    // Puzzles may follow a number or a bracket on its line without end.
    let next = input.peek(Input::next_byte).ok()??;
    let is_cells = next == b'[' || (has_header && next.is_ascii_digit());
    let line = (!is_cells).then(|| input.line())?.ok()??;
    let is_word = |word: &str| (is_lettered(word) || is_size(word)) && !input.options.is_hole(word);
    let is_sized = line.has(is_size) && !line.is_drawn(&input.options);
    let is_drawn = is_maze && !line.is_prose(&input.options) && !is_sized;
    if !line.has(is_word) || is_drawn || forms::shown_by(&line).is_some() {
        return None;
    }
    let is_prose = line.has(is_capitalized) || line.has(is_digits);
    let one_line = format == Some(Format::Line);
    let is_board = match line.is_word() {
        true => one_line || (line.width > LONGEST_WAIT && !is_maze),
        false => one_line && !is_prose,
    };
    if is_board && square_side(line.width).is_some() {
        return is_prose.then_some((Possible, line));
    } else if format != Some(Grid) || is_maze || (is_prose && !repeats(&line)) {
        input.skip_remarks();
    }
    // A misfit may be the next puzzle's title.
    let below = Opening::read(input, usize::from(!(has_header || one_line || is_maze)));
    let Some(next) = below.lines.first() else {
        // Words above what is no text, as in an image file, are no puzzle either.
        return (!below.whole && format.is_none()).then_some((Clear, line));
    };
    let is_like_row = line.is_word() && line.width == next.width;
    let verdict = match is_maze {
        _ if forms::has_corner(&line, next) => return None,
        true if is_like_row && !line.text.contains(char::is_lowercase) => Likely,
        _ if is_maze || has_header || forms::shown_by(next).is_some() => Clear,
        _ => weigh(&line, &below, &input.options)?,
    };
    Some((verdict, line))
}

fn weigh(line: &Line, below: &Opening, options: &Options) -> Option<Verdict> {
    let (width, is_wide) = (below.lines[0].width, line.width == below.lines[0].width);
    let rows = || below.lines.iter().filter(|row| row.width == width);
    // `collect` would link a sort that the WebAssembly has no other use for.
    let mut keys = BTreeSet::new();
    keys.extend(rows().flat_map(Line::cells).map(key));
    let cells_are_words = keys.iter().any(|key| is_lettered(key));
    let is_packed = rows().all(Line::is_word);
    // Above numbers, the words beside a hole's name still make a title.
    let is_hole = |word: &str| is_wide && (is_packed || cells_are_words) && options.is_hole(word);
    let is_cell = |word: &str| keys.contains(&key(word)) || is_hole(word);
    let known = line.cells().iter().filter(|cell| is_cell(cell)).count();
    let is_mostly_cells = 2 * known > line.width;
    // A single word above rows of characters is weighed character by character.
    if line.is_word() && is_packed {
        let has_letters = keys.iter().any(|key| key.contains(char::is_alphabetic));
        let is_prose = line.has(is_capitalized) && !is_cell(line.cells()[0]) || line.has(is_size);
        return Some(match (is_wide, is_prose) {
            (true, _) if !has_letters && (is_prose || known == 0) => Likely,
            (true, true) => Possible,
            (_, false) if is_wide || is_mostly_cells => return None,
            (_, false) if has_letters => Likely,
            _ => Clear,
        });
    }
    let shares_word = line.has(|word| number(word).is_none() && is_cell(word));
    let index = [line].into_iter().chain(rows()).map(|row| &*row.words[0]);
    Some(match &line.words[..] {
        // Such as `Level 1`, with no blank line above `Level 2`.
        [_, count] if shares_word && is_digits(count) && width == 2 => Possible,
        _ if shares_word || is_wide && (known == width || signs::counts(index)) => return None,
        // Such as `0 n/a 2`, a row with a slip in it.
        [first, ..] if is_mostly_cells && is_wide && (is_cell(first) || width > 3) => Possible,
        words if is_mostly_cells && words.len() >= width => Likely,
        words if words.len() != width || is_packed => Clear,
        _ if cells_are_words && line.has(|word| is_digits(word) && !is_cell(word)) => Clear,
        _ if repeats(line) => Possible,
        _ if cells_are_words => Likely,
        // Such as `#N/A,2,1`.
        _ if line.has(is_digits) && !line.text.contains(' ') => Slight,
        _ => Clear,
    })
}

fn repeats(line: &Line) -> bool {
    let mut seen = BTreeSet::new();
    line.words().any(|word| !seen.insert(key(word)))
}
