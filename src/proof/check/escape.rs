//! The rules of lockstep escape, one walker at a time.
//!
//! A state's set holds the cells that have a walker. Every move is paid, so every set is stable.

use std::vec::Vec;

use super::Rules;
use super::error::{Fault, ensure, fail};
use super::set::{Set, neighbors};
use super::text::{Lines, Quoted};

const DIRECTIONS: [&str; 4] = ["east", "north", "south", "west"];

pub(super) struct Maze {
    /// For each cell and move, where a walker ends up.
    targets: Vec<[usize; 4]>,
    /// The cells that are neither wall nor exit.
    floor: Set,
    walkers: Set,
}

impl Maze {
    /// Reads the rows of a maze.
    pub(super) fn read(lines: &mut Lines, width: usize, height: usize) -> Result<Self, Fault> {
        let mut tiles = Vec::new();
        for _ in 0..height {
            let mut words = lines.row()?;
            let row = words.word("a row of tiles")?;
            ensure!(
                row.len() == width,
                "the row has {} tiles, expected {width}",
                row.len()
            );
            if let Some(&tile) = row.iter().find(|tile| !b"#.SE".contains(tile)) {
                fail!("found {}, expected one of # . S E", Quoted(&[tile]));
            }
            tiles.extend_from_slice(row);
            words.end()?;
        }

        let cells = || 0..tiles.len();
        let cells_with = |kinds: &[u8]| {
            cells()
                .filter(|&cell| kinds.contains(&tiles[cell]))
                .collect()
        };
        let targets = |cell| {
            let walk =
                |next: Option<usize>| next.filter(|&next| tiles[next] != b'#').unwrap_or(cell);
            neighbors(width, height, cell).map(walk)
        };
        Ok(Self {
            targets: cells().map(targets).collect(),
            floor: cells_with(b".S"),
            walkers: cells_with(b"S"),
        })
    }

    /// Where `walkers` stand after the move, those on exits included.
    fn walk(&self, walkers: &Set, choice: usize) -> Set {
        walkers
            .iter()
            .map(|cell| self.targets[cell][choice])
            .collect()
    }
}

impl Rules for Maze {
    fn cells(&self) -> usize {
        self.targets.len()
    }

    fn moves(&self) -> usize {
        DIRECTIONS.len()
    }

    fn free_move_count(&self) -> usize {
        0
    }

    fn start(&self) -> Set {
        self.walkers.clone()
    }

    fn core(&self, cells: &Set) -> Result<Set, Fault> {
        match cells.minus(&self.floor).iter().next() {
            Some(cell) => fail!("the set holds cell {cell}, a wall or an exit, expected floor"),
            None => Ok(cells.clone()),
        }
    }

    fn step(&self, set: &Set, choice: usize) -> Set {
        self.walk(set, choice).intersection(&self.floor)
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
        let play = |walkers, &choice| self.step(&walkers, choice);
        moves.iter().fold(self.start(), play).is_empty()
    }

    /// A walker in a set of floor cells that no move leaves never reaches an exit.
    fn check_trap(&self, cells: &Set) -> Result<(), Fault> {
        let trap = self.core(cells)?;
        ensure!(
            !trap.intersection(&self.walkers).is_empty(),
            "the set holds no walker"
        );
        for (choice, name) in DIRECTIONS.iter().enumerate() {
            ensure!(
                self.walk(&trap, choice).is_subset(&trap),
                "a step {name} leaves the set"
            );
        }
        Ok(())
    }
}
