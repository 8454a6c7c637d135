//! The fact store: how the caller's words are divided, and how facts go in.
//!
//! The words hold the puzzle's tables, then one *shelf* for each level. A shelf is a count and a
//! ring of facts in which the newest replaces the oldest. Facts are exact sets, never hashes, so
//! losing one costs time and never correctness.
//!
//! A fact is a *row*: its set, then its note. A large shelf groups its rows into blocks, each with
//! an *index* in front: the same sets again, word by word, so that one pass tests many at once.

use core::marker::PhantomData;
use core::ops::Range;

use super::sieve::BLOCK;
use crate::bits::{Sealed, Words};
use crate::puzzle::{Puzzle, Reason};

/// Levels that get a shelf from the outset, beyond those of the first iteration.
const SPARE_LEVELS: usize = 12;

/// How the words are divided. Shelves shrink as the search needs more of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    table_words: usize,
    /// The words that all the tables take.
    tables_end: usize,
    /// The levels that have a table filled and a shelf cleared.
    ready: usize,
    /// The levels that have room for a shelf.
    shelves: usize,
    shelf_words: usize,
    /// Facts a shelf.
    capacity: usize,
    indexed: bool,
}

impl Plan {
    pub(super) const NONE: Self = Self {
        table_words: 0,
        tables_end: 0,
        ready: 0,
        shelves: 0,
        shelf_words: 0,
        capacity: 0,
        indexed: false,
    };

    /// The index needs memory and 64-bit words to pay, so smaller processors leave its code out.
    #[inline(always)]
    fn indexed(&self) -> bool {
        cfg!(target_pointer_width = "64") && self.indexed
    }

    #[inline(always)]
    fn shelf(&self, level: usize) -> Range<usize> {
        let start = self.tables_end + level * self.shelf_words;
        start..start + self.shelf_words
    }
}

/// The store, borrowed for one run.
pub(super) struct Store<'a, P> {
    plan: &'a mut Plan,
    words: &'a mut [u64],
    puzzle: PhantomData<P>,
}

/// The facts of one level, to be read.
pub(super) struct Shelf<'a> {
    /// Rows, or blocks of them if `indexed`.
    pub(super) words: &'a [u64],
    /// If `indexed`, a set that contains every fact.
    pub(super) used: &'a [u64],
    /// The facts held, which are in the first slots.
    pub(super) len: usize,
    /// The slot after the newest fact.
    pub(super) head: usize,
    pub(super) indexed: bool,
}

impl<'a, P: Puzzle> Store<'a, P> {
    pub(super) const ROW_WORDS: usize = P::Set::WORDS + P::Note::WORDS;
    pub(super) const INDEX_WORDS: usize = BLOCK * P::Set::WORDS;
    pub(super) const BLOCK_WORDS: usize = Self::INDEX_WORDS + BLOCK * Self::ROW_WORDS;

    #[inline(always)]
    pub(super) fn new(plan: &'a mut Plan, words: &'a mut [u64]) -> Self {
        Self {
            plan,
            words,
            puzzle: PhantomData,
        }
    }

    /// Forgets everything. The tables get up to half of the words, and serve the lowest `levels`.
    pub(super) fn reset(&mut self, table_words: usize, levels: usize) {
        let tables = (self.words.len() / 2)
            .checked_div(table_words)
            .unwrap_or(0)
            .min(levels);
        *self.plan = Plan {
            table_words,
            tables_end: tables * table_words,
            ..Plan::NONE
        };
    }

    #[inline(always)]
    pub(super) fn facts_per_level(&self) -> usize {
        self.plan.capacity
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

    #[inline(always)]
    pub(super) fn shelf(&self, level: usize) -> Option<Shelf<'_>> {
        let (&count, words) = self.words.get(self.plan.shelf(level))?.split_first()?;
        let (len, head) = unpack(count);
        let indexed = self.plan.indexed();
        let (used, words) = words.split_at_checked(if indexed { P::Set::WORDS } else { 0 })?;
        Some(Shelf {
            words,
            used,
            len,
            head,
            indexed,
        })
    }

