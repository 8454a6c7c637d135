//! The exact search with its set type hidden, so that all above it is compiled once.
//!
//! It answers one kind of query: after these first moves, is there a solution of this [`Length`]?
//! Every question to the engine comes down to such queries. Moves are bytes, cells are indexes, and
//! all lengths count the first moves and the free moves too.

#[cfg(feature = "std")]
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

use crate::grid::Cell;
#[cfg(feature = "std")]
use crate::{proof::Lines, search::Crowd};

/// What the rules alone say of whether a position has a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prospect {
    Solvable,
    /// It has none, as this cell shows.
    Stranded(Cell),
    Unknown,
}

/// The solution that a query is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Length {
    AtMost(usize),
    /// A shortest one, which is known to have at least so many moves.
    Shortest(usize),
}

/// Moves to play: the `fixed` ones as they are, and then the `paid` ones, with each free move as soon
/// as there is one.
#[derive(Clone, Copy)]
pub(super) struct Route<'a> {
    pub(super) fixed: &'a [u8],
    pub(super) paid: &'a [u8],
}

impl<'a> Route<'a> {
    pub(super) fn of(fixed: &'a [u8]) -> Self {
        Self { fixed, paid: &[] }
    }
}

/// What a slice of work on a query has brought.
pub(super) struct Finding {
    pub(super) nodes: u64,
    /// No solution of the position is shorter. A failure after some first moves says nothing of the
    /// others, so for such a query this is 0.
    pub(super) bound: usize,
    /// Whether there is a solution, once the query is over. One for the shortest may end with none
    /// and a higher bound.
    pub(super) is_solved: Option<bool>,
}

/// A search for one puzzle. It keeps its facts in `words`, which must be the same at every call.
pub(super) trait Exact: Any + Send {
    /// Works on a query for at most `budget` nodes. One that is put again goes on where it stopped.
    fn search(&mut self, words: &mut [u64], first: &[u8], length: Length, budget: u64) -> Finding;

    /// The solution that the last query has found.
    fn solution(&self) -> Route<'_>;

    /// The least length that the puzzle's bound and the facts allow a solution, and whether the free
    /// moves alone are one.
    fn least(&mut self, words: &mut [u64]) -> (usize, bool);

    /// Plays `route`, and returns whether it solves the position. The moves that change it are `kept`.
    fn replay(&self, route: Route<'_>, kept: &mut Vec<u8>) -> bool;

    fn move_count(&self) -> usize;

    /// The nodes that take about half a millisecond.
    fn slice(&self) -> u64;

    /// Goes to the position in which moves have `marked` these cells: the flood, or the walkers.
    /// Returns whether its facts and tables serve there too.
    fn go_to(&mut self, marked: &[bool]) -> bool;

    fn prospect(&self) -> Prospect;

    /// What a thread of a team needs of it.
    #[cfg(feature = "std")]
    fn member(&mut self) -> Option<&mut dyn Member>;

    /// The lines of a proof that await writing, if it writes any.
    #[cfg(feature = "std")]
    fn lines(&mut self) -> Option<&mut Lines<Vec<u8>>>;
}

impl dyn Exact {
    /// Every move of the last query's solution, the free ones too.
    pub(super) fn solution_moves(&self) -> Vec<u8> {
        let mut moves = Vec::new();
        self.replay(self.solution(), &mut moves);
        moves
    }
}

/// A search that can share its facts with others of the same puzzle and position.
#[cfg(feature = "std")]
pub(super) trait Member: Exact {
    /// Such another, which has no facts. If this one searches for only a part of the position, that
    /// follows it, and its solutions may be of that part alone.
    fn twin(&mut self) -> Box<dyn Member>;

    /// A parcel of `all` facts, or of those that it has learned since the last exchange.
    fn export(&mut self, words: &mut [u64], all: bool) -> Vec<u64>;

    /// Takes in a parcel from another.
    fn import(&mut self, words: &mut [u64], parcel: &[u64]);

    /// Takes note of a twin's solution.
    fn heed(&mut self, words: &[u64], moves: &[u8]);

    /// The numbers of the paid moves that lead to where the query under way has got, if it is one
    /// after these `first` moves.
    fn path(&self, first: &[u8]) -> Vec<u8>;

    /// Has the search keep away from `crowd`.
    fn avoid(&mut self, crowd: Crowd);
}
