//! Facts, and the lower bounds that follow from them, whichever the puzzle.

use std::io;
use std::vec::Vec;

use super::error::{Fault, ensure, fail};
use super::rules::Rules;
use super::set::Set;
use super::text::Words;

/// The facts of one puzzle that have been checked.
pub(super) struct Facts<'a> {
    rules: &'a dyn Rules,
    start: Set,
    levels: Vec<usize>,
    /// The words of each fact's core, one core after another.
    cores: Vec<u64>,
    /// Where each move leads from the latest fact.
    steps: Vec<Set>,
}

/// Any solution from a state that contains `core` has more than `level` paid moves.
struct Fact<'a> {
    id: usize,
    level: usize,
    core: &'a [u64],
}

impl<'a> Facts<'a> {
    pub(super) fn new(rules: &'a dyn Rules) -> Self {
        Self {
            rules,
            start: rules.start(),
            levels: Vec::new(),
            cores: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Checks the fact of a line, after its keyword, and keeps it.
    ///
    /// Free moves leave the core in the state, and the core is unsolved, so a paid move must come.
    /// That is level 0. If each move leads to a fact of level `k - 1`, the level is `k`.
    pub(super) fn read(&mut self, mut words: Words) -> Result<(), Fault> {
        let (id, due) = (words.number("the fact's ID")?, self.levels.len() + 1);
        ensure!(id == due, "found fact {id}, expected fact {due}");
        let level = words.number("a level")?;
        let core = self.rules.core(words.cells(self.rules.cells())?)?;
        if let Some(solved) = self.rules.solved_as(&core) {
            fail!("fact {id} is {solved}");
        }
        if let Some(needed) = level.checked_sub(1) {
            self.rules.steps(&core, &mut self.steps);
            for (place, step) in (1..).zip(&self.steps) {
                let cited = self.cite(&mut words)?;
                let (other, found) = (cited.id, cited.level);
                ensure!(
                    found >= needed,
                    "fact {other} has level {found}, expected at least {needed}"
                );
                ensure!(
                    step.includes(cited.core),
                    "citation {place} fails: its move does not lead from fact {id} to fact {other}"
                );
            }
        }
        words.end()?;
        self.cores
            .try_reserve(core.words().len())
            .and(self.levels.try_reserve(1))
            .map_err(io::Error::from)?;
        self.levels.push(level);
        self.cores.extend(core.words());
        Ok(())
    }

    /// Checks that no solution is shorter than `claimed`, by the fact that ends the line, if any.
    pub(super) fn check_bound(&self, claimed: usize, mut words: Words) -> Result<(), Fault> {
        let mut proven = self.rules.free_move_count();
        if !words.is_at_end() {
            let Fact { id, level, core } = self.cite(&mut words)?;
            ensure!(
                self.start.includes(core),
                "fact {id} does not lie within the start state"
            );
            // A level is less than its fact's ID, so this cannot overflow.
            proven += level + 1;
        }
        words.end()?;
        ensure!(
            claimed <= proven,
            "the proven lower bound is {proven}, but the claim needs {claimed}"
        );
        Ok(())
    }

    /// Reads the ID of a fact that has been checked already.
    fn cite(&self, words: &mut Words) -> Result<Fact<'_>, Fault> {
        let id = words.number("the ID of an earlier fact")?;
        ensure!(
            (1..=self.levels.len()).contains(&id),
            "no earlier fact has the ID {id}"
        );
        let size = self.start.words().len();
        Ok(Fact {
            id,
            level: self.levels[id - 1],
            core: &self.cores[(id - 1) * size..id * size],
        })
    }
}
