//! Refuting a node's moves with the best of many facts, on a large processor.
//!
//! A fact of the level below refutes a move if its set lies within the set after that move. The fact
//! that adds least to the node's reason is the best: a smaller reason is a more general fact, and the
//! gain compounds from level to level. Which that is depends on what the other moves add. So a move
//! is closed as soon as any fact refutes it, but the facts are only put on their shelf's [`List`].
//! They are chosen and pulled back once every move has failed.
//!
//! Whichever way a fact is found, its set is tested in full before it closes a move.

use super::Recall;
use crate::bits::{Bits, Words};
use crate::puzzle::{Fact, Puzzle};
use crate::search::frame::Node;
use crate::search::store::Store;
use crate::search::store::index::GROUP;
use crate::search::store::list::{ENTRIES, List};
use crate::search::store::shelf::Shelf;

/// The entries that one look at a shelf may fill. The rest are for the children's facts.
const FOUND: usize = ENTRIES - 8;
/// The most facts that one look reads.
const MOST_READ: usize = 256;
/// The levels over which the gain of a smaller reason compounds to much.
const MANY_LEVELS: usize = 20;

type Facts<'a> = Shelf<&'a [u64]>;

/// Lists the facts that refute each move, and chooses among them once the node has failed.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "a small processor has no use for it")]
pub(crate) struct Listed;

impl<P: Puzzle> Recall<P> for Listed {
    const IS_SHARED: bool = true;

    #[inline(always)]
    fn close_moves(self, puzzle: &P, store: &mut Store<'_, P>, node: &mut Node<P>, below: usize) {
        store.prune(puzzle, node, below);
        let few = few_facts::<P>(store.levels());
        node.list_facts(puzzle, store.shelf(below), few);
    }

    #[inline(always)]
    fn learn(
        self,
        puzzle: &P,
        store: &mut Store<'_, P>,
        node: &mut Node<P>,
        fact: &Fact<P>,
        below: usize,
    ) {
        node.list_newest(puzzle, fact, store.shelf(below));
    }

    #[inline(always)]
    fn explain(self, puzzle: &P, store: &mut Store<'_, P>, node: &mut Node<P>, below: usize) {
        node.choose_facts(puzzle, store.shelf(below));
    }
}

/// The facts among which choosing the best costs more than it saves, in a search of so many `levels`.
#[inline(always)]
fn few_facts<P: Puzzle>(levels: usize) -> usize {
    match P::SHRINKS && levels >= MANY_LEVELS {
        true => 12,
        false => GROUP,
    }
}

impl<P: Puzzle> Node<P> {
    /// Closes the open moves that a fact on `shelf` refutes. Among `few` facts it does not choose, and
    /// with many moves that takes still more.
    #[inline(always)]
    fn list_facts(&mut self, puzzle: &P, shelf: Shelf<&mut [u64]>, few: usize) {
        let (facts, mut list) = shelf.with_list(puzzle.move_count());
        list.iter_mut().for_each(List::clear);
        let is_narrow = const { P::SHRINKS && P::Set::WORDS <= 4 };
        match list.filter(|_| facts.len > few.max(self.open().len().pow(2) / 2)) {
            None if is_narrow && (4..=GROUP).contains(&facts.len) && facts.has_batches() => {
                self.close_with_newest(puzzle, &facts)
            }
            None => self.scan(puzzle, facts.rows(0..facts.len).unwrap_or_default()),
            Some(mut list) if P::SHRINKS => self.list_together(puzzle, &facts, &mut list),
            Some(mut list) => self.list_by_move(puzzle, &facts, &mut list),
        }
    }

    /// As [`scan`](Self::scan), but it tests all the facts at once, with no branch to mispredict.
    /// On wide sets it is no faster, and slow to compile.
    #[inline(always)]
    fn close_with_newest(&mut self, puzzle: &P, facts: &Facts<'_>) {
        let mut slots = facts.within(0, puzzle.set(&self.state));
        while let (Some(slot), 1..) = (slots.last(), self.open()) {
            slots ^= 1 << slot;
            if let Some(fact) = facts.fact(slot) {
                let refuted = puzzle.refute(&self.state, self.open(), &fact, &mut self.reason);
                self.rule_out(refuted);
            }
        }
    }

