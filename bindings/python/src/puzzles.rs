//! What boards and mazes have in common on their way in from Python and back.

use std::ffi::CString;
use std::sync::OnceLock;

use bitsweep::picture::{PictureError, Story};
use bitsweep::text::{self, Found};
use bitsweep::{Cell, Engine, Game, Limits, Question, Reply};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyIterator, PyList, PyMapping, PyString, PyTuple};

use crate::numbers::{self, Numbers};
use crate::options::{Options, bad, unexpected};
use crate::rows::{Input, Rows, text_of};

/// A game, and how the user writes its moves.
pub trait Puzzle: Clone + Send + Sync + 'static {
    type Game: Game + Send + Sync;

    fn game(&self) -> &Self::Game;

    fn game_mut(&mut self) -> &mut Self::Game;

    /// The number of cells.
    fn area(&self) -> usize;

    /// As a `Board` or a `Maze` of Python's.
    fn into_object(self, py: Python<'_>) -> PyResult<Py<PyAny>>;

    /// Moves the start to the best cell, if the puzzle has a start, and replies for that.
    fn take_best_start(
        &mut self,
        engine: &mut Engine,
        question: Question,
        limits: Limits,
    ) -> (Option<Cell>, Reply<Move<Self>>) {
        (None, engine.ask(self.game(), question, limits))
    }

    /// The move that the user means by `value`.
    fn move_of(&self, value: &Bound<'_, PyAny>) -> PyResult<Move<Self>>;

    /// A move as the user would write it.
    fn value<'py>(&self, py: Python<'py>, next: Move<Self>) -> PyResult<Bound<'py, PyAny>>;

    fn values<'py>(&self, py: Python<'py>, moves: &[Move<Self>]) -> PyResult<Bound<'py, PyList>> {
        let values = moves.iter().map(|next| self.value(py, *next));
        PyList::new(py, values.collect::<PyResult<Vec<_>>>()?)
    }

    fn story(&self, py: Python<'_>, moves: &[Move<Self>]) -> PyResult<Result<Story, PictureError>>;
}

pub type Move<P> = <<P as Puzzle>::Game as Game>::Move;
pub type Reading<R> = Result<Found<<<R as Reader>::Puzzle as Puzzle>::Game>, text::Error>;

