//! Where a search stands.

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
}
