//! The beam for mazes, to escape or to gather.
//!
//! A walker's *worst* is the greatest cost of a pair that it is in. A position's score is the sum,
//! over its walkers, of the sixth power of the worst plus a third of the walker's own cost. That
//! heeds the hardest pairs most, but not alone.
//!
//! The partner in a walker's worst pair has a worst at least as great. So a position lists first the
//! few walkers with the greatest, its *leaders*, and its children try no other partners. That makes
//! a score's cost linear in the walkers, and what it finds is still a lower bound.
//!
//! A beam can wander, so it may end with no solution although there is one.

mod floor;
mod pairs;

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::beam::Search;
use crate::beam::layers::{Built, Cost, Layers};
use crate::beam::shortlist::{Link, Seen, Shortlist, make_room, scramble};
use crate::game::Maze;
use floor::Floor;
use pairs::{NEVER, Pairs};

/// Half as many give solutions 8% longer, and more gain less than they cost.
const LEADERS: usize = 8;
/// The fixed part of a position's cost is that of this many walkers.
const OVERHEAD: usize = 10;
/// Quotas for each place in a layer, so that two worst pairs seldom share one.
const QUOTAS_EACH: usize = 8;

/// A beam from the maze as it stands. The first runs build its table of pairs.
pub(in crate::engine) fn new(maze: &Maze) -> Search<Walks> {
    let floor = Floor::new(maze);
    let stamp = |&is_exit: &bool| if is_exit { u64::MAX } else { 0 };
    let walks = Walks {
        hashes: (0..floor.landings.len() as u64).map(scramble).collect(),
        stamps: floor.is_exit.iter().map(stamp).collect(),
        child: vec![0; floor.walkers.len() + 1],
        floor,
        ..Walks::default()
    };
    Search::over(walks, Vec::new())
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
    fn push(&mut self, walkers: impl Iterator<Item = u16>) {
        self.walkers.extend(walkers);
        self.starts.push(self.walkers.len());
    }
}

/// A walker's worst above its cell, so that one comparison orders walkers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(u32);

impl Ranked {
    #[inline(always)]
    fn new(worst: u16, cell: u16) -> Self {
        Self(u32::from(worst) << 16 | u32::from(cell))
    }

    #[inline(always)]
    fn worst(self) -> u16 {
        (self.0 >> 16) as u16
    }

    #[inline(always)]
    fn cell(self) -> u16 {
        self.0 as u16
    }
}

#[derive(Default)]
pub(crate) struct Walks {
    floor: Floor,
    pairs: Pairs,
    /// The root's worst pair, once the table is complete.
    lower_bound: Option<u16>,
    /// What each cell adds to the worst of a walker on it.
    surcharges: Vec<f32>,
    variant: u64,
    current: Layer,
    next: Layer,
    /// The children of this layer.
    offered: Seen,
    /// The positions of the latest layers, to which there is no point in coming back.
    kept: Seen,
    /// For each child, a hash of its worst pair. Children that share one differ only in walkers that
    /// matter less, and would crowd the others out, so each hash has a quota of places.
    worst_pairs: Vec<u32>,
    quotas: Vec<u16>,
    /// A position's hash is the sum of these, over its walkers.
    hashes: Vec<u64>,
    /// The walkers after the latest step. Their cells bear the latest stamp, and an exit always
    /// bears a later one.
    child: Vec<u16>,
    stamps: Vec<u64>,
    stamp: u64,
    ranked: Vec<Reverse<Ranked>>,
}

impl Walks {
    /// Puts a child's walkers in `child`, and returns their number and their hash.
    #[inline(always)]
    fn step(&mut self, link: Link) -> (usize, u64) {
        self.stamp += 1;
        let (direction, now) = (usize::from(link.step() % 4), self.stamp);
        let (landings, child) = (&self.floor.landings[..], &mut self.child[..]);
        let (stamps, hashes) = (&mut self.stamps[..], &self.hashes[..]);
        let (mut count, mut hash) = (0, 0_u64);
        for &walker in self.current.get(link.parent()) {
            let cell = landings[usize::from(walker)][direction];
            let stamp = &mut stamps[usize::from(cell)];
            let is_new = *stamp < now;
            *stamp = now.max(*stamp);
            child[count] = cell;
            count += usize::from(is_new);
            hash = hash.wrapping_add(hashes[usize::from(cell)] * u64::from(is_new));
        }
        (count, hash)
    }

    /// Finds the root's leaders and its worst pair, among all pairs.
    fn rank_root(&mut self, cost: &mut Cost) {
        let walkers = &mut self.floor.walkers;
        let rank = |&walker: &u16| {
            let row = self.pairs.row(walker);
            let costs = walkers.iter().map(|&other| row[usize::from(other)]);
            Reverse(Ranked::new(costs.fold(0, u16::max), walker))
        };
        self.ranked = walkers.iter().map(rank).collect();
        let ranked = leaders_first(&mut self.ranked);
        self.lower_bound = Some(ranked.clone().max().unwrap_or_default().worst());
        *walkers = ranked.map(Ranked::cell).collect();
        *cost += (walkers.len() * walkers.len() / 2) as Cost;
    }
}

/// Each of `walkers` with its worst, as far as their leaders tell.
#[inline(always)]
fn with_worsts(pairs: &Pairs, walkers: &[u16], mut visit: impl FnMut(Ranked)) {
    let Some(last) = walkers.len().checked_sub(1) else {
        return;
    };
    let mut rows = [&[][..]; LEADERS];
    for (rank, row) in rows.iter_mut().enumerate() {
        *row = pairs.row(walkers[rank.min(last)]);
    }
    for &walker in walkers {
        let mut worst = 0;
        for row in rows {
            worst = worst.max(row[usize::from(walker)]);
        }
        visit(Ranked::new(worst, walker));
    }
}

