//! The facts of all levels in one ring, for a small store.
//!
//! A search lingers at a few levels at a time, and those then get most of the room. The newest fact
//! replaces the oldest, but one that has served in the ring's last few laps is spared, and counts as
//! new. The facts of a level are a *chain*, in which each links to the one before.
//!
//! No link is ever mended: a chain ends where it would lead to a younger fact. It may stray into
//! another chain, so a fact's level is tested before it is used.
//!
//! The words hold where each chain starts, and then the *slots*: a *tag*, a fact's set and
//! its note. A slot goes by the place of its tag, which holds its link in the low 16 bits, then its
//! [`LAPS`], and its level in the high half.

use core::marker::PhantomData;
use core::mem::replace;
use core::ops::ControlFlow;

use crate::bits::{Bits, Words};
use crate::puzzle::{Fact, Puzzle, Reason};

/// Levels that are this far apart share a chain.
const CHAINS: usize = 16;

/// The most facts that one push spares, so that no node takes long.
const MOST_SPARED: usize = 16;

/// A fact that serves gets all these bits, and loses one each time that it is spared.
const LAPS: u64 = 0b1111 << 16;

/// How far a ring has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ring {
    /// The slot to be filled next.
    hand: u16,
    /// The end of the slots that have been filled. What lies past it may look like a fact.
    end: u16,
}

impl Ring {
    pub(super) const EMPTY: Self = Self { hand: 0, end: 0 };
}

/// The pool in borrowed words.
pub(crate) struct Pool<'a, P> {
    ring: &'a mut Ring,
    starts: &'a mut [u64; CHAINS],
    slots: &'a mut [u64],
    puzzle: PhantomData<P>,
}

impl<'a, P: Puzzle> Pool<'a, P> {
    const SLOT_WORDS: usize = 1 + P::Set::WORDS + P::Note::WORDS;

    /// A flood of one word learns too few facts to gain by sparing any.
    const SPARES: bool = !(P::SHRINKS && P::Set::WORDS == 1);

    /// The pool in `words`, if they have room for one. They need not have been cleared.
    #[inline(always)]
    pub(super) fn new(ring: &'a mut Ring, words: &'a mut [u64]) -> Option<Self> {
        let (starts, slots) = words.split_first_chunk_mut()?;
        Some(Self {
            ring,
            starts,
            slots,
            puzzle: PhantomData,
        })
    }

    /// Offers `visit` the facts of `level` that lie within `set`, newest first, until it breaks off at
    /// one. Otherwise it says whether a fact has served. Returns what it broke off with.
    #[inline(always)]
    pub(crate) fn find<T>(
        &mut self,
        level: usize,
        set: P::Set,
        mut visit: impl FnMut(&Fact<P>) -> ControlFlow<T, bool>,
    ) -> Option<T> {
        let (mut slot, hand) = (
            usize::from(self.starts[level % CHAINS] as u16),
            usize::from(self.ring.hand),
        );
        let slots = self.slots.get_mut(..self.ring.end.into())?;
        loop {
            let (tag, row) = slots
                .get_mut(slot..slot + Self::SLOT_WORDS)?
                .split_first_mut()?;
            let link = usize::from(*tag as u16);
            if P::Set::read(row).is_subset(set) && *tag >> 32 == level as u64 {
                let (set, note) = Words::read(row);
                match visit(&Reason { set, note }) {
                    ControlFlow::Continue(has_served) if has_served && Self::SPARES => *tag |= LAPS,
                    ControlFlow::Continue(_) => {}
                    ControlFlow::Break(found) => {
                        *tag |= LAPS * u64::from(Self::SPARES);
                        return Some(found);
                    }
                }
            }
            // Counted from the hand, with wrapping, an older slot is less.
            if link.wrapping_sub(hand) >= slot.wrapping_sub(hand) {
                return None;
            }
            slot = link;
        }
    }

    /// Stores a fact of `level`, if there is room for any.
    #[inline(always)]
    pub(crate) fn push(self, fact: &Fact<P>, level: usize) -> Option<()> {
        let ring = self.ring;
        if ring.end == 0 {
            *self.starts = [0; _];
        }
        for spared in 0..MOST_SPARED + 1 {
            let hand = usize::from(ring.hand);
            let fits = hand + Self::SLOT_WORDS <= self.slots.len().min(u16::MAX.into());
            let slot = if fits { hand } else { 0 };
            let (tag, row) = self
                .slots
                .get_mut(slot..slot + Self::SLOT_WORDS)?
                .split_first_mut()?;
            let has_served = Self::SPARES && slot < ring.end.into() && *tag & LAPS != 0;
            let is_spared = has_served && spared < MOST_SPARED;
            let (level, laps) = match is_spared {
                true => (*tag >> 32, *tag >> 1 & LAPS),
                false => (level as u64, 0),
            };
            let link = replace(&mut self.starts[level as usize % CHAINS], slot as u64);
            *tag = level << 32 | laps | u64::from(link as u16);
            ring.hand = (slot + Self::SLOT_WORDS) as u16;
            ring.end = ring.end.max(ring.hand);
            if !is_spared {
                (fact.set, fact.note).write(row);
                break;
            }
        }
        Some(())
    }
}
