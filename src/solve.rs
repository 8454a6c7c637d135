//! Solving in one call: joins each puzzle to a search on the stack.

use core::fmt;
use core::ops::Deref;

use crate::bits::Bits;
use crate::error::SolveError;
use crate::escape::Escape;
use crate::flood::Flood;
use crate::grid::Direction;
use crate::puzzle::Puzzle;
use crate::search::FixedSolver;

const FRAMES: usize = 256;
const STORE_WORDS: usize = 8192;
/// Room for a paid move in every frame, and a free move for each of 64 colours.
const MOST_MOVES: usize = FRAMES + 64;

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

impl<B: Bits, const COLORS: usize> Flood<B, COLORS> {
    /// A shortest sequence of colours that finishes the board from where it stands.
    ///
    /// This searches to the end, in about 100 KiB of stack and more for [`Wide`](crate::Wide)
    /// sets. A [`Solver`](crate::Solver) can be paused, fits a microcontroller, and with a large
    /// store is much faster on hard boards.
    ///
    /// # Errors
    ///
    /// [`SolveError::OutOfDepth`], only if the solution has more than 255 moves.
    pub fn solve(&self) -> Result<Moves<u8>, SolveError> {
        shortest(self)
    }
}

impl<B: Bits> Escape<B> {
    /// The lexicographically first of the shortest sequences that get every walker out.
    ///
    /// Memory and time are as for [`Flood::solve`].
    ///
    /// # Errors
    ///
    /// [`SolveError::Sealed`] if a walker can reach no exit, and [`SolveError::OutOfDepth`] if the
    /// solution has more than 255 moves.
    pub fn solve(&self) -> Result<Moves<Direction>, SolveError> {
        self.check_solvable()?;
        shortest(self)
    }
}

fn shortest<P: Puzzle + Clone>(puzzle: &P) -> Result<Moves<P::Move>, SolveError> {
    let mut solver = FixedSolver::<P, FRAMES, STORE_WORDS>::new();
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
