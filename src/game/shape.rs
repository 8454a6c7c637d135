//! Which cells of a board touch: one mechanism for grids, hexagons and graphs.

use alloc::vec;
use alloc::vec::Vec;

use super::GameError;
use crate::platform::owned::Shared;
use crate::platform::sorted;

/// Which cells of a grid touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Neighbors {
    /// Those that share a side.
    #[default]
    Four,
    /// Those that share a side or a corner.
    Eight,
    /// The cells are hexagons. Odd rows, counted from 0, sit half a cell to the right.
    Hex,
}

/// A board's adjacency.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Grid(Neighbors),
    Graph(Shared<Adjacency>),
}

impl Shape {
    /// A graph of so many `vertices`, which are within a board's limit. An edge may be given twice.
    pub(crate) fn graph(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, GameError> {
        let mut distinct = Vec::with_capacity(edges.len());
        for &(one, other) in edges {
            let (low, high) = (one.min(other), one.max(other));
            if high >= vertices {
                return Err(GameError::NoSuchVertex(high));
            } else if low != high {
                distinct.push([low as u16, high as u16]);
            }
        }
        let mut distinct = sorted(distinct.into_iter());
        distinct.dedup();
        Ok(Self::Graph(Shared::new(Adjacency::new(
            vertices, &distinct,
        ))))
    }

    /// Calls `visit` with each neighbour of `cell`, holes too, on a board of `cells` cells.
    #[inline(always)]
    pub(super) fn around(
        &self,
        cell: usize,
        (width, cells): (usize, usize),
        mut visit: impl FnMut(usize),
    ) {
        let neighbors = match self {
            Self::Grid(neighbors) => *neighbors,
            Self::Graph(graph) => {
                return graph.of(cell).iter().for_each(|&next| visit(next.into()));
            }
        };
        let (row, column) = (cell as u32 / width as u32, cell as u32 % width as u32);
        let (has_west, has_east) = (column > 0, column + 1 < width as u32);
        // Whether the rows above and below touch this cell to the west, and to the east.
        let (slants_west, slants_east) = match neighbors {
            Neighbors::Four => (false, false),
            Neighbors::Eight => (has_west, has_east),
            Neighbors::Hex => (has_west && row % 2 == 0, has_east && row % 2 == 1),
        };
        if has_west {
            visit(cell - 1);
        }
        if has_east {
            visit(cell + 1);
        }
        for next in [cell.wrapping_sub(width), cell + width] {
            if next < cells {
                visit(next);
                if slants_west {
                    visit(next - 1);
                }
                if slants_east {
                    visit(next + 1);
                }
            }
        }
    }
}

/// The neighbours of each vertex of an undirected graph, in one array.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Adjacency {
    /// Where each vertex's neighbours start, and then where the last one's end.
    starts: Vec<u32>,
    neighbors: Vec<u16>,
}

impl Adjacency {
    /// Each of `edges` is listed once, and joins two different vertices.
    pub(super) fn new(vertices: usize, edges: &[[u16; 2]]) -> Self {
        let mut starts = vec![0_u32; vertices + 1];
        for &vertex in edges.as_flattened() {
            starts[usize::from(vertex)] += 1;
        }
        // Each entry becomes the end of its list, which is then filled backward.
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut neighbors = vec![0; 2 * edges.len()];
        for &[one, other] in edges.iter().rev() {
            for (from, to) in [(one, other), (other, one)] {
                starts[usize::from(from)] -= 1;
                neighbors[starts[usize::from(from)] as usize] = to;
            }
        }
        Self { starts, neighbors }
    }

    pub(super) fn edge_count(&self) -> usize {
        self.neighbors.len() / 2
    }

    #[inline(always)]
    pub(crate) fn of(&self, vertex: usize) -> &[u16] {
        &self.neighbors[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }
}
