//! A lockstep maze of any size, to escape from or to gather in.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::{Game, GameError, Position, Sealed, check_grid};
use crate::grid::{Cell, Direction, Tile};

/// What the walkers of a [`Maze`] have to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// All must leave, by stepping on an exit.
    Escape,
    /// All must stand on goals at once or, in a maze with no goal, on one cell.
    Gather,
}

/// A position in a maze whose walkers all take the same steps. A walker that faces a wall or the
/// edge of the grid stays where it is, and walkers that meet are one from then on.
///
/// ```
/// use bitsweep::{Aim, Direction, Game, Maze, Tile};
///
/// let mut maze = Maze::new(Aim::Escape, 3, 1, &[Tile::Walker, Tile::Walker, Tile::Exit])?;
/// maze.play(Direction::East)?;
/// assert_eq!(maze.tiles(), [Tile::Floor, Tile::Walker, Tile::Exit]);
/// # Ok::<(), bitsweep::GameError>(())
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    aim: Aim,
    width: usize,
    tiles: Vec<Tile>,
}

impl Maze {
    /// The most rows or columns.
    pub const MAX_SIDE: usize = 32;

    /// A maze from its tiles, row by row.
    ///
    /// # Errors
    ///
    /// If `tiles` does not fill the grid, a side is too long, or a tile belongs to the other aim.
    pub fn new(aim: Aim, width: usize, height: usize, tiles: &[Tile]) -> Result<Self, GameError> {
        check_grid(width, height, tiles.len(), Self::MAX_SIDE)?;
        let misplaced = |&tile: &Tile| match aim {
            Aim::Escape => tile.is_goal(),
            Aim::Gather => tile == Tile::Exit,
        };
        if let Some(index) = tiles.iter().position(misplaced) {
            let cell = Cell::new(index / width, index % width);
            return Err(GameError::MisplacedTile(cell));
        }
        Ok(Self::unchecked(aim, width, tiles.to_vec()))
    }

    /// [`new`](Self::new), for tiles that are known to pass its checks.
    pub(crate) fn unchecked(aim: Aim, width: usize, tiles: Vec<Tile>) -> Self {
        Self { aim, width, tiles }
    }

    /// What the walkers have to do.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// What each cell holds now, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// What `cell` holds, which is in the maze.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.row * self.width + cell.column]
    }

    /// The index of the cell that a walker on `cell` steps to, which may be an exit or `cell` itself.
    pub(crate) fn step(&self, cell: usize, direction: Direction) -> usize {
        let next = match direction {
            Direction::East if cell % self.width + 1 < self.width => cell + 1,
            Direction::West if !cell.is_multiple_of(self.width) => cell - 1,
            Direction::North => cell.wrapping_sub(self.width),
            Direction::South => cell + self.width,
            Direction::East | Direction::West => cell,
        };
        match self.tiles.get(next) {
            None | Some(Tile::Wall) => cell,
            Some(_) => next,
        }
    }
}

impl Clone for Maze {
    fn clone(&self) -> Self {
        let tiles = self.tiles.clone();
        Self { tiles, ..*self }
    }

    /// Reuses the room of the old tiles.
    fn clone_from(&mut self, source: &Self) {
        self.tiles.clone_from(&source.tiles);
        (self.aim, self.width) = (source.aim, source.width);
    }
}

impl Game for Maze {
    type Move = Direction;

    fn moves(&self) -> Vec<Direction> {
        Direction::ALL.to_vec()
    }

    fn play(&mut self, direction: Direction) -> Result<(), GameError> {
        let mut next: Vec<Tile> = (self.tiles.iter().map(|tile| tile.with_walker(false))).collect();
        for cell in (0..next.len()).filter(|&cell| self.tiles[cell].has_walker()) {
            let landing = &mut next[self.step(cell, direction)];
            *landing = landing.with_walker(true);
        }
        self.tiles = next;
        Ok(())
    }

    fn is_solved(&self) -> bool {
        let astray = self.tiles.iter().filter(|&&tile| tile == Tile::Walker);
        let meet = self.aim == Aim::Gather && !self.tiles.iter().any(|tile| tile.is_goal());
        astray.count() <= usize::from(meet)
    }

    fn name(&self, direction: Direction) -> Cow<'_, str> {
        direction.name().into()
    }

    /// A direction may be given in either case, and by its first letter alone.
    fn move_named(&self, name: &str) -> Result<Direction, GameError> {
        let is_named = |direction: &Direction| {
            let full = direction.name();
            name.eq_ignore_ascii_case(full) || name.eq_ignore_ascii_case(&full[..1])
        };
        (Direction::ALL.into_iter().find(is_named))
            .ok_or_else(|| GameError::no_such_move(self, name))
    }
}

impl Sealed<Direction> for Maze {
    #[inline(always)]
    fn position(&self) -> Position<'_> {
        Position::Maze(self)
    }

    #[inline]
    fn move_from(byte: u8) -> Direction {
        Direction::ALL[usize::from(byte)]
    }

    fn byte_from(direction: Direction) -> u8 {
        direction as u8
    }

    /// Whether the two differ in nothing but where the walkers are.
    fn may_follow(&self, other: &Self) -> bool {
        let bare = |tile: &Tile| tile.with_walker(false);
        (self.aim, self.width) == (other.aim, other.width)
            && self.tiles.iter().map(bare).eq(other.tiles.iter().map(bare))
    }
}
