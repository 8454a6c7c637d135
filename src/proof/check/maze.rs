//! The rules of escaping and gathering, one walker at a time.
//!
//! A state's set holds the cells that have a walker. Every move is paid, so every set is stable.

use std::vec::Vec;

use super::error::{Fault, ensure, fail};
use super::rules::Rules;
use super::set::Set;
use super::stated::{self, Aim};
use super::text::Quoted;

const DIRECTIONS: [&str; 4] = ["east", "north", "south", "west"];
/// The rows down and the columns to the right that each direction leads.
const OFFSETS: [(isize, isize); 4] = [(0, 1), (-1, 0), (1, 0), (0, -1)];

pub(super) struct Maze {
    /// For each cell and move, where a walker ends up.
    targets: Vec<[usize; 4]>,
    /// The cells that are neither wall nor exit.
    floor: Set,
    walkers: Set,
    finish: Finish,
}

/// Where the walkers of a solved maze are.
enum Finish {
    Gone,
    Together,
    OnGoals(Set),
}

impl Maze {
    pub(super) fn new(stated: &stated::Maze) -> Self {
        let (tiles, cells) = (&stated.tiles, stated.tiles.len());
        let cells_with =
            |kinds: &[u8]| Set::of(cells, (0..cells).filter(|&at| kinds.contains(&tiles[at])));
        let targets = |cell| {
            OFFSETS.map(|offset| {
                let next = stated.size.offset(cell, offset);
                next.filter(|&next| tiles[next] != b'#').unwrap_or(cell)
            })
        };
        let goals = cells_with(b"GB");
        Self {
            targets: (0..cells).map(targets).collect(),
            floor: cells_with(b".SGB"),
            walkers: cells_with(b"SB"),
            finish: match stated.aim {
                Aim::Escape => Finish::Gone,
                Aim::Gather if goals.is_empty() => Finish::Together,
                Aim::Gather => Finish::OnGoals(goals),
            },
        }
    }

    /// Where `walkers` stand after the move, without those who left.
    fn landings(&self, walkers: &Set, choice: usize) -> impl Iterator<Item = usize> {
        let targets = walkers.iter().map(move |cell| self.targets[cell][choice]);
        targets.filter(|&cell| self.floor.contains(cell))
    }
}

impl Rules for Maze {
    fn cells(&self) -> usize {
        self.targets.len()
    }

    fn free_move_count(&self) -> usize {
        0
    }

    fn start(&self) -> Set {
        self.walkers.clone()
    }

    fn core(&self, cells: Set) -> Result<Set, Fault> {
        if let Some(cell) = cells.first_outside(&self.floor) {
            fail!("the set holds cell {cell}, a wall or an exit, expected floor");
        }
        Ok(cells)
    }

    fn solved_as(&self, set: &Set) -> Option<&'static str> {
        match &self.finish {
            _ if set.is_empty() => Some("empty"),
            Finish::Gone => None,
            Finish::Together => (set.iter().count() == 1).then_some("a single cell"),
            Finish::OnGoals(goals) => goals.includes(set.words()).then_some("all on goals"),
        }
    }

    fn steps(&self, set: &Set, steps: &mut Vec<Set>) {
        steps.resize_with(DIRECTIONS.len(), || set.clone());
        for (choice, step) in steps.iter_mut().enumerate() {
            step.refill(self.landings(set, choice));
        }
    }

    fn parse_move(&self, word: &[u8]) -> Result<usize, Fault> {
        match DIRECTIONS.iter().position(|name| name.as_bytes() == word) {
            Some(choice) => Ok(choice),
            None => fail!(
                "found {}, expected east, north, south or west",
                Quoted(word)
            ),
        }
    }

    fn is_solved_by(&self, moves: &[usize]) -> bool {
        let play = |walkers, &choice| Set::of(self.cells(), self.landings(&walkers, choice));
        self.solved_as(&moves.iter().fold(self.start(), play))
            .is_some()
    }

    /// No walker leaves a room that no move leaves. None enters it either, since every step
    /// between two floor cells can be taken back.
    fn check_cut_off(&self, cells: Set) -> Result<(), Fault> {
        let room = self.core(cells)?;
        let meets = |set: &Set| set.iter().any(|cell| room.contains(cell));
        ensure!(meets(&self.walkers), "the set holds no walker");
        for (choice, name) in DIRECTIONS.iter().enumerate() {
            let stays = |cell: usize| room.contains(self.targets[cell][choice]);
            ensure!(room.iter().all(stays), "a step {name} leaves the set");
        }
        match &self.finish {
            Finish::Gone => {}
            Finish::Together => ensure!(
                !room.includes(self.walkers.words()),
                "the set holds every walker, expected one outside it"
            ),
            Finish::OnGoals(goals) => ensure!(!meets(goals), "the set holds a goal, expected none"),
        }
        Ok(())
    }
}
