//! A shelf: the facts of one level, as they lie in the store's words.
//!
//! A shelf is a ring in which the newest fact replaces the oldest. The words hold, in order:
//!
//! - the slot past the newest fact and the number of facts, in one word;
//! - if there is room, a [`List`];
//! - a *row* for each fact: its set, then its note;
//! - if the shelf is large, the union of its sets and an [`index`] for each [`SPAN`] rows.

use core::marker::PhantomData;
use core::ops::Range;

use super::index::{self, GROUP, GROUPS, SPAN};
use super::list::{self, List};
use crate::bits::{Bits, Words};
use crate::puzzle::{Fact, Puzzle, Reason};

/// The words of a cache line. Indexes start on one, if the shelves do.
pub(crate) const LINE: usize = 8;

/// Rows that are tested together. A shelf with room for more has room for whole batches.
pub(crate) const BATCH: usize = 8;

/// Up to this many facts are read faster than they are indexed.
const UNINDEXED: usize = 64;

/// The bits of each count in a shelf's first word.
const COUNT_BITS: u32 = 32;

/// The form that all the shelves of a store have.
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

    /// Where the rows start.
    #[inline(always)]
    pub(crate) fn first_row(self) -> usize {
        (usize::from(self.list_lines) * LINE).max(1)
    }
}

