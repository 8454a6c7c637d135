//! The order in which a session puts its questions and runs its beams.
//!
//! After a warm-up of plain deepening, which is all that an easy puzzle gets, the work goes in
//! *rounds*. A round is one beam, and then nodes in proportion to that beam's size. The nodes go to
//! two kinds of question:
//!
//! - *Deepening* asks the root for a solution at the lower bound. Each no raises that bound.
//! - A flood's *sweep* asks for a solution shorter than the best, from each position on the beam's
//!   layers, the deepest first. Those are the best places to learn facts, and the root comes last.
//!
//! Only a no from the root ever raises the lower bound, so no order can make an answer wrong.

use alloc::vec::Vec;

use super::answer::Control;
use super::beam::Time;
use super::beams::Share;
use super::call::{Call, SLICE_WORK};
use super::exact::Reply;
use super::session::Session;
use super::traps::Verdict;

/// A round's nodes for each position on its beam: in a sweep, and in a maze.
const NODES_PER_SEED: u64 = 8;
const NODES_PER_MAZE_SEED: u64 = 32;
/// Each level takes nearly twice the nodes of the one below. So while the bounds are further apart
/// than this, deepening costs little beside the whole search, if that ends at all.
const WIDE_GAP: usize = 7;
/// Bounds this close are likely to meet in a few times the work so far.
const NARROW_GAP: usize = 4;
/// A gap that no search closes.
const HOPELESS_GAP: usize = 32;
/// Between the two gaps, a sweep gets this many nodes for each one of deepening.
const SWEEP_SHARE: u64 = 8;
/// The nodes after which the search gives up on a maze that is too large to decide.
const UNDECIDED_NODES: u64 = 1 << 21;

/// Where the rounds stand.
#[derive(Default)]
pub(super) struct Round {
    /// The nodes of the position at which this round ends, and at which its deepening does.
    pub(super) ends: u64,
    deepening_ends: u64,
    deepening_nodes: u64,
    /// The length that the sweep is asking for, and the positions that it has yet to ask: the layers
    /// below this one, and this one from this rank.
    asked: usize,
    layer: usize,
    rank: usize,
    seed: Vec<u8>,
}

impl Session {
    /// Searches until the position is solved or, if `most` is given, until it is known whether a
    /// solution has at most that many moves.
    pub(super) fn settle(&mut self, most: Option<usize>, call: &mut Call<'_>) {
        if most.is_some() && !self.at.is_unsolvable {
            self.run_owed_beams(call);
        }
        while self.step(most, call) {}
    }

    /// Does one slice of that, or ends a search that is stopped. Returns whether more follows.
    pub(super) fn step(&mut self, most: Option<usize>, call: &mut Call<'_>) -> bool {
        if self.is_settled(most) {
            return false;
        } else if !call.goes_on() || self.is_slice_spent(call) {
            self.run_last_beams(self.beam_share(), call);
            return false;
        }
        if self.is_beam_running() || self.is_round_over() || self.are_beams_due(call) {
            let has_run = self.run_beam(self.beam_time(self.beam_share(), call), call);
            call.has_beams_left = has_run;
            if !self.is_beam_running() {
                self.begin_round(has_run);
            }
        } else if self.decide(call) == Verdict::OutOfMemory && self.at.nodes >= UNDECIDED_NODES {
            return false;
        } else if !self.is_settled(most) {
            match self.sweep_target(most, call) {
                Some(target) => self.sweep(target, call),
                None => self.deepen(most, call),
            }
        }
        true
    }

    fn is_settled(&self, most: Option<usize>) -> bool {
        let is_decided =
            |most| self.at.lower > most || self.at.length().is_some_and(|best| best <= most);
        self.at.is_unsolvable || most.map_or(self.is_optimal(), is_decided)
    }

    /// How far apart the bounds are, in levels that each take about twice the nodes of the last.
    fn gap(&self) -> Option<usize> {
        let gap = self.at.length()? - self.at.lower;
        Some(if self.breaks_ties() { gap / 2 } else { gap })
    }

    /// The less likely a proof, the more of a limit goes to the beams.
    fn beam_share(&self) -> Share {
        Share(match self.gap() {
            Some(..=WIDE_GAP) => 2,
            Some(HOPELESS_GAP..) if !self.breaks_ties() => 14,
            _ => 8,
        })
    }

    /// Whether no more time is left than the beams' share.
    fn are_beams_due(&self, call: &Call<'_>) -> bool {
        let Some(limit) = call.time_limit() else {
            return false;
        };
        let is_due = |time: Time| call.now + time.left >= limit;
        call.has_beams_left
            && call.nodes > 0
            && call.control != Control::ExactOnly
            && self.beam_time(self.beam_share(), call).is_some_and(is_due)
    }

    fn is_round_over(&self) -> bool {
        self.at.nodes >= self.at.round.ends
    }

