//! The beam for mazes, to escape or to gather.
//!
//! A walker's *worst* is the greatest cost of a pair that it is in. A position is scored by the sum
//! of the sixth powers of its walkers' worsts, which heeds the hardest pairs most but not alone.
//! A beam can wander, so it may end with no solution although there is one.

mod pairs;

use alloc::vec;
use alloc::vec::Vec;

use super::search::{Built, Cost, Layers, Search};
use super::shortlist::{Link, Seen, Shortlist, scramble};
use crate::game::Maze;
use pairs::{Floor, NEVER, Pairs};

/// A beam over the positions of one maze.
pub(crate) type MazeBeam = Search<Walks>;

impl MazeBeam {
    /// A beam from the maze as it stands. The first runs build its table of pairs.
    pub(crate) fn new(maze: &Maze) -> Self {
        let floor = Floor::new(maze);
        Self::over(Walks {
            hashes: (0..floor.landings.len() as u64).map(scramble).collect(),
            stamps: vec![0; floor.landings.len()],
            stamp: 0,
            child: vec![0; floor.walkers.len() + 1],
            worsts: vec![0; floor.walkers.len()],
            pairs: Pairs::default(),
            lower_bound: None,
            current: Layer::default(),
            next: Layer::default(),
            offered: Seen::default(),
            kept: Seen::default(),
            floor,
        })
    }
}

/// The walkers of each position, one list after another.
#[derive(Default)]
struct Layer {
    walkers: Vec<u16>,
    /// Where each list starts, and where the last one ends.
    starts: Vec<usize>,
}

impl Layer {
    fn clear(&mut self) {
        self.walkers.clear();
        self.starts.clear();
        self.starts.push(0);
    }

    #[inline(always)]
    fn get(&self, rank: usize) -> &[u16] {
        &self.walkers[self.starts[rank]..self.starts[rank + 1]]
    }

    #[inline(always)]
    fn push(&mut self, walkers: &[u16]) {
        self.walkers.extend_from_slice(walkers);
        self.starts.push(self.walkers.len());
    }
}

pub(crate) struct Walks {
    floor: Floor,
    pairs: Pairs,
    /// The root's worst pair, once the table is complete.
    lower_bound: Option<u16>,
    current: Layer,
    next: Layer,
    /// The children of this layer.
    offered: Seen,
    /// The positions of the latest layers, to which there is no point in coming back.
    kept: Seen,
    /// A position's hash is the sum of these, over its walkers.
    hashes: Vec<u64>,
    /// The walkers after the latest step. Their cells bear the latest stamp.
    child: Vec<u16>,
    stamps: Vec<u64>,
    stamp: u64,
    worsts: Vec<u16>,
}

impl Walks {
    /// Puts a child's walkers in `child`, and returns their number and their hash.
    #[inline(always)]
    fn step(&mut self, link: Link, cost: &mut Cost) -> (usize, u64) {
        self.stamp += 1;
        self.stamps[usize::from(self.floor.outside())] = self.stamp;
        let (walkers, direction) = (
            self.current.get(link.parent()),
            usize::from(link.step() % 4),
        );
        let (mut count, mut hash) = (0, 0_u64);
        for &walker in walkers {
            let cell = self.floor.landings[usize::from(walker)][direction];
            let is_new =
                core::mem::replace(&mut self.stamps[usize::from(cell)], self.stamp) != self.stamp;
            self.child[count] = cell;
            count += usize::from(is_new);
            hash = hash.wrapping_add(self.hashes[usize::from(cell)] * u64::from(is_new));
        }
        *cost += 15 + 2 * walkers.len() as Cost;
        (count, hash)
    }

    /// The worst pair and the score of the first `count` walkers of `child`.
    #[inline(always)]
    fn score(&mut self, count: usize, cost: &mut Cost) -> (u16, f32) {
        let (walkers, worsts) = (&self.child[..count], &mut self.worsts[..count]);
        for (index, &walker) in walkers.iter().enumerate() {
            let row = self.pairs.row(walker);
            let mut worst = row[usize::from(walker)];
            for (&other, others_worst) in walkers[..index].iter().zip(&mut *worsts) {
                let moves = row[usize::from(other)];
                worst = worst.max(moves);
                *others_worst = moves.max(*others_worst);
            }
            worsts[index] = worst;
        }
        let mut score = 0.0;
        for &worst in &*worsts {
            let cube = f32::from(worst) * f32::from(worst) * f32::from(worst);
            score += cube * cube;
        }
        *cost += (20 + 5 * count + count * count / 2) as Cost;
        (worsts.iter().copied().max().unwrap_or(0), score)
    }
}

impl Layers for Walks {
    const SHORTLISTED: usize = 1;

    fn restart(&mut self, width: usize) {
        self.current.clear();
        self.current.push(&self.floor.walkers);
        self.kept.reset(4 * width + 256);
    }

    #[inline(always)]
    fn prepare(&mut self, cost: &mut Cost) -> bool {
        if self.lower_bound.is_none() && self.pairs.fill(&self.floor, cost) {
            let count = self.floor.walkers.len();
            self.child[..count].copy_from_slice(&self.floor.walkers);
            self.lower_bound = Some(self.score(count, cost).0);
        }
        self.lower_bound.is_some()
    }

    fn open(&mut self, width: usize) -> usize {
        let (positions, few) = (self.current.starts.len() - 1, 10);
        let room = (width * few).div_ceil(few + self.current.walkers.len() / positions);
        self.next.clear();
        self.offered.reset(2 * positions);
        room
    }

    #[inline(always)]
    fn offer(&mut self, parent: usize, moves_left: usize, list: &mut Shortlist, cost: &mut Cost) {
        for direction in 0..4 {
            let link = Link::new(parent, direction);
            let (count, hash) = self.step(link, cost);
            if self.kept.contains(hash) || !self.offered.insert(hash) {
                continue;
            }
            let (worst, score) = self.score(count, cost);
            if usize::from(worst) <= moves_left {
                // The bits of floats that are not negative are in the order of their values.
                list.offer(score.to_bits(), link);
            }
        }
    }

    #[inline(always)]
    fn build(&mut self, link: Link, _may_defer: bool, cost: &mut Cost) -> Built {
        let (count, hash) = self.step(link, cost);
        // A solved child scores 0, so it is the first to be built.
        if self.next.starts.len() == 1 && self.score(count, cost).0 == 0 {
            return Built::Solved;
        }
        self.kept.insert(hash);
        self.next.push(&self.child[..count]);
        Built::Kept
    }

    fn advance(&mut self) {
        core::mem::swap(&mut self.current, &mut self.next);
    }

    fn add_free_moves(&self, _moves: &mut Vec<u8>) {}

    fn free_moves(&self) -> usize {
        0
    }

    fn is_root_solved(&self) -> bool {
        self.floor.is_solved()
    }

    fn lower_bound(&self) -> usize {
        self.lower_bound
            .filter(|&moves| moves != NEVER)
            .map_or(0, usize::from)
    }

    fn footprint(&self) -> (usize, usize) {
        (
            4 * (10 * size_of::<u16>() + size_of::<usize>()) + 6 * Seen::BYTES_EACH,
            1,
        )
    }
}
