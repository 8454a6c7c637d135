//! How the engine goes about a [`Maze`]: its set types ([`sets`]), its [`beam`], and this schedule.
//!
//! The answer is the first in order of the shortest solutions, so the exact search always deepens from
//! the position itself. Beams only serve a search that is stopped. As the maze turns out harder, the
//! search takes up dearer methods. Where there may be no solution, a [`Decide`]r runs beside it.

pub(super) mod beam;
mod sets;

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::beams::Beams;
use super::call::{SLICE_WORK, Share};
use super::exact::Length;
use super::job::Job;
use super::known::Known;
use super::question::{Reply, Task};
use super::rounds::Schedule;
use super::session::{Means, Remembered};
use super::settings::Settings;
use super::typed::Searches;
use crate::beam::Trail;
use crate::game::Maze;
use crate::lockstep::{Decide, Decision, lanes};
use sets::{Loaded, Method};

/// The nodes of the warm-up, on a narrow set.
const WARM_UP: u64 = 30_000;
/// A round's nodes for each position of its beam.
const NODES_PER_POSITION: u64 = 64;
/// Bounds this close are likely to meet, and those this far apart never do.
const NARROW_GAP: usize = 15;
const HOPELESS_GAP: usize = 64;
/// The nodes after which a small maze has learned more facts than the lanes can scan.
const LANES_NODES: u64 = 8_000;
/// A maze of one word gets triple tables once it has taken a node for so many of their rows.
const TRIPLE_ROWS_PER_NODE: u64 = 10;
/// The nodes after which the search gives up on a maze that is too large to decide.
const UNDECIDED_NODES: u64 = 1 << 21;

/// Not generic, so that the mazes' kernels are compiled here and not in each user's crate.
pub(super) fn ask(
    remembered: &mut Remembered,
    maze: &Maze,
    task: Task,
    means: Means<'_>,
) -> Reply<u8> {
    remembered.ask::<Mazes>(maze, task, means)
}

#[cfg(feature = "std")]
pub(super) fn prove(
    maze: &Maze,
    means: Means<'_>,
    out: &mut dyn std::io::Write,
) -> std::io::Result<super::answer::Answer<u8>> {
    super::prove::prove::<Mazes>(maze, means, out)
}

#[derive(Default)]
struct Mazes {
    loaded: Loaded,
    /// Deepening never ends without a solution, so where there may be none, this asks that.
    decider: Option<Box<dyn Decide>>,
}

impl Schedule for Mazes {
    type Game = Maze;

    const BREAKS_TIES: bool = true;

    fn load(&mut self, maze: &Maze, searches: &mut Searches, settings: Settings) {
        self.loaded = sets::load(maze, Method::Lanes, searches, settings);
    }

    fn marked(maze: &Maze) -> Vec<bool> {
        maze.tiles().iter().map(|tile| tile.has_walker()).collect()
    }

    fn warm_up(&mut self, maze: &Maze, is_solvable: bool, job: &mut Job<'_>) -> u64 {
        let decider = || sets::rules(maze).decider(job.settings.spare_bytes);
        self.decider = (!is_solvable).then(decider);
        match job.settings.is_eager {
            true => 0,
            // Wide sets have dear nodes, and get fewer.
            false => WARM_UP * job.call.slice().min(256) / 256,
        }
    }

    /// A beam can wander, so the solution that takes no search comes with them.
    fn beams(maze: &Maze, job: &mut Job<'_>) -> Beams {
        if let Some(moves) = sets::rules(maze).quick_moves() {
            job.offer(&moves);
        }
        Beams::new(Box::new(beam::new(maze)), 2, job)
    }

    fn beam_share(known: &Known) -> Share {
        Share(match known.gap() {
            Some(..=NARROW_GAP) => 2,
            _ => 8,
        })
    }

    fn round(&mut self, trail: &Trail, job: &Job<'_>) -> u64 {
        match job.known.gap() {
            Some(HOPELESS_GAP..) => job.call.token_nodes(trail.len()),
            _ => trail.len() as u64 * NODES_PER_POSITION,
        }
    }

    /// While there may be no solution, the nodes of helpers would only make the search give up sooner.
    fn lead(&mut self, most: Option<usize>, job: &mut Job<'_>) {
        if self.decider.is_none() || job.known.length().is_some() {
            job.lead(&[], length(most, job.known), &mut core::iter::empty());
        }
    }

    fn search(&mut self, maze: &Maze, most: Option<usize>, budget: u64, job: &mut Job<'_>) -> bool {
        if self.decide(job) == Decision::OutOfMemory && job.call.total_nodes() >= UNDECIDED_NODES {
            return false;
        } else if job.known.is_settled(most) {
            return true;
        }
        let length = length(most, job.known);
        let (Length::AtMost(level) | Length::Shortest(level)) = length;
        if let Some(method) = self.dearer_method(level, job) {
            job.dismiss();
            self.loaded = sets::load(maze, method, job.searches, job.settings);
        }
        job.search(&[], length, budget);
        true
    }
}

/// What to ask the position for. With no solution in hand, `most` may be far more than the search
/// could hold.
fn length(most: Option<usize>, known: &Known) -> Length {
    let most = most.filter(|_| known.length().is_some());
    most.map_or(Length::Shortest(known.lower_bound()), Length::AtMost)
}

impl Mazes {
    /// The method to go over to, for a search at `level`. The facts are lost then, but a method comes
    /// only once the search has taken about as long as that one's tables will.
    fn dearer_method(&self, level: usize, job: &Job<'_>) -> Option<Method> {
        let nodes = if job.settings.is_eager {
            u64::MAX
        } else {
            job.call.total_nodes()
        };
        if self.loaded.has_lanes && nodes < LANES_NODES && level <= lanes::HIGHEST_FLOOR {
            return None;
        }
        let is_hard = self.loaded.triples.is_some_and(|(rows, set_words)| {
            // A row takes about as long to fill on any set, but a node takes longer on a wider one.
            nodes >= (rows * (level + 2) / set_words.min(4)) as u64 / TRIPLE_ROWS_PER_NODE
        });
        match is_hard {
            true => Some(Method::Triples(level)),
            false => self.loaded.has_lanes.then_some(Method::Pairs),
        }
    }

    /// One slice on whether there is a solution at all, while none is known.
    fn decide(&mut self, job: &mut Job<'_>) -> Decision {
        let (Some(decider), None) = (&mut self.decider, job.known.length()) else {
            return Decision::Solvable;
        };
        let (nodes, decision) = decider.run(job.call.budget());
        match decision {
            Decision::Solvable => job.offer(&decider.solution()),
            Decision::Unsolvable => job.known.rule_out(None),
            Decision::Paused | Decision::OutOfMemory => {}
        }
        job.spend(nodes, nodes.min(1) * SLICE_WORK);
        decision
    }
}

#[cfg(feature = "std")]
impl super::prove::Proving for Mazes {
    /// It stays with pairs. Each cut of a bound must be written out as facts, and for triples that
    /// takes more than the search does without them.
    fn load_recorder(&mut self, maze: &Maze, searches: &mut Searches) {
        sets::load_recorder(maze, searches);
    }

    fn claim_unsolvable(
        &self,
        maze: &Maze,
        lines: &mut crate::proof::Lines<Vec<u8>>,
    ) -> std::io::Result<()> {
        match &self.decider {
            Some(decider) => lines.claim_trapped(decider.trap_words()),
            None => lines.claim_unsolvable(&sets::rules(maze).walled_off()),
        }
    }
}
