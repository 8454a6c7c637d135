//! The law that pullbacks cover, and its test on the smallest reasons.
//!
//! A large reason hides a faulty pullback, since few states contain the result. The search meets
//! small ones too, whenever a fact that it has learned elsewhere refutes a move.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::error::{ContractError, Law, require};
use super::reasons::Fact;
use super::states::{States, members};
use crate::bits::Bits;
use crate::puzzle::{Puzzle, Reason};

/// How many of the facts that refute a move are pulled back through it.
const FACTS_TRIED: usize = 8;

/// Pulls back the smallest of the facts `below` that refute each move, whichever state they are from.
pub(super) fn check_learned<P: Puzzle>(
    states: &States<P>,
    level: usize,
    below: &[Fact<P>],
) -> Result<(), ContractError> {
    let mut facts = Vec::from_iter(below.iter().filter(|fact| !fact.set.is_empty()));
    facts.sort_by_cached_key(|fact| (fact.set.len(), members(fact.set)));
    facts.dedup_by_key(|fact| fact.set);
    check_each(states, level, |child| {
        let refuting = facts.iter().filter(|fact| fact.set.is_subset(child));
        refuting.take(FACTS_TRIED).map(|&&fact| fact).collect()
    })
}

/// Pulls back each member of a child's set, and each two that are next in it.
pub(super) fn check_small<P: Puzzle>(states: &States<P>) -> Result<(), ContractError> {
    // Only the puzzle knows which note goes with a set.
    if size_of::<P::Note>() > 0 {
        return Ok(());
    }
    let goals = Vec::from_iter(states.all.iter().filter(|known| known.is_goal));
    // What a goal contains is a reason at no level, so the puzzle need not expect it.
    let is_reason = |set: &P::Set| !goals.iter().any(|goal| set.is_subset(goal.set));
    check_each(states, 1, |child| {
        let singles = || child.members().map(P::Set::single);
        let pairs = singles().zip(singles().skip(1)).map(|(a, b)| a | b);
        let sets = singles().chain(pairs).filter(is_reason);
        sets.map(|set| Reason {
            set,
            ..Reason::EMPTY
        })
        .collect()
    })
}

/// For each move of each state that fails at `level`, pulls back the `reasons` that go with the
/// child's set. Each is taken by itself, so that no other can make up for it.
fn check_each<P: Puzzle>(
    states: &States<P>,
    level: usize,
    reasons: impl Fn(P::Set) -> Vec<Fact<P>>,
) -> Result<(), ContractError> {
    let (puzzle, all, mut tested) = (states.puzzle, &states.all, BTreeSet::new());
    for at in states.searched().filter(|&at| all[at].paid > level) {
        let state = &all[at].state;
        for number in puzzle.moves(state).members() {
            for wanted in reasons(all[all[all[at].children[number]].settled.0].set) {
                let mut reason = Reason::EMPTY;
                puzzle.pull_back(state, number, &wanted, &mut reason);
                let pulled = reason.set;
                check_part(states, at, pulled, Law::Pullback)?;
                puzzle.conclude(state, level, &mut reason);
                if tested.insert((number, members(wanted.set), members(pulled | reason.set))) {
                    check_covers(states, at, number, wanted.set, pulled | reason.set)?;
                }
            }
        }
    }
    Ok(())
}

/// Checks that `reason` lies within the set of the state `at`.
pub(super) fn check_part<P: Puzzle>(
    states: &States<P>,
    at: usize,
    reason: P::Set,
    law: Law,
) -> Result<(), ContractError> {
    let stray = reason.without(states.all[at].set);
    require!(
        stray.is_empty(),
        law,
        "the reason of {} gains {:?}, expected only members of its set",
        states.name(at),
        members(stray)
    );
    Ok(())
}

/// Checks that move `number` sends every state that contains `pulled` onto all of `wanted`. A
/// puzzle may leave part of a pullback to `conclude`, so `pulled` includes what that adds.
pub(super) fn check_covers<P: Puzzle>(
    states: &States<P>,
    at: usize,
    number: usize,
    wanted: P::Set,
    pulled: P::Set,
) -> Result<(), ContractError> {
    for other in states.containing(pulled) {
        let child = &states.all[states.all[other].children[number]];
        require!(
            wanted.is_subset(child.set) || wanted.is_subset(states.all[child.settled.0].set),
            Law::Pullback,
            "move {number} from {} fails for the reason {:?}, which is pulled back to {:?}. \
             That lies within {}, but the same move from there misses {:?}",
            states.name(at),
            members(wanted),
            members(pulled),
            states.name(other),
            members(wanted.without(child.set))
        );
    }
    Ok(())
}
