//! [`Gather`] as the engine's one type of maze, which spares a copy of the kernel for each set type.
//!
//! An escape is a gathering whose floor plan has exits and which has no goal, so that it is solved
//! when nobody is left. Only [`Gather::from_maze`] makes such a one.

use alloc::vec::Vec;

use super::Gather;
use crate::bits::Bits;
use crate::error::BoardError;
use crate::game::{Aim, Maze};
use crate::grid::Direction;
use crate::lockstep::Escape;
use crate::lockstep::FloorPlan;
use crate::puzzle::Puzzle;

impl<B: Bits> Gather<B> {
    /// `maze`, whatever its aim.
    pub(crate) fn from_maze(maze: &Maze) -> Result<Self, BoardError> {
        let (width, height, tile) = (maze.width(), maze.height(), |cell| maze.tile(cell));
        if maze.aim() == Aim::Gather {
            let mut gather = Self::from_fn(width, height, tile)?;
            if gather.must_meet() {
                gather.plan.connected = gather.fullest_room();
            }
            return Ok(gather);
        }
        let escape = Escape::<B>::from_fn(width, height, tile)?;
        Ok(Self {
            walkers: escape.initial(),
            start: escape.initial(),
            goals: B::EMPTY,
            meeting_cells: 0,
            plan: escape.plan,
        })
    }

    /// The room with the most walkers, or the first of several. Whoever is outside it is to blame if
    /// they cannot meet. Firmware has no bytes for this, and takes the first walker's room.
    fn fullest_room(&self) -> B {
        let count = |room: B| (room & self.walkers).len();
        let mut fullest = self.plan.connected;
        let mut others = self.walkers.without(fullest);
        while let Some(cell) = self.plan.first_cell(others) {
            let room = self.plan.room(self.plan.only(cell));
            others = others.without(room);
            if count(room) > count(fullest) {
                fullest = room;
            }
        }
        fullest
    }

    #[inline(always)]
    pub(crate) fn plan(&self) -> &FloorPlan<B> {
        &self.plan
    }

    #[inline(always)]
    pub(crate) fn goals(&self) -> B {
        self.goals
    }

    /// Makes `walkers`, who stand on the floor, the position to solve. Facts and tables stay true if
    /// none of them is stranded.
    pub(crate) fn set_walkers(&mut self, walkers: B) {
        self.walkers = walkers;
    }

    /// Whether walkers in separate rooms have yet to reach goals, which they may never do all at once.
    pub(crate) fn is_apart(&self) -> bool {
        let room = || self.plan.room(self.walkers.lowest());
        !self.goals.is_empty() && !self.is_solved() && !self.walkers.is_subset(room())
    }

    /// The cells on which a second walker may stand, with one on `bit`, in a solved maze.
    #[inline(always)]
    pub(crate) fn solved_with(&self, bit: usize) -> B {
        if self.must_meet() {
            B::single(bit)
        } else if self.goals.contains(bit) {
            self.goals
        } else {
            B::EMPTY
        }
    }

    /// A part of the floor that no step leaves or enters, and that shows a stranded walker to be so.
    #[cfg(feature = "std")]
    pub(crate) fn walled_off(&self) -> B {
        if self.must_meet() {
            self.plan.connected
        } else {
            self.plan.floor.without(self.plan.connected)
        }
    }

    /// A solution that takes no search. There is none if a walker is stranded, or if walkers in
    /// separate rooms must reach goals.
    pub(crate) fn quick_moves(&self) -> Option<Vec<Direction>> {
        if self.must_meet() || !self.goals.is_empty() {
            Some(self.quick_solution().ok()?.collect())
        } else {
            self.check_stranded().ok()?;
            Some(self.plan.lead_out(self.walkers).collect())
        }
    }
}
