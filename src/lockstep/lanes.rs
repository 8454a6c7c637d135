//! A way to [`Recall`] for mazes of one word, which takes the four moves of a node at once.
//!
//! The moves are the four lanes of a [`Quad`]. The [pair bound](super::pairs) is kept *pulled back*:
//! for each cell and move, the partners with whom a walker there is too slow after that move. A node
//! then needs one OR for each walker, and a bad pair is a reason as it stands. No reason is worked out
//! until all four moves have failed.
//!
//! The store's words are a [`Head`], and then a [`Block`] for each level.

use core::hint::select_unpredictable;

use super::plan::{FloorPlan, direction};
use super::walkers::Walkers;
use crate::bits::{Bits, Sealed};
use crate::processor::{Quad, Quads};
use crate::puzzle::Reason;
use crate::search::{Node, Recall, SPAN, Store, Wanted};

/// The highest lower bound that a search can start from, if the store has [`WORDS`].
pub(crate) const HIGHEST_FLOOR: usize = 96;
pub(crate) const WORDS: usize = 4 * (HEAD + (HIGHEST_FLOOR + SPAN) * BLOCK);

type Four = [u64; 4];

/// Stands for a walker who has left, and has an empty row.
const NO_CELL: usize = 64;

/// What all levels share. Its parts are at these places:
type Head = [Four; HEAD];
/// A step shifts a set up and then down by this much.
const UP: usize = 0;
const DOWN: usize = 1;
/// For each cell, where each move takes a walker, a byte each.
const LANDINGS: usize = 2;
/// For each cell, its bad partners at the next level to be filled, and room for those at the one after.
const BAD: usize = LANDINGS + 16;
const HEAD: usize = BAD + 2 * (NO_CELL / 4 + 1);

/// The table and the facts of one level, and the node on the path whose children have that level.
/// First comes each cell's *row*: the partners with whom it is too slow after each move.
type Block = [Four; BLOCK];
/// The cells that are too slow even alone.
const DOOMED: usize = NO_CELL + 1;
/// The cells whose row says more than that, and the number of facts.
const COUNTS: usize = DOOMED + 1;
/// The node's children, its walkers that are in a bad pair, and a fact that refutes each other move.
const CHILDREN: usize = COUNTS + 1;
const SLOW: usize = CHILDREN + 1;
const REFUTING: usize = SLOW + 1;
/// The facts, oldest first.
const FACTS: usize = REFUTING + 1;
const MOST_FACTS: usize = 256;
const BLOCK: usize = FACTS + MOST_FACTS / 4;

#[derive(Clone, Copy)]
pub(crate) struct Lanes<I>(pub(crate) I);

/// The four moves of a floor plan.
struct Steps<Q> {
    open: Q,
    blocked: Q,
    up: Q,
    down: Q,
}

impl<Q: Quad> Steps<Q> {
    /// As [`FloorPlan::walk`].
    #[inline(always)]
    fn walk(&self, walkers: Q) -> Q {
        walkers & self.blocked | (walkers & self.open).shift(self.up, self.down)
    }

    /// As [`FloorPlan::sources`].
    #[inline(always)]
    fn sources(&self, cells: Q) -> Q {
        cells & self.blocked | cells.shift(self.down, self.up) & self.open
    }

    /// As [`FloorPlan::origins`].
    #[inline(always)]
    fn origins(&self, walkers: Q, landed: Q) -> Q {
        let stayed = landed & walkers & self.blocked;
        stayed | landed.without(stayed).shift(self.down, self.up)
    }
}

/// The head and the blocks.
#[inline(always)]
fn parts(words: &mut [u64]) -> Option<(&mut Head, &mut [Block])> {
    let (head, rest) = words.as_chunks_mut().0.split_first_chunk_mut()?;
    Some((head, rest.as_chunks_mut().0))
}

/// The head, and the block of `level` if there is room for it. Without one, nothing is recalled.
#[inline(always)]
fn block<'a>(
    store: &'a mut Store<'_, Walkers<u64>>,
    level: usize,
) -> Option<(&'a Head, &'a mut Block)> {
    let (head, rest) = store.raw().0.as_chunks_mut().0.split_first_chunk_mut()?;
    Some((head, rest.get_mut(level * BLOCK..)?.first_chunk_mut()?))
}

#[inline(always)]
fn facts(block: &Block) -> &[u64] {
    &block[FACTS..].as_flattened()[..(block[COUNTS][1] as usize).min(MOST_FACTS)]
}

