//! The fact store.

use core::marker::PhantomData;

use crate::bits::{Bits, Words};
use crate::puzzle::{Puzzle, Reason};

/// How the caller's words are divided.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    table_words: usize,
    facts_start: usize,
    levels: usize,
    most_levels: usize,
    capacity: usize,
}

impl Plan {
    pub(super) const NONE: Self = Self {
        table_words: 0,
        facts_start: 0,
        levels: 0,
        most_levels: 0,
        capacity: 0,
    };

    pub(super) fn new<P: Puzzle>(puzzle: &P, frames: usize, words: usize) -> Self {
        let table_words = puzzle.table_words();
        let tables = (words / 2)
            .checked_div(table_words)
            .unwrap_or(0)
            .min(frames);
        Self {
            table_words,
            facts_start: tables * table_words,
            most_levels: frames,
            ..Self::NONE
        }
    }
}

pub(super) struct Store<'a, P> {
    plan: &'a mut Plan,
    tables: &'a mut [u64],
    facts: &'a mut [u64],
    puzzle: PhantomData<P>,
}

impl<'a, P: Puzzle> Store<'a, P> {
    const FACT_WORDS: usize = P::Set::WORDS + P::Note::WORDS;

    #[inline(always)]
    pub(super) fn new(plan: &'a mut Plan, words: &'a mut [u64]) -> Self {
        let (tables, facts) = words
            .split_at_mut_checked(plan.facts_start)
            .unwrap_or_default();
        Self {
            plan,
            tables,
            facts,
            puzzle: PhantomData,
        }
    }

    #[inline(always)]
    pub(super) fn facts_per_level(&self) -> usize {
        self.plan.capacity
    }

    #[inline(always)]
    pub(super) fn table(&self, level: usize) -> &[u64] {
        let words = self.plan.table_words;
        self.tables
            .get(level * words..(level + 1) * words)
            .unwrap_or_default()
    }

    #[inline(always)]
    fn range(&self, level: usize) -> core::ops::Range<usize> {
        let words = 1 + self.plan.capacity * Self::FACT_WORDS;
        level * words..(level + 1) * words
    }

    #[inline(always)]
    pub(super) fn add_level(&mut self, puzzle: &P, level: usize) {
        let words = self.plan.table_words;
        if let Some((lower, rest)) = self.tables.split_at_mut_checked(level * words)
            && let Some(table) = rest.get_mut(..words)
        {
            let below = lower
                .get(lower.len().saturating_sub(words)..)
                .unwrap_or_default();
            puzzle.fill_table(level, below, table);
        }
        let mut first = level;
        if level >= self.plan.levels {
            self.plan.levels = (2 * level).max(64).min(self.plan.most_levels);
            let share = self.facts.len().checked_div(self.plan.levels).unwrap_or(0);
            self.plan.capacity = share
                .saturating_sub(1)
                .checked_div(Self::FACT_WORDS)
                .unwrap_or(0)
                .min(2048);
            first = 0;
        }
        for level in first..=level {
            let range = self.range(level);
            if let Some([count, ..]) = self.facts.get_mut(range) {
                *count = 0;
            }
        }
    }

    #[inline(always)]
    pub(super) fn learn(&mut self, level: usize, fact: &Reason<P::Set, P::Note>) {
        let (range, capacity) = (self.range(level), self.plan.capacity);
        let Some([count, slots @ ..]) = self.facts.get_mut(range) else {
            return;
        };
        let slot = (*count as usize).checked_rem(capacity).unwrap_or(0);
        (fact.set, fact.note).write_at(slots, slot);
        *count += 1;
    }

    #[inline(always)]
    pub(super) fn recall(
        &self,
        level: usize,
        set: P::Set,
        _known: P::Set,
    ) -> Option<Reason<P::Set, P::Note>> {
        let [count, slots @ ..] = self.facts.get(self.range(level))? else {
            return None;
        };
        let len = (*count).min(self.plan.capacity as u64) as usize;
        for slot in (0..len).rev() {
            let (key, note) = <(P::Set, P::Note)>::read_at(slots, slot);
            if key.is_subset(set) {
                return Some(Reason { set: key, note });
            }
        }
        None
    }
}