/// The facts of one level, in borrowed words `W`.
pub(crate) struct Shelf<P, W> {
    words: W,
    form: Form,
    /// The number of facts, which are in the first slots.
    pub(crate) len: usize,
    /// The slot past the newest fact.
    pub(crate) head: usize,
    /// Where the rows start in `words`.
    first_row: usize,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle, W: AsRef<[u64]>> Shelf<P, W> {
    pub(crate) const ROW_WORDS: usize = P::Set::WORDS + P::Note::WORDS;
    const INDEX_WORDS: usize = index::words::<P::Set>();
    const UNION_WORDS: usize = P::Set::WORDS.next_multiple_of(LINE);

    /// The form that makes the most of `words` words.
    pub(crate) fn form(words: usize) -> Form {
        let words = words.min(u32::MAX as usize);
        let rows_in = |words: usize| words.checked_div(Self::ROW_WORDS).unwrap_or(0);
        // A list pays where it takes at most an eighth of the words.
        let list_lines = match words / LINE / 8 {
            lines @ 3.. => lines.min((1 + list::HEAD_WORDS + 64).div_ceil(LINE)),
            _ => 0,
        };
        let first_row = (list_lines * LINE).max(1);
        let room = (words / LINE * LINE).saturating_sub(first_row + Self::UNION_WORDS);
        let span_words = Self::INDEX_WORDS + SPAN * Self::ROW_WORDS;
        let last_rows = rows_in((room % span_words).saturating_sub(Self::INDEX_WORDS));
        let capacity = room / span_words * SPAN + last_rows / GROUP * GROUP;
        let capacity = capacity.min(list::MOST_SLOTS / SPAN * SPAN);
        if capacity >= 4 * GROUP {
            return Form {
                capacity,
                words: words / LINE * LINE,
                has_index: true,
                list_lines: list_lines as u8,
            };
        }
        match rows_in(words.saturating_sub(first_row)) {
            0 => Form::NONE,
            rows => {
                let capacity = if rows > BATCH {
                    rows / BATCH * BATCH
                } else {
                    rows
                };
                Form {
                    capacity,
                    words,
                    has_index: false,
                    list_lines: list_lines as u8,
                }
            }
        }
    }

    #[inline(always)]
    pub(crate) fn new(words: W, form: Form) -> Self {
        let count = u64::read(words.as_ref());
        let (len, head) = ((count >> COUNT_BITS) as usize, count as u32 as usize);
        Self {
            words,
            form,
            len,
            head,
            first_row: form.first_row(),
            puzzle: PhantomData,
        }
    }

    /// The fact in `slot`.
    #[inline(always)]
    pub(crate) fn fact(&self, slot: usize) -> Option<Fact<P>> {
        self.rows(slot..slot + 1).map(Self::read)
    }

    /// The fact in a row.
    #[inline(always)]
    pub(crate) fn read(row: &[u64]) -> Fact<P> {
        let (set, note) = Words::read(row);
        Reason { set, note }
    }

    /// The rows in `slots`.
    #[inline(always)]
    pub(crate) fn rows(&self, slots: Range<usize>) -> Option<&[u64]> {
        let start = |slot| self.first_row + slot * Self::ROW_WORDS;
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

    /// The facts of one `group` that lie within `set`, one bit each, found row by row.
    #[inline(always)]
    pub(crate) fn within(&self, group: usize, set: P::Set) -> u64 {
        let (first, len) = (group * GROUP, (self.len - group * GROUP).clamp(1, GROUP));
        let mut hits = 0;
        // A fixed number of rows at a time has no ragged end to branch on. What lies past the last
        // fact is masked off.
        for start in (0..len).step_by(BATCH) {
            let Some(rows) = self.rows(first + start..first + start + BATCH) else {
                break;
            };
            let mut batch = 0;
            for (slot, row) in rows.chunks_exact(Self::ROW_WORDS.max(1)).enumerate() {
                batch |= if P::Set::read(row).is_subset(set) {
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
    pub(crate) fn find(&self, set: P::Set, mut visit: impl FnMut(usize) -> bool) {
        if self.len <= GROUP && !self.is_indexed() {
            for row in self.within(0, set).members() {
                if !visit(row) {
                    return;
                }
            }
            return;
        }
        // The groups from `first` on that have hits, one bit each, and those hits.
        let (mut first, mut groups, mut hits) = (self.len.div_ceil(GROUP), 0_u64, [0; GROUPS]);
        loop {
            for group in groups.members() {
                for row in hits[group % GROUPS].members() {
                    if !visit((first + group) * GROUP + row) {
                        return;
                    }
                }
            }
            let Some(last) = first.checked_sub(1) else {
                return;
            };
            if self.is_indexed() {
                first = last / GROUPS * GROUPS;
                hits = self.look_up(first * GROUP, set);
                groups = 0;
                for (group, &hits) in hits.iter().enumerate() {
                    groups |= u64::from(hits != 0) << group;
                }
                groups &= (2 << (last - first)) - 1;
            } else {
                (first, groups, hits[0]) = (last, 1, self.within(last, set));
            }
        }
    }

    /// Whether some fact lies within `set`.
    #[cfg(feature = "alloc")]
    #[inline(never)]
    pub(crate) fn holds_within(&self, set: P::Set) -> bool {
        let is_within = |slot| self.fact(slot).is_some_and(|fact| fact.set.is_subset(set));
        if !self.is_indexed() {
            return (0..self.len).any(is_within);
        }
        (0..self.len).step_by(SPAN).any(|first| {
            let hits = self
                .look_up(first, set)
                .into_iter()
                .zip((first..).step_by(GROUP));
            let slots = hits.flat_map(|(hits, first)| hits.members().map(move |row| first + row));
            slots.take_while(|&slot| slot < self.len).any(is_within)
        })
    }

    /// The facts within `set`, by the index that covers `slot`.
    #[inline(always)]
    fn look_up(&self, slot: usize, set: P::Set) -> [u64; GROUPS] {
        let words = self.words.as_ref();
        let union = P::Set::read(words.get(self.union_start()..).unwrap_or_default());
        let index = words.get(self.index(slot)).unwrap_or_default();
        let mut hits = index::meeting(index, union.without(set));
        hits.iter_mut().for_each(|hits| *hits = !*hits);
        hits
    }

    #[inline(always)]
    fn is_indexed(&self) -> bool {
        self.form.has_index && self.len > UNINDEXED
    }

    #[inline(always)]
    fn union_start(&self) -> usize {
        self.first_row + self.form.capacity * Self::ROW_WORDS
    }

    /// Where the index that covers `slot` is.
    #[inline(always)]
    fn index(&self, slot: usize) -> Range<usize> {
        let start = self.union_start() + Self::UNION_WORDS + slot / SPAN * Self::INDEX_WORDS;
        start..start + Self::INDEX_WORDS
    }
}

#[cfg(feature = "std")]
impl<'a, P: Puzzle> Shelf<P, &'a [u64]> {
    /// The rows of all the facts, and the slot past the newest.
    pub(crate) fn into_rows(self) -> (&'a [u64], usize) {
        let rows = self.first_row..self.first_row + self.len * Self::ROW_WORDS;
        (self.words.get(rows).unwrap_or_default(), self.head)
    }
}

impl<'a, P: Puzzle> Shelf<P, &'a mut [u64]> {
    /// The facts to read, and the list to write if there is one. The children of a node may replace
    /// a fact each, so a shelf with little more room than that has none.
    #[inline(always)]
    pub(crate) fn with_list(self, puzzle: &P) -> (Shelf<P, &'a [u64]>, Option<List<'a>>) {
        let (front, words) = self
            .words
            .split_at_mut_checked(self.first_row)
            .unwrap_or_default();
        let facts = Shelf {
            words: &*words,
            form: self.form,
            len: self.len,
            head: self.head,
            first_row: 0,
            puzzle: PhantomData,
        };
        let moves = puzzle.move_count();
        let words = front
            .get_mut(1..)
            .filter(|_| self.form.capacity > 2 * moves);
        (facts, words.and_then(|words| List::new(words, moves)))
    }

    /// Makes the first `len` rows the shelf's facts, oldest first.
    #[inline(always)]
    pub(crate) fn restart(mut self, len: usize) {
        self.update(len, len, 0);
    }

    #[inline(always)]
    pub(crate) fn push(mut self, fact: &Fact<P>) {
        let slot = if self.head < self.form.capacity {
            self.head
        } else {
            0
        };
        let Some(rows) = self.words.get_mut(self.first_row..) else {
            return;
        };
        (fact.set, fact.note).write_at(rows, slot);
        let first_new = if self.is_indexed() { slot } else { 0 };
        self.update(self.len.max(slot + 1), slot + 1, first_new);
    }

    /// Sets the counts, and indexes the rows from `first_new` up to the head.
    #[inline(always)]
    fn update(&mut self, len: usize, head: usize, first_new: usize) {
        (self.len, self.head) = (len, head);
        ((len as u64) << COUNT_BITS | head as u64).write(self.words);
        if !self.is_indexed() {
            return;
        }
        let union_start = self.union_start();
        let afresh = head - first_new == len;
        let mut union = if afresh {
            P::Set::EMPTY
        } else {
            P::Set::read(self.words.get(union_start..).unwrap_or_default())
        };
        for slot in first_new..head {
            let (set, range) = (
                P::Set::read(self.rows(slot..slot + 1).unwrap_or_default()),
                self.index(slot),
            );
            index::enter(self.words.get_mut(range).unwrap_or_default(), slot, set);
            union |= set;
        }
        union.write(self.words.get_mut(union_start..).unwrap_or_default());
    }
}