    /// The round before the first beam.
    pub(super) fn warm_up(&self) -> Round {
        // Wide sets have dear nodes, and get fewer.
        let narrowed = |nodes: u64| nodes * self.exact.slice().min(256) / 256;
        let seeds = narrowed(narrowed(self.tuning.nodes_before_seeds));
        let nodes = match self.exact.move_count() {
            _ if self.breaks_ties() => narrowed(self.tuning.nodes_before_beams),
            // With few colours deepening is seldom slow, and with very many most moves are free.
            ..=4 => 4 * seeds,
            7..=12 => seeds / 12,
            _ => seeds,
        };
        Round {
            ends: nodes.max(1),
            ..Round::default()
        }
    }

    /// Follows a beam with its nodes. With no new beam, the nodes double instead.
    fn begin_round(&mut self, is_beam_new: bool) {
        let beam = &self.at.beams.as_ref().expect("one has run").beam;
        let seeds: usize = (0..beam.layers()).map(|layer| beam.layer_len(layer)).sum();
        let nodes = match self.gap() {
            _ if !is_beam_new => self.at.nodes,
            Some(HOPELESS_GAP..) => seeds as u64 * self.exact.slice().min(128) / 128,
            _ if self.breaks_ties() => seeds as u64 * NODES_PER_MAZE_SEED,
            _ => seeds as u64 * NODES_PER_SEED,
        };
        let (now, round) = (self.at.nodes, &mut self.at.round);
        round.ends = now + nodes.max(1);
        round.deepening_ends =
            now + (round.ends / SWEEP_SHARE).saturating_sub(round.deepening_nodes);
        if is_beam_new {
            round.asked = 0;
        }
    }

    /// The length to sweep for, unless the next slice is better spent on the root.
    fn sweep_target(&self, most: Option<usize>, call: &Call<'_>) -> Option<usize> {
        let (best, gap) = (self.at.length()?, self.gap()?);
        if self.breaks_ties() || self.at.beams.is_none() {
            return None;
        }
        if let Some(most) = most {
            // Far below the best, the beam's positions teach little.
            return (best - most <= NARROW_GAP).then_some(most);
        }
        // A search that may well be stopped needs its lower bound. A loop's slices are not that.
        let is_late = call.is_late() && !self.at.is_resumed;
        let deepens = gap > WIDE_GAP
            || gap > NARROW_GAP && (is_late || self.at.nodes < self.at.round.deepening_ends);
        (!deepens).then_some(best - 1)
    }

    /// One slice on the root: at `most` if that is given, and otherwise at the lower bound.
    fn deepen(&mut self, most: Option<usize>, call: &mut Call<'_>) {
        // With no solution in hand, `most` may be far more than the search could hold.
        let asked = most
            .filter(|_| self.at.best.is_some())
            .unwrap_or(self.at.lower);
        let before = self.at.nodes;
        match self.ask(&[], asked, call) {
            Reply::Pending => {}
            Reply::No => self.at.lower = asked + 1,
            Reply::Yes(moves) => {
                self.at.is_first = asked == self.at.lower;
                self.at.best = Some(moves);
            }
        }
        self.at.round.deepening_nodes += self.at.nodes - before;
    }

    /// One slice on the sweep for a solution of at most `target` moves.
    fn sweep(&mut self, target: usize, call: &mut Call<'_>) {
        let beam = &self.at.beams.as_ref().expect("one has run").beam;
        let round = &mut self.at.round;
        if round.asked != target {
            (round.asked, round.layer, round.rank) = (target, beam.layers().saturating_sub(1), 0);
        }
        while round.layer > 0 && round.rank >= beam.layer_len(round.layer) {
            (round.layer, round.rank) = (round.layer - 1, 0);
        }
        let mut seed = core::mem::take(&mut round.seed);
        seed.clear();
        if round.layer > 0 {
            beam.path(round.layer, round.rank, &mut seed);
        }
        match self.ask(&seed, target, call) {
            Reply::Pending => {}
            Reply::No if seed.is_empty() => self.at.lower = target + 1,
            Reply::No => self.at.round.rank += 1,
            Reply::Yes(moves) => self.at.offer(&moves),
        }
        self.at.round.seed = seed;
    }

    /// One slice on whether there is a solution at all, while none is known.
    fn decide(&mut self, call: &mut Call<'_>) -> Verdict {
        let (Some(decider), None) = (&mut self.at.decider, &self.at.best) else {
            return Verdict::Solvable;
        };
        let before = decider.nodes();
        let verdict = decider.run(call.budget(self.exact.slice()));
        let nodes = decider.nodes() - before;
        match verdict {
            Verdict::Solvable => self.at.best = Some(decider.solution()),
            Verdict::Unsolvable => self.at.is_unsolvable = true,
            Verdict::Paused | Verdict::OutOfMemory => {}
        }
        self.spend(nodes, nodes.min(1) * SLICE_WORK, call);
        verdict
    }
}
