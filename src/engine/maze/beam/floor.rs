//! A maze as numbered cells and the steps between them.

use alloc::vec;
use alloc::vec::Vec;

use crate::game::{Aim, Maze};
use crate::grid::{Direction, Tile};

/// The cells that a walker can reach, by number. An exit is a goal that no step leaves.
#[derive(Default)]
pub(super) struct Floor {
    /// Where a step from each cell ends, in the order of `Direction::ALL`.
    pub(super) landings: Vec<[u16; 4]>,
    pub(super) walkers: Vec<u16>,
    /// For each cell, whether a walker that steps on it has left.
    pub(super) is_exit: Vec<bool>,
    /// The cells on which walkers may end, or `None` if they must meet on any one.
    pub(super) goals: Option<Vec<u16>>,
}

impl Floor {
    pub(super) fn new(maze: &Maze) -> Self {
        let (tiles, escapes) = (maze.tiles(), maze.aim() == Aim::Escape);
        let is_exit = |cell: usize| escapes && tiles[cell] == Tile::Exit;
        let is_goal = |cell: usize| match tiles[cell] {
            Tile::Goal | Tile::WalkerOnGoal => !escapes,
            _ => is_exit(cell),
        };
        let is_walker = |cell: usize| matches!(tiles[cell], Tile::Walker | Tile::WalkerOnGoal);

        let mut cells: Vec<usize> = (0..tiles.len()).filter(|&cell| is_walker(cell)).collect();
        let walkers: Vec<u16> = (0..cells.len() as u16).collect();
        let mut numbers = vec![None; tiles.len()];
        for (&cell, &number) in cells.iter().zip(&walkers) {
            numbers[cell] = Some(number);
        }
        let mut landings = Vec::with_capacity(tiles.len());
        while let Some(&cell) = cells.get(landings.len()) {
            landings.push(Direction::ALL.map(|direction| {
                let next = if is_exit(cell) {
                    cell
                } else {
                    maze.step(cell, direction)
                };
                *numbers[next].get_or_insert_with(|| {
                    cells.push(next);
                    (cells.len() - 1) as u16
                })
            }));
        }

        let goals = (0..tiles.len()).filter(|&cell| is_goal(cell));
        let has_goals = escapes || goals.clone().next().is_some();
        Self {
            landings,
            walkers,
            is_exit: cells.into_iter().map(is_exit).collect(),
            goals: has_goals.then(|| goals.filter_map(|cell| numbers[cell]).collect()),
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        match &self.goals {
            Some(goals) => self.walkers.iter().all(|walker| goals.contains(walker)),
            None => self.walkers.len() <= 1,
        }
    }
}
