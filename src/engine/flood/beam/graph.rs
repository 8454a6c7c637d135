//! The regions that are still to flood, numbered to suit a beam's bit sets.
//!
//! A region's number here is its *slot*. Slots go colour by colour, and each colour starts a new
//! word, so a move reads a few words that are all its own.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::game::{Adjacency, RegionGraph};

/// A list of neighbours can be read in blocks of this many, past its end.
pub(super) const BLOCK: usize = 8;

pub(super) struct Graph {
    /// The puzzle's name for each colour that is left.
    pub(super) labels: Vec<u8>,
    /// The slots that hold a region, nearest to the flood first.
    pub(super) order: Vec<u16>,
    /// How many of those border the flood.
    pub(super) bordering: usize,
    pub(super) lower_bound: usize,
    /// Where each colour's words start, and where the last one's end.
    first_word: Vec<usize>,
    color_of_word: Vec<u8>,
    color_of_label: [u8; 256],
    first_edge: Vec<u32>,
    edges: Vec<u16>,
}

impl Graph {
    /// Leaves out the flood.
    pub(super) fn new(regions: &RegionGraph) -> Self {
        let adjacency = regions.adjacency();
        let (order, steps) = by_distance(&adjacency, regions.len());
        let mut counts = [0_usize; 256];
        let (mut colors, mut lower_bound) = (0, 0);
        for &region in order.iter().rev() {
            let count = &mut counts[usize::from(regions.color(region.into()))];
            colors += usize::from(*count == 0);
            *count += 1;
            // A move floods only what borders the flood. So the regions at least `d` steps away
            // are all left after `d - 1` moves, and each of their colours takes one more.
            lower_bound = lower_bound.max(usize::from(steps[usize::from(region)]) - 1 + colors);
        }

        let labels: Vec<u8> = (0..=255).filter(|&l| counts[usize::from(l)] > 0).collect();
        let (mut first_word, mut color_of_word) = (vec![0], Vec::new());
        let (mut next_slot, mut color_of_label) = ([0_u16; 256], [0; 256]);
        for (color, &label) in labels.iter().enumerate() {
            next_slot[usize::from(label)] = 64 * color_of_word.len() as u16;
            color_of_label[usize::from(label)] = color as u8;
            let end = color_of_word.len() + counts[usize::from(label)].div_ceil(64);
            color_of_word.resize(end, color as u8);
            first_word.push(end);
        }

        const NONE: u16 = u16::MAX;
        let mut slot_of = vec![NONE; regions.len()];
        let mut region_in = vec![NONE; 64 * color_of_word.len()];
        let mut ends = 0;
        for &region in &order {
            let slot = &mut next_slot[usize::from(regions.color(region.into()))];
            (slot_of[usize::from(region)], region_in[usize::from(*slot)]) = (*slot, region);
            *slot += 1;
            ends += adjacency.of(region.into()).len();
        }
        let mut first_edge = Vec::with_capacity(region_in.len() + 1);
        let mut edges = Vec::with_capacity(ends + BLOCK);
        for region in region_in {
            first_edge.push(edges.len() as u32);
            if region != NONE {
                let slots = adjacency.of(region.into()).iter();
                edges.extend(
                    slots
                        .map(|&r| slot_of[usize::from(r)])
                        .filter(|&s| s != NONE),
                );
            }
        }
        first_edge.push(edges.len() as u32);
        edges.extend([0; BLOCK]);

        Self {
            labels,
            bordering: order.partition_point(|&region| steps[usize::from(region)] == 1),
            order: order.iter().map(|&r| slot_of[usize::from(r)]).collect(),
            lower_bound,
            first_word,
            color_of_word,
            color_of_label,
            first_edge,
            edges,
        }
    }

    #[inline(always)]
    pub(super) fn colors(&self) -> usize {
        self.labels.len()
    }

    #[inline(always)]
    pub(super) fn words(&self) -> usize {
        self.color_of_word.len()
    }

    /// The length of all lists of neighbours together, and a block more.
    pub(super) fn edge_ends(&self) -> usize {
        self.edges.len()
    }

    #[inline(always)]
    pub(super) fn words_of(&self, color: usize) -> Range<usize> {
        self.first_word[color]..self.first_word[color + 1]
    }

    #[inline(always)]
    pub(super) fn color_of_word(&self, word: usize) -> usize {
        self.color_of_word[word].into()
    }

    #[inline(always)]
    pub(super) fn color_named(&self, label: u8) -> usize {
        self.color_of_label[usize::from(label)].into()
    }

    #[inline(always)]
    pub(super) fn neighbors(&self, slot: usize) -> &[u16] {
        &self.edges[self.first_edge[slot] as usize..self.first_edge[slot + 1] as usize]
    }

    /// Writes the neighbours of `slot` at the start of `out`, and returns their number. Copying a
    /// whole block spares the branch on that number, which no processor can predict.
    #[inline(always)]
    pub(super) fn copy_neighbors(&self, slot: usize, out: &mut [u16]) -> usize {
        let first = self.first_edge[slot] as usize;
        let count = self.first_edge[slot + 1] as usize - first;
        out[..BLOCK].copy_from_slice(&self.edges[first..first + BLOCK]);
        if count > BLOCK {
            out[..count].copy_from_slice(&self.edges[first..first + count]);
        }
        count
    }
}

/// The regions that the flood can reach, nearest first, and every region's steps from it.
fn by_distance(adjacency: &Adjacency, regions: usize) -> (Vec<u16>, Vec<u16>) {
    let (mut steps, mut queue, mut next) = (vec![u16::MAX; regions], vec![0_u16], 0);
    steps[0] = 0;
    while let Some(&region) = queue.get(next) {
        next += 1;
        for &other in adjacency.of(region.into()) {
            if steps[usize::from(other)] == u16::MAX {
                steps[usize::from(other)] = steps[usize::from(region)] + 1;
                queue.push(other);
            }
        }
    }
    queue.remove(0);
    (queue, steps)
}

/// The slots of the bits of one word of a set.
#[inline(always)]
pub(super) fn slots(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let slot = (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        slot
    })
}
