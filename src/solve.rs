//! Joins each puzzle to the search: solving in one call, on the stack, and starting in place.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Deref;

use crate::bits::Bits;
use crate::error::{BoardError, SolveError};
use crate::flood::Flood;
use crate::grid::{Cell, Direction};
use crate::lockstep::Escape;
use crate::lockstep::Gather;
use crate::puzzle::Puzzle;
use crate::search::{Frame, Solver};

const FRAMES: usize = 256;
const STORE_WORDS: usize = store_words(1 << 13);
/// Enough for two pair tables of a walled 32×32 maze, without which a long solution is out of reach.
const WIDE_MAZE_STORE_WORDS: usize = store_words(1 << 16);
/// Room for a paid move in every frame, and a free move for each of 64 colours.
const MOST_MOVES: usize = FRAMES + 64;

/// `wanted`, unless that outgrows an address space of 16 bits.
const fn store_words(wanted: u32) -> usize {
    if usize::BITS > 16 {
        wanted as usize
    } else {
        256
    }
}

/// The moves of a solution, held without allocation. It dereferences to a slice.
///
/// ```
/// let moves = bitsweep::Flood::<u64>::new(3, 1, b"abc")?.solve()?;
/// assert_eq!(moves.len(), 2);
/// assert_eq!(&moves[..], b"bc");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Moves<M>(heapless::Vec<M, MOST_MOVES>);

impl<M> Deref for Moves<M> {
    type Target = [M];

    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<M> AsRef<[M]> for Moves<M> {
    fn as_ref(&self) -> &[M] {
        self
    }
}

impl<'a, M> IntoIterator for &'a Moves<M> {
    type Item = &'a M;
    type IntoIter = core::slice::Iter<'a, M>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<M: Copy> IntoIterator for Moves<M> {
    type Item = M;
    type IntoIter = IntoMoves<M>;

    fn into_iter(self) -> IntoMoves<M> {
        IntoMoves {
            moves: self,
            next: 0,
        }
    }
}

impl<M: fmt::Debug> fmt::Debug for Moves<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl<M: defmt::Format> defmt::Format for Moves<M> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self[..].format(f);
    }
}

/// An iterator that owns its [`Moves`].
#[derive(Clone, Debug)]
pub struct IntoMoves<M> {
    moves: Moves<M>,
    next: usize,
}

impl<M: Copy> Iterator for IntoMoves<M> {
    type Item = M;

    fn next(&mut self) -> Option<M> {
        let next = *self.moves.get(self.next)?;
        self.next += 1;
        Some(next)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.moves.len() - self.next;
        (left, Some(left))
    }
}

impl<M: Copy> ExactSizeIterator for IntoMoves<M> {}

impl<M: Copy> FusedIterator for IntoMoves<M> {}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Flood<B, COLORS, CELLS> {
    /// A shortest sequence of colours that finishes the board from where it stands.
    ///
    /// This searches to the end, on the stack: about 100 KiB on `u64` and `u128`, and up to 1 MiB on
    /// [`Wide<16>`](crate::Wide), or more in a debug build. A [`Solver`] can be paused,
    /// fits a microcontroller, and with a large store is much faster on hard boards.
    ///
    /// # Errors
    ///
    /// [`SolveError::OutOfDepth`], only if the solution has more than 255 moves.
    pub fn solve(&self) -> Result<Moves<u8>, SolveError> {
        shortest::<_, STORE_WORDS>(self)
    }
}

impl<B: Bits, const COLORS: usize, const CELLS: usize, Frames, Store>
    Solver<Flood<B, COLORS, CELLS>, Frames, Store>
where
    Frames: AsRef<[Frame<Flood<B, COLORS, CELLS>>]> + AsMut<[Frame<Flood<B, COLORS, CELLS>>]>,
    Store: AsMut<[u64]>,
{
    /// [`start`](Self::start)s the board of [`Flood::with_start`], and builds it inside the solver.
    /// A board on [`Wide`](crate::Wide) takes kilobytes, which this keeps off the stack.
    ///
    /// ```
    /// use bitsweep::{Cell, FixedSolver, Flood, Random, Status, Wide};
    ///
    /// let mut cells = [0; 12 * 12];
    /// Random::new(12).fill(6, &mut cells);
    /// let mut solver = FixedSolver::<Flood<Wide<2>, 6, 144>, 20, 512>::new();
    /// solver.start_flood(12, 12, &cells, Cell::new(0, 0))?;
    /// assert_eq!(solver.run(u64::MAX), Status::Optimal);
    /// assert_eq!(solver.lower_bound(), 19);
    /// # Ok::<(), bitsweep::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Flood::with_start`]. The solver is then idle, and has no puzzle.
    pub fn start_flood(
        &mut self,
        width: usize,
        height: usize,
        cells: &[u8],
        start: Cell,
    ) -> Result<(), BoardError> {
        self.start_in_place(|slot| {
            let board = match slot {
                Some(board) => board,
                None => slot.insert(Flood::BLANK),
            };
            board.load(width, height, cells, start)
        })
    }
}

impl<B: Bits> Escape<B> {
    /// The lexicographically first of the shortest sequences that get every walker out.
    ///
    /// This searches to the end, on the stack: about 100 KiB on `u64` and `u128`, and 700 KiB on
    /// [`Wide`](crate::Wide) types. Hard mazes are far faster in a [`Solver`] with a large store.
    ///
    /// # Errors
    ///
    /// [`SolveError::Sealed`] if a walker can reach no exit, and [`SolveError::OutOfDepth`] if the
    /// solution has more than 255 moves.
    pub fn solve(&self) -> Result<Moves<Direction>, SolveError> {
        self.check_solvable()?;
        shortest_walk(self)
    }
}

impl<B: Bits> Gather<B> {
    /// The lexicographically first of the shortest sequences that gather the walkers.
    ///
    /// This searches to the end, in as much stack as [`Escape::solve`] takes.
    ///
    /// # Errors
    ///
    /// [`SolveError::Stranded`] if walls keep a walker from where it must go, and
    /// [`SolveError::OutOfDepth`] if there is no solution of up to 255 moves. Walkers in separate rooms
    /// may have none at all, which the engine can prove and this search cannot.
    pub fn solve(&self) -> Result<Moves<Direction>, SolveError> {
        self.check_stranded()?;
        shortest_walk(self)
    }
}

fn shortest_walk<P: Puzzle + Clone>(maze: &P) -> Result<Moves<P::Move>, SolveError> {
    if P::Set::CAPACITY > u128::CAPACITY {
        shortest::<_, WIDE_MAZE_STORE_WORDS>(maze)
    } else {
        shortest::<_, STORE_WORDS>(maze)
    }
}

/// Never inlined, so that only the store in use takes stack.
#[inline(never)]
fn shortest<P: Puzzle + Clone, const WORDS: usize>(
    puzzle: &P,
) -> Result<Moves<P::Move>, SolveError> {
    let mut frames = [Frame::EMPTY; FRAMES];
    let mut store = [0; WORDS];
    let mut solver = Solver::with_memory(&mut frames[..], &mut store[..]);
    solver.start(puzzle.clone());
    solver.run(u64::MAX);
    let too_long = SolveError::OutOfDepth {
        lower_bound: solver.lower_bound(),
    };
    let mut moves = heapless::Vec::new();
    for next in solver.solution().ok_or(too_long)? {
        moves.push(next).map_err(|_| too_long)?;
    }
    Ok(Moves(moves))
}
