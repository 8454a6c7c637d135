//! The beam search itself, in steps small enough to pause between. It knows no puzzle.
//!
//! Every position of a layer offers its children to a shortlist, by score alone. Only the best are
//! then built, and they are the next layer.

use alloc::vec::Vec;

use super::Beam;
use super::layers::{Built, Cost, Layers};
use super::shortlist::{Link, Shortlist};
use super::trail::Trail;
use crate::processor::vectorized;

/// No beam is wider, so that sorting one shortlist takes a few milliseconds at most.
const WIDEST: usize = 1 << 16;
/// Places on the shortlist for each one in the layer, since not every child is kept.
const SHORTLISTED: usize = 3;
/// No position has more children.
const MOST_MOVES: usize = 64;
/// A beam plans for this many layers more than it expects, as a reserve.
const SPARE_LAYERS: usize = 2;
/// The cost of a unit of work.
const MICROSECOND: Cost = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Preparing,
    Offering { parent: usize },
    Building { rank: usize },
    BuildingDeferred { rank: usize },
    Finished,
}

/// The layer that is being made.
#[derive(Default)]
struct Next {
    width: usize,
    /// The positions that it may hold at that width.
    room: usize,
    /// What its offers and its building have cost so far.
    cost: Cost,
}

/// A [`Beam`] over some puzzle's [`Layers`].
pub(crate) struct Search<L> {
    layers: L,
    stage: Stage,
    width: usize,
    next: Next,
    shortlist: Shortlist,
    deferred: Vec<Link>,
    trail: Trail,
    /// A solution is of use if it has fewer paid moves than this.
    paid_to_beat: usize,
    best: Option<Vec<u8>>,
    starts: u64,
    was_wide_enough: bool,
    /// The sum of the widths of the layers since the start.
    widths: u64,
    /// The cost of all layers so far, and the width that they filled, in thousandths. In both
    /// sums the older layers fade.
    recent: (Cost, u64),
}

impl<L> Search<L> {
    /// A finished beam, whose root is reached by the free moves of `opening`.
    pub(crate) fn over(layers: L, opening: Vec<u8>) -> Self {
        Self {
            layers,
            stage: Stage::Finished,
            width: 1,
            next: Next::default(),
            shortlist: Shortlist::default(),
            deferred: Vec::new(),
            trail: Trail::new(opening),
            paid_to_beat: 0,
            best: None,
            starts: 0,
            was_wide_enough: false,
            widths: 0,
            recent: (0, 0),
        }
    }
}

/// All that the inner loops call is inlined, so that `vectorized` reaches it.
impl<L: Layers> Search<L> {
    /// Takes one step, and returns its cost.
    #[inline(always)]
    fn step(&mut self) -> Cost {
        let mut cost = 0;
        self.stage = match self.stage {
            Stage::Preparing => {
                // This work hardly depends on the width, so it is no part of the layer's cost.
                self.stage = self.prepare(&mut cost);
                return cost;
            }
            Stage::Offering { parent } => self.offer(parent, &mut cost),
            _ => self.build(&mut cost),
        };
        self.next.cost += cost;
        cost
    }

    #[inline(always)]
    fn prepare(&mut self, cost: &mut Cost) -> Stage {
        if self.trail.layers() >= self.paid_to_beat {
            return Stage::Finished;
        }
        if !self.layers.prepare(cost) {
            return Stage::Preparing;
        }
        let (width, room) = (self.width, self.layers.open(self.width));
        self.next = Next {
            width,
            room,
            cost: 0,
        };
        self.widths += width as u64;
        self.shortlist.reset(SHORTLISTED * room + 2);
        self.deferred.clear();
        self.trail.reserve(room);
        *cost += 100;
        Stage::Offering { parent: 0 }
    }

    #[inline(always)]
    fn offer(&mut self, parent: usize, cost: &mut Cost) -> Stage {
        let depth = self.trail.layers();
        if parent < self.trail.layer_len(depth - 1) {
            let moves_left = self.paid_to_beat - 1 - depth;
            (self.layers).offer(parent, moves_left, &mut self.shortlist, cost);
            return Stage::Offering { parent: parent + 1 };
        }
        self.shortlist.close();
        self.was_wide_enough &= self.shortlist.is_complete();
        let listed = self.shortlist.len() as Cost;
        *cost += 2 * listed * Cost::from((listed + 1).ilog2());
        Stage::Building { rank: 0 }
    }

