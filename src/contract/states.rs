//! Every reachable state of a puzzle with its true distance, and the laws that need no reasons.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::error::{ContractError, Law, require};
use crate::bits::Bits;
use crate::puzzle::Puzzle;

const MAX_STATES: usize = 5000;

/// The distance of a state from which no goal can be reached.
pub(super) const NEVER: usize = usize::MAX;

/// The states in the order found. States with one set count as one, as monotone moves allow.
pub(super) struct States<'a, P: Puzzle> {
    pub(super) puzzle: &'a P,
    pub(super) all: Vec<Known<P>>,
}

pub(super) struct Known<P: Puzzle> {
    pub(super) state: P::State,
    pub(super) set: P::Set,
    pub(super) is_goal: bool,
    pub(super) free_move: Option<usize>,
    /// The state after each move.
    pub(super) children: Vec<usize>,
    /// The state after all free moves, and how many they are.
    pub(super) settled: (usize, usize),
    /// The fewest paid moves to a goal, if free moves are played at once.
    pub(super) paid: usize,
    /// The state and the move that this one was first reached by.
    parent: Option<(usize, usize)>,
}

/// A set as a list, for keys and messages.
pub(super) fn members(set: impl Bits) -> Vec<usize> {
    set.members().collect()
}

impl<'a, P: Puzzle> States<'a, P> {
    pub(super) fn explore(puzzle: &'a P) -> Result<Self, ContractError> {
        let count = puzzle.move_count();
        require!(
            count <= 64,
            Law::Numbering,
            "found {count} moves, expected at most 64"
        );
        let mut states = Self {
            puzzle,
            all: Vec::new(),
        };
        let mut numbers = BTreeMap::new();
        states.meet(puzzle.initial(), None, &mut numbers)?;
        let mut at = 0;
        while let Some(&Known { state, set, .. }) = states.all.get(at) {
            for number in 0..count {
                let child = puzzle.step(&state, number);
                let (after, peeked) = (puzzle.set(&child), puzzle.peek(&state, number));
                require!(
                    peeked == after,
                    Law::Peek,
                    "for move {number} from {}, found {:?}, expected {:?}",
                    states.name(at),
                    members(peeked),
                    members(after)
                );
                require!(
                    !P::SHRINKS || after.is_subset(set),
                    Law::Shrinks,
                    "move {number} from {} adds {:?}",
                    states.name(at),
                    members(after.without(set))
                );
                let child = states.meet(child, Some((at, number)), &mut numbers)?;
                states.all[at].children.push(child);
            }
            at += 1;
        }
        states.settle()?;
        let paid = states.distances(|known| usize::from(known.free_move.is_none()), true);
        for (known, paid) in states.all.iter_mut().zip(paid) {
            known.paid = paid;
        }
        Ok(states)
    }

    /// The number of `state`, which is added if its set is new.
    fn meet(
        &mut self,
        state: P::State,
        parent: Option<(usize, usize)>,
        numbers: &mut BTreeMap<Vec<usize>, usize>,
    ) -> Result<usize, ContractError> {
        let (puzzle, new) = (self.puzzle, self.all.len());
        let (set, count) = (puzzle.set(&state), puzzle.move_count());
        let at = *numbers.entry(members(set)).or_insert(new);
        self.all.push(Known {
            state,
            set,
            is_goal: puzzle.is_goal(&state),
            free_move: puzzle.free_move(&state),
            children: Vec::new(),
            settled: (at, 0),
            paid: NEVER,
            parent,
        });
        let named = puzzle.moves(&state).last().max(self.all[new].free_move);
        require!(
            named.is_none_or(|number| number < count),
            Law::Numbering,
            "{} has move {}, expected one below {count}",
            self.name(new),
            named.unwrap_or_default()
        );
        if at != new {
            self.check_within(at, new)?;
            self.check_within(new, at)?;
            self.all.pop();
        } else if new == MAX_STATES {
            let cause = format!("found over {MAX_STATES} states, expected a smaller case");
            return Err(ContractError { law: None, cause });
        }
        Ok(at)
    }

    /// Follows each state's free moves to their end.
    fn settle(&mut self) -> Result<(), ContractError> {
        for first in 0..self.all.len() {
            let (mut at, mut played) = (first, 0);
            while let Some(number) = self.all[at].free_move {
                (at, played) = (self.all[at].children[number], played + 1);
                require!(
                    played <= self.all.len(),
                    Law::FreeMove,
                    "those from {} never end",
                    self.name(first)
                );
            }
            self.all[first].settled = (at, played);
        }
        Ok(())
    }

