//! Seeded puzzles, as values that the solving functions take.

use bitsweep::generate::{Boards, GenerateError, Mazes, Series};
use bitsweep::{Aim, Board, Game, Maze};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::engine;
use crate::interrupt::Interrupt;
use crate::options::{Options, aim_of, bad};

/// The time that the search for one puzzle of a given length has, unless a limit is given.
const LENGTH_SECONDS: f64 = 5.0;

/// A random solvable puzzle of the game "flood", "escape" or "gather", or with count a list of them.
///
/// A board is rows of integers, and a maze or a graph is text. The options and the seeds are the
/// command's: size (N or (width, height)), seed, length, time_limit, node_limit and memory; colors,
/// neighbors and holes, or vertices and edges, for a flood; density, exits, goals and walkers for a
/// maze. A search for a length that reaches its limit raises TimeoutError.
#[pyfunction]
#[pyo3(signature = (game, **options))]
pub fn generate<'py>(
    game: &Bound<'py, PyAny>,
    options: Option<Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, mut options) = (game.py(), Options::new(options));
    let seed = match options.whole("seed")? {
        Some(seed) => seed,
        None => (py.import("random")?.call_method1("getrandbits", (64,))?).extract()?,
    };
    match aim_of(game)? {
        None => {
            let series = boards(&mut options)?.series(seed).map_err(bad)?;
            draw(py, series, options, |board| board_value(py, board))
        }
        Some(aim) => {
            let series = mazes(aim, &mut options)?.series(seed).map_err(bad)?;
            let text = |maze: &Maze| maze.to_string().into_bound_py_any(py);
            draw(py, series, options, text)
        }
    }
}

fn size(options: &mut Options<'_>) -> PyResult<[usize; 2]> {
    let size = options.convert("size", "a side or (width, height)", |size| {
        (size
            .extract()
            .map(|side| [side; 2])
            .or_else(|_| size.extract()))
        .ok()
    })?;
    Ok(size.unwrap_or([8; 2]))
}

/// `family` with the option `name` applied by `set`, if it is given.
fn with<F>(
    family: F,
    options: &mut Options<'_>,
    name: &'static str,
    set: fn(F, usize) -> F,
) -> PyResult<F> {
    Ok(options.whole(name)?.into_iter().fold(family, set))
}

fn boards(options: &mut Options<'_>) -> PyResult<Boards> {
    let boards = if let Some(vertices) = options.whole::<usize>("vertices")? {
        let pairs = vertices.saturating_mul(vertices.saturating_sub(1)) / 2;
        let edges = options.whole("edges")?;
        Boards::graph(
            vertices,
            edges.unwrap_or(pairs.min(vertices.saturating_mul(2))),
        )
    } else {
        let [width, height] = size(options)?;
        let boards = Boards::new(width, height).neighbors(options.neighbors()?.unwrap_or_default());
        with(boards, options, "holes", Boards::holes)?
    };
    with(boards, options, "colors", Boards::colors)
}

/// The percentage of wall, which may be given as a fraction.
fn density(options: &mut Options<'_>) -> PyResult<Option<usize>> {
    let expected = "a whole percentage from 0 to 99, such as 35 or 0.35";
    options.convert("density", expected, |density| {
        density.extract().ok().or_else(|| {
            let fraction: f64 = density.extract().ok()?;
            (0..100).find(|&percent| (percent as f64 / 100.0 - fraction).abs() < 1e-6)
        })
    })
}

fn mazes(aim: Aim, options: &mut Options<'_>) -> PyResult<Mazes> {
    let [width, height] = size(options)?;
    let mazes = Mazes::new(aim, width, height);
    let mazes = density(options)?.into_iter().fold(mazes, Mazes::density);
    let mazes = with(mazes, options, "exits", Mazes::exits)?;
    let mazes = with(mazes, options, "goals", Mazes::goals)?;
    with(mazes, options, "walkers", Mazes::walkers)
}

fn board_value<'py>(py: Python<'py>, board: &Board) -> PyResult<Bound<'py, PyAny>> {
    if board.neighbors().is_none() {
        return board.to_string().into_bound_py_any(py);
    }
    PyList::new(py, board.cells().chunks(board.width())).map(Bound::into_any)
}

/// The first puzzle of `series`, or a list of as many as the last of the options ask for.
fn draw<'py, G: Game + Send>(
    py: Python<'py>,
    mut series: Series<G>,
    mut options: Options<'_>,
    value: impl Fn(&G) -> PyResult<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (count, length) = (options.whole("count")?, options.whole("length")?);
    let (limits, memory) = (
        options.limits(Some(LENGTH_SECONDS))?,
        options.whole("memory")?,
    );
    let interrupt = Interrupt::new(&mut options)?;
    options.finish()?;

    let mut engine = engine::new(memory)?;
    interrupt.watch(&mut engine);
    let mut next = || match length {
        Some(length) => Some(series.next_of_length(length, &mut engine, limits)),
        None => series.next().map(Ok),
    };
    let games: Result<Vec<G>, GenerateError> = interrupt.run(py, length.is_some(), || {
        let wanted = (0..count.unwrap_or(1_u64)).take_while(|_| !interrupt.is_raised());
        wanted.map_while(|_| next()).collect()
    })?;
    interrupt.result(py)?;
    let games = games.map_err(|error| match error.is_limit() {
        true => PyTimeoutError::new_err(format!("{error}; there may be none, or raise the limit")),
        false => bad(error),
    })?;

    let values = PyList::empty(py);
    for game in games {
        py.check_signals()?;
        values.append(value(&game)?)?;
    }
    match count {
        Some(_) => Ok(values.into_any()),
        None => values.get_item(0),
    }
}
