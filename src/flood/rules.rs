//! Flood-It as a [`Puzzle`]: its moves, and why a position fails.
//!
//! A position fails because of a *core*: untouched regions that the flood cannot all reach in time.
//! The regions beside a core are its *ring*. The flood is connected and starts outside both, so
//! the core is untouched exactly when the ring is dry.
//!
//! So a state's set is its dry regions, a reason's set is the ring, and its note is the core. A move
//! changes the dry regions by one mask, and the search can refute it without playing it.
//! A region is dry as a whole or not at all, so the ring need hold only some bits of each.

use core::hint::select_unpredictable;

use super::regions::{Adjacent, Colors};
use super::state::FloodState;
use crate::bits::{Bits, bit_among};
use crate::platform::{self, hot, warm};
use crate::puzzle::{Puzzle, Reason};

/// A position on regions whose adjacency `A` and colours `C` hold, whatever the board's size and shape.
#[derive(Clone)]
pub(crate) struct Rules<B, A, C> {
    pub(super) regions: A,
    pub(super) palette: C,
    pub(super) state: FloodState<B>,
}

impl<B: Bits, A: Adjacent<B>, C: Colors<B>> Rules<B, A, C> {
    #[cfg(feature = "alloc")]
    pub(crate) fn regions(&self) -> &A {
        &self.regions
    }

    /// Goes to the position in which the flood holds `flooded`.
    #[inline(always)]
    pub(crate) fn flood(&mut self, flooded: B) {
        self.state = FloodState::new(&self.regions, &self.palette, flooded);
    }

    /// The regions of `among` that have a bit in `around`.
    #[inline(always)]
    fn reached(&self, around: B, among: B) -> B {
        self.regions.whole(around & among)
    }

    hot!(
        /// Counts the colour-blind moves that finish `state`, up to one more than `enough`. Such a move
        /// takes the whole frontier, and so does at least what any paid move does: this is a lower bound.
        fn blind_moves(&self, mut state: FloodState<B>, enough: usize) -> usize {
            let mut moves = 0;
            loop {
                self.play_free_moves(&mut state);
                if state.dry.is_empty() || moves > enough {
                    return moves;
                }
                let reached = self.reached(self.regions.around(state.frontier()), state.untouched);
                (state.dry, state.untouched) = (state.untouched, state.untouched.without(reached));
                moves += 1;
            }
        }
    );
}

impl<B: Bits, A: Adjacent<B>, C: Colors<B>> Puzzle for Rules<B, A, C> {
    type Set = B;
    type Note = B;
    type State = FloodState<B>;
    type Move = u8;

    const RANKED: bool = true;
    const RANKED_FROM: usize = A::RANKED_FROM;
    /// On a larger board, a greedy solution is too far from the shortest to be of use. A small processor
    /// has few facts for the way back, and gains only on the smallest boards.
    const DIVES: bool = B::CAPACITY <= if platform::LARGE { 256 } else { 128 };
    const POSSIBLE: u64 = C::POSSIBLE;
    const SHRINKS: bool = true;

    fn initial(&self) -> FloodState<B> {
        self.state
    }

    #[inline(always)]
    fn set(&self, state: &FloodState<B>) -> B {
        state.dry
    }

    fn move_count(&self) -> usize {
        self.palette.len()
    }

    /// A finished colour has no dry region, so none in any reason's set. It cannot help any state
    /// that contains the reason, which is why it alone may be left out.
    #[inline(always)]
    fn moves(&self, state: &FloodState<B>) -> u64 {
        state.unfinished & C::POSSIBLE
    }

    hot!(
        fn step(&self, state: &FloodState<B>, color: usize) -> FloodState<B> {
            let regions = self.palette.regions(color);
            let taken = state.frontier() & regions;
            if !platform::LARGE && taken.is_empty() {
                return *state;
            }
            let finished = !state.untouched.meets(&regions);
            let around = self.regions.around_some_of(color, taken);
            FloodState {
                dry: state.dry.without(taken),
                untouched: state
                    .untouched
                    .without(self.reached(around, state.untouched)),
                unfinished: self.moves(state)
                    & !(bit_among(C::POSSIBLE, color) * u64::from(finished)),
            }
        }
    );

    #[inline(always)]
    fn peek(&self, state: &FloodState<B>, color: usize) -> B {
        state
            .dry
            .without(state.frontier() & self.palette.regions(color))
    }

    fn label(&self, color: usize) -> u8 {
        self.palette.label(color)
    }

    hot!(
        /// The child's core stays untouched only if the move takes nothing from its ring. So the ring's
        /// regions of `color`, the *guards*, join the core. They are untouched here, or the move would
        /// have taken them. Their own neighbours are added once, in `conclude`. Until then a guard
        /// stays in both the ring and the core, which marks it as new.
        fn pull_back(
            &self,
            _: &FloodState<B>,
            color: usize,
            child: &Reason<B, B>,
            reason: &mut Reason<B, B>,
        ) {
            merge(child, self.palette.regions(color), reason);
        }
    );

