//! Local search for a puzzle whose shortest solution has a given length.
//!
//! Its path depends on the seed and on true optimal lengths alone. A faster or cleverer solver
//! therefore finds the same puzzle.

use super::error::GenerateError;
use crate::Random;

/// After this many changes that gain nothing, one that loses a move is kept, to leave a dead end.
const PATIENCE: u64 = 4000;

/// A family of solvable puzzles.
pub trait Recipe {
    type Puzzle;

    /// Refuses a length that plainly no puzzle of the family has.
    fn admit(&self, length: usize) -> Result<(), GenerateError>;

    fn fresh(&self, random: &mut Random) -> Self::Puzzle;

    /// A puzzle with one small change, unless the change drawn is not allowed.
    fn varied(&self, puzzle: &Self::Puzzle, random: &mut Random) -> Option<Self::Puzzle>;

    /// A puzzle with less in it, unless there is nothing to take away.
    fn simplified(&self, puzzle: &Self::Puzzle, random: &mut Random) -> Option<Self::Puzzle>;
}

/// Searches for a puzzle of length `target` until `measure` returns `None`.
///
/// `measure` gives a puzzle's optimal length. Any number above `target` may stand for any other,
/// so a puzzle that is far too hard need not be solved.
pub fn find<P>(
    recipe: &dyn Recipe<Puzzle = P>,
    target: usize,
    random: &mut Random,
    mut measure: impl FnMut(&P) -> Option<usize>,
) -> Result<P, GenerateError> {
    recipe.admit(target)?;
    let mut longest = None;
    let mut measure = |puzzle: &P| {
        let length = measure(puzzle).ok_or_else(|| GenerateError::stopped(target, longest))?;
        longest = longest.max((length < target).then_some(length));
        Ok(length)
    };

    let mut puzzle = recipe.fresh(random);
    let mut length = measure(&puzzle)?;
    let mut tries = 0;
    while length != target {
        if length > target {
            puzzle = (recipe.simplified(&puzzle, random)).unwrap_or_else(|| recipe.fresh(random));
            length = measure(&puzzle)?;
        } else {
            let varied = (recipe.varied(&puzzle, random)).unwrap_or_else(|| recipe.fresh(random));
            let new_length = measure(&varied)?;
            tries += 1;
            if new_length >= length || new_length + 1 == length && tries > PATIENCE {
                if new_length != length {
                    tries = 0;
                }
                (puzzle, length) = (varied, new_length);
            }
        }
    }
    Ok(puzzle)
}
