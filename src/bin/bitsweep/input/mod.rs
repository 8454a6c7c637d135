//! Reads boards and mazes from a stream, one puzzle at a time.

use std::io::{BufReader, Bytes, Read};

use bitsweep::{Cell, Tile};

use crate::puzzle::{Board, MAX_SIDE, Maze, Names};

/// The ways in which a board can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FloodFormat {
    /// A size N, then N×N colours; a size of 0 ends the file
    Judge,
    /// One square board a line, one character a cell
    Line,
    /// One row a line, with a blank line between boards
    Grid,
    /// Game IDs of Simon Tatham's Flood, such as 3x3:012112221,4
    Tatham,
    /// Rows, columns and colours, then the cells, then perhaps a known optimum
    Sized,
    /// Rows and columns, the start cell, then the cells
    Puchert,
}

/// The ways in which a maze can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum MazeFormat {
    /// A size N, then N rows of 1 (wall) and 0 (free)
    Judge,
    /// A drawing: # wall, . free, S walker, E exit
    Grid,
}

/// Why the input cannot be read any further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub line: u64,
    pub message: String,
}

/// A doubt about the reading that the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub line: u64,
    pub message: String,
}

/// A puzzle and the line on which it begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located<T> {
    pub line: u64,
    pub puzzle: T,
    pub notice: Option<Notice>,
}

struct Words<R: Read> {
    bytes: Bytes<BufReader<R>>,
    next_line: u64,
    line: u64,
    failed: bool,
}

impl<R: Read> Words<R> {
    fn new(source: R) -> Self {
        let bytes = BufReader::new(source).bytes();
        Self {
            bytes,
            next_line: 1,
            line: 1,
            failed: false,
        }
    }

    fn error(&mut self, message: impl ToString) -> InputError {
        self.failed = true;
        InputError {
            line: self.line,
            message: message.to_string(),
        }
    }

    fn word(&mut self) -> Result<Vec<u8>, InputError> {
        let mut word = Vec::new();
        while !self.failed
            && let Some(byte) = self.bytes.next()
        {
            let byte = byte.map_err(|error| self.error(error))?;
            self.next_line += u64::from(byte == b'\n');
            if !byte.is_ascii_whitespace() {
                self.line = self.next_line;
                word.push(byte);
            } else if !word.is_empty() {
                break;
            }
            if word.len() > MAX_SIDE * MAX_SIDE {
                return Err(self.error("line is too long; the limit is 32×32 cells"));
            }
        }
        Ok(word)
    }

    fn cells(&mut self, size: &[u8]) -> Result<(usize, Vec<u8>), InputError> {
        let size = String::from_utf8_lossy(size)
            .parse()
            .ok()
            .filter(|&size| size <= MAX_SIDE);
        let size: usize = size.ok_or_else(|| self.error("expected a size of at most 32"))?;
        let mut cells = Vec::new();
        while cells.len() < size * size {
            match self.word()? {
                word if word.is_empty() => return Err(self.error("the input ends inside a puzzle")),
                word => cells.extend(word),
            }
        }
        Ok((size, cells))
    }
}

/// The boards of one input, in order. It ends after an error.
pub struct BoardReader<R: Read> {
    words: Words<R>,
    format: Option<FloodFormat>,
}

impl<R: Read> BoardReader<R> {
    /// Reads `source` in `format`, or in the form that its first board has.
    pub fn new(source: R, format: Option<FloodFormat>) -> Self {
        Self {
            words: Words::new(source),
            format,
        }
    }

    fn board(&mut self) -> Result<Option<Located<Board>>, InputError> {
        let word = self.words.word()?;
        if word.is_empty() || word == b"0" {
            return Ok(None);
        }
        let line = self.words.line;
        let detected = if word.len() > 2 {
            FloodFormat::Line
        } else {
            FloodFormat::Judge
        };
        let (side, cells) = match self.format.get_or_insert(detected) {
            FloodFormat::Judge => self.words.cells(&word)?,
            FloodFormat::Line => (word.len().isqrt(), word),
            _ => {
                return Err(self
                    .words
                    .error("only the judge and line forms can be read"));
            }
        };
        if cells.len() != side * side {
            return Err(self.words.error("the cells do not make a square"));
        }
        let puzzle = Board {
            width: side,
            height: side,
            cells,
            start: Cell::new(0, 0),
            names: Names::Ascii,
        };
        Ok(Some(Located {
            line,
            puzzle,
            notice: None,
        }))
    }
}

impl<R: Read> Iterator for BoardReader<R> {
    type Item = Result<Located<Board>, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.board().transpose()
    }
}

/// The mazes of one input, in order. It ends after an error.
pub struct MazeReader<R: Read> {
    words: Words<R>,
    format: Option<MazeFormat>,
}

impl<R: Read> MazeReader<R> {
    /// Reads `source` in `format`, or in the form that its first maze has.
    pub fn new(source: R, format: Option<MazeFormat>) -> Self {
        Self {
            words: Words::new(source),
            format,
        }
    }

    fn maze(&mut self) -> Result<Option<Located<Maze>>, InputError> {
        let word = self.words.word()?;
        if word.is_empty() {
            return Ok(None);
        }
        if self.format == Some(MazeFormat::Grid) {
            return Err(self.words.error("only the judge form can be read"));
        }
        let line = self.words.line;
        let (side, cells) = self.words.cells(&word)?;
        let on_edge = |at| at == 0 || at == side - 1;
        let tile = |index: usize| match cells[index] {
            b'1' | b'O' => Tile::Wall,
            _ if on_edge(index / side) || on_edge(index % side) => Tile::Exit,
            _ => Tile::Walker,
        };
        let puzzle = Maze {
            width: side,
            height: side,
            tiles: (0..side * side).map(tile).collect(),
        };
        Ok(Some(Located {
            line,
            puzzle,
            notice: None,
        }))
    }
}

impl<R: Read> Iterator for MazeReader<R> {
    type Item = Result<Located<Maze>, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.maze().transpose()
    }
}
