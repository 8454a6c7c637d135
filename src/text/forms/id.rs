//! Game IDs, one a line: those of Simon Tatham's Flood, and those of ColorFill.

use alloc::string::String;
use alloc::vec::Vec;

use super::Next;
use super::header::{bounded, check_colors};
use super::plain::DIGITS_AND_LETTERS;
use crate::text::word::{cell_count, characters, is_digits, number, quoted};
use crate::text::{Draft, Input, Line, Result};
use crate::{Board, Cell};

pub const COLORFILL: &str = "ColorFill;";
const SAVED_GAME: &str = "SAVEFILE:";

/// Fills `board` from an ID's width, height and cells.
fn fill(
    board: &mut Draft,
    [width, height, cells]: [&str; 3],
    line: u64,
    input: &Input,
) -> Result<()> {
    let width = bounded(width, "width", 1, Board::MAX_SIDE, line)?;
    let height = bounded(height, "height", 1, Board::MAX_SIDE, line)?;
    let is_plain = input.options.is_plain() && cells.bytes().all(|c| DIGITS_AND_LETTERS.has(c));
    let names = (!is_plain).then(|| characters(cells));
    let (found, due) = (names.as_ref().map_or(cells.len(), Vec::len), width * height);
    ensure!(found == due, line =>
        "game ID has {}, expected {due} for {width}x{height}", cell_count(found));
    board.begin(line, [width, height]);
    match names {
        Some(names) => board.extend(&names, line, &input.options),
        None => board.cells.extend_from_slice(cells.as_bytes()),
    }
    Ok(())
}

/// `WIDTHxHEIGHT` or one side, perhaps more parameters, `:`, the cells and perhaps `,LIMIT`.
pub fn tatham(input: &mut Input, board: &mut Draft) -> Next {
    let line = input.line()?.unwrap_or_default();
    let (at, words) = (line.number, words(&line));
    let advice = "copy the ID from Game > Specific";
    if line.text.starts_with(SAVED_GAME) {
        return Err(error!(at => "found a saved game; {advice} instead").finally());
    }
    // Words before the ID are its label.
    let mut words = words.iter().peekable();
    let Some([width, height, rest]) = words.find_map(|word| find_id(word, true)) else {
        let found = quoted(&line.text);
        return Err(error!(at => "found {found}, expected a game ID such as 3x3:012112221,4"));
    };
    ensure!(rest.starts_with(':'), at => "found a random seed, which has no cells; {advice}");
    fill(board, [width, height, &rest[1..]], at, input)?;
    words.next_if(|limit| number(limit.trim_end_matches(is_wrapping)).is_some());
    let extra = words.next().map(|word| quoted(word)).unwrap_or_default();
    ensure!(extra.is_empty(), at => "found {extra} after the game ID, expected one ID a line");
    Ok(true)
}

/// Whether `line` holds a game ID or starts a saved game. A `brief` one may be as little as `3#1`.
pub fn is_tatham(line: &Line, brief: bool) -> bool {
    let is_id = |word: &String| find_id(word, brief).is_some();
    line.text.starts_with(SAVED_GAME) || words(line).iter().any(is_id)
}

/// The words of `line`, with the marks of a game ID restored where a link has escaped them.
fn words(line: &Line) -> Vec<String> {
    let escapes = ["%3A:", "%3a:", "%2C,", "%2c,", "%23#"].into_iter();
    let restore = |text: String, escape: &str| text.replace(&escape[..3], &escape[3..]);
    match line.text.contains('%') {
        true => Line::new(0, &escapes.fold(line.text.clone(), restore)).words,
        false => line.words.clone(),
    }
}

/// Whether `character` may join a game ID to a link, a sentence or markup around it.
fn is_wrapping(character: char) -> bool {
    character.is_ascii_punctuation() || character == ' '
}

/// The width, the height, and `:` with the cells or `#` with a seed.
fn find_id(word: &str, brief: bool) -> Option<[&str; 3]> {
    // Inside quotes, the move limit is part of the word.
    let word = word.split(',').next()?.trim_end_matches(is_wrapping);
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    word.match_indices([':', '#']).find_map(|(mark, _)| {
        let (before, rest) = word.split_at(mark);
        let lead = before.trim_end_matches(|c| !is_wrapping(c));
        let (width, after) = before[lead.len()..].split_at(digits(&before[lead.len()..]));
        if let Some(after) = after.strip_prefix(['x', 'X', '×']) {
            let id = [width, &after[..digits(after)], rest];
            return (is_digits(id[0]) && is_digits(id[1]) && is_plain(after)).then_some(id);
        }
        // One number is a square's side. That is so little that the rest must confirm it.
        let (side, length) = (number(width).filter(|&side| side > 1)?, rest.len() - 1);
        let has_options = after.starts_with(['c', 'm']) && digits(&after[1..]) > 0;
        let is_alone = after.is_empty() && (lead.is_empty() || lead.ends_with(".html#"));
        let is_full = rest.starts_with(':') && side.checked_pow(2) == Some(length);
        let is_likely = (brief || has_options) && (length > 3 || brief && rest.starts_with('#'));
        let is_id = (has_options || is_alone) && (is_full || is_likely && is_plain(&rest[1..]));
        is_id.then_some([width, width, rest])
    })
}

/// `;ColorFill;WIDTH;HEIGHT;COLORS;START;CELLS;STEP;STEPS;`
pub fn colorfill(input: &mut Input, board: &mut Draft) -> Next {
    let line = input.line()?.unwrap_or_default();
    let (_, id) = line.text.split_once(COLORFILL).unwrap_or_default();
    let (at, fields) = (line.number, Vec::from_iter(id.split(';').map(str::trim)));
    ensure!(fields.len() >= 5 && !id.contains(COLORFILL), at => "found {}, expected one ID \
        such as ;ColorFill;WIDTH;HEIGHT;COLORS;START;CELLS;STEP;STEPS;", quoted(&line.text));
    fill(board, [fields[0], fields[1], fields[4]], at, input)?;
    check_colors(board, bounded(fields[2], "colour count", 1, 64, at)?)?;
    let (width, height, start) = (board.width, board.height, quoted(fields[3]));
    board.start = Some(match (fields[3], number(fields[3])) {
        ("-1", _) => Cell::new(0, 0),
        ("-2", _) => Cell::new(0, width - 1),
        ("-3", _) => Cell::new(height - 1, 0),
        ("-4", _) => Cell::new(height - 1, width - 1),
        ("-5", _) => Cell::new(height / 2, width / 2),
        (_, Some(cell)) => Cell::new(cell / width, cell % width),
        _ => return Err(error!(at => "found {start}, expected a start from -1 to -5")),
    });
    if let Some(step @ 1..) = fields.get(5).and_then(|step| number(step)) {
        doubt!(input, at => "the game is at step {step}, but the board is read as it began; \
            --after can play its moves");
    }
    Ok(true)
}
