//! The moves that each two walkers need when they are alone in the maze.
//!
//! A solution for all the walkers is one for any two of them, so every entry is a lower bound.

use alloc::vec;
use alloc::vec::Vec;

use super::floor::Floor;
use crate::beam::layers::Cost;

/// The cost of two walkers that no moves can solve.
pub(super) const NEVER: u16 = u16::MAX;
/// The pairs whose sources one piece of the search visits.
const PIECE: usize = 64;

/// The cells from which a step in one direction ends on some cell. Where there is none, the entry
/// is the number of no cell.
#[derive(Clone, Copy)]
struct Sources {
    /// The cell behind.
    moving: u16,
    /// The cell itself, if a walker stays there.
    staying: u16,
}

/// The table of pair costs, which a breadth-first search fills backward from the solved pairs.
#[derive(Default)]
pub(super) struct Pairs {
    /// A square with a row for each cell. A walker that is alone is paired with itself.
    costs: Vec<u16>,
    side: usize,
    sources: Vec<[Sources; 4]>,
    /// The pairs whose sources are being visited, and their cost.
    level: Vec<[u16; 2]>,
    moves: u16,
    /// The pairs that cost one more.
    next: Vec<[u16; 2]>,
}

impl Pairs {
    #[inline(always)]
    pub(super) fn row(&self, cell: u16) -> &[u16] {
        &self.costs[usize::from(cell) * self.side..][..self.side]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.costs[..])
    }

    /// Does a piece of the search, or returns that the table is complete.
    pub(super) fn fill(&mut self, floor: &Floor, cost: &mut Cost) -> bool {
        if self.side == 0 {
            self.seed(floor);
            *cost += (self.costs.len() + 2 * self.level.len()) as Cost;
        }
        if self.level.is_empty() {
            core::mem::swap(&mut self.level, &mut self.next);
            // Saturating keeps every entry a lower bound.
            self.moves = (self.moves + 1).min(NEVER - 2);
        }
        let (costs, side) = (&mut self.costs[..], self.side);
        let piece = self.level.drain(self.level.len().saturating_sub(PIECE)..);
        let is_complete = piece.len() == 0;
        *cost += 50 + 25 * piece.len() as Cost;
        // Whether a source is new is a toss-up, so they are sifted without a branch.
        let (mut unseen, mut count) = ([[0; 2]; 12 * PIECE + 1], 0);
        for [a, b] in piece {
            for (a, b) in self.sources[usize::from(a)]
                .iter()
                .zip(&self.sources[usize::from(b)])
            {
                for [a, b] in [
                    [a.moving, b.moving],
                    [a.moving, b.staying],
                    [a.staying, b.moving],
                ] {
                    unseen[count] = [a, b];
                    count += usize::from(costs[usize::from(a) * side + usize::from(b)] == NEVER);
                }
            }
        }
        let (mut new, moves) = (0, self.moves + 1);
        for index in 0..count {
            let [a, b] = unseen[index].map(usize::from);
            unseen[new] = unseen[index];
            new += usize::from(core::mem::replace(&mut costs[a * side + b], moves) == NEVER);
            costs[b * side + a] = moves;
        }
        self.next.extend_from_slice(&unseen[..new]);
        is_complete
    }

    fn seed(&mut self, floor: &Floor) {
        let nowhere = floor.landings.len();
        self.side = nowhere + 1;
        self.costs = vec![NEVER; self.side * self.side];
        // A pair with a source that is no cell must never look new.
        for cell in 0..self.side {
            self.costs[cell * self.side + nowhere] = 0;
            self.costs[nowhere * self.side + cell] = 0;
        }
        let (moving, staying) = (nowhere as u16, nowhere as u16);
        self.sources = vec![[Sources { moving, staying }; 4]; nowhere];
        for (cell, landings) in (0..).zip(&floor.landings) {
            for (direction, &landing) in landings.iter().enumerate() {
                let sources = &mut self.sources[usize::from(landing)][direction];
                if landing == cell {
                    sources.staying = cell;
                } else {
                    sources.moving = cell;
                }
            }
        }
        self.level = match &floor.goals {
            Some(goals) => (goals.iter().enumerate())
                .flat_map(|(index, &a)| goals[index..].iter().map(move |&b| [a, b]))
                .collect(),
            None => (0..nowhere as u16).map(|cell| [cell, cell]).collect(),
        };
        for pair in &self.level {
            let [a, b] = pair.map(usize::from);
            self.costs[a * self.side + b] = 0;
            self.costs[b * self.side + a] = 0;
        }
    }
}
