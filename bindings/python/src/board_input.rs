//! Boards from Python's values, and their moves as those values again.

use std::sync::Arc;

use bitsweep::picture::{PictureError, Story};
use bitsweep::text::{self, Format};
use bitsweep::{Board, Cell, Engine, Game, Limits, Neighbors, Question, Reply};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::board::PyBoard;
use crate::numbers::{Numbers, number};
use crate::options::{Options, bad, unexpected};
use crate::puzzles::{Puzzle, Reader, Reading, move_named};
use crate::rows::Rows;

#[derive(Clone)]
pub struct UsersBoard {
    pub board: Board,
    pub spelling: Spelling,
}

/// What stands for each colour in Python.
#[derive(Clone)]
pub enum Spelling {
    /// Its own number.
    Numbers,
    /// Its name in the text.
    Names,
    /// The value at its index.
    Values(Arc<[Py<PyAny>]>),
}

impl Puzzle for UsersBoard {
    type Game = Board;

    fn game(&self) -> &Board {
        &self.board
    }

    fn game_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn area(&self) -> usize {
        self.board.cells().len()
    }

    fn into_object(self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        PyBoard(self).into_py_any(py)
    }

    fn take_best_start(
        &mut self,
        engine: &mut Engine,
        question: Question,
        limits: Limits,
    ) -> (Option<Cell>, Reply<u8>) {
        let within = match question {
            Question::Within(moves) => Some(moves),
            _ => None,
        };
        let (start, reply) = engine.best_start(&self.board, within, limits);
        self.board =
            (self.board.clone().with_start(start)).expect("the start is one of the board's cells");
        (reply.answer().length().map(|_| start), reply)
    }

    fn move_of(&self, value: &Bound<'_, PyAny>) -> PyResult<u8> {
        let Spelling::Values(values) = &self.spelling else {
            return move_named(&self.board, value);
        };
        for (color, known) in (0..).zip(values.iter()) {
            if value.eq(known)? {
                return Ok(color);
            }
        }
        Err(unexpected("a move", value, "a colour of the board"))
    }

    fn value<'py>(&self, py: Python<'py>, color: u8) -> PyResult<Bound<'py, PyAny>> {
        match &self.spelling {
            Spelling::Numbers => color.into_bound_py_any(py),
            Spelling::Names => self.board.name(color).into_bound_py_any(py),
            Spelling::Values(values) => Ok(values[usize::from(color)].bind(py).clone()),
        }
    }

    fn story(&self, py: Python<'_>, moves: &[u8]) -> PyResult<Result<Story, PictureError>> {
        let Spelling::Values(values) = &self.spelling else {
            return Ok(Story::flood(&self.board, moves));
        };
        let mut names = Vec::new();
        for value in values.iter() {
            let mut name = value.bind(py).str()?.to_string_lossy().into_owned();
            // Values such as 1 and "1" differ, and print alike.
            while names.contains(&name) {
                name.push('\'');
            }
            names.push(name);
        }
        let board = self.board.clone().with_names(names).map_err(bad)?;
        Ok(Story::flood(&board, moves))
    }
}

pub struct BoardReader {
    text: text::Options,
    format: Option<Format>,
    hole: Option<Py<PyAny>>,
    neighbors: Option<Neighbors>,
    start: Option<Cell>,
    is_any_start: bool,
}

impl BoardReader {
    pub fn new(options: &mut Options<'_>) -> PyResult<Self> {
        let format = options.format()?;
        let hole = options.convert("hole", "a hashable value", |hole| {
            hole.hash().is_ok().then(|| hole.clone())
        })?;
        let neighbors = options.neighbors()?;
        let start = options.convert(
            "start",
            "(row, column), counted from 0, or 'any'",
            |start| {
                if start.extract::<String>().is_ok_and(|start| start == "any") {
                    return Some(None);
                }
                let [row, column] = start.extract().ok()?;
                Some(Some(Cell::new(row, column)))
            },
        )?;

        let mut text = text::Options::new();
        if let Some(format) = format {
            text = text.format(format);
        }
        if let Some(hole) = &hole {
            text = text.hole(&hole.str()?.to_cow()?);
        }
        if let Some(neighbors) = neighbors {
            text = text.neighbors(neighbors);
        }
        Ok(Self {
            text,
            format,
            hole: hole.map(Bound::unbind),
            neighbors,
            start: start.flatten(),
            is_any_start: start == Some(None),
        })
    }

