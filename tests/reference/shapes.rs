//! The rules of Flood-It on a board of any shape.

use super::{Board, Rules};

/// Which cells touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Four,
    Eight,
    /// Odd rows sit half a cell to the right.
    Hex,
    /// The cells are one row of vertices.
    Graph(Vec<(usize, usize)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapedBoard {
    pub width: usize,
    /// One label a cell, row by row. `None` is a hole.
    pub cells: Vec<Option<u8>>,
    /// An index into `cells`, and no hole.
    pub start: usize,
    pub shape: Shape,
    around: Vec<Vec<usize>>,
}

impl ShapedBoard {
    pub fn new(width: usize, cells: Vec<Option<u8>>, start: usize, shape: Shape) -> Self {
        assert!(cells.len().is_multiple_of(width) && cells[start].is_some());
        let mut around = vec![Vec::new(); cells.len()];
        for (one, other) in touching(width, cells.len(), &shape) {
            around[one].push(other);
            around[other].push(one);
        }
        Self {
            width,
            cells,
            start,
            shape,
            around,
        }
    }

    /// A grid from rows of digits and `-` with white space between them, flooded from the top left.
    pub fn parse(text: &str, shape: Shape) -> Self {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let cells = rows.concat().bytes().map(|c| c.checked_sub(b'0')).collect();
        Self::new(rows[0].len(), cells, 0, shape)
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The distinct labels of the cells that pass `test`, in ascending order.
    pub fn colors_where(&self, test: impl Fn(usize) -> bool) -> Vec<u8> {
        let cells = (0..self.cells.len()).filter(|&cell| test(cell));
        let mut colors: Vec<u8> = cells.filter_map(|cell| self.cells[cell]).collect();
        colors.sort_unstable();
        colors.dedup();
        colors
    }
}

impl From<Board> for ShapedBoard {
    fn from(board: Board) -> Self {
        let cells = board.cells.into_iter().map(Some).collect();
        Self::new(board.width, cells, board.start, Shape::Four)
    }
}

/// The pairs of cells that touch, by how far apart their centres are.
fn touching(width: usize, cells: usize, shape: &Shape) -> Vec<(usize, usize)> {
    if let Shape::Graph(edges) = shape {
        return edges.clone();
    }
    let touch = |&(one, other): &(usize, usize)| {
        let half_cells = |cell: usize| match shape {
            Shape::Hex => 2 * (cell % width) + cell / width % 2,
            _ => 2 * (cell % width),
        };
        let across = half_cells(one).abs_diff(half_cells(other));
        match (other / width - one / width, shape) {
            (0, _) | (1, Shape::Eight) => across <= 2,
            (1, _) => across <= 1,
            _ => false,
        }
    };
    let near = |one: usize| (one + 1..cells.min(one + width + 2)).map(move |other| (one, other));
    (0..cells).flat_map(near).filter(touch).collect()
}

impl Rules for ShapedBoard {
    /// Whether the flood holds each cell.
    type State = Vec<bool>;
    type Move = u8;

    fn start(&self) -> Vec<bool> {
        let mut flooded = vec![false; self.cells.len()];
        flooded[self.start] = true;
        self.play(&flooded, self.cells[self.start].unwrap())
    }

    /// The colours beside the flood. No other colour changes anything.
    fn moves(&self, flooded: &Vec<bool>) -> Vec<u8> {
        self.colors_where(|cell| !flooded[cell] && self.around[cell].iter().any(|&at| flooded[at]))
    }

    fn play(&self, flooded: &Vec<bool>, color: u8) -> Vec<bool> {
        let mut flooded = flooded.clone();
        let mut pending: Vec<usize> = (0..flooded.len()).filter(|&cell| flooded[cell]).collect();
        while let Some(cell) = pending.pop() {
            for &next in &self.around[cell] {
                if !flooded[next] && self.cells[next] == Some(color) {
                    flooded[next] = true;
                    pending.push(next);
                }
            }
        }
        flooded
    }

    fn is_solved(&self, flooded: &Vec<bool>) -> bool {
        (0..flooded.len()).all(|cell| flooded[cell] || self.cells[cell].is_none())
    }

    /// The number of colours left outside the flood.
    fn bound(&self, flooded: &Vec<bool>) -> usize {
        self.colors_where(|cell| !flooded[cell]).len()
    }
}
