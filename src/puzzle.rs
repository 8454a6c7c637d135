//! The contract between a puzzle and the search.

use crate::bits::{Bits, Note};

/// Why a state fails: a part of its set that is already too hard for the moves left.
///
/// Stored with that number of moves, its *level*, a reason is a *fact*: every state whose set
/// contains `set` needs more than `level` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reason<S, N = ()> {
    /// The part of the state that is too hard.
    pub set: S,
    /// Whatever the puzzle wants back when the reason is used again. It starts as all zeros.
    pub note: N,
}

impl<S: Bits, N: Note> Reason<S, N> {
    pub(crate) const EMPTY: Self = Self {
        set: S::EMPTY,
        note: N::ZERO,
    };
}

/// A reason of the puzzle `P`, as the store keeps it.
pub(crate) type Fact<P> = Reason<<P as Puzzle>::Set, <P as Puzzle>::Note>;

/// A puzzle whose state is a set, in which a larger set is never easier.
///
/// Implement it, and a [`Solver`](crate::Solver) finds shortest solutions. Six methods have no
/// default. Two things must hold, or the answer may be too long:
///
/// - **Moves are monotone.** If one state's set lies within another's, it still does after the
///   same move in both, and the smaller is a goal whenever the larger is.
/// - **Pullbacks cover.** What [`pull_back`](Self::pull_back) adds is part of the state's set, and
///   the move sends it onto all of the child's reason. Adding the whole set is always right.
///
/// The search cannot check these, so test small cases with `contract::check` (feature `alloc`).
///
/// [`is_goal`](Self::is_goal) gives a different goal. The other methods give speed, above all
/// [`conclude`](Self::conclude) and [`prune`](Self::prune); when and how often the search calls them
/// may change between releases. With the `std` feature the search is also compiled for newer
/// processors, and methods marked `#[inline(always)]` gain from that.
///
/// # Example
///
/// Each switch turns some lamps off. How few switches put them all out?
///
/// ```
/// use bitsweep::{FixedSolver, Puzzle, Reason, Status};
///
/// struct Lamps {
///     lit: u64,
///     switches: [u64; 4],
/// }
///
/// impl Puzzle for Lamps {
///     type Set = u64;
///     type Note = ();
///     type State = u64;
///     type Move = usize;
///
///     fn initial(&self) -> u64 { self.lit }
///     fn set(&self, lit: &u64) -> u64 { *lit }
///     fn move_count(&self) -> usize { 4 }
///     fn step(&self, lit: &u64, switch: usize) -> u64 { lit & !self.switches[switch] }
///     fn label(&self, switch: usize) -> usize { switch }
///
///     // A lamp that is lit after the move was lit before it.
///     fn pull_back(&self, _: &u64, _: usize, child: &Reason<u64>, reason: &mut Reason<u64>) {
///         reason.set |= child.set;
///     }
/// }
///
/// let mut solver = FixedSolver::<_, 8, 256>::new();
/// solver.start(Lamps { lit: 0b111111, switches: [0b011110, 0b000111, 0b100000, 0b111000] });
/// assert_eq!(solver.run(u64::MAX), Status::Optimal);
/// assert!(solver.solution().unwrap().eq([1, 3]));
/// ```
pub trait Puzzle {
    /// The type of the set.
    type Set: Bits;
    /// Extra data kept with each reason, or `()`.
    type Note: Note;
    /// A position. Often just the set.
    type State: Copy;
    /// A move, as the solution reports it.
    type Move: Copy;

    /// Whether the search tries the child of lowest [`rank`](Self::rank) first. If not, it tries
    /// moves by number, and so finds the lexicographically first shortest solution, as long as no
    /// move is free.
    const RANKED: bool = false;

    /// Below this level, moves go by number all the same. This is no part of the API.
    #[doc(hidden)]
    const RANKED_FROM: usize = 0;

    /// A bit for each move that a puzzle of this type can have, so that a small processor need not work
    /// on 64. This is no part of the API.
    #[doc(hidden)]
    const POSSIBLE: u64 = u64::MAX;

    /// Whether the search begins with a greedy dive, by rank. This is no part of the API.
    #[doc(hidden)]
    const DIVES: bool = false;

