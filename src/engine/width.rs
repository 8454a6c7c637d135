//! The one place that chooses a set type for a puzzle.
//!
//! Every type listed here is one more copy of the kernel. Solving gets many, since each spare word
//! slows it. Proving is bound by writing, and gets few.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::exact::{Exact, Typed};
use super::floods;
use super::mazes::Walkers;
#[cfg(feature = "std")]
use super::prove::recorded;
use super::tuning::Tuning;
use crate::bits::{Bits, Wide};
use crate::game::{Maze, Position, RegionGraph};
use crate::platform::DOWNLOADED;

/// The words for the regions of a random 64×64 board of four colours, and for those of any board.
const LARGE: usize = 36;
const LARGEST: usize = 256;

/// A search on the fastest type that fits, which keeps its facts in `words`.
pub(super) fn solver(position: Position<'_>, words: Vec<u64>, tuning: Tuning) -> Box<dyn Exact> {
    if DOWNLOADED {
        return solver_of_few(position, words, tuning);
    }
    match position {
        Position::Board(board) => {
            // A packed grid is fastest while it fits one word. Past that, regions beat `u128`.
            if let Some(flood) = floods::small(board) {
                return Typed::boxed(flood, words);
            }
            let graph = RegionGraph::new(board);
            // A width that fills whole vectors is faster than one a little narrower.
            let build = match graph.len().div_ceil(64) {
                ..=1 => flood::<1>,
                2 => flood::<2>,
                3..=4 => flood::<4>,
                5..=8 => flood::<8>,
                9..=12 => flood::<12>,
                13..=16 => flood::<16>,
                17..=LARGE => flood::<LARGE>,
                _ => flood::<LARGEST>,
            };
            build(graph, words)
        }
        Position::Maze(maze) => {
            let build = match maze_words(maze) {
                ..=1 => walkers::<u64>,
                2 => walkers::<u128>,
                3..=4 => walkers::<Wide<4>>,
                5..=8 => walkers::<Wide<8>>,
                _ => walkers::<Wide<16>>,
            };
            build(maze, words, tuning)
        }
    }
}

/// As [`solver`], among the few types that a small download has room for.
fn solver_of_few(position: Position<'_>, words: Vec<u64>, tuning: Tuning) -> Box<dyn Exact> {
    match position {
        Position::Board(board) => {
            let graph = RegionGraph::new(board);
            let build = match graph.len().div_ceil(64) {
                ..=4 => flood::<4>,
                5..=8 => flood::<8>,
                9..=LARGE => flood::<LARGE>,
                _ => flood::<LARGEST>,
            };
            build(graph, words)
        }
        Position::Maze(maze) => {
            let build = match maze_words(maze) {
                ..=4 => walkers::<Wide<4>>,
                _ => walkers::<Wide<16>>,
            };
            build(maze, words, tuning)
        }
    }
}

/// A search that also writes its facts as the lines of a proof.
#[cfg(feature = "std")]
pub(super) fn prover(position: Position<'_>, words: Vec<u64>, tuning: Tuning) -> Box<dyn Exact> {
    #[inline(never)]
    fn flood<const WORDS: usize>(
        graph: RegionGraph,
        at: Position<'_>,
        words: Vec<u64>,
    ) -> Box<dyn Exact> {
        Typed::boxed(recorded(floods::wide::<WORDS>(graph), at), words)
    }
    #[inline(never)]
    fn walkers<B: Bits>(maze: &Maze, words: Vec<u64>, tuning: Tuning) -> Box<dyn Exact> {
        let walkers = Walkers::<B>::new(maze, tuning.for_proof()).expect(FITS);
        Typed::boxed(recorded(walkers, Position::Maze(maze)), words)
    }
    match position {
        Position::Board(board) => {
            let graph = RegionGraph::new(board);
            let build = match graph.len().div_ceil(64) {
                ..=4 => flood::<4>,
                5..=12 => flood::<12>,
                13..=LARGE => flood::<LARGE>,
                _ => flood::<LARGEST>,
            };
            build(graph, position, words)
        }
        Position::Maze(maze) => {
            let build = match maze_words(maze) {
                ..=4 => walkers::<Wide<4>>,
                _ => walkers::<Wide<16>>,
            };
            build(maze, words, tuning)
        }
    }
}

const FITS: &str = "the type was chosen to fit";

fn maze_words(maze: &Maze) -> usize {
    crate::lockstep::bits_needed(maze.width(), maze.height(), maze.tiles()).div_ceil(64)
}

/// Never inlined, which keeps the stack frame of a wide puzzle out of the narrow ones' way.
#[inline(never)]
fn flood<const WORDS: usize>(graph: RegionGraph, words: Vec<u64>) -> Box<dyn Exact> {
    Typed::boxed(floods::wide::<WORDS>(graph), words)
}

#[inline(never)]
fn walkers<B: Bits>(maze: &Maze, words: Vec<u64>, tuning: Tuning) -> Box<dyn Exact> {
    Typed::boxed(Walkers::<B>::new(maze, tuning).expect(FITS), words)
}
