//! A shelf: the facts of one level, as they lie in the store's words.
//!
//! A shelf is a ring in which the newest fact replaces the oldest. The words hold, in order:
//!
//! - the slot past the newest fact and the number of facts, in one word;
//! - if there is room, a [`List`];
//! - a *row* for each fact: its set, then its note;
//! - if the shelf is large, the union of its sets and an [`index`] for each [`SPAN`] rows.

use core::ops::Range;

use super::index::{self, GROUP, GROUPS, SPAN};
use super::list::{self, List};
use crate::bits::{Bits, Note, Words};
use crate::platform;
use crate::processor::vectorized;
use crate::puzzle::{Puzzle, Reason};

/// The words of a cache line. Indexes start on one, if the shelves do.
pub(crate) const LINE: usize = 8;

/// Rows that are tested together. A shelf with room for more has room for whole batches.
const BATCH: usize = 8;

/// Up to this many facts are read faster than they are indexed.
const UNINDEXED: usize = 64;

/// The bits of each count in a shelf's first word.
const COUNT_BITS: u32 = 32;

/// All that a shelf knows of its puzzle, so that only what is inlined is compiled again for each.
#[derive(Clone, Copy)]
pub(crate) struct Widths {
    /// The words of a set, and of a row.
    pub(super) set: usize,
    pub(crate) row: usize,
    /// Whether the upper half of the shelves gives up words to the lower. A wide flood fills its
    /// store, and learns nearly all of its facts at those lower levels.
    pub(crate) tapers: bool,
}

impl Widths {
    #[inline(always)]
    pub(crate) const fn of<P: Puzzle>() -> Self {
        Self {
            set: P::Set::WORDS,
            row: P::Set::WORDS + P::Note::WORDS,
            tapers: platform::LARGE && P::SHRINKS && P::Set::WORDS > 4,
        }
    }

    #[inline(always)]
    fn union(self) -> usize {
        self.set.next_multiple_of(LINE)
    }
}

/// The size of a shelf, and the parts that it has room for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    /// The most facts.
    pub(crate) capacity: usize,
    /// The words of a whole shelf.
    pub(crate) words: usize,
    has_index: bool,
    /// The lines before the rows that hold the first word and a [`List`], or 0 for no list.
    list_lines: u8,
}

impl Form {
    pub(crate) const NONE: Self = Self {
        capacity: 0,
        words: 0,
        has_index: false,
        list_lines: 0,
    };

    /// The form that makes the most of `words` words.
    pub(crate) fn new(words: usize, widths: Widths) -> Self {
        let words = words.min(u32::MAX as usize);
        let rows_in = |words: usize| words.checked_div(widths.row).unwrap_or(0);
        // A list pays where it takes at most an eighth of the words.
        let list_lines = match words / LINE / 8 {
            lines @ 3.. => lines.min((1 + list::HEAD_WORDS + 64).div_ceil(LINE)),
            _ => 0,
        };
        let first_row = (list_lines * LINE).max(1);
        let room = (words / LINE * LINE).saturating_sub(first_row + widths.union());
        let span_words = index::words(widths.set) + SPAN * widths.row;
        let last_rows = rows_in((room % span_words).saturating_sub(index::words(widths.set)));
        let capacity = room / span_words * SPAN + last_rows / GROUP * GROUP;
        let capacity = capacity.min(list::MOST_SLOTS / SPAN * SPAN);
        if capacity >= 4 * GROUP {
            return Self {
                capacity,
                words: words / LINE * LINE,
                has_index: true,
                list_lines: list_lines as u8,
            };
        }
        match rows_in(words.saturating_sub(first_row)) {
            0 => Self::NONE,
            rows => {
                let capacity = if rows > BATCH {
                    rows / BATCH * BATCH
                } else {
                    rows
                };
                Self {
                    capacity,
                    words,
                    has_index: false,
                    list_lines: list_lines as u8,
                }
            }
        }
    }

    /// Where the rows start.
    #[inline(always)]
    pub(crate) fn first_row(self) -> usize {
        (usize::from(self.list_lines) * LINE).max(1)
    }
}

