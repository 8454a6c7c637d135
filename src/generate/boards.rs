//! Random Flood-It boards, of every shape.

use alloc::vec::Vec;
use alloc::{format, vec};

use super::error::{GenerateError, require};
use super::length::Recipe;
use super::series::Series;
use super::shapes;
use crate::{Board, Neighbors, Random};

/// A family of boards, flooded from cell 0. Each cell's label is drawn evenly from `0..colors`.
///
/// ```
/// use bitsweep::Neighbors;
/// use bitsweep::generate::Boards;
///
/// let family = Boards::new(10, 10).neighbors(Neighbors::Hex).holes(20);
/// for board in family.series(7)?.take(3) {
///     assert_eq!(board.cells().iter().flatten().count(), 80);
/// }
/// # Ok::<(), bitsweep::generate::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Boards {
    shape: Shape,
    colors: usize,
    neighbors: Option<Neighbors>,
    hole_percent: usize,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Grid { width: usize, height: usize },
    Graph { vertices: usize, edges: usize },
}

impl Boards {
    /// Rectangles of six colours, with four neighbours to a cell and no holes.
    pub fn new(width: usize, height: usize) -> Self {
        Self::of(Shape::Grid { width, height })
    }

    /// Connected graphs of six colours, with exactly this many vertices and distinct edges.
    pub fn graph(vertices: usize, edges: usize) -> Self {
        Self::of(Shape::Graph { vertices, edges })
    }

    fn of(shape: Shape) -> Self {
        Self {
            shape,
            colors: 6,
            neighbors: None,
            hole_percent: 0,
        }
    }

    /// Sets the number of colours to draw from. A small board may lack some.
    #[must_use]
    pub fn colors(mut self, colors: usize) -> Self {
        self.colors = colors;
        self
    }

    /// Sets which cells of a rectangle touch.
    #[must_use]
    pub fn neighbors(mut self, neighbors: Neighbors) -> Self {
        self.neighbors = Some(neighbors);
        self
    }

    /// Makes holes of this percentage of a rectangle's cells, rounded down. They never take the
    /// start or cut the board in two.
    #[must_use]
    pub fn holes(mut self, percent: usize) -> Self {
        self.hole_percent = percent;
        self
    }

    /// The boards of `seed`, or the setting that is out of range.
    pub fn series(&self, seed: u64) -> Result<Series<Board>, GenerateError> {
        require("the number of colours", self.colors, 1..=Board::MAX_COLORS)?;
        match self.shape {
            Shape::Grid { width, height } => {
                require("the width", width, 1..=Board::MAX_SIDE)?;
                require("the height", height, 1..=Board::MAX_SIDE)?;
                require("the percentage of holes", self.hole_percent, 0..=99)?;
            }
            Shape::Graph { .. } if self.neighbors.is_some() || self.hole_percent > 0 => {
                let message = "neighbours and holes are for a grid; a graph has only its edges";
                return Err(GenerateError::new(message));
            }
            Shape::Graph { vertices, edges } => {
                require("the number of vertices", vertices, 1..=Board::MAX_VERTICES)?;
                let most = (vertices * (vertices - 1) / 2).min(Board::MAX_EDGES);
                require("the number of edges", edges, vertices - 1..=most)?;
            }
        }
        Ok(Series::new(self.clone(), seed))
    }

    /// The number of cells, holes included.
    fn places(&self) -> usize {
        match self.shape {
            Shape::Grid { width, height } => width * height,
            Shape::Graph { vertices, .. } => vertices,
        }
    }

    fn hole_count(&self) -> usize {
        self.places() * self.hole_percent / 100
    }

    /// A board of this family. Only a graph asks for its `edges`.
    fn board(&self, cells: &[Option<u8>], edges: impl FnOnce() -> Vec<(usize, usize)>) -> Board {
        let board = match self.shape {
            Shape::Grid { width, height } => Board::with_holes(width, height, cells)
                .map(|board| board.with_neighbors(self.neighbors.unwrap_or(Neighbors::Four))),
            Shape::Graph { .. } => {
                let labels: Vec<u8> = cells.iter().flatten().copied().collect();
                Board::graph(&labels, &edges())
            }
        };
        board.expect("the family is within the limits")
    }

    fn recolored(&self, board: &Board, region: &[usize], color: u8) -> Board {
        let mut cells = board.cells().to_vec();
        for &cell in region {
            cells[cell] = Some(color);
        }
        self.board(&cells, || board.edges())
    }
}

impl Recipe for Boards {
    type Puzzle = Board;

    fn admit(&self, length: usize) -> Result<(), GenerateError> {
        // Each move can take at least one cell.
        let limit = match self.colors {
            1 => 0,
            _ => self.places() - self.hole_count() - 1,
        };
        if length > limit {
            let message = format!("no such board has length {length}: none can exceed {limit}");
            return Err(GenerateError::new(message));
        }
        Ok(())
    }

    fn fresh(&self, random: &mut Random) -> Board {
        let mut labels = vec![0; self.places()];
        random.draw_cells(self.colors as u8, &mut labels);
        let mut cells: Vec<_> = labels.into_iter().map(Some).collect();
        if let Shape::Graph { vertices, edges } = self.shape {
            return self.board(&cells, || shapes::edges(vertices, edges, random));
        }
        if self.hole_count() > 0 {
            let whole = self.board(&cells, Vec::new);
            for hole in shapes::holes(&whole, self.hole_count(), random) {
                cells[hole] = None;
            }
        }
        self.board(&cells, Vec::new)
    }

    /// Gives one cell another colour.
    fn varied(&self, board: &Board, random: &mut Random) -> Option<Board> {
        let colored = |(cell, label): (usize, &Option<u8>)| Some((cell, usize::from((*label)?)));
        let mut cells = board.cells().iter().enumerate().filter_map(colored);
        let (cell, label) = cells.nth(random.below(self.places() - self.hole_count()))?;
        let color = (label + 1 + random.below(self.colors - 1)) % self.colors;
        Some(self.recolored(board, &[cell], color as u8))
    }

    /// Gives one region the colour of a region beside it.
    fn simplified(&self, board: &Board, random: &mut Random) -> Option<Board> {
        let (cells, beside) = (board.cells(), shapes::adjacency(board));
        let regions = regions(cells, &beside);
        let region = &regions[random.below(regions.len())];
        let colors: Vec<u8> = (region.iter().flat_map(|&cell| &beside[cell]))
            .filter(|&&cell| cells[cell] != cells[region[0]])
            .filter_map(|&cell| cells[cell])
            .collect();
        Some(self.recolored(board, region, random.pick(&colors)?))
    }
}

/// The cells of each region, in the order of the regions' first cells.
fn regions(cells: &[Option<u8>], beside: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut seen: Vec<bool> = cells.iter().map(Option::is_none).collect();
    let mut regions = Vec::new();
    for (first, color) in cells.iter().enumerate() {
        let (mut region, mut pending) = (Vec::new(), vec![first]);
        while let Some(cell) = pending.pop() {
            if !seen[cell] && cells[cell] == *color {
                seen[cell] = true;
                region.push(cell);
                pending.extend(&beside[cell]);
            }
        }
        regions.extend((!region.is_empty()).then_some(region));
    }
    regions
}
