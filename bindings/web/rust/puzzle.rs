//! A board or a maze behind one handle. `src/convert.ts` has the same codes.

use alloc::string::String;
use alloc::vec::Vec;

use bitsweep::{Aim, Board, Cell, Direction, Game, GameError, Maze, Neighbors, Tile};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, decode, encode, error};

/// A flood has no aim.
pub const GAMES: [Option<Aim>; 3] = [None, Some(Aim::Escape), Some(Aim::Gather)];
pub const NEIGHBORS: [Neighbors; 3] = [Neighbors::Four, Neighbors::Eight, Neighbors::Hex];
const TILES: [Tile; 6] = [
    Tile::Wall,
    Tile::Floor,
    Tile::Walker,
    Tile::Exit,
    Tile::Goal,
    Tile::WalkerOnGoal,
];
const HOLE: u16 = 256;

pub fn aim(game: u8) -> Result<Aim> {
    decode(&GAMES, game)?.ok_or_else(|| error("a flood is no maze"))
}

/// A game whose moves cross as bytes.
pub trait Coded: Game {
    fn code(next: Self::Move) -> u8;

    fn codes(moves: &[Self::Move]) -> Vec<u8> {
        moves.iter().copied().map(Self::code).collect()
    }
}

impl Coded for Board {
    fn code(color: u8) -> u8 {
        color
    }
}

impl Coded for Maze {
    fn code(direction: Direction) -> u8 {
        encode(&Direction::ALL, &direction)
    }
}

#[derive(Clone)]
pub enum Kind {
    Board(Board),
    Maze(Maze),
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Puzzle(pub(crate) Kind);

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self(Kind::Board(board))
    }
}

impl From<Maze> for Puzzle {
    fn from(maze: Maze) -> Self {
        Self(Kind::Maze(maze))
    }
}

/// Refuses a grid that is too large before JavaScript visits its cells.
#[wasm_bindgen]
pub fn check_size(width: usize, height: usize) -> Result<()> {
    match Board::new(width, height, &[]) {
        Err(cause @ GameError::Dimensions { .. }) => Err(error(cause)),
        _ => Ok(()),
    }
}

/// Refuses too many colours before they are cut down to bytes.
#[wasm_bindgen]
pub fn check_colors(count: usize) -> Result<()> {
    if count > Board::MAX_COLORS {
        return Err(error(GameError::TooManyColors(count)));
    }
    Ok(())
}

fn play_named(game: &mut impl Game, moves: &[String]) -> Result<()> {
    (moves.iter())
        .try_for_each(|name| game.play(game.move_named(name)?))
        .map_err(error)
}

#[wasm_bindgen]
impl Puzzle {
    pub fn board(
        width: usize,
        height: usize,
        cells: &[u16],
        neighbors: u8,
        row: usize,
        column: usize,
    ) -> Result<Puzzle> {
        let cells: Vec<Option<u8>> = cells.iter().map(|&cell| cell.try_into().ok()).collect();
        let board = Board::with_holes(width, height, &cells).map_err(error)?;
        let board = board.with_start(Cell::new(row, column)).map_err(error)?;
        Ok(board.with_neighbors(decode(&NEIGHBORS, neighbors)?).into())
    }

    /// `ends` holds two vertices for each edge.
    pub fn graph(cells: &[u16], ends: &[usize], row: usize, column: usize) -> Result<Puzzle> {
        let colors: Option<Vec<u8>> = cells.iter().map(|&cell| cell.try_into().ok()).collect();
        let colors = colors.ok_or_else(|| error("a graph cannot have holes"))?;
        let edges: Vec<_> = (ends.as_chunks().0.iter().map(|&[a, b]| (a, b))).collect();
        let board = Board::graph(&colors, &edges).map_err(error)?;
        (board.with_start(Cell::new(row, column)).map(Self::from)).map_err(error)
    }

    pub fn maze(game: u8, width: usize, height: usize, tiles: &[u8]) -> Result<Puzzle> {
        let tiles = tiles.iter().map(|&code| decode(&TILES, code));
        let tiles = tiles.collect::<Result<Vec<Tile>>>()?;
        (Maze::new(aim(game)?, width, height, &tiles).map(Self::from)).map_err(error)
    }

    /// Plays `moves` by name. `colors` names a board's colours.
    pub fn play(&mut self, moves: Vec<String>, colors: Vec<String>) -> Result<()> {
        match &mut self.0 {
            Kind::Board(board) => {
                *board = board.clone().with_names(colors).map_err(error)?;
                play_named(board, &moves)
            }
            Kind::Maze(maze) => play_named(maze, &moves),
        }
    }

    /// A board that is made from these cells knows only the colours that are left in them.
    pub fn moves(&self) -> Vec<u8> {
        match &self.0 {
            Kind::Board(board) => {
                let is_left = |color: &u8| board.cells().contains(&Some(*color));
                board.moves().into_iter().filter(is_left).collect()
            }
            Kind::Maze(maze) => Maze::codes(&maze.moves()),
        }
    }

    pub fn is_solved(&self) -> bool {
        match &self.0 {
            Kind::Board(board) => board.is_solved(),
            Kind::Maze(maze) => maze.is_solved(),
        }
    }

    pub fn width(&self) -> usize {
        match &self.0 {
            Kind::Board(board) => board.width(),
            Kind::Maze(maze) => maze.width(),
        }
    }

    pub fn height(&self) -> usize {
        match &self.0 {
            Kind::Board(board) => board.height(),
            Kind::Maze(maze) => maze.height(),
        }
    }

    /// Colours and holes, or tiles.
    pub fn cells(&self) -> Vec<u16> {
        let color = |cell: &Option<u8>| cell.map_or(HOLE, u16::from);
        let tile = |tile: &Tile| u16::from(encode(&TILES, tile));
        match &self.0 {
            Kind::Board(board) => board.cells().iter().map(color).collect(),
            Kind::Maze(maze) => maze.tiles().iter().map(tile).collect(),
        }
    }

    pub fn flooded(&self) -> Vec<u8> {
        let flooded = self.as_board().map(Board::flooded).unwrap_or_default();
        flooded.into_iter().map(u8::from).collect()
    }

    pub fn name(&self, color: u8) -> String {
        (self.as_board().map(|board| board.name(color).into())).unwrap_or_default()
    }

    pub fn start(&self) -> usize {
        self.as_board().map_or(0, |board| self.index(board.start()))
    }

    pub fn neighbors(&self) -> Option<u8> {
        Some(encode(&NEIGHBORS, &self.as_board()?.neighbors()?))
    }

    /// Two vertices for each edge of a graph. A grid lists none.
    pub fn edges(&self) -> Vec<usize> {
        let graph = self.as_board().filter(|board| board.neighbors().is_none());
        let edges = graph.map(Board::edges).unwrap_or_default();
        edges.into_iter().flat_map(<[usize; 2]>::from).collect()
    }
}

impl Puzzle {
    fn as_board(&self) -> Option<&Board> {
        match &self.0 {
            Kind::Board(board) => Some(board),
            Kind::Maze(_) => None,
        }
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.width() + cell.column
    }
}
