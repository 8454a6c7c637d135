//! A [`Maze`] of either aim on bitboards, which can take up the [triple bound](super::triples), and
//! tell which walkers are worth searching for.

use super::bound::Bound;
use super::gather::Gather;
use super::pairs::{PairTable, Pairs};
use super::plan::direction;
use super::triples;
use crate::bits::Bits;
use crate::game::Maze;
use crate::platform;
use crate::processor::vectorized;
use crate::puzzle::{Puzzle, Reason, forward};

#[derive(Clone)]
pub(crate) struct Walkers<B: Bits> {
    maze: Gather<B>,
    is_hard: bool,
    /// The words of a level's triple table, or 0 for none.
    triple_words: usize,
}

impl<B: Bits> Walkers<B> {
    /// A maze of one word goes over to a wider set for them, which spares a copy of their code.
    const MAY_HAVE_TRIPLES: bool = B::CAPACITY > 64;

    /// `maze`, if it fits `B`.
    #[inline(never)]
    pub(crate) fn new(maze: &Maze) -> Option<Self> {
        Some(Self {
            maze: Gather::from_maze(maze).ok()?,
            is_hard: false,
            triple_words: 0,
        })
    }

    #[inline(always)]
    pub(crate) fn maze(&self) -> &Gather<B> {
        &self.maze
    }

    /// Makes `walkers`, who stand on the floor, the position to solve. Facts and tables stay true.
    pub(crate) fn set_walkers(&mut self, walkers: B) {
        self.maze.set_walkers(walkers);
    }

    /// The pairs of cells, each of which may have a row of triples, unless the maze is hard already or
    /// has too few walkers to be so.
    pub(crate) fn triple_rows(&self) -> Option<usize> {
        (!self.is_hard && self.initial().len() > 2)
            .then(|| self.maze.plan().connected.len().pow(2) / 2)
    }

    /// Takes up triples, with at most `words` for the tables of a level. A search
    /// must not have begun to fill those.
    pub(crate) fn add_triples(&mut self, words: usize) {
        const { assert!(Self::MAY_HAVE_TRIPLES) };
        let (least, rows) = triples::table_words(self.maze.plan());
        let room = words.saturating_sub(self.maze.table_words() + least);
        self.is_hard = true;
        // With fewer rows than this, filling them takes more time than they save.
        self.triple_words = if room >= rows / 8 {
            least + room.min(rows)
        } else {
            0
        };
    }

    /// If `moves` solve the `tracked` walkers and leave others behind: the hardest of those. That is
    /// the one with the most bad partners in `tables`, where a high level counts for far more.
    pub(crate) fn stray<'a>(
        &self,
        tracked: B,
        moves: &[u8],
        tables: impl Iterator<Item = &'a [u64]> + Clone,
    ) -> Option<B> {
        if tracked == self.initial() {
            return None;
        }
        let (plan, mut ends) = (self.maze.plan(), [self.initial(), tracked]);
        for &next in moves {
            ends = [
                self.step(&ends[0], next.into()),
                self.step(&ends[1], next.into()),
            ];
        }
        if self.is_goal(&ends[0]) || !self.is_goal(&ends[1]) {
            return None;
        }
        let mut strays = ends[0].without(ends[1] | self.maze.goals());
        for &next in moves.iter().rev() {
            strays = plan.sources(strays, direction(next.into()));
        }
        let mut hardest = None;
        for bit in (strays & self.initial()).members() {
            let mut hardness = 0;
            for (table, level) in tables.clone().zip(1_u64..) {
                let partners = match PairTable::<B>::new(table) {
                    pairs if pairs.too_far().contains(bit) => plan.connected,
                    pairs => pairs.bad_with(bit),
                };
                hardness += partners.len() as u64 * level.pow(3);
            }
            hardest = hardest.max(Some((hardness, bit)));
        }
        hardest.map(|(_, bit)| B::single(bit))
    }

    /// `table` is that of `level`, or empty.
    #[inline(always)]
    pub(super) fn bound<'a>(&'a self, level: usize, table: &'a [u64]) -> Bound<'a, B> {
        Bound::new(self.maze.plan(), level, table)
    }
}

impl<B: Bits> Puzzle for Walkers<B> {
    type Set = B;
    type Note = ();
    type State = B;
    type Move = u8;

    const POSSIBLE: u64 = Gather::<B>::POSSIBLE;

    /// A small processor would take the shared table always, and so leave a hard maze without its own.
    /// Code that is downloaded has no kernel for so small a store. On wide sets, the shared table is
    /// about as large as a ring that serves.
    const SHARES_TABLE: bool = platform::LARGE && !platform::DOWNLOADED && B::CAPACITY <= 256;

    forward! { maze:
        fn initial() -> B;
        fn least_moves(walkers: &B) -> usize;
        fn set(walkers: &B) -> B;
        fn move_count() -> usize;
        fn step(walkers: &B, number: usize) -> B;
        fn pull_back(walkers: &B, number: usize, child: &Reason<B>, reason: &mut Reason<B>);
        fn cost(number: usize, child: &Reason<B>, reason: &Reason<B>) -> usize;
        fn conclude(walkers: &B, level: usize, reason: &mut Reason<B>);
        fn is_goal(walkers: &B) -> bool;
        fn prune(walkers: &B, level: usize, table: &[u64], reason: &mut Reason<B>) -> u64;
        fn prune_by_shared(walkers: &B, level: usize, table: &[u64], reason: &mut Reason<B>) -> u64;
        fn shared_words() -> usize;
        fn fill_shared(level: usize, table: &mut [u64]) -> bool;
    }

    fn label(&self, number: usize) -> u8 {
        number as u8
    }

    fn table_words(&self) -> usize {
        self.maze.table_words() + self.triple_words
    }

    #[inline(never)]
    fn fill_table(&self, level: usize, below: &[u64], table: &mut [u64]) -> bool {
        #[inline(always)]
        fn fill<B: Bits>(of: &Walkers<B>, level: usize, below: &[u64], table: &mut [u64]) -> bool {
            let has_pairs = of.maze.fill_table(level, below, table);
            let has_triples = Walkers::<B>::MAY_HAVE_TRIPLES && of.triple_words > 0;
            has_triples && triples::fill(&of.maze, below, table) || has_pairs
        }
        // On wide sets the loops are calls, and a second copy of them gains little.
        if const { B::CAPACITY > 256 } {
            return fill(self, level, below, table);
        }
        vectorized(
            #[inline(always)]
            || fill(self, level, below, table),
        )
    }
}