    #[inline(always)]
    fn build(&mut self, cost: &mut Cost) -> Stage {
        let (link, may_defer, then) = match self.stage {
            Stage::Building { rank } => match self.shortlist.get(rank) {
                Some(link) => (link, true, Stage::Building { rank: rank + 1 }),
                None => return Stage::BuildingDeferred { rank: 0 },
            },
            Stage::BuildingDeferred { rank } if rank < self.deferred.len() => {
                let then = Stage::BuildingDeferred { rank: rank + 1 };
                (self.deferred[rank], false, then)
            }
            _ => return self.end_layer(),
        };
        if self.trail.pending() == self.next.room {
            self.was_wide_enough = false;
            return self.end_layer();
        }
        match self.layers.build(link, may_defer, cost) {
            Built::Kept => self.trail.push(link, self.layers.latest_free_moves()),
            Built::Deferred => self.deferred.push(link),
            Built::Dropped => {}
            Built::Solved => {
                let best = self.best.get_or_insert_default();
                self.paid_to_beat = self.trail.layers();
                self.trail.path(self.paid_to_beat - 1, link.parent(), best);
                best.push(link.step());
                best.extend(self.layers.latest_free_moves());
                return Stage::Finished;
            }
        }
        then
    }

    fn end_layer(&mut self) -> Stage {
        if self.trail.pending() == 0 {
            if self.shortlist.is_complete() {
                return Stage::Finished;
            }
            // Every child on the list was dropped, and one that missed it may not be.
            self.shortlist.reset(2 * self.shortlist.len() + MOST_MOVES);
            self.layers.open(self.next.width);
            self.deferred.clear();
            return Stage::Offering { parent: 0 };
        }
        let filled = 1000 * self.next.width as u64 * self.trail.pending() as u64;
        let fade = |sum: u64| sum - sum / 8;
        self.recent.0 = fade(self.recent.0) + self.next.cost;
        self.recent.1 = fade(self.recent.1) + filled / self.next.room as u64;
        self.trail.end_layer();
        self.layers.advance();
        Stage::Preparing
    }
}

impl<L: Layers> Beam for Search<L> {
    fn start(&mut self, width: usize, to_beat: usize) {
        self.set_width(width);
        let to_beat = to_beat.min(self.best.as_ref().map_or(usize::MAX, Vec::len));
        self.paid_to_beat = (to_beat.saturating_sub(self.layers.free_moves())).min(L::DEEPEST);
        self.layers.restart(self.starts);
        self.trail.restart();
        self.starts += 1;
        (self.stage, self.was_wide_enough, self.widths) = (Stage::Preparing, true, 0);
        if self.layers.is_root_solved() && self.paid_to_beat > 0 {
            self.trail.path(0, 0, self.best.get_or_insert_default());
            self.paid_to_beat = 0;
        }
    }

    fn set_width(&mut self, width: usize) {
        self.width = width.clamp(1, WIDEST);
    }

    fn run(&mut self, work: u64) -> u64 {
        let budget = work.saturating_mul(MICROSECOND);
        let cost = vectorized(
            #[inline(always)]
            || {
                let mut cost = 0;
                while cost < budget && self.stage != Stage::Finished {
                    cost += self.step();
                }
                cost
            },
        );
        (cost / MICROSECOND).max(1)
    }

    fn is_finished(&self) -> bool {
        self.stage == Stage::Finished
    }

    fn was_wide_enough(&self) -> bool {
        self.is_finished() && self.was_wide_enough
    }

    fn solution(&self) -> Option<&[u8]> {
        self.best.as_deref()
    }

    fn trail(&self) -> &Trail {
        &self.trail
    }

    fn mean_width(&self) -> usize {
        (self.widths.div_ceil(self.trail.layers() as u64) as usize).max(1)
    }

    fn width_for(&self, work: u64) -> usize {
        let done = if self.is_finished() {
            0
        } else {
            self.trail.layers()
        };
        let layers = self.paid_to_beat.saturating_sub(done) * L::PLANNED_PERCENT / 100;
        let (cost, width) = self.recent;
        let cost = u128::from(cost.max(1)) * (layers + SPARE_LAYERS) as u128;
        (u128::from(work) * u128::from(width.max(1)) / cost).min(u32::MAX.into()) as usize
    }

    fn widest(&self, bytes: usize) -> usize {
        let lists = SHORTLISTED * (2 * size_of::<u64>() + size_of::<Link>());
        // A caller may keep a copy of the last trail.
        let trail = 2 * (Trail::BYTES_EACH * self.paid_to_beat + self.layers.free_moves());
        let (tables, positions) = self.layers.bytes();
        // Every list is given a quarter more room than it asks for.
        let each = (lists + trail + positions) * 5 / 4;
        ((bytes - tables.min(bytes / 2)) / each).clamp(1, WIDEST)
    }

    fn lower_bound(&self) -> usize {
        self.layers.lower_bound()
    }
}
