//! All that the engine remembers of one puzzle, and of one position in it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::answer::Answer;
use super::beams::Beams;
use super::call::{Call, SLICE_WORK};
use super::exact::{Exact, Reply};
use super::schedule::Round;
use super::traps::Decide;
use super::tuning::Tuning;
use crate::game::{Game, OwnedPosition, Position};
use crate::grid::Cell;
use crate::search::Status;

pub(super) struct Session {
    /// The position that the sets were laid out for.
    origin: OwnedPosition,
    /// The present one, if it is another.
    later: Option<OwnedPosition>,
    pub(super) exact: Box<dyn Exact>,
    pub(super) tuning: Tuning,
    /// The bytes for the beams, and again for deciding whether there is a solution.
    pub(super) spare_bytes: usize,
    /// Whether every bound must rest on the facts of a proof.
    pub(super) is_proving: bool,
    pub(super) at: Standing,
}

/// What is known of the present position, and the work on it that is under way.
#[derive(Default)]
pub(super) struct Standing {
    /// No solution is shorter.
    pub(super) lower: usize,
    pub(super) best: Option<Vec<u8>>,
    /// Whether `best` came from the exact search at the lower bound, and so is the first in order.
    pub(super) is_first: bool,
    pub(super) is_unsolvable: bool,
    pub(super) stranded: Option<Cell>,
    /// The moves that have been tried as hints, each with a shortest solution if it starts one.
    pub(super) hints: Vec<(u8, Option<Vec<u8>>)>,
    pub(super) beams: Option<Box<Beams>>,
    pub(super) decider: Option<Box<dyn Decide>>,
    pub(super) round: Round,
    pub(super) nodes: u64,
    /// Whether an earlier call has worked on this position.
    pub(super) is_resumed: bool,
    /// The first moves and the length of the question that awaits its reply.
    pending: Option<(Vec<u8>, usize)>,
}

impl Session {
    pub(super) fn new(
        position: Position<'_>,
        exact: Box<dyn Exact>,
        tuning: Tuning,
        spare_bytes: usize,
    ) -> Self {
        let mut session = Self {
            origin: position.to_owned(),
            later: None,
            exact,
            tuning,
            spare_bytes,
            is_proving: false,
            at: Standing::default(),
        };
        session.take_stock();
        session
    }

    pub(super) fn position(&self) -> Position<'_> {
        self.later.as_ref().unwrap_or(&self.origin).borrow()
    }

    /// Whether only the first in order of the shortest solutions is optimal.
    pub(super) fn breaks_ties(&self) -> bool {
        matches!(self.origin, OwnedPosition::Maze(_))
    }

    /// Turns to `position` if that is one of this puzzle. The facts hold there too, and the
    /// solutions so far may.
    pub(super) fn move_to(&mut self, position: Position<'_>) -> bool {
        if position == self.position() {
            self.at.is_resumed = true;
            return true;
        }
        if !position.may_follow(self.origin.borrow()) || !self.exact.move_to(position) {
            return false;
        }
        self.later = Some(position.to_owned());
        let before = core::mem::take(&mut self.at);
        self.take_stock();
        let hinted = before.hints.into_iter().filter_map(|(_, moves)| moves);
        for moves in hinted.chain(before.best) {
            for rest in [&moves[..], moves.get(1..).unwrap_or_default()] {
                if let Some(moves) = self.exact.tidy(rest) {
                    self.at.offer(&moves);
                }
            }
        }
        true
    }

    fn take_stock(&mut self) {
        self.at.round = self.warm_up();
        self.at.stranded = self.exact.stranded(self.position());
        self.at.is_unsolvable = self.at.stranded.is_some();
        if !self.at.is_unsolvable {
            self.at.lower = self.exact.least();
            // Deepening never ends without a solution, so where there may be none, ask that at once.
            let has_goals = matches!(self.position(), Position::Maze(maze)
                if maze.tiles().iter().any(|tile| tile.is_goal()));
            if has_goals && self.exact.quick().is_none() {
                self.at.decider = self.exact.decider(self.spare_bytes);
            }
        }
    }

    /// Works for one slice on whether a solution starts with `first` and has at most `most` moves.
    /// A question that is put again goes on where it stopped.
    pub(super) fn ask(&mut self, first: &[u8], most: usize, call: &mut Call<'_>) -> Reply {
        let pending = self.at.pending.take();
        let pending = pending.filter(|asked| (&asked.0[..], asked.1) == (first, most));
        let mut reply = match pending {
            Some(_) => Reply::Pending,
            None => self.exact.ask(first, most),
        };
        let (slice, mut nodes) = (self.exact.slice(), 0);
        if let Reply::Pending = reply {
            let left = self
                .at
                .round
                .ends
                .checked_sub(self.at.nodes)
                .filter(|&left| left > 0);
            (nodes, reply) = self
                .exact
                .run(call.budget(slice.min(left.unwrap_or(slice))));
        }
        if let Reply::Pending = reply {
            self.at.pending = pending.or_else(|| Some((first.to_vec(), most)));
        }
        // A slice that ends early with no reply has done something dear, such as filling a table.
        let work = match reply {
            Reply::Pending => SLICE_WORK,
            _ => (nodes + 1) * SLICE_WORK / slice,
        };
        self.spend(nodes, work, call);
        reply
    }

    pub(super) fn spend(&mut self, nodes: u64, work: u64, call: &mut Call<'_>) {
        self.at.nodes += nodes;
        call.nodes += nodes;
        call.spend(work, self.at.lower, self.at.length());
    }

    pub(super) fn is_optimal(&self) -> bool {
        let is_first = self.at.is_first || self.at.lower == 0;
        self.at.length() == Some(self.at.lower) && (is_first || !self.breaks_ties())
    }

    pub(super) fn answer<G: Game>(&self, nodes: u64) -> Answer<G::Move> {
        let at = &self.at;
        let status = match &at.best {
            _ if at.is_unsolvable => Status::Unsolvable,
            _ if self.is_optimal() => Status::Optimal,
            Some(_) => Status::Bounded,
            None => Status::Undecided,
        };
        let moves = at.best.as_deref().unwrap_or_default();
        Answer {
            status,
            moves: moves.iter().map(|&next| G::move_from(next)).collect(),
            lower_bound: if at.is_unsolvable { 0 } else { at.lower },
            nodes,
            stranded: at.stranded,
            breaks_ties: self.breaks_ties(),
        }
    }
}

impl Standing {
    pub(super) fn length(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    /// Keeps a solution if it is the shortest so far.
    pub(super) fn offer(&mut self, moves: &[u8]) {
        if self.length().is_none_or(|length| moves.len() < length) {
            self.best = Some(moves.to_vec());
        }
    }
}
