//! An answer, as the engine gives it and as Python sees it.

use bitsweep::picture::{PictureError, Story};
use bitsweep::{Cell, Reply, Status};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple, PyType};

use crate::board::PyBoard;
use crate::maze::PyMaze;
use crate::options::bad;
use crate::puzzles::{Move, Puzzle};

/// The part of an answer that depends on the kind of puzzle. It becomes Python's values only on
/// request, which keeps a batch of small boards quick.
trait Solution: Send + Sync {
    fn puzzle(&self, py: Python<'_>) -> PyResult<Py<PyAny>>;
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>>;
    fn hints<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>>;
    fn story(&self, py: Python<'_>) -> PyResult<Result<Story, PictureError>>;
}

struct Solved<P: Puzzle> {
    puzzle: P,
    moves: Vec<Move<P>>,
    hints: Option<Vec<Move<P>>>,
}

impl<P: Puzzle> Solved<P> {
    fn unpickle(
        puzzle: P,
        moves: &Bound<'_, PyAny>,
        hints: &Bound<'_, PyAny>,
    ) -> PyResult<Box<dyn Solution>> {
        let moves_of = |values: &Bound<'_, PyAny>| -> PyResult<Vec<_>> {
            (values.try_iter()?.map(|value| puzzle.move_of(&value?))).collect()
        };
        let moves = moves_of(moves)?;
        let hints = (!hints.is_none()).then(|| moves_of(hints)).transpose()?;
        Ok(Box::new(Self {
            puzzle,
            moves,
            hints,
        }))
    }
}

impl<P: Puzzle> Solution for Solved<P> {
    fn puzzle(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.puzzle.clone().into_object(py)
    }

    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.puzzle.values(py, &self.moves)
    }

    fn hints<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        (self
            .hints
            .as_ref()
            .map(|hints| self.puzzle.values(py, hints)))
        .transpose()
    }

    fn story(&self, py: Python<'_>) -> PyResult<Result<Story, PictureError>> {
        self.puzzle.story(py, &self.moves)
    }
}

type Place = Option<(usize, usize)>;
/// The fields of an [`Answer`] but the last, in order.
type Fields = (
    String,
    Option<usize>,
    usize,
    u64,
    Place,
    Place,
    Option<bool>,
    Option<bool>,
    Option<String>,
);

/// The status that is called `name`.
pub fn status_named(name: &str) -> PyResult<Status> {
    let all = [
        Status::Optimal,
        Status::Bounded,
        Status::Unsolvable,
        Status::Undecided,
    ];
    (all.into_iter().find(|status| status.name() == name)).ok_or_else(|| bad("unknown status"))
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
    stranded: Place,
    /// With start="any": the (row, column) that the moves flood from, if there is a solution.
    #[pyo3(get)]
    start: Place,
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
    pub fn new<P: Puzzle>(
        puzzle: P,
        reply: &Reply<Move<P>>,
        start: Option<Cell>,
        proof: Option<String>,
    ) -> Self {
        let (answer, place) = (reply.answer(), |Cell { row, column }| (row, column));
        Self {
            status: answer.status(),
            length: answer.length(),
            lower_bound: answer.lower_bound(),
            nodes: answer.nodes(),
            stranded: answer.stranded().map(place),
            start: start.map(place),
            hints_complete: reply.hints().map(|hints| hints.is_complete()),
            within: reply.is_within(),
            proof,
            solution: Box::new(Solved {
                puzzle,
                moves: answer.moves().to_vec(),
                hints: reply.hints().map(|hints| hints.moves().to_vec()),
            }),
        }
    }

    /// All that a pickle holds, with this count of `nodes`.
    fn fields<'py>(&self, py: Python<'py>, nodes: u64) -> PyResult<Bound<'py, PyTuple>> {
        let fields: Fields = (
            self.status.name().into(),
            self.length,
            self.lower_bound,
            nodes,
            self.stranded,
            self.start,
            self.hints_complete,
            self.within,
            self.proof.clone(),
        );
        let (moves, hints) = (
            self.moves(py)?.to_tuple(),
            self.hints(py)?.map(|hints| hints.to_tuple()),
        );
        (fields, self.solution.puzzle(py)?, moves, hints).into_pyobject(py)
    }

    /// What equality goes by. The nodes tell only how the answer was found, so they are left out.
    fn key<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.fields(py, 0)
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

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.key(py)?.eq(other.key(py)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.key(py)?.hash()
    }

    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        Ok((
            this.get_type().getattr("_unpickle")?,
            this.get().fields(this.py(), this.get().nodes)?,
        ))
    }

    #[classmethod]
    fn _unpickle(
        _: &Bound<'_, PyType>,
        fields: Fields,
        puzzle: &Bound<'_, PyAny>,
        moves: &Bound<'_, PyAny>,
        hints: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let (status, length, lower_bound, nodes, stranded, start, hints_complete, within, proof) =
            fields;
        let solution = match puzzle.cast::<PyBoard>() {
            Ok(board) => Solved::unpickle(board.get().0.clone(), moves, hints),
            Err(_) => Solved::unpickle(puzzle.cast::<PyMaze>()?.get().0.clone(), moves, hints),
        };
        Ok(Self {
            status: status_named(&status)?,
            length,
            lower_bound,
            nodes,
            stranded,
            start,
            hints_complete,
            within,
            proof,
            solution: solution?,
        })
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let always = ["status", "length", "moves", "lower_bound", "nodes"];
        let mut fields = Vec::new();
        for name in always
            .iter()
            .chain(&["stranded", "start", "hints", "within"])
        {
            let value = this.getattr(PyString::new(this.py(), name))?;
            if always.contains(name) || !value.is_none() {
                fields.push(format!("{name}={}", value.repr()?));
            }
        }
        Ok(format!("Answer({})", fields.join(", ")))
    }
}
