//! The rules of lockstep escape.

use std::collections::VecDeque;

use super::{Rules, neighbor};

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';
pub const WALKER: u8 = b'S';
pub const EXIT: u8 = b'E';

/// The name of each move.
pub const DIRECTIONS: [&str; 4] = ["east", "north", "south", "west"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub width: usize,
    pub height: usize,
    /// One tile a cell, row by row. Off the grid is wall.
    pub tiles: Vec<u8>,
    /// Steps from each cell to the nearest exit, or `usize::MAX`.
    distances: Vec<usize>,
}

impl Maze {
    pub fn new(width: usize, height: usize, tiles: Vec<u8>) -> Self {
        assert_eq!(tiles.len(), width * height);
        let mut distances = vec![usize::MAX; tiles.len()];
        let exits = (0..tiles.len()).filter(|&cell| tiles[cell] == EXIT);
        let mut queue: VecDeque<_> = exits.map(|cell| (cell, 0)).collect();
        while let Some((cell, distance)) = queue.pop_front() {
            if tiles[cell] != WALL && distances[cell] == usize::MAX {
                distances[cell] = distance;
                let around = (0..4).filter_map(|way| neighbor(width, height, cell, way));
                queue.extend(around.map(|next| (next, distance + 1)));
            }
        }
        Self {
            width,
            height,
            tiles,
            distances,
        }
    }

    /// The judge's maze: non-zero is wall, a free border cell is an exit, and any other has a walker.
    pub fn from_walls(width: usize, height: usize, walls: &[u8]) -> Self {
        let on_border = |cell| (0..4).any(|way| neighbor(width, height, cell, way).is_none());
        let tile = |cell: usize| match walls[cell] {
            0 if on_border(cell) => EXIT,
            0 => WALKER,
            _ => WALL,
        };
        Self::new(width, height, (0..walls.len()).map(tile).collect())
    }

    /// A maze from rows of tiles with white space between them.
    pub fn parse(text: &str) -> Self {
        let rows: Vec<&str> = text.split_whitespace().collect();
        Self::new(rows[0].len(), rows.len(), rows.concat().into_bytes())
    }

    /// Every maze of a file in the judge's form: a size, then that many rows of 0 and 1.
    pub fn parse_judge(text: &str) -> Vec<Self> {
        let mut words = text.split_whitespace();
        let mut mazes = Vec::new();
        while let Some(size) = words.next() {
            let size = size.parse().expect("a size");
            let digits = words.by_ref().take(size).flat_map(str::bytes);
            let walls: Vec<u8> = digits.map(|digit| digit - b'0').collect();
            mazes.push(Self::from_walls(size, size, &walls));
        }
        mazes
    }

    /// 1 for each wall and 0 for any other cell.
    pub fn walls(&self) -> Vec<u8> {
        let is_wall = |&tile| u8::from(tile == WALL);
        self.tiles.iter().map(is_wall).collect()
    }

    /// Whether no path leads from `cell` to an exit.
    pub fn is_sealed(&self, cell: usize) -> bool {
        self.distances[cell] == usize::MAX
    }
}

impl Rules for Maze {
    /// The cells that hold a walker, in ascending order.
    type State = Vec<usize>;
    /// An index into [`DIRECTIONS`].
    type Move = usize;

    fn start(&self) -> Vec<usize> {
        let cells = 0..self.tiles.len();
        cells.filter(|&cell| self.tiles[cell] == WALKER).collect()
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
        walkers.retain(|&cell| self.tiles[cell] != EXIT);
        walkers.sort_unstable();
        walkers.dedup();
        walkers
    }

    fn is_solved(&self, walkers: &Vec<usize>) -> bool {
        walkers.is_empty()
    }

    /// The farthest walker's distance from an exit.
    fn bound(&self, walkers: &Vec<usize>) -> usize {
        let distances = walkers.iter().map(|&cell| self.distances[cell]);
        distances.max().unwrap_or(0)
    }
}
