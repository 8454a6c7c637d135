//! A shelf: the facts of one level, as they lie in the store's words.
//!
//! A shelf is a ring in which the newest fact replaces the oldest. Its words hold, in order:
//!
//! - the number of facts and the slot past the newest, in one word;
//! - a *row* for each fact: its set, then its note;
//! - if the shelf is large, the union of its sets and an [`index`] for each [`SPAN`] rows.

use core::marker::PhantomData;
use core::ops::Range;

use super::index::{self, GROUP, GROUPS, SPAN};
use crate::bits::{Bits, Words};
use crate::puzzle::{Puzzle, Reason};

pub(super) type Fact<P> = Reason<<P as Puzzle>::Set, <P as Puzzle>::Note>;

/// Whether the processor has the 64-bit words that make an index pay. Others leave its code out.
pub(super) const LARGE_PROCESSOR: bool = cfg!(target_pointer_width = "64");

/// The words of a cache line. Indexes start on one, if the shelves do.
pub(super) const LINE: usize = 8;

/// Up to this many facts are read faster than they are indexed.
const UNINDEXED: usize = 24;

/// The form that all the shelves of a store have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// The most facts.
    pub(super) capacity: usize,
    /// The words of a whole shelf.
    pub(super) words: usize,
    has_index: bool,
}

impl Shape {
    pub(super) const NONE: Self = Self {
        capacity: 0,
        words: 0,
        has_index: false,
    };
}

