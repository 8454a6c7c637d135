//! A puzzle as a proof states it: the lines from its head to its last row or edge.

use std::vec::Vec;

use super::error::{Fault, ensure, fail};
use super::text::{Lines, Quoted, Version, Words};

const MAX_COLORS: usize = 64;
/// The most cells of a maze, and of a flood in version 1.
const MAX_CELLS: usize = 1024;
const MAX_FLOOD_CELLS: usize = 16_384;
const MAX_EDGES: usize = 262_144;

pub(super) enum Stated {
    Board(Board),
    Maze(Maze),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) width: usize,
    pub(super) height: usize,
}

pub(super) struct Board {
    /// The label of each cell that is no hole.
    pub(super) cells: Vec<Option<u8>>,
    pub(super) start: usize,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    Grid(Size, Neighbors),
    Graph(Vec<(usize, usize)>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Neighbors {
    Four,
    Eight,
    Hex,
}

pub(super) struct Maze {
    pub(super) aim: Aim,
    pub(super) size: Size,
    /// The symbol of each cell.
    pub(super) tiles: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Escape,
    Gather,
}

impl Size {
    fn read(words: &mut Words, most: usize) -> Result<Self, Fault> {
        let (width, height) = (words.number("a width")?, words.number("a height")?);
        ensure!(
            (1..=most).contains(&width.saturating_mul(height)),
            "the grid is {width} by {height}, expected 1 to {most} cells"
        );
        Ok(Self { width, height })
    }

    /// The cell so many rows below and columns to the right of `cell`, if the grid has one there.
    pub(super) fn offset(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / self.width).checked_add_signed(down)?;
        let column = (cell % self.width).checked_add_signed(right)?;
        (row < self.height && column < self.width).then(|| row * self.width + column)
    }
}

impl Stated {
    /// Reads the puzzle whose head is the line `head`.
    pub(super) fn read(
        mut head: Words,
        lines: &mut Lines,
        version: Version,
    ) -> Result<Self, Fault> {
        Ok(match (head.word("a keyword")?, version) {
            (b"flood", _) => Self::Board(read_grid(head, lines, version)?),
            (b"graph", Version::Two) => Self::Board(read_graph(head, lines)?),
            (b"escape", _) => Self::Maze(read_maze(head, lines, Aim::Escape)?),
            (b"gather", Version::Two) => Self::Maze(read_maze(head, lines, Aim::Gather)?),
            (other, _) => {
                let rest = match version {
                    Version::One => "escape or end in version 1",
                    Version::Two => "graph, escape, gather or end",
                };
                fail!("found {}, expected flood, {rest}", Quoted(other))
            }
        })
    }
}

/// The cells of a board so far, and which labels they use.
#[derive(Default)]
struct Labels {
    cells: Vec<Option<u8>>,
    distinct: Vec<u8>,
}

impl Labels {
    fn read_row(&mut self, mut words: Words, width: usize, holes: bool) -> Result<(), Fault> {
        words.expect("row")?;
        for _ in 0..width {
            if holes && words.skip_if("-") {
                self.cells.push(None);
                continue;
            }
            let label = words.number_below("a label", 256)? as u8;
            self.cells.push(Some(label));
            if let Err(place) = self.distinct.binary_search(&label) {
                self.distinct.insert(place, label);
            }
        }
        words.end()?;
        let count = self.distinct.len();
        ensure!(
            count <= MAX_COLORS,
            "found {count} colours, expected at most {MAX_COLORS}"
        );
        Ok(())
    }
}

fn read_grid(mut head: Words, lines: &mut Lines, version: Version) -> Result<Board, Fault> {
    let size = match version {
        Version::One => Size::read(&mut head, MAX_CELLS)?,
        Version::Two => Size::read(&mut head, MAX_FLOOD_CELLS)?,
    };
    let row = head.number_below("the start row", size.height)?;
    let start = row * size.width + head.number_below("the start column", size.width)?;
    head.end()?;
    let (mut labels, mut neighbors) = (Labels::default(), Neighbors::Four);
    for row in 0..size.height {
        let mut words = lines.next()?;
        if row == 0 && version == Version::Two && words.skip_if("neighbors") {
            neighbors = match words.word("8 or hex")? {
                b"8" => Neighbors::Eight,
                b"hex" => Neighbors::Hex,
                other => fail!("found {}, expected 8 or hex", Quoted(other)),
            };
            words.end()?;
            words = lines.next()?;
        }
        labels.read_row(words, size.width, version == Version::Two)?;
        ensure!(
            labels.cells.get(start) != Some(&None),
            "the start is a hole, expected a label"
        );
    }
    Ok(Board {
        cells: labels.cells,
        start,
        shape: Shape::Grid(size, neighbors),
    })
}

fn read_graph(mut head: Words, lines: &mut Lines) -> Result<Board, Fault> {
    let vertices = head.number_below("the number of vertices", MAX_FLOOD_CELLS + 1)?;
    let edges = head.number_below("the number of edges", MAX_EDGES + 1)?;
    let start = head.number_below("the start vertex", vertices)?;
    head.end()?;
    let mut labels = Labels::default();
    labels.read_row(lines.next()?, vertices, false)?;
    let read_edge = |_| {
        let mut words = lines.next()?;
        words.expect("edge")?;
        let one = words.number_below("a vertex", vertices)?;
        let other = words.number_below("a vertex", vertices)?;
        words.end()?;
        Ok((one, other))
    };
    Ok(Board {
        cells: labels.cells,
        start,
        shape: Shape::Graph((0..edges).map(read_edge).collect::<Result<_, Fault>>()?),
    })
}

fn read_maze(mut head: Words, lines: &mut Lines, aim: Aim) -> Result<Maze, Fault> {
    let size = Size::read(&mut head, MAX_CELLS)?;
    head.end()?;
    let symbols = match aim {
        Aim::Escape => "# . S E",
        Aim::Gather => "# . S G B",
    };
    let mut tiles = Vec::new();
    for _ in 0..size.height {
        let mut words = lines.next()?;
        words.expect("row")?;
        // A word has no spaces, so those between the symbols match nothing.
        let row = words.word("a row of tiles")?;
        let (found, width) = (row.len(), size.width);
        ensure!(
            found == width,
            "the row has {found} tiles, expected {width}"
        );
        if let Some(&tile) = row.iter().find(|tile| !symbols.as_bytes().contains(tile)) {
            fail!("found {}, expected one of {symbols}", Quoted(&[tile]));
        }
        tiles.extend_from_slice(row);
        words.end()?;
    }
    Ok(Maze { aim, size, tiles })
}

impl Board {
    /// Each two cells that touch, at least once. Holes touch nothing.
    pub(super) fn touching(&self) -> Vec<(usize, usize)> {
        let (size, neighbors) = match &self.shape {
            Shape::Graph(edges) => return edges.clone(),
            &Shape::Grid(size, neighbors) => (size, neighbors),
        };
        // Only those to the right and below: the others list the pair from their side.
        let ahead = |cell: usize| -> &[(isize, isize)] {
            match (neighbors, cell / size.width % 2) {
                (Neighbors::Four, _) => &[(0, 1), (1, 0)],
                (Neighbors::Eight, _) => &[(0, 1), (1, 0), (1, -1), (1, 1)],
                (Neighbors::Hex, 0) => &[(0, 1), (1, 0), (1, -1)],
                (Neighbors::Hex, _) => &[(0, 1), (1, 0), (1, 1)],
            }
        };
        let pairs = |cell| {
            let pair = move |&offset| Some((cell, size.offset(cell, offset)?));
            ahead(cell).iter().filter_map(pair)
        };
        (0..self.cells.len())
            .flat_map(pairs)
            .filter(|&(one, other)| self.cells[one].is_some() && self.cells[other].is_some())
            .collect()
    }
}
