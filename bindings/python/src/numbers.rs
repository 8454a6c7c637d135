//! The quick way in for the commonest puzzle: a rectangle of small integers.
//!
//! It is only a short cut. Whatever it does not take goes by [`rows`](crate::rows), which gives the
//! same puzzle for all that it does take, and has the errors.

use bitsweep::Board;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyInt, PyList, PyString};

/// Cells row by row. Both sides are from 1 to the longest that a board has.
pub struct Numbers {
    pub width: usize,
    pub cells: Vec<i16>,
}

/// `numpy.ndarray`, if the program has imported numpy.
pub fn array_type(py: Python<'_>) -> Option<Bound<'_, PyAny>> {
    let modules = py
        .import(intern!(py, "sys"))
        .ok()?
        .getattr(intern!(py, "modules"));
    let numpy = modules.ok()?.cast_into::<PyDict>().ok()?.get_item("numpy");
    numpy.ok()??.getattr(intern!(py, "ndarray")).ok()
}

/// A plain `int` that fits. A `bool` or an `IntEnum` is none, since it must come back as itself.
pub fn number(value: &Bound<'_, PyAny>) -> Option<i16> {
    value.cast_exact::<PyInt>().ok()?.extract().ok()
}

fn area(width: usize, height: usize) -> Option<usize> {
    let fits = |side| (1..=Board::MAX_SIDE).contains(&side);
    (fits(width) && fits(height)).then(|| width * height)
}

impl Numbers {
    pub fn new(puzzle: &Bound<'_, PyAny>, array_type: Option<&Bound<'_, PyAny>>) -> Option<Self> {
        match puzzle.cast_exact::<PyList>() {
            Ok(rows) => Self::of_lists(rows),
            // No subclass, as a masked array's bytes are not its cells.
            Err(_) if puzzle.get_type().is(array_type?) => Self::of_array(puzzle),
            Err(_) => None,
        }
    }

    fn of_lists(rows: &Bound<'_, PyList>) -> Option<Self> {
        let width = rows.iter().next()?.cast_exact::<PyList>().ok()?.len();
        let mut cells = Vec::with_capacity(area(width, rows.len())?);
        for row in rows {
            let row = row.cast_exact::<PyList>().ok()?;
            if row.len() != width {
                return None;
            }
            for column in 0..width {
                cells.push(number(&row.get_item(column).ok()?)?);
            }
        }
        Some(Self { width, cells })
    }

    /// `tobytes` goes row by row, whatever the array's order and strides.
    fn of_array(array: &Bound<'_, PyAny>) -> Option<Self> {
        let py = array.py();
        let (height, width) = array.getattr(intern!(py, "shape")).ok()?.extract().ok()?;
        area(width, height)?;
        let kind = array.getattr(intern!(py, "dtype")).ok()?;
        let kind = kind.getattr(intern!(py, "str")).ok()?;
        let decode = match &*kind.cast::<PyString>().ok()?.to_cow().ok()? {
            "|i1" => |bytes: &[u8]| decode(bytes, i8::from_le_bytes),
            "|u1" => |bytes: &[u8]| decode(bytes, u8::from_le_bytes),
            "<i2" => |bytes: &[u8]| decode(bytes, i16::from_le_bytes),
            "<u2" => |bytes: &[u8]| decode(bytes, u16::from_le_bytes),
            "<i4" => |bytes: &[u8]| decode(bytes, i32::from_le_bytes),
            "<u4" => |bytes: &[u8]| decode(bytes, u32::from_le_bytes),
            "<i8" => |bytes: &[u8]| decode(bytes, i64::from_le_bytes),
            "<u8" => |bytes: &[u8]| decode(bytes, u64::from_le_bytes),
            _ => return None,
        };
        let bytes = array.call_method0(intern!(py, "tobytes")).ok()?;
        let cells = decode(bytes.cast::<PyBytes>().ok()?.as_bytes())?;
        Some(Self { width, cells })
    }
}

fn decode<const SIZE: usize, T: TryInto<i16>>(
    bytes: &[u8],
    read: impl Fn([u8; SIZE]) -> T,
) -> Option<Vec<i16>> {
    let mut cells = Vec::with_capacity(bytes.len() / SIZE);
    for cell in bytes.as_chunks().0 {
        cells.push(read(*cell).try_into().ok()?);
    }
    Some(cells)
}
