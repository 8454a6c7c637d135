//! Refuting a node's moves with stored facts.
//!
//! A fact of the level below refutes a move if its set lies within the set after that move. Where
//! many facts are stored, the one that adds least to the node's reason is taken: a smaller reason
//! is a more general fact, and the gain compounds from level to level.
//!
//! Whichever way a fact is found, its set is tested in full before it closes a move.

use super::frame::Node;
use super::shelf::{BATCH, Fact, Shelf};
use crate::bits::Bits;
use crate::puzzle::Puzzle;

type Facts<'a, P> = Shelf<P, &'a [u64]>;

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact on `shelf` refutes.
    #[inline(always)]
    pub(super) fn recall(&mut self, puzzle: &P, shelf: &Facts<'_, P>) {
        // Among few facts, choosing the best costs more than it saves.
        if shelf.len <= BATCH {
            self.scan(puzzle, shelf);
            return;
        }
        if P::SHRINKS && self.recall_together(puzzle, shelf) {
            return;
        }
        for number in self.open.members() {
            let child = puzzle.peek(&self.state, number);
            let mut best = Cheapest::NONE;
            shelf.find(
                child,
                false,
                #[inline(always)]
                |slot| {
                    if let Some(fact) = shelf.fact(slot).filter(|fact| fact.set.is_subset(child)) {
                        best.offer(slot, puzzle.cost(number, &fact, &self.reason));
                    }
                    !best.is_free()
                },
            );
            self.close_with(
                puzzle,
                number,
                best.slot().and_then(|slot| shelf.fact(slot)),
            );
        }
    }

    /// Looks once for the facts within the node's own set, which contains that of every child.
    /// Returns whether there were few enough to try them all.
    #[inline(always)]
    fn recall_together(&mut self, puzzle: &P, shelf: &Facts<'_, P>) -> bool {
        let mut found = heapless::Vec::<P::Set, 64>::new();
        let mut slots = heapless::Vec::<u32, 64>::new();
        shelf.find(
            puzzle.set(&self.state),
            true,
            #[inline(always)]
            |slot| {
                shelf.fact(slot).is_some_and(|fact| {
                    found.push(fact.set).is_ok() && slots.push(slot as u32).is_ok()
                })
            },
        );
        let fact = |hit: usize| shelf.fact(*slots.get(hit)? as usize);
        for number in self.open.members() {
            let child = puzzle.peek(&self.state, number);
            let hits = found.iter().rev().fold(0_u64, |hits, set| {
                hits << 1 | u64::from(set.is_subset(child))
            });
            let mut best = Cheapest::NONE;
            for hit in hits.members() {
                if let Some(fact) = fact(hit) {
                    best.offer(hit, puzzle.cost(number, &fact, &self.reason));
                }
            }
            self.close_with(puzzle, number, best.slot().and_then(fact));
        }
        !found.is_full()
    }

    #[inline(always)]
    fn close_with(&mut self, puzzle: &P, number: usize, fact: Option<Fact<P>>) {
        if let Some(fact) = fact {
            self.close(puzzle, number, &fact);
        }
    }
}

/// The cheapest slot so far, and of equals the last. Both are in one number, to spare a branch.
struct Cheapest(u64);

impl Cheapest {
    const NONE: Self = Self(u64::MAX);

    #[inline(always)]
    fn offer(&mut self, slot: usize, cost: usize) {
        self.0 = self
            .0
            .min(u64::from(cost as u16) << 32 | u64::from(!(slot as u32)));
    }

    #[inline(always)]
    fn is_free(&self) -> bool {
        self.0 >> 32 == 0
    }

    #[inline(always)]
    fn slot(&self) -> Option<usize> {
        (self.0 != Self::NONE.0).then_some(!(self.0 as u32) as usize)
    }
}
