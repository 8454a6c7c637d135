//! The beam search itself, in steps small enough to pause between. It knows no puzzle.
//!
//! Every position of a layer offers its children to a shortlist, by score alone. Only the best are
//! then built, and they are the next layer.

use alloc::vec::Vec;

use super::Beam;
use super::shortlist::{Link, Shortlist};

/// No beam is wider, so that sorting one shortlist takes a few milliseconds at most.
const WIDEST: usize = 1 << 16;
/// No beam is deeper. A flood has fewer regions, and a maze with no solution must end somewhere.
const DEEPEST: usize = 1 << 14;

/// Work done, in estimated nanoseconds. The estimates are fitted to a desktop processor.
pub(super) type Cost = u64;

/// What came of building a child.
pub(super) enum Built {
    Kept,
    Solved,
    /// It repeats another, or its move achieved nothing.
    Dropped,
    /// It is much like a better one, and should have a place only if some are left over.
    Deferred,
}

/// A puzzle as a beam sees it. It holds the positions of the current layer and of the next.
pub(super) trait Layers: Send {
    /// Places on the shortlist for each one in the layer, since not every child is kept.
    const SHORTLISTED: usize;

    /// Makes the root the only position of the current layer.
    fn restart(&mut self, width: usize);

    /// Does a piece of what must precede the scoring of this layer, or returns that all is done.
    fn prepare(&mut self, cost: &mut Cost) -> bool;

    /// Empties the next layer, and returns how many positions it has room for at this width.
    fn open(&mut self, width: usize) -> usize;

    /// Offers those children of `parent` that may be solved in `moves_left` further paid moves.
    fn offer(&mut self, parent: usize, moves_left: usize, list: &mut Shortlist, cost: &mut Cost);

    /// Adds a child to the next layer, unless it says otherwise.
    fn build(&mut self, link: Link, may_defer: bool, cost: &mut Cost) -> Built;

    /// Makes the next layer the current one.
    fn advance(&mut self);

    /// Puts the free moves among these paid ones, which start at the root.
    fn add_free_moves(&self, moves: &mut Vec<u8>);

    /// The free moves of a solution, which are as many in every one.
    fn free_moves(&self) -> usize;

    fn is_root_solved(&self) -> bool;

    fn lower_bound(&self) -> usize;

    /// For each unit of width: the bytes of both layers, and the most positions in one.
    fn footprint(&self) -> (usize, usize);
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Preparing,
    Offering { parent: usize },
    Building { rank: usize },
    BuildingDeferred { rank: usize },
    Finished,
}

/// A [`Beam`] over some puzzle's [`Layers`].
pub(crate) struct Search<L> {
    layers: L,
    stage: Stage,
    width: usize,
    /// The positions that the next layer may hold.
    room: usize,
    /// A solution is of use if it has fewer paid moves than this.
    paid_to_beat: usize,
    was_wide_enough: bool,
    shortlist: Shortlist,
    deferred: Vec<Link>,
    /// The links of every layer after the root's, and last those of the one being built.
    trail: Vec<Link>,
    /// Where each complete layer ends in the trail.
    ends: Vec<usize>,
    best: Option<Vec<u8>>,
}

impl<L> Search<L> {
    pub(super) fn over(layers: L) -> Self {
        Self {
            layers,
            stage: Stage::Finished,
            width: 1,
            room: 1,
            paid_to_beat: DEEPEST,
            was_wide_enough: false,
            shortlist: Shortlist::default(),
            deferred: Vec::new(),
            trail: Vec::new(),
            ends: Vec::new(),
            best: None,
        }
    }
}

/// Takes steps until their cost reaches `budget`, and returns that cost.
#[inline(always)]
fn run<L: Layers>(search: &mut Search<L>, budget: Cost) -> Cost {
    let mut cost = 0;
    while cost < budget {
        search.stage = match search.stage {
            Stage::Preparing => prepare(search, &mut cost),
            Stage::Offering { parent } => offer(search, parent, &mut cost),
            Stage::Building { .. } | Stage::BuildingDeferred { .. } => build(search, &mut cost),
            Stage::Finished => break,
        };
    }
    cost
}

#[inline(always)]
fn prepare<L: Layers>(search: &mut Search<L>, cost: &mut Cost) -> Stage {
    if search.ends.len() >= search.paid_to_beat {
        return Stage::Finished;
    }
    if !search.layers.prepare(cost) {
        return Stage::Preparing;
    }
    search.room = search.layers.open(search.width);
    search.shortlist.reset(L::SHORTLISTED * search.room + 2);
    search.deferred.clear();
    *cost += 100;
    Stage::Offering { parent: 0 }
}

