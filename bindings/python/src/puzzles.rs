//! What boards and mazes have in common on their way in from Python and back.

use std::ffi::CString;

use bitsweep::Game;
use bitsweep::picture::{PictureError, Story};
use bitsweep::text::{self, Found};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMapping, PyString};

use crate::numbers::{self, Numbers};
use crate::options::{Options, bad, unexpected};
use crate::rows::{Input, Rows, text_of};

/// A game, and how the user writes its moves.
pub trait Puzzle: Send + Sync + 'static {
    type Game: Game + Send + Sync;

    fn game(&self) -> &Self::Game;

    /// Plays the move that the user means by `value`.
    fn play(&mut self, value: &Bound<'_, PyAny>) -> PyResult<()>;

    /// A move as the user would write it.
    fn value<'py>(&self, py: Python<'py>, next: Move<Self>) -> PyResult<Bound<'py, PyAny>>;

    fn story(&self, py: Python<'_>, moves: &[Move<Self>]) -> PyResult<Result<Story, PictureError>>;
}

pub type Move<P> = <<P as Puzzle>::Game as Game>::Move;
pub type Reading<R> = Result<Found<<<R as Reader>::Puzzle as Puzzle>::Game>, text::Error>;

/// The options that say how to read one kind of puzzle.
pub trait Reader {
    type Puzzle: Puzzle;

    /// The only puzzle of `text`.
    fn only(&self, text: &str) -> Reading<Self>;

    fn all(&self, text: &str) -> impl Iterator<Item = Reading<Self>>;

    /// A game that was read from text, so that its moves are strings.
    fn of_text(&self, game: <Self::Puzzle as Puzzle>::Game) -> PyResult<Self::Puzzle>;

    /// The puzzle that [`of_rows`](Self::of_rows) would give, if that is plain to see.
    fn of_numbers(&self, py: Python<'_>, numbers: &Numbers) -> Option<PyResult<Self::Puzzle>>;

    fn of_rows(&self, py: Python<'_>, rows: &Rows<'_>) -> PyResult<Self::Puzzle>;
}

/// Reads puzzles, and plays the moves of the option `after` on each.
pub struct Positions<'a, 'py, R> {
    reader: &'a R,
    after: Vec<Bound<'py, PyAny>>,
    array_type: Option<Bound<'py, PyAny>>,
}

impl<'a, 'py, R: Reader> Positions<'a, 'py, R> {
    pub fn new(py: Python<'py>, reader: &'a R, options: &mut Options<'py>) -> PyResult<Self> {
        let after = options.convert("after", "a list of moves", |after| {
            if after.is_instance_of::<PyString>() {
                return None;
            }
            after.try_iter().ok()?.collect::<PyResult<_>>().ok()
        })?;
        Ok(Self {
            reader,
            after: after.unwrap_or_default(),
            array_type: numbers::array_type(py),
        })
    }

    pub fn one(&self, puzzle: &Bound<'_, PyAny>) -> PyResult<R::Puzzle> {
        let py = puzzle.py();
        if let Some(numbers) = Numbers::new(puzzle, self.array_type.as_ref())
            && let Some(puzzle) = self.reader.of_numbers(py, &numbers)
        {
            return self.played(puzzle?);
        }
        match Input::new(puzzle)? {
            Input::Text(text) => self.read(py, self.reader.only(&text)),
            Input::Rows(rows) => self.played(self.reader.of_rows(py, &rows)?),
        }
    }

    /// The puzzles of one text, or of any iterable.
    pub fn many(&self, puzzles: &Bound<'_, PyAny>) -> PyResult<Vec<R::Puzzle>> {
        let py = puzzles.py();
        let numbered = |(index, puzzle): (usize, PyResult<R::Puzzle>)| {
            py.check_signals()?;
            puzzle.map_err(|error| match error.is_instance_of::<PyValueError>(py) {
                true => bad(format_args!("puzzle at index {index}: {}", error.value(py))),
                false => error,
            })
        };
        if let Some(text) = text_of(puzzles)? {
            let all = self.reader.all(&text).map(|found| self.read(py, found));
            return all.enumerate().map(numbered).collect();
        }
        let is_misleading = puzzles.is_instance_of::<PyBytes>()
            || puzzles.is_instance_of::<PyByteArray>()
            || puzzles.cast::<PyMapping>().is_ok()
            // A file gives its lines and a data frame its headings, which could pass for puzzles.
            || puzzles.hasattr("read")?
            || puzzles.hasattr("columns")?;
        match puzzles.try_iter() {
            Ok(all) if !is_misleading => {
                let all = all.map(|puzzle| self.one(&puzzle?));
                all.enumerate().map(numbered).collect()
            }
            _ => Err(unexpected(
                "puzzles",
                puzzles,
                "a string or a list of puzzles",
            )),
        }
    }

    fn read(&self, py: Python<'_>, found: Reading<R>) -> PyResult<R::Puzzle> {
        let game = heeded(py, found.map_err(bad)?)?;
        self.played(self.reader.of_text(game)?)
    }

    fn played(&self, mut puzzle: R::Puzzle) -> PyResult<R::Puzzle> {
        self.after.iter().try_for_each(|next| puzzle.play(next))?;
        Ok(puzzle)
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

/// Plays the move whose name is `str(value)`.
pub fn play_named(game: &mut impl Game, value: &Bound<'_, PyAny>) -> PyResult<()> {
    let next = game.move_named(&value.str()?.to_cow()?).map_err(bad)?;
    game.play(next).map_err(bad)
}
