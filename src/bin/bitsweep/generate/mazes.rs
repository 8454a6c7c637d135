//! Random solvable mazes. The order of every draw is part of what a seed means.

use std::collections::VecDeque;

use bitsweep::Tile;

use super::length::Recipe;
use super::random::Random;
use super::size::Size;
use crate::puzzle::Maze;

/// Mazes by the judge's rules: exits in an outer wall, and a walker on every free cell inside.
///
/// The cell inside each exit is free, and every walker can reach an exit.
pub struct Mazes {
    /// At least 3 by 3.
    pub size: Size,
    /// The share of the inner cells that are wall.
    pub wall_percent: usize,
    /// From 1 to the number of [`exit_places`](Self::exit_places).
    pub exits: usize,
}

impl Mazes {
    /// The border without its corners.
    pub fn exit_places(&self) -> Vec<usize> {
        self.cells_where(|cell| !self.is_inner(cell) && self.inside_of(cell).is_some())
    }

    fn cells_where(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.size.cells()).filter(|cell| test(*cell)).collect()
    }

    fn is_inner(&self, cell: usize) -> bool {
        self.size.neighbors(cell).count() == 4
    }

    fn inside_of(&self, border_cell: usize) -> Option<usize> {
        self.size
            .neighbors(border_cell)
            .find(|cell| self.is_inner(*cell))
    }

    /// The steps from each cell to the nearest exit, where one can be reached.
    fn distances(&self, maze: &Maze) -> Vec<Option<usize>> {
        let exits = self.cells_where(|cell| maze.tiles[cell] == Tile::Exit);
        let mut pending: VecDeque<_> = exits.into_iter().map(|cell| (cell, 0)).collect();
        let mut distances = vec![None; self.size.cells()];
        while let Some((cell, distance)) = pending.pop_front() {
            if maze.tiles[cell] != Tile::Wall && distances[cell].is_none() {
                distances[cell] = Some(distance);
                pending.extend(self.size.neighbors(cell).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    /// Whether the maze keeps this family's promises.
    fn is_sound(&self, maze: &Maze) -> bool {
        let is_free = |cell: usize| maze.tiles[cell] == Tile::Walker;
        let distances = self.distances(maze);
        (0..self.size.cells()).all(|cell| match maze.tiles[cell] {
            Tile::Exit => self.inside_of(cell).is_some_and(is_free),
            Tile::Walker => distances[cell].is_some(),
            _ => true,
        })
    }

    /// Changes the given tiles if the maze stays sound.
    fn with(&self, maze: &Maze, changes: &[(usize, Tile)]) -> Option<Maze> {
        let mut maze = maze.clone();
        for &(cell, tile) in changes {
            maze.tiles[cell] = tile;
        }
        self.is_sound(&maze).then_some(maze)
    }
}

impl Recipe for Mazes {
    type Puzzle = Maze;

    /// Raises walls in an open room, in a random order, passing over any that would seal a cell in.
    fn fresh(&self, random: &mut Random) -> Maze {
        let mut maze = Maze {
            width: self.size.width,
            height: self.size.height,
            tiles: vec![Tile::Wall; self.size.cells()],
        };
        let mut places = self.exit_places();
        random.shuffle(&mut places);
        for cell in &places[..self.exits] {
            maze.tiles[*cell] = Tile::Exit;
        }
        let mut free = self.cells_where(|cell| self.is_inner(cell));
        random.shuffle(&mut free);
        for cell in &free {
            maze.tiles[*cell] = Tile::Walker;
        }

        let wanted = free.len() - (free.len() * self.wall_percent + 50) / 100;
        let mut free = VecDeque::from(free);
        // A cell that was passed over gets another turn once more walls stand.
        let mut passed_over = 0;
        while free.len() > wanted
            && passed_over < free.len()
            && let Some(cell) = free.pop_front()
        {
            if let Some(walled) = self.with(&maze, &[(cell, Tile::Wall)]) {
                (maze, passed_over) = (walled, 0);
            } else {
                free.push_back(cell);
                passed_over += 1;
            }
        }
        maze
    }

    /// Raises, removes or moves one wall, or moves one exit.
    fn varied(&self, maze: &Maze, random: &mut Random) -> Option<Maze> {
        let exits = self.cells_where(|cell| maze.tiles[cell] == Tile::Exit);
        (0..self.size.cells()).find_map(|_| {
            let cell = random.below(self.size.cells());
            let other = random.below(self.size.cells());
            match (maze.tiles[cell], self.is_inner(cell)) {
                (Tile::Wall, false) => self.with(
                    maze,
                    &[(cell, Tile::Exit), (random.pick(&exits)?, Tile::Wall)],
                ),
                (Tile::Wall, true) if maze.tiles[other] == Tile::Walker => {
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
        let distances = self.distances(maze);
        let farthest = distances.iter().max()?;
        let cell = random.pick(&self.cells_where(|cell| distances[cell] == *farthest))?;
        self.with(maze, &[(cell, Tile::Wall)])
    }
}
