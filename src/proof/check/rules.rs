//! What the checker needs to know of a puzzle.

use std::vec::Vec;

use super::error::Fault;
use super::set::Set;

/// A state has a set, which is never *unsolved* if the state is solved. Some moves are *paid* and
/// the rest are *free*. A set is *stable* if no free move takes it out of a state that contains it.
pub(super) trait Rules {
    /// How many cells the puzzle has, holes and walls too.
    fn cells(&self) -> usize;
    /// How many free moves every solution has.
    fn free_move_count(&self) -> usize;
    /// The set of the start state.
    fn start(&self) -> Set;
    /// The largest stable part of the set that `cells` stands for.
    fn core(&self, cells: Set) -> Result<Set, Fault>;
    /// What `set` is, if a solved state could contain it. `None` means that it is unsolved.
    fn solved_as(&self, set: &Set) -> Option<&'static str>;
    /// Fills `steps`, for each move, with a set that every state containing `set` contains after it.
    fn steps(&self, set: &Set, steps: &mut Vec<Set>);
    /// The number of the move that `word` names.
    fn parse_move(&self, word: &[u8]) -> Result<usize, Fault>;
    /// Whether playing `moves` from the start solves the puzzle.
    fn is_solved_by(&self, moves: &[usize]) -> bool;
    /// Checks that `cells` are cut off from the rest in a way that leaves no solution.
    fn check_cut_off(&self, cells: Set) -> Result<(), Fault>;
}
