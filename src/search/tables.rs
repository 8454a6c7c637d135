//! Room for the tables that a puzzle's bound keeps for each level.
//!
//! The tables are a ring. When it is too small for every level it keeps the highest, since a bound
//! that cuts there keeps the search out of the levels below.

use core::ops::Range;

use crate::puzzle::Puzzle;

/// Which tables the first words of the store hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tables {
    /// The words of one table.
    words: usize,
    /// The tables that there is room for: none, or at least two.
    slots: usize,
    /// The levels that have had their table.
    filled: usize,
    /// The level past the last that needs a table.
    end: usize,
}

impl Tables {
    pub(super) const NONE: Self = Self {
        words: 0,
        slots: 0,
        filled: 0,
        end: 0,
    };

    /// Tables of `words` words for up to `levels` levels, in at most `room` words.
    pub(super) fn new(words: usize, levels: usize, room: usize) -> Self {
        match room.checked_div(words).unwrap_or(0).min(levels) {
            0 | 1 => Self::NONE,
            slots => Self {
                words,
                slots,
                filled: 0,
                end: levels,
            },
        }
    }

    /// The words that the tables take.
    pub(super) fn len(&self) -> usize {
        self.slots * self.words
    }

    #[inline(always)]
    fn place(&self, level: usize) -> Range<usize> {
        let slot = if level < self.slots {
            level
        } else {
            level.checked_rem(self.slots).unwrap_or(0)
        };
        slot * self.words..(slot + 1) * self.words
    }

    /// The table of `level` in `store`, or nothing if it has none.
    #[inline(always)]
    pub(super) fn get<'a>(&self, store: &'a [u64], level: usize) -> &'a [u64] {
        let held = level < self.filled && self.filled - level <= self.slots;
        if held {
            store.get(self.place(level)).unwrap_or_default()
        } else {
            &[]
        }
    }

    /// Fills the tables of the levels below `limit`.
    #[inline(always)]
    pub(super) fn fill<P: Puzzle>(&mut self, store: &mut [u64], puzzle: &P, limit: usize) {
        while self.filled < limit.min(self.end) {
            let level = self.filled;
            let below = level.checked_sub(1).map_or(0..0, |below| self.place(below));
            let Ok([below, table]) = store.get_disjoint_mut([below, self.place(level)]) else {
                return;
            };
            self.filled += 1;
            if !puzzle.fill_table(level, below, table) {
                self.end = self.filled;
            }
        }
    }
}
