//! Refuting a node's moves with the facts of a [`pool`](crate::search::store::pool), which makes the most of a small store.

use core::ops::ControlFlow::{Break, Continue};

use super::Recall;
use crate::bits::Bits;
use crate::puzzle::{Fact, Puzzle};
use crate::search::frame::Node;
use crate::search::store::Store;

/// Takes the first fact that refutes a move, and pulls it back at once.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "on a large processor, only the engine uses it")]
pub(crate) struct Pooled;

impl<P: Puzzle> Recall<P> for Pooled {
    #[inline(always)]
    fn close_moves(self, puzzle: &P, store: &mut Store<'_, P>, node: &mut Node<P>, below: usize) {
        store.prune(puzzle, node, below);
        let Some(mut pool) = store.pool() else {
            return;
        };
        if P::SHRINKS {
            // One test shows that a fact refutes no move.
            pool.find(
                below,
                puzzle.set(&node.state),
                #[inline(always)]
                |fact| {
                    let refuted = puzzle.refute(&node.state, node.open(), fact, &mut node.reason);
                    node.rule_out(refuted);
                    if node.open() == 0 {
                        Break(())
                    } else {
                        Continue(refuted != 0)
                    }
                },
            );
            return;
        }
        for number in node.open().members() {
            if let Some(fact) =
                pool.find(below, puzzle.peek(&node.state, number), |&fact| Break(fact))
            {
                node.close(puzzle, number, &fact);
            }
        }
    }

    #[inline(always)]
    fn deepen(self, _: &P, store: &mut Store<'_, P>, limit: usize, _: usize) {
        store.deepen_pool(limit);
    }

    #[inline(always)]
    fn keep(self, store: &mut Store<'_, P>, fact: &Fact<P>, level: usize) {
        if let Some(pool) = store.pool() {
            pool.push(fact, level);
        }
    }

    #[cfg(feature = "alloc")]
    fn refutes(self, store: &mut Store<'_, P>, set: P::Set, level: usize) -> bool {
        let pool = store.pool();
        pool.and_then(|mut pool| pool.find(level, set, |_| Break(())))
            .is_some()
    }
}
