//! Random mazes whose walkers can be gathered.
//!
//! The free cells are connected, and that is enough. Let one walker follow a shortest path to where
//! another stands, again and again. The distance between them never grows, and it stays the same
//! only while the other is never blocked and so drifts in one direction, which the outer wall ends.
//! So any two walkers meet. Then all do, and can walk to a goal as one.

use alloc::vec;

use super::error::GenerateError;
use super::length::Recipe;
use super::room::Room;
use crate::{Aim, Maze, Random, Tile};

/// Mazes with an unbroken outer wall and connected free cells.
pub struct Gatherings {
    pub room: Room,
    /// At most the number of inner cells.
    pub goals: usize,
    /// From 1 to the number of inner cells, or `None` for one on every free cell.
    pub walkers: Option<usize>,
}

fn free_tile(walker: bool, goal: bool) -> Tile {
    match (walker, goal) {
        (false, false) => Tile::Floor,
        (true, false) => Tile::Walker,
        (false, true) => Tile::Goal,
        (true, true) => Tile::WalkerOnGoal,
    }
}

impl Gatherings {
    /// The free tile that may come and go without changing a number that was asked for.
    fn plain(&self) -> Tile {
        free_tile(self.walkers.is_none(), false)
    }

    fn is_connected(&self, tiles: &[Tile]) -> bool {
        let free = self.room.cells_where(|cell| tiles[cell] != Tile::Wall);
        let distances = self.room.distances(tiles, free.first().copied());
        !free.is_empty() && free.iter().all(|&cell| distances[cell].is_some())
    }

    fn with(&self, maze: &Maze, changes: &[(usize, Tile)]) -> Option<Maze> {
        (self.room).changed(maze, changes, |tiles| self.is_connected(tiles))
    }
}

impl Recipe for Gatherings {
    type Puzzle = Maze;

    fn admit(&self, length: usize) -> Result<(), GenerateError> {
        let refusal = match (self.walkers, self.goals, length) {
            (Some(1), 0, 1..) => "one walker with no goal is gathered already, in 0 moves",
            (Some(2..), 0 | 1, 0) => "no maze has length 0, as its walkers start apart",
            _ => return Ok(()),
        };
        Err(GenerateError::new(refusal))
    }

    fn fresh(&self, random: &mut Random) -> Maze {
        let room = self.room;
        let mut tiles = vec![Tile::Wall; room.cells()];
        let least_free = self.goals.max(self.walkers.unwrap_or(1));
        room.raise_walls(&mut tiles, least_free, random, |tiles| {
            self.is_connected(tiles)
        });

        let mut free = room.cells_where(|cell| tiles[cell] != Tile::Wall);
        random.shuffle(&mut free);
        // Walkers from the front and goals from the back, so that they share as few cells as can be.
        for (at, &cell) in free.iter().enumerate() {
            let walker = self.walkers.is_none_or(|walkers| at < walkers);
            tiles[cell] = free_tile(walker, at + self.goals >= free.len());
        }
        room.maze(Aim::Gather, &tiles)
    }

    /// Raises or removes one wall, or exchanges two cells that differ.
    fn varied(&self, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let tiles = maze.tiles();
        let inner = self.room.cells_where(|cell| self.room.is_inner(cell));
        inner.iter().find_map(|_| {
            let (cell, other) = (random.pick(&inner)?, random.pick(&inner)?);
            match tiles[cell] {
                tile if tile != tiles[other] => {
                    self.with(maze, &[(cell, tiles[other]), (other, tile)])
                }
                Tile::Wall => self.with(maze, &[(cell, self.plain())]),
                tile if tile == self.plain() => self.with(maze, &[(cell, Tile::Wall)]),
                _ => None,
            }
        })
    }

    /// Takes the walker farthest from a goal, or else from the first walker, that can be taken: it
    /// is walled up if every free cell has one, and else moved nearer.
    fn simplified(&self, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let (room, tiles) = (self.room, maze.tiles());
        let mut walkers = room.cells_where(|cell| tiles[cell] == Tile::Walker);
        let mut targets = room.cells_where(|cell| tiles[cell].is_goal());
        if targets.is_empty() {
            targets.extend(walkers.first());
        }
        let distances = room.distances(tiles, targets);
        random.shuffle(&mut walkers);
        // The farthest first, and of equals the last in the shuffle.
        let keyed =
            (walkers.into_iter().enumerate()).map(|(place, cell)| (distances[cell], place, cell));
        (crate::platform::sorted(keyed).into_iter().rev()).find_map(|(_, _, cell)| {
            if self.walkers.is_none() {
                return self.with(maze, &[(cell, Tile::Wall)]);
            }
            let is_nearer = |other: usize| distances[other] < distances[cell];
            let is_empty = |other: usize| tiles[other] != Tile::Wall && !tiles[other].has_walker();
            let places = room.cells_where(|other| is_empty(other) && is_nearer(other));
            let place = random.pick(&places)?;
            let arrived = free_tile(true, tiles[place].is_goal());
            self.with(maze, &[(cell, Tile::Floor), (place, arrived)])
        })
    }
}