impl<I: Quads> Lanes<I> {
    #[inline(always)]
    fn steps(self, plan: &FloorPlan<u64>, head: &Head) -> Steps<I::Quad> {
        Steps {
            open: self.0.quad(plan.open),
            blocked: self.0.quad(plan.blocked),
            up: self.0.quad(head[UP]),
            down: self.0.quad(head[DOWN]),
        }
    }

    /// The cells that, after each move, are too slow alone or together with one of `cells`.
    #[inline(always)]
    fn partners(self, block: &Block, cells: u64) -> I::Quad {
        let (mut found, mut cells) = (self.0.quad(block[DOOMED]), cells & block[COUNTS][0]);
        loop {
            // Four at a time, the loop's end is easier to predict. Once the cells have run out it
            // reads the empty row.
            for _ in 0..4 {
                found = found | self.0.quad(block[cells.trailing_zeros() as usize]);
                cells &= cells.wrapping_sub(1);
            }
            if cells == 0 {
                return found;
            }
        }
    }

    /// Fills the head for a new maze. At level 0, two walkers are bad unless they are solved.
    #[inline(always)]
    fn fill_head(walkers: &Walkers<u64>, head: &mut Head) {
        let plan = walkers.maze().plan();
        head[UP] = plan.offsets.map(|offset| offset.max(0) as u64);
        head[DOWN] = plan.offsets.map(|offset| (-offset).max(0) as u64);
        for cell in plan.connected.members().map(|cell| cell % 64) {
            let landing = |number: usize| {
                let (moves, stays) = (
                    plan.open[number].contains(cell),
                    plan.blocked[number].contains(cell),
                );
                let next = cell.wrapping_add_signed(plan.offsets[number].into());
                select_unpredictable(moves, next, select_unpredictable(stays, cell, NO_CELL)) as u8
            };
            let landings = u32::from_le_bytes([landing(0), landing(1), landing(2), landing(3)]);
            head[LANDINGS..].as_flattened_mut()[cell] = landings.into();
            head[BAD..].as_flattened_mut()[cell] = !walkers.maze().solved_with(cell);
        }
    }

    /// Fills the table of `level` from the head's bad partners, and leaves those of the next level there.
    ///
    /// Two walkers need more than `level + 1` moves if they are not solved and, after each first move,
    /// those that are left need more than `level`. A walker who is too far for that even alone fails
    /// after every move, and so needs no row.
    #[inline(always)]
    fn fill_table(self, walkers: &Walkers<u64>, head: &mut Head, level: usize, block: &mut Block) {
        let plan = walkers.maze().plan();
        let (steps, too_far) = (self.steps(plan, head), plan.distances.beyond(level));
        let (landings, bad) = head[LANDINGS..].split_at_mut(BAD - LANDINGS);
        let (even, odd) = bad.as_flattened_mut().split_at_mut(2 * (HEAD - BAD));
        let (bad, next_bad) = if level.is_multiple_of(2) {
            (even, odd)
        } else {
            (odd, even)
        };
        bad[NO_CELL] = too_far;

        let (doomed, mut paired) = (steps.sources(self.0.splat(too_far)), 0);
        for cell in plan
            .connected
            .without(plan.distances.beyond(level + 1))
            .members()
            .map(|cell| cell % 64)
        {
            let landings = (landings.as_flattened()[cell] as u32).to_le_bytes();
            let theirs = self
                .0
                .quad(landings.map(|landing| bad[usize::from(landing).min(NO_CELL)]));
            // Where the walker is too slow alone, it is so with anybody.
            let is_alone = self.0.splat(1 << cell).without(doomed).is_empty();
            let row = steps.sources(theirs) | is_alone;
            paired |=
                u64::from(row.without(doomed | is_alone).is_empty().signs() != 0b1111) << cell;
            block[cell] = row.lanes();
            next_bad[cell] = row.intersection().without(walkers.maze().solved_with(cell));
        }
        (block[NO_CELL], block[DOOMED], block[COUNTS][0]) = ([0; 4], doomed.lanes(), paired);
    }
}

impl<I: Quads> Recall<Walkers<u64>> for Lanes<I> {
    #[inline(always)]
    fn close_moves(
        self,
        walkers: &Walkers<u64>,
        store: &mut Store<'_, Walkers<u64>>,
        node: &mut Node<Walkers<u64>>,
        below: usize,
    ) {
        let Some((head, block)) = block(store, below) else {
            return;
        };
        let state = self.0.splat(node.state);
        let children = self.steps(walkers.maze().plan(), head).walk(state);
        let slow = self.partners(block, node.state) & state;
        let refuting = children.last_within(slow.is_empty(), facts(block));
        (block[CHILDREN], block[SLOW], block[REFUTING]) =
            (children.lanes(), slow.lanes(), refuting.lanes());
        node.rule_out(!(slow | refuting).is_empty().signs());
    }

