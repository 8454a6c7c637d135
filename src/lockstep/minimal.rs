//! A way to [`Recall`] for mazes of any size, which takes pains to make each fact small.
//!
//! A smaller reason is a more general fact, and the gain compounds from level to level. So a move is
//! closed as soon as the [`Bound`] or any fact refutes it, but the reason is only worked out once all
//! four have failed:
//!
//! 1. For each move that facts refute, the one that adds the fewest walkers is pulled back.
//! 2. The bound's cuts come after those, since they can often use walkers that are there already.
//! 3. If the level has many facts, each walker is dropped without whom every move still has a listed fact or a cut.
//!
//! A level's words are the [`Lists`] of the node on the path whose children have that level, and then
//! a [`Tree`] of its facts.

use super::bound::Bound;
use super::plan::direction;
use super::walkers::Walkers;
use crate::bits::Bits;
use crate::processor::Quads;
use crate::puzzle::{Puzzle, Reason};
use crate::search::{Node, Recall, Store, Tree, Wanted};

/// For each move, how many facts refute it, and then their slots. One that the bound refutes has none.
type Lists = [[u16; LIST]; 4];
const LIST: usize = 32;
/// The facts that one look may list. The rest of a list is for those of the four children.
const FOUND: usize = LIST - 1 - 4;

/// The facts of a level from which on walkers are dropped.
const FEW_FACTS: usize = 512;

#[derive(Clone, Copy)]
pub(crate) struct Minimal<I>(pub(crate) I);

/// What is known of the children of a node.
struct Level<'a, B: Bits> {
    maze: &'a Walkers<B>,
    bound: Bound<'a, B>,
    lists: &'a mut Lists,
    facts: Tree<'a, B>,
}

/// The lists and the facts in a level's words, if there is room for them.
#[inline(always)]
fn parts<B: Bits>(words: &mut [u64]) -> Option<(&mut Lists, Tree<'_, B>)> {
    let (lists, words) = words.split_first_chunk_mut::<LIST>()?;
    Some((bytemuck::cast_mut(lists), Tree::new(words)?))
}

#[inline(always)]
fn listed(list: &[u16; LIST]) -> &[u16] {
    &list[1..][..usize::from(list[0]) % LIST]
}

impl<I: Quads, B: Bits> Recall<Walkers<B>> for Minimal<I> {
    const IS_SHARED: bool = true;
    const TRACKS: bool = true;

    #[inline(always)]
    fn close_moves(
        self,
        maze: &Walkers<B>,
        store: &mut Store<'_, Walkers<B>>,
        node: &mut Node<Walkers<B>>,
        below: usize,
    ) {
        store.table(maze, below);
        let (table, words) = store.level(below);
        let (bound, mut parts) = (maze.bound(below, table), parts::<B>(words));
        // No list names a slot now, so facts may move.
        (parts.iter_mut()).for_each(|(_, facts)| facts.make_room(4));
        for number in node.open().members() {
            let child = maze.step(&node.state, number);
            let mut is_refuted = bound.cuts(self.0, child);
            if let Some((lists, facts)) = &mut parts {
                let [len, slots @ ..] = &mut lists[number % 4];
                *len = match is_refuted {
                    true => 0,
                    false => facts.find(self.0, child, &mut slots[..FOUND]) as u16,
                };
                is_refuted |= *len > 0;
            }
            node.rule_out(u64::from(is_refuted) << number);
        }
    }

