//! Tells a title from the first row of a puzzle: a title has words, and none of them is a cell.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Format;
use super::forms::{self, LONGEST_WAIT};
use super::input::Input;
use super::line::Line;
use super::word::{characters, is_digits, is_lettered, key, number, quoted, square_side};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reading {
    Row,
    LikelyRow,
    LikelyTitle,
    Title,
}
use Reading::{LikelyRow, LikelyTitle, Row, Title};

/// Moves past a title, or two when detecting, and returns whether there was one.
pub fn skip(input: &mut Input) -> bool {
    let is_prose = |line: Line| line.words().iter().any(|word| is_capitalized(&word.text));
    let mut titles = 0;
    while input.skip_remarks() && titles <= usize::from(input.options.format.is_none()) {
        let Some((line, reading)) = input.peek(read) else {
            break;
        };
        let (number, shown) = (line.number, quoted(line.text.trim()));
        let advice = match reading {
            _ if titles > 0 && (reading != Title || !is_prose(line)) => break,
            LikelyRow => "cells; if it is a heading, remove it",
            LikelyTitle => "a title; if it is a row, put a title above it",
            Row | Title => "",
        };
        if !advice.is_empty() {
            input.doubt(number, format!("{shown} is read as {advice}"));
        }
        if reading < LikelyTitle || input.line().is_err() {
            break;
        }
        titles += 1;
    }
    titles > 0
}

/// The next line and what it is, unless it is surely no title. It looks ahead only as far as keeps
/// no complete puzzle of a given form waiting.
fn read(input: &mut Input) -> Option<(Line, Reading)> {
    let format = input.options.format;
    let has_header =
        format.is_some_and(|f| !matches!(f, Format::Grid | Format::Table | Format::Line));
    // Cells may follow a size on its line without end, so the first two words decide.
    let is_size_then_cells = |input: &mut Input| {
        let mut is_number = || input.word(true).ok()?.as_deref().and_then(number);
        is_number().is_some() && (has_header || input.at_line_end(false) == Ok(true))
    };
    if input.peek(is_size_then_cells) || input.peek(Input::next_byte) == Ok(Some(b'[')) {
        return None;
    }
    let line = input.line().ok()??;
    let words = line.words();
    let words: Vec<&str> = words.iter().map(|word| &*word.text).collect();
    let is_maze = input.options.aim.is_some();
    let has_words = words.iter().any(|word| is_lettered(word) || is_size(word));
    if !has_words || forms::shown_by(&line).is_some() || (is_maze && !is_maze_title(&line)) {
        return None;
    }
    let is_prose = words
        .iter()
        .any(|word| is_capitalized(word) || is_digits(word));
    let repeats = (words.iter().enumerate().take(64))
        .any(|(at, word)| words[..at].iter().any(|other| key(other) == key(word)));
    let may_wait = format.is_none() || has_header || is_maze || (is_prose && !repeats);
    let (width, one_line) = (line.width(), format == Some(Format::Line));
    if square_side(width).is_some() && !is_maze && !has_header {
        if words.len() == 1 && (one_line || width > LONGEST_WAIT) {
            return is_prose.then_some((line, LikelyRow));
        } else if one_line && !may_wait {
            return None;
        }
    }
    let next = if may_wait || one_line {
        input.filled_line()
    } else {
        input.line_of_block()
    };
    let next = match next {
        Ok(next) => next?,
        Err(_) => return Some((line, Title)),
    };
    let reading = if is_maze {
        let is_like_row = words.len() == 1 && !words[0].contains(char::is_lowercase);
        if is_like_row && next.width() == width {
            LikelyTitle
        } else {
            Title
        }
    } else if has_header || forms::shown_by(&next).is_some() {
        Title
    } else {
        let rest = core::iter::from_fn(|| input.line_of_block().ok()?);
        let lines = [line.clone(), next].into_iter().chain(rest);
        let mut lines: Vec<_> = lines
            .take(if one_line { 2 } else { LONGEST_WAIT + 1 })
            .collect();
        // The next puzzle's title, such as `Level 2`, holds no cells.
        let is_next_title = |other: &Line| {
            (other.width() == width && width != lines[1].width())
                && other.words()[0].text == words[0]
        };
        lines.truncate(
            lines
                .iter()
                .skip(2)
                .take_while(|other| !is_next_title(other))
                .count()
                + 2,
        );
        if forms::has_both_labels(&lines) {
            Row
        } else {
            weigh(&words, repeats, &lines[1..])
        }
    };
    Some((line, reading))
}