    #[inline(always)]
    fn learn(
        self,
        _: &Walkers<u64>,
        store: &mut Store<'_, Walkers<u64>>,
        node: &mut Node<Walkers<u64>>,
        fact: &Reason<u64>,
        below: usize,
    ) {
        // The moves are tried in order, so the one that has failed is the first that is open.
        node.rule_out(node.open().lowest());
        if let Some((_, block)) = block(store, below) {
            let (fact, refuting) = (self.0.splat(fact.set), self.0.quad(block[REFUTING]));
            let is_open = (self.0.quad(block[SLOW]) | refuting).is_empty();
            let refutes = fact.without(self.0.quad(block[CHILDREN])).is_empty() & is_open;
            block[REFUTING] = (refuting | fact & refutes).lanes();
            node.rule_out(refutes.signs());
        }
    }

    #[inline(always)]
    fn explain(
        self,
        walkers: &Walkers<u64>,
        store: &mut Store<'_, Walkers<u64>>,
        node: &mut Node<Walkers<u64>>,
        below: usize,
    ) {
        let Some((head, block)) = block(store, below) else {
            return node.reason.set = node.state;
        };
        let (plan, state) = (walkers.maze().plan(), self.0.splat(node.state));
        let mut reason = self
            .steps(plan, head)
            .origins(state, self.0.quad(block[REFUTING]))
            .union();
        // A move that the bound refutes needs a bad pair in the reason. Each turn completes one, or
        // starts one.
        let by_pair = self.0.quad(block[SLOW]).is_empty().signs() ^ 0b1111;
        if by_pair != 0 {
            let mut found = self.partners(block, reason);
            while let Some(number) =
                (by_pair & (found & self.0.splat(reason)).is_empty().signs()).first()
            {
                let number = direction(number) as usize;
                let completing = found.lanes()[number] & node.state;
                let choice = select_unpredictable(completing == 0, block[SLOW][number], completing);
                // A far walker stays a hindrance longest, so the fact serves more states.
                let walker = plan.distances.farthest(choice).lowest();
                reason |= walker;
                found = found
                    | self
                        .0
                        .quad(block[(walker & block[COUNTS][0]).trailing_zeros() as usize]);
            }
        }
        node.reason.set = reason;
    }

    /// The levels below `limit` get their tables, and that one its place for facts.
    #[inline(always)]
    fn deepen(
        self,
        walkers: &Walkers<u64>,
        store: &mut Store<'_, Walkers<u64>>,
        limit: usize,
        _: usize,
    ) {
        let (words, ready) = store.raw();
        self.0.call(
            (walkers, words, ready, limit, ()),
            #[inline(always)]
            |walkers, words, ready, limit, ()| {
                let Some((head, blocks)) = parts(words) else {
                    return;
                };
                for level in *ready..blocks.len().min(limit + 1) {
                    match level.checked_sub(1) {
                        None => Self::fill_head(walkers, head),
                        Some(below) => self.fill_table(walkers, head, below, &mut blocks[below]),
                    }
                    (blocks[level][COUNTS], *ready) = ([0; 4], level + 1);
                }
            },
        );
    }

    /// A full block keeps the newer half of its facts.
    #[inline(always)]
    fn keep(self, store: &mut Store<'_, Walkers<u64>>, fact: &Reason<u64>, level: usize) {
        if let Some((_, block)) = block(store, level) {
            let mut len = facts(block).len();
            let facts = block[FACTS..].as_flattened_mut();
            if len == MOST_FACTS {
                facts.copy_within(MOST_FACTS / 2.., 0);
                len = MOST_FACTS / 2;
            }
            facts[len % MOST_FACTS] = fact.set;
            block[COUNTS][1] = len as u64 + 1;
        }
    }

    fn refutes(self, store: &mut Store<'_, Walkers<u64>>, set: u64, level: usize) -> bool {
        block(store, level)
            .is_some_and(|(_, block)| facts(block).iter().any(|fact| fact.is_subset(set)))
    }

    fn tables(self, _: &Walkers<u64>) -> Wanted {
        Wanted::default()
    }
}
