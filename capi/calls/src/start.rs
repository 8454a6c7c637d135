//! What the start calls share: checking their arguments, and choosing a set type.

use core::ffi::c_void;
use core::slice;

use bitsweep::Cell;

use crate::buffer::Buffer;
use crate::codes::*;
use crate::flatten;

/// The colours or tiles of a start call, as many as its width times its height.
#[derive(Clone, Copy)]
pub(crate) struct Grid<'a> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) cells: &'a [u8],
}

impl Grid<'_> {
    pub(crate) fn cell_at(self, index: usize) -> Outcome<Cell> {
        let row = (index.checked_div(self.width)).ok_or(BITSWEEP_ERROR_DIMENSIONS)?;
        Ok(Cell::new(row, index - row * self.width))
    }

    pub(crate) fn get(self, Cell { row, column }: Cell) -> Option<u8> {
        self.cells.get(row * self.width + column).copied()
    }

    pub(crate) fn is_on_border(self, Cell { row, column }: Cell) -> bool {
        row == 0 || column == 0 || row + 1 == self.height || column + 1 == self.width
    }

    pub(crate) fn check_tiles(self, is_allowed: impl Fn(u8) -> bool) -> Outcome<()> {
        let are_allowed = self.cells.iter().all(|&tile| is_allowed(tile));
        are_allowed.then_some(()).ok_or(BITSWEEP_ERROR_TILE)
    }
}

/// Checks a start call's arguments, and lets `take_up` start its puzzle.
///
/// # Safety
///
/// `buffer` is as for [`Buffer::open`]. `cells` is null or has `count` readable bytes.
pub(crate) unsafe fn start_with(
    buffer: *mut c_void,
    (width, height): (usize, usize),
    (cells, count): (*const u8, usize),
    take_up: impl FnOnce(&mut Buffer, Grid) -> Outcome<()>,
) -> i32 {
    flatten(|| {
        // SAFETY: the caller vouches for the buffer.
        let mut buffer = unsafe { Buffer::open(buffer) }?;
        if cells.is_null() {
            return Err(BITSWEEP_ERROR_NULL);
        } else if width.checked_mul(height) != Some(count) {
            return Err(BITSWEEP_ERROR_DIMENSIONS);
        }
        let grid = Grid {
            width,
            height,
            // SAFETY: the caller vouches for the bytes.
            cells: unsafe { slice::from_raw_parts(cells, count) },
        };
        take_up(&mut buffer, grid).map(|()| BITSWEEP_OK)
    })
}

/// Tries a `wider` set type, unless the `narrow` one took the puzzle or found a fault in it. Each
/// spare word slows the search.
pub(crate) fn or_wider(narrow: Outcome<()>, wider: impl FnOnce() -> Outcome<()>) -> Outcome<()> {
    match narrow {
        Err(BITSWEEP_ERROR_TOO_LARGE | BITSWEEP_ERROR_LEFT_OUT) => wider(),
        other => other,
    }
}
