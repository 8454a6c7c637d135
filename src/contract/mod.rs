//! Tests a [`Puzzle`] of your own against the trait's contract.
//!
//! A search cannot tell that a puzzle breaks it, and only gives answers that are too long. So call
//! [`check`] from your tests, on many small cases.
//!
//! ```
//! use bitsweep::contract::{self, Law};
//! use bitsweep::{Bits, Puzzle, Reason};
//!
//! /// Each move puts one of three lamps out.
//! struct Lamps;
//!
//! impl Puzzle for Lamps {
//!     type Set = u64;
//!     type Note = ();
//!     type State = u64;
//!     type Move = usize;
//!
//!     fn initial(&self) -> u64 { 0b111 }
//!     fn set(&self, lit: &u64) -> u64 { *lit }
//!     fn move_count(&self) -> usize { 3 }
//!     fn step(&self, lit: &u64, lamp: usize) -> u64 { lit.without(u64::single(lamp)) }
//!     fn label(&self, lamp: usize) -> usize { lamp }
//!
//!     // Wrong: this forgets the last lamp.
//!     fn pull_back(&self, _: &u64, _: usize, child: &Reason<u64>, reason: &mut Reason<u64>) {
//!         reason.set |= child.set & 0b011;
//!     }
//! }
//!
//! let error = contract::check(&Lamps).unwrap_err();
//! assert_eq!(error.law(), Some(Law::Pullback));
//! ```

mod error;
mod pullbacks;
mod reasons;
mod search;
mod states;

pub use error::{ContractError, Law};
use states::States;

use crate::puzzle::Puzzle;

/// Visits every state that `puzzle` can reach, finds its true distance by breadth-first search, and
/// holds each method of the trait against that. Then it runs the search itself, in stores of several
/// sizes.
///
/// A reason stands for every state that contains it, but only reachable states can be tried. So a
/// pass speaks for this case alone. Time grows with the square of the states, and is well under a
/// second for a few hundred.
///
/// # Errors
///
/// Names the first law found broken, with the numbers of the moves that lead to the states at
/// fault. A case of more than 5,000 states is refused.
pub fn check<P: Puzzle>(puzzle: &P) -> Result<(), ContractError> {
    let states = States::explore(puzzle)?;
    states.check_monotone()?;
    states.check_free_moves()?;
    states.check_bounds()?;
    // The search asks nothing more of such a puzzle.
    if puzzle.is_unsolvable() {
        return Ok(());
    }
    reasons::check(&states)?;
    pullbacks::check_small(&states)?;
    search::check(&states)
}
