//! A puzzle as a proof states it: the lines from its head to its last row or edge.

use std::vec::Vec;

use super::error::{Fault, ensure, fail};
use super::text::{Lines, Quoted, Version, Words};

const MAX_COLORS: usize = 64;
const MAX_MAZE_CELLS: usize = 1024;
const MAX_EDGES: usize = 262_144;

fn max_flood_cells(version: Version) -> usize {
    match version {
        Version::One => 1024,
        Version::Two => 16_384,
    }
}

/// What a head line says. It is apart from the puzzle because reading on replaces the line.
pub(super) enum Head {
    Flood(Size, usize),
    Graph {
        vertices: usize,
        edges: usize,
        start: usize,
    },
    Maze(Size, Aim),
}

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

impl Head {
    /// Reads what follows `keyword` on its line.
    pub(super) fn read(keyword: &[u8], mut words: Words, version: Version) -> Result<Self, Fault> {
        let most = max_flood_cells(version);
        let head = match (keyword, version) {
            (b"flood", _) => {
                let size = Size::read(&mut words, most)?;
                let row = words.number_below("the start row", size.height)?;
                let column = words.number_below("the start column", size.width)?;
                Self::Flood(size, row * size.width + column)
            }
            (b"graph", Version::Two) => {
                let vertices = words.number_below("the number of vertices", most + 1)?;
                Self::Graph {
                    vertices,
                    edges: words.number_below("the number of edges", MAX_EDGES + 1)?,
                    start: words.number_below("the start vertex", vertices)?,
                }
            }
            (b"escape", _) => Self::Maze(Size::read(&mut words, MAX_MAZE_CELLS)?, Aim::Escape),
            (b"gather", Version::Two) => {
                Self::Maze(Size::read(&mut words, MAX_MAZE_CELLS)?, Aim::Gather)
            }
            (_, Version::One) => fail!(
                "found {}, expected flood, escape or end in version 1",
                Quoted(keyword)
            ),
            (_, Version::Two) => fail!(
                "found {}, expected flood, graph, escape, gather or end",
                Quoted(keyword)
            ),
        };
        words.end()?;
        Ok(head)
    }

    /// Reads the rest of the puzzle.
    pub(super) fn read_body(self, lines: &mut Lines, version: Version) -> Result<Stated, Fault> {
        Ok(match self {
            Self::Flood(size, start) => Stated::Board(read_grid(lines, size, start, version)?),
            Self::Graph {
                vertices,
                edges,
                start,
            } => Stated::Board(read_graph(lines, vertices, edges, start)?),
            Self::Maze(size, aim) => Stated::Maze(read_maze(lines, size, aim)?),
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

fn read_grid(
    lines: &mut Lines,
    size: Size,
    start: usize,
    version: Version,
) -> Result<Board, Fault> {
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

fn read_graph(
    lines: &mut Lines,
    vertices: usize,
    edges: usize,
    start: usize,
) -> Result<Board, Fault> {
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

fn read_maze(lines: &mut Lines, size: Size, aim: Aim) -> Result<Maze, Fault> {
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
