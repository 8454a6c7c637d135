//! Which set type a maze gets. Each spare word slows the search, and each type listed here is one
//! more copy of the kernel.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::bits::{Bits, Wide};
use crate::engine::exact::Prospect;
use crate::engine::settings::Settings;
use crate::engine::typed::{Mapped, Searches};
use crate::game::Maze;
use crate::grid::Cell;
use crate::lockstep::lanes::{self, Lanes};
use crate::lockstep::{Decide, Decider, Minimal, Walkers, bits_needed};
use crate::platform::DOWNLOADED;
use crate::processor::{Instructions, Plain, Quads};
use crate::search::{Native, Pooled, Recall};

const FITS: &str = "the type was chosen to fit";

/// With fewer words than this for each word of a set, a level's share is too small for a tree of facts.
const TREE_WORDS: usize = 1 << 14;
/// With fewer than this, a pool of facts is faster than shelves.
const SHELF_WORDS: usize = 1 << 12;

/// How the search goes about a maze, from the cheapest to set up to the strongest.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    /// Pairs, with all four moves at once. A maze that does not fit those gets plain pairs.
    Lanes,
    Pairs,
    /// For a search at this level.
    Triples(usize),
}

/// What a maze's search could still go over from, or to.
#[derive(Clone, Copy, Default)]
pub(super) struct Loaded {
    pub(super) has_lanes: bool,
    /// The rows of a level's triples and the words of a set, if triples are yet to come.
    pub(super) triples: Option<(usize, usize)>,
}

/// Puts `maze` into the search on the fastest type that fits.
pub(super) fn load(
    maze: &Maze,
    method: Method,
    searches: &mut Searches,
    settings: Settings,
) -> Loaded {
    let vectors = settings.vectors();
    if method == Method::Lanes
        && settings.words >= lanes::WORDS
        && let Some(walkers) = Walkers::new(maze)
    {
        let loaded = match vectors {
            Some(vectors) => take_up((Lanes(vectors), vectors), &walkers, searches),
            None => take_up((Lanes(Plain), Plain), &walkers, searches),
        };
        return Loaded {
            has_lanes: true,
            ..loaded
        };
    }
    // Tables get half of the store. The search will go some levels higher, and the lowest may do
    // without, since it seldom gets there.
    let table_words = match method {
        Method::Triples(level) => Some(settings.words / 2 / (level + 8)),
        Method::Lanes | Method::Pairs => None,
    };
    let set_words = words_needed(maze);
    // Where code is downloaded, more memory costs less than the kernels that do without it.
    let is_cramped =
        settings.words < TREE_WORDS * set_words.max(4) && !settings.is_eager && !DOWNLOADED;
    match (set_words, vectors) {
        (..=2, Some(vectors)) if is_cramped && settings.words >= SHELF_WORDS => {
            for_good::<u128>((Native, vectors), maze, searches)
        }
        (..=1, _) if is_cramped => for_good::<u64>((Pooled, Plain), maze, searches),
        (..=4, _) if is_cramped => for_good::<Wide<4>>((Pooled, Plain), maze, searches),
        _ if is_cramped => for_good::<Wide<16>>((Pooled, Plain), maze, searches),
        // While a maze may be easy, shelves take less time than trees.
        (..=2, Some(vectors)) if table_words.is_none() => take_up(
            (Native, vectors),
            &Walkers::<u128>::new(maze).expect(FITS),
            searches,
        ),
        (..=2, Some(vectors)) => on::<u128>(vectors, maze, table_words, searches),
        (..=4, Some(vectors)) => on::<Wide<4>>(vectors, maze, table_words, searches),
        (..=8, Some(vectors)) => on::<Wide<8>>(vectors, maze, table_words, searches),
        (..=4, None) => on::<Wide<4>>(Plain, maze, table_words, searches),
        _ => on::<Wide<16>>(Plain, maze, table_words, searches),
    }
}

fn words_needed(maze: &Maze) -> usize {
    bits_needed(maze.width(), maze.height(), maze.tiles()).div_ceil(64)
}

