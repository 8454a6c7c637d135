//! Where a search stands.

use core::fmt;

/// Where a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Status {
    /// The solver has not been given a puzzle.
    Idle,
    /// The budget ran out. Another run goes on from here.
    Paused,
    /// A shortest solution has been found.
    Optimal,
    /// The puzzle has no solution.
    Unsolvable,
    /// No solution fits the frames. The lower bound still holds.
    OutOfDepth,
    /// A limit stopped the search. There is a solution, and there may be a shorter one.
    Bounded,
    /// A limit stopped the search before it knew whether there is a solution.
    Undecided,
    /// The [`Puzzle`](crate::Puzzle) has more than the 64 moves that the search can tell apart.
    TooManyMoves,
}

impl Status {
    /// The variant's name in lower case, such as `"optimal"` or `"out of depth"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Paused => "paused",
            Self::Optimal => "optimal",
            Self::Unsolvable => "unsolvable",
            Self::OutOfDepth => "out of depth",
            Self::Bounded => "bounded",
            Self::Undecided => "undecided",
            Self::TooManyMoves => "too many moves",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