/// The facts of one level, in borrowed words `W`.
pub(crate) struct Shelf<W> {
    words: W,
    form: Form,
    widths: Widths,
    /// The number of facts, which are in the first slots.
    pub(crate) len: usize,
    /// The slot past the newest fact.
    pub(crate) head: usize,
    /// Where the rows start in `words`.
    first_row: usize,
}

impl<W: AsRef<[u64]>> Shelf<W> {
    #[inline(always)]
    pub(crate) fn new(words: W, form: Form, widths: Widths) -> Self {
        let count = u64::read(words.as_ref());
        Self {
            words,
            form,
            widths,
            len: (count >> COUNT_BITS) as usize,
            head: count as u32 as usize,
            first_row: form.first_row(),
        }
    }

    /// The fact in `slot`.
    #[inline(always)]
    pub(crate) fn fact<S: Bits, N: Note>(&self, slot: usize) -> Option<Reason<S, N>> {
        let (set, note) = Words::read(self.rows(slot..slot + 1)?);
        Some(Reason { set, note })
    }

    /// The rows in `slots`.
    #[inline(always)]
    pub(crate) fn rows(&self, slots: Range<usize>) -> Option<&[u64]> {
        let start = |slot| self.first_row + slot * self.widths.row;
        self.words
            .as_ref()
            .get(start(slots.start)..start(slots.end))
    }

    /// Whether the fact in `slot` is still there after so many `pushes`.
    #[inline(always)]
    pub(crate) fn outlasts(&self, slot: usize, pushes: usize) -> bool {
        let lap = if slot < self.head {
            self.form.capacity
        } else {
            0
        };
        slot + lap >= self.head + pushes
    }

    /// Whether it has room enough for [`within`](Self::within) to see its facts.
    #[inline(always)]
    pub(crate) fn has_batches(&self) -> bool {
        self.form.capacity >= BATCH
    }

    /// The facts of one `group` that lie within `set`, one bit each, found row by row.
    #[inline(always)]
    pub(crate) fn within<B: Bits>(&self, group: usize, set: B) -> u64 {
        let (first, len) = (group * GROUP, (self.len - group * GROUP).clamp(1, GROUP));
        let mut hits = 0;
        // A fixed number of narrow rows at a time has no ragged end to branch on. What lies past the
        // last fact is masked off.
        let at_a_time = if B::WORDS <= 4 { BATCH } else { 1 };
        for start in (0..len).step_by(at_a_time) {
            let Some(rows) = self.rows(first + start..first + start + at_a_time) else {
                break;
            };
            let mut batch = 0;
            for (slot, row) in rows.chunks_exact(self.widths.row.max(1)).enumerate() {
                batch |= if B::read(row).is_subset(set) {
                    1 << slot
                } else {
                    0
                };
            }
            hits |= batch << start;
        }
        hits & u64::MAX >> (GROUP - len)
    }

    /// Calls `visit` with the slots of facts within `set`, until it returns `false`. No slot past the
    /// facts is named, since what lies there may look like a fact.
    #[inline(always)]
    pub(crate) fn find<B: Bits>(&self, set: B, mut visit: impl FnMut(usize) -> bool) {
        let mut end = self.len.div_ceil(GROUP);
        while let Some(last) = end.checked_sub(1) {
            // The groups from `end` on that have hits, one bit each, and those hits.
            let (mut groups, mut hits) = (1_u64, [0; GROUPS]);
            if self.is_indexed() {
                end = last / GROUPS * GROUPS;
                (groups, hits) = (0, self.look_up(end * GROUP, set.words().as_ref()));
                for (group, &hits) in hits.iter().enumerate() {
                    groups |= u64::from(hits != 0) << group;
                }
                groups &= (2 << (last - end)) - 1;
            } else {
                (end, hits[0]) = (last, self.within(last, set));
            }
            for group in groups.members() {
                for row in hits[group % GROUPS].members() {
                    if !visit((end + group) * GROUP + row) {
                        return;
                    }
                }
            }
        }
    }

