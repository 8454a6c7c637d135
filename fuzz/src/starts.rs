//! Holds the best start of a flood against breadth-first search from every region.

use std::cell::OnceCell;
use std::collections::HashSet;

use bitsweep::{Engine, Status};

use crate::AnyLimits;
use crate::reference::{Rules, ShapedBoard, TooHard, breadth_first_within};
use crate::support::Twin;

/// The searches from all regions together give up after this many states.
const MAX_STATES: usize = 1000;

pub struct Starts<'a> {
    board: &'a ShapedBoard,
    /// The fewest moves from any start, which is `None` if the board is in pieces.
    shortest: OnceCell<Result<Option<usize>, TooHard>>,
}

impl<'a> Starts<'a> {
    pub fn new(board: &'a ShapedBoard) -> Self {
        let shortest = OnceCell::new();
        Self { board, shortest }
    }

    /// Panics if the engine's reply is false.
    pub fn ask(&self, engine: &mut Engine, within: Option<usize>, limits: AnyLimits) {
        let (start, reply) = engine.best_start(&self.board.game(), within, limits.build());
        let answer = reply.answer();
        let from_start = self.starting_at(start.row * self.board.width + start.column);
        let floods = from_start.is_solved_by(answer.moves());
        let mut agrees = answer.length() == floods.then_some(answer.moves().len())
            && answer.nodes() <= limits.nodes();
        if let Ok(shortest) = *self.shortest.get_or_init(|| self.search()) {
            let is_within = within.map(|most| shortest.is_some_and(|length| length <= most));
            agrees &= shortest.is_none_or(|length| answer.lower_bound() <= length)
                && (reply.is_within().is_none() || reply.is_within() == is_within)
                && match answer.status() {
                    Status::Optimal => floods && answer.length() == shortest,
                    status => (status == Status::Unsolvable) == shortest.is_none(),
                };
        }
        assert!(
            agrees,
            "{reply:?} from {start:?}, against {:?}",
            self.shortest
        );
    }

    fn starting_at(&self, cell: usize) -> ShapedBoard {
        let mut board = self.board.clone();
        board.start = cell;
        board
    }

    fn search(&self) -> Result<Option<usize>, TooHard> {
        let (mut board, mut regions, mut starts) = (self.board.clone(), HashSet::new(), Vec::new());
        for cell in (0..board.cells.len()).filter(|&cell| self.board.cells[cell].is_some()) {
            board.start = cell;
            starts.extend(regions.insert(board.start()).then_some(cell));
        }
        let mut lengths = Vec::new();
        for &cell in &starts {
            board.start = cell;
            let moves = breadth_first_within(&board, MAX_STATES / starts.len())?;
            lengths.extend(moves.map(|moves| moves.len()));
        }
        Ok(lengths.into_iter().min())
    }
}
