//! Reads mazes in the `judge` and `grid` forms, and tells the two apart.

use std::io::Read;

use bitsweep::Tile;

use super::line::{Line, check_no_empty_cell, check_rectangle};
use super::size::judge_size;
use super::text::Text;
use super::words::{as_digits, cell_count, characters, is_lettered, number, plain_number, quoted};
use super::{InputError, Located, MazeFormat, Result, quick};
use crate::puzzle::{MAX_SIDE, Maze};

const SYMBOLS: &str = "#1O.0SsEe";

/// The mazes of one input, in order. It ends after an error.
pub struct MazeReader<R: Read> {
    text: Text<R>,
    format: Option<MazeFormat>,
    started: bool,
    /// Whether the first maze had a title, so that later ones may have too.
    titled: bool,
}

impl<R: Read> MazeReader<R> {
    /// Reads `source` in `format`, or in the form that its first maze has.
    pub fn new(source: R, format: Option<MazeFormat>) -> Self {
        Self {
            text: Text::new(source),
            format,
            started: false,
            titled: false,
        }
    }

    fn read(&mut self) -> Result<Option<Located<Maze>>> {
        let text = &mut self.text;
        if !self.started || self.titled {
            self.titled |= skip_title(text)?;
            self.started = true;
        }
        let format = match self.format {
            Some(format) => format,
            None if !text.skip_remarks()? => {
                return Err(InputError::new(1, "the input holds no maze"));
            }
            None => *self.format.insert(text.peek(detect)),
        };
        match format {
            MazeFormat::Judge => judge(text),
            MazeFormat::Grid => grid(text),
        }
    }
}

impl<R: Read> Iterator for MazeReader<R> {
    type Item = Result<Located<Maze>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.text.is_finished() {
            return None;
        }
        let outcome = self.read();
        self.text.conclude(outcome)
    }
}

/// Moves past a line of words, and returns whether there was one.
fn skip_title(text: &mut Text<impl Read>) -> Result<bool> {
    if !text.skip_remarks()? {
        return Ok(false);
    }
    // A size may have any number of mazes after it on its line, so the second word decides.
    let is_size_then_cells = |text: &mut Text<_>| -> Result<bool> {
        let is_size = text
            .word(false)?
            .is_some_and(|word| number(&word).is_some());
        Ok(is_size
            && (text.at_line_end()? || !text.word(false)?.is_some_and(|word| is_prose(&word))))
    };
    if text.peek(is_size_then_cells)? {
        return Ok(false);
    }
    let line = text.peek(Text::line)?;
    let Some(title) = line.filter(is_title) else {
        return Ok(false);
    };
    text.line()?;
    if !text.skip_remarks()? {
        return Err(title.error("found a title, but no maze below it"));
    }
    if let [word] = &title.words()[..]
        && !word.text.contains(char::is_lowercase)
        && text
            .peek(Text::line)
            .is_ok_and(|row| row.is_some_and(|row| row.width() == title.width()))
    {
        text.doubt(
            title.number,
            format!("{} is read as a title, not as a row", quoted(&word.text)),
        );
    }
    Ok(true)
}

/// Whether `line` has words, and is not mostly cells.
fn is_title(line: &Line) -> bool {
    let words = line.words();
    let cells = words
        .iter()
        .filter(|word| symbols(&word.text, true).is_ok())
        .count();
    2 * cells <= words.len() && words.iter().any(|word| is_prose(&word.text))
}

/// Whether `word` is a word of a title, rather than a row with or without a slip in it.
fn is_prose(word: &str) -> bool {
    let foreign = word
        .chars()
        .filter(|&c| c.is_alphabetic() && !SYMBOLS.contains(c))
        .count();
    let drawn = word.chars().filter(|&c| "#.01".contains(c)).count();
    is_lettered(word) && foreign >= drawn.max(1) && !word.ends_with('#')
}

/// A first number is a size, unless it looks like the row below it.
fn detect(text: &mut Text<impl Read>) -> MazeFormat {
    let first = text.word(false).ok().flatten().unwrap_or_default();
    let Some(size) = plain_number(&first) else {
        return MazeFormat::Grid;
    };
    let is_row = if text.at_line_end().unwrap_or(true) {
        let below = text.filled_line().ok().flatten().map(|line| line.width());
        match as_digits(&first).len() {
            1 => size == 0 && below == Some(1),
            2 => below == Some(2),
            digits => below.is_some_and(|width| width.abs_diff(digits) <= 2),
        }
    } else {
        size <= 1
    };
    if is_row {
        MazeFormat::Grid
    } else {
        MazeFormat::Judge
    }
}

