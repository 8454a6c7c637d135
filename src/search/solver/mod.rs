//! The kernel's public face: a puzzle together with the memory to solve it in.

mod questions;

use core::fmt;

use super::crowd::Alone;
use super::frame::Frame;
use super::kernel::{Asked, Kernel, Progress};
use super::recall::{Native, Recall};
use super::status::Status;
use super::store::{self, Plan};
use super::tried::Tried;
use crate::bits::Bits;
use crate::processor::{self, Plain};
use crate::puzzle::{Playable, Puzzle};

/// A search that can be paused and resumed. It never allocates, panics or recurses.
///
/// It owns a puzzle and two pieces of memory, each an array, a vector or a borrowed slice:
///
/// - `Frames` holds the path. With `n` frames it finds solutions of fewer than `n` moves, not
///   counting free moves.
/// - `Store` holds learned facts and the puzzle's tables, in `u64` words. Any length is correct,
///   zero too, and its contents need not be cleared. But hard puzzles are many times slower in a
///   small one, so where memory allows, start with `1 << 20` words.
///
/// ```
/// use bitsweep::{Flood, Frame, Solver, Status};
///
/// let mut solver = Solver::with_memory([Frame::EMPTY; 16], vec![0; 4096]);
/// solver.start(Flood::<u64>::new(3, 3, b"abc\
///                                        bbc\
///                                        ccb")?);
/// while solver.run(100) == Status::Paused {
///     println!("at least {} moves", solver.lower_bound());
/// }
/// assert!(solver.solution().unwrap().eq(*b"bcb"));
/// # Ok::<(), bitsweep::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Solver<P, Frames, Store> {
    puzzle: Option<P>,
    progress: Progress,
    plan: Plan,
    /// Of no meaning while nothing has been [`Asked`].
    tried: Tried,
    frames: Frames,
    store: Store,
}

/// A [`Solver`] whose memory is two arrays inside it: `FRAMES` frames and a store of `WORDS` words.
///
/// ```
/// use bitsweep::{FixedSolver, Flood};
/// use std::sync::Mutex;
///
/// static SOLVER: Mutex<FixedSolver<Flood<u64, 6>, 20, 128>> = Mutex::new(FixedSolver::new());
///
/// let mut solver = SOLVER.lock().unwrap();
/// solver.start(Flood::new(2, 2, &[0, 1, 1, 2])?);
/// assert_eq!(solver.run(u64::MAX), bitsweep::Status::Optimal);
/// assert_eq!(solver.lower_bound(), 2);
/// # Ok::<(), bitsweep::BoardError>(())
/// ```
pub type FixedSolver<P, const FRAMES: usize, const WORDS: usize> =
    Solver<P, [Frame<P>; FRAMES], [u64; WORDS]>;

impl<P: Puzzle, const FRAMES: usize, const WORDS: usize> FixedSolver<P, FRAMES, WORDS> {
    /// An idle solver. For this crate's puzzles it is all zeros, so a `static` one takes no flash.
    pub const fn new() -> Self {
        Self::with_memory([Frame::EMPTY; FRAMES], [0; WORDS])
    }
}