    /// Where sets only shrink, the node's own set contains that of every child, and one look serves.
    #[inline(always)]
    fn list_together(&mut self, puzzle: &P, facts: &Facts<'_>, list: &mut List<'_>) {
        // The slots come first and the rows after, so that the rows' cache misses overlap.
        let (mut slots, children) = (heapless::Vec::<u16, MOST_READ>::new(), self.open().len());
        facts.find(
            puzzle.set(&self.state),
            #[inline(always)]
            |slot| !facts.outlasts(slot, children) || slots.push(slot as u16).is_ok(),
        );
        let (listed, rest) = slots.split_at_checked(FOUND).unwrap_or((&slots, &[]));
        for &slot in listed {
            list.push(slot.into());
        }
        for number in self.open().members() {
            let (child, mut entries) = (puzzle.peek(&self.state, number), 0);
            for &slot in listed.iter().rev() {
                let refutes = match facts.fact(slot.into()) {
                    Some(Fact::<P> { set, .. }) => set.is_subset(child),
                    None => false,
                };
                entries = entries << 1 | u64::from(refutes);
            }
            list.offer(number, entries);
        }
        self.rule_out(list.moves());
        for fact in rest
            .iter()
            .filter_map(|&slot| facts.fact::<P::Set, _>(slot.into()))
        {
            if self.open() == 0 {
                break;
            } else if fact.set.is_subset(puzzle.set(&self.state)) {
                let refuted = puzzle.refute(&self.state, self.open(), &fact, &mut self.reason);
                self.rule_out(refuted);
            }
        }
    }

    #[inline(always)]
    fn list_by_move(&mut self, puzzle: &P, facts: &Facts<'_>, list: &mut List<'_>) {
        let (children, mut cheapest) = (self.open().len(), [0; 8]);
        for number in self.open().members() {
            // One move may have hundreds of facts, so only the last few of least cost are listed.
            let (child, mut least, mut count) = (puzzle.peek(&self.state, number), usize::MAX, 0);
            facts.find(
                child,
                #[inline(always)]
                |slot| {
                    if let Some(fact) = facts.fact(slot) {
                        let cost = puzzle.cost(number, &fact, &self.reason);
                        let serves = fact.set.is_subset(child) & facts.outlasts(slot, children);
                        if serves & (cost <= least) {
                            (cheapest[count % cheapest.len()], least) = (slot, cost);
                            count += 1;
                        }
                    }
                    least > 0
                },
            );
            for &slot in cheapest.iter().take(count) {
                if list.len() < ENTRIES {
                    let entry = list.push(slot);
                    list.offer(number, entry);
                } else if let (0, Some(fact)) = (list.choices(number), facts.fact(slot)) {
                    self.close(puzzle, number, &fact);
                    break;
                }
            }
        }
        self.rule_out(list.moves());
    }

    /// Closes the current move, whose child has just put `fact` on `shelf`, and any other that this
    /// refutes.
    #[inline(always)]
    fn list_newest(&mut self, puzzle: &P, fact: &Fact<P>, shelf: Shelf<&mut [u64]>) {
        let (facts, list) = shelf.with_list(puzzle.move_count());
        let Some(mut list) = list.filter(|list| (1..ENTRIES).contains(&list.len())) else {
            return self.learn(puzzle, fact);
        };
        let entry = list.push(facts.head.wrapping_sub(1));
        for number in (self.open() | list.moves()).members() {
            let is_current = number == usize::from(self.current);
            let refutes = is_current | fact.set.is_subset(puzzle.peek(&self.state, number));
            list.offer(number, entry * u64::from(refutes));
        }
        self.rule_out(list.moves());
    }

    /// Pulls back the cheapest listed fact for each move that has some. Those with the least choice go
    /// first, so that the others can use what they add.
    #[inline(always)]
    fn choose_facts(&mut self, puzzle: &P, shelf: Shelf<&mut [u64]>) {
        let (facts, Some(list)) = shelf.with_list(puzzle.move_count()) else {
            return;
        };
        // The moves with one choice, with up to 3, with up to 7, and with more.
        let mut classes = [0_u64; 4];
        for number in list.moves().members() {
            let class = (list.choices(number).len() | 1).ilog2().min(3);
            classes[class as usize] |= u64::single(number);
        }
        let (fact, mut chosen) = (|entry| facts.fact(list.slot(entry)), 0);
        while let Some(class) = classes.iter_mut().find(|class| **class != 0) {
            let number = class.trailing_zeros() as usize;
            *class &= *class - 1;
            let mut entries = list.choices(number);
            // A fact that serves another move already cannot be beaten if it adds nothing.
            if let Some(entry) = (entries & chosen).first()
                && fact(entry).is_some_and(|fact| puzzle.cost(number, &fact, &self.reason) == 0)
            {
                entries = u64::single(entry);
            }
            let mut best = !entries.trailing_zeros();
            if entries & (entries - 1) != 0 {
                for entry in entries.members() {
                    if let Some(fact) = fact(entry) {
                        // The cost and the entry are in one number, to spare a branch.
                        let cost = puzzle.cost(number, &fact, &self.reason).min(0xffff);
                        best = best.min((cost << 8 | entry ^ 63) as u32);
                    }
                }
            }
            chosen |= 1 << (!best % 64);
            if let Some(fact) = fact(!best as usize % 64) {
                self.close(puzzle, number, &fact);
            }
        }
    }
}
