//! Runs the library's solver, checks what it promises on the way, and judges its answer.

use bitsweep::{Bits, Frame, Solver, Status};

use super::case::{Case, Word, on_word, with_types};
use crate::reference::Random;

/// The memory and the budgets of one search.
#[derive(Clone, Debug)]
pub struct Setup {
    pub frames: usize,
    pub store_words: usize,
    /// Seeds the rubbish that the store holds at first. Zero leaves it clean.
    pub dirt: u64,
    /// The budgets of the runs, repeated. At least one is not zero.
    pub slices: Vec<u64>,
    /// The search is left paused after this many nodes.
    pub max_nodes: u64,
}

impl Setup {
    /// One run in a clean store, with far more nodes than any test needs.
    pub fn with_store(store_words: usize) -> Self {
        Self {
            frames: 80,
            store_words,
            dirt: 0,
            slices: vec![u64::MAX],
            max_nodes: 20_000_000,
        }
    }

    fn store(&self) -> Vec<u64> {
        if self.dirt == 0 {
            return vec![0; self.store_words];
        }
        // Sparse words do the most harm if they are read as facts, and small ones as counts.
        let mut random = Random::new(self.dirt);
        let rubbish = [0; 61].map(|_| [0, 1, 3, 1 << random.below(64), u64::MAX][random.below(5)]);
        let mut store = rubbish.repeat(self.store_words.div_ceil(rubbish.len()));
        store.truncate(self.store_words);
        store
    }
}

/// Where a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome<M> {
    pub status: Status,
    pub lower_bound: usize,
    pub nodes: u64,
    /// Present if the status is optimal. The reference has replayed them.
    pub moves: Option<Vec<M>>,
}

/// Searches on one of [`Word::SEARCHED`], unless the puzzle does not fit it.
pub fn solve<C: Case>(case: &C, word: Word, setup: &Setup) -> Option<Outcome<C::Move>> {
    let search = on_word!(word, search::<C>, U64SixColors | U128 | Wide3 | Wide16);
    let outcome = search(case, setup)?;
    assert_eq!(outcome.moves.is_some(), outcome.status == Status::Optimal);
    if let Some(moves) = &outcome.moves {
        assert!(
            case.is_solved_by(moves),
            "{moves:?} on {word:?} do not solve {case:?}"
        );
        assert_eq!(moves.len(), outcome.lower_bound, "{word:?} on {case:?}");
    }
    Some(outcome)
}

fn search<C: Case, B: Bits, const COLORS: usize>(
    case: &C,
    setup: &Setup,
) -> Option<Outcome<C::Move>> {
    let puzzle = case.pack::<B, COLORS>().ok()?;
    let mut solver = Solver::with_memory(vec![Frame::EMPTY; setup.frames], setup.store());
    solver.start(puzzle);
    let mut status = solver.run(0);
    for &slice in setup.slices.iter().cycle() {
        let (nodes, lower_bound) = (solver.nodes(), solver.lower_bound());
        if status != Status::Paused || nodes == setup.max_nodes {
            break;
        }
        let budget = slice.min(setup.max_nodes - nodes);
        status = solver.run(budget);
        let spent = solver.nodes() - nodes;
        assert!(spent <= budget, "a run overspent its budget");
        assert!(
            spent == budget || status != Status::Paused,
            "a run paused early"
        );
        assert!(solver.lower_bound() >= lower_bound, "the lower bound fell");
    }
    Some(Outcome {
        status,
        lower_bound: solver.lower_bound(),
        nodes: solver.nodes(),
        moves: solver.solution().map(C::unpack_all),
    })
}

/// Searches on `word`, and panics if the outcome contradicts `truth`: the first shortest solution,
/// or `None` if there is none. Returns whether the puzzle fitted and the search finished.
///
/// The lower bound never falls, so checking the last one checks them all.
pub fn check_against<C: Case>(
    case: &C,
    truth: Option<&[C::Move]>,
    word: Word,
    setup: &Setup,
) -> bool {
    let Some(outcome) = solve(case, word, setup) else {
        return false;
    };
    let agrees = match (outcome.status, truth) {
        (Status::Optimal, Some(_)) if C::EXACT => outcome.moves.as_deref() == truth,
        (Status::Optimal, Some(truth)) => outcome.lower_bound == truth.len(),
        (Status::Paused, Some(truth)) => outcome.lower_bound <= truth.len(),
        (Status::OutOfDepth, Some(truth)) => (setup.frames.max(outcome.lower_bound)) <= truth.len(),
        (Status::Unsolvable, None) => true,
        _ => false,
    };
    assert!(
        agrees,
        "{word:?} gave {outcome:?}, but the truth is {truth:?}\n{case:?}\n{setup:?}"
    );
    matches!(outcome.status, Status::Optimal | Status::Unsolvable)
}
