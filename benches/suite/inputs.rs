//! Seeded puzzles, as the reference holds them and as the library does.

use bitsweep::{Aim, Bits, Cell, Direction, Escape, Flood, Frame, Puzzle, Solver, Tile};

use crate::reference::{Board, Maze, Random, Rules};

const SEED: u64 = 1;
pub const COLORS: usize = 6;
const WALL_PERCENT: usize = 30;
const EXITS: usize = 2;

const FRAMES: usize = 64;

pub fn boards(side: usize, count: usize) -> Vec<Board> {
    let mut random = Random::new(SEED);
    let board = |_| random.board(side, side, COLORS);
    (0..count).map(board).collect()
}

pub fn mazes(side: usize, count: usize) -> Vec<Maze> {
    let mut random = Random::new(SEED);
    let maze = |_| random.maze(side, side, WALL_PERCENT, EXITS);
    (0..count).map(maze).collect()
}

pub fn game_of_board(board: &Board) -> bitsweep::Board {
    bitsweep::Board::new(board.width, board.height, &board.cells).unwrap()
}

pub fn game_of_maze(maze: &Maze) -> bitsweep::Maze {
    let packed = Escape::<u64>::pack(maze);
    let cells =
        (0..maze.height).flat_map(|row| (0..maze.width).map(move |column| Cell::new(row, column)));
    let tiles: Vec<Tile> = cells.map(|cell| packed.tile(cell).unwrap()).collect();
    bitsweep::Maze::new(Aim::Escape, maze.width, maze.height, &tiles).unwrap()
}

/// A puzzle of the library with a twin in the reference.
pub trait Twin: Puzzle + Clone {
    type Plain: Rules;

    fn pack(plain: &Self::Plain) -> Self;

    fn plain_move(step: Self::Move) -> <Self::Plain as Rules>::Move;
}

impl<B: Bits> Twin for Flood<B, COLORS> {
    type Plain = Board;

    fn pack(board: &Board) -> Self {
        Self::new(board.width, board.height, &board.cells).unwrap()
    }

    fn plain_move(color: u8) -> u8 {
        color
    }
}

impl<B: Bits> Twin for Escape<B> {
    type Plain = Maze;

    fn pack(maze: &Maze) -> Self {
        Self::new(maze.width, maze.height, &maze.walls()).unwrap()
    }

    fn plain_move(direction: Direction) -> usize {
        direction as usize
    }
}

pub fn solver<P: Puzzle>(store_words: usize) -> Solver<P, Vec<Frame<P>>, Vec<u64>> {
    let frames = (0..FRAMES).map(|_| Frame::EMPTY).collect();
    Solver::with_memory(frames, vec![0; store_words])
}
