//! Lockstep gathering: the maze and the rules of the game. It knows no search.

mod chase;
#[cfg(feature = "alloc")]
mod maze;

use core::fmt;

#[cfg(feature = "alloc")]
pub(crate) use chase::Chase;

use crate::bits::Bits;
use crate::error::{BoardError, SolveError};
use crate::grid::{Cell, Direction, Tile};
use crate::lockstep::FloorPlan;
use crate::puzzle::Playable;

/// A maze whose walkers all take the same steps and never leave. A walker that faces a wall or the
/// edge of the grid stays where it is, and walkers who meet stay together.
///
/// With goals, it is solved when every walker stands on some goal, all at the same time: a walker
/// steps off a goal as off any other cell. With none, it is solved when all stand on one cell.
///
/// `B` needs a bit for each cell of the smallest rectangle around the free cells. The search wants
/// the same tables as for an [`Escape`](crate::Escape).
///
/// ```
/// use bitsweep::{Direction, Gather};
///
/// let maze = Gather::<u64>::new(3, 2, &[0, 0, 0,
///                                       1, 0, 1])?;
/// assert_eq!(maze.solve()?[..], [Direction::East, Direction::North, Direction::East]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Gather<B: Bits = u128> {
    pub(super) walkers: B,
    /// The walkers before any move was played.
    start: B,
    pub(super) goals: B,
    /// The cells that may hold a walker who is on no goal, when the maze is solved: 1 if any one cell will
    /// do, and otherwise 0. A `bool` would keep a `static` solver from being all zeros.
    meeting_cells: u8,
    pub(super) plan: FloorPlan<B>,
}

impl<B: Bits> Gather<B> {
    /// A maze with no goal and a walker on each free cell, from its cells row by row: zero is free,
    /// and anything else is a wall.
    ///
    /// # Errors
    ///
    /// If `walls` does not fill the grid, or the maze does not fit `B`.
    pub fn new(width: usize, height: usize, walls: &[u8]) -> Result<Self, BoardError> {
        BoardError::check_cells(width, height, walls)?;
        Self::from_fn(width, height, |Cell { row, column }| {
            match walls.get(row * width + column) {
                Some(0) => Tile::Walker,
                _ => Tile::Wall,
            }
        })
    }

    /// A maze with goals and walkers anywhere. An exit counts as plain floor. `tile` may be asked
    /// about a cell more than once.
    ///
    /// ```
    /// use bitsweep::{Direction, Gather, Tile};
    ///
    /// let rows = [b"S.G",
    ///             b"#SG"];
    /// let maze = Gather::<u64>::from_fn(3, 2, |cell| match rows[cell.row][cell.column] {
    ///     b'#' => Tile::Wall,
    ///     b'S' => Tile::Walker,
    ///     b'G' => Tile::Goal,
    ///     _ => Tile::Floor,
    /// })?;
    /// assert_eq!(maze.solve()?[..], [Direction::East, Direction::East]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side is zero, the grid has more than 1024 cells, or the maze does not fit `B`.
    pub fn from_fn(
        width: usize,
        height: usize,
        tile: impl Fn(Cell) -> Tile,
    ) -> Result<Self, BoardError> {
        let tile = |cell| match tile(cell) {
            Tile::Exit => Tile::Floor,
            other => other,
        };
        let mut maze = Self {
            plan: FloorPlan::empty(width, height, &tile)?,
            walkers: B::EMPTY,
            start: B::EMPTY,
            goals: B::EMPTY,
            meeting_cells: 0,
        };
        for row in 0..height {
            for column in 0..width {
                let cell = Cell::new(row, column);
                let tile = tile(cell);
                maze.plan.place(cell, tile, &mut maze.walkers);
                if tile.is_goal() {
                    maze.goals |= maze.plan.only(cell);
                }
            }
        }
        maze.plan.connect(&[B::EMPTY; 4]);
        maze.meeting_cells = maze.goals.is_empty().into();
        if maze.must_meet() {
            maze.plan.connected = maze.first_room();
        } else {
            maze.plan.measure(maze.goals, 0);
        }
        maze.start = maze.walkers;
        Ok(maze)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.plan.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.plan.height()
    }

    /// What `cell` holds now, if it is in the maze.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        if cell.row >= self.height() || cell.column >= self.width() {
            return None;
        }
        let holds = |set: B| self.plan.holds(set, cell);
        Some(match (holds(self.walkers), holds(self.goals)) {
            (true, true) => Tile::WalkerOnGoal,
            (true, false) => Tile::Walker,
            (false, true) => Tile::Goal,
            (false, false) if holds(self.plan.floor) => Tile::Floor,
            (false, false) => Tile::Wall,
        })
    }

    /// Whether the walkers are gathered.
    pub fn is_solved(&self) -> bool {
        self.is_gathered(self.walkers)
    }

    /// The first walker, row by row, that can reach no goal or, in a maze without goals, not the cell
    /// where the first walker began. There is no solution then.
    ///
    /// Otherwise there is one, unless walkers in separate rooms must reach goals: each may be able to,
    /// but never all at the same time.
    pub fn stranded(&self) -> Option<Cell> {
        self.plan.first_cell(self.stranded_walkers())
    }

    /// Makes every walker try one step.
    pub fn play(&mut self, direction: Direction) {
        self.walkers = self.plan.walk(self.walkers, direction);
    }

    /// Takes back every move that has been played.
    pub fn restart(&mut self) {
        self.walkers = self.start;
    }

    /// A solution that takes no search and no memory, and may be much longer than the shortest.
    ///
    /// # Errors
    ///
    /// [`SolveError::Stranded`] if there is a [`stranded`](Self::stranded) walker, and
    /// [`SolveError::Apart`] if walkers in separate rooms have yet to reach their goals.
    pub fn quick_solution(&self) -> Result<impl Iterator<Item = Direction>, SolveError> {
        self.check_stranded()?;
        let elsewhere = self.walkers.without(self.first_room());
        if let Some(cell) = self
            .plan
            .first_cell(elsewhere)
            .filter(|_| !self.is_solved())
        {
            return Err(SolveError::Apart(cell));
        }
        let mut chase = chase::Chase::new(self.walkers);
        Ok(core::iter::from_fn(move || chase.next_move(self)))
    }

    pub(crate) fn check_stranded(&self) -> Result<(), SolveError> {
        self.stranded()
            .map_or(Ok(()), |cell| Err(SolveError::Stranded(cell)))
    }

    /// Whether any one cell will do.
    #[inline(always)]
    pub(super) fn must_meet(&self) -> bool {
        self.meeting_cells > 0
    }

    #[inline(always)]
    pub(super) fn is_gathered(&self, walkers: B) -> bool {
        self.stragglers(walkers).is_empty()
    }

    /// The walkers who are on no goal or, with no goals, all but one.
    #[inline(always)]
    pub(crate) fn stragglers(&self, walkers: B) -> B {
        if self.must_meet() {
            walkers ^ walkers.lowest()
        } else {
            walkers.without(self.goals)
        }
    }

    fn stranded_walkers(&self) -> B {
        self.walkers.without(self.plan.connected)
    }

    /// The floor that the first walker, row by row, can reach.
    fn first_room(&self) -> B {
        let first = self.plan.first_cell(self.walkers);
        self.plan
            .room(first.map_or(B::EMPTY, |cell| self.plan.only(cell)))
    }
}

impl<B: Bits> Playable for Gather<B> {
    fn play(&mut self, direction: Direction) {
        self.play(direction);
    }
}

impl<B: Bits> fmt::Debug for Gather<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plan.draw(f, "Gather", |cell| self.tile(cell))
    }
}
