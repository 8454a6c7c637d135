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

use crate::beam::Search;
use crate::beam::layers::{Built, Cost, Layers};
use crate::beam::shortlist::{Link, Seen, Shortlist};
use crate::game::{Board, RegionGraph};
use graph::Graph;
use landmarks::Landmarks;
use position::{Layer, Player};

/// A beam over the floods of one board. Its solutions flood all that can be reached.
pub(in crate::engine) fn new(regions: &RegionGraph) -> Search<Floods> {
    let graph = Graph::new(regions);
    let (landmarks, mut root) = (Landmarks::new(&graph), Layer::start(&graph));
    let (mut scratch, mut opening) = (vec![0; graph.edge_ends()], Vec::new());
    let mut player = Player {
        graph: &graph,
        steps: &landmarks.steps,
        scratch: &mut scratch,
        played: &mut opening,
        cost: &mut 0,
    };
    let mut position = root.get(&graph, 0);
    while let Some(color) = position.free_move() {
        position.play(color, &mut player);
    }
    let floods = Floods {
        is_root_solved: position.summary.untouched == 0,
        graph,
        root,
        current: Layer::default(),
        next: Layer::default(),
        landmarks,
        survey: Survey::Choosing,
        weight: 0,
        gaps_seen: Seen::default(),
        positions_seen: Seen::default(),
        scratch,
        played: Vec::new(),
    };
    Search::over(floods, opening)
}

/// How far the landmarks are from being ready.
#[derive(Clone, Copy)]
enum Survey {
    Choosing,
    Sweeping { left: usize },
    Measuring { rank: usize },
    Ready,
}

pub(crate) struct Floods {
    graph: Graph,
    /// The position after the free moves that come before any paid one.
    root: Layer,
    is_root_solved: bool,
    current: Layer,
    next: Layer,
    landmarks: Landmarks,
    survey: Survey,
    /// What an untouched region adds to a score in this layer, in sixteenths.
    weight: u32,
    gaps_seen: Seen,
    positions_seen: Seen,
    scratch: Vec<u16>,
    /// The moves that built the latest child.
    played: Vec<u8>,
}

impl Layers for Floods {
    // Every layer touches a region, and no board has more.
    const DEEPEST: usize = Board::MAX_VERTICES;
    // The later layers have longer borders, and so cost more.
    const PLANNED_PERCENT: usize = 130;

    fn restart(&mut self, variant: u64) {
        self.landmarks.variant = variant;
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
                Survey::Sweeping {
                    left: self.landmarks.sweeps,
                }
            }
            Survey::Sweeping { left: 0 } => Survey::Measuring { rank: 0 },
            Survey::Sweeping { left } => {
                self.landmarks.sweep(graph, left % 2 == 1, cost);
                Survey::Sweeping { left: left - 1 }
            }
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
        let (weight, untouched) = (
            u64::from(self.weight),
            u64::from(position.summary.untouched),
        );
        for (color, tally) in position.tallies.iter().enumerate() {
            if tally.border > 0 {
                // A guess, which decides where the landmarks are all near.
                let quarters_left = (4 * untouched).saturating_sub(u64::from(tally.border));
                let gaps = u64::from(position.gaps_after(color).sum_of_squares());
                let score = (64 * gaps + weight * quarters_left).min(u32::MAX.into()) as u32;
                list.offer(score, Link::new(parent, self.graph.labels[color]));
                *cost += 8;
            }
        }
        *cost += 10 + self.graph.colors() as Cost;
    }

    #[inline(always)]
    fn build(&mut self, link: Link, may_defer: bool, cost: &mut Cost) -> Built {
        let (graph, color) = (&self.graph, self.graph.color_named(link.step()));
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
            played: &mut self.played,
            cost,
        };
        player.played.clear();
        child.play(color, &mut player);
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

    #[inline(always)]
    fn latest_free_moves(&self) -> &[u8] {
        &self.played[1..]
    }

    fn free_moves(&self) -> usize {
        // The last move of each colour.
        self.graph.colors()
    }

    fn is_root_solved(&self) -> bool {
        self.is_root_solved
    }

    fn lower_bound(&self) -> usize {
        self.graph.lower_bound
    }

    fn bytes(&self) -> (usize, usize) {
        let tables = size_of_val(&self.landmarks.steps[..]) + 2 * size_of_val(&self.scratch[..]);
        (
            tables,
            2 * (Layer::bytes_each(&self.graph) + Seen::BYTES_EACH),
        )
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
