//! The proof checker, for Python.

use std::io::{self, BufRead, BufReader, Read};

use bitsweep::Status;
use bitsweep::proof::{self, VerifyError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::answer::status_named;
use crate::board_input::BoardReader;
use crate::interrupt::Interrupt;
use crate::maze_input::MazeReader;
use crate::options::{Options, aim_of, bad, unexpected};
use crate::puzzles::{Positions, Puzzle, Reader};
use crate::rows::text_of;

/// What a proof establishes about one puzzle.
#[pyclass(frozen, eq, hash, get_all, module = "bitsweep")]
#[derive(PartialEq, Hash)]
pub struct Verdict {
    /// "optimal", "bounded", "unsolvable" or "undecided".
    status: &'static str,
    /// The number of moves in the proof's solution, or None if it has none.
    length: Option<usize>,
    /// No solution is shorter than this. None if there is no solution at all.
    lower_bound: Option<usize>,
}

type Pickled = (&'static str, Option<usize>, Option<usize>);

#[pymethods]
impl Verdict {
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, Pickled)> {
        let own = this.get();
        Ok((
            this.get_type().getattr("_unpickle")?,
            (own.status, own.length, own.lower_bound),
        ))
    }

    #[classmethod]
    fn _unpickle(
        _: &Bound<'_, PyType>,
        status: String,
        length: Option<usize>,
        lower_bound: Option<usize>,
    ) -> PyResult<Self> {
        Ok(Self {
            status: status_named(&status)?.name(),
            length,
            lower_bound,
        })
    }

    fn __repr__(&self) -> String {
        let shown = |number: Option<usize>| number.map_or("None".to_owned(), |n| n.to_string());
        let (length, lower_bound) = (shown(self.length), shown(self.lower_bound));
        let status = self.status;
        format!("Verdict(status='{status}', length={length}, lower_bound={lower_bound})")
    }
}

impl From<proof::Verdict> for Verdict {
    fn from(verdict: proof::Verdict) -> Self {
        use proof::Verdict::{Bounded, Optimal, Undecided, Unsolvable};
        let (status, length, lower_bound) = match verdict {
            Optimal { length } => (Status::Optimal, Some(length), Some(length)),
            Bounded {
                lower_bound,
                length,
            } => (Status::Bounded, Some(length), Some(lower_bound)),
            Unsolvable => (Status::Unsolvable, None, None),
            Undecided { lower_bound } => (Status::Undecided, None, Some(lower_bound)),
            _ => (Status::Undecided, None, Some(0)),
        };
        Self {
            status: status.name(),
            length,
            lower_bound,
        }
    }
}

/// Checks the text of a proof, and gives a Verdict for each of its puzzles.
///
/// With a game and the puzzles to hold it against, given as to batch, it also checks that those are
/// the proof's puzzles. A proof that fails raises ValueError.
#[pyfunction]
#[pyo3(signature = (proof, game=None, against=None, **options))]
pub fn verify<'py>(
    proof: &Bound<'py, PyAny>,
    game: Option<&Bound<'py, PyAny>>,
    against: Option<&Bound<'py, PyAny>>,
    options: Option<Bound<'py, PyDict>>,
) -> PyResult<Vec<Verdict>> {
    let text = text_of(proof)?.ok_or_else(|| unexpected("proof", proof, "the text of a proof"))?;
    let mut options = Options::new(options);
    let interrupt = Interrupt::new(&mut options)?;
    match (game.map(aim_of).transpose()?, against) {
        (None, None) => {
            options.finish()?;
            check(proof.py(), &text, &interrupt, |input, on_proven| {
                proof::verify(input, on_proven)
            })
        }
        (Some(None), Some(boards)) => check_against(
            &text,
            &interrupt,
            BoardReader::new(&mut options)?,
            boards,
            options,
        ),
        (Some(Some(aim)), Some(mazes)) => check_against(
            &text,
            &interrupt,
            MazeReader::new(aim, &mut options)?,
            mazes,
            options,
        ),
        _ => Err(bad("expected both game and against, or neither")),
    }
}

fn check_against<'py>(
    text: &str,
    interrupt: &Interrupt,
    reader: impl Reader,
    puzzles: &Bound<'py, PyAny>,
    options: Options<'py>,
) -> PyResult<Vec<Verdict>> {
    let given = Positions::only_reading(reader, options)?.many(puzzles)?;
    let games = given.iter().map(|puzzle| puzzle.game().clone());
    check(puzzles.py(), text, interrupt, |input, on_proven| {
        proof::verify_against(input, games, on_proven)
    })
}

/// Runs a `checker` over `text`, without the GIL.
fn check<C>(py: Python<'_>, text: &str, interrupt: &Interrupt, checker: C) -> PyResult<Vec<Verdict>>
where
    C: FnOnce(&mut dyn BufRead, &mut dyn FnMut(proof::Verdict)) -> Result<u64, VerifyError> + Send,
{
    let mut verdicts = Vec::new();
    let mut input = BufReader::new(Interruptible(text.as_bytes(), interrupt));
    let outcome = interrupt.run(py, true, || {
        checker(&mut input, &mut |verdict| verdicts.push(verdict.into()))
    })?;
    interrupt.result(py)?;
    outcome.map(|_| verdicts).map_err(bad)
}

/// Bytes that fail once the work is interrupted.
struct Interruptible<'a>(&'a [u8], &'a Interrupt);

impl Read for Interruptible<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_raised() {
            return Err(io::Error::other("interrupted"));
        }
        self.0.read(buffer)
    }
}
