//! The description of a family of mazes, and its checks.

use alloc::format;

use super::error::{GenerateError, require};
use super::escapes::Escapes;
use super::gatherings::Gatherings;
use super::room::Room;
use super::series::Series;
use crate::{Aim, Maze};

/// A family of solvable mazes inside an outer wall.
///
/// ```
/// use bitsweep::generate::Mazes;
/// use bitsweep::{Aim, Tile};
///
/// let family = Mazes::new(Aim::Gather, 9, 7).goals(2).walkers(3);
/// for maze in family.series(1)?.take(3) {
///     assert_eq!(maze.tiles().iter().filter(|tile| **tile == Tile::Walker).count(), 3);
/// }
/// # Ok::<(), bitsweep::generate::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mazes {
    aim: Aim,
    room: Room,
    exits: Option<usize>,
    goals: usize,
    walkers: Option<usize>,
}

impl Mazes {
    /// Mazes of this size, outer wall included, with 30% walls inside and a walker on every free
    /// cell. An escape has one exit, and a gathering has no goal.
    pub fn new(aim: Aim, width: usize, height: usize) -> Self {
        Self {
            aim,
            room: Room {
                width,
                height,
                wall_percent: 30,
            },
            exits: None,
            goals: 0,
            walkers: None,
        }
    }

    /// Sets the percentage of inner cells that are wall. A very high one may fall short.
    #[must_use]
    pub fn density(mut self, percent: usize) -> Self {
        self.room.wall_percent = percent;
        self
    }

    /// Sets the number of exits in the outer wall of an escape.
    #[must_use]
    pub fn exits(mut self, exits: usize) -> Self {
        self.exits = Some(exits);
        self
    }

    /// Sets the number of goals of a gathering.
    #[must_use]
    pub fn goals(mut self, goals: usize) -> Self {
        self.goals = goals;
        self
    }

    /// Sets the number of walkers of a gathering.
    #[must_use]
    pub fn walkers(mut self, walkers: usize) -> Self {
        self.walkers = Some(walkers);
        self
    }

    /// The mazes of `seed`, or the setting that is out of range.
    pub fn series(&self, seed: u64) -> Result<Series<Maze>, GenerateError> {
        let (room, goals, walkers) = (self.room, self.goals, self.walkers);
        let Room { width, height, .. } = room;
        if width.min(height) < 3 {
            return Err(GenerateError::new(format!(
                "size {width}x{height} has no room inside its wall, expected at least 3x3"
            )));
        }
        require("the width", width, 3..=Maze::MAX_SIDE)?;
        require("the height", height, 3..=Maze::MAX_SIDE)?;
        require("the percentage of walls", room.wall_percent, 0..=99)?;
        match self.aim {
            Aim::Escape if goals > 0 || walkers.is_some() => Err(GenerateError::new(
                "goals and a number of walkers are for gathering; an escape has exits",
            )),
            Aim::Escape => {
                let exits = self.exits.unwrap_or(1);
                let escapes = Escapes { room, exits };
                let places = escapes.exit_places().len();
                require("the number of exits", exits, 1..=places)?;
                Ok(Series::new(escapes, seed))
            }
            Aim::Gather if self.exits.is_some() => Err(GenerateError::new(
                "exits are for an escape; a gathering may have goals",
            )),
            Aim::Gather => {
                let inner = (width - 2) * (height - 2);
                require("the number of goals", goals, 0..=inner)?;
                require("the number of walkers", walkers.unwrap_or(1), 1..=inner)?;
                let gatherings = Gatherings {
                    room,
                    goals,
                    walkers,
                };
                Ok(Series::new(gatherings, seed))
            }
        }
    }
}
