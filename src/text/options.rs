//! What is known about the puzzles before they are read: from the caller, or from a settings line.

use alloc::string::String;
use alloc::vec::Vec;

use super::clean::spelling;
use super::word::{characters, key, quoted};
use super::{Format, Result, forms::body::Sides};
use crate::{Aim, Board, Cell, Maze, Neighbors};

/// What starts a first line of settings, such as `# bitsweep start=1,2`.
pub(super) const SETTINGS: &str = "# bitsweep ";

/// How to read. By default the form is detected, and a board has four neighbours and no holes.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(super) format: Option<Format>,
    /// The key of the holes' name.
    pub(super) hole: Option<String>,
    /// The keys of the symbols for a maze's walls, or none for the usual ones.
    pub(super) walls: Vec<String>,
    pub(super) neighbors: Option<Neighbors>,
    pub(super) start: Option<Cell>,
    /// `None` for boards.
    pub(super) aim: Option<Aim>,
    /// Whether settings say how the text was printed: a maze's exits and walkers are then only
    /// those that are drawn, and a board's names raise no doubt.
    pub(super) as_drawn: bool,
    /// Whether one puzzle is due, so that several lines are no boards of their own.
    pub(super) is_single: bool,
    /// Whether the first puzzle had a title, so that later grids may have too.
    pub(super) has_titles: bool,
    /// Where a header that fits no form names the sides of the rows below it.
    pub(super) sides: Option<Sides>,
}

impl Options {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this form, and detects none.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Takes the cells of this name for no part of the board.
    #[must_use]
    pub fn hole(mut self, name: &str) -> Self {
        self.hole = Some(key(name).into_owned());
        self
    }

    /// Takes each of these characters for a wall of a maze, in place of `#`, `1` and `O`, which are
    /// then floor. With none, the usual walls hold.
    #[must_use]
    pub fn wall(mut self, symbols: &str) -> Self {
        let symbols: String = symbols.chars().filter_map(spelling).collect();
        self.walls = Vec::from_iter(characters(&symbols).iter().map(|wall| key(wall).into()));
        self
    }

    /// Says which cells of a board touch. A graph is then refused.
    #[must_use]
    pub fn neighbors(mut self, neighbors: Neighbors) -> Self {
        self.neighbors = Some(neighbors);
        self
    }

    /// Whether each character has its usual meaning.
    pub(super) fn is_plain(&self) -> bool {
        self.hole.is_none() && self.walls.is_empty()
    }

    pub(super) fn is_hole(&self, name: &str) -> bool {
        self.hole.as_deref().is_some_and(|hole| hole == key(name))
    }

    /// Whether `mark` is a cell by these options, though it looks like markup.
    pub(super) fn is_cell(&self, mark: &str) -> bool {
        self.is_hole(mark) || self.symbol(mark).is_some()
    }

    /// The capital ASCII symbol that one character stands for in a maze.
    pub(super) fn symbol(&self, cell: &str) -> Option<u8> {
        let is_own = match cell {
            _ if self.aim.is_none() => false,
            _ if self.walls.iter().any(|wall| *wall == key(cell)) => return Some(b'#'),
            "#" | "1" | "O" if !self.walls.is_empty() => return Some(b'.'),
            "E" | "e" => self.aim == Some(Aim::Escape),
            "G" | "g" | "B" | "b" | " " => self.aim == Some(Aim::Gather),
            _ => ["#", "1", "O", ".", "0", "S", "s"].contains(&cell),
        };
        is_own.then(|| cell.as_bytes()[0].to_ascii_uppercase())
    }

    pub(super) fn noun(&self) -> &'static str {
        self.aim.map_or("board", |_| "maze")
    }

    pub(super) fn max_side(&self) -> usize {
        self.aim.map_or(Board::MAX_SIDE, |_| Maze::MAX_SIDE)
    }

    pub(super) fn formats(&self) -> &'static [Format] {
        self.aim.map_or(Format::BOARDS, |_| Format::MAZES)
    }

    /// Takes on one setting of a first line.
    pub(super) fn set(&mut self, setting: &str) -> Result<()> {
        let cell = |cell: &str| {
            let (row, column) = cell.split_once(',')?;
            Some(Cell::new(row.parse().ok()?, column.parse().ok()?))
        };
        match (setting.split_once('=').unwrap_or_default(), self.aim) {
            (("format", name), None) => (self.format, self.as_drawn) = (Some(name.parse()?), true),
            (("hole", name), None) => self.hole = Some(key(name).into_owned()),
            (("neighbors", "8"), None) => self.neighbors = Some(Neighbors::Eight),
            (("neighbors", "hex"), None) => self.neighbors = Some(Neighbors::Hex),
            (("start", start), None) if cell(start).is_some() => self.start = cell(start),
            (("aim", "escape"), Some(Aim::Escape)) => self.as_drawn = true,
            (("aim", "gather"), Some(Aim::Gather)) => self.as_drawn = true,
            _ => return Err(error!(1 => "{} is no setting for this puzzle", quoted(setting))),
        }
        Ok(())
    }
}