    #[inline(always)]
    fn learn(
        self,
        maze: &Walkers<B>,
        store: &mut Store<'_, Walkers<B>>,
        node: &mut Node<Walkers<B>>,
        fact: &Reason<B>,
        below: usize,
    ) {
        let (was_open, mut parts) = (node.open(), parts::<B>(store.level(below).1));
        for number in 0..maze.move_count() {
            if fact.set.is_subset(maze.step(&node.state, number)) {
                node.rule_out(u64::single(number));
                if let Some((lists, facts)) = &mut parts
                    && let list = &mut lists[number]
                    && (was_open.contains(number) || list[0] > 0)
                {
                    list[0] += 1;
                    list[usize::from(list[0])] = facts.len() as u16 - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn explain(
        self,
        maze: &Walkers<B>,
        store: &mut Store<'_, Walkers<B>>,
        node: &mut Node<Walkers<B>>,
        below: usize,
    ) {
        let (table, words) = store.level(below);
        let reason = parts(words).and_then(
            #[inline(always)]
            |(lists, facts)| {
                let bound = maze.bound(below, table);
                let mut level = Level {
                    maze,
                    bound,
                    lists,
                    facts,
                };
                level.reason(self.0, &node.state)
            },
        );
        // All the walkers together are always a reason.
        node.reason.set = reason.unwrap_or(node.state);
    }

    #[inline(never)]
    fn deepen(self, _: &Walkers<B>, store: &mut Store<'_, Walkers<B>>, limit: usize, _: usize) {
        for level in store.deepen_unshelved(limit) {
            (parts::<B>(store.level(level).1).into_iter()).for_each(|(_, mut facts)| facts.clear());
        }
    }

    #[inline(always)]
    fn keep(self, store: &mut Store<'_, Walkers<B>>, fact: &Reason<B>, level: usize) {
        if let Some((_, mut facts)) = parts(store.level(level).1) {
            facts.push(fact.set);
        }
    }

    #[inline(never)]
    fn refutes(self, store: &mut Store<'_, Walkers<B>>, set: B, level: usize) -> bool {
        parts(store.level(level).1).is_some_and(|(_, mut facts)| facts.has_within(set))
    }

    /// Its bound reads a table for each level, so the shared one will not do.
    fn tables(self, maze: &Walkers<B>) -> Wanted {
        Wanted {
            each: maze.table_words(),
            shared: None,
        }
    }

    #[cfg(feature = "std")]
    fn rows<'a>(self, store: &'a mut Store<'_, Walkers<B>>, level: usize) -> (&'a [u64], usize) {
        parts::<B>(store.level(level).1).map_or((&[], 0), |(_, facts)| facts.into_rows())
    }
}

impl<B: Bits> Level<'_, B> {
    /// Some of `walkers` after whom each move fails. There are none if the table that made a cut has
    /// gone since.
    #[inline(always)]
    fn reason(&mut self, instructions: impl Quads, walkers: &B) -> Option<B> {
        // The moves with the least choice go first, so that the others can use what they add.
        let key = |number: usize| self.lists[number][0].wrapping_sub(1) << 2 | number as u16;
        let mut order = [key(0), key(1), key(2), key(3)];
        for (one, other) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (order[one], order[other]) =
                (order[one].min(order[other]), order[one].max(order[other]));
        }
        let order = order.map(|key| usize::from(key % 4));

        let (plan, mut reason) = (self.maze.maze().plan(), B::EMPTY);
        for number in order {
            let known = self.maze.step(&reason, number);
            let slow = match self.cheapest(number, known) {
                Some(slot) => self.facts.serve(slot),
                None => (self.bound).too_slow(self.maze.step(walkers, number), known)?,
            };
            reason |= plan.origins(walkers, direction(number), slow.without(known));
        }
        // Among few facts, a smaller one saves less time than it takes to find.
        let is_crowded = self.facts.len() >= FEW_FACTS;
        let spare = if is_crowded {
            reason.without(self.needed(reason))
        } else {
            B::EMPTY
        };
        for walker in spare.members() {
            let rest = reason ^ B::single(walker);
            if self.is_reason(instructions, &rest, order) {
                reason = rest;
            }
        }
        Some(reason)
    }

    /// The listed fact with the fewest walkers who are not `known`, and of those the smallest.
    #[inline(always)]
    fn cheapest(&self, number: usize, known: B) -> Option<u16> {
        let slots = listed(&self.lists[number]);
        if let [] | [_] = slots {
            return slots.first().copied();
        }
        let mut least = u64::MAX;
        for &slot in slots {
            // The costs and the slot are in one number, to spare a branch.
            let fact = self.facts.fact(slot);
            let cost = (fact.without(known).len() << 16 | fact.len()) as u64;
            least = least.min(cost << 16 | u64::from(!slot));
        }
        Some(!least as u16)
    }

    /// Those of `reason` whom it is of no use to try to drop: each alone lands on a cell that all the
    /// facts of some move have.
    #[inline(always)]
    fn needed(&self, reason: B) -> B {
        let (plan, mut needed) = (self.maze.maze().plan(), B::EMPTY);
        for (number, list) in self.lists.iter().enumerate() {
            if list[0] > 0 {
                let mut common = !plan.merging(reason, direction(number));
                for &slot in listed(list) {
                    common &= self.facts.fact(slot);
                }
                needed |= plan.sources(common, direction(number));
            }
        }
        needed
    }

    /// Whether a listed fact or the bound refutes each move of `walkers`.
    #[inline(always)]
    fn is_reason(&self, instructions: impl Quads, walkers: &B, order: [usize; 4]) -> bool {
        for number in order {
            let (child, slots) = (self.maze.step(walkers, number), listed(&self.lists[number]));
            let is_refuted = match slots {
                [] => self.bound.cuts(instructions, child),
                _ => (slots.iter()).any(|&slot| self.facts.fact(slot).is_subset(child)),
            };
            if !is_refuted {
                return false;
            }
        }
        true
    }
}
