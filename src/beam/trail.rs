//! How every position of every layer was reached, which outlasts the positions themselves.

use alloc::vec;
use alloc::vec::Vec;

use super::shortlist::Link;

#[derive(Clone, Copy)]
struct Entry {
    link: Link,
    /// Where the free moves that followed the link's move end in [`Trail::free_moves`].
    free_end: u32,
}

#[derive(Clone)]
pub(crate) struct Trail {
    /// The root, the positions of each later layer, and last those of the layer being built.
    entries: Vec<Entry>,
    free_moves: Vec<u8>,
    /// Where each complete layer starts among the entries, and where the last one ends.
    starts: Vec<usize>,
}

impl Trail {
    /// The bytes for each position, apart from its free moves.
    pub(super) const BYTES_EACH: usize = size_of::<Entry>();

    /// The root alone, which these free moves lead to.
    pub(super) fn new(opening: Vec<u8>) -> Self {
        let (link, free_end) = (Link::new(0, 0), opening.len() as u32);
        Self {
            entries: vec![Entry { link, free_end }],
            free_moves: opening,
            starts: vec![0, 1],
        }
    }

    pub(super) fn restart(&mut self) {
        self.entries.truncate(1);
        self.free_moves.truncate(self.entries[0].free_end as usize);
        self.starts.truncate(2);
    }

    /// Makes room for a layer. Doubling the list would waste too much of a beam's memory.
    pub(super) fn reserve(&mut self, positions: usize) {
        let len = self.entries.len();
        if self.entries.capacity() < len + positions {
            self.entries.reserve_exact(positions + len / 4 + 256);
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, link: Link, free_moves: &[u8]) {
        if !free_moves.is_empty() {
            self.free_moves.extend_from_slice(free_moves);
        }
        let free_end = self.free_moves.len() as u32;
        self.entries.push(Entry { link, free_end });
    }

    /// The positions of the layer that is being built.
    #[inline(always)]
    pub(super) fn pending(&self) -> usize {
        self.entries.len() - self.starts[self.layers()]
    }

    pub(super) fn end_layer(&mut self) {
        self.starts.push(self.entries.len());
    }

    /// The positions of the complete layers.
    pub(crate) fn len(&self) -> usize {
        self.starts[self.layers()]
    }

    /// The complete layers. Layer 0 is the root.
    #[inline(always)]
    pub(crate) fn layers(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub(crate) fn layer_len(&self, layer: usize) -> usize {
        self.starts[layer + 1] - self.starts[layer]
    }

    /// Replaces `out` with all the moves that lead to a position. Rank 0 was the most promising.
    pub(crate) fn path(&self, layer: usize, mut rank: usize, out: &mut Vec<u8>) {
        out.clear();
        let free_end = |index: usize| self.entries[index].free_end as usize;
        for start in self.starts[1..layer + 1].iter().rev() {
            let (index, link) = (start + rank, self.entries[start + rank].link);
            out.extend(
                self.free_moves[free_end(index - 1)..free_end(index)]
                    .iter()
                    .rev(),
            );
            out.push(link.step());
            rank = link.parent();
        }
        out.extend(self.free_moves[..free_end(0)].iter().rev());
        out.reverse();
    }
}
