//! Python's `Board`.

use bitsweep::{Board, Cell, Game, Neighbors};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple, PyType};

use crate::board_input::{BoardReader, Spelling, UsersBoard};
use crate::options::{Options, bad, unexpected};
use crate::puzzles::{Positions, Puzzle};
use crate::rows::array_of;

const SHAPES: [Neighbors; 3] = [Neighbors::Four, Neighbors::Eight, Neighbors::Hex];

/// The width, the cells, the start, an index into [`SHAPES`], and a graph's edges.
type Layout = (
    usize,
    Vec<Option<u8>>,
    (usize, usize),
    Option<usize>,
    Vec<(usize, usize)>,
);
/// The layout, and the names or the values of the colours if they have any.
type Pickled = (Layout, Option<Vec<String>>, Option<Vec<Py<PyAny>>>);

/// A position of Flood-It, which never changes. It is made from whatever flood takes.
///
/// The options are format, hole, neighbors, start and after. Boards are equal if their cells, starts
/// and shapes are. In a notebook, a board draws itself.
#[pyclass(frozen, generic, name = "Board", module = "bitsweep")]
pub struct PyBoard(pub UsersBoard);

impl PyBoard {
    /// The colours that some cell has, in order.
    fn colors(&self) -> Vec<u8> {
        let mut colors = self.0.board.moves();
        colors.retain(|&color| self.0.board.cells().contains(&Some(color)));
        colors
    }

    fn shape(&self) -> (Option<usize>, Vec<(usize, usize)>) {
        match self.0.board.neighbors() {
            Some(own) => (SHAPES.iter().position(|&shape| shape == own), Vec::new()),
            None => (None, self.0.board.edges()),
        }
    }

    fn flat_cells<'py>(&self, py: Python<'py>) -> PyResult<Vec<Option<Bound<'py, PyAny>>>> {
        let value = |cell: &Option<u8>| cell.map(|color| self.0.value(py, color)).transpose();
        self.0.board.cells().iter().map(value).collect()
    }

    /// All that equality goes by.
    fn key<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (shape, edges) = self.shape();
        let (cells, edges) = (
            PyTuple::new(py, self.flat_cells(py)?)?,
            PyTuple::new(py, edges)?,
        );
        (self.0.board.width(), cells, self.start(), shape, edges).into_bound_py_any(py)
    }
}

#[pymethods]
impl PyBoard {
    #[new]
    #[pyo3(signature = (board, **options))]
    fn new(board: &Bound<'_, PyAny>, options: Option<Bound<'_, PyDict>>) -> PyResult<Self> {
        let mut options = Options::new(options);
        let reader = BoardReader::new(&mut options)?;
        Positions::only_reading(reader, options)?
            .one(board)
            .map(Self)
    }

    /// The position after one of this board's moves.
    #[pyo3(signature = (next, /))]
    fn play(&self, next: &Bound<'_, PyAny>) -> PyResult<Self> {
        let color = self.0.move_of(next)?;
        // An equal board, made from these cells, would not know a colour that has left them.
        if !self.0.board.cells().contains(&Some(color)) {
            return Err(unexpected("a move", next, "a colour of the board"));
        }
        let mut after = self.0.clone();
        after.board.play(color).map_err(bad)?;
        Ok(Self(after))
    }

    /// The colours that are still on the board.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.0.values(py, &self.colors())
    }

    /// A new list of rows, with None for a hole. A graph is one row.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.flat_cells(py)?.chunks(self.0.board.width()))
    }

    /// Rows that say whether the flood holds each cell.
    #[getter]
    fn flooded<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.board.flooded().chunks(self.0.board.width()))
    }

    /// Whether the flood holds every cell.
    #[getter]
    fn solved(&self) -> bool {
        self.0.board.is_solved()
    }

    /// The (row, column) that the flood starts from.
    #[getter]
    fn start(&self) -> (usize, usize) {
        let Cell { row, column } = self.0.board.start();
        (row, column)
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        array_of(self.cells(py)?, dtype, copy)
    }

    /// An SVG picture, or None for a graph.
    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        Ok(self.0.story(py, &[])?.ok().map(|story| story.svg()))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let board = &self.0.board;
        let neighbors = match board.neighbors() {
            None => {
                return Ok(format!(
                    "Board({})",
                    board.to_string().into_bound_py_any(py)?.repr()?
                ));
            }
            Some(Neighbors::Eight) => ", neighbors=8",
            Some(Neighbors::Hex) => ", neighbors='hex'",
            Some(_) => "",
        };
        let (cells, start) = (self.cells(py)?.repr()?, self.start());
        Ok(format!("Board({cells}, start={start:?}{neighbors})"))
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.key(py)?.eq(other.key(py)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.key(py)?.hash()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (Pickled,))> {
        let (py, own) = (this.py(), this.get());
        let (board, (shape, edges)) = (&own.0.board, own.shape());
        let layout = (
            board.width(),
            board.cells().to_vec(),
            own.start(),
            shape,
            edges,
        );
        let labels = 0..=board.moves().last().copied().unwrap_or(0);
        let pickled = match &own.0.spelling {
            Spelling::Numbers => (layout, None, None),
            Spelling::Names => (
                layout,
                Some(labels.map(|color| board.name(color).into()).collect()),
                None,
            ),
            Spelling::Values(values) => (
                layout,
                None,
                Some(values.iter().map(|value| value.clone_ref(py)).collect()),
            ),
        };
        Ok((this.get_type().getattr("_unpickle")?, (pickled,)))
    }

    #[classmethod]
    fn _unpickle(_: &Bound<'_, PyType>, pickled: Pickled) -> PyResult<Self> {
        let ((width, cells, (row, column), shape, edges), names, values) = pickled;
        let board = match shape.and_then(|shape| SHAPES.get(shape)) {
            Some(&shape) => Board::with_holes(width, cells.len() / width.max(1), &cells)
                .map(|board| board.with_neighbors(shape)),
            None => Board::graph(&Vec::from_iter(cells.into_iter().flatten()), &edges),
        };
        let board =
            (board.and_then(|board| board.with_start(Cell::new(row, column)))).map_err(bad)?;
        let (board, spelling) = match (names, values) {
            (Some(names), _) => (board.with_names(names).map_err(bad)?, Spelling::Names),
            (None, Some(values)) => (board, Spelling::Values(values.into())),
            (None, None) => (board, Spelling::Numbers),
        };
        Ok(Self(UsersBoard { board, spelling }))
    }
}
