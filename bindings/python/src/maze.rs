//! Python's `Maze`.

use bitsweep::{Aim, Game, Maze, Tile};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};

use crate::maze_input::MazeReader;
use crate::options::{Options, bad, maze_aim_of};
use crate::puzzles::{Positions, Puzzle};
use crate::rows::array_of;

const SYMBOLS: [(char, Tile); 6] = [
    ('#', Tile::Wall),
    ('.', Tile::Floor),
    ('S', Tile::Walker),
    ('E', Tile::Exit),
    ('G', Tile::Goal),
    ('B', Tile::WalkerOnGoal),
];

/// The game, the width, and a symbol for each cell.
type Pickled = (&'static str, usize, String);

/// A position in a maze of the game "escape" or "gather", which never changes.
///
/// It is made from whatever those functions take, and its options are format, wall and after. In a
/// notebook, a maze draws itself.
#[pyclass(frozen, eq, hash, name = "Maze", module = "bitsweep")]
#[derive(PartialEq, Hash)]
pub struct PyMaze(pub Maze);

impl PyMaze {
    fn symbols(&self) -> impl Iterator<Item = char> {
        let symbol = |tile: &Tile| SYMBOLS.iter().find(|(_, known)| known == tile);
        (self.0.tiles().iter().filter_map(symbol)).map(|&(symbol, _)| symbol)
    }
}

#[pymethods]
impl PyMaze {
    #[new]
    #[pyo3(signature = (game, maze, **options))]
    fn new(
        game: &Bound<'_, PyAny>,
        maze: &Bound<'_, PyAny>,
        options: Option<Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let mut options = Options::new(options);
        let reader = MazeReader::new(maze_aim_of(game)?, &mut options)?;
        Positions::only_reading(reader, options)?
            .one(maze)
            .map(Self)
    }

    /// The position after one step of all walkers.
    #[pyo3(signature = (next, /))]
    fn play(&self, next: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut after = self.0.clone();
        after.play(self.0.move_of(next)?).map_err(bad)?;
        Ok(Self(after))
    }

    /// "escape" or "gather".
    #[getter]
    pub fn game(&self) -> &'static str {
        match self.0.aim() {
            Aim::Gather => "gather",
            _ => "escape",
        }
    }

    /// The four directions.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.0.values(py, &self.0.moves())
    }

    /// A new list of rows of # (wall), . (floor), S (walker), E (exit), G (goal) and B (S on G).
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, Vec::from_iter(self.symbols()).chunks(self.0.width()))
    }

    /// Whether no move is needed.
    #[getter]
    fn solved(&self) -> bool {
        self.0.is_solved()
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

    /// An SVG picture.
    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        Ok(self.0.story(py, &[])?.ok().map(|story| story.svg()))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let text = self.0.to_string().into_bound_py_any(py)?.repr()?;
        Ok(format!("Maze('{}', {text})", self.game()))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, Pickled)> {
        let own = this.get();
        let pickled = (own.game(), own.0.width(), own.symbols().collect());
        Ok((this.get_type().getattr("_unpickle")?, pickled))
    }

    #[classmethod]
    fn _unpickle(
        _: &Bound<'_, PyType>,
        game: &Bound<'_, PyAny>,
        width: usize,
        symbols: String,
    ) -> PyResult<Self> {
        let tile = |symbol| SYMBOLS.iter().find(|&&(known, _)| known == symbol);
        let tiles: Vec<_> = symbols
            .chars()
            .filter_map(tile)
            .map(|&(_, tile)| tile)
            .collect();
        let maze = Maze::new(
            maze_aim_of(game)?,
            width,
            tiles.len() / width.max(1),
            &tiles,
        );
        maze.map(Self).map_err(bad)
    }
}
