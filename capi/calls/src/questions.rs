//! The C functions that judge moves and take them back.
//!
//! They are no methods of `Search`, since every program would then link them. Each is a [`Visitor`].

use core::ffi::c_void;
use core::slice;

use bitsweep::Status;

use crate::buffer::Buffer;
use crate::codes::*;
use crate::search::{BufferSolver, Bytes, Coded, Game, write};
use crate::solvers::Visitor;
use crate::{flatten, room};

/// Finds every move that starts a shortest solution, in at most `budget` nodes. If that is too few,
/// the same call goes on from there, unless another question has been asked in between.
///
/// `moves` has room for `capacity`, which is at least the number of the board's colours, or 4 for a
/// maze. `*count` becomes the number of moves written, which is 0 unless the result is
/// `BITSWEEP_OPTIMAL`.
///
/// This call, `bitsweep_keeps_par`, `bitsweep_is_within` and `bitsweep_go_back` link all the solvers
/// that the library has. To save flash, build it with `BITSWEEP_ONLY`.
///
/// Returns `BITSWEEP_OPTIMAL` once all are known, `BITSWEEP_PAUSED`, `BITSWEEP_UNSOLVABLE`,
/// `BITSWEEP_OUT_OF_DEPTH`, `BITSWEEP_ERROR_NO_PUZZLE` or `BITSWEEP_ERROR_TOO_SHORT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_hints(
    buffer: *mut c_void,
    moves: *mut u8,
    capacity: usize,
    count: *mut usize,
    budget: u32,
) -> i32 {
    if count.is_null() {
        return BITSWEEP_ERROR_NULL;
    }
    // SAFETY: the caller passes room for a count.
    unsafe { count.write(0) };
    flatten(|| {
        // SAFETY: the caller passes a buffer of its own and, outside it, room for the moves.
        let (mut buffer, moves) = unsafe { (Buffer::open(buffer)?, room(moves, capacity)?) };
        let (status, written) = buffer.visit(Hints { moves, budget })?;
        // SAFETY: as above.
        unsafe { count.write(written) };
        Ok(status_code(status))
    })
}

/// Finds whether `next` is one of `bitsweep_hints`, and tries no other move. The budget is as there.
///
/// Returns `BITSWEEP_YES`, `BITSWEEP_NO`, `BITSWEEP_PAUSED`, `BITSWEEP_UNSOLVABLE`,
/// `BITSWEEP_OUT_OF_DEPTH`, `BITSWEEP_ERROR_NO_PUZZLE` or `BITSWEEP_ERROR_MOVE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_keeps_par(buffer: *mut c_void, next: u8, budget: u32) -> i32 {
    // SAFETY: the caller passes a buffer of its own.
    flatten(|| unsafe { Buffer::open(buffer) }?.visit(KeepsPar { next, budget }))
}

/// Finds whether some solution has at most `length` moves, which often takes far fewer nodes than a
/// shortest one does. The budget is as for `bitsweep_hints`.
///
/// Returns `BITSWEEP_YES`, `BITSWEEP_NO`, `BITSWEEP_PAUSED`, `BITSWEEP_OUT_OF_DEPTH` or
/// `BITSWEEP_ERROR_NO_PUZZLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_is_within(
    buffer: *mut c_void,
    length: usize,
    budget: u32,
) -> i32 {
    // SAFETY: the caller passes a buffer of its own.
    flatten(|| unsafe { Buffer::open(buffer) }?.visit(IsWithin { length, budget }))
}

/// Goes to the position that the `count` `moves` leave when they are played from the start, and keeps
/// what the search has learned. To undo a move, pass all that were played before it. To restart, pass
/// a `count` of 0, and `moves` may then be null.
///
/// Returns the status as `bitsweep_run` does, or `BITSWEEP_ERROR_MOVE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bitsweep_go_back(
    buffer: *mut c_void,
    moves: *const u8,
    count: usize,
) -> i32 {
    flatten(|| {
        // SAFETY: the caller passes a buffer of its own.
        let mut buffer = unsafe { Buffer::open(buffer) }?;
        let moves = match count {
            0 => &[],
            _ if moves.is_null() => return Err(BITSWEEP_ERROR_NULL),
            // SAFETY: the caller passes `count` moves, outside the buffer.
            _ => unsafe { slice::from_raw_parts(moves, count) },
        };
        buffer.visit(GoBack(moves))
    })
}

struct Hints<'a> {
    moves: &'a mut Bytes,
    budget: u32,
}

impl Visitor<(Status, usize)> for Hints<'_> {
    fn visit<P: Game>(self, solver: &mut BufferSolver<P>) -> Outcome<(Status, usize)> {
        // Before the search, since a refusal must leave the buffer as it was.
        if self.moves.len() < solver.puzzle().map_or(0, P::move_count) {
            return Err(BITSWEEP_ERROR_TOO_SHORT);
        }
        match solver.hints(self.budget.into()) {
            Ok(hints) => Ok((Status::Optimal, write(Some(hints), self.moves)? as usize)),
            Err(status) => Ok((status, 0)),
        }
    }
}

struct KeepsPar {
    next: u8,
    budget: u32,
}

impl Visitor for KeepsPar {
    fn visit<P: Game>(self, solver: &mut BufferSolver<P>) -> Outcome {
        let next = P::Move::decode(self.next).ok_or(BITSWEEP_ERROR_MOVE)?;
        Ok(verdict_code(solver.keeps_par(next, self.budget.into())))
    }
}

struct IsWithin {
    length: usize,
    budget: u32,
}

impl Visitor for IsWithin {
    fn visit<P: Game>(self, solver: &mut BufferSolver<P>) -> Outcome {
        let verdict = solver.is_within(self.length, self.budget.into());
        Ok(verdict_code(verdict))
    }
}

struct GoBack<'a>(&'a [u8]);

impl Visitor for GoBack<'_> {
    fn visit<P: Game>(self, solver: &mut BufferSolver<P>) -> Outcome {
        let moves = self.0.iter().map(|&code| P::Move::decode(code));
        if moves.clone().any(|next| next.is_none()) {
            return Err(BITSWEEP_ERROR_MOVE);
        }
        Ok(status_code(solver.go_back(|puzzle| {
            puzzle.restart();
            moves.flatten().for_each(|next| puzzle.play(next));
        })))
    }
}
