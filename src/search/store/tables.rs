//! Room for the tables that a puzzle's bound keeps for each level.
//!
//! The tables are a ring, and each is filled from the one below. When the ring is too small for every
//! level it keeps the highest, since a bound that cuts there keeps the search out of those below. If
//! the search lingers below all the same, the ring is filled again from level 0 to where it is.

use core::ops::Range;

use crate::bits::Words;
use crate::puzzle::Puzzle;

/// About how many sets of a table can be filled in the time of one node.
const SETS_PER_NODE: usize = 4;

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
    /// The nodes below the ring since it last started again, and how often it has.
    misses: usize,
    restarts: usize,
}

impl Tables {
    pub(super) const NONE: Self = Self {
        words: 0,
        slots: 0,
        filled: 0,
        end: 0,
        misses: 0,
        restarts: 0,
    };

    /// Tables of `words` words for up to `levels` levels, in at most `room` words.
    pub(super) fn new(words: usize, levels: usize, room: usize) -> Self {
        match room.checked_div(words).unwrap_or(0).min(levels) {
            0 | 1 => Self::NONE,
            slots => Self {
                words,
                slots,
                end: levels,
                ..Self::NONE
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

    /// The levels that have had their table.
    #[cfg(feature = "alloc")]
    pub(super) fn filled(&self) -> usize {
        self.filled
    }

    /// Whether the ring has yet to reach `level`, and will.
    #[inline(always)]
    pub(super) fn awaits(&self, level: usize) -> bool {
        self.filled <= level && self.filled < self.end
    }

    /// Moves the ring toward `level`. It fills at most one table, so no node takes long.
    #[inline(always)]
    pub(super) fn seek<P: Puzzle>(&mut self, store: &mut [u64], puzzle: &P, level: usize) {
        if level + self.slots < self.filled {
            // Wait for about as long as filling would take, and longer each time. So a search that
            // roams over more levels than the ring holds spends ever less of its time on this.
            let nodes_per_table = self.words.div_ceil(SETS_PER_NODE * P::Set::WORDS.max(1));
            let cost = self.filled.saturating_mul(nodes_per_table);
            self.misses = self.misses.saturating_add(1);
            if self.misses > cost.saturating_mul(self.restarts + 1) {
                (self.filled, self.misses, self.restarts) = (0, 0, self.restarts + 1);
            }
        } else if self.awaits(level) {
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
