//! Refuting a node's moves with the best of many facts, on a large processor.
//!
//! A fact of the level below refutes a move if its set lies within the set after that move. The fact
//! that adds least to the node's reason is the best: a smaller reason is a more general fact, and the
//! gain compounds from level to level. Which that is depends on what the other moves add. So a move
//! is closed as soon as any fact refutes it, but the facts are only *listed*, on their shelf. They are
//! chosen and pulled back once every move has failed.
//!
//! Whichever way a fact is found, its set is tested in full before it closes a move.

use super::frame::Node;
use super::list::{List, Match};
use super::shelf::{BATCH, Fact, Shelf};
use crate::bits::{Bits, Sealed, Words};
use crate::puzzle::Puzzle;

/// The most facts that one look at a shelf reads.
const MOST_SLOTS: usize = 256;

type Facts<'a, P> = Shelf<P, &'a mut [u64]>;

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact on `shelf` refutes.
    #[inline(always)]
    pub(super) fn recall(&mut self, puzzle: &P, shelf: Facts<'_, P>) {
        let (facts, mut list) = shelf.with_list();
        list.clear();
        // Among few facts, choosing the best costs more than it saves. And the node's children may
        // replace a fact each, which must leave some to list.
        let doomed = self.open.len();
        if facts.len <= BATCH || list.is_full() || facts.capacity() <= 2 * doomed {
            self.scan(puzzle, &facts);
            return;
        }
        if P::SHRINKS {
            return self.list_together(puzzle, (&facts, &mut list), doomed);
        }
        for number in self.open.members() {
            let (child, mut least) = (puzzle.peek(&self.state, number), usize::MAX - 1);
            facts.find(
                child,
                #[inline(always)]
                |slot| {
                    let Some(fact) = facts.fact(slot) else {
                        return true;
                    };
                    // One move may have hundreds of facts, and only the smaller ones can win.
                    let cost = puzzle.cost(number, &fact, &self.reason);
                    if cost <= least && fact.set.is_subset(child) && facts.outlasts(slot, doomed) {
                        least = cost;
                        self.note(puzzle, &mut list, (slot, &fact), u64::single(number));
                    }
                    least > 0 && !(list.is_full() && least < usize::MAX - 1)
                },
            );
        }
    }

    /// Where sets only shrink, the node's own set contains that of every child, and one look serves.
    #[inline(always)]
    fn list_together(
        &mut self,
        puzzle: &P,
        (facts, list): (&Shelf<P, &[u64]>, &mut List<'_>),
        doomed: usize,
    ) {
        // The slots come first and the rows after, so that the rows' cache misses overlap.
        let mut slots = heapless::Vec::<u32, MOST_SLOTS>::new();
        facts.find(
            puzzle.set(&self.state),
            #[inline(always)]
            |slot| !facts.outlasts(slot, doomed) || slots.push(slot as u32).is_ok(),
        );
        let rows = slots.iter().filter_map(|&slot| facts.fact(slot as usize));
        core::hint::black_box(rows.fold(0, |any, fact| {
            any | fact.set.word(0) | fact.set.word(P::Set::WORDS - 1)
        }));
        let moves = self.open;
        for slot in slots.into_iter().map(|slot| slot as usize) {
            if let Some(fact) = facts.fact(slot) {
                let refuted = puzzle.refuted(&self.state, moves, &fact.set);
                self.note(puzzle, list, (slot, &fact), refuted);
            }
        }
    }

    /// Closes the moves that a fact has `refuted`. If the list is full, they get that fact at once.
    #[inline(always)]
    fn note(
        &mut self,
        puzzle: &P,
        list: &mut List<'_>,
        (slot, fact): (usize, &Fact<P>),
        refuted: u64,
    ) {
        if !list.push(Match { slot, refuted }) {
            for number in (refuted & self.open).members() {
                self.close(puzzle, number, fact);
            }
        }
        self.open &= !refuted;
    }

    /// Closes the current move, whose child has just put `fact` on `shelf`, and any other that this
    /// refutes.
    #[inline(always)]
    pub(super) fn list_newest(&mut self, puzzle: &P, fact: &Fact<P>, shelf: Facts<'_, P>) {
        let (facts, mut list) = shelf.with_list();
        if list.matches().is_empty() || list.is_full() {
            return self.learn(puzzle, fact);
        }
        let refuted = puzzle.refuted(&self.state, self.open | list.moves(), &fact.set)
            | u64::single(self.current.into());
        list.push(Match {
            slot: facts.head.wrapping_sub(1),
            refuted,
        });
        self.open &= !refuted;
    }

    /// Pulls back the cheapest listed fact for each move that has some. Those with the least choice go
    /// first, so that the others can use what they add.
    #[inline(always)]
    pub(super) fn choose_facts(&mut self, puzzle: &P, shelf: Facts<'_, P>) {
        let (facts, list) = shelf.with_list();
        let mut unexplained = list.moves();
        if unexplained == 0 {
            return;
        }
        // For each move, its entries in the list, one bit each.
        let mut choices = [0_u64; 64];
        for (entry, &[_, refuted]) in list.matches().iter().enumerate() {
            for number in refuted.members() {
                choices[number % 64] |= 1 << (entry % 64);
            }
        }
        let fact = |entry: usize| facts.fact(list.matches().get(entry)?[0] as usize);
        while let Some(number) = unexplained
            .members()
            .min_by_key(|&number| choices[number % 64].len())
        {
            unexplained ^= u64::single(number);
            let mut best = u32::MAX;
            for entry in choices[number % 64].members() {
                if let Some(fact) = fact(entry) {
                    // The cost and the entry are in one number, to spare a branch.
                    let cost = puzzle.cost(number, &fact, &self.reason).min(0xffff);
                    best = best.min((cost << 8 | entry ^ 63) as u32);
                }
            }
            if let Some(fact) = fact(!best as usize % 64) {
                self.close(puzzle, number, &fact);
            }
        }
    }
}
