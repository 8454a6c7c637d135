//! The forms that one puzzle may take in Python: text, or rows of cells.
//!
//! An array gives its cells through `tolist`, so its type, order and strides are its own affair, and
//! numpy need not be there.

use std::fmt::Display;

use bitsweep::Board;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PySequence, PyString};

use crate::options::{bad, unexpected};

const PUZZLE: &str = "text, rows of cells or an array of two dimensions";

pub enum Input<'py> {
    Text(String),
    Rows(Rows<'py>),
}

/// Rows of equal length, within the largest size of a board.
pub struct Rows<'py> {
    pub width: usize,
    pub rows: Vec<Bound<'py, PyList>>,
}

impl<'py> Input<'py> {
    /// A list of strings is the lines of a text.
    pub fn new(puzzle: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Some(text) = text_of(puzzle)? {
            return Ok(Self::Text(text));
        }
        let rows = list_of(puzzle, &"the puzzle", PUZZLE)?;
        if rows.is_empty() {
            return Err(unexpected("the puzzle", puzzle, "at least one row"));
        }
        if rows.iter().all(|row| row.is_instance_of::<PyString>()) {
            let mut text = String::new();
            for line in &rows {
                let line = text_of(&line)?.unwrap_or_default();
                text.extend([line.strip_suffix('\n').unwrap_or(&line), "\n"]);
            }
            return Ok(Self::Text(text));
        }
        Rows::new(&rows).map(Self::Rows)
    }
}

impl<'py> Rows<'py> {
    fn new(given: &Bound<'py, PyList>) -> PyResult<Self> {
        let (height, longest) = (given.len(), Board::MAX_SIDE);
        let (mut width, mut rows) = (None, Vec::with_capacity(height.min(longest)));
        for (number, row) in given.iter().enumerate() {
            let row = list_of(&row, &format_args!("row {number}"), "a list of cells")?;
            let (found, width) = (row.len(), *width.get_or_insert(row.len()));
            if width.max(height) > longest {
                return Err(bad(format_args!(
                    "grid is {width}x{height}, expected sides of 1 to {longest}"
                )));
            }
            if found != width {
                return Err(bad(format_args!(
                    "row {number} has {found} cells, expected {width}"
                )));
            }
            rows.push(row);
        }
        let width = width.unwrap_or(0);
        Ok(Self { width, rows })
    }
}

/// What `__array__` gives for `rows`.
pub fn array_of<'py>(
    rows: Bound<'py, PyList>,
    dtype: Option<Bound<'py, PyAny>>,
    copy: Option<bool>,
) -> PyResult<Bound<'py, PyAny>> {
    if copy == Some(false) {
        return Err(bad("a puzzle's array is always a copy"));
    }
    rows.py()
        .import("numpy")?
        .call_method1("array", (rows, dtype))
}

/// The text of a string.
pub fn text_of(value: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    let text = value.cast::<PyString>().ok().map(|text| text.to_cow());
    Ok(text.transpose()?.map(String::from))
}

/// A sequence or an array as a list. `place` and `expected` are for the error.
fn list_of<'py>(
    value: &Bound<'py, PyAny>,
    place: &dyn Display,
    expected: &str,
) -> PyResult<Bound<'py, PyList>> {
    if let Ok(list) = value.cast::<PyList>() {
        return Ok(list.clone());
    }
    let py = value.py();
    let refuse = || unexpected(place, value, expected);
    if let Some(shape) = value.getattr_opt(intern!(py, "shape"))? {
        let sides: Vec<usize> = shape.extract().map_err(|_| refuse())?;
        let cells = sides
            .iter()
            .fold(1, |cells, side| side.saturating_mul(cells).max(cells));
        // Before the cells are copied, so that a huge array is refused at once.
        if sides.len() > 2 || cells > Board::MAX_VERTICES {
            return Err(bad(format_args!(
                "{place} has the shape {shape}, expected two sides of 1 to {}",
                Board::MAX_SIDE
            )));
        }
        let tolist = intern!(py, "tolist");
        let list = match value.getattr_opt(tolist)? {
            Some(tolist) => tolist.call0()?,
            // A data frame, which would iterate over the names of its columns.
            None if value.hasattr("__array__")? => {
                value.call_method0("__array__")?.call_method0(tolist)?
            }
            None => return Err(refuse()),
        };
        return list.cast_into().map_err(|_| refuse());
    }
    if value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>() {
        return Err(refuse());
    }
    match value.cast::<PySequence>() {
        Ok(sequence) if sequence.len()? <= Board::MAX_VERTICES => sequence.to_list(),
        _ => Err(refuse()),
    }
}