/// The options that say how to read one kind of puzzle.
pub trait Reader: Send + 'static {
    type Puzzle: Puzzle;

    /// Whether the search is to choose the start.
    fn is_any_start(&self) -> bool {
        false
    }

    /// The puzzle of `object`, if that is a `Board` or a `Maze` as this reader reads.
    fn of_object(&self, object: &Bound<'_, PyAny>) -> Option<PyResult<Self::Puzzle>>;

    /// The only puzzle of `text`.
    fn only(&self, text: &str) -> Reading<Self>;

    fn all(&self, text: &str) -> impl Iterator<Item = Reading<Self>>;

    /// A game that was read from text, so that its moves are strings.
    fn of_text(&self, game: <Self::Puzzle as Puzzle>::Game) -> PyResult<Self::Puzzle>;

    /// The puzzle that [`of_rows`](Self::of_rows) would give, if that is plain to see.
    fn of_numbers(&self, py: Python<'_>, numbers: &Numbers) -> Option<PyResult<Self::Puzzle>>;

    fn of_rows(&self, py: Python<'_>, rows: &Rows<'_>) -> PyResult<Self::Puzzle>;
}

/// The moves that are taken from what is no list or tuple, since an endless iterator must not take
/// all memory.
const MOST_MOVES: usize = 10_000_000;

/// Reads puzzles, and plays the moves of the option `after` on each.
pub struct Positions<R> {
    reader: R,
    after: Vec<Py<PyAny>>,
    array_type: OnceLock<Option<Py<PyAny>>>,
}

impl<R: Reader> Positions<R> {
    pub fn new(reader: R, options: &mut Options<'_>) -> PyResult<Self> {
        let expected = "a list of moves, or an iterator over at most ten million";
        let after = options.convert("after", expected, |after| {
            if after.is_instance_of::<PyString>() {
                return None;
            }
            let is_held = after.is_instance_of::<PyList>() || after.is_instance_of::<PyTuple>();
            let most = if is_held {
                after.len().ok()?
            } else {
                MOST_MOVES
            };
            let moves: Vec<_> = (after.try_iter().ok()?.take(most + 1))
                .map(|next| next.ok().map(Bound::unbind))
                .collect::<Option<_>>()?;
            (moves.len() <= most).then_some(moves)
        })?;
        let after = after.unwrap_or_default();
        if reader.is_any_start() && !after.is_empty() {
            return Err(bad("after needs one start, so not start='any'"));
        }
        Ok(Self {
            reader,
            after,
            array_type: OnceLock::new(),
        })
    }

    /// For a call that does not search, and has no other options.
    pub fn only_reading(reader: R, mut options: Options<'_>) -> PyResult<Self> {
        if reader.is_any_start() {
            return Err(bad("start='any' is for a search, expected (row, column)"));
        }
        let positions = Self::new(reader, &mut options)?;
        options.finish()?;
        Ok(positions)
    }

    pub fn one(&self, puzzle: &Bound<'_, PyAny>) -> PyResult<R::Puzzle> {
        let py = puzzle.py();
        if let Some(puzzle) = self.reader.of_object(puzzle) {
            return self.played(py, puzzle?);
        }
        // Only one call at a time has these positions, so nobody waits here with the GIL.
        let array_type =
            (self.array_type).get_or_init(|| numbers::array_type(py).map(Bound::unbind));
        if let Some(numbers) = Numbers::new(puzzle, array_type.as_ref().map(|array| array.bind(py)))
            && let Some(puzzle) = self.reader.of_numbers(py, &numbers)
        {
            return self.played(py, puzzle?);
        }
        match Input::new(puzzle)? {
            Input::Text(text) => self.read(py, self.reader.only(&text)),
            Input::Rows(rows) => self.played(py, self.reader.of_rows(py, &rows)?),
        }
    }

    /// The puzzles of one text, or of any iterable.
    pub fn many(&self, puzzles: &Bound<'_, PyAny>) -> PyResult<Vec<R::Puzzle>> {
        let py = puzzles.py();
        let numbered = |(index, puzzle): (usize, PyResult<R::Puzzle>)| {
            puzzle.map_err(|error| at_index(py, index, error))
        };
        if let Some(text) = text_of(puzzles)? {
            let all = self.of_text(py, &text).into_iter();
            return all.enumerate().map(numbered).collect();
        }
        let all =
            iterate(puzzles)?.map(|puzzle| py.check_signals().and_then(|()| self.one(&puzzle?)));
        all.enumerate().map(numbered).collect()
    }

    /// The puzzles of one text, which end with the first error.
    pub fn of_text(&self, py: Python<'_>, text: &str) -> Vec<PyResult<R::Puzzle>> {
        let mut puzzles = Vec::new();
        for found in self.reader.all(text) {
            puzzles.push(py.check_signals().and_then(|()| self.read(py, found)));
            if puzzles.last().is_some_and(Result::is_err) {
                break;
            }
        }
        puzzles
    }

    fn read(&self, py: Python<'_>, found: Reading<R>) -> PyResult<R::Puzzle> {
        let game = heeded(py, found.map_err(bad)?)?;
        self.played(py, self.reader.of_text(game)?)
    }

    fn played(&self, py: Python<'_>, mut puzzle: R::Puzzle) -> PyResult<R::Puzzle> {
        for value in &self.after {
            py.check_signals()?;
            let next = puzzle.move_of(value.bind(py))?;
            puzzle.game_mut().play(next).map_err(bad)?;
        }
        Ok(puzzle)
    }
}

/// An iterator over `puzzles`, which is no text.
pub fn iterate<'py>(puzzles: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    let is_misleading = puzzles.is_instance_of::<PyBytes>()
        || puzzles.is_instance_of::<PyByteArray>()
        || puzzles.cast::<PyMapping>().is_ok()
        // A file gives its lines and a data frame its headings, which could pass for puzzles.
        || puzzles.hasattr("read")?
        || puzzles.hasattr("columns")?;
    let all = puzzles.try_iter().ok().filter(|_| !is_misleading);
    all.ok_or_else(|| unexpected("puzzles", puzzles, "a string or a list of puzzles"))
}

/// Says which of many puzzles is the bad one.
pub fn at_index(py: Python<'_>, index: usize, error: PyErr) -> PyErr {
    match error.is_instance_of::<PyValueError>(py) {
        true => bad(format_args!("puzzle at index {index}: {}", error.value(py))),
        false => error,
    }
}

/// The game that was found, after a warning for each of the reader's notices.
pub fn heeded<G>(py: Python<'_>, found: Found<G>) -> PyResult<G> {
    for notice in &found.notices {
        let message = CString::new(notice.to_string())?;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 1)?;
    }
    Ok(found.puzzle)
}

/// The move whose name is `str(value)`.
pub fn move_named<G: Game>(game: &G, value: &Bound<'_, PyAny>) -> PyResult<G::Move> {
    game.move_named(&value.str()?.to_cow()?).map_err(bad)
}
