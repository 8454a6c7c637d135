//! Tells a title from the first row of a board.

use std::collections::HashSet;
use std::io::Read;

use super::super::Result;
use super::super::line::Line;
use super::super::text::Text;
use super::super::words::{characters, is_digits, is_lettered, number, quoted};
use super::one_line::{is_game_id, square_side};
use super::palette::key;
use crate::puzzle::MAX_SIDE;

/// How far below a line one may look without keeping a complete board waiting.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The next line, and only if this one is no square board.
    NextLine,
    /// The rest of its block. Past a blank line only if it reads like prose.
    OwnBlock,
    /// The rest of its block, or the next block if it stands alone.
    NextBlock,
}

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Row,
    LikelyRow,
    LikelyTitle,
    Title,
}

/// Moves past a title, and returns whether there was one.
pub fn skip(text: &mut Text<impl Read>, reach: Reach) -> Result<bool> {
    text.skip_remarks()?;
    // Whatever is wrong with these lines is reported when they are read as a board.
    let Ok(Some(first)) = text.peek(Text::line) else {
        return Ok(false);
    };
    let reading = text.peek(|text| weigh(text, &first, reach));
    let shown = quoted(first.text.trim());
    match reading {
        Reading::LikelyRow => text.doubt(
            first.number,
            format!("{shown} is read as cells; if it is a heading, remove it"),
        ),
        Reading::LikelyTitle => {
            text.doubt(
                first.number,
                format!("{shown} is read as a title; if it is a row, put a title above it"),
            );
        }
        Reading::Row | Reading::Title => {}
    }
    let is_title = matches!(reading, Reading::Title | Reading::LikelyTitle);
    if is_title {
        text.line()?;
        text.skip_remarks()?;
        if reach == Reach::NextBlock && text.peek(is_subtitle) {
            text.line()?;
            text.skip_remarks()?;
        }
    }
    Ok(is_title)
}

/// Whether the line below a title is plainly prose too.
fn is_subtitle(text: &mut Text<impl Read>) -> bool {
    let Ok(Some(line)) = text.peek(Text::line) else {
        return false;
    };
    line.words().iter().any(|word| is_capitalized(&word.text))
        && weigh(text, &line, Reach::NextBlock) == Reading::Title
}

/// Moves past a title where a header or a game ID is due, so that any words at all are one.
pub fn skip_before_header(text: &mut Text<impl Read>) -> Result<bool> {
    text.skip_remarks()?;
    if text
        .peek(|text| text.word(true))?
        .is_none_or(|word| number(&word).is_some())
    {
        return Ok(false);
    }
    let title = text
        .peek(Text::line)?
        .filter(|line| !is_game_id(line) && has_title_word(line));
    let has_board = |text: &mut Text<_>| text.line().and_then(|_| text.skip_remarks());
    Ok(title.is_some() && text.peek(has_board)? && has_board(text)?)
}

fn has_title_word(line: &Line) -> bool {
    line.words()
        .iter()
        .any(|word| is_lettered(&word.text) || is_size(&word.text))
}

/// Such as `14x14`.
fn is_size(word: &str) -> bool {
    word.split_once(['x', '×']).is_some_and(|sides| {
        [sides.0, sides.1]
            .iter()
            .all(|side| is_digits(side) && side.len() <= 2)
    })
}

/// Such as `Level` or `Level7`.
fn is_capitalized(word: &str) -> bool {
    let mut letters = word.trim_end_matches(|c: char| !c.is_alphabetic()).chars();
    letters.next().is_some_and(char::is_uppercase)
        && letters.clone().count() > 1
        && letters.all(char::is_lowercase)
}

fn has_letter(word: &str) -> bool {
    word.contains(char::is_alphabetic)
}

fn weigh(text: &mut Text<impl Read>, first: &Line, reach: Reach) -> Reading {
    let words = first.words();
    let words: Vec<&str> = words.iter().map(|word| &*word.text).collect();
    let is_square = square_side(first.width()).is_some();
    if is_game_id(first) {
        return Reading::Row;
    }
    if !has_title_word(first) {
        let is_heading = reach != Reach::NextLine && is_heading(text, &words);
        return if is_heading {
            Reading::LikelyRow
        } else {
            Reading::Row
        };
    }
    let is_prose =
        words.iter().any(|word| is_capitalized(word)) || words.iter().any(|word| is_digits(word));
    if is_square && words.len() == 1 && (reach == Reach::NextLine || first.width() > MAX_SIDE) {
        return if is_prose && has_letter(words[0]) {
            Reading::LikelyRow
        } else {
            Reading::Row
        };
    }
    let repeats = words
        .iter()
        .map(|word| key(word))
        .collect::<HashSet<_>>()
        .len()
        < words.len();
    let may_wait = reach == Reach::NextBlock || (is_prose && !repeats);
    let below = match reach {
        Reach::NextLine if is_square && !may_wait => return Reading::Row,
        Reach::NextLine => lines_below(text, 1, true),
        _ => lines_below(text, MAX_SIDE, may_wait),
    };
    match &below {
        None => Reading::Title,
        Some(below) if below.is_empty() => Reading::Row,
        Some(below) => {
            // The next puzzle's title, such as `Level 2`, holds no cells.
            let is_next_title = |line: &&Line| {
                line.width() != below[0].width()
                    && line.width() == first.width()
                    && line
                        .words()
                        .first()
                        .is_some_and(|word| word.text == words[0])
            };
            let below =
                Below::new(&below[..below.iter().take_while(|line| !is_next_title(line)).count()]);
            match words[..] {
                [word] if below.packed => weigh_characters(word, &below),
                _ => weigh_words(first, &words, repeats, &below),
            }
        }
    }
}