    #[inline(always)]
    pub(super) fn learn(&mut self, level: usize, fact: &Reason<P::Set, P::Note>) {
        let Some([count, words @ ..]) = self.words.get_mut(self.plan.shelf(level)) else {
            return;
        };
        let (len, head) = unpack(*count);
        let slot = if head < self.plan.capacity { head } else { 0 };
        *count = pack(len.max(slot + 1), slot + 1);
        if !self.plan.indexed() {
            return (fact.set, fact.note).write_at(words, slot);
        }
        let used = if len == 0 {
            fact.set
        } else {
            fact.set | P::Set::read(words)
        };
        used.write(words);
        let block = P::Set::WORDS + slot / BLOCK * Self::BLOCK_WORDS;
        let block = words.get_mut(block..).unwrap_or_default();
        let Some((index, rows)) = block.split_at_mut_checked(Self::INDEX_WORDS) else {
            return;
        };
        (fact.set, fact.note).write_at(rows, slot % BLOCK);
        for (word, column) in index.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            column[slot % BLOCK] = fact.set.word(word);
        }
    }

    /// Readies the shelves and tables for an iteration whose root is at `limit`, of `levels` in all.
    #[inline(always)]
    pub(super) fn deepen(&mut self, puzzle: &P, limit: usize, levels: usize) {
        // The root's own fact is stored for the next iteration, so it too needs a shelf.
        if limit >= self.plan.shelves {
            self.divide((limit + SPARE_LEVELS.max(limit / 4)).min(levels));
        }
        for level in self.plan.ready..limit + 1 {
            if let Some([count, ..]) = self.words.get_mut(self.plan.shelf(level)) {
                *count = 0;
            }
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
        let share = self
            .words
            .len()
            .saturating_sub(old.tables_end)
            .checked_div(shelves);
        let room = share.unwrap_or(0).saturating_sub(1).min(u32::MAX as usize);
        let plan = &mut *self.plan;
        (plan.shelves, plan.indexed) = (shelves, room >= P::Set::WORDS + 2 * Self::BLOCK_WORDS);
        // A shelf is a header and some units, each a block or a single row.
        let (header, facts, words) = if plan.indexed() {
            (P::Set::WORDS, BLOCK, Self::BLOCK_WORDS)
        } else {
            (0, 1, Self::ROW_WORDS)
        };
        let units = (room - header).checked_div(words).unwrap_or(0);
        plan.capacity = units * facts;
        plan.shelf_words = if units == 0 {
            0
        } else {
            1 + header + units * words
        };

        for level in 0..old.ready {
            let (from, to) = (old.shelf(level).start, plan.shelf(level).start);
            let (len, head) = unpack(self.words.get(from).copied().unwrap_or(0));
            let same_shape = old.indexed() == plan.indexed() && old.capacity >= plan.capacity;
            let len = if same_shape {
                len.min(plan.capacity)
            } else {
                0
            };
            // Shelves only move down, so copying forward overwrites nothing that is still needed.
            for offset in 1..1 + header + len.div_ceil(facts) * words {
                let word = self.words.get(from + offset).copied();
                if let (Some(word), Some(target)) = (word, self.words.get_mut(to + offset)) {
                    *target = word;
                }
            }
            if let Some([count, ..]) = self.words.get_mut(plan.shelf(level)) {
                *count = pack(len, head.min(len));
            }
        }
    }
}

/// A shelf's first word: its length and its head.
#[inline(always)]
fn pack(len: usize, head: usize) -> u64 {
    (len as u64) << 32 | head as u64
}

#[inline(always)]
fn unpack(count: u64) -> (usize, usize) {
    ((count >> 32) as usize, count as u32 as usize)
}
