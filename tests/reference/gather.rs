//! The rules of gathering.

use super::{Rules, WALKER, WALL, neighbor};

pub const GOAL: u8 = b'G';
pub const WALKER_ON_GOAL: u8 = b'B';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gathering {
    pub width: usize,
    pub height: usize,
    /// One tile a cell, row by row, and no exit. Off the grid is wall.
    pub tiles: Vec<u8>,
}

impl Gathering {
    pub fn new(width: usize, height: usize, tiles: Vec<u8>) -> Self {
        assert_eq!(tiles.len(), width * height);
        Self {
            width,
            height,
            tiles,
        }
    }

    /// A maze from rows of tiles with white space between them.
    pub fn parse(text: &str) -> Self {
        let rows: Vec<&str> = text.split_whitespace().collect();
        Self::new(rows[0].len(), rows.len(), rows.concat().into_bytes())
    }

    fn is_goal(&self, cell: usize) -> bool {
        matches!(self.tiles[cell], GOAL | WALKER_ON_GOAL)
    }
}

impl Rules for Gathering {
    /// The cells that hold a walker, in ascending order.
    type State = Vec<usize>;
    /// An index into [`DIRECTIONS`](super::DIRECTIONS).
    type Move = usize;

    fn start(&self) -> Vec<usize> {
        let has_walker = |&cell: &usize| matches!(self.tiles[cell], WALKER | WALKER_ON_GOAL);
        (0..self.tiles.len()).filter(has_walker).collect()
    }

    fn moves(&self, _: &Vec<usize>) -> Vec<usize> {
        vec![0, 1, 2, 3]
    }

    fn play(&self, walkers: &Vec<usize>, direction: usize) -> Vec<usize> {
        let walk = |&cell| match neighbor(self.width, self.height, cell, direction) {
            Some(next) if self.tiles[next] != WALL => next,
            _ => cell,
        };
        let mut walkers: Vec<usize> = walkers.iter().map(walk).collect();
        walkers.sort_unstable();
        walkers.dedup();
        walkers
    }

    fn is_solved(&self, walkers: &Vec<usize>) -> bool {
        if (0..self.tiles.len()).any(|cell| self.is_goal(cell)) {
            walkers.iter().all(|&cell| self.is_goal(cell))
        } else {
            walkers.len() <= 1
        }
    }

    fn bound(&self, walkers: &Vec<usize>) -> usize {
        usize::from(!self.is_solved(walkers))
    }
}
