//! Game IDs, one a line: those of Simon Tatham's Flood, and those of ColorFill.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Parser;
use super::header::bounded;
use crate::text::Result;
use crate::text::draft::Draft;
use crate::text::input::Input;
use crate::text::line::Line;
use crate::text::message::error;
use crate::text::word::{cell_count, characters, is_digits, number, quoted};
use crate::{Board, Cell};

/// The board of an ID, from its width, height and cells.
fn board([width, height, cells]: [&str; 3], line: u64, input: &Input) -> Result<Draft> {
    let width = bounded(width, "width", 1, Board::MAX_SIDE, line)?;
    let height = bounded(height, "height", 1, Board::MAX_SIDE, line)?;
    let (cells, due) = (characters(cells), width * height);
    if cells.len() != due {
        let found = cell_count(cells.len());
        return Err(error!(
            line,
            "game ID has {found}, expected {due} for {width}x{height}"
        ));
    }
    let mut board = Draft::new(line, width);
    cells
        .iter()
        .for_each(|cell| board.push(cell, line, &input.options));
    Ok(board)
}

/// `WIDTHxHEIGHT` or one side, perhaps more parameters, `:`, the cells and perhaps `,LIMIT`.
pub struct Tatham;

impl Parser for Tatham {
    fn read(&mut self, input: &mut Input) -> Result<Option<Draft>> {
        let Some(line) = input.filled_line()?.map(unescaped) else {
            return Ok(None);
        };
        let (words, at) = (line.words(), line.number);
        let advice = "copy the ID from Game > Specific instead";
        if line.text.starts_with("SAVEFILE:") {
            return Err(crate::text::Error {
                is_final: true,
                ..error!(at, "found a saved game; {advice}")
            });
        }
        // Words before the ID are its label.
        let mut ids = words
            .iter()
            .map(|word| Id::find(&word.text, true))
            .enumerate();
        let Some((place, id)) = ids.find_map(|(place, id)| Some((place, id?))) else {
            let found = quoted(&line.text);
            return Err(error!(
                at,
                "found {found}, expected a game ID such as 3x3:012112221,4"
            ));
        };
        let seed = || error!(at, "found a random seed, which has no cells; {advice}");
        let board = board([id.width, id.height, id.cells.ok_or_else(seed)?], at, input)?;
        let mut rest = words[place + 1..].iter().map(|word| &*word.text).peekable();
        rest.next_if(|limit| number(limit.trim_end_matches(is_wrapping)).is_some());
        match rest.next().map(quoted) {
            Some(extra) => Err(error!(
                at,
                "found {extra} after the game ID, expected one ID a line"
            )),
            None => Ok(Some(board)),
        }
    }
}

/// Whether `line` holds a game ID or starts a saved game. A `brief` one may be as little as `3#1`.
pub fn is_tatham(line: &Line, brief: bool) -> bool {
    let has_id = |line: Line| {
        line.words()
            .iter()
            .any(|word| Id::find(&word.text, brief).is_some())
    };
    line.text.starts_with("SAVEFILE:") || has_id(unescaped(line.clone()))
}

/// `line` with the marks of a game ID restored, where a link has escaped them.
fn unescaped(mut line: Line) -> Line {
    if line.text.contains('%') {
        let escapes = [
            ("%3A", ":"),
            ("%3a", ":"),
            ("%2C", ","),
            ("%2c", ","),
            ("%23", "#"),
        ];
        let restore = |text: String, (escape, mark)| text.replace(escape, mark);
        line.text = escapes.into_iter().fold(line.text, restore);
    }
    line
}

/// Whether `character` may join a game ID to a link, a sentence or markup around it.
fn is_wrapping(character: char) -> bool {
    character.is_ascii_punctuation() || character == ' '
}

struct Id<'a> {
    width: &'a str,
    height: &'a str,
    /// `None` for a random seed.
    cells: Option<&'a str>,
}

impl<'a> Id<'a> {
    fn find(word: &'a str, brief: bool) -> Option<Self> {
        // Inside quotes, the move limit is part of the word.
        let word = word.split(',').next()?.trim_end_matches(is_wrapping);
        let digits =
            |text: &'a str| text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        word.match_indices([':', '#']).find_map(|(mark, _)| {
            let (before, rest) = (&word[..mark], &word[mark + 1..]);
            let lead = before.trim_end_matches(|c| !is_wrapping(c));
            let (width, after) = digits(&before[lead.len()..]);
            let cells = word[mark..].strip_prefix(':');
            let (height, options) = match after.strip_prefix(['x', 'X', '×']) {
                Some(after) => digits(after),
                // One number is a square's side. That is so little that the rest must confirm it.
                None => {
                    let side = number(width).filter(|&side| side > 1)?;
                    let is_plain = rest.bytes().all(|byte| byte.is_ascii_alphanumeric());
                    let is_sure = match after.strip_prefix(['c', 'm']) {
                        Some(value) => !digits(value).0.is_empty() && is_plain && rest.len() > 3,
                        None => cells.is_some() && side.checked_pow(2) == Some(rest.len()),
                    };
                    let is_alone = lead.is_empty() || lead.ends_with(".html#");
                    let is_likely = brief && is_plain && (cells.is_none() || rest.len() > 3);
                    let fits = after.is_empty() || after.starts_with(['c', 'm']);
                    (fits && (is_alone || !after.is_empty()) && (is_sure || is_likely))
                        .then_some((width, after))?
                }
            };
            let is_plain = options.bytes().all(|byte| byte.is_ascii_alphanumeric());
            (is_digits(width) && is_digits(height) && is_plain).then_some(Self {
                width,
                height,
                cells,
            })
        })
    }
}

/// `;ColorFill;WIDTH;HEIGHT;COLORS;START;CELLS;STEP;STEPS;`
pub struct ColorFill;

pub fn is_colorfill(line: &Line) -> bool {
    line.text.contains("ColorFill;")
}

impl Parser for ColorFill {
    fn read(&mut self, input: &mut Input) -> Result<Option<Draft>> {
        let Some(Line { number: at, text }) = input.filled_line()? else {
            return Ok(None);
        };
        let id = text.split_once("ColorFill;").unwrap_or_default().1;
        let fields: Vec<_> = id.split(';').map(str::trim).collect();
        let (&[width, height, colors, start, cells, ref play @ ..], false) =
            (&fields[..], id.contains("ColorFill"))
        else {
            let expected = "one ID such as ;ColorFill;WIDTH;HEIGHT;COLORS;START;CELLS;STEP;STEPS;";
            return Err(error!(at, "found {}, expected {expected}", quoted(&text)));
        };
        let mut board = board([width, height, cells], at, input)?;
        super::header::check_colors(
            &mut board,
            bounded(colors, "colour count", 1, Board::MAX_COLORS, at)?,
        );
        let (width, height) = (board.width, board.height());
        let (row, column) = match (start, number(start)) {
            ("-1", _) => (0, 0),
            ("-2", _) => (0, width - 1),
            ("-3", _) => (height - 1, 0),
            ("-4", _) => (height - 1, width - 1),
            ("-5", _) => (height / 2, width / 2),
            (_, Some(cell)) if cell < width * height => (cell / width, cell % width),
            _ => {
                return Err(error!(
                    at,
                    "found the start {}, expected -1 to -5 or a cell",
                    quoted(start)
                ));
            }
        };
        board.start = Some(Cell::new(row, column));
        if let Some(step @ 1..) = play.first().and_then(|step| number(step)) {
            let advice = "the board is read as it began; --after can play its moves";
            input.doubt(at, format!("the game is at step {step}, but {advice}"));
        }
        Ok(Some(board))
    }
}
