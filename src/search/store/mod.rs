//! The fact store: how the caller's words are divided.
//!
//! The words hold the puzzle's tables, and then one [`Shelf`] for each level or one [`Pool`] for all,
//! whichever the way to recall facts wants. Facts are exact sets, never hashes, so losing one costs
//! time and never correctness, and any size will do.

pub(super) mod index;
pub(super) mod list;
pub(super) mod pool;
pub(super) mod shelf;
mod tables;
#[cfg(all(test, feature = "alloc"))]
mod tests;
#[cfg(feature = "alloc")]
mod tree;

use core::marker::PhantomData;
use core::ops::Range;

use super::frame::Node;
use crate::bits::Words;
use crate::platform;
use crate::puzzle::Puzzle;
use pool::{Pool, Ring};
use shelf::{Form, LINE, Shelf, Widths};
use tables::Tables;
pub(crate) use tables::Wanted;
#[cfg(feature = "alloc")]
pub(crate) use tree::Tree;

/// Levels that get a shelf before the search needs them, so that it seldom has to divide again.
const SPARE_LEVELS: usize = 8;

/// The words from which on a store has room to spare.
const HUGE: u64 = 1 << 20;

/// Where shelves [taper](Widths::tapers), an upper one gets this part of an equal share, but is not
/// cut to fewer rows than these.
const UPPER_PART: usize = 4;
const UPPER_ROWS: usize = 256;

/// How the words are divided. Shelves shrink as the search needs more of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    tables: Tables,
    first_shelf: usize,
    /// The words for all the shelves.
    room: usize,
    /// The levels whose shelf has been cleared.
    ready: usize,
    /// The levels that have room for a shelf.
    shelves: usize,
    /// Their form and, where they taper, that of the upper half.
    forms: [Form; 1 + platform::LARGE as usize],
    ring: Ring,
}

impl Plan {
    pub(super) const NONE: Self = Self {
        tables: Tables::NONE,
        first_shelf: 0,
        room: 0,
        ready: 0,
        shelves: 0,
        forms: [Form::NONE; _],
        ring: Ring::EMPTY,
    };

    /// The tables in `words` from level 0 up. One that is not at hand is empty.
    #[cfg(feature = "alloc")]
    pub(super) fn tables(self, words: &[u64]) -> impl Iterator<Item = &[u64]> + Clone {
        (0..self.tables.filled()).map(move |level| self.tables.get(words, level))
    }

    /// The form of the shelf of `level`, and the words that it lies in.
    #[inline(always)]
    fn place(&self, widths: Widths, level: usize) -> (Form, Range<usize>) {
        let half = self.shelves / 2;
        let (form, start) = match self.forms.get(1) {
            Some(&upper) if widths.tapers && level >= half => {
                let lower_words = half * self.forms[0].words;
                (upper, lower_words + (level - half) * upper.words)
            }
            _ => (self.forms[0], level * self.forms[0].words),
        };
        let start = self.first_shelf + start;
        (form, start..start + form.words)
    }

    #[inline(always)]
    fn shelf<'a>(
        &self,
        words: &'a mut [u64],
        widths: Widths,
        level: usize,
    ) -> Shelf<&'a mut [u64]> {
        let (form, place) = self.place(widths, level);
        Shelf::new(words.get_mut(place).unwrap_or_default(), form, widths)
    }

    /// [`Store::deepen`], for any puzzle.
    fn deepen(&mut self, words: &mut [u64], widths: Widths, limit: usize, levels: usize) {
        if limit >= self.shelves {
            // Dividing takes as long as storing every fact again.
            let spare = match words.len() as u64 {
                HUGE.. => SPARE_LEVELS.max(limit / 2),
                _ => (SPARE_LEVELS / 2).max(limit / 6),
            };
            let wanted = (limit + spare).next_multiple_of(SPARE_LEVELS);
            self.divide(words, widths, wanted.min(levels));
        }
        while self.ready <= limit {
            self.shelf(words, widths, self.ready).restart(0);
            self.ready += 1;
        }
    }

    /// Divides the words among more `shelves`, each of which keeps the facts that still fit.
    fn divide(&mut self, words: &mut [u64], widths: Widths, shelves: usize) {
        let old = *self;
        let share = old.room.checked_div(shelves).unwrap_or(0);
        let spared = match widths.tapers {
            true => (share - share / UPPER_PART).min(share.saturating_sub(UPPER_ROWS * widths.row)),
            false => 0,
        };
        let shares = [share + spared, share - spared];
        self.forms = core::array::from_fn(|index| Form::new(shares[index], widths));
        self.shelves = shelves;
        for level in 0..old.ready {
            let Shelf { len, head, .. } = old.shelf(words, widths, level);
            let [(old_form, old_place), (form, place)] =
                [&old, &*self].map(|plan| plan.place(widths, level));
            // Keep a run of rows that fits and has the newest.
            let kept = len.min(form.capacity);
            let first = old_form.first_row() + head.saturating_sub(kept) * widths.row;
            let (from, to) = (old_place.start + first, place.start + form.first_row());
            // Shelves nearly always move down, and so over nothing that is still needed. If one
            // would not, it and those above it are left to be cleared.
            if to > from || place.end > old_place.end {
                self.ready = level;
                return;
            }
            // Unlike `copy_within`, this cannot panic.
            for (from, to) in (from..from + kept * widths.row).zip(to..) {
                u64::read_at(words, from).write_at(words, to);
            }
            self.shelf(words, widths, level).restart(kept);
        }
    }
}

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
