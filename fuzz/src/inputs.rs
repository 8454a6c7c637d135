//! Structured inputs. A cell takes one byte, so a small mutation makes a similar puzzle.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::Puzzle;
use crate::reference::{Board, EXIT, FLOOR, Maze, WALKER, WALL};
use crate::support::{Setup, Word};

/// Every search stops after this many nodes, which bounds the work for one input.
const MAX_NODES: u64 = 1000;

/// A board of at most `CELLS` cells and 66 colours, which is two more than any type takes.
#[derive(Debug)]
pub struct BoardUpTo<const CELLS: usize>(pub Board);

/// A maze of at most `CELLS` cells, with exits and walkers anywhere.
#[derive(Debug)]
pub struct MazeUpTo<const CELLS: usize>(pub Maze);

/// A board or a maze of at most `CELLS` cells.
#[derive(Debug)]
pub struct PuzzleUpTo<const CELLS: usize>(pub Puzzle);

/// Mostly squarish, and sometimes as thin as `cells` allows.
pub(crate) fn size(bytes: &mut Unstructured, cells: usize) -> Result<(usize, usize)> {
    let short = bytes.int_in_range(1..=cells.isqrt())?;
    let longest = if bytes.ratio(1, 4)? {
        cells / short
    } else {
        cells.isqrt()
    };
    let long = usize::from(bytes.arbitrary::<u16>()?) % longest + 1;
    Ok(if bytes.arbitrary()? {
        (short, long)
    } else {
        (long, short)
    })
}

impl<'a, const CELLS: usize> Arbitrary<'a> for BoardUpTo<CELLS> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (width, height) = size(bytes, CELLS)?;
        let start = usize::from(bytes.arbitrary::<u16>()?) % (width * height);
        let most = if bytes.ratio(1, 8)? { 66 } else { 7 };
        let (colors, spread): (u8, u8) = (bytes.int_in_range(1..=most)?, bytes.arbitrary()?);
        let label = |byte: u8| (byte % colors).wrapping_mul(spread | 1);
        let cells = (0..width * height).map(|_| bytes.arbitrary().map(label));
        Ok(Self(Board::new(
            width,
            height,
            cells.collect::<Result<_>>()?,
            start,
        )))
    }
}

impl<'a, const CELLS: usize> Arbitrary<'a> for MazeUpTo<CELLS> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (width, height) = size(bytes, CELLS)?;
        let exit = usize::from(bytes.arbitrary::<u16>()?) % (width * height);
        // A byte picks its tile by these shares of 256. What is left over is floor.
        let exits = bytes.int_in_range(0..=30)?;
        let walls = exits + bytes.int_in_range(0..=80)?;
        let walkers = walls + bytes.int_in_range(0..=145)?;
        let tile = |byte: u8| match !byte {
            share if share < exits => EXIT,
            share if share < walls => WALL,
            share if share < walkers => WALKER,
            _ => FLOOR,
        };
        let tiles = (0..width * height).map(|_| bytes.arbitrary().map(tile));
        let mut tiles = tiles.collect::<Result<Vec<_>>>()?;
        tiles[exit] = EXIT;
        Ok(Self(Maze::new(width, height, tiles)))
    }
}

impl<'a, const CELLS: usize> Arbitrary<'a> for PuzzleUpTo<CELLS> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        Ok(Self(if bytes.arbitrary()? {
            Puzzle::Flood(bytes.arbitrary::<BoardUpTo<CELLS>>()?.0)
        } else {
            Puzzle::Escape(bytes.arbitrary::<MazeUpTo<CELLS>>()?.0)
        }))
    }
}

impl<'a> Arbitrary<'a> for Word {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        bytes.choose(&Self::ALL).copied()
    }
}

impl<'a> Arbitrary<'a> for Setup {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (frames, dirt, first, second): (u8, u8, u8, u8) = bytes.arbitrary()?;
        // Stores from none to 2 MiB, with each order of size about as likely.
        let words = usize::from(bytes.arbitrary::<u16>()?) << 2 >> bytes.int_in_range(0..=18)?;
        Ok(Self {
            frames: frames.into(),
            store_words: words,
            dirt: dirt.into(),
            slices: vec![first.into(), u64::from(second % 8) + 1],
            max_nodes: MAX_NODES,
        })
    }
}
