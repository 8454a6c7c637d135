//! The course of the work on one position, in slices of about half a millisecond.
//!
//! It begins with a *warm-up* of exact search, which is all that an easy puzzle gets. Then it goes in
//! *rounds*: one beam, and after it exact search in proportion to that beam's size. Under a limit, the
//! beams also get a share of that limit at its end. The game's [`Schedule`] says how much of each, and
//! which queries the exact search is put.

use alloc::vec::Vec;

use super::beams::Beams;
use super::call::Share;
use super::exact::Prospect;
use super::job::Job;
use super::known::{Known, Source};
use super::settings::Settings;
use super::typed::Searches;
use crate::beam::{Time, Trail};
use crate::game::Game;
use crate::platform::owned::Movable;

/// The work that beams may take after a watcher has said stop.
const GRACE: u64 = 100_000;

/// What a game brings to the engine. None of it bears on whether an answer is right.
pub(super) trait Schedule: Default + Send + 'static {
    type Game: Game + Movable + 'static;

    /// Whether only the first in order of the shortest solutions is optimal.
    const BREAKS_TIES: bool;

    /// Puts a new puzzle into the search whose set type suits it.
    fn load(&mut self, game: &Self::Game, searches: &mut Searches, settings: Settings);

    /// For each cell, whether it is of those that moves change: the flood, or the walkers.
    fn marked(game: &Self::Game) -> Vec<bool>;

    /// Turns to a new position, which may have a solution or `is_solvable` for sure, and returns the nodes of its warm-up.
    fn warm_up(&mut self, game: &Self::Game, is_solvable: bool, job: &mut Job<'_>) -> u64;

    fn beams(game: &Self::Game, job: &mut Job<'_>) -> Beams;

    /// The beams' share of a limit. The less likely a proof, the more they get.
    fn beam_share(known: &Known) -> Share;

    /// Follows the beam that has left `trail`, and returns the nodes of its round.
    fn round(&mut self, trail: &Trail, job: &Job<'_>) -> u64;

    /// [`Job::lead`]s any helpers toward the same.
    fn lead(&mut self, most: Option<usize>, job: &mut Job<'_>);

    /// Searches for one slice of at most `budget` nodes, toward what [`Known::is_settled`] takes
    /// `most` for. Returns `false` if it gives up.
    fn search(
        &mut self,
        game: &Self::Game,
        most: Option<usize>,
        budget: u64,
        job: &mut Job<'_>,
    ) -> bool;
}

#[derive(Default)]
pub(super) struct Rounds<S> {
    pub(super) schedule: S,
    beams: Option<Beams>,
    /// The nodes of the position at which the warm-up or the round ends.
    ends: u64,
}

impl<S: Schedule> Rounds<S> {
    /// Turns to the position that the job's search has been brought to.
    pub(super) fn begin(&mut self, game: &S::Game, job: &mut Job<'_>) {
        self.beams = None;
        job.known.clear();
        let exact = job.searches.current();
        match exact.prospect() {
            Prospect::Stranded(cell) => job.known.rule_out(Some(cell)),
            prospect => {
                let (least, is_free) = exact.least(job.words);
                job.known.raise(least, Source::Puzzle);
                if is_free {
                    job.offer(&[]);
                }
                self.ends = self
                    .schedule
                    .warm_up(game, prospect == Prospect::Solvable, job)
                    .max(1);
            }
        }
    }

    /// Works until the position is settled, or the limits end it.
    pub(super) fn settle(&mut self, game: &S::Game, most: Option<usize>, job: &mut Job<'_>) {
        while self.step(game, most, job) {
            if !job.known.is_settled(most) {
                self.schedule.lead(most, job);
            }
        }
    }

    /// Does one slice of that, or ends a search that is stopped. Returns whether more follows.
    pub(super) fn step(&mut self, game: &S::Game, most: Option<usize>, job: &mut Job<'_>) -> bool {
        if job.known.is_settled(most) {
            return false;
        } else if !job.call.goes_on() {
            self.run_last_beams(game, job);
            return false;
        }
        let time = (job.call).beam_time(S::beam_share(job.known).times(job.threads()));
        let left = self.ends.saturating_sub(job.call.total_nodes());
        let is_wanted = left == 0 || self.beams.as_ref().is_some_and(Beams::is_running);
        if time.map_or(is_wanted, |time| {
            !time.is_up() && (is_wanted || job.call.is_beam_due(time))
        }) {
            self.run_beam(game, time, job);
            return true;
        }
        (self.schedule).search(game, most, if left > 0 { left } else { u64::MAX }, job)
    }

    /// Beams alone, until the limits end them or none can be wider.
    pub(super) fn approximate(&mut self, game: &S::Game, job: &mut Job<'_>) {
        self.run_compulsory_beams(game, job);
        while !job.call.is_stopped() && self.try_beam(game, job.call.beam_time(Share::ALL), job) {}
    }

    /// Gives the beams what is left of their share, or a moment's grace after a stop.
    fn run_last_beams(&mut self, game: &S::Game, job: &mut Job<'_>) {
        self.run_compulsory_beams(game, job);
        let (share, mut grace_ends) = (S::beam_share(job.known), None);
        loop {
            let spent = job.call.beam_work();
            let grace = job.call.is_stopped().then(|| Time {
                spent,
                left: grace_ends
                    .get_or_insert(spent + GRACE)
                    .saturating_sub(spent),
                is_spare: false,
                is_last: true,
            });
            let time = job
                .call
                .beam_time(share)
                .into_iter()
                .chain(grace)
                .min_by_key(|time| time.left);
            if grace.is_some_and(|grace| grace.left == 0) || !self.try_beam(game, time, job) {
                return;
            }
        }
    }

    pub(super) fn run_compulsory_beams(&mut self, game: &S::Game, job: &mut Job<'_>) {
        while self.beams.as_ref().is_none_or(Beams::has_compulsory) && may_be_beaten(job.known) {
            self.run_beam(game, None, job);
        }
    }

    /// Runs a slice of a beam, if one may find a shorter solution in `time`. Returns whether it has run.
    fn try_beam(&mut self, game: &S::Game, time: Option<Time>, job: &mut Job<'_>) -> bool {
        job.call.has_time()
            && may_be_beaten(job.known)
            && !time.is_some_and(Time::is_up)
            && self.run_beam(game, time, job)
    }

    /// Runs the beams for one slice, and begins a round if one ends. With no beam worth running, it
    /// returns `false`, and the round doubles the nodes instead.
    fn run_beam(&mut self, game: &S::Game, time: Option<Time>, job: &mut Job<'_>) -> bool {
        let beams = self.beams.get_or_insert_with(|| S::beams(game, job));
        let (has_run, nodes) = (beams.run(time, job), job.call.total_nodes());
        if !beams.is_running() {
            let more = match has_run {
                true => self.schedule.round(beams.trail(), job),
                false => nodes,
            };
            self.ends = self.ends.max(nodes + more.max(1));
        }
        has_run
    }
}

fn may_be_beaten(known: &Known) -> bool {
    !known.is_unsolvable() && known.gap() != Some(0)
}
