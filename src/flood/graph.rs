//! A board of any shape on wide sets, with a bit for each region.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::palette::Palette;
use super::regions::{Adjacent, Cells};
use super::rules::Rules;
use super::state::FloodState;
use crate::bits::{Bits, Sealed as _, Wide};
use crate::game::{Adjacency, Board, RegionGraph};
use crate::grid::Cell;

/// A board of at most `64 * WORDS` regions.
pub(crate) type WideFlood<const WORDS: usize> =
    Rules<Wide<WORDS>, Graph<WORDS>, HeapPalette<Wide<WORDS>>>;

/// On the widest sets, a palette would overflow the stack of a small thread.
type HeapPalette<B> = Palette<B, { Board::MAX_COLORS }, Box<[B; Board::MAX_COLORS]>>;

/// The widest sets whose regions have their neighbours as a set. Past that, a list is faster.
const MOST_TABLED_WORDS: usize = 16;

/// Regions numbered breadth first, so that the last of a set is as far from the start as any.
#[derive(Clone, Default)]
pub(crate) struct Graph<const WORDS: usize> {
    graph: RegionGraph,
    /// Each region together with its neighbours, on all but the widest sets.
    around: Vec<Rows<WORDS>>,
    /// The neighbours of each region, on those.
    lists: Adjacency,
}

/// The rows of one word's regions, and then an empty one.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rows<const WORDS: usize>([Wide<WORDS>; 65]);

impl<const WORDS: usize> WideFlood<WORDS> {
    /// Room for a board, to [`load`](Self::load).
    pub(crate) fn blank() -> Self {
        let sets = vec![Wide::EMPTY; Board::MAX_COLORS].try_into();
        Self {
            regions: Graph::default(),
            palette: Palette::new(sets.expect("the lengths agree")),
            state: FloodState::SOLVED,
        }
    }

    /// Becomes the board of `graph`, which has at most `64 * WORDS` regions. It takes that graph, and
    /// leaves its old one as room for another.
    pub(crate) fn load(&mut self, graph: &mut RegionGraph) {
        let mut regions = 0..;
        let add = |set: &mut Wide<WORDS>| set.insert(regions.next().unwrap_or_default());
        (self.palette.sort(graph.colors().iter().copied(), add))
            .expect("a board has no more colours than this");
        self.regions.load(graph);
        core::mem::swap(&mut self.regions.graph, graph);
        self.flood(Wide::single(0));
    }
}

impl<const WORDS: usize> Cells for Graph<WORDS> {
    fn bit(&self, cell: usize) -> Option<usize> {
        self.graph.region(cell)
    }

    fn unreachable(&self) -> Option<Cell> {
        self.graph.unreachable()
    }
}

impl<const WORDS: usize> Graph<WORDS> {
    fn load(&mut self, graph: &RegionGraph) {
        if const { WORDS > MOST_TABLED_WORDS } {
            self.lists = graph.adjacency();
            return;
        }
        // Rows that are copied from a constant compile faster than rows that are written out.
        if self.around.is_empty() {
            self.around = vec![const { Rows([Wide::EMPTY; _]) }; WORDS];
        }
        // No set holds a member past the regions, so the rows past them are never read.
        for region in 0..graph.len() {
            let row = self.row(region);
            *row = Wide::EMPTY;
            row.insert(region);
        }
        for &[one, other] in graph.edges() {
            self.row(one.into()).insert(other.into());
            self.row(other.into()).insert(one.into());
        }
    }

    #[inline(always)]
    fn row(&mut self, region: usize) -> &mut Wide<WORDS> {
        &mut self.around[region / 64].0[region % 64]
    }
}

impl<const WORDS: usize> Adjacent<Wide<WORDS>> for Graph<WORDS> {
    #[inline(always)]
    fn around(&self, set: Wide<WORDS>) -> Wide<WORDS> {
        let mut around = set;
        if const { WORDS <= MOST_TABLED_WORDS } {
            for (&word, rows) in set.as_array().iter().zip(&self.around[..WORDS]) {
                // Four at a time, the loop's end is easier to predict. Once the members have run out
                // it reads the empty row.
                let mut word = word;
                while word != 0 {
                    for _ in 0..4 {
                        around |= rows.0[word.trailing_zeros() as usize];
                        word &= word.wrapping_sub(1);
                    }
                }
            }
        } else {
            for region in set.members() {
                (self.lists.of(region).iter()).for_each(|&next| around.insert(next.into()));
            }
        }
        around
    }

    #[inline(always)]
    fn far_region(&self, set: Wide<WORDS>) -> (Wide<WORDS>, Wide<WORDS>) {
        let Some(region) = set.last() else {
            return (set, set);
        };
        let only = Wide::single(region);
        if const { WORDS <= MOST_TABLED_WORDS } {
            (only, self.around[region / 64].0[region % 64])
        } else {
            (only, self.around(only))
        }
    }
}
