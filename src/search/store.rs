//! The fact store: how the caller's words are divided.
//!
//! The words hold the puzzle's tables, then one [`Shelf`] for each level. Facts are exact sets,
//! never hashes, so losing one costs time and never correctness, and any size will do.

use core::marker::PhantomData;
use core::ops::Range;

use super::shelf::{LARGE_PROCESSOR, LINE, Shape, Shelf};
use crate::puzzle::Puzzle;

/// Levels that get a shelf before the search needs them, so that it seldom has to divide again.
const SPARE_LEVELS: usize = 8;

/// How the words are divided. Shelves shrink as the search needs more of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    table_words: usize,
    /// The words that all the tables take.
    tables_end: usize,
    first_shelf: usize,
    /// The words for all the shelves.
    room: usize,
    /// The levels that have their table filled and their shelf cleared.
    ready: usize,
    /// The levels that have room for a shelf.
    shelves: usize,

    shape: Shape,
}

impl Plan {
    pub(super) const NONE: Self = Self {
        table_words: 0,
        tables_end: 0,
        first_shelf: 0,
        room: 0,
        ready: 0,
        shelves: 0,

        shape: Shape::NONE,
    };

    #[inline(always)]
    fn shelf(&self, level: usize) -> Range<usize> {
        let start = self.first_shelf + level * self.shape.words;
        start..start + self.shape.words
    }
}

/// The store, borrowed for one run.
pub(super) struct Store<'a, P> {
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

    /// Forgets everything. The tables get up to half of the words, for at most `levels` levels.
    pub(super) fn reset(&mut self, table_words: usize, levels: usize) {
        let tables = (self.words.len() / 2)
            .checked_div(table_words)
            .unwrap_or(0)
            .min(levels);
        let tables_end = tables * table_words;
        // A large store skips to a cache line. It always gives up the same number of words for
        // that, so its address does not change the search.
        let (skipped, given_up) = if LARGE_PROCESSOR && self.words.len() >= LINE * 1024 {
            (
                (self.words.as_ptr().addr() / 8 + tables_end).wrapping_neg() % LINE,
                LINE,
            )
        } else {
            (0, 0)
        };
        let room = self.words.len().saturating_sub(tables_end + given_up);
        *self.plan = Plan {
            table_words,
            tables_end,
            first_shelf: tables_end + skipped,
            room,
            ..Plan::NONE
        };
    }

    #[inline(always)]
    pub(super) fn facts_per_level(&self) -> usize {
        self.plan.shape.capacity
    }

    /// The puzzle's table for `level`, or nothing if there was no room for it.
    #[inline(always)]
    pub(super) fn table(&self, level: usize) -> &[u64] {
        let (tables, words) = (
            self.words.get(..self.plan.tables_end),
            self.plan.table_words,
        );
        tables
            .and_then(|tables| tables.get(level * words..(level + 1) * words))
            .unwrap_or_default()
    }

    /// The facts of `level`.
    #[inline(always)]
    pub(super) fn shelf(&self, level: usize) -> Shelf<P, &[u64]> {
        Shelf::new(
            self.words.get(self.plan.shelf(level)).unwrap_or_default(),
            self.plan.shape,
        )
    }

    #[inline(always)]
    pub(super) fn shelf_mut(&mut self, level: usize) -> Shelf<P, &mut [u64]> {
        Shelf::new(
            self.words
                .get_mut(self.plan.shelf(level))
                .unwrap_or_default(),
            self.plan.shape,
        )
    }

    /// Readies the levels up to `limit`, of `levels` that the search could ever reach.
    #[inline(always)]
    pub(super) fn deepen(&mut self, puzzle: &P, limit: usize, levels: usize) {
        if limit >= self.plan.shelves {
            self.divide((limit + SPARE_LEVELS.max(limit / 4)).min(levels));
        }
        for level in self.plan.ready..limit + 1 {
            self.shelf_mut(level).restart(0);
            let tables = self
                .words
                .get_mut(..self.plan.tables_end)
                .unwrap_or_default();
            let words = self.plan.table_words;
            if let Some((lower, rest)) = tables.split_at_mut_checked(level * words)
                && let Some(table) = rest.get_mut(..words)
            {
                let below = lower
                    .get(lower.len().saturating_sub(words)..)
                    .unwrap_or_default();
                puzzle.fill_table(level, below, table);
            }
        }
        self.plan.ready = limit + 1;
    }

    /// Divides the words among more `shelves`, each of which keeps the facts that still fit.
    fn divide(&mut self, shelves: usize) {
        let old = *self.plan;
        let share = old.room.checked_div(shelves);
        let shape = Shelf::<P, &[u64]>::shape(share.unwrap_or(0));
        *self.plan = Plan {
            shelves,
            shape,
            ..old
        };
        for level in 0..old.ready {
            let (from, to) = (old.shelf(level), self.plan.shelf(level));
            let words = self.words.get(from.clone()).unwrap_or_default();
            let Shelf { len, head, .. } = Shelf::<P, _>::new(words, old.shape);
            // Keep the newest run of rows that fits. It moves down, so over nothing still needed.
            let kept = len.min(shape.capacity);
            let row_words = Shelf::<P, &[u64]>::ROW_WORDS;
            let skipped = head.saturating_sub(kept) * row_words;
            for offset in 1..1 + kept * row_words {
                let word = self.words.get(from.start + skipped + offset).copied();
                if let (Some(word), Some(target)) = (word, self.words.get_mut(to.start + offset)) {
                    *target = word;
                }
            }
            self.shelf_mut(level).restart(kept);
        }
    }
}
