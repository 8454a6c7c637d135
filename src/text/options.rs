//! What is known about the puzzles before they are read: from the caller, or from a settings line.

use alloc::string::String;

use super::word::{key, quoted};
use super::{Format, Result};
use crate::{Aim, Board, Cell, Maze, Neighbors};

/// What starts a first line of settings, such as `# bitsweep start=1,2`.
pub(super) const SETTINGS: &str = "# bitsweep ";

/// How to read. By default the form is detected, and a board has four neighbours and no holes.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(super) format: Option<Format>,
    /// The key of the holes' name.
    pub(super) hole: Option<String>,
    pub(super) neighbors: Option<Neighbors>,
    pub(super) start: Option<Cell>,
    /// `None` for boards.
    pub(super) aim: Option<Aim>,
    /// Whether settings say how the text was printed: a maze's exits and walkers are then only
    /// those that are drawn, and a board's names raise no doubt.
    pub(super) as_drawn: bool,
    /// Whether one puzzle is due, so that several lines are no boards of their own.
    pub(super) is_single: bool,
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

    /// Says which cells of a board touch. A graph is then refused.
    #[must_use]
    pub fn neighbors(mut self, neighbors: Neighbors) -> Self {
        self.neighbors = Some(neighbors);
        self
    }

    pub(super) fn is_hole(&self, name: &str) -> bool {
        self.hole.as_deref().is_some_and(|hole| hole == key(name))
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
