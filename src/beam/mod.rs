//! Beam searches: breadth first, but keeping only the most promising positions of each layer.
//!
//! A beam finds short solutions quickly and proves nothing. It counts its work and reads no clock,
//! so its result depends only on the puzzle and on the calls that it has had.
//!
//! [`search`] is the search, with its [`shortlist`] and its [`trail`]. A game ranks
//! positions for it through [`layers`], and [`pace`] chooses the widths.

pub(crate) mod layers;
mod pace;
mod search;
pub(crate) mod shortlist;
mod trail;

pub(crate) use pace::{Pace, Time};
pub(crate) use search::Search;
pub(crate) use trail::Trail;

/// A beam search from one position, which can be paused, and started again at another width.
///
/// A move is a colour, or the index of a direction in `Direction::ALL`. A layer is one paid move.
pub(crate) trait Beam: Send {
    /// Begins again at the root, to look for a solution of fewer than `to_beat` moves, free ones
    /// included. The best solution so far is kept, and must be beaten too.
    fn start(&mut self, width: usize, to_beat: usize);

    /// Changes the width of the layers to come.
    fn set_width(&mut self, width: usize);

    /// Goes on for `work`, which is about a microsecond each, and returns how much it used. That is
    /// at least 1, and less than `work` only if the beam has finished.
    fn run(&mut self, work: u64) -> u64;

    /// Whether there is nothing to do until the next `start`.
    fn is_finished(&self) -> bool;

    /// Whether this beam has finished without dropping a position for want of width, so that a
    /// wider one would do the same. This is no proof: positions are compared by their hashes.
    fn was_wide_enough(&self) -> bool;

    /// All the moves of the best solution that any start has found.
    fn solution(&self) -> Option<&[u8]>;

    /// The positions since `start`. None is solved, unless the root is.
    fn trail(&self) -> &Trail;

    /// The mean width of the layers since `start`.
    fn mean_width(&self) -> usize;

    /// The width at which the rest of this beam, or else all of another, takes about `work`, to
    /// judge by the latest layers. It may be 0.
    fn width_for(&self, work: u64) -> usize;

    /// The greatest width at which the beam fits in `bytes`, and at least 1.
    fn widest(&self, bytes: usize) -> usize;

    /// No solution has fewer moves than this. A maze's bound rises during the first `run`s.
    fn lower_bound(&self) -> usize;
}
