//! The C functions. Their comments become those of `include/bitsweep.h`.

#![no_std]
#![expect(
    clippy::missing_safety_doc,
    reason = "each comment gives its terms in C's words"
)]

mod buffer;
mod codes;
mod game;
mod large;
mod questions;
mod search;
mod solvers;
mod start;

use core::ffi::c_void;
use core::slice;

use bitsweep::{Escape, Flood, Gather, Tile};

use buffer::Buffer;
pub use codes::*;
pub use game::*;
pub use large::*;
pub use questions::*;
use search::{Bytes, Search};
use start::{Grid, or_wider, start_with};

/// Prepares the `size` bytes at `buffer` to find solutions of up to `max_moves` moves.
///
/// `size` is at least `BITSWEEP_MIN_SIZE(max_moves)`. The rest stores what the search learns, which
/// saves time and changes no length. From now on, do not move the buffer or write to it. It holds
/// nothing that needs freeing, so it may be dropped or initialised again between any two calls.
///
/// Returns `BITSWEEP_OK` or `BITSWEEP_ERROR_TOO_SHORT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_init(buffer: *mut c_void, size: usize, max_moves: usize) -> i32 {
    // SAFETY: the comment above puts these terms to the caller.
    flatten(|| unsafe { Buffer::init(buffer, size, max_moves) }.map(|()| BITSWEEP_OK))
}

/// Takes up a Flood-It board of up to 128 cells in place of the earlier puzzle.
///
/// `cells` holds `count` colours, row by row, and is not needed afterwards. Any byte names a
/// colour. The flood starts at `cells[start]`.
///
/// Returns `BITSWEEP_OK`, `BITSWEEP_ERROR_DIMENSIONS`, `BITSWEEP_ERROR_TOO_LARGE`,
/// `BITSWEEP_ERROR_TOO_MANY_COLORS` or `BITSWEEP_ERROR_START_OUTSIDE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_start_flood(
    buffer: *mut c_void,
    width: usize,
    height: usize,
    cells: *const u8,
    count: usize,
    start: usize,
) -> i32 {
    let take_up = |buffer: &mut Buffer, grid: Grid| {
        let start = grid.cell_at(start)?;
        or_wider(
            buffer.start(|| Flood::<u64>::with_start(width, height, grid.cells, start)),
            || buffer.start(|| Flood::<u128>::with_start(width, height, grid.cells, start)),
        )
    };
    // SAFETY: the caller passes a buffer of its own, and `count` cells.
    unsafe { start_with(buffer, (width, height), (cells, count), take_up) }
}

/// Takes up a maze to escape from, in place of the earlier puzzle.
///
/// `tiles` holds `count` `BITSWEEP_TILE_` values, row by row, and is not needed afterwards. Zeros
/// and ones alone make a maze with its exits on the border and a walker on every other free cell.
/// Goals are refused.
///
/// Returns `BITSWEEP_OK`, `BITSWEEP_ERROR_DIMENSIONS`, `BITSWEEP_ERROR_TOO_LARGE` or
/// `BITSWEEP_ERROR_TILE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_start_escape(
    buffer: *mut c_void,
    width: usize,
    height: usize,
    tiles: *const u8,
    count: usize,
) -> i32 {
    let take_up = |buffer: &mut Buffer, grid: Grid| {
        grid.check_tiles(|tile| tile <= BITSWEEP_TILE_EXIT)?;
        let tile = |cell| match grid.get(cell) {
            Some(BITSWEEP_TILE_OPEN) if grid.is_on_border(cell) => Tile::Exit,
            code => tile_of(code),
        };
        or_wider(
            buffer.start(|| Escape::<u64>::from_fn(width, height, tile)),
            || buffer.start(|| Escape::<u128>::from_fn(width, height, tile)),
        )
    };
    // SAFETY: the caller passes a buffer of its own, and `count` tiles.
    unsafe { start_with(buffer, (width, height), (tiles, count), take_up) }
}

