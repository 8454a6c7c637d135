//! Lays out the caller's buffer: a header, then the solver, its frames and its store.
//!
//! The header's sizes leave room for the Rust types to grow. The store gets whatever they do not
//! use, so that room is not wasted.

use core::ffi::c_void;
use core::ptr::NonNull;
use core::slice;

use bitsweep::{BoardError, Frame, Solver};

use crate::codes::*;
use crate::search::{BufferSolver, Game, Search};
use crate::solvers::{Held, Kind, Listed, Visitor, held, visit};

/// The start of an initialised buffer. Its alignment keeps what follows it aligned.
#[repr(C, align(16))]
struct Header {
    /// Depends on the buffer's address, since a copy's pointers would lead into the original.
    seal: usize,
    size: usize,
    max_moves: usize,
    search: Option<NonNull<Held>>,
    /// The type of the search, if there is one.
    kind: Kind,
}

/// A buffer that has been initialised, and that nothing else uses while this value lives.
pub(crate) struct Buffer(NonNull<Header>);

impl Buffer {
    /// # Safety
    ///
    /// `buffer` is null or has `size` writable bytes, which only this library changes from now on.
    pub(crate) unsafe fn init(buffer: *mut c_void, size: usize, max_moves: usize) -> Outcome<()> {
        let start = check_address(buffer)?;
        let spare = size.checked_sub(BITSWEEP_BASE_SIZE);
        if spare.is_none_or(|spare| spare / BITSWEEP_MOVE_SIZE < max_moves) {
            return Err(BITSWEEP_ERROR_TOO_SHORT);
        }
        let header = Header {
            seal: seal(start),
            size,
            max_moves,
            search: None,
            kind: Kind::Flood64,
        };
        // SAFETY: `start` is aligned, and the base size covers a header, as `Self::start` asserts.
        unsafe { start.write(header) };
        Ok(())
    }

    /// # Safety
    ///
    /// `buffer` is null or has a readable word. If that is the seal, `init`'s terms still hold, and
    /// no other call is using the buffer.
    pub(crate) unsafe fn open(buffer: *const c_void) -> Outcome<Self> {
        let start = check_address(buffer.cast_mut())?;
        // SAFETY: the word is readable and aligned. It may never have been written, and a volatile
        // read keeps the compiler from assuming anything about it.
        if unsafe { start.cast::<usize>().read_volatile() } == seal(start) {
            Ok(Self(start))
        } else {
            Err(BITSWEEP_ERROR_UNINITIALIZED)
        }
    }

    pub(crate) fn search(&self) -> Outcome<&(impl Search + ?Sized)> {
        // SAFETY: `replace` put a solver there, and `self` has the buffer to itself.
        Ok(unsafe { self.solver()?.as_ref() })
    }

    pub(crate) fn search_mut(&mut self) -> Outcome<&mut (impl Search + ?Sized)> {
        // SAFETY: as in `search`.
        Ok(unsafe { self.solver()?.as_mut() })
    }

    pub(crate) fn visit<T>(&mut self, visitor: impl Visitor<T>) -> Outcome<T> {
        // SAFETY: as in `search`, and `replace` noted the solver's kind in the header.
        unsafe { visit(self.0.as_ref().kind, self.solver()?, visitor) }
    }

    fn solver(&self) -> Outcome<NonNull<Held>> {
        // SAFETY: `open` found the seal, so `init` wrote a header.
        let header = unsafe { self.0.as_ref() };
        header.search.ok_or(BITSWEEP_ERROR_NO_PUZZLE)
    }

    /// Replaces the search, if there is one, with that of the puzzle that `build` makes. Never
    /// inlined, so that only the set type in use takes stack.
    #[inline(never)]
    pub(crate) fn start<P: Listed>(
        &mut self,
        build: impl FnOnce() -> Result<P, BoardError>,
    ) -> Outcome<()> {
        const { assert!(fixed_size::<P>() <= BITSWEEP_BASE_SIZE) };
        if !P::IS_BUILT {
            return Err(BITSWEEP_ERROR_LEFT_OUT);
        }
        // SAFETY: `P` is built, and `init` checked that the base size and the frames fit.
        let start = |puzzle| unsafe { self.replace() }.start(puzzle);
        build().map(start).map_err(error_code)
    }

