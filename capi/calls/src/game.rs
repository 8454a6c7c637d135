//! The C functions that a game needs beyond solving.

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::slice;

use bitsweep::{Cell, Random};

use crate::buffer::Buffer;
use crate::codes::*;
use crate::search::Search;
use crate::{flatten, room};

/// Plays a colour or a direction. From then on, every function answers for the position that it
/// leaves, and the search goes on from there with what it has learned.
///
/// Any byte is a colour, though one that the flood does not touch gains nothing.
///
/// Returns the status as `bitsweep_run` does, or `BITSWEEP_ERROR_MOVE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_play(buffer: *mut c_void, next: u8) -> i32 {
    // SAFETY: the caller passes a buffer of its own.
    flatten(|| unsafe { Buffer::open(buffer) }?.search_mut()?.play(next))
}

/// Returns the first move of `bitsweep_solution`.
///
/// Returns `BITSWEEP_ERROR_NO_PUZZLE`, or `BITSWEEP_ERROR_NO_ANSWER` unless the status is
/// `BITSWEEP_OPTIMAL` and a move is left to play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_hint(buffer: *const c_void) -> i32 {
    flatten(|| {
        // SAFETY: the caller passes a buffer of its own.
        let buffer = unsafe { Buffer::open(buffer) }?;
        let mut first = [MaybeUninit::new(0)];
        match buffer.search()?.solution(&mut first) {
            // SAFETY: the byte has been written since it was made.
            Ok(1) | Err(BITSWEEP_ERROR_TOO_SHORT) => Ok(unsafe { first[0].assume_init() }.into()),
            _ => Err(BITSWEEP_ERROR_NO_ANSWER),
        }
    })
}

/// Returns 1 if the position is solved, 0 if it is not, or `BITSWEEP_ERROR_NO_PUZZLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_is_solved(buffer: *const c_void) -> i32 {
    flatten(|| {
        // SAFETY: the caller passes a buffer of its own.
        let buffer = unsafe { Buffer::open(buffer) }?;
        Ok(buffer.search()?.is_solved().into())
    })
}

/// Writes the position to `cells`, which has room for `capacity`, and returns the number of cells.
///
/// They are colours or `BITSWEEP_TILE_` values, row by row, and never `BITSWEEP_TILE_OPEN`.
///
/// Returns `BITSWEEP_ERROR_NO_PUZZLE`, or `BITSWEEP_ERROR_TOO_SHORT` after writing the first
/// `capacity` cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_cells(
    buffer: *const c_void,
    cells: *mut u8,
    capacity: usize,
) -> i32 {
    flatten(|| {
        // SAFETY: the caller passes a buffer of its own and, outside it, room for the cells.
        let (buffer, cells) = unsafe { (Buffer::open(buffer)?, room(cells, capacity)?) };
        let (search, mut next, mut count) = (buffer.search()?, Cell::new(0, 0), 0);
        loop {
            match search.cell(next) {
                Some(value) => {
                    cells
                        .get_mut(count)
                        .ok_or(BITSWEEP_ERROR_TOO_SHORT)?
                        .write(value);
                    (next.column, count) = (next.column + 1, count + 1);
                }
                None if next.column > 0 => next = Cell::new(next.row + 1, 0),
                None => return Ok(count as i32),
            }
        }
    })
}

/// Writes a random board of `count` cells to `cells`, with colours from 0 to `colors - 1`. No
/// colours count as one.
///
/// It is the first board of `bitsweep generate flood` with that seed, size and number of colours, on
/// every platform and in every release.
///
/// Returns `BITSWEEP_OK`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_generate(
    seed: u64,
    colors: u8,
    cells: *mut u8,
    count: usize,
) -> i32 {
    flatten(|| {
        // SAFETY: the caller passes room for the cells, and all are written before they are borrowed.
        let cells = unsafe {
            room(cells, count)?.fill(MaybeUninit::new(0));
            slice::from_raw_parts_mut(cells, count)
        };
        Random::new(seed).fill(colors, cells);
        Ok(BITSWEEP_OK)
    })
}
