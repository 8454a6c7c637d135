//! How a node's moves are refuted by what the search knows: the puzzle's bound, and the stored facts.
//!
//! The kernel has one algorithm, and this is the part of it that suits a processor or a puzzle. A small
//! processor has its facts [`pooled`], and a large one has them [`listed`]. For a search that learns
//! few, the engine has a plain [`scan`].

mod eager;
mod listed;
mod pooled;
#[cfg(feature = "alloc")]
mod scan;

#[cfg(any(target_pointer_width = "64", target_family = "wasm"))]
pub(crate) use listed::Listed as Native;
#[cfg(not(any(target_pointer_width = "64", target_family = "wasm")))]
pub(crate) use pooled::Pooled as Native;
#[cfg(feature = "alloc")]
pub(crate) use {pooled::Pooled, scan::Scan};

use super::frame::Node;
use super::store::{Store, Wanted};
#[cfg(feature = "alloc")]
use crate::bits::Sealed;
use crate::puzzle::{Fact, Puzzle};

/// A way to recall facts. It keeps all that it knows in the store.
///
/// The kernel calls [`close_moves`](Self::close_moves) on each new node, [`learn`](Self::learn) for each
/// child that fails, and [`explain`](Self::explain) once no move is open. In all three, `below` is the
/// level of the node's children. A move may be closed only if its child needs more moves than that,
/// and by the end the node's reason must hold a pullback for every move.
///
/// Until then, facts may be known by their place alone. So only the node's children may store facts of
/// that level, one each, and the store may not be divided. Whatever does otherwise must mark the path
/// as stale, or begin the pass again.
///
/// By default a fact is pulled back as soon as it refutes a move, and kept on the store's shelves.
pub(crate) trait Recall<P: Puzzle>: Copy {
    /// Whether it serves searches that are long enough to be shared among threads.
    const IS_SHARED: bool = false;

    /// Whether it serves searches that are hard enough to gain by turning to a part of the position.
    #[cfg(feature = "alloc")]
    const TRACKS: bool = false;

    /// Closes the moves of a new node that the bound or a fact refutes.
    fn close_moves(self, puzzle: &P, store: &mut Store<'_, P>, node: &mut Node<P>, below: usize);

    /// Closes the move whose child has just failed and kept `fact`, and any other that this refutes.
    #[inline(always)]
    fn learn(
        self,
        puzzle: &P,
        _store: &mut Store<'_, P>,
        node: &mut Node<P>,
        fact: &Fact<P>,
        _below: usize,
    ) {
        node.learn(puzzle, fact);
    }

    /// Completes the reason of a node that has failed.
    #[inline(always)]
    fn explain(self, _puzzle: &P, _store: &mut Store<'_, P>, _node: &mut Node<P>, _below: usize) {}

    /// Readies the levels up to `limit`, of `levels` that the search could reach.
    #[inline(always)]
    fn deepen(self, _: &P, store: &mut Store<'_, P>, limit: usize, levels: usize) {
        store.deepen(limit, levels);
    }

    /// Stores a fact of `level`.
    #[inline(always)]
    fn keep(self, store: &mut Store<'_, P>, fact: &Fact<P>, level: usize) {
        store.shelf(level).push(fact);
    }

    /// Whether a fact of `level`, which is ready, lies within `set`.
    #[cfg(feature = "alloc")]
    fn refutes(self, store: &mut Store<'_, P>, set: P::Set, level: usize) -> bool {
        store.shelf(level).holds_within(set.words().as_ref())
    }

    /// The rows of the facts of `level`, which is ready, and the slot past the newest.
    #[cfg(feature = "std")]
    fn rows<'a>(self, store: &'a mut Store<'_, P>, level: usize) -> (&'a [u64], usize) {
        store.shelf(level).into_rows()
    }

    /// The tables that the store should keep.
    #[inline(always)]
    fn tables(self, puzzle: &P) -> Wanted {
        Wanted {
            each: puzzle.table_words(),
            shared: P::SHARES_TABLE.then(|| puzzle.shared_words()),
        }
    }
}
