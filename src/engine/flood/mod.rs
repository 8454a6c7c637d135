//! How the engine goes about a [`Board`]: its set types ([`sets`]), its [`beam`], and this schedule.
//!
//! The warm-up asks for the shortest solution outright. After it, a round's nodes go to two kinds of
//! query:
//!
//! - *Deepening* asks the position for a solution at the lower bound. Each no raises that bound.
//! - The [`sweep`] asks for a solution shorter than the best, from each position of the last beam.

pub(super) mod beam;
mod sets;
mod sweep;

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::beams::Beams;
use super::call::Share;
use super::exact::Length;
use super::job::Job;
use super::known::Known;
use super::question::{Reply, Task};
use super::rounds::Schedule;
use super::session::{Means, Remembered};
use super::settings::Settings;
use super::typed::Searches;
use crate::beam::Trail;
use crate::game::{Board, RegionGraph};
use sweep::Sweep;

/// The nodes of the warm-up, with five or six colours on a narrow set.
const WARM_UP: u64 = 2000;
/// A round's nodes for each position of its beam.
const NODES_PER_POSITION: u64 = 8;
/// Each level takes nearly twice the nodes of the one below. So while the bounds are further apart
/// than this, deepening costs little beside the whole search, if that ends at all.
const WIDE_GAP: usize = 7;
/// Bounds this close are likely to meet in a few times the work so far.
const NARROW_GAP: usize = 4;
/// A gap that no search closes.
const HOPELESS_GAP: usize = 32;
/// Between the two gaps, the sweep gets this many nodes for each one of deepening.
const SWEEP_SHARE: u64 = 8;
/// Up to this many regions, the beam of width 16 is cheap enough to run whatever the limits.
const FEW_REGIONS: usize = 1024;

/// Not generic, so that the floods' kernels are compiled here and not in each user's crate.
pub(super) fn ask(
    remembered: &mut Remembered,
    board: &Board,
    task: Task,
    means: Means<'_>,
) -> Reply<u8> {
    remembered.ask::<Floods>(board, task, means)
}

#[cfg(feature = "std")]
pub(super) fn prove(
    board: &Board,
    means: Means<'_>,
    out: &mut dyn std::io::Write,
) -> std::io::Result<super::answer::Answer<u8>> {
    super::prove::prove::<Floods>(board, means, out)
}

#[derive(Default)]
struct Floods {
    /// Room for the regions of the next board.
    graph: RegionGraph,
    /// There is one once a beam has finished.
    sweep: Option<Sweep>,
    /// The nodes that deepening has had, and those of the position at which its turn in this round ends.
    deepening_nodes: u64,
    deepening_ends: u64,
}

impl Schedule for Floods {
    type Game = Board;

    const BREAKS_TIES: bool = false;

    fn load(&mut self, board: &Board, searches: &mut Searches, settings: Settings) {
        sets::load(board, &mut self.graph, searches, settings);
    }

    fn marked(board: &Board) -> Vec<bool> {
        board.flooded()
    }

    fn warm_up(&mut self, _: &Board, _: bool, job: &mut Job<'_>) -> u64 {
        (self.sweep, self.deepening_nodes, self.deepening_ends) = (None, 0, 0);
        // Wide sets have dear nodes, and get fewer.
        let nodes = WARM_UP * job.call.slice().min(256).pow(2) / (256 * 256);
        match job.searches.current().move_count() {
            _ if job.settings.is_eager => 0,
            // With few colours the search is seldom slow, and with very many most moves are free.
            ..=4 => 4 * nodes,
            7..=12 => nodes / 12,
            _ => nodes,
        }
    }

    fn beams(board: &Board, job: &mut Job<'_>) -> Beams {
        let regions = RegionGraph::new(board);
        let beam = Box::new(beam::new(&regions));
        Beams::new(beam, 1 + usize::from(regions.len() <= FEW_REGIONS), job)
    }

    fn beam_share(known: &Known) -> Share {
        Share(match known.gap() {
            Some(..=WIDE_GAP) => 2,
            Some(HOPELESS_GAP..) => 14,
            _ => 8,
        })
    }

    fn round(&mut self, trail: &Trail, job: &Job<'_>) -> u64 {
        // The old trail goes first, since the memory is for two.
        self.sweep = None;
        let now = job.call.total_nodes();
        let seeds = self.sweep.insert(Sweep::new(trail.clone(), now)).len() as u64;
        let nodes = match job.known.gap() {
            Some(HOPELESS_GAP..) => job.call.token_nodes(trail.len()),
            _ => seeds * NODES_PER_POSITION,
        };
        self.deepening_ends =
            now + ((now + nodes) / SWEEP_SHARE).saturating_sub(self.deepening_nodes);
        nodes
    }

    /// Helpers take the sweep's next seeds, or else join in deepening.
    fn lead(&mut self, most: Option<usize>, job: &mut Job<'_>) {
        match (self.sweep_target(most, job), &mut self.sweep) {
            (Some(target), Some(sweep)) => {
                job.lead(&[], Length::AtMost(target), &mut sweep.seeds(target))
            }
            _ => {
                let length = Length::AtMost(most.unwrap_or(job.known.lower_bound()));
                job.lead(&[], length, &mut core::iter::empty());
            }
        }
    }

    fn search(&mut self, _: &Board, most: Option<usize>, budget: u64, job: &mut Job<'_>) -> bool {
        if let (Some(target), Some(sweep)) = (self.sweep_target(most, job), &mut self.sweep) {
            sweep.search(target, budget, job);
            return true;
        }
        let (least, before) = (job.known.lower_bound(), job.call.total_nodes());
        let length = match (most, job.known.length()) {
            (Some(most), _) => Length::AtMost(most),
            // The search for the shortest may dive, and then has no bound to show if it is stopped.
            (None, None) if !job.call.is_late() => Length::Shortest(least),
            (None, _) => Length::AtMost(least),
        };
        job.search(&[], length, budget);
        self.deepening_nodes += job.call.total_nodes() - before;
        true
    }
}

impl Floods {
    /// The length to sweep for, unless the next slice is better spent on deepening.
    fn sweep_target(&self, most: Option<usize>, job: &Job<'_>) -> Option<usize> {
        let (best, gap) = (job.known.length()?, job.known.gap()?);
        if let Some(most) = most {
            // Far below the best, the beam's positions teach little.
            return (best - most <= NARROW_GAP).then_some(most);
        }
        // A search that may well be stopped needs its lower bound.
        let is_its_turn = job.call.is_late() || job.call.total_nodes() < self.deepening_ends;
        let deepens = gap > WIDE_GAP || gap > NARROW_GAP && is_its_turn;
        (!deepens).then_some(best - 1)
    }
}

#[cfg(feature = "std")]
impl super::prove::Proving for Floods {
    fn load_recorder(&mut self, board: &Board, searches: &mut Searches) {
        sets::load_recorder(board, searches);
    }

    /// Nothing crosses between what the flood can reach and the rest.
    fn claim_unsolvable(
        &self,
        board: &Board,
        lines: &mut crate::proof::Lines<Vec<u8>>,
    ) -> std::io::Result<()> {
        let graph = RegionGraph::new(board);
        let reached = (0..board.cells().len()).map(|cell| graph.region(cell).is_some());
        lines.claim_unsolvable(&reached.collect::<Vec<bool>>())
    }
}
