//! Landmarks: untouched regions spread over the board, and every region's steps to each of them.
//!
//! They only guide the beam, so the steps need not be exact. That lets the work on any graph be
//! capped at a few passes over the part that is in reach.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, slots};
use super::position::{Layer, Position};
use super::vector::{LANDMARKS, Vector};
use crate::beam::layers::Cost;

/// No landmark is more steps than this from the border, so that steps fit in a byte.
const HORIZON: u8 = 252;
/// Choosing stops short once it has cost this many passes over the edges in reach.
const CHOOSING_PASSES: usize = 8;
/// The sweeps of a large, dense graph stop short after about twice this many edges.
const SWEPT_EDGES: usize = 1 << 19;

pub(super) struct Landmarks {
    /// For each slot in reach, its steps to each landmark. A spare lane stays far.
    pub(super) steps: Vec<Vector>,
    /// How many sweeps the latest choice wants.
    pub(super) sweeps: usize,
    /// Each value gives other landmarks.
    pub(super) variant: u64,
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
            sweeps: 0,
            variant: 0,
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

    /// Chooses among the untouched regions of the layer's best position, to serve until half of
    /// those in reach are touched. The steps are then still to be swept.
    #[inline(always)]
    pub(super) fn choose(&mut self, graph: &Graph, layer: &mut Layer, cost: &mut Cost) {
        for &slot in &self.in_reach {
            self.steps[usize::from(slot)] = Vector::FAR;
        }
        let border = self.begin_at_best_border(graph, layer);
        let (reached, pass) = self.spread(graph, border);
        let first_candidate = self.in_reach.len() + border;
        self.in_reach.extend(&self.queue[..reached]);

        // Paths wind, so each sweep carries the steps only so far. The last must be inward.
        let depth = usize::from(self.nearest[usize::from(self.queue[reached - 1])]);
        let round_trips = (depth + 25) / 30;
        self.sweeps = 1 + 2 * round_trips.min(SWEPT_EDGES / graph.edge_ends());

        let (untouched, candidates) = (layer.get(graph, 0).summary.untouched, reached - border);
        self.stale_at = untouched - candidates.div_ceil(2) as u32;
        self.chosen.clear();
        if candidates > LANDMARKS {
            self.choose_far_apart(graph, first_candidate, pass, cost);
        } else {
            self.chosen.extend(&self.in_reach[first_candidate..]);
            // If every untouched region is a landmark, no later choice can be better.
            self.stale_at *= u32::from(untouched as usize > candidates);
        }
        for (lane, &slot) in self.chosen.iter().enumerate() {
            self.steps[usize::from(slot)].0[lane] = 0;
        }
        *cost += (3 * pass + (layer.len() + 10) * graph.words() + 4 * reached) as Cost;
    }

    /// Queues the best position's border and returns its size. In reach is then only what that
    /// position has flooded and some other has not.
    #[inline(always)]
    fn begin_at_best_border(&mut self, graph: &Graph, layer: &mut Layer) -> usize {
        let mut unflooded = vec![0; graph.words()];
        for rank in 1..layer.len() {
            for (bits, word) in unflooded.iter_mut().zip(layer.get(graph, rank).words) {
                *bits |= word.untouched | word.border;
            }
        }
        self.in_reach.clear();
        let mut border = 0;
        for (index, word) in layer.get(graph, 0).words.iter().enumerate() {
            let behind = unflooded[index] & !(word.untouched | word.border);
            (self.in_reach).extend(slots(index, behind).map(|slot| slot as u16));
            for slot in slots(index, word.border) {
                self.queue[border] = slot as u16;
                border += 1;
            }
            let groups = self.nearest[64 * index..][..64].as_chunks_mut().0;
            for (group, bits) in groups.iter_mut().zip(word.untouched.to_le_bytes()) {
                *group = (bits_as_bytes(bits) * u64::from(HORIZON + 1)).to_le_bytes();
            }
        }
        border
    }

    /// Takes each landmark as far as can be from the border and from the earlier ones, among the
    /// slots in reach from `first` on.
    #[inline(always)]
    fn choose_far_apart(&mut self, graph: &Graph, first: usize, pass: usize, cost: &mut Cost) {
        let (in_reach, mut visits) = (core::mem::take(&mut self.in_reach), 0);
        let candidates = &in_reach[first..];
        // Where the list is cut decides among candidates that are equally far.
        let cut = self.variant.wrapping_mul(7919) % candidates.len() as u64;
        let (near, far) = candidates.split_at(candidates.len() - cut as usize);
        // Nothing ever gets farther, so one look at each finds all the landmarks at one distance.
        while self.chosen.len() < LANDMARKS {
            let distances = candidates
                .iter()
                .map(|&slot| self.nearest[usize::from(slot)]);
            let farthest = distances.fold(0, u8::max);
            *cost += candidates.len() as Cost;
            for part in [near, far] {
                for &slot in part.iter().rev() {
                    if self.nearest[usize::from(slot)] == farthest && self.chosen.len() < LANDMARKS
                    {
                        self.chosen.push(slot);
                        (self.nearest[usize::from(slot)], self.queue[0]) = (0, slot);
                        if visits < CHOOSING_PASSES * pass {
                            visits += self.spread(graph, 1).1;
                        }
                    }
                }
            }
        }
        self.in_reach = in_reach;
        *cost += 3 * visits as Cost;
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
fn bits_as_bytes(bits: u8) -> u64 {
    const ONES: u64 = u64::MAX / 255;
    let one_each = (u64::from(bits) * ONES) & 0x8040_2010_0804_0201;
    (one_each + 0x7f * ONES) >> 7 & ONES
}
