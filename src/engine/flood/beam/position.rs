//! The positions of one layer, and how a move changes one.
//!
//! A region is *untouched* if the flood neither holds nor borders it. A colour with no untouched
//! region is a free move, which is played at once.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, slots};
use super::vector::Vector;
use crate::beam::layers::Cost;
use crate::beam::shortlist::{make_room, scramble};

/// Sixty-four slots of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    pub(super) untouched: u64,
    pub(super) border: u64,
}

/// How many regions of one colour a position has.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) untouched: u16,
    pub(super) border: u16,
}

/// The part of a position whose size is the same on every board.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub(super) untouched: u32,
    /// A hash of the untouched regions. They alone decide how many paid moves are left.
    pub(super) hash: u64,
}

/// One position of a [`Layer`].
pub(super) struct Position<'a> {
    pub(super) summary: &'a mut Summary,
    pub(super) words: &'a mut [Word],
    pub(super) tallies: &'a mut [Tally],
    /// The steps from the border to each landmark, less one.
    pub(super) gaps: &'a mut Vector,
    /// For each colour, the steps from the border's regions of that colour. Flooded regions stay
    /// in, which is harmless, since their neighbours are nearer.
    pub(super) sides: &'a mut [Vector],
}

/// Positions side by side, so that a layer takes four allocations.
#[derive(Default)]
pub(super) struct Layer {
    summaries: Vec<Summary>,
    words: Vec<Word>,
    tallies: Vec<Tally>,
    /// Each position's gaps, and then its sides.
    vectors: Vec<Vector>,
}

impl Layer {
    /// The position before any move, free or paid. Its vectors are not measured.
    pub(super) fn start(graph: &Graph) -> Self {
        let mut words = vec![Word::default(); graph.words()];
        let mut tallies = vec![Tally::default(); graph.colors()];
        for (index, &slot) in graph.order.iter().enumerate() {
            let (word, bit) = (usize::from(slot / 64), 1 << (slot % 64));
            let tally = &mut tallies[graph.color_of_word(word)];
            if index < graph.bordering {
                words[word].border |= bit;
                tally.border += 1;
            } else {
                words[word].untouched |= bit;
                tally.untouched += 1;
            }
        }
        let untouched = (graph.order.len() - graph.bordering) as u32;
        Self {
            summaries: vec![Summary { untouched, hash: 0 }],
            words,
            tallies,
            vectors: vec![Vector::FAR; graph.colors() + 1],
        }
    }

    pub(super) fn bytes_each(graph: &Graph) -> usize {
        let by_color = size_of::<Tally>() + size_of::<Vector>();
        let fixed = size_of::<Summary>() + size_of::<Vector>();
        fixed + graph.words() * size_of::<Word>() + graph.colors() * by_color
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.summaries.len()
    }

    /// Empties the layer, with room for `len` positions.
    pub(super) fn clear(&mut self, graph: &Graph, len: usize) {
        make_room(&mut self.summaries, len);
        make_room(&mut self.words, len * graph.words());
        make_room(&mut self.tallies, len * graph.colors());
        make_room(&mut self.vectors, len * (graph.colors() + 1));
    }

    #[inline(always)]
    pub(super) fn get(&mut self, graph: &Graph, rank: usize) -> Position<'_> {
        let (words, colors) = (graph.words(), graph.colors());
        let (gaps, sides) = self.vectors[rank * (colors + 1)..][..=colors].split_at_mut(1);
        Position {
            summary: &mut self.summaries[rank],
            words: &mut self.words[rank * words..][..words],
            tallies: &mut self.tallies[rank * colors..][..colors],
            gaps: &mut gaps[0],
            sides,
        }
    }

    /// Adds a copy of a position of `other`, and returns the copy.
    #[inline(always)]
    pub(super) fn push(&mut self, graph: &Graph, other: &Self, rank: usize) -> Position<'_> {
        let (words, colors) = (graph.words(), graph.colors());
        self.summaries.push(other.summaries[rank]);
        (self.words).extend_from_slice(&other.words[rank * words..][..words]);
        (self.tallies).extend_from_slice(&other.tallies[rank * colors..][..colors]);
        (self.vectors).extend_from_slice(&other.vectors[rank * (colors + 1)..][..=colors]);
        self.get(graph, self.len() - 1)
    }

    #[inline(always)]
    pub(super) fn pop(&mut self, graph: &Graph) {
        let len = self.len() - 1;
        self.summaries.truncate(len);
        self.words.truncate(len * graph.words());
        self.tallies.truncate(len * graph.colors());
        self.vectors.truncate(len * (graph.colors() + 1));
    }
}

/// What playing a move needs beside the position.
pub(super) struct Player<'a> {
    pub(super) graph: &'a Graph,
    /// Each slot's steps to the landmarks.
    pub(super) steps: &'a [Vector],
    /// Room for [`Graph::edge_ends`] slots.
    pub(super) scratch: &'a mut [u16],
    /// Each move is added to these.
    pub(super) played: &'a mut Vec<u8>,
    pub(super) cost: &'a mut Cost,
}

impl Position<'_> {
    /// What the gaps would be after playing `color`.
    #[inline(always)]
    pub(super) fn gaps_after(&self, color: usize) -> Vector {
        self.sides[color].minus(2).min(self.gaps)
    }

    /// Plays `color` and then every free move.
    #[inline(always)]
    pub(super) fn play(&mut self, color: usize, player: &mut Player<'_>) {
        let (mut pending, mut color) = (0, color);
        loop {
            pending |= self.flood(color, player);
            player.played.push(player.graph.labels[color]);
            if pending == 0 {
                return;
            }
            color = pending.trailing_zeros() as usize;
            pending &= pending - 1;
        }
    }

    /// The first free move, of which there is one only before any move.
    pub(super) fn free_move(&self) -> Option<usize> {
        (self.tallies.iter()).position(|tally| tally.untouched == 0 && tally.border > 0)
    }

    /// Floods the border's regions of one colour, and returns the colours that this makes free.
    #[inline(always)]
    fn flood(&mut self, color: usize, player: &mut Player<'_>) -> u64 {
        let (graph, near) = (player.graph, &mut *player.scratch);
        *self.gaps = self.gaps_after(color);
        self.tallies[color].border = 0;
        let mut listed = 0;
        for word in graph.words_of(color) {
            for slot in slots(word, core::mem::take(&mut self.words[word].border)) {
                listed += graph.copy_neighbors(slot, &mut near[listed..]);
            }
        }
        // Whether a neighbour is untouched is a toss-up, so they are sifted without a branch.
        let mut touched = 0;
        for index in 0..listed {
            let slot = near[index];
            let word = &mut self.words[usize::from(slot / 64)];
            let bit = word.untouched & 1 << (slot % 64);
            word.untouched ^= bit;
            word.border |= bit;
            near[touched] = slot;
            touched += usize::from(bit != 0);
        }
        let (mut free, mut hash) = (0, self.summary.hash);
        for &slot in &near[..touched] {
            let color = graph.color_of_word(usize::from(slot / 64));
            self.sides[color] = self.sides[color].min(&player.steps[usize::from(slot)]);
            let tally = &mut self.tallies[color];
            tally.untouched -= 1;
            tally.border += 1;
            free |= u64::from(tally.untouched == 0) << color;
            hash ^= scramble(slot.into());
        }
        self.summary.hash = hash;
        self.summary.untouched -= touched as u32;
        *player.cost += (30 + 3 * listed + 4 * touched) as Cost;
        free
    }
}
