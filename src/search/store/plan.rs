//! Where the tables and each level's shelf lie in a store's words, and how shelves move to make room.

use core::ops::Range;

use super::pool::Ring;
use super::shelf::{Form, Shelf, Widths};
use super::tables::Tables;
use crate::bits::Words;
use crate::platform;

/// Levels that get a shelf before the search needs them, so that it seldom has to divide again.
pub(super) const SPARE_LEVELS: usize = 8;

/// The words from which on a store has room to spare.
pub(super) const HUGE: u64 = 1 << 20;

/// Where shelves [taper](Widths::tapers), an upper one gets this part of an equal share, but is not
/// cut to fewer rows than these.
const UPPER_PART: usize = 4;
const UPPER_ROWS: usize = 256;

/// How the words are divided. Shelves shrink as the search needs more of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(super) tables: Tables,
    pub(super) first_shelf: usize,
    /// The words for all the shelves.
    pub(super) room: usize,
    /// The levels whose shelf has been cleared.
    pub(super) ready: usize,
    /// The levels that have room for a shelf.
    pub(super) shelves: usize,
    /// Their form and, where they taper, that of the upper half.
    pub(super) forms: [Form; 1 + platform::LARGE as usize],
    pub(super) ring: Ring,
}

impl Plan {
    pub(crate) const NONE: Self = Self {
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
    pub(crate) fn tables(self, words: &[u64]) -> impl Iterator<Item = &[u64]> + Clone {
        (0..self.tables.filled()).map(move |level| self.tables.get(words, level))
    }

    /// The form of the shelf of `level`, and the words that it lies in.
    #[inline(always)]
    pub(super) fn place(&self, widths: Widths, level: usize) -> (Form, Range<usize>) {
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
    pub(super) fn shelf<'a>(
        &self,
        words: &'a mut [u64],
        widths: Widths,
        level: usize,
    ) -> Shelf<&'a mut [u64]> {
        let (form, place) = self.place(widths, level);
        Shelf::new(words.get_mut(place).unwrap_or_default(), form, widths)
    }

    /// [`Store::deepen`](super::Store::deepen), for any puzzle.
    pub(super) fn deepen(
        &mut self,
        words: &mut [u64],
        widths: Widths,
        limit: usize,
        levels: usize,
    ) {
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
