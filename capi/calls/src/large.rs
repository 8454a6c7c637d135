//! Floods of up to 256 cells, which are built in the buffer and never on the stack.
//!
//! Building overwrites the earlier search, and a refusal must not. So the board is checked first.

use core::ffi::c_void;

use bitsweep::{Bits, Cell, Flood, Wide};

use crate::buffer::Buffer;
use crate::codes::*;
use crate::solvers::Listed;
use crate::start::{Grid, or_wider, start_with};

const MOST_CELLS: usize = 256;
const MOST_COLORS: usize = 16;

pub(crate) type LargeFlood<const WORDS: usize> = Flood<Wide<WORDS>, MOST_COLORS, MOST_CELLS>;

/// Like `bitsweep_start_flood`, for a board of up to 256 cells, such as 16x16. It is a function of its
/// own so that a program with smaller boards does not link these solvers.
///
/// A buffer of `BITSWEEP_LARGE_SIZE(max_moves)` takes every board. A smaller one takes those with few
/// enough regions of one colour, and returns `BITSWEEP_ERROR_TOO_SHORT` for the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_start_large_flood(
    buffer: *mut c_void,
    width: usize,
    height: usize,
    cells: *const u8,
    count: usize,
    start: usize,
) -> i32 {
    let take_up = |buffer: &mut Buffer, grid: Grid| {
        check(grid.cells, start)?;
        let (start, regions) = (grid.cell_at(start)?, count_regions(width, grid.cells));
        let outcome = build::<2>(buffer, grid, start, regions);
        let outcome = or_wider(outcome, || build::<3>(buffer, grid, start, regions));
        or_wider(outcome, || build::<4>(buffer, grid, start, regions))
    };
    // SAFETY: the caller passes a buffer of its own, and `count` cells.
    unsafe { start_with(buffer, (width, height), (cells, count), take_up) }
}

/// Never inlined, so that only the set type in use takes stack.
#[inline(never)]
fn build<const WORDS: usize>(
    buffer: &mut Buffer,
    grid: Grid,
    start: Cell,
    regions: usize,
) -> Outcome<()>
where
    LargeFlood<WORDS>: Listed,
{
    if regions > Wide::<WORDS>::CAPACITY {
        return Err(BITSWEEP_ERROR_TOO_LARGE);
    }
    (buffer.replace_large::<LargeFlood<WORDS>>()?)
        .start_flood(grid.width, grid.height, grid.cells, start)
        .map_err(error_code)
}

fn check(cells: &[u8], start: usize) -> Outcome<()> {
    if cells.is_empty() {
        return Err(BITSWEEP_ERROR_DIMENSIONS);
    } else if cells.len() > MOST_CELLS {
        return Err(BITSWEEP_ERROR_TOO_LARGE);
    } else if start >= cells.len() {
        return Err(BITSWEEP_ERROR_START_OUTSIDE);
    }
    let mut colors = [0_u32; 8];
    for &color in cells {
        colors[usize::from(color / 32)] |= 1 << (color % 32);
    }
    if colors
        .map(|word| u64::from(word).len())
        .iter()
        .sum::<usize>()
        > MOST_COLORS
    {
        return Err(BITSWEEP_ERROR_TOO_MANY_COLORS);
    }
    Ok(())
}

/// The number of regions, by union and find. A cell's index fits a byte.
#[inline(never)]
fn count_regions(width: usize, cells: &[u8]) -> usize {
    let mut parents = [0; MOST_CELLS];
    let (mut regions, mut column) = (cells.len(), 0);
    for (cell, color) in (0..=u8::MAX).zip(cells) {
        let index = usize::from(cell);
        parents[index] = cell;
        let west = index.checked_sub(1).filter(|_| column > 0);
        for other in [west, index.checked_sub(width)] {
            let Some(other) = other.filter(|&other| cells.get(other) == Some(color)) else {
                continue;
            };
            // The newest cell of a region is its root.
            let mut member = other as u8;
            while member != cell {
                let parent = core::mem::replace(&mut parents[usize::from(member)], cell);
                regions -= usize::from(parent == member);
                member = if parent == member { cell } else { parent };
            }
        }
        column = if column + 1 < width { column + 1 } else { 0 };
    }
    regions
}
