//! Puzzles as plain data of any size. They know their rules, and no set type or search.

mod board;
mod error;
mod maze;
mod names;
mod position;
mod regions;
mod shape;

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;

pub use board::Board;
pub use error::GameError;
pub use maze::{Aim, Maze};
pub(crate) use names::Names;
pub(crate) use position::Position;
pub(crate) use regions::RegionGraph;
pub(crate) use shape::Adjacency;
pub use shape::Neighbors;
#[cfg(feature = "text")]
pub(crate) use shape::Shape;

/// A position that an [`Engine`](crate::Engine) can answer for: a [`Board`] or a [`Maze`].
///
/// The trait is sealed. A puzzle of your own implements [`Puzzle`](crate::Puzzle).
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Game: Sealed<Self::Move> + Clone + Debug + Eq + Hash {
    /// A colour, or a [`Direction`](crate::Direction).
    type Move: Copy + Debug + Ord + Send + Sync + 'static;

    /// Every move that the puzzle has, in order, whether or not it would change anything here.
    fn moves(&self) -> Vec<Self::Move>;

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the puzzle has no such move. The position is then as it was.
    fn play(&mut self, next: Self::Move) -> Result<(), GameError>;

    /// Whether no move is needed.
    fn is_solved(&self) -> bool;

    /// What a move is called.
    fn name(&self, next: Self::Move) -> Cow<'_, str>;

    /// The move that is called `name`.
    ///
    /// # Errors
    ///
    /// If the puzzle has no such move.
    fn move_named(&self, name: &str) -> Result<Self::Move, GameError>;
}

/// The half of [`Game`] that only this crate sees. Inside the crate, a move of either game is a
/// byte: a colour, or the index of a direction.
pub(crate) trait Sealed<M> {
    fn position(&self) -> Position<'_>;

    fn move_from(byte: u8) -> M;

    fn byte_from(next: M) -> u8;

    /// Whether this differs from `earlier` only in what moves change: the flood, or the walkers.
    fn may_follow(&self, earlier: &Self) -> bool;
}

/// Checks that `found` cells fill a grid whose sides are from 1 to `longest`.
fn check_grid(width: usize, height: usize, found: usize, longest: usize) -> Result<(), GameError> {
    if width.min(height) == 0 || width.max(height) > longest {
        return Err(GameError::Dimensions {
            width,
            height,
            longest,
        });
    }
    let expected = width * height;
    if found != expected {
        return Err(GameError::CellCount { expected, found });
    }
    Ok(())
}