fn judge(text: &mut Text<impl Read>) -> Result<Option<Located<Maze>>> {
    if let Some((found, side)) = quick::judge_maze(text) {
        return Ok(Some(Located::new(found.line, maze(side, &found.puzzle))));
    }
    let Some(side) = judge_size(text)? else {
        return Ok(None);
    };
    let line = text.line_number();
    let mut cells = Vec::with_capacity(side * side);
    while cells.len() < side * side {
        let (last_line, rows) = (text.line_number(), cells.len() / side);
        let Some(word) = text.word(false)? else {
            let message = format!(
                "the input ends after {rows} of the {side} rows of the maze on line {line}"
            );
            return Err(InputError::new(last_line, message));
        };
        let spaced = side > 1 && as_digits(&word).len() == 1 && !text.at_line_end()?;
        let mut row = symbols(&word, spaced).map_err(|message| text.error(message))?;
        while spaced && row.len() < side && !text.at_line_end()? {
            let word = text.word(false)?.unwrap_or_default();
            row.extend(symbols(&word, true).map_err(|message| text.error(message))?);
        }
        if row.len() != side && (rows > 0 || row.len() != side * side) {
            return Err(text.error(format!(
                "row has {}, expected {side}",
                cell_count(row.len())
            )));
        }
        cells.extend(row);
    }
    Ok(Some(Located::new(line, maze(side, &cells))))
}

fn grid(text: &mut Text<impl Read>) -> Result<Option<Located<Maze>>> {
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    let mut next = text.filled_line()?;
    while let Some(line) = next {
        let row = grid_row(&line)?;
        let too_large = row.len() > MAX_SIDE || rows.len() == MAX_SIDE;
        rows.push(row);
        lines.push(line);
        next = if too_large {
            None
        } else {
            text.line_of_block()?
        };
    }
    let Some(first) = lines.first() else {
        return Ok(None);
    };
    check_no_empty_cell(&lines, &lines.iter().map(Line::words).collect::<Vec<_>>())?;
    check_rectangle(&lines, &rows)?;
    let (width, cells) = (rows[0].len(), rows.concat());
    if let Some(index) = cells.iter().position(|&symbol| symbol == b'O')
        && cells.iter().any(|symbol| b"#10".contains(symbol))
    {
        return Err(lines[index / width]
            .error("the letter `O` could be a wall or a zero here; write # or ."));
    }
    text.note_grid(first.number, width, rows.len());
    Ok(Some(Located::new(first.number, maze(width, &cells))))
}

fn grid_row(line: &Line) -> Result<Vec<u8>> {
    let words = line.words();
    let mut row = Vec::new();
    for word in &words {
        row.extend(symbols(&word.text, words.len() > 1).map_err(|message| line.error(message))?);
    }
    Ok(row)
}

/// The cells in `word`, which must be one cell if its row is `spaced`.
fn symbols(word: &str, spaced: bool) -> std::result::Result<Vec<u8>, String> {
    let word = if spaced { as_digits(word) } else { word.into() };
    let word = &*word;
    if let Some(stranger) = characters(word)
        .into_iter()
        .find(|c| c.len() > 1 || !SYMBOLS.contains(c))
    {
        return Err(format!(
            "found {}, expected a wall (1, O or #), a free cell (0 or .), S or E",
            quoted(stranger)
        ));
    }
    if spaced && word.len() > 1 {
        return Err(format!(
            "row has a gap beside {}; write a free cell as . or 0",
            quoted(word)
        ));
    }
    Ok(word.to_ascii_uppercase().into_bytes())
}

/// Works out the exits and walkers of a rectangle of symbols.
fn maze(width: usize, symbols: &[u8]) -> Maze {
    let inner = if symbols.contains(&b'S') {
        &FREE_IS_FLOOR
    } else {
        &FREE_IS_WALKER
    };
    let mut tiles: Vec<Tile> = symbols
        .iter()
        .map(|&symbol| inner[usize::from(symbol)])
        .collect();
    let (height, last) = (symbols.len() / width, symbols.len() - 1);
    // The top row and the left column. Counted from the end, they are the bottom and the right.
    for near in (0..width).chain((1..height).map(|row| row * width)) {
        for index in [near, last - near] {
            tiles[index] = FREE_IS_EXIT[usize::from(symbols[index])];
        }
    }
    Maze {
        width,
        height,
        tiles,
    }
}

static FREE_IS_FLOOR: [Tile; 256] = tiles_by_symbol(Tile::Floor);
static FREE_IS_WALKER: [Tile; 256] = tiles_by_symbol(Tile::Walker);
static FREE_IS_EXIT: [Tile; 256] = tiles_by_symbol(Tile::Exit);

/// A table, because walls fall at random and a `match` would mispredict.
const fn tiles_by_symbol(free: Tile) -> [Tile; 256] {
    let mut tiles = [free; 256];
    tiles[b'#' as usize] = Tile::Wall;
    tiles[b'1' as usize] = Tile::Wall;
    tiles[b'O' as usize] = Tile::Wall;
    tiles[b'S' as usize] = Tile::Walker;
    tiles[b'E' as usize] = Tile::Exit;
    tiles
}
