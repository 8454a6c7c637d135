//! Random mazes that every walker can leave.

use alloc::vec;
use alloc::vec::Vec;

use super::error::GenerateError;
use super::length::Recipe;
use super::room::Room;
use crate::{Aim, Maze, Random, Tile};

/// Mazes by the judge's rules: exits in an outer wall, and a walker on every free cell inside.
///
/// The cell inside each exit is free, and every walker can reach an exit.
pub struct Escapes {
    pub room: Room,
    /// From 1 to the number of [`exit_places`](Self::exit_places).
    pub exits: usize,
}

impl Escapes {
    /// The border without its corners.
    pub fn exit_places(&self) -> Vec<usize> {
        let room = self.room;
        room.cells_where(|cell| !room.is_inner(cell) && self.inside_of(cell).is_some())
    }

    fn inside_of(&self, border_cell: usize) -> Option<usize> {
        let room = self.room;
        room.neighbors(border_cell)
            .find(|cell| room.is_inner(*cell))
    }

    fn exits_of(&self, tiles: &[Tile]) -> Vec<usize> {
        self.room.cells_where(|cell| tiles[cell] == Tile::Exit)
    }

    /// Whether the maze keeps this family's promises.
    fn is_sound(&self, tiles: &[Tile]) -> bool {
        let is_free = |cell: usize| tiles[cell] == Tile::Walker;
        let distances = self.room.distances(tiles, self.exits_of(tiles));
        (0..tiles.len()).all(|cell| match tiles[cell] {
            Tile::Exit => self.inside_of(cell).is_some_and(is_free),
            Tile::Walker => distances[cell].is_some(),
            _ => true,
        })
    }

    fn with(&self, maze: &Maze, changes: &[(usize, Tile)]) -> Option<Maze> {
        (self.room).changed(maze, changes, |tiles| self.is_sound(tiles))
    }
}

impl Recipe for Escapes {
    type Puzzle = Maze;

    fn admit(&self, length: usize) -> Result<(), GenerateError> {
        match length {
            0 => Err(GenerateError::new(
                "no maze has length 0, as each holds a walker",
            )),
            _ => Ok(()),
        }
    }

    fn fresh(&self, random: &mut Random) -> Maze {
        let mut tiles = vec![Tile::Wall; self.room.cells()];
        let mut places = self.exit_places();
        random.shuffle(&mut places);
        for &cell in &places[..self.exits] {
            tiles[cell] = Tile::Exit;
        }
        (self.room).raise_walls(&mut tiles, 1, random, |tiles| self.is_sound(tiles));
        self.room.maze(Aim::Escape, &tiles)
    }

    /// Raises, removes or moves one wall, or moves one exit.
    fn varied(&self, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let tiles = maze.tiles();
        let exits = self.exits_of(tiles);
        (0..tiles.len()).find_map(|_| {
            let (cell, other) = (random.below(tiles.len()), random.below(tiles.len()));
            match (tiles[cell], self.room.is_inner(cell)) {
                (Tile::Wall, false) => self.with(
                    maze,
                    &[(cell, Tile::Exit), (random.pick(&exits)?, Tile::Wall)],
                ),
                (Tile::Wall, true) if tiles[other] == Tile::Walker => {
                    self.with(maze, &[(cell, Tile::Walker), (other, Tile::Wall)])
                }
                (Tile::Wall, true) => self.with(maze, &[(cell, Tile::Walker)]),
                (Tile::Walker, _) => self.with(maze, &[(cell, Tile::Wall)]),
                _ => None,
            }
        })
    }

    /// Walls up one of the cells farthest from an exit.
    fn simplified(&self, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let (room, tiles) = (self.room, maze.tiles());
        let distances = room.distances(tiles, self.exits_of(tiles));
        let farthest = distances.iter().max()?;
        let cell = random.pick(&room.cells_where(|cell| distances[cell] == *farthest))?;
        self.with(maze, &[(cell, Tile::Wall)])
    }
}
