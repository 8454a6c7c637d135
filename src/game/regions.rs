//! A board as the graph of its regions, which is all that a search needs to know of its shape.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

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

/// A cell as one number, which is compared without a branch.
#[inline(always)]
fn key(cell: Option<u8>) -> u16 {
    cell.map_or(u16::MAX, u16::from)
}

impl RegionGraph {
    /// Which neighbour belongs where is a coin toss, so the inner loop writes to every list and never
    /// branches on it. Each list has a spare place for that.
    pub(crate) fn new(board: &Board) -> Self {
        let cells = board.cells();
        let mut region_of = vec![UNSEEN; cells.len()];
        let mut colors = Vec::with_capacity(cells.len());
        let (mut edges, mut edge_count) = (vec![[0; 2]; board.most_edges() + 1], 0);
        // For each region, the last one that was found beside it, so that no edge is listed twice.
        let mut last_beside = vec![UNSEEN; cells.len() + 1];
        let (mut queue, mut stack) = (vec![0_u16; cells.len() + 2], vec![0_u16; cells.len() + 1]);
        let (mut head, mut tail) = (0, 1);
        queue[0] = board.start_index() as u16;
        while head < tail {
            let first = usize::from(queue[head]);
            head += 1;
            let (Some(color), QUEUED..) = (cells[first], region_of[first]) else {
                continue;
            };
            let region = colors.len() as u16;
            colors.push(color);
            (region_of[first], last_beside[usize::from(region)]) = (region, region);
            let (mut cell, mut top) = (first, 0);
            loop {
                board.around(
                    cell,
                    #[inline(always)]
                    |next| {
                        let mark = region_of[next];
                        let joins = (mark >= QUEUED) & (key(cells[next]) == key(Some(color)));
                        let waits = (mark == UNSEEN) & !joins;
                        let last = &mut last_beside[usize::from(mark).min(cells.len())];
                        let is_new_edge = (mark < QUEUED) & (*last != region);
                        *last = region;
                        region_of[next] =
                            select_unpredictable(joins, region, mark - u16::from(waits));
                        (stack[top], queue[tail]) = (next as u16, next as u16);
                        edges[edge_count] = [mark, region];
                        top += usize::from(joins);
                        tail += usize::from(waits);
                        edge_count += usize::from(is_new_edge);
                    },
                );
                if top == 0 {
                    break;
                }
                top -= 1;
                cell = stack[top].into();
            }
        }
        Self {
            adjacency: Adjacency::new(colors.len(), &edges[..edge_count]),
            region_of,
            colors,
        }
    }

    /// The first cell of `board`, whose regions these are, that the flood cannot reach.
    pub(crate) fn unreachable(&self, board: &Board) -> Option<usize> {
        let is_cut_off =
            |(color, &region): (&Option<u8>, &u16)| color.is_some() & (region >= QUEUED);
        let cells = || board.cells().iter().zip(&self.region_of);
        // Nearly every board has none, which a loop with no exit finds sooner.
        let has_any = cells().fold(false, |any, cell| any | is_cut_off(cell));
        has_any.then(|| cells().position(is_cut_off))?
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