    /// Whether some fact lies within the set that has these words.
    #[cfg(feature = "alloc")]
    #[inline(never)]
    pub(crate) fn holds_within(self, set: &[u64]) -> bool {
        let is_within = |slot| {
            let row = self.rows(slot..slot + 1).filter(|_| slot < self.len);
            row.is_some_and(|row| row.iter().zip(set).all(|(own, &word)| own.is_subset(word)))
        };
        if !self.is_indexed() {
            return (0..self.len).any(is_within);
        }
        (0..self.len).step_by(SPAN).any(|first| {
            let mut groups = (first..).step_by(GROUP).zip(self.look_up(first, set));
            groups.any(|(first, hits)| hits.members().any(|row| is_within(first + row)))
        })
    }

    /// The facts within `set`, by the index that covers `slot`.
    #[inline(always)]
    fn look_up(&self, slot: usize, set: &[u64]) -> [u64; GROUPS] {
        let from = |start| self.words.as_ref().get(start..).unwrap_or_default();
        index::within(from(self.index(slot)), from(self.union_start()), set)
    }

    #[inline(always)]
    fn is_indexed(&self) -> bool {
        self.form.has_index && self.len > UNINDEXED
    }

    #[inline(always)]
    fn union_start(&self) -> usize {
        self.first_row + self.form.capacity * self.widths.row
    }

    /// Where the index that covers `slot` starts.
    #[inline(always)]
    fn index(&self, slot: usize) -> usize {
        self.union_start() + self.widths.union() + slot / SPAN * index::words(self.widths.set)
    }
}

impl<'a> Shelf<&'a mut [u64]> {
    /// The rows of all the facts, and the slot past the newest.
    #[cfg(feature = "std")]
    pub(crate) fn into_rows(self) -> (&'a [u64], usize) {
        let rows = self.first_row..self.first_row + self.len * self.widths.row;
        (self.words.get(rows).unwrap_or_default(), self.head)
    }

    /// The facts to read, and the list to write if there is one. The children of a node may replace
    /// a fact each, so a shelf with little more room than for so many `moves` has none.
    #[inline(always)]
    pub(crate) fn with_list(self, moves: usize) -> (Shelf<&'a [u64]>, Option<List<'a>>) {
        let (front, words) = self
            .words
            .split_at_mut_checked(self.first_row)
            .unwrap_or_default();
        let facts = Shelf {
            words: &*words,
            form: self.form,
            widths: self.widths,
            len: self.len,
            head: self.head,
            first_row: 0,
        };
        let words = front
            .get_mut(1..)
            .filter(|_| self.form.capacity > 2 * moves);
        (facts, words.and_then(|words| List::new(words, moves)))
    }

    /// Makes the first `len` rows the shelf's facts, oldest first.
    #[inline(always)]
    pub(crate) fn restart(self, len: usize) {
        self.update(len, len, 0);
    }

    #[inline(always)]
    pub(crate) fn push<S: Bits, N: Note>(self, fact: &Reason<S, N>) {
        let slot = if self.head < self.form.capacity {
            self.head
        } else {
            0
        };
        let Some(rows) = self.words.get_mut(self.first_row..) else {
            return;
        };
        (fact.set, fact.note).write_at(rows, slot);
        let (len, first_new) = (
            self.len.max(slot + 1),
            slot * usize::from(self.is_indexed()),
        );
        self.update(len, slot + 1, first_new);
    }

    /// Sets the counts, and indexes the rows from `first_new` up to the head.
    #[inline(always)]
    fn update(mut self, len: usize, head: usize, first_new: usize) {
        (self.len, self.head) = (len, head);
        ((len as u64) << COUNT_BITS | head as u64).write(self.words);
        if self.is_indexed() {
            self.index_from(first_new);
        }
    }

    #[inline(never)]
    fn index_from(self, first_new: usize) {
        vectorized(
            #[inline(always)]
            || {
                let (width, row) = (self.widths.set, self.widths.row);
                for slot in first_new..self.head {
                    let parts = [
                        (self.first_row + slot * row, width),
                        (self.union_start(), width),
                        (self.index(slot), index::words(width)),
                    ];
                    let parts = parts.map(|(start, len)| start..start + len);
                    let Ok([set, union, index]) = self.words.get_disjoint_mut(parts) else {
                        return;
                    };
                    if slot == 0 && self.head == self.len {
                        union.fill(0);
                    }
                    (union.iter_mut().zip(&*set)).for_each(|(union, word)| *union |= word);
                    index::enter(index, slot, set);
                }
            },
        )
    }
}
