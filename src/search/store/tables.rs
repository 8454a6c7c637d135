//! Room for the tables that a puzzle's bound keeps for each level.
//!
//! The tables are a ring, and each is filled from the one below. When the ring is too small for every
//! level it keeps the highest, since a bound that cuts there keeps the search out of those below. If
//! the search lingers below all the same, the ring is filled again from level 0 to where it is.
//!
//! A puzzle may offer one *shared* table for all levels, which is slower to read. It is taken where
//! the ring would be short, and always on a small processor, which then links no ring.

use core::ops::Range;

use crate::bits::Words;
use crate::platform;
use crate::puzzle::Puzzle;

/// About how many sets of a table can be filled in the time of one node.
const SETS_PER_NODE: usize = 4;

/// With fewer slots than this, a ring leaves too many levels without a table.
const FEW_SLOTS: usize = 12;

/// The words of table that a search would like.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted {
    /// For each level.
    pub(crate) each: usize,
    /// For one that all levels share, if that will do instead.
    pub(crate) shared: Option<usize>,
}

/// Which tables the first words of the store hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tables {
    /// The words of one table.
    words: usize,
    /// The tables that there is room for: none, one that is shared, or a ring of more.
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

    /// Tables for up to `levels` levels in half of the `store`'s words, or the shared one in up to three
    /// quarters.
    pub(super) fn new<P: Puzzle>(wanted: Wanted, levels: usize, store: usize) -> Self {
        let slots = (store / 2)
            .checked_div(wanted.each)
            .unwrap_or(0)
            .min(levels);
        let shares = Self::is_always_shared::<P>() || slots < FEW_SLOTS.min(levels);
        let (words, slots) = match wanted.shared {
            Some(shared) if shares && shared <= store - store / 4 => (shared, 1),
            _ if slots < 2 || Self::is_always_shared::<P>() => return Self::NONE,
            _ => (wanted.each, slots),
        };
        Self {
            words,
            slots,
            end: levels,
            ..Self::NONE
        }
    }

    #[inline(always)]
    const fn is_always_shared<P: Puzzle>() -> bool {
        P::SHARES_TABLE && !platform::LARGE
    }

    /// Whether the bound of `P` reads the shared table.
    #[inline(always)]
    pub(super) fn is_shared<P: Puzzle>(&self) -> bool {
        Self::is_always_shared::<P>() || P::SHARES_TABLE && self.slots == 1
    }

    /// The shared table in `store` if it serves `level`, after filling at most one more level of it.
    #[inline(always)]
    pub(super) fn shared<'a>(
        &mut self,
        store: &'a mut [u64],
        puzzle: &impl Puzzle,
        level: usize,
    ) -> &'a [u64] {
        let table = store.get_mut(..self.words).unwrap_or_default();
        if self.awaits(level) {
            self.count_filled(puzzle.fill_shared(self.filled, table));
        }
        if level < self.filled { table } else { &[] }
    }

    #[inline(always)]
    fn count_filled(&mut self, are_more_needed: bool) {
        self.filled += 1;
        if !are_more_needed {
            self.end = self.filled;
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
            self.count_filled(puzzle.fill_table(level, below, table));
        }
    }
}