    /// Each state's least cost to a goal, where a move from a state costs 0 or 1. If free moves are
    /// `forced`, a state that has one has no other.
    fn distances(&self, cost: impl Fn(&Known<P>) -> usize, forced: bool) -> Vec<usize> {
        let mut parents = vec![Vec::new(); self.all.len()];
        for (at, known) in self.all.iter().enumerate() {
            for (number, &child) in known.children.iter().enumerate() {
                if !forced || known.free_move.is_none_or(|free| free == number) {
                    parents[child].push(at);
                }
            }
        }
        let mut distances = vec![NEVER; self.all.len()];
        let goals = (0..self.all.len()).filter(|&at| self.all[at].is_goal);
        let mut queue: VecDeque<_> = goals.map(|at| (at, 0)).collect();
        while let Some((at, distance)) = queue.pop_front() {
            if distance < distances[at] {
                distances[at] = distance;
                let further = |&parent: &usize| (parent, distance + cost(&self.all[parent]));
                queue.extend(parents[at].iter().map(further));
            }
        }
        distances
    }

    /// A state, by its set and the way to it.
    pub(super) fn name(&self, at: usize) -> String {
        let (mut path, mut step) = (Vec::new(), self.all[at].parent);
        while let Some((parent, number)) = step {
            path.insert(0, number);
            step = self.all[parent].parent;
        }
        let set = members(self.all[at].set);
        if path.is_empty() {
            format!("the initial state (set {set:?})")
        } else {
            format!("the state after moves {path:?} (set {set:?})")
        }
    }

    pub(super) fn check_monotone(&self) -> Result<(), ContractError> {
        for (small, known) in self.all.iter().enumerate() {
            for large in self.containing(known.set) {
                self.check_within(small, large)?;
            }
        }
        Ok(())
    }

    /// The states whose sets contain `set`.
    pub(super) fn containing(&self, set: P::Set) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |&at| set.is_subset(self.all[at].set))
    }

    /// Checks two states, of which the first's set lies within the second's.
    fn check_within(&self, small: usize, large: usize) -> Result<(), ContractError> {
        let (puzzle, inner, outer) = (self.puzzle, &self.all[small], &self.all[large]);
        require!(
            inner.is_goal || !outer.is_goal,
            Law::Monotone,
            "{} is a goal, but {} within it is not",
            self.name(large),
            self.name(small)
        );
        let after = |known: &Known<P>, number: usize| match known.children.get(number) {
            Some(&child) => self.all[child].set,
            None => puzzle.set(&puzzle.step(&known.state, number)),
        };
        for number in 0..puzzle.move_count() {
            require!(
                after(inner, number).is_subset(after(outer, number)),
                Law::Monotone,
                "{} lies within {}, but not after move {number}",
                self.name(small),
                self.name(large)
            );
        }
        Ok(())
    }

    pub(super) fn check_free_moves(&self) -> Result<(), ContractError> {
        let lengths = self.distances(|_| 1, false);
        for (at, known) in self.all.iter().enumerate() {
            if let (Some(number), true) = (known.free_move, lengths[at] != NEVER) {
                require!(
                    lengths[known.children[number]] < lengths[at],
                    Law::FreeMove,
                    "move {number} is free in {}, but starts no shortest solution",
                    self.name(at)
                );
            }
        }
        // Two ways to one solvable state go on alike, so they must have had as many free moves.
        let expected = self.puzzle.free_move_count();
        let (mut counts, mut pending) = (vec![None; self.all.len()], vec![self.all[0].settled]);
        while let Some((at, count)) = pending.pop() {
            let known = &self.all[at];
            let due = if known.is_goal {
                Some(expected)
            } else {
                counts[at]
            };
            require!(
                known.paid == NEVER || due.is_none_or(|due| due == count),
                Law::FreeMoveCount,
                "found {count} on one way to {}, expected {}",
                self.name(at),
                due.unwrap_or_default()
            );
            if due.is_none() {
                counts[at] = Some(count);
                let settled = known.children.iter().map(|&child| self.all[child].settled);
                pending.extend(settled.map(|(child, played)| (child, count + played)));
            }
        }
        Ok(())
    }

    pub(super) fn check_bounds(&self) -> Result<(), ContractError> {
        if self.puzzle.is_unsolvable() {
            let paid = self.all[0].paid;
            require!(
                paid == NEVER,
                Law::Unsolvable,
                "found a solution of {paid} paid moves"
            );
            return Ok(());
        }
        for at in self.searched() {
            let (found, paid) = (
                self.puzzle.least_moves(&self.all[at].state),
                self.all[at].paid,
            );
            require!(
                found <= paid,
                Law::LeastMoves,
                "found {found} for {}, which takes {paid} paid moves",
                self.name(at)
            );
        }
        Ok(())
    }

    /// The states that a search may expand: those that are no goal and have no free move.
    pub(super) fn searched(&self) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(|&at| !self.all[at].is_goal && self.all[at].free_move.is_none())
    }
}
