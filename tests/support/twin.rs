//! Turns a reference puzzle into the engine's `Board` or `Maze`.

use std::fmt::Debug;

use bitsweep::{Aim, Direction, Game, Neighbors};

use super::case::{cell_at, tile};
use crate::reference::{GOAL, Gathering, Maze, Rules, Shape, ShapedBoard, WALKER_ON_GOAL};

/// A reference puzzle that the engine can answer for too.
pub trait Twin: Rules<Move: Debug + Into<usize>> + Clone + Debug + 'static {
    type Game: Game;

    /// Whether only the first shortest solution in order is called optimal.
    const IN_ORDER: bool;

    fn game(&self) -> Self::Game;
    fn own_move(next: <Self::Game as Game>::Move) -> Self::Move;
    /// The index of the cell to report as stranded in `state`, if any.
    fn stranded(&self, state: &Self::State) -> Option<usize>;
    fn width(&self) -> usize;

    /// Whether a limit may stop the search before it has any solution.
    fn may_be_undecided(&self) -> bool {
        false
    }
}

impl Twin for ShapedBoard {
    type Game = bitsweep::Board;

    const IN_ORDER: bool = false;

    fn game(&self) -> bitsweep::Board {
        let grid = |neighbors| {
            let board = bitsweep::Board::with_holes(self.width, self.height(), &self.cells);
            board.map(|board| board.with_neighbors(neighbors))
        };
        let board = match &self.shape {
            Shape::Four => grid(Neighbors::Four),
            Shape::Eight => grid(Neighbors::Eight),
            Shape::Hex => grid(Neighbors::Hex),
            Shape::Graph(edges) => {
                let colors: Vec<u8> = self.cells.iter().flatten().copied().collect();
                bitsweep::Board::graph(&colors, edges)
            }
        };
        let start = cell_at(self.width, self.start);
        board.unwrap().with_start(start).unwrap()
    }

    fn own_move(color: u8) -> u8 {
        color
    }

    /// The first cell that no moves reach.
    fn stranded(&self, flooded: &Vec<bool>) -> Option<usize> {
        let mut flooded = flooded.clone();
        while let Some(&color) = self.moves(&flooded).first() {
            flooded = self.play(&flooded, color);
        }
        let is_dry = |&cell: &usize| !flooded[cell] && self.cells[cell].is_some();
        (0..flooded.len()).find(is_dry)
    }

    fn width(&self) -> usize {
        self.width
    }
}

fn maze(aim: Aim, width: usize, symbols: &[u8]) -> bitsweep::Maze {
    let tiles: Vec<_> = symbols.iter().copied().map(tile).collect();
    bitsweep::Maze::new(aim, width, tiles.len() / width, &tiles).unwrap()
}

impl Twin for Maze {
    type Game = bitsweep::Maze;

    const IN_ORDER: bool = true;

    fn game(&self) -> bitsweep::Maze {
        maze(Aim::Escape, self.width, &self.tiles)
    }

    fn own_move(direction: Direction) -> usize {
        direction as usize
    }

    /// The first walker with no way out.
    fn stranded(&self, walkers: &Vec<usize>) -> Option<usize> {
        walkers.iter().copied().find(|&cell| self.is_sealed(cell))
    }

    fn width(&self) -> usize {
        self.width
    }
}

impl Twin for Gathering {
    type Game = bitsweep::Maze;

    const IN_ORDER: bool = true;

    fn game(&self) -> bitsweep::Maze {
        maze(Aim::Gather, self.width, &self.tiles)
    }

    fn own_move(direction: Direction) -> usize {
        direction as usize
    }

    /// The first walker who cannot reach a goal or, where there is none, the most walkers.
    fn stranded(&self, walkers: &Vec<usize>) -> Option<usize> {
        let sealed_off = |host: Option<usize>| {
            let exit_for = |(cell, &symbol): (usize, &u8)| match symbol {
                GOAL | WALKER_ON_GOAL => b'E',
                _ if host == Some(cell) => b'E',
                _ => symbol,
            };
            let tiles = self.tiles.iter().enumerate().map(exit_for).collect();
            let maze = Maze::new(self.width, self.height, tiles);
            Vec::from_iter(walkers.iter().copied().filter(|&cell| maze.is_sealed(cell)))
        };
        let mut fewest = sealed_off(
            walkers
                .first()
                .copied()
                .filter(|_| !self.may_be_undecided()),
        );
        if !self.may_be_undecided() {
            for others in fewest.clone().into_iter().map(Some).map(sealed_off) {
                if others.len() < fewest.len() {
                    fewest = others;
                }
            }
        }
        fewest.first().copied()
    }

    fn width(&self) -> usize {
        self.width
    }

    fn may_be_undecided(&self) -> bool {
        self.tiles.contains(&GOAL) || self.tiles.contains(&WALKER_ON_GOAL)
    }
}
