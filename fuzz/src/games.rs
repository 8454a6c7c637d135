//! Structured inputs for the engine: puzzles of every kind and shape.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::reference::{
    EXIT, FLOOR, GOAL, Gathering, Maze, Shape, ShapedBoard, TooHard, WALKER, WALKER_ON_GOAL, WALL,
};
use crate::support::referee::{Referee, referee};

/// The reference gives up after this many states.
const MAX_STATES: usize = 600;

#[derive(Debug)]
pub enum AnyGame {
    Flood(ShapedBoard),
    Escape(Maze),
    Gather(Gathering),
}

/// A puzzle of any kind with at most `CELLS` cells.
#[derive(Debug)]
pub struct GameUpTo<const CELLS: usize>(pub AnyGame);

/// A gathering of at most `CELLS` cells, with goals or none.
#[derive(Debug)]
pub struct GatheringUpTo<const CELLS: usize>(pub Gathering);

impl AnyGame {
    pub fn referee(&self) -> std::result::Result<Box<dyn Referee>, TooHard> {
        match self {
            Self::Flood(board) => referee(board, MAX_STATES),
            Self::Escape(maze) => referee(maze, MAX_STATES),
            Self::Gather(maze) => referee(maze, MAX_STATES),
        }
    }
}

impl<'a, const CELLS: usize> Arbitrary<'a> for GameUpTo<CELLS> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let kind = bytes.int_in_range(0..=7)?;
        let longest = if kind < 4 { 128 } else { 32 };
        let (width, height) = crate::inputs::size(bytes, CELLS)?;
        let (width, height) = (width.min(longest), height.min(longest));
        Ok(Self(match kind {
            0 => AnyGame::Flood(grid(bytes, width, height, Shape::Four)?),
            1 => AnyGame::Flood(grid(bytes, width, height, Shape::Eight)?),
            2 => AnyGame::Flood(grid(bytes, width, height, Shape::Hex)?),
            3 => AnyGame::Flood(graph(bytes, width * height)?),
            4 | 5 => {
                let tiles = tiles(bytes, width * height, [EXIT; 2])?;
                AnyGame::Escape(Maze::new(width, height, tiles))
            }
            _ => AnyGame::Gather(gathering(bytes, width, height, kind == 7)?),
        }))
    }
}

impl<'a, const CELLS: usize> Arbitrary<'a> for GatheringUpTo<CELLS> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (has_goals, (width, height)) = (bytes.arbitrary()?, crate::inputs::size(bytes, CELLS)?);
        gathering(bytes, width, height, has_goals).map(Self)
    }
}

fn gathering(
    bytes: &mut Unstructured,
    width: usize,
    height: usize,
    has_goals: bool,
) -> Result<Gathering> {
    let targets = [[FLOOR, WALKER], [GOAL, WALKER_ON_GOAL]][usize::from(has_goals)];
    let tiles = tiles(bytes, width * height, targets)?;
    Ok(Gathering::new(width, height, tiles))
}

/// Cells of which up to `most_holes` in 256 are holes, and a start.
fn cells(
    bytes: &mut Unstructured,
    count: usize,
    most_holes: u8,
) -> Result<(Vec<Option<u8>>, usize)> {
    let start = usize::from(bytes.arbitrary::<u16>()?) % count;
    let most = if bytes.ratio(1, 8)? { 64 } else { 7 };
    let (colors, spread): (u8, u8) = (bytes.int_in_range(1..=most)?, bytes.arbitrary()?);
    let holes = bytes
        .int_in_range(0..=2 * most_holes)?
        .saturating_sub(most_holes);
    let cell = |index| {
        let byte: u8 = bytes.arbitrary()?;
        let label = (byte % colors).wrapping_mul(spread | 1);
        Ok((index == start || !byte >= holes).then_some(label))
    };
    Ok(((0..count).map(cell).collect::<Result<_>>()?, start))
}

fn grid(
    bytes: &mut Unstructured,
    width: usize,
    height: usize,
    shape: Shape,
) -> Result<ShapedBoard> {
    let (cells, start) = cells(bytes, width * height, 60)?;
    Ok(ShapedBoard::new(width, cells, start, shape))
}

/// Each vertex has edges to one or two of those up to itself, so most graphs are connected.
fn graph(bytes: &mut Unstructured, vertices: usize) -> Result<ShapedBoard> {
    let (cells, start) = cells(bytes, vertices, 0)?;
    let mut edges = Vec::new();
    for vertex in 1..vertices {
        let (first, second): (u8, u8) = bytes.arbitrary()?;
        if first < u8::MAX {
            edges.push((vertex, vertex - 1 - usize::from(first) % vertex));
        }
        if second % 2 == 1 {
            edges.push((usize::from(second / 2) % (vertex + 1), vertex));
        }
    }
    Ok(ShapedBoard::new(
        vertices,
        cells,
        start,
        Shape::Graph(edges),
    ))
}

/// Tiles of which at least one is among the `targets`: exits or goals.
fn tiles(bytes: &mut Unstructured, count: usize, targets: [u8; 2]) -> Result<Vec<u8>> {
    let target = usize::from(bytes.arbitrary::<u16>()?) % count;
    // A byte picks its tile by these shares of 256. What is left over is floor.
    let ends = bytes.int_in_range(0..=40)?;
    let walls = ends + bytes.int_in_range(0..=90)?;
    let walkers = walls + bytes.int_in_range(0..=125)?;
    let tile = |index| {
        Ok(match !bytes.arbitrary::<u8>()? {
            share if share < ends || index == target => targets[usize::from(share % 4 == 0)],
            share if share < walls => WALL,
            share if share < walkers => WALKER,
            _ => FLOOR,
        })
    };
    (0..count).map(tile).collect()
}
