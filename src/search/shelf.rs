//! A shelf: the facts of one level, as they lie in the store's words.
//!
//! A shelf is a ring in which the newest fact replaces the oldest. Its first word counts the facts
//! and points past the newest. A fact is a *row*: its set, then its note.
//!
//! A small shelf is just rows. A large one is *indexed*: it holds the union of its sets, and then
//! blocks of rows. Each block begins with its sets again, word by word, for the [`Sieve`].

use core::marker::PhantomData;

use super::sieve::{BLOCK, Column, Sieve, Test};
use crate::bits::{Bits, Sealed, Words};
use crate::puzzle::{Puzzle, Reason};

pub(super) type Fact<P> = Reason<<P as Puzzle>::Set, <P as Puzzle>::Note>;

/// The form that all the shelves of a store have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// The most facts.
    pub(super) capacity: usize,
    indexed: bool,
}

impl Shape {
    pub(super) const NONE: Self = Self {
        capacity: 0,
        indexed: false,
    };

    /// The index needs 64-bit words to pay, so smaller processors leave its code out.
    #[inline(always)]
    fn is_indexed(self) -> bool {
        cfg!(target_pointer_width = "64") && self.indexed
    }
}

/// The facts of one level, to be read.
pub(super) struct Shelf<'a, P> {
    /// All but the first word.
    words: &'a [u64],
    shape: Shape,
    len: usize,
    head: usize,
    puzzle: PhantomData<P>,
}

/// Up to [`BLOCK`] facts and their index.
pub(super) struct Block<'a, P> {
    index: &'a [Column],
    rows: &'a [u64],
    /// The rows that hold a fact, one bit each.
    filled: u64,
    puzzle: PhantomData<P>,
}

impl<'a, P: Puzzle> Shelf<'a, P> {
    const ROW_WORDS: usize = P::Set::WORDS + P::Note::WORDS;
    const INDEX_WORDS: usize = BLOCK * P::Set::WORDS;
    const BLOCK_WORDS: usize = Self::INDEX_WORDS + BLOCK * Self::ROW_WORDS;

    /// The shape that makes the most of `words` words.
    pub(super) fn shape(words: usize) -> Shape {
        let room = words.saturating_sub(1).min(u32::MAX as usize);
        let blocks = room
            .saturating_sub(P::Set::WORDS)
            .checked_div(Self::BLOCK_WORDS)
            .unwrap_or(0);
        let indexed = Shape {
            capacity: blocks * BLOCK,
            indexed: blocks > 0,
        };
        let capacity = room.checked_div(Self::ROW_WORDS).unwrap_or(0);
        if indexed.is_indexed() {
            indexed
        } else {
            Shape {
                capacity,
                indexed: false,
            }
        }
    }

    /// The words that the first `len` facts reach to.
    pub(super) fn words(shape: Shape, len: usize) -> usize {
        match len {
            0 => 0,
            _ if shape.is_indexed() => 1 + P::Set::WORDS + len.div_ceil(BLOCK) * Self::BLOCK_WORDS,
            _ => 1 + len * Self::ROW_WORDS,
        }
    }

    /// Empties the shelf in `words`.
    #[inline(always)]
    pub(super) fn clear(words: &mut [u64]) {
        pack(0, 0).write(words);
    }

    /// Cuts the shelf in `words` down from one shape to another, and returns the facts it keeps.
    pub(super) fn trim(words: &mut [u64], from: Shape, to: Shape) -> usize {
        let (len, head) = unpack(u64::read(words));
        let len = if from.is_indexed() == to.is_indexed() {
            len.min(to.capacity)
        } else {
            0
        };
        pack(len, head.min(len)).write(words);
        len
    }

