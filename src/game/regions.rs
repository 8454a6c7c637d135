//! A board as the graph of its regions, which is all that a search needs to know of its shape.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::Board;
use super::shape::Adjacency;
use crate::grid::Cell;

/// The regions that the flood can reach, numbered breadth first. Region 0 is the flood.
///
/// It keeps its lists from one board to the next, so that it seldom allocates.
#[derive(Clone, Default)]
pub(crate) struct RegionGraph {
    region_of: Vec<u16>,
    colors: Vec<u8>,
    /// Each two regions that touch, once.
    edges: Vec<[u16; 2]>,
    unreachable: Option<Cell>,
    /// Room for the lists that only `load` needs.
    scratch: Vec<u16>,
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

/// Makes `list` hold `len` copies of `value`.
fn refill<T: Clone>(list: &mut Vec<T>, len: usize, value: T) -> &mut [T] {
    list.clear();
    list.resize(len, value);
    list
}

impl RegionGraph {
    pub(crate) fn new(board: &Board) -> Self {
        let mut graph = Self::default();
        graph.load(board);
        graph
    }

    /// Becomes the graph of `board`.
    ///
    /// Which neighbour belongs where is a coin toss, so the inner loop writes to every list and never
    /// branches on it. Each list has a spare place for that.
    pub(crate) fn load(&mut self, board: &Board) {
        let (cells, colors) = (board.cells(), &mut self.colors);
        colors.clear();
        colors.reserve(cells.len());
        let region_of = refill(&mut self.region_of, cells.len(), UNSEEN);
        let edges = refill(&mut self.edges, board.most_edges() + 1, [0; 2]);
        let lists = refill(&mut self.scratch, 3 * (cells.len() + 2), UNSEEN);
        // For each region, the last one that was found beside it, so that no edge is listed twice.
        let (last_beside, lists) = lists.split_at_mut(cells.len() + 2);
        let (queue, stack) = lists.split_at_mut(cells.len() + 2);
        let mut edge_count = 0;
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
        self.edges.truncate(edge_count);

        let is_cut_off =
            |(color, &region): (&Option<u8>, &u16)| color.is_some() & (region >= QUEUED);
        let marks = || cells.iter().zip(&self.region_of);
        // Nearly every board has none, which a loop with no exit finds sooner.
        let has_any = marks().fold(false, |any, cell| any | is_cut_off(cell));
        let first = has_any.then(|| marks().position(is_cut_off)).flatten();
        self.unreachable = first.map(|index| board.cell(index));
    }

    /// The first cell that the flood cannot reach.
    pub(crate) fn unreachable(&self) -> Option<Cell> {
        self.unreachable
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

    pub(crate) fn edges(&self) -> &[[u16; 2]] {
        &self.edges
    }

    /// The regions beside each region.
    pub(crate) fn adjacency(&self) -> Adjacency {
        Adjacency::new(self.len(), &self.edges)
    }

    /// The region of the cell with this index, unless it is a hole or the flood cannot reach it.
    pub(crate) fn region(&self, cell: usize) -> Option<usize> {
        let region = self.region_of[cell];
        (region < QUEUED).then_some(region.into())
    }
}
