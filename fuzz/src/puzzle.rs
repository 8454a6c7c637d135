//! Either puzzle behind one type.
//!
//! These methods are not generic, so the search is compiled here once and not in every target.

use arbitrary::Arbitrary;
use bitsweep::Status;

use crate::masks::Masked;
use crate::reference::{Board, Maze, ShapedBoard, TooHard};
use crate::support::proving::{Proof, prove};
use crate::support::{Case, Outcome, Setup, Twin, Word, check_against, solve};
use crate::{AnyEngine, AnyLimits};

/// A `Solver` on any set type, or the engine, which has layouts of its own.
#[derive(Arbitrary, Debug)]
pub struct Searcher {
    kind: u8,
    setup: Setup,
    engine: AnyEngine,
    limits: AnyLimits,
}

impl Searcher {
    /// `twin` gives the same puzzle for the engine, if that takes it.
    fn check<C: Case + Masked, T: Twin<Move = C::Move>>(
        &self,
        case: &C,
        twin: impl FnOnce() -> Option<T>,
    ) -> Result<(), TooHard> {
        let truth = case.truth()?;
        let kind = usize::from(self.kind) % (Word::SEARCHED.len() + 1);
        let Some(twin) = (kind == Word::SEARCHED.len()).then(twin).flatten() else {
            let word = Word::SEARCHED[kind % Word::SEARCHED.len()];
            check_against(case, truth.as_deref(), word, &self.setup);
            return Ok(());
        };
        let answer = (self.engine.build()).solve(&twin.game(), self.limits.build());
        let moves: Vec<_> = answer.moves().iter().copied().map(T::own_move).collect();
        let agrees = match (answer.status(), &truth) {
            (Status::Optimal, Some(truth)) if C::EXACT => moves == *truth,
            (Status::Optimal, Some(truth)) => moves.len() == truth.len(),
            (Status::Bounded, Some(truth)) => answer.lower_bound() <= truth.len(),
            (status, truth) => status == Status::Unsolvable && truth.is_none(),
        };
        let solves = case.is_solved_by(&moves) == truth.is_some();
        assert!(agrees && solves, "{answer:?}, but the truth is {truth:?}");
        Ok(())
    }
}

#[derive(Debug)]
pub enum Puzzle {
    Flood(Board),
    Escape(Maze),
}

impl Puzzle {
    /// Panics if the `searcher` contradicts breadth-first search. The puzzle has at most 128 cells.
    pub fn check_against_reference(&self, searcher: &Searcher) -> Result<(), TooHard> {
        match self {
            Self::Flood(board) => searcher.check(board, || Some(ShapedBoard::from(board.clone()))),
            Self::Escape(maze) => {
                let fits = maze.width.max(maze.height) <= bitsweep::Maze::MAX_SIDE;
                searcher.check(maze, || fits.then(|| maze.clone()))
            }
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
