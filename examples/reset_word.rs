//! A puzzle of one's own, on the public trait alone: the shortest word that takes an automaton to one
//! state, whichever state it started in.
//!
//! ```sh
//! cargo run --example reset_word
//! ```

use bitsweep::{Bits, FixedSolver, Puzzle, Reason, Status, contract};

/// An automaton of up to 64 states. The puzzle's set is the states that it may be in.
struct Automaton {
    /// For each state, the state after the letter `a` and after `b`.
    next: Vec<[usize; 2]>,
}

impl Puzzle for Automaton {
    type Set = u64;
    type Note = ();
    type State = u64;
    type Move = char;

    fn initial(&self) -> u64 {
        (0..self.next.len()).map(u64::single).sum()
    }

    fn set(&self, states: &u64) -> u64 {
        *states
    }

    fn move_count(&self) -> usize {
        2
    }

    fn step(&self, states: &u64, letter: usize) -> u64 {
        let targets = states.members().map(|state| self.next[state][letter]);
        targets.fold(0, |after, target| after | u64::single(target))
    }

    fn label(&self, letter: usize) -> char {
        ['a', 'b'][letter]
    }

    /// For each state of `child` that `reason` does not account for, one that leads there.
    fn pull_back(
        &self,
        states: &u64,
        letter: usize,
        child: &Reason<u64>,
        reason: &mut Reason<u64>,
    ) {
        for state in states.members() {
            let missing = child.set.without(self.step(&reason.set, letter));
            if missing.contains(self.next[state][letter]) {
                reason.set |= u64::single(state);
            }
        }
    }

    fn is_goal(&self, states: &u64) -> bool {
        states.len() <= 1
    }
}

fn main() {
    let mut solver = FixedSolver::<_, 64, 8192>::new();
    for size in 2..=8 {
        // Černý's automaton: `a` turns a ring of states, and `b` moves only state 0 on.
        let next = (0..size)
            .map(|state| [(state + 1) % size, state.max(1)])
            .collect();
        let automaton = Automaton { next };
        contract::check(&automaton).expect("the puzzle keeps the trait's contract");
        solver.start(automaton);
        assert_eq!(solver.run(u64::MAX), Status::Optimal);
        let word: String = solver.solution().into_iter().flatten().collect();
        assert_eq!(
            word.len(),
            (size - 1).pow(2),
            "the length that Černý proved"
        );
        println!("{size} states: {word}");
    }
}
