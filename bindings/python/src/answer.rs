//! An answer, as the engine gives it and as Python sees it.

use bitsweep::picture::{PictureError, Story};
use bitsweep::{Cell, Reply, Status};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::puzzles::{Move, Puzzle};

/// The part of an answer that depends on the kind of puzzle. It becomes Python's values only on
/// request, which keeps a batch of small boards quick.
trait Solution: Send + Sync {
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>>;
    fn hints<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>>;
    fn story(&self, py: Python<'_>) -> PyResult<Result<Story, PictureError>>;
}

struct Solved<P: Puzzle> {
    puzzle: P,
    reply: Reply<Move<P>>,
}

impl<P: Puzzle> Solved<P> {
    fn list<'py>(&self, py: Python<'py>, moves: &[Move<P>]) -> PyResult<Bound<'py, PyList>> {
        let values = moves.iter().map(|next| self.puzzle.value(py, *next));
        PyList::new(py, values.collect::<PyResult<Vec<_>>>()?)
    }
}

impl<P: Puzzle> Solution for Solved<P> {
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.list(py, self.reply.answer().moves())
    }

    fn hints<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        (self.reply.hints().map(|hints| self.list(py, hints.moves()))).transpose()
    }

    fn story(&self, py: Python<'_>) -> PyResult<Result<Story, PictureError>> {
        self.puzzle.story(py, self.reply.answer().moves())
    }
}

/// What a search found out about one puzzle. In a notebook, it draws its moves.
#[pyclass(frozen, generic, module = "bitsweep")]
pub struct Answer {
    status: Status,
    /// The number of moves, or None if no solution is known.
    #[pyo3(get)]
    length: Option<usize>,
    /// No solution is shorter than this.
    #[pyo3(get)]
    lower_bound: usize,
    /// The positions that were searched.
    #[pyo3(get)]
    nodes: u64,
    /// The (row, column) of a cell that makes the puzzle unsolvable, if one cell is to blame.
    #[pyo3(get)]
    stranded: Option<(usize, usize)>,
    /// With hints=True: False if a limit cut the hints short.
    #[pyo3(get)]
    hints_complete: Option<bool>,
    /// With within=K: whether K moves are enough, or None if a limit came first.
    #[pyo3(get)]
    within: Option<bool>,
    /// With proof=True: the text of a proof, for verify.
    #[pyo3(get)]
    proof: Option<String>,
    solution: Box<dyn Solution>,
}

impl Answer {
    pub fn new<P: Puzzle>(puzzle: P, (reply, proof): (Reply<Move<P>>, Option<String>)) -> Self {
        let answer = reply.answer();
        Self {
            status: answer.status(),
            length: answer.length(),
            lower_bound: answer.lower_bound(),
            nodes: answer.nodes(),
            stranded: answer.stranded().map(|Cell { row, column }| (row, column)),
            hints_complete: reply.hints().map(|hints| hints.is_complete()),
            within: reply.is_within(),
            proof,
            solution: Box::new(Solved { puzzle, reply }),
        }
    }

    fn title(&self) -> String {
        match (self.status, self.length) {
            (Status::Optimal, Some(1)) => "1 move, optimal".to_owned(),
            (Status::Optimal, Some(length)) => format!("{length} moves, optimal"),
            (_, Some(length)) => format!("{length} moves, lower bound {}", self.lower_bound),
            (status, None) => status.to_string(),
        }
    }
}

#[pymethods]
impl Answer {
    /// "optimal", "unsolvable", or after a limit "bounded" with moves and "undecided" without.
    #[getter]
    fn status(&self) -> &'static str {
        self.status.name()
    }

    /// The best solution known, in the puzzle's own values.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.solution.moves(py)
    }

    /// With hints=True: the moves that start a shortest solution.
    #[getter]
    fn hints<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        self.solution.hints(py)
    }

    /// An SVG picture of the moves, or None for a graph.
    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        let story = self.solution.story(py)?.ok();
        Ok(story.map(|story| story.with_title(&self.title()).svg()))
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let always = ["status", "length", "moves", "lower_bound", "nodes"];
        let mut fields = Vec::new();
        for name in always.iter().chain(&["stranded", "hints", "within"]) {
            let value = this.getattr(PyString::new(this.py(), name))?;
            if always.contains(name) || !value.is_none() {
                fields.push(format!("{name}={}", value.repr()?));
            }
        }
        Ok(format!("Answer({})", fields.join(", ")))
    }
}