    /// Replaces the search with an idle one for a puzzle that the base size does not cover.
    pub(crate) fn replace_large<P: Listed>(&mut self) -> Outcome<&mut BufferSolver<P>> {
        const { assert!(fixed_size::<P>() <= BITSWEEP_LARGE_BASE_SIZE) };
        if !P::IS_BUILT {
            return Err(BITSWEEP_ERROR_LEFT_OUT);
        }
        // SAFETY: `open` found the seal, so `init` wrote a header.
        let header = unsafe { self.0.as_ref() };
        // `init` checked that the frames fit, so this cannot overflow.
        if header.size - header.max_moves * size_of::<Frame<P>>() < fixed_size::<P>() {
            return Err(BITSWEEP_ERROR_TOO_SHORT);
        }
        // SAFETY: `P` is built, and the size has just been checked.
        Ok(unsafe { self.replace() })
    }

    /// # Safety
    ///
    /// `P` is built, and the buffer has room for `fixed_size` and a frame for each move.
    unsafe fn replace<P: Listed>(&mut self) -> &mut BufferSolver<P> {
        const {
            assert!(size_of::<Frame<P>>() <= BITSWEEP_MOVE_SIZE);
            // Each part is aligned at least as strictly as the next, so none needs padding.
            assert!(BITSWEEP_ALIGN == align_of::<Header>());
            assert!(align_of::<Header>() >= align_of::<BufferSolver<P>>());
            assert!(align_of::<BufferSolver<P>>() >= align_of::<Frame<P>>());
            assert!(align_of::<Frame<P>>() >= align_of::<u64>());
        }
        // SAFETY: the caller checked the size, so by the assertions above the four parts are aligned,
        // apart and within the buffer. Each is written before it is borrowed. The earlier solver,
        // the only other holder of such borrows, is overwritten unused and has nothing to drop.
        unsafe {
            let Header {
                size, max_moves, ..
            } = self.0.read();
            let mut solver = self.0.add(1).cast::<BufferSolver<P>>();
            let frames = solver.add(1).cast::<Frame<P>>();
            let store = frames.add(max_moves + 1).cast::<u64>();
            let words = (size - store.byte_offset_from_unsigned(self.0)) / size_of::<u64>();
            solver.write(Solver::with_memory(
                fill(frames, max_moves + 1, Frame::EMPTY),
                fill(store, words, 0),
            ));
            self.0.as_mut().search = Some(held(solver));
            self.0.as_mut().kind = P::KIND;
            solver.as_mut()
        }
    }
}

/// What a search takes with no moves and no store. A path has one frame more than it has moves.
const fn fixed_size<P: Game>() -> usize {
    size_of::<Header>() + size_of::<BufferSolver<P>>() + size_of::<Frame<P>>()
}

/// # Safety
///
/// `first` has room for `count` values, which nothing else uses while the slice does.
unsafe fn fill<T: Copy>(first: NonNull<T>, count: usize, value: T) -> &'static mut [T] {
    // SAFETY: the caller vouches for the room, and all of it is written before it is borrowed.
    unsafe {
        (0..count).for_each(|index| first.add(index).write(value));
        slice::from_raw_parts_mut(first.as_ptr(), count)
    }
}

fn check_address(buffer: *mut c_void) -> Outcome<NonNull<Header>> {
    let start = NonNull::new(buffer.cast::<Header>()).ok_or(BITSWEEP_ERROR_NULL)?;
    start
        .is_aligned()
        .then_some(start)
        .ok_or(BITSWEEP_ERROR_MISALIGNED)
}

/// The low four bits are always 1101, so neither zeroed nor erased memory holds a seal.
fn seal(start: NonNull<Header>) -> usize {
    start.addr().get() ^ 0xB175_3EED
}