    /// Whether the bound can do with one *shared* table for all levels, in place of one for each. This
    /// is no part of the API, and neither are the three methods for such a table.
    #[doc(hidden)]
    const SHARES_TABLE: bool = false;

    /// Whether a move only ever takes members out of the set. One look at the store then serves
    /// all the moves of a node.
    const SHRINKS: bool = false;

    /// The position to solve.
    fn initial(&self) -> Self::State;

    /// The set of `state`.
    fn set(&self, state: &Self::State) -> Self::Set;

    /// The number of moves, at most 64. They are numbered from 0, and each can be played in every
    /// state, if only to no effect.
    fn move_count(&self) -> usize;

    /// The position after move `number`, before any free moves.
    fn step(&self, state: &Self::State, number: usize) -> Self::State;

    /// The move that has this number.
    fn label(&self, number: usize) -> Self::Move;

    /// Move `number` from `state` failed for the reason `child`. Adds to `reason` a part of the
    /// set of `state` that the move sends onto all of `child`. The less it adds, the better.
    fn pull_back(
        &self,
        state: &Self::State,
        number: usize,
        child: &Reason<Self::Set, Self::Note>,
        reason: &mut Reason<Self::Set, Self::Note>,
    );

    /// About how much [`pull_back`](Self::pull_back) would add to `reason`. Of the facts that refute
    /// a move, the search takes the cheapest. By default, the size of `child`.
    #[inline(always)]
    fn cost(
        &self,
        number: usize,
        child: &Reason<Self::Set, Self::Note>,
        reason: &Reason<Self::Set, Self::Note>,
    ) -> usize {
        let _ = (number, reason);
        child.set.len()
    }

    /// Finishes `reason` before it is stored as a fact of `level`.
    ///
    /// At level 0 no move was tried, so `reason` is empty and must become an unsolved part of
    /// `state`. The default takes the whole set; the smallest part that is no goal is faster.
    #[inline(always)]
    fn conclude(
        &self,
        state: &Self::State,
        level: usize,
        reason: &mut Reason<Self::Set, Self::Note>,
    ) {
        if level == 0 {
            reason.set = self.set(state);
        }
    }

    /// Whether `state` is a goal. By default, whether its set is empty.
    #[inline(always)]
    fn is_goal(&self, state: &Self::State) -> bool {
        self.set(state).is_empty()
    }

    /// Whether the puzzle is known to have no solution. The search cannot find that out: it would
    /// go on until it is out of depth.
    fn is_unsolvable(&self) -> bool {
        false
    }

    /// The moves worth trying in `state`, one bit for each move's number. By default, all.
    ///
    /// A reason stands for every state that contains it. So a move may be left out only if it is of
    /// no use against the concluded reason in *any* such state. That it does nothing here, or is not
    /// allowed here, is not enough: [`conclude`](Self::conclude) must add whatever rules it out.
    #[inline(always)]
    fn moves(&self, state: &Self::State) -> u64 {
        let _ = state;
        !u64::MAX.shift_up(self.move_count())
    }

    /// How far `state` looks from a goal; by default, the size of its set. If the puzzle is
    /// [`RANKED`](Self::RANKED), this orders the moves.
    #[inline(always)]
    fn rank(&self, state: &Self::State) -> usize {
        self.set(state).len()
    }

    /// The set after move `number`, for puzzles that know it more cheaply than the whole state.
    #[inline(always)]
    fn peek(&self, state: &Self::State, number: usize) -> Self::Set {
        self.set(&self.step(state, number))
    }

    /// Pulls `fact` back through those of `moves` that it refutes, and returns them. Its set lies
    /// within that of `state`. This is no part of the API: it lets the crate's own puzzles take
    /// all the moves at once.
    #[doc(hidden)]
    #[inline(always)]
    fn refute(
        &self,
        state: &Self::State,
        moves: u64,
        fact: &Reason<Self::Set, Self::Note>,
        reason: &mut Reason<Self::Set, Self::Note>,
    ) -> u64 {
        let mut refuted = 0;
        for number in moves.members() {
            refuted |= u64::from(fact.set.is_subset(self.peek(state, number))) << number;
        }
        for number in refuted.members() {
            self.pull_back(state, number, fact, reason);
        }
        refuted
    }

