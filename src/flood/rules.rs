//! Flood-It as a [`Puzzle`]: its moves, and why a position fails.
//!
//! A position fails because of a *core*: untouched regions that the flood cannot all reach in time.
//! The regions beside a core are its *ring*. The flood is connected and starts outside both, so
//! the core is untouched exactly when the ring is dry.
//!
//! So a state's set is its dry regions, a reason's set is the ring, and its note is the core. A move
//! changes the dry regions by one mask, and the search can refute it without playing it.
//! A region is dry as a whole or not at all, so the ring need hold only some bits of each.

use super::{Adjacent, FloodState, Palette};
use crate::bits::Bits;
use crate::platform::{self, hot};
use crate::puzzle::{Puzzle, Reason, play_free_moves};

/// A position on regions whose adjacency `A` holds, whatever the size and shape of the board.
#[derive(Clone)]
pub(crate) struct Rules<B, A, const COLORS: usize> {
    pub(crate) regions: A,
    pub(crate) palette: Palette<B, COLORS>,
    pub(crate) state: FloodState<B>,
}

impl<B: Bits, A: Adjacent<B>, const COLORS: usize> Rules<B, A, COLORS> {
    /// Goes to the position in which the flood holds `flooded`.
    #[inline(always)]
    pub(crate) fn flood(&mut self, flooded: B) {
        self.state = FloodState::new(&self.regions, &self.palette, flooded);
    }

    hot!(
        /// Adds the regions of `bits` to the core of `reason`, and widens its ring to go round them.
        fn add_to_core(&self, bits: B, reason: &mut Reason<B, B>) {
            let regions = self.regions.whole(bits);
            reason.note |= regions;
            reason.set = (reason.set | self.regions.around(regions)).without(reason.note);
        }
    );

    /// The regions of `among` that touch `regions`.
    #[inline(always)]
    fn beside(&self, regions: B, among: B) -> B {
        self.regions.whole(self.regions.around(regions) & among)
    }

    /// Counts the colour-blind moves that finish `state`, up to one more than `enough`. Such a move
    /// takes the whole frontier, and so does at least what any paid move does: this is a lower bound.
    fn blind_moves(&self, mut state: FloodState<B>, enough: usize) -> usize {
        let mut moves = 0;
        loop {
            play_free_moves(self, &mut state);
            if state.dry.is_empty() || moves > enough {
                return moves;
            }
            let reached = self.beside(state.frontier(), state.untouched);
            (state.dry, state.untouched) = (state.untouched, state.untouched.without(reached));
            moves += 1;
        }
    }
}

impl<B: Bits, A: Adjacent<B>, const COLORS: usize> Puzzle for Rules<B, A, COLORS> {
    type Set = B;
    type Note = B;
    type State = FloodState<B>;
    type Move = u8;

    const RANKED: bool = true;
    /// Near the leaves, a large processor tries a move in less time than it takes to rank them all.
    const UNRANKED_UP_TO: Option<usize> = if platform::LARGE { Some(2) } else { None };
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
        state.unfinished
    }

    hot!(
        fn step(&self, state: &FloodState<B>, color: usize) -> FloodState<B> {
            let regions = self.palette.regions(color);
            let taken = state.frontier() & regions;
            let finished = (state.untouched & regions).is_empty();
            FloodState {
                dry: state.dry.without(taken),
                untouched: state.untouched.without(self.beside(taken, state.untouched)),
                unfinished: state.unfinished & !if finished { u64::single(color) } else { 0 },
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

    hot!(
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
        let new = if level == 0 {
            self.regions.farthest(state.untouched)
        } else {
            reason.note & reason.set
        };
        self.add_to_core(new, reason);
        let mut lacking = self.palette.missing(state.unfinished, reason.note);
        while let Some(color) = lacking
            .members()
            .find(|&color| reason.set.meets(&self.palette.regions(color)))
        {
            lacking ^= u64::single(color);
            // Any would do. One in the ring adds least, and a far one stays untouched longest.
            let choice = state.untouched & self.palette.regions(color);
            if choice.is_empty() {
                // Only for a caller who has left a free move unplayed.
                return;
            }
            let beside = choice & reason.set;
            self.add_to_core(
                self.regions
                    .farthest(if beside.is_empty() { choice } else { beside }),
                reason,
            );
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

    /// Each unfinished colour is played for the last time exactly once.
    fn free_move_count(&self) -> usize {
        self.state.unfinished.len()
    }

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
        for color in state.unfinished.members() {
            if self.blind_moves(self.step(state, color), level) > level {
                pruned |= u64::single(color);
                *reason = Reason {
                    set: state.frontier(),
                    note: state.untouched,
                };
            }
        }
        pruned
    }
}

/// Adds `child` to `reason`, with its ring's share of `played` as guards.
#[inline(always)]
fn merge<B: Bits>(child: &Reason<B, B>, played: B, reason: &mut Reason<B, B>) {
    let settled = reason.note.without(reason.set) | child.note;
    reason.note |= child.note | child.set & played;
    reason.set = (reason.set | child.set).without(settled);
}
