//! Builds each state's reason at each level as the search would, and tests it on every state that
//! contains it. Levels go upward, so a child's reason is known to be true when it is pulled back.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::error::{ContractError, Law, require};
use super::pullbacks::{self, check_covers, check_part};
use super::states::{NEVER, States, members};
use crate::bits::Bits;
use crate::puzzle::{Puzzle, Reason};

pub(super) type Fact<P> = Reason<<P as Puzzle>::Set, <P as Puzzle>::Note>;

/// What a table holds before it is filled. The search does not clear it either.
const RUBBISH: u64 = 0xf0f0_5a5a_0ff0_a5a5;

/// The ways in which a search may use `prune`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pruning {
    None,
    WithoutTables,
    WithTables,
}

pub(super) fn check<P: Puzzle>(states: &States<P>) -> Result<(), ContractError> {
    check_levels(states, Pruning::None)?;
    check_levels(states, Pruning::WithoutTables)?;
    if states.puzzle.table_words() > 0 {
        check_levels(states, Pruning::WithTables)?;
    }
    Ok(())
}

fn check_levels<P: Puzzle>(states: &States<P>, pruning: Pruning) -> Result<(), ContractError> {
    let distances = states.all.iter().map(|known| known.paid);
    let highest = distances.filter(|&paid| paid != NEVER).max().unwrap_or(0);
    let (mut below, mut table) = (Vec::new(), Vec::new());
    let mut wants_table = pruning == Pruning::WithTables;
    for level in 0..=highest + 1 {
        let check = Level {
            states,
            level,
            below: &below,
            table: (pruning != Pruning::None).then_some(&table),
        };
        let (mut facts, mut tested) = (vec![Reason::EMPTY; states.all.len()], BTreeSet::new());
        for at in states.searched() {
            let (mut reason, pruned) = check.prune(at)?;
            if states.all[at].paid > level {
                check.pull_back_and_conclude(at, pruned, &mut reason)?;
                if tested.insert(members(reason.set)) {
                    check.test_fact(at, pruned, reason.set)?;
                }
                facts[at] = reason;
            }
        }
        if pruning == Pruning::None && level > 0 {
            pullbacks::check_learned(states, level, &below)?;
        }
        let mut next = vec![RUBBISH; usize::from(wants_table) * states.puzzle.table_words()];
        wants_table = wants_table && states.puzzle.fill_table(level, &table, &mut next);
        (below, table) = (facts, next);
    }
    Ok(())
}

/// One level of the search.
struct Level<'a, P: Puzzle> {
    states: &'a States<'a, P>,
    level: usize,
    /// Each state's reason at the level below, where it fails there.
    below: &'a [Fact<P>],
    /// The table of the level below, if moves are pruned at all.
    table: Option<&'a [u64]>,
}

impl<P: Puzzle> Level<'_, P> {
    /// The reason that `prune` starts, and the moves that it cuts.
    fn prune(&self, at: usize) -> Result<(Fact<P>, u64), ContractError> {
        let (states, mut reason) = (self.states, Reason::EMPTY);
        let (Some(table), Some(below)) = (self.table, self.level.checked_sub(1)) else {
            return Ok((reason, 0));
        };
        let known = &states.all[at];
        let pruned = (states.puzzle).prune(&known.state, below, table, &mut reason);
        for (number, &child) in known.children.iter().enumerate() {
            let paid = states.all[child].paid;
            require!(
                !pruned.contains(number) || paid > below,
                Law::Prune,
                "it cuts move {number} from {} at child level {below}, but {paid} paid moves \
                 solve that child",
                states.name(at)
            );
        }
        check_part(states, at, reason.set, Law::Prune)?;
        Ok((reason, pruned))
    }

    /// The moves whose children's reasons make up that of a state.
    fn tried(&self, at: usize, pruned: u64) -> u64 {
        match self.level {
            0 => 0,
            _ => self.states.puzzle.moves(&self.states.all[at].state) & !pruned,
        }
    }

    /// The reason for which move `number` from a state fails.
    fn child_reason(&self, at: usize, number: usize) -> &Fact<P> {
        let all = &self.states.all;
        &self.below[all[all[at].children[number]].settled.0]
    }

    fn pull_back_and_conclude(
        &self,
        at: usize,
        pruned: u64,
        reason: &mut Fact<P>,
    ) -> Result<(), ContractError> {
        let (states, all, tried) = (self.states, &self.states.all, self.tried(at, pruned));
        for number in tried.members() {
            let (child, before) = (self.child_reason(at, number), reason.set);
            (states.puzzle).pull_back(&all[at].state, number, child, reason);
            // With a note, a puzzle may keep there what it takes out.
            require!(
                before.is_subset(reason.set) || size_of::<P::Note>() > 0,
                Law::Pullback,
                "move {number} from {} takes {:?} out of the reason, expected it only to add",
                states.name(at),
                members(before.without(reason.set))
            );
        }
        let pulled = reason.set;
        check_part(states, at, pulled, Law::Pullback)?;
        (states.puzzle).conclude(&all[at].state, self.level, reason);
        check_part(states, at, reason.set, Law::Conclusion)?;

        for number in tried.members() {
            let wanted = self.child_reason(at, number).set;
            check_covers(states, at, number, wanted, pulled | reason.set)?;
        }
        Ok(())
    }

    /// Checks that every state that contains `reason` needs more paid moves than the level.
    fn test_fact(&self, at: usize, pruned: u64, reason: P::Set) -> Result<(), ContractError> {
        let (states, level) = (self.states, self.level);
        for other in states.containing(reason) {
            let paid = states.all[other].paid;
            require!(
                paid > level,
                self.blame(at, pruned, reason, other),
                "at level {level}, {} fails for the reason {:?}. That lies within {}, which takes \
                 only {paid} paid moves",
                states.name(at),
                members(reason),
                states.name(other)
            );
        }
        Ok(())
    }

    /// Which law lets the `easy` state contain the reason of the state `at`. Pullbacks cover, so
    /// the way out of `easy` is one that no pullback was asked about, or `conclude` has lost one.
    fn blame(&self, at: usize, pruned: u64, reason: P::Set, easy: usize) -> Law {
        let all = &self.states.all;
        let easy = &all[all[easy].settled.0];
        let way_out = (easy.children.iter()).position(|&child| all[child].paid < easy.paid);
        match way_out {
            _ if !reason.is_subset(easy.set) => Law::FreeMove,
            Some(number) if pruned.contains(number) => Law::Prune,
            Some(number) if !self.tried(at, 0).contains(number) => Law::Moves,
            _ => Law::Conclusion,
        }
    }
}
