//! The header's constants. None but the version may change its value in a later release.

use bitsweep::{BoardError, Status, Tile};

/// The first number of the release that this header belongs to.
pub const BITSWEEP_VERSION_MAJOR: u32 = 0;
/// The second.
pub const BITSWEEP_VERSION_MINOR: u32 = 1;
/// The third.
pub const BITSWEEP_VERSION_PATCH: u32 = 2;

/// A buffer's address must be a multiple of this.
pub const BITSWEEP_ALIGN: usize = 16;
/// The fixed part of `BITSWEEP_MIN_SIZE`.
pub const BITSWEEP_BASE_SIZE: usize = 1280;
/// The fixed part of `BITSWEEP_LARGE_SIZE`.
pub const BITSWEEP_LARGE_BASE_SIZE: usize = 11264;
/// What each move adds to `BITSWEEP_MIN_SIZE` and to `BITSWEEP_LARGE_SIZE`.
pub const BITSWEEP_MOVE_SIZE: usize = 160;

/// Success.
pub const BITSWEEP_OK: i32 = 0;
/// The budget ran out. Another run goes on from here.
pub const BITSWEEP_PAUSED: i32 = 1;
/// A shortest solution has been found.
pub const BITSWEEP_OPTIMAL: i32 = 2;
/// Walls keep a walker from where it must go.
pub const BITSWEEP_UNSOLVABLE: i32 = 3;
/// Every solution is longer than the buffer's `max_moves`.
pub const BITSWEEP_OUT_OF_DEPTH: i32 = 4;
/// The question is decided, and the answer is yes.
pub const BITSWEEP_YES: i32 = 5;
/// The question is decided, and the answer is no.
pub const BITSWEEP_NO: i32 = 6;

/// A pointer is null.
pub const BITSWEEP_ERROR_NULL: i32 = -1;
/// The buffer's address is not a multiple of `BITSWEEP_ALIGN`.
pub const BITSWEEP_ERROR_MISALIGNED: i32 = -2;
/// The buffer is too small, or the moves or cells do not fit their array.
pub const BITSWEEP_ERROR_TOO_SHORT: i32 = -3;
/// `bitsweep_init` has not succeeded on this buffer, at this address.
pub const BITSWEEP_ERROR_UNINITIALIZED: i32 = -4;
/// No puzzle has been started in this buffer.
pub const BITSWEEP_ERROR_NO_PUZZLE: i32 = -5;
/// A side is zero, or `count` is not the width times the height.
pub const BITSWEEP_ERROR_DIMENSIONS: i32 = -6;
/// The puzzle is too large. Any of up to 128 cells fits, and any large flood of up to 256.
pub const BITSWEEP_ERROR_TOO_LARGE: i32 = -7;
/// The board has too many colours. Up to 16 fit.
pub const BITSWEEP_ERROR_TOO_MANY_COLORS: i32 = -8;
/// The start cell is not on the board.
pub const BITSWEEP_ERROR_START_OUTSIDE: i32 = -9;
/// A cell of the maze is not a `BITSWEEP_TILE_` value that its kind of maze can have.
pub const BITSWEEP_ERROR_TILE: i32 = -10;
/// What was asked for does not exist, or has not been found yet.
pub const BITSWEEP_ERROR_NO_ANSWER: i32 = -11;
/// The move is no direction.
pub const BITSWEEP_ERROR_MOVE: i32 = -12;
/// From a start function: the library was built with `BITSWEEP_ONLY`, and without a solver that
/// takes the puzzle.
pub const BITSWEEP_ERROR_LEFT_OUT: i32 = -13;

/// An exit on the border of a maze to escape from, and a walker anywhere else.
pub const BITSWEEP_TILE_OPEN: u8 = 0;
/// Nobody can enter.
pub const BITSWEEP_TILE_WALL: u8 = 1;
/// A free cell with nobody on it.
pub const BITSWEEP_TILE_FLOOR: u8 = 2;
/// A free cell with a walker on it.
pub const BITSWEEP_TILE_WALKER: u8 = 3;
/// A walker who steps here has left.
pub const BITSWEEP_TILE_EXIT: u8 = 4;
/// A goal with nobody on it.
pub const BITSWEEP_TILE_GOAL: u8 = 5;
/// A goal with a walker on it.
pub const BITSWEEP_TILE_WALKER_ON_GOAL: u8 = 6;

/// One column to the right.
pub const BITSWEEP_EAST: u8 = 0;
/// One row up.
pub const BITSWEEP_NORTH: u8 = 1;
/// One row down.
pub const BITSWEEP_SOUTH: u8 = 2;
/// One column to the left.
pub const BITSWEEP_WEST: u8 = 3;

/// A value, or a `BITSWEEP_ERROR_` code.
pub(crate) type Outcome<T = i32> = Result<T, i32>;

pub(crate) fn status_code(status: Status) -> i32 {
    match status {
        Status::Paused => BITSWEEP_PAUSED,
        Status::Optimal => BITSWEEP_OPTIMAL,
        Status::Unsolvable => BITSWEEP_UNSOLVABLE,
        Status::OutOfDepth => BITSWEEP_OUT_OF_DEPTH,
        _ => BITSWEEP_ERROR_NO_PUZZLE,
    }
}

pub(crate) fn verdict_code(verdict: Result<bool, Status>) -> i32 {
    match verdict {
        Ok(true) => BITSWEEP_YES,
        Ok(false) => BITSWEEP_NO,
        Err(status) => status_code(status),
    }
}

/// What lies beyond the grid has no code, and is a wall.
pub(crate) fn tile_of(code: Option<u8>) -> Tile {
    match code {
        Some(BITSWEEP_TILE_OPEN | BITSWEEP_TILE_WALKER) => Tile::Walker,
        Some(BITSWEEP_TILE_FLOOR) => Tile::Floor,
        Some(BITSWEEP_TILE_EXIT) => Tile::Exit,
        Some(BITSWEEP_TILE_GOAL) => Tile::Goal,
        Some(BITSWEEP_TILE_WALKER_ON_GOAL) => Tile::WalkerOnGoal,
        _ => Tile::Wall,
    }
}

pub(crate) fn tile_code(tile: Tile) -> u8 {
    match tile {
        Tile::Floor => BITSWEEP_TILE_FLOOR,
        Tile::Walker => BITSWEEP_TILE_WALKER,
        Tile::Exit => BITSWEEP_TILE_EXIT,
        Tile::Goal => BITSWEEP_TILE_GOAL,
        Tile::WalkerOnGoal => BITSWEEP_TILE_WALKER_ON_GOAL,
        _ => BITSWEEP_TILE_WALL,
    }
}

pub(crate) fn error_code(error: BoardError) -> i32 {
    match error {
        BoardError::Dimensions { width, height } if width > 0 && height > 0 => {
            BITSWEEP_ERROR_TOO_LARGE
        }
        BoardError::TooLarge { .. } => BITSWEEP_ERROR_TOO_LARGE,
        BoardError::TooManyColors { .. } => BITSWEEP_ERROR_TOO_MANY_COLORS,
        BoardError::StartOutside { .. } => BITSWEEP_ERROR_START_OUTSIDE,
        _ => BITSWEEP_ERROR_DIMENSIONS,
    }
}
