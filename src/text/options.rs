//! What is known about the puzzles before they are read: from the caller, or from a settings line.

use alloc::string::String;

use super::line::Line;
use super::message::error;
use super::word::{key, quoted};
use super::{Format, Result};
use crate::{Aim, Board, Cell, Maze, Neighbors};

/// What starts a line of settings for the puzzle below it, such as `# bitsweep start=1,2`.
pub(super) const SETTINGS: &str = "# bitsweep ";
pub(super) const NEIGHBORS: [(&str, Neighbors); 3] = [
    ("4", Neighbors::Four),
    ("8", Neighbors::Eight),
    ("hex", Neighbors::Hex),
];
pub(super) const AIMS: [(&str, Aim); 2] = [("escape", Aim::Escape), ("gather", Aim::Gather)];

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
    /// Whether a maze's exits and walkers are only those that are drawn.
    pub(super) as_drawn: bool,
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

    /// Takes on the settings of `line`.
    pub(super) fn set(&mut self, line: &Line) -> Result<()> {
        for setting in line.text.split_whitespace().skip(2) {
            self.set_one(setting).ok_or_else(|| {
                let (setting, noun) = (quoted(setting), self.noun());
                error!(
                    line.number,
                    "{setting} is no setting for the {noun} that is due"
                )
            })?;
        }
        Ok(())
    }

    fn set_one(&mut self, setting: &str) -> Option<()> {
        match (setting.split_once('=')?, self.aim) {
            (("format", name), _) => self.format = Some(name.parse().ok()?),
            (("hole", name), None) => self.hole = Some(key(name).into_owned()),
            (("neighbors", name), None) => {
                self.neighbors = Some(NEIGHBORS.iter().find(|known| known.0 == name)?.1);
            }
            (("start", cell), None) => {
                let (row, column) = cell.split_once(',')?;
                self.start = Some(Cell::new(row.parse().ok()?, column.parse().ok()?));
            }
            (("aim", name), Some(aim)) if AIMS.contains(&(name, aim)) => self.as_drawn = true,
            _ => return None,
        }
        Some(())
    }
}
