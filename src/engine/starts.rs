//! The best start of a flood, as a series of questions about single starts.
//!
//! All cells of a region flood alike, so one stands for each. Each start has a lower bound, and is
//! searched only while that is below the best solution from any. The least of those bounds holds for
//! the whole board, so no order of starts can make an answer wrong.

use alloc::vec;
use alloc::vec::Vec;

use super::question::Task;
use super::{Answer, Engine, Limits, Question, Reply};
use crate::game::{Board, RegionGraph};
use crate::grid::Cell;
use crate::search::Status;

/// The far-flung regions that distances are measured from.
const LANDMARKS: usize = 8;
/// The watcher hears nothing of a brief search, so it is also asked after this many.
const SEARCHES_PER_LOOK: usize = 64;

/// What is known of one board's starts.
pub(super) struct Starts {
    board: Board,
    /// A cell of each region, with its lower bound. The most central come first.
    bounds: Vec<(Cell, usize)>,
    best: Option<(Cell, Vec<u8>)>,
}

impl Engine {
    /// The cell from which `board` floods in the fewest moves, and the reply for a flood from there.
    /// With `within`, it only decides whether that many moves are enough from some cell.
    ///
    /// The lower bound holds for every start, so [`Status::Optimal`] means that none does better. A
    /// game that allows a new cell at every move may have shorter solutions. Asked again, it goes on
    /// where it stopped. A watcher is told the bounds of the one start that is being searched.
    ///
    /// ```
    /// use bitsweep::{Board, Cell, Engine, Limits};
    ///
    /// let board = Board::new(5, 1, b"abcba")?;
    /// let (start, reply) = Engine::new().best_start(&board, None, Limits::NONE);
    /// assert_eq!((start, reply.answer().moves()), (Cell::new(0, 2), &b"ba"[..]));
    /// # Ok::<(), bitsweep::GameError>(())
    /// ```
    pub fn best_start(
        &mut self,
        board: &Board,
        within: Option<usize>,
        limits: Limits,
    ) -> (Cell, Reply<u8>) {
        let question = within.map_or(Question::Shortest, Question::Within);
        let allowance = limits.begin();
        let kept = self.starts.take().filter(|starts| starts.board == *board);
        let Some(mut starts) = kept.or_else(|| Starts::new(board)) else {
            return (board.start(), self.ask(board, question, limits));
        };
        let (mut nodes, mut searches, mut left) = (0, 0, Some(limits));
        while let Some(limits) = left
            && let Some((index, task)) = starts.next(within)
        {
            let position = board.clone().with_start(starts.bounds[index].0);
            let reply = self.work_on(&position.expect("a region has no hole"), task, limits);
            starts.learn(index, reply.answer());
            (nodes, searches) = (nodes + reply.answer().nodes, searches + 1);
            let goes_on = (reply.had_time && reply.is_settled())
                && !(searches % SEARCHES_PER_LOOK == 0 && self.is_told_to_stop(nodes));
            left = allowance.left(nodes).filter(|_| goes_on);
        }
        let (start, answer) = starts.answer(nodes);
        self.starts = Some(starts);
        let mut reply = Reply::from(answer);
        reply.question = question;
        (start, reply)
    }
}

impl Starts {
    /// `None` if the board is in pieces, so that no start floods it.
    fn new(board: &Board) -> Option<Self> {
        let graph = RegionGraph::new(board);
        if graph.unreachable().is_some() {
            return None;
        }
        let mut remoteness = remoteness(&graph).into_iter().map(Some).collect::<Vec<_>>();
        let first_of_region = |cell| Some((remoteness[graph.region(cell)?].take()?, cell));
        let firsts = crate::platform::sorted((0..board.cells().len()).filter_map(first_of_region));
        // A move brings the flood at most one step nearer to any region.
        let bounded = |((farthest, _), cell)| (board.cell(cell), farthest);
        Some(Self {
            board: board.clone(),
            bounds: firsts.into_iter().map(bounded).collect(),
            best: None,
        })
    }

    /// The start to search next and what to ask of it, unless all is settled.
    fn next(&self, within: Option<usize>) -> Option<(usize, Task)> {
        let most = match (within, self.length()) {
            (Some(most), Some(length)) if length <= most => return None,
            (Some(most), _) => most,
            (None, Some(length)) => length.checked_sub(1)?,
            (None, None) => return Some((0, Task::Answer(Question::Shortest))),
        };
        let index = self.bounds.iter().position(|&(_, bound)| bound <= most);
        Some(match self.best {
            Some(_) => (index?, Task::RuleOut(most)),
            // Even where the bounds alone say no, the answer comes with a solution.
            None => (index.unwrap_or(0), Task::Answer(Question::Within(most))),
        })
    }

    fn learn(&mut self, index: usize, answer: &Answer<u8>) {
        let (start, bound) = self.bounds[index];
        self.bounds[index].1 = bound.max(answer.lower_bound);
        if (answer.length()).is_some_and(|length| self.length().is_none_or(|best| length < best)) {
            self.best = Some((start, answer.moves.clone()));
        }
    }

    fn length(&self) -> Option<usize> {
        self.best.as_ref().map(|(_, moves)| moves.len())
    }

    fn answer(&self, nodes: u64) -> (Cell, Answer<u8>) {
        let lower_bound = (self.bounds.iter().map(|&(_, bound)| bound).min()).unwrap_or(0);
        let (start, moves) = (self.best.clone()).unwrap_or((self.bounds[0].0, Vec::new()));
        let answer = Answer {
            status: match self.length() {
                Some(length) if length == lower_bound => Status::Optimal,
                Some(_) => Status::Bounded,
                None => Status::Undecided,
            },
            moves,
            lower_bound,
            nodes,
            stranded: None,
            breaks_ties: false,
        };
        (start, answer)
    }
}

/// For each region, the steps to the farthest landmark and to all of them together. Each landmark is
/// the region farthest from those before it.
fn remoteness(graph: &RegionGraph) -> Vec<(usize, usize)> {
    let (adjacency, count) = (graph.adjacency(), graph.len());
    let (mut remoteness, mut to_nearest) = (vec![(0, 0); count], vec![usize::MAX; count]);
    for _ in 0..LANDMARKS {
        // Regions are numbered breadth first, so the last of equals is far from the board's own start.
        let landmark = (0..count)
            .max_by_key(|&region| to_nearest[region])
            .unwrap_or(0);
        let (mut queue, mut is_seen, mut head) = (vec![(landmark, 0)], vec![false; count], 0);
        is_seen[landmark] = true;
        while let Some(&(region, steps)) = queue.get(head) {
            head += 1;
            let (farthest, total) = remoteness[region];
            remoteness[region] = (steps.max(farthest), total + steps);
            to_nearest[region] = steps.min(to_nearest[region]);
            for next in adjacency.of(region).iter().map(|&next| usize::from(next)) {
                if !core::mem::replace(&mut is_seen[next], true) {
                    queue.push((next, steps + 1));
                }
            }
        }
    }
    remoteness
}