    fn started(&self, mut board: Board, spelling: Spelling) -> PyResult<UsersBoard> {
        if let Some(start) = self.start {
            board = board.with_start(start).map_err(bad)?;
        }
        Ok(UsersBoard { board, spelling })
    }

    fn grid(&self, width: usize, height: usize, cells: &[Option<u8>]) -> PyResult<Board> {
        if self.format.is_some() {
            return Err(bad("format applies only to text"));
        }
        let board = Board::with_holes(width, height, cells).map_err(bad)?;
        Ok(board.with_neighbors(self.neighbors.unwrap_or_default()))
    }

    /// The cells as indexes into their distinct values, which are equal as the keys of a `dict` are.
    fn values(&self, py: Python<'_>, rows: &Rows<'_>) -> PyResult<(Vec<Option<u8>>, Spelling)> {
        let labels = PyDict::new(py);
        labels.set_item(py.None(), py.None())?;
        labels.set_item(&self.hole, py.None())?;
        // No NaN equals another, so the dictionary cannot find one.
        let is_nan = |value: &Bound<'_, PyAny>| value.extract::<f64>().is_ok_and(f64::is_nan);
        let is_hole_nan = self.hole.as_ref().is_some_and(|hole| is_nan(hole.bind(py)));
        let (mut cells, mut values) = (Vec::new(), Vec::new());
        for (at, cell) in rows.rows.iter().flatten().enumerate() {
            let refuse = |expected: &str| {
                let place = Cell::new(at / rows.width.max(1), at % rows.width.max(1));
                unexpected(format_args!("the cell at {place}"), &cell, expected)
            };
            let known = labels.get_item(&cell);
            if let Some(label) = known.map_err(|_| refuse("a number, string or other hashable"))? {
                cells.push(label.extract()?);
            } else if is_hole_nan && is_nan(&cell) {
                cells.push(None);
            } else if cell.ne(&cell).unwrap_or(true) {
                return Err(refuse(
                    "a value that equals itself, or None or the option hole for a hole",
                ));
            } else if values.len() == Board::MAX_COLORS {
                return Err(refuse(&format!("at most {} colours", Board::MAX_COLORS)));
            } else {
                labels.set_item(&cell, values.len())?;
                cells.push(Some(values.len() as u8));
                values.push(cell.unbind());
            }
        }
        Ok((cells, Spelling::Values(values.into())))
    }
}

impl Reader for BoardReader {
    type Puzzle = UsersBoard;

    fn is_any_start(&self) -> bool {
        self.is_any_start
    }

    fn of_object(&self, object: &Bound<'_, PyAny>) -> Option<PyResult<UsersBoard>> {
        let UsersBoard { board, spelling } = object.cast_exact::<PyBoard>().ok()?.get().0.clone();
        if self.format.is_some() || self.hole.is_some() || self.neighbors.is_some() {
            return Some(Err(bad(
                "format, hole and neighbors do not apply to a Board",
            )));
        }
        Some(self.started(board, spelling))
    }

    fn only(&self, text: &str) -> Reading<Self> {
        text::board(text, &self.text)
    }

    fn all(&self, text: &str) -> impl Iterator<Item = Reading<Self>> {
        text::boards(text, &self.text)
    }

    fn of_text(&self, board: Board) -> PyResult<UsersBoard> {
        self.started(board, Spelling::Names)
    }

    /// Takes numbers that can be their own labels.
    fn of_numbers(&self, py: Python<'_>, numbers: &Numbers) -> Option<PyResult<UsersBoard>> {
        let hole = match &self.hole {
            Some(hole) => Some(number(hole.bind(py))?),
            None => None,
        };
        let Numbers { width, cells } = numbers;
        let label = |cell: &i16| u8::try_from(*cell).ok().filter(|_| Some(*cell) != hole);
        if (cells.iter()).any(|cell| label(cell).is_none() && Some(*cell) != hole) {
            return None;
        }
        let labels: Vec<_> = cells.iter().map(label).collect();
        let board = self.grid(*width, cells.len() / width, &labels);
        Some(board.and_then(|board| self.started(board, Spelling::Numbers)))
    }

    fn of_rows(&self, py: Python<'_>, rows: &Rows<'_>) -> PyResult<UsersBoard> {
        let (cells, spelling) = self.values(py, rows)?;
        self.started(self.grid(rows.width, rows.rows.len(), &cells)?, spelling)
    }
}
