//! A maze's free cells, and the moves that each two walkers need when they are alone in it.
//!
//! A solution for all the walkers is one for any two of them, so every entry is a lower bound.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::beam::search::Cost;
use crate::game::{Aim, Maze};
use crate::grid::{Direction, Tile};

/// The cost of two walkers that no moves can solve.
pub(super) const NEVER: u16 = u16::MAX;

/// The cells that a walker can reach, by number.
pub(super) struct Floor {
    /// Where a step from each cell ends, in the order of `Direction::ALL`. The last cell stands for
    /// the outside, and no step leaves it.
    pub(super) landings: Vec<[u16; 4]>,
    pub(super) walkers: Vec<u16>,
    /// The cells on which walkers may end, or `None` if they must meet on any one.
    goals: Option<Vec<u16>>,
}

impl Floor {
    pub(super) fn new(maze: &Maze) -> Self {
        let (tiles, escapes) = (maze.tiles(), maze.aim() == Aim::Escape);
        let is_goal = |cell: usize| matches!(tiles[cell], Tile::Goal | Tile::WalkerOnGoal);
        let is_exit = |cell: usize| escapes && tiles[cell] == Tile::Exit;
        let steps = |cell: usize| Direction::ALL.map(|direction| maze.step(cell, direction));

        let is_walker = |&cell: &usize| matches!(tiles[cell], Tile::Walker | Tile::WalkerOnGoal);
        let mut cells: Vec<usize> = (0..tiles.len()).filter(is_walker).collect();
        let walkers: Vec<u16> = (0..cells.len() as u16).collect();
        let mut numbers = vec![None; tiles.len()];
        for (&cell, &number) in cells.iter().zip(&walkers) {
            numbers[cell] = Some(number);
        }
        let mut visited = 0;
        while let Some(&cell) = cells.get(visited) {
            visited += 1;
            for next in steps(cell) {
                if numbers[next].is_none() && !is_exit(next) {
                    numbers[next] = Some(cells.len() as u16);
                    cells.push(next);
                }
            }
        }

        let outside = cells.len() as u16;
        let landings =
            (cells.iter()).map(|&cell| steps(cell).map(|next| numbers[next].unwrap_or(outside)));
        let goals = if escapes {
            Some(vec![outside])
        } else {
            let goals = || (0..tiles.len()).filter(|&cell| is_goal(cell));
            (goals().next()).map(|_| goals().filter_map(|cell| numbers[cell]).collect())
        };
        Self {
            landings: landings.chain([[outside; 4]]).collect(),
            walkers,
            goals,
        }
    }

    #[inline(always)]
    pub(super) fn outside(&self) -> u16 {
        (self.landings.len() - 1) as u16
    }

    pub(super) fn is_solved(&self) -> bool {
        match &self.goals {
            Some(goals) => self.walkers.iter().all(|walker| goals.contains(walker)),
            None => self.walkers.len() <= 1,
        }
    }
}

/// The table of pair costs, which a breadth-first search fills backward from the solved pairs.
#[derive(Default)]
pub(super) struct Pairs {
    /// A square with a row for each cell. A walker that is alone is paired with itself.
    costs: Vec<u16>,
    side: usize,
    /// For each direction and cell, the cells whose step ends there.
    sources: Vec<Vec<u16>>,
    queue: Vec<[u16; 2]>,
    expanded: usize,
}

impl Pairs {
    #[inline(always)]
    pub(super) fn row(&self, cell: u16) -> &[u16] {
        &self.costs[usize::from(cell) * self.side..][..self.side]
    }

    /// Does a piece of the search, or returns that the table is complete.
    pub(super) fn fill(&mut self, floor: &Floor, cost: &mut Cost) -> bool {
        if self.side == 0 {
            self.seed(floor);
            *cost += (self.costs.len() + 200 * self.side) as Cost;
        }
        if self.queue.is_empty() {
            return true;
        }
        for _ in 0..1024 {
            let Some(&[a, b]) = self.queue.get(self.expanded) else {
                (self.queue, self.sources) = (Vec::new(), Vec::new());
                break;
            };
            self.expanded += 1;
            // Saturating keeps the entry a lower bound.
            let moves = (self.row(a)[usize::from(b)] + 1).min(NEVER - 1);
            for direction in 0..4 {
                let [a, b] = [a, b].map(|cell| 4 * usize::from(cell) + direction);
                for i in 0..self.sources[a].len() {
                    for j in 0..self.sources[b].len() {
                        self.reach(self.sources[a][i], self.sources[b][j], moves);
                    }
                }
            }
            *cost += 50;
        }
        false
    }

    fn seed(&mut self, floor: &Floor) {
        self.side = floor.landings.len();
        self.costs = vec![NEVER; self.side * self.side];
        self.queue = Vec::with_capacity(self.side * (self.side + 1) / 2);
        self.sources = vec![Vec::new(); 4 * self.side];
        for (cell, landings) in floor.landings.iter().enumerate() {
            for (direction, &landing) in landings.iter().enumerate() {
                self.sources[4 * usize::from(landing) + direction].push(cell as u16);
            }
        }
        match &floor.goals {
            Some(goals) => {
                for (index, &a) in goals.iter().enumerate() {
                    goals[index..].iter().for_each(|&b| self.reach(a, b, 0));
                }
            }
            None => (0..floor.outside()).for_each(|cell| self.reach(cell, cell, 0)),
        }
    }

    #[inline(always)]
    fn reach(&mut self, a: u16, b: u16, moves: u16) {
        let (row, column) = (usize::from(a), usize::from(b));
        if self.costs[row * self.side + column] == NEVER {
            self.costs[row * self.side + column] = moves;
            self.costs[column * self.side + row] = moves;
            self.queue.push([a, b]);
        }
    }
}
