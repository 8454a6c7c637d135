//! Flood-It: the board and the rules of the game. It knows no search.
//!
//! The [`rules`] are written once, over any layout of the [`regions`] on a set type. A [`Flood`] has a
//! [`layout`] that needs no heap. The engine has two of its own: `small` and `graph`.

#[cfg(feature = "alloc")]
mod fields;
#[cfg(feature = "alloc")]
mod graph;
mod layout;
#[cfg(feature = "alloc")]
mod marks;
mod packed;
mod palette;
mod regions;
mod rules;
#[cfg(feature = "alloc")]
mod small;
mod state;
mod tabled;

use core::fmt;

use crate::bits::Bits;
use crate::error::{BoardError, MAX_CELLS};
use crate::grid::{Cell, Labels};
use crate::puzzle::{Playable, Puzzle, Reason, forward};

#[cfg(feature = "alloc")]
pub(crate) use fields::{Fields, InLanes, InWord};
#[cfg(feature = "alloc")]
pub(crate) use graph::WideFlood;
use layout::GridRegions;
use palette::Palette;
pub(crate) use regions::Colors;
#[cfg(feature = "alloc")]
pub(crate) use regions::{Adjacent, Cells};
pub(crate) use rules::Rules;
#[cfg(feature = "alloc")]
pub(crate) use small::SmallFlood;
pub use state::FloodState;

type GridRules<B, const COLORS: usize, const CELLS: usize> =
    Rules<B, GridRegions<B, CELLS>, Palette<B, COLORS>>;

