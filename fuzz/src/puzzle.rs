//! Either puzzle behind one type.
//!
//! These methods are not generic, so the search is compiled here once and not in every target.

use crate::reference::{Board, Maze, breadth_first_within};
use crate::support::proving::{Proof, prove};
use crate::support::{Case, Outcome, Setup, Word, check_against, solve};

/// The reference gives up after this many states.
const MAX_STATES: usize = 1000;

#[derive(Debug)]
pub enum Puzzle {
    Flood(Board),
    Escape(Maze),
}

impl Puzzle {
    /// Panics if the solver contradicts breadth-first search. Returns whether that search finished.
    pub fn check_against_reference(&self, word: Word, setup: &Setup) -> bool {
        fn check(case: &impl Case, word: Word, setup: &Setup) -> bool {
            let truth = breadth_first_within(case, MAX_STATES);
            truth
                .map(|truth| check_against(case, truth.as_deref(), word, setup))
                .is_ok()
        }
        match self {
            Self::Flood(board) => check(board, word, setup),
            Self::Escape(maze) => check(maze, word, setup),
        }
    }

    /// See [`solve`].
    pub fn solve(&self, word: Word, setup: &Setup) -> Option<Outcome<usize>> {
        match self {
            Self::Flood(board) => solve(board, word, setup).map(|outcome| Outcome {
                status: outcome.status,
                lower_bound: outcome.lower_bound,
                nodes: outcome.nodes,
                moves: outcome
                    .moves
                    .map(|moves| moves.into_iter().map(usize::from).collect()),
            }),
            Self::Escape(maze) => solve(maze, word, setup),
        }
    }

    /// See [`prove`].
    pub fn prove(&self, word: Word, store_words: usize, max_nodes: u64) -> Option<Proof> {
        match self {
            Self::Flood(board) => prove(board, word, store_words, max_nodes),
            Self::Escape(maze) => prove(maze, word, store_words, max_nodes),
        }
    }
}
