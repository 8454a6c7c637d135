//! Which set type a board gets. Each spare word slows the search, and each type listed here is one
//! more copy of the kernel.

use crate::bits::Bits;
use crate::engine::exact::Prospect;
use crate::engine::settings::Settings;
use crate::engine::typed::{Mapped, Searches};
use crate::flood::{
    Adjacent, Cells, Colors, Fields, FloodState, InLanes, InWord, Rules, SmallFlood, WideFlood,
};
use crate::game::{Board, RegionGraph};
use crate::processor::{Instructions, Plain};
use crate::puzzle::Puzzle;
use crate::search::{Native, Recall, Scan};

/// The words for the regions of a random 64×64 board of four colours, and for those of any board.
const LARGE: usize = 36;
const LARGEST: usize = 256;
/// A smaller store holds too few facts of four words, and is better spent on narrower ones.
const LANE_WORDS: usize = 512;
/// With more colours, the search is long enough to pay for regions that are numbered by distance.
const FEW_COLORS: usize = 6;

/// Puts `board` into the search on the fastest type that fits. `graph` is room to work in.
pub(super) fn load(
    board: &Board,
    graph: &mut RegionGraph,
    searches: &mut Searches,
    settings: Settings,
) {
    let vectors = settings.vectors();
    // A board of one word learns too few facts to choose among them.
    let is_in_word = match vectors {
        _ if settings.words < Scan::words(u64::CAPACITY) => false,
        Some(vectors) => small(InWord::default(), (Scan, vectors), board, searches),
        None => small(InWord::default(), (Scan, Plain), board, searches),
    };
    // In a field, the last region is far from the first cell only.
    let suits_lanes = || {
        board.start_index() == 0
            && board.colors().len() <= FEW_COLORS
            && settings.words >= LANE_WORDS
    };
    let in_lanes = |vectors| small(InLanes(vectors), (Native, vectors), board, searches);
    if is_in_word || suits_lanes() && vectors.is_some_and(in_lanes) {
        return;
    }
    graph.load(board);
    // A width that fills whole vectors is faster than one a little narrower. On the widest sets the
    // loops are calls, and vectors gain little.
    match (graph.len().div_ceil(64), vectors) {
        (..=2, Some(vectors)) => wide::<2>(vectors, graph, searches),
        (..=4, Some(vectors)) => wide::<4>(vectors, graph, searches),
        (..=8, Some(vectors)) => wide::<8>(vectors, graph, searches),
        (..=12, Some(vectors)) => wide::<12>(vectors, graph, searches),
        (..=16, Some(vectors)) => wide::<16>(vectors, graph, searches),
        (..=4, None) => wide::<4>(Plain, graph, searches),
        (..=8, None) => wide::<8>(Plain, graph, searches),
        (..=LARGE, _) => wide::<LARGE>(Plain, graph, searches),
        _ => wide::<LARGEST>(Plain, graph, searches),
    }
}

/// Returns whether the board fits. If not, the search may be half loaded, and another must be loaded next.
#[inline(never)]
fn small<F: Fields + Send + 'static>(
    fields: F,
    (recall, instructions): (
        impl Recall<SmallFlood<F>> + Send + 'static,
        impl Instructions,
    ),
    board: &Board,
    searches: &mut Searches,
) -> bool {
    let load = |flood: &mut SmallFlood<F>| {
        instructions.run(
            #[inline(always)]
            || flood.load(board).is_some(),
        )
    };
    SmallFlood::<F>::may_fit(board)
        && searches.load((recall, instructions), || SmallFlood::blank(fields), load)
}

#[inline(never)]
fn wide<const WORDS: usize>(
    instructions: impl Instructions,
    graph: &mut RegionGraph,
    searches: &mut Searches,
) {
    let load = |flood: &mut WideFlood<WORDS>| flood.load(graph);
    searches.load((Native, instructions), WideFlood::blank, load);
}

#[cfg(feature = "std")]
pub(super) fn load_recorder(board: &Board, searches: &mut Searches) {
    #[inline(never)]
    fn record<const WORDS: usize>(board: &Board, graph: &mut RegionGraph, searches: &mut Searches) {
        let mut flood = WideFlood::<WORDS>::blank();
        flood.load(graph);
        crate::engine::prove::record(flood, crate::game::Position::Board(board), searches);
    }
    let graph = &mut RegionGraph::new(board);
    match graph.len().div_ceil(64) {
        ..=4 => record::<4>(board, graph, searches),
        5..=12 => record::<12>(board, graph, searches),
        13..=LARGE => record::<LARGE>(board, graph, searches),
        _ => record::<LARGEST>(board, graph, searches),
    }
}

impl<B, A, C> Mapped for Rules<B, A, C>
where
    B: Bits,
    A: Adjacent<B> + Cells + Clone + Send + 'static,
    C: Colors<B> + Clone + Send + 'static,
{
    #[cfg(feature = "std")]
    const COPY: Option<fn(&Self) -> Self> = Some(Self::clone);

    fn bit(&self, cell: usize) -> Option<usize> {
        self.regions().bit(cell)
    }

    fn go_to(&mut self, flooded: B) -> bool {
        self.flood(flooded);
        true
    }

    /// Each unfinished colour is played for the last time exactly once.
    fn free_moves(&self, state: &FloodState<B>) -> usize {
        self.moves(state).len()
    }

    fn prospect(&self) -> Prospect {
        (self.regions().unreachable()).map_or(Prospect::Solvable, Prospect::Stranded)
    }
}
