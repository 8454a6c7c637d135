//! The laws of the contract, and the report of a broken one.

use alloc::string::String;
use core::{error, fmt};

/// A part of the contract of [`Puzzle`](crate::Puzzle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// There are at most 64 moves, and `moves` and `free_move` name no others.
    Numbering,
    /// `peek` gives the set of `step`.
    Peek,
    /// If `SHRINKS` is set, no move adds to the set.
    Shrinks,
    /// A set within another is so after the same move, and is a goal whenever the other is.
    Monotone,
    /// `pull_back` adds a part of the state's set that the move sends onto the child's reason.
    Pullback,
    /// `conclude` leaves a part of the state's set that no goal and no easier state contains.
    Conclusion,
    /// A move that `moves` leaves out is of no use in any state that contains the reason.
    Moves,
    /// A free move is never worse played at once, and leaves a concluded reason whole.
    FreeMove,
    /// Every solution has `free_move_count` free moves.
    FreeMoveCount,
    /// `least_moves` is never too high.
    LeastMoves,
    /// `prune` cuts only moves that fail, and adds a part of the state's set that shows it.
    Prune,
    /// `is_unsolvable` is true only of a puzzle with no solution.
    Unsolvable,
    /// A [`Solver`](crate::Solver) finds the true length, in a store of any size.
    Search,
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Numbering => "moves are numbered below `move_count`",
            Self::Peek => "`peek` agrees with `step`",
            Self::Shrinks => "sets only shrink",
            Self::Monotone => "moves are monotone",
            Self::Pullback => "pullbacks cover",
            Self::Conclusion => "a concluded reason is too hard for its level",
            Self::Moves => "`moves` leaves out only useless moves",
            Self::FreeMove => "free moves cost nothing",
            Self::FreeMoveCount => "every solution has `free_move_count` free moves",
            Self::LeastMoves => "`least_moves` is a lower bound",
            Self::Prune => "`prune` cuts only what fails",
            Self::Unsolvable => "`is_unsolvable` means that there is no solution",
            Self::Search => "the search finds the shortest length",
        })
    }
}

/// Why a puzzle did not pass [`check`](super::check).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContractError {
    pub(super) law: Option<Law>,
    pub(super) cause: String,
}

impl ContractError {
    /// The law that is broken, or `None` if the case is too large to check.
    pub fn law(&self) -> Option<Law> {
        self.law
    }
}

impl fmt::Display for ContractError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(law) = self.law {
            write!(f, "the puzzle breaks the law that {law}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl error::Error for ContractError {}

/// Returns a broken law with a formatted cause, unless the condition holds.
macro_rules! require {
    ($condition:expr, $law:expr, $($cause:tt)+) => {
        if !$condition {
            let (law, cause) = (Some($law), alloc::format!($($cause)+));
            return Err(ContractError { law, cause });
        }
    };
}

pub(super) use require;
