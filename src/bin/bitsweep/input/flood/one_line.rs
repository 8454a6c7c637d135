//! Reads the forms that have a whole board on each line: `line` and `tatham`.

use std::borrow::Cow;
use std::io::Read;

use super::super::line::{Line, check_no_empty_cell};
use super::super::size::side;
use super::super::text::Text;
use super::super::words::{cell_count, characters, is_digits, number, quoted};
use super::super::{Located, Result, quick};
use super::palette::Palette;
use crate::puzzle::{Board, MAX_SIDE};

/// The side of a square of `cells`, if there is one.
pub fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}

/// A square board. With `spaced`, its cells may also be words.
pub fn line(text: &mut Text<impl Read>, spaced: bool) -> Result<Option<Located<Board>>> {
    if let Some(board) = quick::line_board(text) {
        return Ok(Some(board));
    }
    let Some(line) = text.filled_line()? else {
        return Ok(None);
    };
    let words = [line.words()];
    let cells = match &words[0][..] {
        [only] => characters(&only.text),
        words if spaced => words.iter().map(|word| &*word.text).collect(),
        _ => {
            return Err(line.error(
                "line has separators, expected one character a cell as on the lines above",
            ));
        }
    };
    check_no_empty_cell(std::slice::from_ref(&line), &words)?;
    let count = cells.len();
    if count > MAX_SIDE * MAX_SIDE {
        return Err(line.error(format!(
            "line has {count} cells, but the limit is {MAX_SIDE}×{MAX_SIDE}"
        )));
    }
    let Some(side) = square_side(count) else {
        let (below, above) = (count.isqrt().pow(2), (count.isqrt() + 1).pow(2));
        return Err(line.error(format!(
            "line has {count} cells, expected a square such as {below} or {above} \
             (the limit for a row of a grid is {MAX_SIDE})"
        )));
    };
    board(text, &line, &cells, side)
}

/// Watches for N `line` boards of N cells, which look just like one grid that is over the limit.
///
/// It follows the boards as they are read, since looking ahead would keep the first ones waiting.
pub struct Square {
    side: usize,
    first_line: u64,
    rows: usize,
}

impl Square {
    pub fn below(first: &Line) -> Self {
        Self {
            side: first.width(),
            first_line: first.number,
            rows: 0,
        }
    }

    /// Takes `board` as the next row, and returns whether more are due. The last raises a doubt.
    pub fn goes_on_after(&mut self, board: &Located<Board>, text: &mut Text<impl Read>) -> bool {
        let side = self.side;
        let is_row =
            board.puzzle.cells.len() == side && board.line == self.first_line + self.rows as u64;
        self.rows += 1;
        if is_row && self.rows == side && matches!(text.peek(Text::line_of_block), Ok(None)) {
            text.doubt(
                self.first_line,
                format!(
                    "read as {side} boards, one a line (--format line), \
                     since one grid of {side}×{side} would be over the limit of {MAX_SIDE}"
                ),
            );
        }
        is_row && self.rows < side
    }
}

/// A game ID: `WIDTHxHEIGHT`, perhaps more parameters, `:`, the cells and perhaps `,LIMIT`.
pub fn tatham(text: &mut Text<impl Read>) -> Result<Option<Located<Board>>> {
    let Some(line) = text.filled_line()? else {
        return Ok(None);
    };
    let line = unescaped(&line);
    let words = line.words();
    let ids = words.iter().map(|word| GameId::find(&word.text));
    // Words before the ID are its label.
    let Some((at, id)) = ids.enumerate().find_map(|(at, id)| Some((at, id?))) else {
        return Err(line.error(format!(
            "found {}, expected a game ID such as 3x3:012112221,4",
            quoted(&line.text)
        )));
    };
    let width = side(id.width, "width", line.number)?;
    let height = side(id.height, "height", line.number)?;
    let Some(cells) = id.cells.map(characters) else {
        return Err(line.error(
            "found a random seed, which has no cells; copy the ID from Game > Specific instead",
        ));
    };
    if cells.len() != width * height {
        let (found, due) = (cell_count(cells.len()), width * height);
        return Err(line.error(format!(
            "game ID has {found}, expected {due} for {width}x{height}"
        )));
    }
    let limit = usize::from(
        words
            .get(at + 1)
            .is_some_and(|word| number(word.text.trim_end_matches(is_wrapping)).is_some()),
    );
    if let Some(extra) = words.get(at + 1 + limit) {
        return Err(line.error(format!(
            "found {} after the game ID, expected one ID a line",
            quoted(&extra.text)
        )));
    }
    board(text, &line, &cells, width)
}

/// Whether `line` holds something like a game ID.
pub fn is_game_id(line: &Line) -> bool {
    unescaped(line)
        .words()
        .iter()
        .any(|word| GameId::find(&word.text).is_some())
}

/// `line` with the marks of a game ID restored, where a link has escaped them.
fn unescaped(line: &Line) -> Cow<'_, Line> {
    if !line.text.contains('%') {
        return Cow::Borrowed(line);
    }
    let escapes = [
        ("%3A", ":"),
        ("%3a", ":"),
        ("%2C", ","),
        ("%2c", ","),
        ("%23", "#"),
    ];
    let restore = |text: String, (escape, mark)| text.replace(escape, mark);
    Cow::Owned(Line {
        text: escapes.into_iter().fold(line.text.clone(), restore),
        ..*line
    })
}

/// Whether `character` may join a game ID to a link, a sentence or markup around it.
fn is_wrapping(character: char) -> bool {
    character.is_ascii_punctuation() || character == ' '
}

struct GameId<'a> {
    width: &'a str,
    height: &'a str,
    /// `None` for a random seed.
    cells: Option<&'a str>,
}

impl<'a> GameId<'a> {
    fn find(word: &'a str) -> Option<Self> {
        // Inside quotes, the move limit is part of the word.
        let word = word.split_once(',').map_or(word, |(id, _)| id);
        let word = word.trim_end_matches(is_wrapping);
        word.match_indices([':', '#']).find_map(|(mark, _)| {
            let (before, rest) = word.split_at(mark);
            let lead = before.trim_end_matches(|c| !is_wrapping(c));
            let parameters = &before[lead.len()..];
            Self::parse(
                parameters,
                rest,
                lead.is_empty() || lead.ends_with(".html#"),
            )
        })
    }

    /// `rest` starts with the mark after the parameters.
    fn parse(parameters: &'a str, rest: &'a str, may_be_brief: bool) -> Option<Self> {
        // One number is a square's side. That is so brief that the cells must confirm it.
        let is_square = may_be_brief
            && number(parameters)
                .is_some_and(|side| side > 1 && side.checked_pow(2) == Some(rest.len() - 1));
        let square = is_square.then_some((parameters, parameters));
        let (width, after) = parameters.split_once(['x', 'X', '×']).or(square)?;
        let (height, options) =
            after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        let cells = rest.strip_prefix(':');
        let plain = options.bytes().all(|byte| byte.is_ascii_alphanumeric());
        (is_digits(width) && is_digits(height) && plain).then_some(Self {
            width,
            height,
            cells,
        })
    }
}

fn board(
    text: &mut Text<impl Read>,
    line: &Line,
    cells: &[&str],
    width: usize,
) -> Result<Option<Located<Board>>> {
    let mut palette = Palette::default();
    cells
        .iter()
        .try_for_each(|cell| palette.push(cell, line.number))?;
    Ok(Some(palette.into_board(text, line.number, width)))
}
