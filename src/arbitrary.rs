//! Puzzles from a fuzzer's bytes.
//!
//! Which puzzle given bytes make may change between releases.

use std::vec::Vec;

use ::arbitrary::{Arbitrary, Error, Result, Unstructured};

use crate::{Aim, Bits, Board, Cell, Escape, Flood, Gather, Maze, Neighbors, Tile};

const MAX_SIDE: usize = 32;

/// A board of up to 32×32 that fits the type, with any start cell. It may be very hard, so solve it
/// on a budget.
impl<'a, B: Bits, const COLORS: usize, const CELLS: usize> Arbitrary<'a>
    for Flood<B, COLORS, CELLS>
{
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (width, height) = size(bytes, B::CAPACITY)?;
        let start = Cell::new(bytes.choose_index(height)?, bytes.choose_index(width)?);
        let cells = colors(bytes, width * height, COLORS)?;
        Self::with_start(width, height, &cells, start).map_err(unfit)
    }
}

/// A board of up to 1024 cells in any shape, with any start cell. Holes or missing edges may make
/// it unsolvable, and it may be very hard, so solve it under a limit.
impl<'a> Arbitrary<'a> for Board {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let shapes = [Neighbors::Four, Neighbors::Eight, Neighbors::Hex];
        let shape = shapes.get(bytes.choose_index(shapes.len() + 1)?);
        let (width, height) = size(bytes, usize::MAX)?;
        let start = bytes.choose_index(width * height)?;
        let cells = colors(bytes, width * height, Self::MAX_COLORS)?;
        let mut cell = || bytes.choose_index(cells.len());
        let board = if let Some(&neighbors) = shape {
            let mut cells = Vec::from_iter(cells.iter().copied().map(Some));
            for _ in 0..cell()? / 4 {
                let hole = cell()?;
                cells[hole].take_if(|_| hole != start);
            }
            Self::with_holes(width, height, &cells).map(|board| board.with_neighbors(neighbors))
        } else {
            let edges = (0..3 * cell()?).map(|_| Ok((cell()?, cell()?)));
            Self::graph(&cells, &edges.collect::<Result<Vec<_>>>()?)
        };
        let board = board.map_err(unfit)?;
        let start = Cell::new(start / board.width(), start % board.width());
        board.with_start(start).map_err(unfit)
    }
}

/// A maze of up to 32×32 that fits the type, with exits and walkers on any cells. It may be
/// unsolvable or very hard, so solve it on a budget.
impl<'a, B: Bits> Arbitrary<'a> for Escape<B> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let maze = maze(bytes, Aim::Escape, B::CAPACITY)?;
        Self::from_fn(maze.width(), maze.height(), |cell| maze.tile(cell)).map_err(unfit)
    }
}

/// A maze of up to 32×32 that fits the type, with walkers on any cells, and goals or none. It may
/// be unsolvable or very hard, so solve it on a budget.
impl<'a, B: Bits> Arbitrary<'a> for Gather<B> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let maze = maze(bytes, Aim::Gather, B::CAPACITY)?;
        Self::from_fn(maze.width(), maze.height(), |cell| maze.tile(cell)).map_err(unfit)
    }
}

/// A maze of up to 32×32 with either aim. It may be unsolvable or very hard, so solve it under a
/// limit.
impl<'a> Arbitrary<'a> for Maze {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let aim = *bytes.choose(&[Aim::Escape, Aim::Gather])?;
        maze(bytes, aim, usize::MAX)
    }
}

fn maze(bytes: &mut Unstructured<'_>, aim: Aim, most_cells: usize) -> Result<Maze> {
    let (width, height) = size(bytes, most_cells)?;
    let targets = match aim {
        Aim::Escape => [Tile::Exit; 2],
        Aim::Gather => *bytes.choose(&[[Tile::Floor; 2], [Tile::Goal, Tile::WalkerOnGoal]])?,
    };
    let tile = |byte: u8| match byte % 16 {
        0..=6 => Tile::Floor,
        7..=11 => Tile::Walker,
        12..=14 => Tile::Wall,
        _ => targets[usize::from(byte / 128)],
    };
    let tiles = (0..width * height).map(|_| bytes.arbitrary().map(tile));
    Maze::new(aim, width, height, &tiles.collect::<Result<Vec<_>>>()?).map_err(unfit)
}

/// The colours of `count` cells, of which at most `most` differ.
fn colors(bytes: &mut Unstructured<'_>, count: usize, most: usize) -> Result<Vec<u8>> {
    let last = bytes.choose_index(most)? as u8;
    (0..count).map(|_| bytes.int_in_range(0..=last)).collect()
}

/// A width and a height. A bit for every cell is enough for any puzzle's set type.
fn size(bytes: &mut Unstructured<'_>, most_cells: usize) -> Result<(usize, usize)> {
    let width = 1 + bytes.choose_index(MAX_SIDE)?;
    let height = 1 + bytes.choose_index(MAX_SIDE.min(most_cells / width))?;
    Ok((width, height))
}

fn unfit<E>(_: E) -> Error {
    Error::IncorrectFormat
}