/// The facts of one level, in borrowed words `W`.
pub(super) struct Shelf<P, W> {
    words: W,
    shape: Shape,
    /// The number of facts, which are in the first slots.
    pub(super) len: usize,
    /// The slot past the newest fact.
    pub(super) head: usize,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle, W: AsRef<[u64]>> Shelf<P, W> {
    pub(super) const ROW_WORDS: usize = P::Set::WORDS + P::Note::WORDS;
    const INDEX_WORDS: usize = index::words::<P::Set>();
    /// The words that are neither rows nor indexes.
    const OVERHEAD: usize = (1 + P::Set::WORDS).next_multiple_of(LINE);

    /// The shape that makes the most of `words` words.
    pub(super) fn shape(words: usize) -> Shape {
        let words = words.min(u32::MAX as usize);
        let rows_in = |words: usize| words.checked_div(Self::ROW_WORDS).unwrap_or(0);
        let room = (words / LINE * LINE).saturating_sub(Self::OVERHEAD);
        let span_words = Self::INDEX_WORDS + SPAN * Self::ROW_WORDS;
        let last_rows = rows_in((room % span_words).saturating_sub(Self::INDEX_WORDS));
        let capacity = room / span_words * SPAN + last_rows / GROUP * GROUP;
        if LARGE_PROCESSOR && capacity >= 4 * GROUP {
            return Shape {
                capacity,
                words: room + Self::OVERHEAD,
                has_index: true,
            };
        }
        match rows_in(words.saturating_sub(1)) {
            0 => Shape::NONE,
            capacity => Shape {
                capacity,
                words,
                has_index: false,
            },
        }
    }

    #[inline(always)]
    pub(super) fn new(words: W, shape: Shape) -> Self {
        let count = u64::read(words.as_ref());
        let (len, head) = ((count >> 32) as usize, count as u32 as usize);
        Self {
            words,
            shape,
            len,
            head,
            puzzle: PhantomData,
        }
    }

    /// The fact in `slot`.
    #[inline(always)]
    pub(super) fn fact(&self, slot: usize) -> Option<Fact<P>> {
        let row = self.rows(slot..slot + 1)?;
        let (set, note) = Words::read(row);
        Some(Reason { set, note })
    }

    /// The rows in `slots`.
    #[inline(always)]
    pub(super) fn rows(&self, slots: Range<usize>) -> Option<&[u64]> {
        self.words
            .as_ref()
            .get(1 + slots.start * Self::ROW_WORDS..1 + slots.end * Self::ROW_WORDS)
    }

    /// The last slot that holds a fact within `set`.
    #[inline(never)]
    pub(super) fn last_within(&self, set: P::Set) -> Option<usize> {
        let (mut rows, mut slot) = (self.rows(0..self.len)?, self.len);
        loop {
            let (rest, row) = rows.split_at_checked(rows.len().checked_sub(Self::ROW_WORDS)?)?;
            (rows, slot) = (rest, slot.wrapping_sub(1));
            if P::Set::read(row).is_subset(set) {
                return Some(slot);
            }
        }
    }

    /// Which of the first 64 or fewer `slots` hold a fact within `set`, one bit each.
    #[inline(always)]
    pub(super) fn within(&self, slots: Range<usize>, set: P::Set) -> u64 {
        let rows = self
            .rows(slots)
            .unwrap_or_default()
            .chunks_exact(Self::ROW_WORDS.max(1));
        rows.rev().fold(0, |hits, row| {
            hits << 1 | u64::from(P::Set::read(row).is_subset(set))
        })
    }

    /// Calls `visit` with the slots of the facts within `set`, the newer groups first, until it
    /// returns `false`. The index may name a slot wrongly, so the caller tests each fact.
    #[inline(always)]
    pub(super) fn find(&self, set: P::Set, mut visit: impl FnMut(usize) -> bool) {
        let groups = self.len.div_ceil(GROUP);
        let mut end = groups;
        while end > 0 {
            let first = (end - 1) / GROUPS * GROUPS;
            let mut hits = [0; GROUPS];
            if self.is_indexed() {
                let words = self.words.as_ref();
                let (Some(union), Some(index)) = (
                    words.get(self.union_start()..),
                    words.get(self.index(first * GROUP)),
                ) else {
                    return;
                };
                hits = index::meeting(index, P::Set::read(union).without(set));
            } else {
                for group in first..end {
                    hits[group % GROUPS] =
                        !self.within(group * GROUP..self.len.min((group + 1) * GROUP), set);
                }
            }
            // Of the newest group, only the slots before the head are in the index.
            if self.is_indexed()
                && !self.head.is_multiple_of(GROUP)
                && (first..end).contains(&(self.head / GROUP))
            {
                hits[self.head / GROUP % GROUPS] |= u64::MAX << (self.head % GROUP);
            }
            let mut live = 0_u64;
            for &excluded in core::hint::black_box(&hits).iter().rev() {
                live = live << 1 | u64::from(excluded != u64::MAX);
            }
            for group in (live & ((1 << (end - first)) - 1)).members() {
                for row in (!hits[group % GROUPS]).members() {
                    if !visit((first + group) * GROUP + row) {
                        return;
                    }
                }
            }
            end = first;
        }
    }

    #[inline(always)]
    fn is_indexed(&self) -> bool {
        LARGE_PROCESSOR && self.shape.has_index && self.len > UNINDEXED
    }

    #[inline(always)]
    fn union_start(&self) -> usize {
        1 + self.shape.capacity * Self::ROW_WORDS
    }

    /// Where the index that covers `slot` is.
    #[inline(always)]
    fn index(&self, slot: usize) -> Range<usize> {
        let rows = self.shape.capacity * Self::ROW_WORDS;
        let start = Self::OVERHEAD + rows + slot / SPAN * Self::INDEX_WORDS;
        start..start + Self::INDEX_WORDS
    }
}

impl<P: Puzzle> Shelf<P, &mut [u64]> {
    /// Makes the first `len` rows the shelf's facts, oldest first.
    #[inline(always)]
    pub(super) fn restart(mut self, len: usize) {
        self.update(len, len, 0);
    }

    #[inline(always)]
    pub(super) fn push(mut self, fact: &Fact<P>) {
        let slot = if self.head < self.shape.capacity {
            self.head
        } else {
            0
        };
        let Some(rows) = self.words.get_mut(1..) else {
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
        ((len as u64) << 32 | head as u64).write(self.words);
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
