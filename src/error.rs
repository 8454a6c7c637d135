//! What can go wrong when a puzzle is built or solved.

use core::fmt;

use crate::grid::Cell;

/// The most cells that any puzzle may have.
pub(crate) const MAX_CELLS: usize = 1024;

/// Why a board or a maze could not be built.
///
/// ```
/// use bitsweep::{BoardError, Flood};
///
/// let error = Flood::<u64>::new(9, 9, &[0; 81]).unwrap_err();
/// assert!(matches!(error, BoardError::TooLarge { needed: 81, capacity: 64 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// A side is zero, or the grid has more than 1024 cells.
    Dimensions {
        /// The width given.
        width: usize,
        /// The height given.
        height: usize,
    },
    /// The slice does not hold `width * height` cells.
    CellCount {
        /// The width times the height.
        expected: usize,
        /// The length of the slice.
        found: usize,
    },
    /// The puzzle needs a wider set type.
    TooLarge {
        /// The bits that the puzzle needs.
        needed: usize,
        /// The bits that the set type has.
        capacity: usize,
    },
    /// The board has more colours than its type has room for.
    TooManyColors {
        /// The colours that fit.
        capacity: usize,
    },
    /// The start cell is not on the board.
    StartOutside {
        /// The start given.
        start: Cell,
    },
    /// The board has more cells than its type has room for.
    TooManyCells {
        /// The cells that fit.
        capacity: usize,
    },
}

impl BoardError {
    /// The number of cells in a grid, if its dimensions are allowed.
    pub(crate) fn check_dimensions(width: usize, height: usize) -> Result<usize, Self> {
        match width.checked_mul(height) {
            Some(cells @ 1..=MAX_CELLS) => Ok(cells),
            _ => Err(Self::Dimensions { width, height }),
        }
    }

    /// Checks that `cells` fills a grid of allowed dimensions.
    pub(crate) fn check_cells(width: usize, height: usize, cells: &[u8]) -> Result<(), Self> {
        let (expected, found) = (Self::check_dimensions(width, height)?, cells.len());
        if expected == found {
            Ok(())
        } else {
            Err(Self::CellCount { expected, found })
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dimensions { width, height } => {
                write!(
                    f,
                    "grid is {width}x{height}, expected 1 to {MAX_CELLS} cells"
                )
            }
            Self::CellCount { expected, found } => {
                write!(f, "grid has {found} cells, expected {expected}")
            }
            Self::TooLarge { needed, capacity } => {
                write!(
                    f,
                    "puzzle needs {needed} bits, but its set type has {capacity}"
                )
            }
            Self::TooManyColors { capacity } => write!(f, "board has more than {capacity} colours"),
            Self::TooManyCells { capacity } => write!(f, "board has more than {capacity} cells"),
            Self::StartOutside { start } => write!(f, "start at {start} is outside the board"),
        }
    }
}

impl core::error::Error for BoardError {}

/// Why a puzzle got no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// The walker on this cell can reach no exit.
    Sealed(Cell),
    /// The solution is too long for `solve`. A [`Solver`](crate::Solver) with more frames finds it.
    OutOfDepth {
        /// No solution is shorter than this.
        lower_bound: usize,
    },
    /// The walker on this cell can reach no goal or, in a maze without goals, not the first walker.
    Stranded(Cell),
    /// The walker on this cell is in another room than the first, so only a search can bring all of
    /// them onto goals.
    Apart(Cell),
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sealed(cell) => write!(f, "the walker at {cell} can reach no exit"),
            Self::Stranded(cell) => {
                write!(
                    f,
                    "the walker at {cell} is walled off from where it must go"
                )
            }
            Self::Apart(cell) => {
                write!(
                    f,
                    "no quick solution: the walker at {cell} is in another room"
                )
            }
            Self::OutOfDepth { lower_bound } => {
                write!(
                    f,
                    "out of depth: a solution takes at least {lower_bound} moves"
                )
            }
        }
    }
}

impl core::error::Error for SolveError {}