/// Takes up a maze to gather in, in place of the earlier puzzle.
///
/// `tiles` is as for `bitsweep_start_escape`, but may have goals and no exit, and each zero is a
/// walker. With goals, every walker must end on one. With none, all must meet on any one cell.
///
/// Walkers in separate rooms may never all stand on goals at once. The search cannot show that, and
/// ends with `BITSWEEP_OUT_OF_DEPTH`.
///
/// Returns `BITSWEEP_OK`, `BITSWEEP_ERROR_DIMENSIONS`, `BITSWEEP_ERROR_TOO_LARGE` or
/// `BITSWEEP_ERROR_TILE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_start_gather(
    buffer: *mut c_void,
    width: usize,
    height: usize,
    tiles: *const u8,
    count: usize,
) -> i32 {
    let take_up = |buffer: &mut Buffer, grid: Grid| {
        grid.check_tiles(|tile| {
            tile != BITSWEEP_TILE_EXIT && tile <= BITSWEEP_TILE_WALKER_ON_GOAL
        })?;
        let tile = |cell| tile_of(grid.get(cell));
        or_wider(
            buffer.start(|| Gather::<u64>::from_fn(width, height, tile)),
            || buffer.start(|| Gather::<u128>::from_fn(width, height, tile)),
        )
    };
    // SAFETY: the caller passes a buffer of its own, and `count` tiles.
    unsafe { start_with(buffer, (width, height), (tiles, count), take_up) }
}

/// Searches on for at most `budget` nodes. A budget of zero only reports the status.
///
/// How the work is sliced into calls does not change the solution.
///
/// Returns `BITSWEEP_PAUSED`, `BITSWEEP_OPTIMAL`, `BITSWEEP_UNSOLVABLE`, `BITSWEEP_OUT_OF_DEPTH` or
/// `BITSWEEP_ERROR_NO_PUZZLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_run(buffer: *mut c_void, budget: u32) -> i32 {
    // SAFETY: the caller passes a buffer of its own.
    flatten(|| Ok(unsafe { Buffer::open(buffer) }?.search_mut()?.run(budget)))
}

/// Returns a length that no solution is shorter than, or `BITSWEEP_ERROR_NO_PUZZLE`.
///
/// It grows as the search goes on, and ends at the length of the shortest solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_lower_bound(buffer: *const c_void) -> i32 {
    // SAFETY: the caller passes a buffer of its own.
    flatten(|| Ok(unsafe { Buffer::open(buffer) }?.search()?.lower_bound()))
}

/// Writes a shortest solution to `moves`, which has room for `capacity`, and returns its length.
///
/// A flood's moves are colours. A maze's are directions, and of several shortest sequences it gets
/// the first in the order of their values.
///
/// Returns `BITSWEEP_ERROR_NO_PUZZLE`, `BITSWEEP_ERROR_NO_ANSWER` unless the status is
/// `BITSWEEP_OPTIMAL`, or `BITSWEEP_ERROR_TOO_SHORT` after writing the first `capacity` moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_solution(
    buffer: *const c_void,
    moves: *mut u8,
    capacity: usize,
) -> i32 {
    flatten(|| {
        // SAFETY: the caller passes a buffer of its own and, outside it, room for the moves.
        let (buffer, moves) = unsafe { (Buffer::open(buffer)?, room(moves, capacity)?) };
        buffer.search()?.solution(moves)
    })
}

/// Like `bitsweep_solution`, for a solution that takes no search and may be longer than the
/// shortest. Call it at any time after a start: it does not disturb the search.
///
/// Returns `BITSWEEP_ERROR_NO_ANSWER` only for a maze that is unsolvable, or whose walkers must
/// reach goals in separate rooms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_quick_solution(
    buffer: *const c_void,
    moves: *mut u8,
    capacity: usize,
) -> i32 {
    flatten(|| {
        // SAFETY: the caller passes a buffer of its own and, outside it, room for the moves.
        let (buffer, moves) = unsafe { (Buffer::open(buffer)?, room(moves, capacity)?) };
        buffer.search()?.quick_solution(moves)
    })
}

/// Returns the index in `tiles` of the first walker that can reach no exit, no goal or, in a maze
/// to gather in with no goals, not the first walker.
///
/// Returns `BITSWEEP_ERROR_NO_PUZZLE`, or `BITSWEEP_ERROR_NO_ANSWER` if there is no such walker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_sealed_walker(buffer: *const c_void) -> i32 {
    // SAFETY: the caller passes a buffer of its own.
    flatten(|| unsafe { Buffer::open(buffer) }?.search()?.sealed_walker())
}

/// Lets a C function use `?`.
fn flatten(body: impl FnOnce() -> Outcome) -> i32 {
    let (Ok(code) | Err(code)) = body();
    code
}

/// # Safety
///
/// `bytes` is null or has `capacity` writable bytes.
unsafe fn room<'a>(bytes: *mut u8, capacity: usize) -> Outcome<&'a mut Bytes> {
    if bytes.is_null() {
        return Err(BITSWEEP_ERROR_NULL);
    }
    // SAFETY: the caller vouches for the bytes.
    Ok(unsafe { slice::from_raw_parts_mut(bytes.cast(), capacity) })
}
