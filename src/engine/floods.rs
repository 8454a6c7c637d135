//! A [`Board`] on bitboards: a packed grid while it is plain and fits one word, and otherwise one
//! bit for each region, whatever its shape.

use alloc::vec::Vec;

use super::exact::Subject;
use crate::bits::{Bits, Wide};
use crate::flood::{Adjacent, Flood, FloodState, GridRegions, Palette, Rules};
use crate::game::{Board, Neighbors, Position, RegionGraph};
use crate::grid::Cell;

/// A board of at most 64 cells and 16 colours.
pub(super) type SmallFlood = Rules<u64, SmallGrid, 16>;
type SmallGrid = GridRegions<u64, 64>;

/// A board of at most `64 * WORDS` regions.
pub(super) type WideFlood<const WORDS: usize> =
    Rules<Wide<WORDS>, Graph<WORDS>, { Board::MAX_COLORS }>;

/// The widest sets whose regions have their neighbours as a set. Past that, a list is faster.
const MOST_TABLED_WORDS: usize = 16;

/// Regions that know their cells.
pub(super) trait Mapped<B>: Adjacent<B> + Send + 'static {
    /// A bit of the region that holds the cell with this index, unless the flood cannot reach it.
    fn bit_of(&self, board: &Board, cell: usize) -> Option<usize>;

    /// The first cell that the flood cannot reach.
    fn unreachable(&self, _: &Board) -> Option<usize> {
        None
    }
}

/// The board as a packed grid, if it fits.
pub(super) fn small(board: &Board) -> Option<SmallFlood> {
    let mut cells = [0; 64];
    let cells = cells.get_mut(..board.cells().len())?;
    if board.neighbors() != Some(Neighbors::Four) || board.cells().contains(&None) {
        return None;
    }
    for (cell, color) in cells.iter_mut().zip(board.cells()) {
        *cell = color.unwrap_or_default();
    }
    let flood =
        Flood::<u64, 16, 64>::with_start(board.width(), board.height(), cells, board.start());
    Some(flood.ok()?.rules)
}

impl Mapped<u64> for SmallGrid {
    fn bit_of(&self, board: &Board, cell: usize) -> Option<usize> {
        Some(self.bit(board.cell(cell)))
    }
}

/// The regions of `graph`, of which there are at most `64 * WORDS`, as bits.
pub(super) fn wide<const WORDS: usize>(graph: RegionGraph) -> WideFlood<WORDS> {
    let mut palette = Palette::<Wide<WORDS>, { Board::MAX_COLORS }>::new();
    let mut regions = 0..;
    let add = |set: &mut Wide<WORDS>| set.insert(regions.next().unwrap_or_default());
    (palette.sort(graph.colors(), add)).expect("a board has no more colours than this");
    let mut around = Vec::new();
    if WORDS <= MOST_TABLED_WORDS {
        around.resize(WORDS, Rows([Wide::EMPTY; 65]));
        for region in 0..graph.len() {
            let set = &mut around[region / 64].0[region % 64];
            set.insert(region);
            (graph.neighbors(region).iter()).for_each(|&next| set.insert(next.into()));
        }
    }
    let regions = Graph { graph, around };
    Rules {
        state: FloodState::new(&regions, &palette, Wide::single(0)),
        regions,
        palette,
    }
}

/// Regions numbered breadth first, so that the last of a set is as far from the start as any.
pub(super) struct Graph<const WORDS: usize> {
    graph: RegionGraph,
    /// Each region together with its neighbours, on all but the widest sets.
    around: Vec<Rows<WORDS>>,
}

/// The rows of one word's regions, and then an empty one.
#[derive(Clone)]
#[repr(align(64))]
struct Rows<const WORDS: usize>([Wide<WORDS>; 65]);

impl<const WORDS: usize> Adjacent<Wide<WORDS>> for Graph<WORDS> {
    #[inline(always)]
    fn around(&self, set: Wide<WORDS>) -> Wide<WORDS> {
        let mut around = set;
        if WORDS <= MOST_TABLED_WORDS {
            for (&word, rows) in set.words().iter().zip(&self.around[..WORDS]) {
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
                (self.graph.neighbors(region).iter()).for_each(|&next| around.insert(next.into()));
            }
        }
        around
    }

    #[inline(always)]
    fn farthest(&self, set: Wide<WORDS>) -> Wide<WORDS> {
        set.last().map_or(Wide::EMPTY, Wide::single)
    }

    #[inline(always)]
    fn weight(&self, set: Wide<WORDS>) -> usize {
        set.len()
    }
}

impl<const WORDS: usize> Mapped<Wide<WORDS>> for Graph<WORDS> {
    fn bit_of(&self, _: &Board, cell: usize) -> Option<usize> {
        self.graph.region(cell)
    }

    fn unreachable(&self, board: &Board) -> Option<usize> {
        self.graph.unreachable(board)
    }
}

impl<B: Bits, A: Mapped<B>, const COLORS: usize> Subject for Rules<B, A, COLORS> {
    fn move_to(&mut self, position: Position<'_>) -> bool {
        let Position::Board(board) = position else {
            return false;
        };
        let cells = board.flooded().into_iter().enumerate();
        let bits =
            cells.filter_map(|(cell, held)| self.regions.bit_of(board, cell).filter(|_| held));
        let flooded = bits.fold(B::EMPTY, |set, bit| set | B::single(bit));
        self.flood(flooded);
        true
    }

    /// Each unfinished colour is played for the last time exactly once.
    fn free_moves(&self, state: &FloodState<B>) -> usize {
        crate::Puzzle::moves(self, state).len()
    }

    fn stranded(&self, position: Position<'_>) -> Option<Cell> {
        match position {
            Position::Board(board) => Some(board.cell(self.regions.unreachable(board)?)),
            Position::Maze(_) => None,
        }
    }

    #[cfg(feature = "std")]
    fn bit(&self, position: Position<'_>, cell: usize) -> Option<usize> {
        match position {
            Position::Board(board) => self.regions.bit_of(board, cell),
            Position::Maze(_) => None,
        }
    }

    /// All that the flood can reach.
    #[cfg(feature = "std")]
    fn walled_off(&self) -> B {
        !B::EMPTY
    }
}
