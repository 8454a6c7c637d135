//! What a layer's children compete in: a list of the best, and a set that spots repeats.

use alloc::vec::Vec;

/// How a position was reached: its parent's rank in the layer before, and the move.
#[derive(Clone, Copy)]
pub(crate) struct Link(u32);

impl Link {
    #[inline(always)]
    pub(crate) fn new(parent: usize, step: u8) -> Self {
        Self((parent as u32) << 8 | u32::from(step))
    }

    #[inline(always)]
    pub(crate) fn parent(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline(always)]
    pub(crate) fn step(self) -> u8 {
        self.0 as u8
    }
}

/// The children with the lowest scores. Of two with one score, the better parent's comes first.
#[derive(Default)]
pub(crate) struct Shortlist {
    /// Each is a score above a link, so that one comparison orders them.
    entries: Vec<u64>,
    places: usize,
    /// An entry that is not below this has lost already.
    cutoff: u64,
}

impl Shortlist {
    pub(crate) fn reset(&mut self, places: usize) {
        make_room(&mut self.entries, 2 * places);
        (self.places, self.cutoff) = (places, u64::MAX);
    }

    #[inline(always)]
    pub(crate) fn offer(&mut self, score: u32, link: Link) {
        let entry = u64::from(score) << 32 | u64::from(link.0);
        if entry < self.cutoff {
            self.entries.push(entry);
            if self.entries.len() == 2 * self.places {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.entries.len() > self.places {
            self.cutoff = *self.entries.select_nth_unstable(self.places).1;
            self.entries.truncate(self.places);
        }
    }

    /// Puts the list in order, after the last offer.
    pub(crate) fn close(&mut self) {
        self.trim();
        self.entries.sort_unstable();
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether every child that was offered is on the list.
    pub(crate) fn is_complete(&self) -> bool {
        self.cutoff == u64::MAX
    }

    #[inline(always)]
    pub(crate) fn get(&self, rank: usize) -> Option<Link> {
        self.entries.get(rank).map(|&entry| Link(entry as u32))
    }
}

/// A set of hashes in fixed memory. A newcomer evicts whatever has its slot, which at worst lets a
/// repeat through.
#[derive(Default)]
pub(crate) struct Seen(Vec<u32>);

impl Seen {
    /// The bytes for each hash that the set is meant to hold.
    pub(crate) const BYTES_EACH: usize = Self::SLOTS_EACH * size_of::<u32>();
    const SLOTS_EACH: usize = 8;

    pub(crate) fn reset(&mut self, hashes: usize) {
        make_room(&mut self.0, hashes * Self::SLOTS_EACH);
        self.0.resize(hashes * Self::SLOTS_EACH, 0);
    }

    /// The number of hashes that the set is meant to hold.
    pub(crate) fn capacity(&self) -> usize {
        self.0.len() / Self::SLOTS_EACH
    }

    /// The slot of a hash, and what marks it there. No mark is that of an empty slot.
    #[inline(always)]
    fn place(&self, hash: u64) -> (usize, u32) {
        let slot = ((hash >> 32) * self.0.len() as u64) >> 32;
        (slot as usize, hash as u32 | 1)
    }

    #[inline(always)]
    pub(crate) fn contains(&self, hash: u64) -> bool {
        let (slot, mark) = self.place(hash);
        self.0[slot] == mark
    }

    /// Returns whether `hash` is new.
    #[inline(always)]
    pub(crate) fn insert(&mut self, hash: u64) -> bool {
        let (slot, mark) = self.place(hash);
        core::mem::replace(&mut self.0[slot], mark) != mark
    }
}

/// Spreads every bit of `value` over the whole result.
#[inline(always)]
pub(crate) fn scramble(value: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = (value ^ value >> 32).wrapping_add(1).wrapping_mul(ODD);
    let twice = (once ^ once >> 29).wrapping_mul(ODD);
    twice ^ twice >> 32
}

/// Empties `list`, with room for `len` items. Growing it in place would copy the old items, and
/// might take twice the memory.
pub(crate) fn make_room<T>(list: &mut Vec<T>, len: usize) {
    list.clear();
    if list.capacity() < len {
        *list = Vec::new();
        list.reserve_exact(len + len / 4);
    }
}
