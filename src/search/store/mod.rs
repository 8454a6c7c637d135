//! The fact store: the caller's words, divided by a [`Plan`].
//!
//! The words hold the puzzle's tables, and then one [`Shelf`] for each level or one [`Pool`] for all,
//! whichever the way to recall facts wants. Facts are exact sets, never hashes, so losing one costs
//! time and never correctness, and any size will do.

pub(super) mod index;
pub(super) mod list;
mod plan;
pub(super) mod pool;
pub(super) mod shelf;
mod tables;
#[cfg(all(test, feature = "alloc"))]
mod tests;
#[cfg(feature = "alloc")]
mod tree;

use core::marker::PhantomData;
#[cfg(feature = "alloc")]
use core::ops::Range;

use super::frame::Node;
use crate::platform;
use crate::puzzle::Puzzle;
use plan::HUGE;
pub(super) use plan::Plan;
#[cfg(feature = "alloc")]
use plan::SPARE_LEVELS;
use pool::Pool;
use shelf::{LINE, Shelf, Widths};
use tables::Tables;
pub(crate) use tables::Wanted;
#[cfg(feature = "alloc")]
pub(crate) use tree::Tree;

/// The store, borrowed for one run.
pub(crate) struct Store<'a, P> {
    plan: &'a mut Plan,
    words: &'a mut [u64],
    puzzle: PhantomData<P>,
}

impl<'a, P: Puzzle> Store<'a, P> {
    #[inline(always)]
    pub(super) fn new(plan: &'a mut Plan, words: &'a mut [u64]) -> Self {
        Self {
            plan,
            words,
            puzzle: PhantomData,
        }
    }

    pub(super) fn into_parts(self) -> (&'a mut Plan, &'a mut [u64]) {
        (self.plan, self.words)
    }

    /// All the words, for a [`Recall`](super::recall::Recall) that lays them out in its own way,
    /// and its count of the levels that are ready.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn raw(&mut self) -> (&mut [u64], &mut usize) {
        (self.words, &mut self.plan.ready)
    }

    /// Forgets everything, and makes room for the `wanted` tables of at most `levels` levels.
    pub(super) fn reset(&mut self, wanted: Wanted, levels: usize) {
        let tables = Tables::new::<P>(wanted, levels, self.words.len());
        // A huge store is mapped page by page as it is used. So like puzzles get the same layout, here and
        // in the count of shelves, and find their pages mapped.
        let tables_end = match self.words.len() as u64 {
            HUGE.. if platform::LARGE => tables.len().next_multiple_of(self.words.len() / 16),
            _ => tables.len(),
        };
        // A large store skips to a cache line. It always gives up the same number of words for
        // that, so its address does not change the search.
        let (skipped, given_up) = if platform::LARGE && self.words.len() >= LINE * 1024 {
            (
                (self.words.as_ptr().addr() / 8 + tables_end).wrapping_neg() % LINE,
                LINE,
            )
        } else {
            (0, 0)
        };
        let room = self.words.len().saturating_sub(tables_end + given_up);
        *self.plan = Plan {
            tables,
            first_shelf: tables_end + skipped,
            room,
            ..Plan::NONE
        };
    }

    /// Whether there is room for a fact or so at each level of a dive. Without, its way back is long.
    pub(super) fn suits_a_dive(&self) -> bool {
        self.words.len() >= 16 * Widths::of::<P>().row
    }

    /// Closes the moves of `node` that the puzzle's bound shows to need more than `level` moves more.
    #[inline(always)]
    pub(super) fn prune(&mut self, puzzle: &P, node: &mut Node<P>, level: usize) {
        if puzzle.prunes(self.plan.forms[0].capacity) {
            let (state, reason) = (&node.state, &mut node.reason);
            let pruned = if self.plan.tables.is_shared::<P>() {
                let table = self.plan.tables.shared(self.words, puzzle, level);
                puzzle.prune_by_shared(state, level, table, reason)
            } else {
                puzzle.prune(state, level, self.table(puzzle, level), reason)
            };
            node.rule_out(pruned);
        }
    }

    /// The puzzle's own table for `level`, or nothing if it is not at hand.
    #[inline(always)]
    pub(crate) fn table(&mut self, puzzle: &P, level: usize) -> &[u64] {
        if puzzle.table_words() == 0 {
            return &[];
        }
        self.plan.tables.seek(self.words, puzzle, level);
        self.plan.tables.get(self.words, level)
    }

    /// The table of `level` if it is at hand, and the words of its shelf, for a
    /// [`Recall`](super::recall::Recall) that keeps its own kind of shelf there.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn level(&mut self, level: usize) -> (&[u64], &mut [u64]) {
        let (first, (_, shelf)) = (
            self.plan.first_shelf,
            self.plan.place(Widths::of::<P>(), level),
        );
        let (tables, shelves) = self.words.split_at_mut_checked(first).unwrap_or_default();
        let shelf = shelves.get_mut(shelf.start - first..shelf.end - first);
        (
            self.plan.tables.get(tables, level),
            shelf.unwrap_or_default(),
        )
    }

    /// Gives words to the levels up to `limit`, for such a one. Returns the levels whose words are
    /// new to them, which are all if they had to be divided again.
    #[cfg(feature = "alloc")]
    pub(crate) fn deepen_unshelved(&mut self, limit: usize) -> Range<usize> {
        let plan = &mut *self.plan;
        if limit >= plan.shelves {
            plan.shelves = (limit + SPARE_LEVELS.max(limit / 3)).next_multiple_of(2 * SPARE_LEVELS);
            (plan.forms[0].words, plan.ready) = (plan.room / plan.shelves / LINE * LINE, 0);
        }
        let new = plan.ready..limit + 1;
        plan.ready = plan.ready.max(new.end);
        new
    }

    /// The words of all the shelves as one pool, if there is room for that.
    #[inline(always)]
    pub(super) fn pool(&mut self) -> Option<Pool<'_, P>> {
        let words = self.words.get_mut(self.plan.first_shelf..)?;
        Pool::new(&mut self.plan.ring, words.get_mut(..self.plan.room)?)
    }

    /// Readies the levels up to `limit` in the pool. It counts as a shelf for each of a few dozen.
    #[inline(always)]
    pub(super) fn deepen_pool(&mut self, limit: usize) {
        self.plan.forms[0].capacity = self.plan.room / 32;
        self.plan.ready = self.plan.ready.max(limit + 1);
    }

    /// The levels that have a shelf.
    #[inline(always)]
    pub(super) fn levels(&self) -> usize {
        self.plan.ready
    }

    /// Whether more tables must be filled before that of `level` is at hand. A shared one is filled as
    /// the search goes.
    #[cfg(feature = "alloc")]
    pub(super) fn awaits_table(&self, level: usize) -> bool {
        !self.plan.tables.is_shared::<P>() && self.plan.tables.awaits(level)
    }

    /// The facts of `level`.
    #[inline(always)]
    pub(super) fn shelf(&mut self, level: usize) -> Shelf<&mut [u64]> {
        self.plan.shelf(self.words, Widths::of::<P>(), level)
    }

    /// Readies the levels up to `limit`, of `levels` that the search could ever reach.
    #[inline(always)]
    pub(super) fn deepen(&mut self, limit: usize, levels: usize) {
        (self.plan).deepen(self.words, Widths::of::<P>(), limit, levels);
    }
}
