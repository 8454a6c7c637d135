//! The Python module. It turns Python's values into the library's and back, and has no solving or
//! parsing of its own. The comments on Python's functions and classes are their docstrings.

mod answer;
mod board;
mod board_input;
mod call;
mod engine;
mod generate;
mod interrupt;
mod job;
mod maze;
mod maze_input;
mod numbers;
mod options;
mod puzzles;
mod rows;
mod solve;
mod stream;
mod verify;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use bitsweep::Aim;
    use pyo3::prelude::*;
    use pyo3::types::{PyDict, PyList, PyString};

    #[pymodule_export]
    use crate::answer::Answer;
    #[pymodule_export]
    use crate::board::PyBoard;
    use crate::board_input::BoardReader;
    #[pymodule_export]
    use crate::engine::Engine;
    #[pymodule_export]
    use crate::generate::generate;
    #[pymodule_export]
    use crate::maze::PyMaze;
    use crate::maze_input::MazeReader;
    use crate::options::{Options, aim_of, unexpected};
    use crate::puzzles::{Positions, Puzzle, Reader};
    use crate::solve;
    #[pymodule_export]
    use crate::stream::stream;
    #[pymodule_export]
    use crate::verify::{Verdict, verify};

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }

    /// A shortest flood of a board: a Board, rows of any hashable values, an array, or text.
    ///
    /// The moves are the board's own values, and None is a hole. The options are time_limit
    /// (seconds), node_limit, memory (bytes), threads, engine, cancel, after, hints, within, proof,
    /// format, hole, neighbors (4, 8 or "hex") and start: (row, column), or "any" for the best.
    #[pyfunction]
    #[pyo3(signature = (board, **options))]
    fn flood<'py>(
        board: &Bound<'py, PyAny>,
        options: Option<Bound<'py, PyDict>>,
    ) -> PyResult<Answer> {
        let mut options = Options::new(options);
        solve::one(BoardReader::new(&mut options)?, board, options)
    }

    /// A shortest sequence of steps that takes every walker out of a maze.
    ///
    /// The maze is a Maze, text, rows or an array. The options are time_limit (seconds), node_limit,
    /// memory (bytes), threads, engine, cancel, after, hints, within, proof, format and wall (the
    /// symbols of the walls).
    #[pyfunction]
    #[pyo3(signature = (maze, **options))]
    fn escape<'py>(
        maze: &Bound<'py, PyAny>,
        options: Option<Bound<'py, PyDict>>,
    ) -> PyResult<Answer> {
        let mut options = Options::new(options);
        solve::one(MazeReader::new(Aim::Escape, &mut options)?, maze, options)
    }

    /// A shortest sequence of steps that brings all walkers onto goals, or with none onto one cell.
    ///
    /// The maze and the options are as for escape.
    #[pyfunction]
    #[pyo3(signature = (maze, **options))]
    fn gather<'py>(
        maze: &Bound<'py, PyAny>,
        options: Option<Bound<'py, PyDict>>,
    ) -> PyResult<Answer> {
        let mut options = Options::new(options);
        solve::one(MazeReader::new(Aim::Gather, &mut options)?, maze, options)
    }

    /// Every puzzle of a text, as a Board or a Maze. The options are those of that class.
    #[pyfunction]
    #[pyo3(signature = (game, text, **options))]
    fn read<'py>(
        game: &Bound<'py, PyAny>,
        text: &Bound<'py, PyAny>,
        options: Option<Bound<'py, PyDict>>,
    ) -> PyResult<Vec<Py<PyAny>>> {
        fn all(
            reader: impl Reader,
            text: &Bound<'_, PyAny>,
            options: Options<'_>,
        ) -> PyResult<Vec<Py<PyAny>>> {
            let puzzles = Positions::only_reading(reader, options)?
                .many(text)?
                .into_iter();
            puzzles
                .map(|puzzle| puzzle.into_object(text.py()))
                .collect()
        }
        if !text.is_instance_of::<PyString>() {
            return Err(unexpected("text", text, "a string"));
        }
        let mut options = Options::new(options);
        match aim_of(game)? {
            None => all(BoardReader::new(&mut options)?, text, options),
            Some(aim) => all(MazeReader::new(aim, &mut options)?, text, options),
        }
    }

    /// The answers to many puzzles, in order, found on every core unless threads says otherwise.
    ///
    /// The game is "flood", "escape" or "gather", and the options are that function's. The puzzles
    /// are any iterable, such as a three-dimensional array, or one text that holds them all.
    #[pyfunction]
    #[pyo3(signature = (game, puzzles, **options))]
    fn batch<'py>(
        game: &Bound<'py, PyAny>,
        puzzles: &Bound<'py, PyAny>,
        options: Option<Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let mut options = Options::new(options);
        match aim_of(game)? {
            None => solve::many(BoardReader::new(&mut options)?, puzzles, options),
            Some(aim) => solve::many(MazeReader::new(aim, &mut options)?, puzzles, options),
        }
    }
}
