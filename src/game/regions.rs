//! A board as the graph of its regions, which is all that a search needs to know of its shape.

use alloc::vec;
use alloc::vec::Vec;

use super::Board;
use super::shape::Adjacency;

/// The regions that the flood can reach, numbered breadth first. Region 0 is the flood.
#[derive(Clone, Debug)]
pub(crate) struct RegionGraph {
    region_of: Vec<u16>,
    colors: Vec<u8>,
    adjacency: Adjacency,
}

/// The mark of a cell that has no region: a hole, or a cell that the flood cannot reach.
const UNSEEN: u16 = u16::MAX;
/// The mark of a cell beside a numbered region, until its own is numbered.
const QUEUED: u16 = u16::MAX - 1;

impl RegionGraph {
    pub(crate) fn new(board: &Board) -> Self {
        let cells = board.cells();
        let mut region_of = vec![UNSEEN; cells.len()];
        let mut colors = Vec::with_capacity(cells.len());
        let mut edges = Vec::with_capacity(2 * cells.len());
        // For each region, the last one that was found beside it, so that no edge is listed twice.
        let mut last_beside = vec![UNSEEN; cells.len()];
        let (mut queue, mut stack) = (Vec::with_capacity(cells.len()), Vec::new());
        queue.push(board.start_index());
        let mut head = 0;
        while let Some(&first) = queue.get(head) {
            head += 1;
            let (Some(color), QUEUED..) = (cells[first], region_of[first]) else {
                continue;
            };
            let region = colors.len() as u16;
            colors.push(color);
            (region_of[first], last_beside[usize::from(region)]) = (region, region);
            stack.push(first);
            while let Some(cell) = stack.pop() {
                board.around(cell, |next| match region_of[next] {
                    QUEUED.. if cells[next] == Some(color) => {
                        region_of[next] = region;
                        stack.push(next);
                    }
                    UNSEEN => {
                        region_of[next] = QUEUED;
                        queue.push(next);
                    }
                    QUEUED => {}
                    other => {
                        if core::mem::replace(&mut last_beside[usize::from(other)], region)
                            != region
                        {
                            edges.push([other, region]);
                        }
                    }
                });
            }
        }
        Self {
            adjacency: Adjacency::new(colors.len(), &edges),
            region_of,
            colors,
        }
    }

    /// The number of regions.
    pub(crate) fn len(&self) -> usize {
        self.colors.len()
    }

    #[inline(always)]
    pub(crate) fn color(&self, region: usize) -> u8 {
        self.colors[region]
    }

    /// The colour of each region.
    pub(crate) fn colors(&self) -> &[u8] {
        &self.colors
    }

    /// The regions beside `region`, each once.
    #[inline(always)]
    pub(crate) fn neighbors(&self, region: usize) -> &[u16] {
        self.adjacency.of(region)
    }

    /// The region of the cell with this index, unless it is a hole or the flood cannot reach it.
    pub(crate) fn region(&self, cell: usize) -> Option<usize> {
        let region = self.region_of[cell];
        (region < QUEUED).then_some(region.into())
    }
}