/// Whether `words` count the columns, as `A B C`, `V1 V2 V3` or `0 1 2 3` do, past any cell below.
fn is_heading(text: &mut Text<impl Read>, words: &[&str]) -> bool {
    let [first, _, .., last] = words else {
        return false;
    };
    let prefix = first.trim_end_matches(['0', '1']);
    let counts_from = |start: usize| {
        (words.iter().zip(start..)).all(|(word, number)| *word == format!("{prefix}{number}"))
    };
    let is_alphabet = (words.iter().zip('A'..)).all(|(word, letter)| word.chars().eq([letter]));
    // Three bare numbers are a likely row, or a header.
    let is_count = (words.len() > 3 || !prefix.is_empty()) && (counts_from(0) || counts_from(1));
    if !is_alphabet && !is_count {
        return false;
    }
    let Some(lines) = lines_below(text, MAX_SIDE, false).filter(|lines| !lines.is_empty()) else {
        return false;
    };
    let below = Below::new(&lines);
    // A board whose cells all differ goes on counting in its next row.
    let counts_on = number(last).is_some_and(|last| below.has(&(last + 1).to_string()));
    !below.has(last) && !counts_on
}

/// Up to `most` lines below the current one, or `None` if the first is unreadable or a game ID.
fn lines_below(text: &mut Text<impl Read>, most: usize, past_blank: bool) -> Option<Vec<Line>> {
    text.line().ok()?;
    let first = if past_blank {
        text.filled_line()
    } else {
        text.line_of_block()
    };
    let Some(first) = first.ok()? else {
        return Some(Vec::new());
    };
    if is_game_id(&first) {
        return None;
    }
    let rest = std::iter::from_fn(|| text.line_of_block().ok().flatten());
    Some([first].into_iter().chain(rest).take(most).collect())
}

/// What the lines below a possible title hold.
struct Below {
    width: usize,
    /// Whether the cells are characters with nothing between them.
    packed: bool,
    keys: HashSet<String>,
}

impl Below {
    fn new(lines: &[Line]) -> Self {
        let packed = lines.iter().all(|line| line.words().len() == 1);
        let mut keys = HashSet::new();
        for line in lines {
            for word in line.words().iter().take(MAX_SIDE * MAX_SIDE) {
                let cells = if packed {
                    characters(&word.text)
                } else {
                    vec![&*word.text]
                };
                keys.extend(cells.into_iter().map(key));
            }
        }
        Self {
            width: lines[0].width(),
            packed,
            keys,
        }
    }

    fn has(&self, cell: &str) -> bool {
        self.keys.contains(&key(cell))
    }

    fn has_letters(&self) -> bool {
        self.keys.iter().any(|key| has_letter(key))
    }
}

/// A line of words is a title if none of them, numbers aside, is a cell.
fn weigh_words(first: &Line, words: &[&str], repeats: bool, below: &Below) -> Reading {
    if words
        .iter()
        .any(|word| number(word).is_none() && below.has(word))
    {
        return match words {
            // Such as `Level 1`, with no blank line above `Level 2`.
            [name, count] if is_lettered(name) && is_digits(count) && below.width == 2 => {
                Reading::LikelyRow
            }
            _ => Reading::Row,
        };
    }
    let like_a_row = first.width() == below.width || words.len() == below.width;
    let cells_are_words = below.keys.iter().any(|key| is_lettered(key));
    let is_numbered = words.iter().any(|word| is_digits(word) && !below.has(word));
    // Such as `0 n/a 2`, a row with a slip in it.
    let mostly_cells = words.len() >= below.width
        && 2 * words.iter().filter(|word| below.has(word)).count() > words.len();
    match words {
        // One row without separators among rows that have them.
        [word] if like_a_row && characters(word).iter().all(|cell| below.has(cell)) => Reading::Row,
        [start, ..] if mostly_cells && (below.has(start) || below.width > 3) => Reading::LikelyRow,
        _ if mostly_cells => Reading::LikelyTitle,
        _ if words.len() != below.width || below.packed || (is_numbered && cells_are_words) => {
            Reading::Title
        }
        _ if repeats => Reading::LikelyRow,
        _ if cells_are_words => Reading::LikelyTitle,
        _ => Reading::Title,
    }
}

/// A single word above rows of characters is weighed character by character.
fn weigh_characters(word: &str, below: &Below) -> Reading {
    let cells = characters(word);
    let known = cells.iter().filter(|cell| below.has(cell)).count();
    let is_prose = is_capitalized(word) && !cells.first().is_some_and(|capital| below.has(capital));
    if cells.len() == below.width {
        let is_alien = known == 0 && cells.iter().all(|cell| has_letter(cell));
        if !below.has_letters() && (is_prose || is_alien || is_size(word)) {
            Reading::LikelyTitle
        } else if is_prose {
            Reading::LikelyRow
        } else {
            Reading::Row
        }
    } else if is_prose || is_size(word) {
        Reading::Title
    } else if 2 * known > cells.len() {
        Reading::Row
    } else if below.has_letters() {
        Reading::LikelyTitle
    } else {
        Reading::Title
    }
}