/// A game of Flood-It: recolour the flooded region until the board is one colour.
///
/// - `B` holds sets of cells. `u64` and `u128` fit any board of that many cells.
///   [`Wide<N>`](crate::Wide) fits any board of up to `64 * N` regions.
/// - `COLORS` is the most distinct colours that the board may have, up to 64. Any `u8` can name one.
/// - `CELLS` is the most cells that it may have, up to 1024. On `Wide`, each takes two bytes of the
///   board, and four of stack while it is built.
///
/// ```
/// use bitsweep::Flood;
///
/// let mut board = Flood::<u64>::new(3, 3, &[0, 1, 2,
///                                           1, 1, 2,
///                                           2, 2, 1])?;
/// assert_eq!(board.solve()?[..], [1, 2, 1]);
///
/// board.play(1);
/// assert!(board.frontier_colors().eq([2]));
/// assert_eq!(board.solve()?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Flood<B: Bits = u128, const COLORS: usize = 16, const CELLS: usize = 1024> {
    rules: GridRules<B, COLORS, CELLS>,
    width: u16,
    height: u16,
    start: (u16, u16),
    flood_label: u8,
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Flood<B, COLORS, CELLS> {
    /// Room for a board, to [`load`](Self::load).
    pub(crate) const BLANK: Self = Self {
        rules: Rules {
            regions: GridRegions::BLANK,
            palette: Palette::new([B::EMPTY; COLORS]),
            state: FloodState::SOLVED,
        },
        width: 0,
        height: 0,
        start: (0, 0),
        flood_label: 0,
    };

    /// A board from the colours of its cells, row by row, flooded from the top left corner.
    ///
    /// # Errors
    ///
    /// If `cells` does not fill the grid, or the board does not fit `B`, `COLORS` and `CELLS`.
    pub fn new(width: usize, height: usize, cells: &[u8]) -> Result<Self, BoardError> {
        Self::with_start(width, height, cells, Cell::new(0, 0))
    }

    /// A board that is flooded from `start`.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), and if `start` is outside the board.
    pub fn with_start(
        width: usize,
        height: usize,
        cells: &[u8],
        start: Cell,
    ) -> Result<Self, BoardError> {
        let mut board = Self::BLANK;
        board.load(width, height, cells, start)?;
        Ok(board)
    }

    /// Becomes another board, in place. After an error it is fit only for another `load`.
    pub(crate) fn load(
        &mut self,
        width: usize,
        height: usize,
        cells: &[u8],
        start: Cell,
    ) -> Result<(), BoardError> {
        const { assert!(COLORS <= 64, "a board has at most 64 colours") };
        const {
            assert!(
                0 < CELLS && CELLS <= MAX_CELLS,
                "a board has 1 to 1024 cells"
            )
        };
        BoardError::check_cells(width, height, cells)?;
        if CELLS < MAX_CELLS && cells.len() > CELLS {
            return Err(BoardError::TooManyCells { capacity: CELLS });
        }
        self.flood_label = *(start.row < height && start.column < width)
            .then(|| cells.get(start.row * width + start.column))
            .flatten()
            .ok_or(BoardError::StartOutside { start })?;
        (self.width, self.height) = (width as u16, height as u16);
        self.start = (start.row as u16, start.column as u16);
        let rules = &mut self.rules;
        let labels = Labels {
            width,
            height,
            cells,
            start,
        };
        rules.regions.load(labels, &mut rules.palette)?;
        rules.flood(rules.regions.start());
        Ok(())
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// The cell that the flood starts from.
    pub fn start(&self) -> Cell {
        Cell::new(self.start.0.into(), self.start.1.into())
    }

    /// The colour that `cell` has now, if it is on the board.
    pub fn color(&self, cell: Cell) -> Option<u8> {
        let region = B::single(self.bit(cell)?) & self.rules.state.dry;
        let color = self.rules.palette.colors_in(region).first();
        Some(color.map_or(self.flood_label, |color| self.rules.palette.label(color)))
    }

    /// Whether the flood holds `cell`.
    pub fn is_flooded(&self, cell: Cell) -> bool {
        self.bit(cell)
            .is_some_and(|bit| !self.rules.state.dry.contains(bit))
    }

    /// Whether the board is one colour.
    pub fn is_solved(&self) -> bool {
        self.rules.state.dry.is_empty()
    }

    /// The colours beside the flood, each once: the moves that would make it grow.
    pub fn frontier_colors(&self) -> impl Iterator<Item = u8> {
        let colors = self.rules.palette.colors_in(self.rules.state.frontier());
        colors
            .members()
            .map(|color| self.rules.palette.label(color))
    }

    /// Gives the flood `color`, so that it takes in the regions of that colour beside it.
    pub fn play(&mut self, color: u8) {
        self.flood_label = color;
        if let Some(color) = self.rules.palette.color(color) {
            self.rules.state = self.step(&self.rules.state, color);
        }
    }

    /// Takes back every move that has been played.
    pub fn restart(&mut self) {
        let (start, rules) = (self.rules.regions.start(), &mut self.rules);
        let color = rules.palette.colors_in(start).first();
        self.flood_label = rules.palette.label(color.unwrap_or(0));
        rules.flood(start);
    }

    /// A solution that takes no search and no memory, and may be longer than the shortest.
    pub fn quick_solution(&self) -> impl Iterator<Item = u8> {
        let (mut state, distances) = (self.rules.state, self.rules.regions.distances());
        // Far regions count for more.
        let weight = move |regions: B| distances.map_or(regions.len(), |far| far.total(regions));
        core::iter::from_fn(move || {
            let color = self.free_move(&state).or_else(|| {
                let colors = self.rules.palette.colors_in(state.frontier());
                (colors.members()).min_by_key(|&color| weight(self.step(&state, color).untouched))
            })?;
            state = self.step(&state, color);
            Some(self.rules.palette.label(color))
        })
    }

    /// A bit of the region that holds `cell`, if it is on the board.
    pub(crate) fn bit(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.height() && cell.column < self.width())
            .then(|| self.rules.regions.bit(cell))
    }
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Puzzle for Flood<B, COLORS, CELLS> {
    type Set = B;
    type Note = B;
    type State = FloodState<B>;
    type Move = u8;

    const RANKED: bool = GridRules::<B, COLORS, CELLS>::RANKED;
    const RANKED_FROM: usize = GridRules::<B, COLORS, CELLS>::RANKED_FROM;
    const POSSIBLE: u64 = GridRules::<B, COLORS, CELLS>::POSSIBLE;
    const DIVES: bool = GridRules::<B, COLORS, CELLS>::DIVES;
    const SHRINKS: bool = GridRules::<B, COLORS, CELLS>::SHRINKS;

    forward! { rules:
        fn initial() -> FloodState<B>;
        fn set(state: &FloodState<B>) -> B;
        fn move_count() -> usize;
        fn moves(state: &FloodState<B>) -> u64;
        fn step(state: &FloodState<B>, color: usize) -> FloodState<B>;
        fn peek(state: &FloodState<B>, color: usize) -> B;
        fn label(color: usize) -> u8;
        fn pull_back(state: &FloodState<B>, color: usize, child: &Reason<B, B>, reason: &mut Reason<B, B>);
        fn refute(state: &FloodState<B>, colors: u64, fact: &Reason<B, B>, reason: &mut Reason<B, B>) -> u64;
        fn cost(color: usize, child: &Reason<B, B>, reason: &Reason<B, B>) -> usize;
        fn conclude(state: &FloodState<B>, level: usize, reason: &mut Reason<B, B>);
        fn rank(state: &FloodState<B>) -> usize;
        fn free_move(state: &FloodState<B>) -> Option<usize>;
        fn play_free_moves(state: &mut FloodState<B>);
        fn free_move_count() -> usize;
        fn least_moves(state: &FloodState<B>) -> usize;
        fn prunes(facts_per_level: usize) -> bool;
        fn prune(state: &FloodState<B>, level: usize, table: &[u64], reason: &mut Reason<B, B>) -> u64;
    }
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Playable for Flood<B, COLORS, CELLS> {
    fn play(&mut self, color: u8) {
        self.play(color);
    }
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> fmt::Debug for Flood<B, COLORS, CELLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.start();
        write!(f, "Flood {}x{} from {start}", self.width, self.height)?;
        for row in 0..self.height() {
            f.write_str(" /")?;
            for color in (0..self.width()).filter_map(|column| self.color(Cell::new(row, column))) {
                write!(f, " {color}")?;
            }
        }
        Ok(())
    }
}
