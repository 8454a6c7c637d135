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
use super::list::Match;
use super::shelf::{BATCH, Fact, Shelf};
use crate::bits::Bits;
use crate::puzzle::Puzzle;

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
        let moves = self.open;
        // Where sets only shrink, the node's own set contains that of every child.
        let mut unasked = moves;
        while let Some(number) = unasked.first() {
            let (asked, set) = match P::SHRINKS {
                true => (moves, puzzle.set(&self.state)),
                false => (u64::single(number), puzzle.peek(&self.state, number)),
            };
            unasked ^= asked;
            let mut least = usize::MAX - 1;
            facts.find(
                set,
                #[inline(always)]
                |slot| {
                    let Some(fact) = facts.fact(slot).filter(|_| facts.outlasts(slot, doomed))
                    else {
                        return true;
                    };
                    let mut refuted = asked;
                    if P::SHRINKS {
                        refuted = puzzle.refuted(&self.state, asked, &fact.set);
                    } else {
                        // One move may have hundreds of facts, and only the smaller ones can win.
                        let cost = puzzle.cost(number, &fact, &self.reason);
                        if cost > least + 1 || !fact.set.is_subset(set) {
                            return true;
                        }
                        least = least.min(cost);
                    }
                    if !list.push(Match { slot, refuted }) {
                        self.close_all(puzzle, refuted & self.open, &fact);
                    }
                    self.open &= !refuted;
                    least > 0 && !(list.is_full() && self.open & asked == 0)
                },
            );
        }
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

    #[inline(always)]
    fn close_all(&mut self, puzzle: &P, moves: u64, fact: &Fact<P>) {
        for number in moves.members() {
            self.close(puzzle, number, fact);
        }
    }
}