/// Whether `line` has a word of prose, rather than being a row of a maze with a slip in it.
pub fn is_maze_title(line: &Line) -> bool {
    let is_prose = |word: &str| {
        let foreign = word
            .matches(|c: char| c.is_alphabetic() && !"OSsEeGB".contains(c))
            .count();
        let drawn = word.matches(['#', '.', '0', '1']).count();
        is_lettered(word) && foreign >= drawn.max(1) && !word.ends_with('#')
    };
    let is_cell = |word: &str| word.len() == 1 && "#1O.0SEGB".contains(word);
    let words = line.words();
    2 * words.iter().filter(|word| is_cell(&word.text)).count() <= words.len()
        && (words.iter()).any(|word| is_prose(&word.text) || is_capitalized(&word.text))
}

/// Such as `14x14`.
fn is_size(word: &str) -> bool {
    let is_side = |side: &str| is_digits(side) && side.len() <= 3;
    (word.split_once(['x', '×'])).is_some_and(|(one, other)| is_side(one) && is_side(other))
}

/// Such as `Level` or `Level7`.
fn is_capitalized(word: &str) -> bool {
    let mut letters = word.trim_end_matches(|c: char| !c.is_alphabetic()).chars();
    letters.next().is_some_and(char::is_uppercase)
        && letters.clone().count() > 1
        && letters.all(char::is_lowercase)
}

/// Weighs the `words` of a line against the cells of the `lines` below it.
fn weigh(words: &[&str], repeats: bool, lines: &[Line]) -> Reading {
    let (width, packed) = (
        lines[0].width(),
        lines.iter().all(|line| line.words().len() == 1),
    );
    let mut keys: Vec<String> = Vec::new();
    for line in lines {
        let words = || {
            line.words()
                .into_iter()
                .map(|word| word.text.into_owned())
                .collect()
        };
        for cell in if packed { line.cells() } else { words() } {
            if keys.len() < 256 && !keys.iter().any(|known| *known == key(&cell)) {
                keys.push(key(&cell).into_owned());
            }
        }
    }
    let is_cell = |word: &&str| keys.contains(&key(word).into_owned());
    let has_letters = keys.iter().any(|key| key.contains(char::is_alphabetic));

    // A single word above rows of characters is weighed character by character.
    if let (&[word], true) = (words, packed) {
        let cells = characters(word);
        let known = cells.iter().filter(|cell| is_cell(cell)).count();
        let is_prose = (is_capitalized(word) && !is_cell(&cells[0])) || is_size(word);
        let is_alien = known == 0 && word.chars().all(char::is_alphabetic);
        return match (cells.len() == width, is_prose) {
            (true, _) if !has_letters && (is_prose || is_alien) => LikelyTitle,
            (true, true) if !is_size(word) => LikelyRow,
            (true, _) => Row,
            (false, false) if 2 * known > cells.len() => Row,
            (false, false) if has_letters => LikelyTitle,
            (false, _) => Title,
        };
    }
    let cells_are_words = keys.iter().any(|key| is_lettered(key));
    let is_numbered = words.iter().any(|word| is_digits(word) && !is_cell(word));
    // Such as `0 n/a 2`, a row with a slip in it.
    let mostly_cells =
        words.len() >= width && 2 * words.iter().filter(|word| is_cell(word)).count() > words.len();
    match words {
        // Such as `Level 1`, with no blank line above `Level 2`.
        [name, count] if is_lettered(name) && is_cell(name) && is_digits(count) && width == 2 => {
            LikelyRow
        }
        _ if words
            .iter()
            .any(|word| number(word).is_none() && is_cell(word)) =>
        {
            Row
        }
        // One row without separators among rows that have them.
        [word] if characters(word).len() == width && characters(word).iter().all(is_cell) => Row,
        [first, ..] if mostly_cells && (is_cell(first) || width > 3) => LikelyRow,
        _ if mostly_cells => LikelyTitle,
        _ if words.len() != width || packed || (is_numbered && cells_are_words) => Title,
        _ if repeats => LikelyRow,
        _ if cells_are_words => LikelyTitle,
        _ => Title,
    }
}