/// For a store that has no room for a dearer method.
#[inline(never)]
fn for_good<B: Bits>(
    on: (impl Recall<Walkers<B>> + Send + 'static, impl Instructions),
    maze: &Maze,
    searches: &mut Searches,
) -> Loaded {
    take_up(on, &Walkers::new(maze).expect(FITS), searches);
    Loaded::default()
}

/// The maze gets triples if it is given `table_words` for each level.
#[inline(never)]
fn on<B: Bits>(
    instructions: impl Quads,
    maze: &Maze,
    table_words: Option<usize>,
    searches: &mut Searches,
) -> Loaded {
    let mut walkers = Walkers::<B>::new(maze).expect(FITS);
    table_words.inspect(|&words| walkers.add_triples(words));
    take_up((Minimal(instructions), instructions), &walkers, searches)
}

#[inline(always)]
fn take_up<B: Bits>(
    on: (impl Recall<Walkers<B>> + Send + 'static, impl Instructions),
    walkers: &Walkers<B>,
    searches: &mut Searches,
) -> Loaded {
    searches.load(on, || walkers.clone(), |old| old.clone_from(walkers));
    Loaded {
        has_lanes: false,
        triples: walkers.triple_rows().map(|rows| (rows, B::WORDS)),
    }
}

#[cfg(feature = "std")]
pub(super) fn load_recorder(maze: &Maze, searches: &mut Searches) {
    use crate::engine::prove::record;
    let position = crate::game::Position::Maze(maze);
    match words_needed(maze) {
        ..=4 => record(
            Walkers::<Wide<4>>::new(maze).expect(FITS),
            position,
            searches,
        ),
        _ => record(
            Walkers::<Wide<16>>::new(maze).expect(FITS),
            position,
            searches,
        ),
    }
}

impl<B: Bits> Mapped for Walkers<B> {
    #[cfg(feature = "std")]
    const COPY: Option<fn(&Self) -> Self> = Some(Self::clone);

    fn bit(&self, cell: usize) -> Option<usize> {
        let plan = self.maze().plan();
        plan.bit(Cell::new(cell / plan.width(), cell % plan.width()))
    }

    fn go_to(&mut self, walkers: B) -> bool {
        self.set_walkers(walkers);
        walkers.is_subset(self.maze().plan().connected)
    }

    fn free_moves(&self, _: &B) -> usize {
        0
    }

    fn first_tracked(&self) -> B {
        B::EMPTY
    }

    fn stray<'a>(
        &self,
        tracked: &B,
        moves: &[u8],
        tables: impl Iterator<Item = &'a [u64]> + Clone,
    ) -> Option<B> {
        self.stray(*tracked, moves, tables)
    }

    fn widen(&self, tracked: &B, more: B) -> B {
        *tracked | more
    }

    fn prospect(&self) -> Prospect {
        match self.maze().stranded() {
            Some(cell) => Prospect::Stranded(cell),
            None if self.maze().is_apart() => Prospect::Unknown,
            None => Prospect::Solvable,
        }
    }
}

/// What the rules can say of a maze with no search for the shortest. Speed matters less here, so
/// there are fewer set types.
pub(super) trait Rules {
    /// A solution that takes no search, unless walkers in separate rooms must reach goals.
    fn quick_moves(&self) -> Option<Vec<u8>>;

    /// A search for whether there is any solution, in so many `bytes`.
    fn decider(&self, bytes: usize) -> Box<dyn Decide>;

    /// For each cell, whether it is on the side of the wall that shows a stranded walker to be so.
    #[cfg(feature = "std")]
    fn walled_off(&self) -> Vec<bool>;
}

pub(super) fn rules(maze: &Maze) -> Box<dyn Rules> {
    match words_needed(maze) {
        ..=2 if !DOWNLOADED => Box::new(Walkers::<u128>::new(maze).expect(FITS)),
        ..=4 => Box::new(Walkers::<Wide<4>>::new(maze).expect(FITS)),
        _ => Box::new(Walkers::<Wide<16>>::new(maze).expect(FITS)),
    }
}

impl<B: Bits> Rules for Walkers<B> {
    fn quick_moves(&self) -> Option<Vec<u8>> {
        Some(
            self.maze()
                .quick_moves()?
                .into_iter()
                .map(|next| next as u8)
                .collect(),
        )
    }

    fn decider(&self, bytes: usize) -> Box<dyn Decide> {
        Box::new(Decider::new(self.maze(), bytes))
    }

    #[cfg(feature = "std")]
    fn walled_off(&self) -> Vec<bool> {
        let (maze, side) = (self.maze(), self.maze().walled_off());
        let holds = |cell| self.bit(cell).is_some_and(|bit| side.contains(bit));
        (0..maze.width() * maze.height()).map(holds).collect()
    }
}