impl<P: Puzzle, const FRAMES: usize, const WORDS: usize> Default for FixedSolver<P, FRAMES, WORDS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P, Frames, Store> Solver<P, Frames, Store>
where
    P: Puzzle,
    Frames: AsRef<[Frame<P>]> + AsMut<[Frame<P>]>,
    Store: AsMut<[u64]>,
{
    /// An idle solver that works in the given memory.
    pub const fn with_memory(frames: Frames, store: Store) -> Self {
        Self {
            puzzle: None,
            progress: Progress::IDLE,
            plan: Plan::NONE,
            tried: Tried::NONE,
            frames,
            store,
        }
    }

    /// Drops the search under way, if any, and takes up `puzzle` in the same memory.
    #[inline]
    pub fn start(&mut self, puzzle: P) {
        self.puzzle = Some(puzzle);
        self.begin();
    }

    /// [`start`](Self::start)s the puzzle that `build` leaves in the place of the old one.
    #[inline]
    pub(crate) fn start_in_place<E>(
        &mut self,
        build: impl FnOnce(&mut Option<P>) -> Result<(), E>,
    ) -> Result<(), E> {
        let built = build(&mut self.puzzle);
        if built.is_err() {
            (self.puzzle, self.progress) = (None, Progress::IDLE);
        } else {
            self.begin();
        }
        built
    }

    /// Forgets every fact, and sets the search up.
    fn begin(&mut self) {
        self.progress.nodes = 0;
        if let Some(mut kernel) = self.kernel() {
            (kernel.store).reset(Native.tables(kernel.puzzle), kernel.frames.len());
        }
        self.turn_to_position(None);
    }

    /// Sets the search up for the puzzle's position. In a game, that is `known` to need so many paid
    /// moves, and seldom needs many more.
    fn turn_to_position(&mut self, known: Option<usize>) {
        let Some(mut kernel) = self.kernel() else {
            return;
        };
        let (puzzle, nodes) = (kernel.puzzle, kernel.progress.nodes);
        let mut root = puzzle.initial();
        puzzle.play_free_moves(&mut root);
        *kernel.progress = Progress::IDLE;
        if puzzle.move_count() > u64::CAPACITY {
            kernel.progress.status = Status::TooManyMoves;
        } else if puzzle.is_unsolvable() {
            kernel.progress.status = Status::Unsolvable;
        } else if puzzle.is_goal(&root) {
            kernel.progress.status = Status::Optimal;
        } else {
            let floor = puzzle.least_moves(&root).max(known.unwrap_or(0));
            *kernel.progress = Progress::between(floor, kernel.frames.len());
            match known {
                None if P::DIVES && kernel.store.suits_a_dive() => kernel.dive_from(root),
                // Tables are filled one a node, and the passes from 0 up are the cheapest such nodes.
                _ if puzzle.table_words() > 0 => kernel.deepen_from(root, known.unwrap_or(0)),
                _ => kernel.deepen_from(root, floor),
            }
        }
        kernel.progress.nodes = nodes;
    }

    /// Searches on, for at most `budget` nodes. A budget of zero only reports the status.
    ///
    /// How the work is sliced into runs changes neither the solution nor the count of nodes. Nodes
    /// differ in cost, so to meet a deadline, use small budgets and look at the clock between them.
    pub fn run(&mut self, budget: u64) -> Status {
        if let Some(kernel) = self.kernel() {
            match processor::vectors() {
                Some(vectors) => kernel.run_on(vectors, Alone, budget),
                None => kernel.run_on(Plain, Alone, budget),
            }
        }
        self.progress.status
    }

    /// [`run`](Self::run), with no second copy of the kernel for vector instructions.
    #[cfg(feature = "alloc")]
    pub(crate) fn run_portably(&mut self, budget: u64) -> Status {
        if let Some(kernel) = self.kernel() {
            kernel.run_on(Plain, Alone, budget);
        }
        self.progress.status
    }

    /// No solution is shorter than this. It rises as the search goes on, and once the status is
    /// optimal, it is the solution's length.
    pub fn lower_bound(&self) -> usize {
        self.progress.floor + self.puzzle.as_ref().map_or(0, P::free_move_count)
    }

    /// The nodes expanded for this puzzle. The count may differ between releases.
    pub fn nodes(&self) -> u64 {
        self.progress.nodes
    }

    /// The puzzle last started, after the moves that have been [`play`](Self::play)ed.
    pub fn puzzle(&self) -> Option<&P> {
        self.puzzle.as_ref()
    }

    /// The moves of a shortest solution, once the status is [`Status::Optimal`].
    pub fn solution(&self) -> Option<impl Iterator<Item = P::Move>> {
        let puzzle = self
            .puzzle
            .as_ref()
            .filter(|_| self.progress.status == Status::Optimal)?;
        let mut paid = Frame::kept_path(self.frames.as_ref(), self.progress.to_beat);
        let mut state = puzzle.initial();
        Some(core::iter::from_fn(move || {
            let number = puzzle.free_move(&state).or_else(|| paid.next())?;
            state = puzzle.step(&state, number);
            Some(puzzle.label(number))
        }))
    }

    /// The first move of the [`solution`](Self::solution), if there is one and it has a move.
    pub fn hint(&self) -> Option<P::Move> {
        self.solution()?.next()
    }

    /// Plays a move in the puzzle, and turns the search to the position that it leaves. The facts
    /// stay. If the move was the [`hint`](Self::hint), so does the rest of the solution.
    ///
    /// ```
    /// use bitsweep::{FixedSolver, Flood, Status};
    ///
    /// let mut solver = FixedSolver::<Flood<u64, 3>, 8, 64>::new();
    /// solver.start(Flood::new(4, 1, b"abca")?);
    /// solver.play(b'b');
    /// solver.run(u64::MAX);
    /// assert_eq!(solver.hint(), Some(b'c'));
    /// assert_eq!(solver.play(b'c'), Status::Optimal);
    /// assert_eq!(solver.lower_bound(), 1);
    /// # Ok::<(), bitsweep::BoardError>(())
    /// ```
    pub fn play(&mut self, next: P::Move) -> Status
    where
        P: Playable,
    {
        let is_hint = self.hint() == Some(next);
        let Some(puzzle) = &mut self.puzzle else {
            return Status::Idle;
        };
        // The move and a solution after it are a solution before it, so the bound falls by one at most.
        let bound = (self.progress.floor + puzzle.free_move_count()).saturating_sub(1);
        puzzle.play(next);
        let paid = bound.saturating_sub(puzzle.free_move_count());
        if is_hint {
            (self.progress.floor, self.progress.to_beat) = (paid, paid);
            self.progress.asked = Asked::Nothing;
        } else {
            self.turn_to_position(Some(paid));
        }
        self.progress.status
    }

    /// Turns to an earlier position, to which `restore` takes the puzzle. The facts stay, so the next
    /// [`run`](Self::run) is short.
    ///
    /// It must be the puzzle that was started, or the answers may be wrong: put back a copy of it, or
    /// `restart` one of this crate's and play the moves that are to stand.
    ///
    /// ```
    /// use bitsweep::{FixedSolver, Flood, Status};
    ///
    /// let mut solver = FixedSolver::<Flood<u64, 3>, 8, 64>::new();
    /// solver.start(Flood::new(4, 1, b"abca")?);
    /// solver.play(b'b');
    /// solver.play(b'c');
    /// solver.go_back(|board| {
    ///     board.restart();
    ///     board.play(b'b');
    /// });
    /// assert_eq!(solver.run(u64::MAX), Status::Optimal);
    /// assert_eq!(solver.hint(), Some(b'c'));
    /// # Ok::<(), bitsweep::BoardError>(())
    /// ```
    pub fn go_back(&mut self, restore: impl FnOnce(&mut P)) -> Status
    where
        P: Playable,
    {
        if let Some(puzzle) = &mut self.puzzle {
            restore(puzzle);
            self.turn_to_position(Some(0));
        }
        self.progress.status
    }

    #[cfg(feature = "std")]
    pub(crate) fn into_puzzle(self) -> Option<P> {
        self.puzzle
    }

    fn kernel(&mut self) -> Option<Kernel<'_, P, Native>> {
        Some(Kernel {
            puzzle: self.puzzle.as_ref()?,
            recall: Native,
            frames: self.frames.as_mut(),
            store: store::Store::new(&mut self.plan, self.store.as_mut()),
            progress: &mut self.progress,
        })
    }
}

impl<P, Frames, Store> fmt::Debug for Solver<P, Frames, Store> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("status", &self.progress.status)
            .field("nodes", &self.progress.nodes)
            .finish_non_exhaustive()
    }
}
