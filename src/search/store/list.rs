//! The facts of a shelf that refute moves of the node above it, noted in the shelf's own words.
//!
//! The words hold the number of entries, the moves that have any, the slot of each entry in 16 bits,
//! and then for each move its *choices*: the entries that refute it, one bit each.

use crate::bits::Bits;

/// The most entries, so that a word has a bit for each.
pub(crate) const ENTRIES: usize = 64;
/// The most facts of a shelf that has a list.
pub(crate) const MOST_SLOTS: usize = u16::MAX as usize;
/// The words before the choices.
pub(crate) const HEAD_WORDS: usize = 2 + ENTRIES / 4;

pub(crate) struct List<'a> {
    head: &'a mut [u64; HEAD_WORDS],
    choices: &'a mut [u64],
}

impl<'a> List<'a> {
    /// The list in `words`, if they have room for this many `moves`.
    #[inline(always)]
    pub(crate) fn new(words: &'a mut [u64], moves: usize) -> Option<Self> {
        let (head, choices) = words.split_first_chunk_mut()?;
        let choices = choices.get_mut(..moves)?;
        Some(Self { head, choices })
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        (self.head[0], self.head[1]) = (0, 0);
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.head[0] as usize
    }

    /// The moves that have a choice.
    #[inline(always)]
    pub(crate) fn moves(&self) -> u64 {
        self.head[1]
    }

    #[inline(always)]
    pub(crate) fn slot(&self, entry: usize) -> usize {
        usize::from((self.head[2 + entry % ENTRIES / 4] >> (entry % 4 * 16)) as u16)
    }

    /// Adds an entry to a list that is not full, and returns its bit.
    #[inline(always)]
    pub(crate) fn push(&mut self, slot: usize) -> u64 {
        let entry = self.len() % ENTRIES;
        let (word, shift) = (&mut self.head[2 + entry / 4], entry % 4 * 16);
        *word = *word & !(u64::MAX << shift) | (slot as u64) << shift;
        self.head[0] += 1;
        1 << entry
    }

    #[inline(always)]
    pub(crate) fn choices(&self, number: usize) -> u64 {
        let choices = self.choices.get(number).copied().unwrap_or(0);
        if self.moves().contains(number) {
            choices
        } else {
            0
        }
    }

    /// Adds `entries`, which may be none, to the choices of move `number`.
    #[inline(always)]
    pub(crate) fn offer(&mut self, number: usize, entries: u64) {
        let all = self.choices(number) | entries;
        if let Some(choices) = self.choices.get_mut(number) {
            *choices = all;
            self.head[1] |= u64::from(all != 0) << (number % 64);
        }
    }
}