#[inline(always)]
fn offer<L: Layers>(search: &mut Search<L>, parent: usize, cost: &mut Cost) -> Stage {
    let depth = search.ends.len();
    if parent < search.layer_len(depth - 1) {
        let moves_left = search.paid_to_beat - 1 - depth;
        (search.layers).offer(parent, moves_left, &mut search.shortlist, cost);
        return Stage::Offering { parent: parent + 1 };
    }
    search.shortlist.close();
    search.was_wide_enough &= search.shortlist.is_complete();
    let listed = search.shortlist.len() as Cost;
    *cost += 3 * listed * Cost::from((listed + 1).ilog2());
    Stage::Building { rank: 0 }
}

#[inline(always)]
fn build<L: Layers>(search: &mut Search<L>, cost: &mut Cost) -> Stage {
    let (link, may_defer, next) = match search.stage {
        Stage::Building { rank } => match search.shortlist.get(rank) {
            Some(link) => (link, true, Stage::Building { rank: rank + 1 }),
            None => return Stage::BuildingDeferred { rank: 0 },
        },
        Stage::BuildingDeferred { rank } if rank < search.deferred.len() => {
            let next = Stage::BuildingDeferred { rank: rank + 1 };
            (search.deferred[rank], false, next)
        }
        _ => return end_layer(search),
    };
    if built(search) == search.room {
        search.was_wide_enough = false;
        return end_layer(search);
    }
    match search.layers.build(link, may_defer, cost) {
        Built::Kept => search.trail.push(link),
        Built::Deferred => search.deferred.push(link),
        Built::Dropped => {}
        Built::Solved => {
            let mut moves = paid_moves(search, search.ends.len() - 1, link.parent());
            moves.push(link.step());
            search.paid_to_beat = moves.len();
            search.layers.add_free_moves(&mut moves);
            search.best = Some(moves);
            return Stage::Finished;
        }
    }
    next
}

/// The positions that the next layer has so far.
#[inline(always)]
fn built<L>(search: &Search<L>) -> usize {
    search.trail.len() - search.ends.last().unwrap_or(&0)
}

fn end_layer<L: Layers>(search: &mut Search<L>) -> Stage {
    if built(search) == 0 {
        return Stage::Finished;
    }
    search.ends.push(search.trail.len());
    search.layers.advance();
    Stage::Preparing
}

fn paid_moves<L>(search: &Search<L>, layer: usize, mut rank: usize) -> Vec<u8> {
    let mut moves = alloc::vec![0; layer];
    for (step, start) in moves.iter_mut().zip(&search.ends).rev() {
        let link = search.trail[start + rank];
        (*step, rank) = (link.step(), link.parent());
    }
    moves
}

impl<L: Layers> Beam for Search<L> {
    fn start(&mut self, width: usize, to_beat: usize) {
        self.set_width(width);
        let to_beat = to_beat.min(self.best.as_ref().map_or(usize::MAX, Vec::len));
        self.paid_to_beat = (to_beat.saturating_sub(self.layers.free_moves())).min(DEEPEST);
        self.layers.restart(self.width);
        self.trail.clear();
        self.ends.clear();
        self.ends.push(0);
        self.was_wide_enough = true;
        self.stage = Stage::Preparing;
        if self.layers.is_root_solved() && self.paid_to_beat > 0 {
            self.layers.add_free_moves(self.best.insert(Vec::new()));
            self.paid_to_beat = 0;
        }
    }

    fn set_width(&mut self, width: usize) {
        self.width = width.clamp(1, WIDEST);
    }

    fn run(&mut self, work: u64) -> u64 {
        let cost = run(self, work.saturating_mul(1000));
        (cost / 1000).max(1)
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

    fn layers(&self) -> usize {
        self.ends.len()
    }

    fn most_layers(&self) -> usize {
        self.paid_to_beat.max(1)
    }

    fn layer_len(&self, layer: usize) -> usize {
        match layer {
            0 => 1,
            _ => self.ends[layer] - self.ends[layer - 1],
        }
    }

    fn path(&self, layer: usize, rank: usize, out: &mut Vec<u8>) {
        *out = paid_moves(self, layer, rank);
        self.layers.add_free_moves(out);
    }

    fn widest(&self, bytes: usize) -> usize {
        let (layers, positions) = self.layers.footprint();
        // A list that has grown by doubling may be half empty.
        let links = 2 * size_of::<Link>() * (self.most_layers() + L::SHORTLISTED);
        let shortlist = 2 * size_of::<u64>() * L::SHORTLISTED;
        (bytes / (layers + positions * (links + shortlist))).clamp(1, WIDEST)
    }

    fn lower_bound(&self) -> usize {
        self.layers.lower_bound()
    }
}