    /// Adds `fact` to the shelf in `words`.
    #[inline(always)]
    pub(super) fn push(words: &mut [u64], shape: Shape, fact: &Fact<P>) {
        let [count, words @ ..] = words else { return };
        let (len, head) = unpack(*count);
        let slot = if head < shape.capacity { head } else { 0 };
        *count = pack(len.max(slot + 1), slot + 1);
        if !shape.is_indexed() {
            return (fact.set, fact.note).write_at(words, slot);
        }
        let union = if len == 0 {
            fact.set
        } else {
            fact.set | P::Set::read(words)
        };
        union.write(words);
        let start = P::Set::WORDS + slot / BLOCK * Self::BLOCK_WORDS;
        let Some(block) = words.get_mut(start..start + Self::BLOCK_WORDS) else {
            return;
        };
        let Some((index, rows)) = block.split_at_mut_checked(Self::INDEX_WORDS) else {
            return;
        };
        (fact.set, fact.note).write_at(rows, slot % BLOCK);
        for (word, column) in index.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            column[slot % BLOCK] = fact.set.word(word);
        }
    }

    /// The shelf in `words`, unless it is empty.
    #[inline(always)]
    pub(super) fn open(words: &'a [u64], shape: Shape) -> Option<Self> {
        let (&count, words) = words.split_first()?;
        let (len, head) = unpack(count);
        (len > 0).then_some(Self {
            words,
            shape,
            len,
            head,
            puzzle: PhantomData,
        })
    }

    /// The fact in `row`.
    #[inline(always)]
    pub(super) fn fact(row: &[u64]) -> Option<Fact<P>> {
        let (set, note) = Words::read(row.get(..Self::ROW_WORDS)?);
        Some(Reason { set, note })
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn is_indexed(&self) -> bool {
        self.shape.is_indexed()
    }

    /// The newest fact within `set`, on a shelf that is not indexed.
    #[inline(always)]
    pub(super) fn newest_within(&self, set: P::Set) -> Option<Fact<P>> {
        let rows = self.words.get(..self.len * Self::ROW_WORDS)?;
        let (newer, older) = rows.split_at_checked(self.head * Self::ROW_WORDS)?;
        for mut rows in [newer, older] {
            while let Some((rest, row)) =
                rows.split_at_checked(rows.len().wrapping_sub(Self::ROW_WORDS))
            {
                if P::Set::read(row).is_subset(set) {
                    return Self::fact(row);
                }
                rows = rest;
            }
        }
        None
    }

    /// A set that contains every fact of an indexed shelf.
    #[inline(always)]
    pub(super) fn union(&self) -> P::Set {
        P::Set::read(self.words)
    }

    /// One block of an indexed shelf.
    #[inline(always)]
    pub(super) fn block(&self, number: usize) -> Option<Block<'a, P>> {
        let start = P::Set::WORDS + number * Self::BLOCK_WORDS;
        let block = self.words.get(start..)?.get(..Self::BLOCK_WORDS)?;
        let (index, rows) = block.split_at_checked(Self::INDEX_WORDS)?;
        let filled = (1 << self.len.saturating_sub(number * BLOCK).min(BLOCK)) - 1;
        Some(Block {
            index: index.as_chunks().0,
            rows,
            filled,
            puzzle: PhantomData,
        })
    }

    /// The blocks of an indexed shelf, newest first.
    #[inline(always)]
    pub(super) fn blocks(&self) -> impl Iterator<Item = Block<'a, P>> {
        let count = self.len.div_ceil(BLOCK);
        let (mut number, mut left) = (self.head.div_ceil(BLOCK), count);
        core::iter::from_fn(move || {
            left = left.checked_sub(1)?;
            number = if number == 0 { count } else { number } - 1;
            self.block(number)
        })
    }
}

impl<'a, P: Puzzle> Block<'a, P> {
    /// The rows whose fact passes the `tests`, one bit each.
    #[inline(always)]
    pub(super) fn sift(&self, sieve: impl Sieve, tests: &[Test]) -> u64 {
        self.sift_first::<BLOCK>(sieve, tests)
    }

    /// As [`sift`](Self::sift), of the first `ROWS` rows only.
    #[inline(always)]
    pub(super) fn sift_first<const ROWS: usize>(&self, sieve: impl Sieve, tests: &[Test]) -> u64 {
        u64::from(sieve.sift::<ROWS>(self.index, tests)) & self.filled
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &'a [u64] {
        let words = Shelf::<P>::ROW_WORDS;
        self.rows
            .get(row % BLOCK * words..(row % BLOCK + 1) * words)
            .unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn fact(&self, row: usize) -> Option<Fact<P>> {
        Shelf::<P>::fact(self.row(row))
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
