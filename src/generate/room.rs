//! The walled rectangle that a generated maze fills. Cells are numbered row by row.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use crate::{Aim, Maze, Random, Tile};

/// A rectangle of at least 3 by 3, whose border is the outer wall.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub width: usize,
    pub height: usize,
    /// The share of the inner cells that are wall.
    pub wall_percent: usize,
}

impl Room {
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn cells_where(self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.cells()).filter(|cell| test(*cell)).collect()
    }

    /// The cells east, north, south and west of `cell`, in that order, where there are any.
    pub fn neighbors(self, cell: usize) -> impl Iterator<Item = usize> {
        let (row, column) = (cell / self.width, cell % self.width);
        let east = (column + 1 < self.width).then(|| cell + 1);
        let north = (row > 0).then(|| cell - self.width);
        let south = (row + 1 < self.height).then(|| cell + self.width);
        let west = (column > 0).then(|| cell - 1);
        [east, north, south, west].into_iter().flatten()
    }

    pub fn is_inner(self, cell: usize) -> bool {
        self.neighbors(cell).count() == 4
    }

    pub fn maze(self, aim: Aim, tiles: &[Tile]) -> Maze {
        Maze::new(aim, self.width, self.height, tiles).expect("the family is within the limits")
    }

    /// The steps from each cell to the nearest of `sources`, where one can be reached.
    pub fn distances(
        self,
        tiles: &[Tile],
        sources: impl IntoIterator<Item = usize>,
    ) -> Vec<Option<usize>> {
        let mut pending: VecDeque<_> = sources.into_iter().map(|cell| (cell, 0)).collect();
        let mut distances = vec![None; self.cells()];
        while let Some((cell, distance)) = pending.pop_front() {
            if tiles[cell] != Tile::Wall && distances[cell].is_none() {
                distances[cell] = Some(distance);
                pending.extend(self.neighbors(cell).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    /// Puts a walker on every inner cell, and then raises walls in a random order. It passes over
    /// any wall that would leave the maze unsound, and keeps `least_free` cells free.
    pub fn raise_walls(
        self,
        tiles: &mut [Tile],
        least_free: usize,
        random: &mut Random,
        is_sound: impl Fn(&[Tile]) -> bool,
    ) {
        let mut free = self.cells_where(|cell| self.is_inner(cell));
        random.shuffle(&mut free);
        for &cell in &free {
            tiles[cell] = Tile::Walker;
        }

        let wanted = free.len() - (free.len() * self.wall_percent + 50) / 100;
        let mut free = VecDeque::from(free);
        // A cell that was passed over gets another turn once more walls stand.
        let mut passed_over = 0;
        while free.len() > wanted.max(least_free)
            && passed_over < free.len()
            && let Some(cell) = free.pop_front()
        {
            tiles[cell] = Tile::Wall;
            if is_sound(tiles) {
                passed_over = 0;
            } else {
                tiles[cell] = Tile::Walker;
                free.push_back(cell);
                passed_over += 1;
            }
        }
    }

    /// `maze` with the given tiles changed, if it stays sound.
    pub fn changed(
        self,
        maze: &Maze,
        changes: &[(usize, Tile)],
        is_sound: impl Fn(&[Tile]) -> bool,
    ) -> Option<Maze> {
        let mut tiles = maze.tiles().to_vec();
        for &(cell, tile) in changes {
            tiles[cell] = tile;
        }
        is_sound(&tiles).then(|| self.maze(maze.aim(), &tiles))
    }
}
