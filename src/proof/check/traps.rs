//! Traps: unsolved sets of walkers that every move turns into one another.
//!
//! A state that contains a trap still contains one after any move, so it is never solved.

use std::collections::HashMap;
use std::vec::Vec;
use std::{io, vec};

use super::error::{Fault, ensure, fail};
use super::rules::Rules;
use super::set::Set;
use super::text::{Lines, Quoted, Words};

/// The traps of one puzzle, as a prefix tree of their cells in ascending order. Node 0 is its root.
#[derive(Default)]
pub(super) struct Traps {
    /// The node that a node and a further cell lead to.
    children: HashMap<(usize, usize), usize>,
    /// Whether a trap ends at each node but the root.
    ends: Vec<bool>,
    listed: Vec<Set>,
}

impl Traps {
    /// Adds the trap of a line, after its keyword.
    pub(super) fn read(&mut self, rules: &dyn Rules, mut words: Words) -> Result<(), Fault> {
        let trap = rules.core(words.cells(rules.cells())?)?;
        words.end()?;
        if let Some(solved) = rules.solved_as(&trap) {
            fail!("the trap is {solved}");
        }
        self.children
            .try_reserve(rules.cells())
            .and(self.ends.try_reserve(rules.cells()))
            .and(self.listed.try_reserve(1))
            .map_err(io::Error::from)?;
        let mut node = 0;
        for cell in trap.iter() {
            node = *self.children.entry((node, cell)).or_insert_with(|| {
                self.ends.push(false);
                self.ends.len()
            });
        }
        self.ends[node - 1] = true;
        self.listed.push(trap);
        Ok(())
    }

    /// Reads any further traps and the line `unsolvable`, and checks that there is no way out.
    pub(super) fn finish(mut self, rules: &dyn Rules, lines: &mut Lines) -> Result<(), Fault> {
        loop {
            let mut words = lines.next()?;
            match words.word("a keyword")? {
                b"trap" => self.read(rules, words)?,
                b"unsolvable" => break words.end()?,
                other => fail!("found {}, expected trap or unsolvable", Quoted(other)),
            }
        }
        ensure!(
            self.has_one_within(&rules.start()),
            "no trap lies within the start state"
        );
        let mut steps = Vec::new();
        for (number, trap) in (1..).zip(&self.listed) {
            rules.steps(trap, &mut steps);
            for (place, step) in (1..).zip(&steps) {
                ensure!(
                    self.has_one_within(step),
                    "move {place} leads from trap {number} to no trap"
                );
            }
        }
        Ok(())
    }

    fn has_one_within(&self, set: &Set) -> bool {
        let cells: Vec<usize> = set.iter().collect();
        // Each node whose cells are all in the set, with the place in `cells` after its last.
        let mut pending = vec![(0, 0)];
        while let Some((node, first)) = pending.pop() {
            for place in (first..cells.len()).rev() {
                match self.children.get(&(node, cells[place])) {
                    Some(&child) if self.ends[child - 1] => return true,
                    Some(&child) => pending.push((child, place + 1)),
                    None => {}
                }
            }
        }
        false
    }
}
