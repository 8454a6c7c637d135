//! Landmarks: untouched regions spread over the board, and every region's steps to each of them.
//!
//! They only guide the beam, so the steps need not be exact. That lets the work on any graph be
//! capped at a few passes over the part that is in reach.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, slots};
use super::position::{Layer, Position};
use super::vector::{LANDMARKS, Vector};
use crate::engine::beam::search::Cost;

/// No landmark is more steps than this from the border, so that steps fit in a byte.
const HORIZON: u8 = 252;
/// Choosing stops short once it has cost this many passes over the edges in reach.
const CHOOSING_PASSES: usize = 16;

pub(super) struct Landmarks {
    /// For each slot in reach, its steps to each landmark. A spare lane is never lowered.
    pub(super) steps: Vec<Vector>,
    chosen: Vec<u16>,
    /// The slots that some position has not flooded, up to the horizon, nearest first.
    in_reach: Vec<u16>,
    /// For each slot, its steps from the border or the nearest landmark, while choosing.
    nearest: Vec<u8>,
    queue: Vec<u16>,
    /// The best position's untouched regions at which these landmarks have served their turn.
    stale_at: u32,
}

impl Landmarks {
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            steps: vec![Vector::FAR; 64 * graph.words()],
            chosen: Vec::with_capacity(LANDMARKS),
            in_reach: Vec::with_capacity(graph.order.len()),
            nearest: vec![0; 64 * graph.words()],
            queue: vec![0; graph.order.len() + 1],
            stale_at: 0,
        }
    }

    #[inline(always)]
    pub(super) fn are_stale(&self, best: &Position<'_>) -> bool {
        best.summary.untouched <= self.stale_at
    }

    /// Chooses among the untouched regions of the layer's best position, each landmark the farthest
    /// from its border and from the earlier ones. The steps are then still to be swept.
    #[inline(always)]
    pub(super) fn choose(&mut self, graph: &Graph, layer: &mut Layer, cost: &mut Cost) {
        for &slot in &self.in_reach {
            self.steps[usize::from(slot)] = Vector::FAR;
        }
        // The best position's border comes last, after what only the others have left to flood.
        let mut others = vec![0; graph.words()];
        for rank in 1..layer.len() {
            for (bits, word) in others.iter_mut().zip(layer.get(graph, rank).words) {
                *bits |= word.untouched | word.border;
            }
        }
        *cost += (layer.len() * graph.words()) as Cost;
        let best = layer.get(graph, 0);
        self.in_reach.clear();
        let mut sources = 0;
        for (index, (word, bits)) in best.words.iter().zip(others).enumerate() {
            let behind = bits & !(word.untouched | word.border);
            self.in_reach
                .extend(slots(index, behind).map(|slot| slot as u16));
            for slot in slots(index, word.border) {
                self.queue[sources] = slot as u16;
                sources += 1;
            }
            for (byte, group) in self.nearest[64 * index..][..64]
                .as_chunks_mut::<8>()
                .0
                .iter_mut()
                .enumerate()
            {
                *group = (spread_bits((word.untouched >> (8 * byte)) as u8)
                    * u64::from(HORIZON + 1))
                .to_le_bytes();
            }
        }
        let (reached, pass) = self.spread(graph, sources);
        self.in_reach.extend(&self.queue[..reached]);
        let candidates = &self.in_reach[self.in_reach.len() - (reached - sources)..];
        let mut candidates = candidates.to_vec();
        let count = candidates.len() as u32;
        let is_everything = count == best.summary.untouched && count as usize <= LANDMARKS;
        self.stale_at = if is_everything {
            0
        } else {
            best.summary.untouched - count.div_ceil(2)
        };

        self.chosen.clear();
        let mut visits = pass;
        if candidates.len() <= LANDMARKS {
            self.chosen.append(&mut candidates);
        }
        // Nothing ever gets farther, so one pass finds all the landmarks at one distance.
        while let Some(farthest) = candidates
            .iter()
            .map(|&slot| self.nearest[usize::from(slot)])
            .max()
        {
            *cost += 2 * candidates.len() as Cost;
            for &slot in candidates.iter().rev() {
                if self.nearest[usize::from(slot)] == farthest && self.chosen.len() < LANDMARKS {
                    self.chosen.push(slot);
                    (self.nearest[usize::from(slot)], self.queue[0]) = (0, slot);
                    if visits < CHOOSING_PASSES * pass {
                        visits += self.spread(graph, 1).1;
                    }
                }
            }
            if self.chosen.len() == LANDMARKS {
                break;
            }
        }
        for (lane, &slot) in self.chosen.iter().enumerate() {
            self.steps[usize::from(slot)].0[lane] = 0;
        }
        *cost += (3 * visits + 10 * graph.words() + 4 * self.in_reach.len()) as Cost;
    }

    /// Lowers `nearest` outward from the first slots of the queue. Returns how many slots the
    /// queue then holds, and the edges followed.
    #[inline(always)]
    fn spread(&mut self, graph: &Graph, sources: usize) -> (usize, usize) {
        let (nearest, queue) = (&mut self.nearest[..], &mut self.queue[..]);
        let (mut next, mut len, mut visits) = (0, sources, 0);
        while next < len {
            let slot = usize::from(queue[next]);
            let steps = nearest[slot] + 1;
            next += 1;
            for &other in graph.neighbors(slot) {
                let known = &mut nearest[usize::from(other)];
                queue[len] = other;
                len += usize::from(steps < *known);
                *known = steps.min(*known);
            }
            visits += 2 + graph.neighbors(slot).len();
        }
        (len, visits)
    }

    /// Lowers each region's steps to one more than its neighbours', for all landmarks at once.
    #[inline(always)]
    pub(super) fn sweep(&mut self, graph: &Graph, inward: bool, cost: &mut Cost) {
        let (steps, len) = (&mut self.steps[..], self.in_reach.len());
        for index in 0..len {
            let slot = usize::from(self.in_reach[if inward { len - 1 - index } else { index }]);
            let mut least = Vector::FAR;
            for &other in graph.neighbors(slot) {
                least = least.min(&steps[usize::from(other)]);
            }
            steps[slot] = least.plus(1).min(&steps[slot]);
            *cost += 8 + graph.neighbors(slot).len() as Cost;
        }
    }

    /// Sets a position's vectors from the steps.
    #[inline(always)]
    pub(super) fn measure(&self, graph: &Graph, position: &mut Position<'_>, cost: &mut Cost) {
        let mut least = Vector::FAR;
        for color in 0..graph.colors() {
            let mut side = Vector::FAR;
            for word in graph.words_of(color) {
                for slot in slots(word, position.words[word].border) {
                    side = side.min(&self.steps[slot]);
                }
            }
            position.sides[color] = side;
            least = least.min(&side);
            *cost += 10 + 2 * Cost::from(position.tallies[color].border);
        }
        let mut wanted = Vector::ZERO;
        for (lane, &slot) in wanted.0.iter_mut().zip(&self.chosen) {
            let untouched = position.words[usize::from(slot / 64)].untouched >> (slot % 64) & 1;
            *lane = u8::MAX * untouched as u8;
        }
        *position.gaps = least.minus(1).min(&wanted);
        *cost += 80 + 3 * graph.words() as Cost;
    }
}

/// The eight bits of `bits` as the lowest bits of eight bytes.
#[inline(always)]
fn spread_bits(bits: u8) -> u64 {
    const ONES: u64 = u64::MAX / 255;
    let one_each = (u64::from(bits) * ONES) & 0x8040_2010_0804_0201;
    (one_each + 0x7f * ONES) >> 7 & ONES
}