    /// A *free move*: one that every solution from `state` needs, and that is never worse played
    /// at once. The search plays these without branching, and levels count only the other, *paid*,
    /// moves.
    ///
    /// Free moves must leave a concluded reason whole in *any* state that contains it, where other
    /// moves may be free than here. [`conclude`](Self::conclude) has to see to that; the whole set
    /// is enough if it alone decides which moves are free. Override
    /// [`free_move_count`](Self::free_move_count) too.
    #[inline(always)]
    fn free_move(&self, state: &Self::State) -> Option<usize> {
        let _ = state;
        None
    }

    /// Plays free moves until none is left. This is no part of the API: it lets the crate's own
    /// puzzles play several at once.
    #[doc(hidden)]
    #[inline(always)]
    fn play_free_moves(&self, state: &mut Self::State) {
        while let Some(number) = self.free_move(state) {
            *state = self.step(state, number);
        }
    }

    /// How many free moves a solution has. It must be the same for all solutions from the start.
    fn free_move_count(&self) -> usize {
        0
    }

    /// A lower bound on the paid moves that `state` needs. It must never be too high. The search asks
    /// it of the root, to skip iterations.
    fn least_moves(&self, state: &Self::State) -> usize {
        let _ = state;
        0
    }

    /// Whether [`prune`](Self::prune) pays when the store holds this many facts a level.
    /// By default it always does.
    #[inline(always)]
    fn prunes(&self, facts_per_level: usize) -> bool {
        let _ = facts_per_level;
        true
    }

    /// The moves, one bit each, whose child a quick bound shows to need more than `child_level` paid
    /// moves. For each of them, adds to `reason` a part of the set of `state` whose own child does.
    /// The whole set is always right.
    ///
    /// `table` is what [`fill_table`](Self::fill_table) made for `child_level`. It may be empty at
    /// any level.
    #[inline(always)]
    fn prune(
        &self,
        state: &Self::State,
        child_level: usize,
        table: &[u64],
        reason: &mut Reason<Self::Set, Self::Note>,
    ) -> u64 {
        let _ = (state, child_level, table, reason);
        0
    }

    /// The words of table that the bound would like for each level. The search takes them from
    /// the store, for as many levels as it can spare.
    fn table_words(&self) -> usize {
        0
    }

    /// Fills the table of `level` from that of the level `below`, which is empty for level 0.
    /// Returns whether higher levels need tables too.
    ///
    /// `table` has [`table_words`](Self::table_words) words and is **not cleared**. A level may be
    /// filled more than once.
    #[inline(always)]
    fn fill_table(&self, level: usize, below: &[u64], table: &mut [u64]) -> bool {
        let _ = (level, below, table);
        false
    }

    /// [`prune`](Self::prune) with the shared table, which is empty unless it is filled up to that level.
    #[doc(hidden)]
    fn prune_by_shared(
        &self,
        _state: &Self::State,
        _child_level: usize,
        _table: &[u64],
        _reason: &mut Reason<Self::Set, Self::Note>,
    ) -> u64 {
        0
    }

    /// The words that the shared table takes.
    #[doc(hidden)]
    fn shared_words(&self) -> usize {
        0
    }

    /// [`fill_table`](Self::fill_table) for the shared table, which is filled up to the level below.
    #[doc(hidden)]
    fn fill_shared(&self, _level: usize, _table: &mut [u64]) -> bool {
        false
    }
}

/// A [`Puzzle`] whose position can move on, so that a [`Solver`](crate::Solver) can follow a game.
pub trait Playable: Puzzle<Move: PartialEq> {
    /// Makes the position after `next` the [`initial`](Puzzle::initial) one.
    ///
    /// The solver keeps its facts and tables, so sets and moves must mean what they did. A move that
    /// the puzzle does not have must leave the set as it is.
    fn play(&mut self, next: Self::Move);
}

/// Implements the listed methods of [`Puzzle`] by passing them on to a field.
macro_rules! forward {
    ($field:ident: $(fn $method:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[inline(always)]
        fn $method(&self, $($argument: $type),*) $(-> $result)? {
            self.$field.$method($($argument),*)
        }
    )*};
}
pub(crate) use forward;