    warm!(
        /// A fact refutes the colours that its ring lacks on the frontier. Their guards join at once.
        fn refute(
            &self,
            state: &FloodState<B>,
            colors: u64,
            fact: &Reason<B, B>,
            reason: &mut Reason<B, B>,
        ) -> u64 {
            let refuted = self.palette.missing(colors, fact.set & state.frontier());
            if refuted != 0 {
                merge(fact, self.palette.union(refuted), reason);
            }
            refuted
        }
    );

    /// The regions that would join the ring or the core.
    #[inline(always)]
    fn cost(&self, color: usize, child: &Reason<B, B>, reason: &Reason<B, B>) -> usize {
        (child.set.without(reason.set) | child.set & self.palette.regions(color))
            .without(reason.note)
            .len()
    }

    /// Adds *witnesses*. A colour that is in the ring but not in the core could be a free move in
    /// another state that contains the reason, and would then touch the core at no cost. One
    /// untouched region of that colour in the core rules this out. There is one, since the colour
    /// is unfinished here and no free move is left.
    #[inline(always)]
    fn conclude(&self, state: &FloodState<B>, level: usize, reason: &mut Reason<B, B>) {
        if level == 0 {
            add_to_core(self.regions.far_region(state.untouched), reason);
        } else if platform::LARGE || reason.note.meets(&reason.set) {
            let guards = self.regions.whole(reason.note & reason.set);
            add_to_core((guards, self.regions.around(guards)), reason);
        }
        let mut lacking = self.palette.missing(state.unfinished, reason.note);
        while let Some(color) = self.palette.first_in(lacking, reason.set) {
            lacking ^= bit_among(C::POSSIBLE, color);
            // Any would do. One in the ring adds least, and a far one stays untouched longest.
            let choice = state.untouched & self.palette.regions(color);
            let beside = choice & reason.set;
            let among = select_unpredictable(beside.is_empty(), choice, beside);
            add_to_core(self.regions.far_region(among), reason);
        }
    }

    #[inline(always)]
    fn rank(&self, state: &FloodState<B>) -> usize {
        state.untouched.len()
    }

    hot!(
        /// A colour with no untouched region is finished by one move, which every solution needs.
        /// Playing it now takes the same regions as playing it later, and only gets there sooner.
        fn free_move(&self, state: &FloodState<B>) -> Option<usize> {
            self.palette
                .missing(state.unfinished, state.untouched)
                .first()
        }
    );

    warm!(
        /// A free move stays free after another, so all that are free are played together.
        fn play_free_moves(&self, state: &mut FloodState<B>) {
            loop {
                let free = self.palette.missing(state.unfinished, state.untouched);
                if free == 0 {
                    return;
                }
                let taken = state.dry & self.palette.union(free);
                let around = self.regions.around_all_of(free, taken);
                state.dry ^= taken;
                state.untouched = state
                    .untouched
                    .without(self.reached(around, state.untouched));
                state.unfinished ^= free;
            }
        }
    );

    /// Each unfinished colour is played for the last time exactly once.
    fn free_move_count(&self) -> usize {
        self.moves(&self.state).len()
    }

    #[inline(always)]
    fn least_moves(&self, state: &FloodState<B>) -> usize {
        self.blind_moves(*state, usize::MAX)
    }

    /// Even one fact a level saves more time than the colour-blind bound does.
    #[inline(always)]
    fn prunes(&self, facts_per_level: usize) -> bool {
        // On the widest sets, the bound would make one node take longer than a deadline allows.
        facts_per_level == 0 && B::CAPACITY <= 4096
    }

    /// The whole state is the reason, and it holds a witness for every unfinished colour.
    fn prune(
        &self,
        state: &FloodState<B>,
        level: usize,
        _: &[u64],
        reason: &mut Reason<B, B>,
    ) -> u64 {
        let mut pruned = 0;
        for color in self.moves(state).members() {
            if self.blind_moves(self.step(state, color), level) > level {
                pruned |= bit_among(C::POSSIBLE, color);
                *reason = Reason {
                    set: state.frontier(),
                    note: state.untouched,
                };
            }
        }
        pruned
    }
}

/// Adds whole `regions` to the core of `reason`, and widens its ring by what is `around` them.
#[inline(always)]
fn add_to_core<B: Bits>((regions, around): (B, B), reason: &mut Reason<B, B>) {
    reason.note |= regions;
    reason.set = (reason.set | around).without(reason.note);
}

/// Adds `child` to `reason`, with its ring's share of `played` as guards.
#[inline(always)]
fn merge<B: Bits>(child: &Reason<B, B>, played: B, reason: &mut Reason<B, B>) {
    let settled = reason.note.without(reason.set) | child.note;
    reason.note |= child.note | child.set & played;
    reason.set = (reason.set | child.set).without(settled);
}
