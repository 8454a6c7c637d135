//! What a beam search asks of a puzzle.

use super::shortlist::{Link, Shortlist};

/// Work done, in estimated nanoseconds. The estimates are fitted to a desktop processor.
pub(crate) type Cost = u64;

/// What came of building a child.
pub(crate) enum Built {
    Kept,
    Solved,
    /// It repeats another, or its move achieved nothing.
    Dropped,
    /// It is much like a better one, and should have a place only if some are left over.
    Deferred,
}

/// A puzzle as a beam sees it. It holds the positions of the current layer and of the next.
pub(crate) trait Layers: Send {
    /// No beam has more layers.
    const DEEPEST: usize;

    /// A beam under a deadline shares its time as if this part of the best solution's remaining
    /// layers were still to come. More than all of them saves time for the later ones.
    const PLANNED_PERCENT: usize;

    /// Makes the root the only position of the current layer. Each `variant` ranks positions a
    /// little differently, so that a second beam of one width is not a waste.
    fn restart(&mut self, variant: u64);

    /// Does a piece of what must precede the scoring of this layer, or returns that all is done.
    fn prepare(&mut self, cost: &mut Cost) -> bool;

    /// Empties the next layer, and returns how many positions it has room for at this width, which
    /// is from 1 to the width.
    fn open(&mut self, width: usize) -> usize;

    /// Offers those children of `parent` that may be solved in `moves_left` further paid moves.
    fn offer(&mut self, parent: usize, moves_left: usize, list: &mut Shortlist, cost: &mut Cost);

    /// Adds a child to the next layer, unless it says otherwise.
    fn build(&mut self, link: Link, may_defer: bool, cost: &mut Cost) -> Built;

    /// The free moves that followed the paid one, in the child that was built last.
    fn latest_free_moves(&self) -> &[u8];

    /// Makes the next layer the current one.
    fn advance(&mut self);

    /// The free moves of a solution, which are as many in every one.
    fn free_moves(&self) -> usize;

    fn is_root_solved(&self) -> bool;

    fn lower_bound(&self) -> usize;

    /// The bytes of the tables, and those of both layers for each unit of width.
    fn bytes(&self) -> (usize, usize);
}