#[inline(always)]
fn leaders_first(ranked: &mut [Reverse<Ranked>]) -> impl Iterator<Item = Ranked> + Clone {
    if ranked.len() > LEADERS {
        ranked.select_nth_unstable(LEADERS);
    }
    ranked.iter().map(|walker| walker.0)
}

impl Layers for Walks {
    // In a maze with no solution, a beam could wander for ever.
    const DEEPEST: usize = 1 << 12;
    // A wider beam tends to end well short of the best so far.
    const PLANNED_PERCENT: usize = 85;

    fn restart(&mut self, variant: u64) {
        self.variant = variant;
        self.surcharges.clear();
        self.kept.reset(256);
    }

    fn prepare(&mut self, cost: &mut Cost) -> bool {
        if self.lower_bound.is_none() {
            if self.pairs.fill(&self.floor, cost) {
                self.rank_root(cost);
            }
            return false;
        }
        if self.surcharges.is_empty() {
            // From a quarter to a half.
            let share = (64 + scramble(self.variant) % 64) as f32 / 256.0;
            let alone = |cell: usize| f32::from(self.pairs.row(cell as u16)[cell]);
            (self.surcharges).extend((0..self.hashes.len()).map(|cell| share * alone(cell)));
            self.current.clear();
            self.current.push(self.floor.walkers.iter().copied());
        }
        true
    }

    fn open(&mut self, width: usize) -> usize {
        // Every layer costs about the same, however many walkers are left.
        let positions = self.current.starts.len() - 1;
        let room = (width * OVERHEAD).div_ceil(OVERHEAD + self.current.walkers.len() / positions);
        self.next.clear();
        self.offered.reset(2 * positions);
        if self.kept.capacity() < 2 * room {
            self.kept.reset(4 * room);
        }
        make_room(&mut self.worst_pairs, 4 * positions);
        self.worst_pairs.resize(4 * positions, 0);
        make_room(&mut self.quotas, QUOTAS_EACH * room);
        self.quotas
            .resize(QUOTAS_EACH * room, 2 + (room / 128) as u16);
        room
    }

    #[inline(always)]
    fn offer(&mut self, parent: usize, moves_left: usize, list: &mut Shortlist, cost: &mut Cost) {
        for direction in 0..4 {
            let link = Link::new(parent, direction);
            let (count, hash) = self.step(link);
            *cost += 20 + 2 * count as Cost;
            if self.kept.contains(hash) || !self.offered.insert(hash) {
                continue;
            }
            let (walkers, surcharges) = (&self.child[..count], &self.surcharges[..]);
            let (mut top, mut score) = (Ranked::default(), 0.0_f32);
            with_worsts(&self.pairs, walkers, |walker| {
                top = top.max(walker);
                let base = f32::from(walker.worst()) + surcharges[usize::from(walker.cell())];
                score += (base * base * base) * (base * base * base);
            });
            *cost += 30 + 4 * count as Cost;
            if usize::from(top.worst()) <= moves_left {
                let row = self.pairs.row(top.cell());
                let partner = (walkers.iter()).find(|&&cell| row[usize::from(cell)] == top.worst());
                let pair = u64::from(top.cell()) << 16 | u64::from(*partner.unwrap_or(&0));
                self.worst_pairs[4 * parent + usize::from(direction)] = scramble(pair) as u32;
                // The bits of floats that are not negative are in the order of their values.
                list.offer(score.to_bits(), link);
            }
        }
    }

    #[inline(always)]
    fn build(&mut self, link: Link, may_defer: bool, cost: &mut Cost) -> Built {
        if may_defer {
            let pair = self.worst_pairs[4 * link.parent() + usize::from(link.step())];
            let slot = ((u64::from(pair) * self.quotas.len() as u64) >> 32) as usize;
            let Some(left) = self.quotas[slot].checked_sub(1) else {
                return Built::Deferred;
            };
            self.quotas[slot] = left;
        }
        let (count, hash) = self.step(link);
        *cost += 60 + 9 * count as Cost;
        self.ranked.clear();
        with_worsts(&self.pairs, &self.child[..count], |walker| {
            self.ranked.push(Reverse(walker))
        });
        // If every walker is solved together with one leader, they all are.
        if self.ranked.iter().all(|walker| walker.0.worst() == 0) {
            return Built::Solved;
        }
        self.kept.insert(hash);
        self.next
            .push(leaders_first(&mut self.ranked).map(Ranked::cell));
        Built::Kept
    }

    fn latest_free_moves(&self) -> &[u8] {
        &[]
    }

    fn advance(&mut self) {
        core::mem::swap(&mut self.current, &mut self.next);
    }

    fn free_moves(&self) -> usize {
        0
    }

    fn is_root_solved(&self) -> bool {
        self.floor.is_solved()
    }

    fn lower_bound(&self) -> usize {
        (self.lower_bound.filter(|&moves| moves != NEVER)).map_or(0, usize::from)
    }

    fn bytes(&self) -> (usize, usize) {
        // The two layers grow by doubling.
        let layers = 4 * (OVERHEAD * size_of::<u16>() + size_of::<usize>());
        let quotas = 4 * size_of::<u32>() + QUOTAS_EACH * size_of::<u16>();
        (self.pairs.bytes(), layers + quotas + 6 * Seen::BYTES_EACH)
    }
}
