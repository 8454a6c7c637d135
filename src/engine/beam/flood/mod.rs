//! The beam for floods, on any graph of regions.
//!
//! On a large board, how far away the untouched regions are matters more than their number. So a
//! position is scored by its steps to 64 landmarks. It keeps those steps for each colour on its
//! border, which gives a child's score without building the child.

mod graph;
mod landmarks;
mod position;
mod vector;

use alloc::vec;
use alloc::vec::Vec;

use super::search::{Built, Cost, Layers, Search};
use super::shortlist::{Link, Seen, Shortlist};
use crate::game::RegionGraph;
use graph::Graph;
use landmarks::Landmarks;
use position::{Layer, Player};

/// Passes over the regions, to find their steps to the landmarks.
const SWEEPS: usize = 7;

/// A beam over the floods of one board.
pub(crate) type FloodBeam = Search<Floods>;

impl FloodBeam {
    /// A beam from the position that holds the `flooded` regions. Its solutions flood all that can
    /// be reached from there.
    pub(crate) fn new(regions: &RegionGraph, flooded: impl Fn(usize) -> bool) -> Self {
        let graph = Graph::new(regions, &flooded);
        let mut floods = Floods {
            landmarks: Landmarks::new(&graph),
            scratch: vec![0; graph.edge_ends()],
            root: Layer::start(&graph),
            opening: Vec::new(),
            current: Layer::default(),
            next: Layer::default(),
            survey: Survey::Choosing,
            weight: 0,
            gaps_seen: Seen::default(),
            positions_seen: Seen::default(),
            graph,
        };
        floods.play_opening();
        Self::over(floods)
    }
}

/// How far the landmarks are from being ready.
#[derive(Clone, Copy)]
enum Survey {
    Choosing,
    Sweeping { done: usize },
    Measuring { rank: usize },
    Ready,
}

pub(crate) struct Floods {
    graph: Graph,
    /// The free moves before the first paid one, and the position that they leave.
    opening: Vec<u8>,
    root: Layer,
    current: Layer,
    next: Layer,
    landmarks: Landmarks,
    survey: Survey,
    /// What an untouched region adds to a score in this layer, in sixteenths.
    weight: u32,
    gaps_seen: Seen,
    positions_seen: Seen,
    scratch: Vec<u16>,
}

impl Floods {
    fn play_opening(&mut self) {
        let mut root = self.root.get(&self.graph, 0);
        let mut player = Player {
            graph: &self.graph,
            steps: &self.landmarks.steps,
            scratch: &mut self.scratch,
            cost: &mut 0,
        };
        while let Some(color) = root.free_move() {
            root.play(color, &mut player, |color| {
                self.opening.push(self.graph.labels[color])
            });
        }
    }
}

impl Layers for Floods {
    const SHORTLISTED: usize = 3;

    fn restart(&mut self, _width: usize) {
        self.current.clear(&self.graph, 1);
        self.current.push(&self.graph, &self.root, 0);
        self.survey = Survey::Choosing;
    }

    #[inline(always)]
    fn prepare(&mut self, cost: &mut Cost) -> bool {
        let (graph, layer) = (&self.graph, &mut self.current);
        self.survey = match self.survey {
            Survey::Choosing => {
                self.landmarks.choose(graph, layer, cost);
                Survey::Sweeping { done: 0 }
            }
            Survey::Sweeping { done } if done < SWEEPS => {
                self.landmarks.sweep(graph, done % 2 == 0, cost);
                Survey::Sweeping { done: done + 1 }
            }
            Survey::Sweeping { .. } => Survey::Measuring { rank: 0 },
            Survey::Measuring { rank } if rank < layer.len() => {
                (self.landmarks).measure(graph, &mut layer.get(graph, rank), cost);
                Survey::Measuring { rank: rank + 1 }
            }
            Survey::Measuring { .. } => Survey::Ready,
            Survey::Ready => return true,
        };
        false
    }

    fn open(&mut self, width: usize) -> usize {
        self.next.clear(&self.graph, width);
        self.gaps_seen.reset(width);
        self.positions_seen.reset(width);
        let best = self.current.get(&self.graph, 0);
        self.weight = weight(best.gaps.sum_of_squares(), best.summary.untouched);
        width
    }

    #[inline(always)]
    fn offer(&mut self, parent: usize, _moves_left: usize, list: &mut Shortlist, cost: &mut Cost) {
        let position = self.current.get(&self.graph, parent);
        let for_untouched = self.weight * position.summary.untouched;
        for (color, tally) in position.tallies.iter().enumerate() {
            if tally.border > 0 {
                let score = 16 * position.gaps_after(color).sum_of_squares() + for_untouched;
                list.offer(score, Link::new(parent, color as u8));
                *cost += 8;
            }
        }
        *cost += 10 + self.graph.colors() as Cost;
    }

    #[inline(always)]
    fn build(&mut self, link: Link, may_defer: bool, cost: &mut Cost) -> Built {
        let (graph, color) = (&self.graph, usize::from(link.step()));
        let parent = self.current.get(graph, link.parent());
        *cost += 20;
        if may_defer && !self.gaps_seen.insert(parent.gaps_after(color).hash()) {
            return Built::Deferred;
        }
        let before = parent.summary.untouched;
        let mut child = self.next.push(graph, &self.current, link.parent());
        *cost += 30 + Layer::bytes_each(graph) as Cost / 24;
        let mut player = Player {
            graph,
            steps: &self.landmarks.steps,
            scratch: &mut self.scratch,
            cost,
        };
        child.play(color, &mut player, |_| {});
        if child.summary.untouched == 0 {
            return Built::Solved;
        }
        if child.summary.untouched == before || !self.positions_seen.insert(child.summary.hash) {
            self.next.pop(graph);
            return Built::Dropped;
        }
        Built::Kept
    }

    fn advance(&mut self) {
        core::mem::swap(&mut self.current, &mut self.next);
        if self.landmarks.are_stale(&self.current.get(&self.graph, 0)) {
            self.survey = Survey::Choosing;
        }
    }

    fn add_free_moves(&self, moves: &mut Vec<u8>) {
        let paid = core::mem::replace(moves, self.opening.clone());
        let mut root = self.root.clone();
        let mut position = root.get(&self.graph, 0);
        let mut player = Player {
            graph: &self.graph,
            steps: &self.landmarks.steps,
            scratch: &mut vec![0; self.scratch.len()],
            cost: &mut 0,
        };
        for color in paid {
            position.play(color.into(), &mut player, |color| {
                moves.push(self.graph.labels[color])
            });
        }
    }

    fn free_moves(&self) -> usize {
        // The last move of each colour.
        self.graph.colors()
    }

    fn is_root_solved(&self) -> bool {
        self.opening.len() == self.graph.colors()
    }

    fn lower_bound(&self) -> usize {
        self.graph.lower_bound
    }

    fn footprint(&self) -> (usize, usize) {
        (2 * (Layer::bytes_each(&self.graph) + Seen::BYTES_EACH), 1)
    }
}

/// What an untouched region is worth, in sixteenths of a squared step, in a layer whose best
/// position has these sums.
///
/// The score that does best is the root mean square of the gaps, plus 1.6 times the fourth root of
/// the untouched regions. The positions of a layer are much alike, so its tangent serves as well.
fn weight(squared_gaps: u32, untouched: u32) -> u32 {
    let untouched = untouched.max(1);
    let sixteen_times_power = (16 * untouched * (256 * untouched).isqrt()).isqrt();
    1600 * squared_gaps.isqrt() / sixteen_times_power + 1
}
