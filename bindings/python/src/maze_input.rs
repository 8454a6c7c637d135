//! Mazes from Python's values. The library's readers decide what every cell means.

use bitsweep::picture::{PictureError, Story};
use bitsweep::text::{self, Format};
use bitsweep::{Aim, Cell, Direction, Maze};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::maze::PyMaze;
use crate::numbers::Numbers;
use crate::options::{Options, bad, unexpected};
use crate::puzzles::{Puzzle, Reader, Reading, heeded, move_named};
use crate::rows::Rows;

impl Puzzle for Maze {
    type Game = Self;

    fn game(&self) -> &Self {
        self
    }

    fn game_mut(&mut self) -> &mut Self {
        self
    }

    fn area(&self) -> usize {
        self.tiles().len()
    }

    fn into_object(self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        PyMaze(self).into_py_any(py)
    }

    fn move_of(&self, value: &Bound<'_, PyAny>) -> PyResult<Direction> {
        move_named(self, value)
    }

    fn value<'py>(&self, py: Python<'py>, direction: Direction) -> PyResult<Bound<'py, PyAny>> {
        direction.name().into_bound_py_any(py)
    }

    fn story(&self, _: Python<'_>, moves: &[Direction]) -> PyResult<Result<Story, PictureError>> {
        Ok(Story::maze(self, moves))
    }
}

pub struct MazeReader {
    aim: Aim,
    text: text::Options,
    format: Option<Format>,
    has_wall: bool,
}

impl MazeReader {
    pub fn new(aim: Aim, options: &mut Options<'_>) -> PyResult<Self> {
        let format = options.format()?;
        let wall = options.convert("wall", "a string", |wall| wall.extract::<String>().ok())?;
        let has_wall = wall.is_some();
        let text = text::Options::new().wall(&wall.unwrap_or_default());
        let text = format.into_iter().fold(text, text::Options::format);
        Ok(Self {
            aim,
            text,
            format,
            has_wall,
        })
    }

    /// The maze of the user's rows, which were written out as `text`.
    fn drawn(&self, py: Python<'_>, text: &str, format: Format) -> PyResult<Maze> {
        if self.format.is_some() {
            return Err(bad("format applies only to text"));
        }
        let options = self.text.clone().format(format);
        heeded(py, text::maze(text, self.aim, &options).map_err(bad)?)
    }
}

impl Reader for MazeReader {
    type Puzzle = Maze;

    fn of_object(&self, object: &Bound<'_, PyAny>) -> Option<PyResult<Maze>> {
        let maze = object.cast_exact::<PyMaze>().ok()?.get();
        Some(if self.format.is_some() || self.has_wall {
            Err(bad("format and wall do not apply to a Maze"))
        } else if maze.0.aim() != self.aim {
            Err(bad(format_args!("the maze is for {}", maze.game())))
        } else {
            Ok(maze.0.clone())
        })
    }

    fn only(&self, text: &str) -> Reading<Self> {
        text::maze(text, self.aim, &self.text)
    }

    fn all(&self, text: &str) -> impl Iterator<Item = Reading<Self>> {
        text::mazes(text, self.aim, &self.text)
    }

    fn of_text(&self, maze: Maze) -> PyResult<Maze> {
        Ok(maze)
    }

    fn of_numbers(&self, py: Python<'_>, numbers: &Numbers) -> Option<PyResult<Maze>> {
        let mut text = String::with_capacity(2 * numbers.cells.len());
        for row in numbers.cells.chunks(numbers.width) {
            for &cell in row {
                text.push(char::from_digit(cell.try_into().ok()?, 2)?);
            }
            text.push('\n');
        }
        Some(self.drawn(py, &text, Format::Grid))
    }

    /// Reads the rows as JSON with a row to a line, where a row of spaces is still a row.
    fn of_rows(&self, py: Python<'_>, rows: &Rows<'_>) -> PyResult<Maze> {
        let mut lines = Vec::new();
        for (row, cells) in rows.rows.iter().enumerate() {
            let symbol = |(column, cell): (usize, Bound<'_, PyAny>)| {
                symbol(&cell).ok_or_else(|| {
                    let place = format_args!("the cell at {}", Cell::new(row, column));
                    unexpected(place, &cell, "0, 1 or one of a maze's characters")
                })
            };
            let line: String = cells
                .iter()
                .enumerate()
                .map(symbol)
                .collect::<PyResult<_>>()?;
            lines.push(format!("{line:?}"));
        }
        self.drawn(py, &format!("[{}]", lines.join(",\n")), Format::Json)
    }
}

/// The printable ASCII character for a cell. A number or a truth value is a digit.
fn symbol(cell: &Bound<'_, PyAny>) -> Option<char> {
    let symbol = match cell.extract::<f64>() {
        Ok(0.0) => '0',
        Ok(1.0) => '1',
        _ => cell.extract().ok()?,
    };
    (' '..='~').contains(&symbol).then_some(symbol)
}
