//! Runs the search itself against the true distance. Which facts it keeps and uses depends on its
//! store, so each size of store builds other reasons.

use alloc::vec;

use super::error::{ContractError, Law, require};
use super::reasons::Fact;
use super::states::{NEVER, States};
use crate::puzzle::{Puzzle, forward};
use crate::search::{Frame, Solver};

pub(super) fn check<P: Puzzle>(states: &States<P>) -> Result<(), ContractError> {
    let (puzzle, paid) = (states.puzzle, states.all[0].paid);
    // The search plays real moves, so it cannot find a solution where there is none.
    if paid == NEVER {
        return Ok(());
    }
    let shortest = paid + puzzle.free_move_count();
    // A search that forgets nothing meets each state once a level. One with no store may never end.
    let budget = 2 * (states.all.len() * (paid + 1)) as u64;
    // From no facts at all to room for every one. The small stores differ most from each other.
    for words in (0..256).step_by(16).chain((8..16).map(|power| 1 << power)) {
        let mut solver = Solver::with_memory(vec![Frame::EMPTY; 2 * paid + 16], vec![0; words]);
        solver.start(Borrowed { puzzle });
        solver.run_portably(budget);
        require!(
            solver.lower_bound() <= shortest,
            Law::Search,
            "with a store of {words} words it rules out {shortest} moves, which solve the puzzle"
        );
    }
    Ok(())
}

/// A solver owns its puzzle, and the check has only a reference.
struct Borrowed<'a, P> {
    puzzle: &'a P,
}

impl<P: Puzzle> Puzzle for Borrowed<'_, P> {
    type Set = P::Set;
    type Note = P::Note;
    type State = P::State;
    type Move = P::Move;

    const RANKED: bool = P::RANKED;
    const SHRINKS: bool = P::SHRINKS;

    forward! { puzzle:
        fn initial() -> P::State;
        fn set(state: &P::State) -> P::Set;
        fn move_count() -> usize;
        fn step(state: &P::State, number: usize) -> P::State;
        fn label(number: usize) -> P::Move;
        fn pull_back(state: &P::State, number: usize, child: &Fact<P>, reason: &mut Fact<P>);
        fn cost(number: usize, child: &Fact<P>, reason: &Fact<P>) -> usize;
        fn conclude(state: &P::State, level: usize, reason: &mut Fact<P>);
        fn is_goal(state: &P::State) -> bool;
        fn moves(state: &P::State) -> u64;
        fn rank(state: &P::State) -> usize;
        fn peek(state: &P::State, number: usize) -> P::Set;
        fn free_move(state: &P::State) -> Option<usize>;
        fn free_move_count() -> usize;
        fn least_moves(state: &P::State) -> usize;
        fn prunes(facts_per_level: usize) -> bool;
        fn prune(state: &P::State, level: usize, table: &[u64], reason: &mut Fact<P>) -> u64;
        fn table_words() -> usize;
        fn fill_table(level: usize, below: &[u64], table: &mut [u64]) -> bool;
    }
}
