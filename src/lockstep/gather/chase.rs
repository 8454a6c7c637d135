//! Gathering with no search: one walker chases another until they meet, pair after pair.
//!
//! The chaser takes a shortest path to where its quarry stood, again and again. The quarry takes as
//! many steps, so the gap never grows. It stays the same only if the quarry is never blocked, and
//! then both have moved by the same offset, which is not zero and is also that of the next round. A
//! finite maze has no room for that to go on for ever, so any two walkers in one room meet.

use super::Gather;
use crate::bits::Bits;
use crate::grid::Direction;

/// A chase under way. It merges the walkers of each room, and leads a sole walker to a goal.
pub(crate) struct Chase<B> {
    walkers: B,
    chaser: B,
    quarry: B,
    /// For each direction, the cells whose shortest path to the end of this round starts that way.
    route: [B; 4],
}

impl<B: Bits> Chase<B> {
    pub(crate) fn new(walkers: B) -> Self {
        Self {
            walkers,
            chaser: B::EMPTY,
            quarry: B::EMPTY,
            route: [B::EMPTY; 4],
        }
    }

    /// Plays the next move. There is none once `maze` is solved, or each of several rooms has one
    /// walker left.
    pub(crate) fn next_move(&mut self, maze: &Gather<B>) -> Option<Direction> {
        if maze.is_gathered(self.walkers) {
            return None;
        }
        if self.chaser == self.quarry {
            (self.chaser, self.quarry) = self.next_pair(maze)?;
            self.route = [B::EMPTY; 4];
        }
        let direction = self.heading().or_else(|| {
            let sole = self.quarry.is_empty();
            self.find_route(maze, if sole { maze.goals } else { self.quarry });
            self.heading()
        })?;
        for cells in [&mut self.walkers, &mut self.chaser, &mut self.quarry] {
            *cells = maze.plan.walk(*cells, direction);
        }
        Some(direction)
    }

    /// A walker and the nearest other one, or a sole walker and nobody.
    fn next_pair(&self, maze: &Gather<B>) -> Option<(B, B)> {
        if self.walkers.len() == 1 {
            return Some((self.walkers, B::EMPTY));
        }
        let mut untried = self.walkers;
        while !untried.is_empty() {
            let chaser = maze.plan.distances.farthest(untried).lowest();
            untried ^= chaser;
            let (mut seen, mut ring) = (B::EMPTY, chaser);
            while !ring.is_empty() {
                seen |= ring;
                ring = maze.plan.around(ring).without(seen);
                if !(ring & untried).is_empty() {
                    return Some((chaser, (ring & untried).lowest()));
                }
            }
        }
        None
    }

    /// The chaser's next step on the route, unless it is at the end.
    fn heading(&self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.chaser.is_subset(self.route[direction as usize]))
    }

    /// Lays the route from the chaser to the nearest of `ends`.
    fn find_route(&mut self, maze: &Gather<B>, ends: B) {
        self.route = [B::EMPTY; 4];
        let (mut seen, mut ring) = (ends, ends);
        while !ring.is_empty() && !self.chaser.is_subset(seen) {
            let mut next = B::EMPTY;
            for direction in Direction::ALL {
                let nearing = maze.plan.sources(ring, direction).without(seen);
                self.route[direction as usize] |= nearing;
                next |= nearing;
            }
            (seen, ring) = (seen | next, next);
        }
    }
}
