//! The inexact side of a session: ever wider beams, within their share of the limits.

use alloc::boxed::Box;

use super::answer::Control;
use super::beam::{Beam, FloodBeam, MazeBeam, Pace, Time};
use super::call::{Call, SLICE_WORK};
use super::session::Session;
use crate::game::{Position, RegionGraph};

/// The work that beams may take after a watcher has said stop.
const GRACE: u64 = 100_000;
/// Up to this many regions, the beam of width 16 is cheap enough to run whatever the limits.
const FEW_REGIONS: usize = 1024;

/// Sixteenths of a limit.
#[derive(Clone, Copy)]
pub(super) struct Share(pub(super) u64);

impl Share {
    pub(super) const ALL: Self = Self(16);

    fn of(self, limit: u64) -> u64 {
        (limit / 16).saturating_mul(self.0)
    }
}

pub(super) struct Beams {
    pub(super) beam: Box<dyn Beam>,
    pace: Pace,
    /// The narrowest beams that have yet to finish. They run whatever the limits, so that no limit
    /// gives a longer answer than a tighter one.
    owed: usize,
    work: u64,
    micros: u64,
}

impl Session {
    /// Sets the beams up, and with them a maze's quick solution if it has one.
    fn beams(&mut self) -> &mut Beams {
        if self.at.beams.is_none() {
            let (beam, owed): (Box<dyn Beam>, _) = match self.position() {
                Position::Board(board) => {
                    let regions = RegionGraph::new(board);
                    let beam = FloodBeam::new(&regions, |region| region == 0);
                    (
                        Box::new(beam),
                        1 + usize::from(regions.len() <= FEW_REGIONS),
                    )
                }
                Position::Maze(maze) => (Box::new(MazeBeam::new(maze)), 2),
            };
            if let Some(moves) = self.exact.quick() {
                self.at.offer(&moves);
            }
            self.at.beams = Some(Box::new(Beams {
                beam,
                pace: Pace::new(self.spare_bytes),
                owed,
                work: 0,
                micros: 0,
            }));
        }
        self.at.beams.as_mut().expect("they are set up")
    }

    /// Whether a beam has begun and not finished.
    pub(super) fn is_beam_running(&self) -> bool {
        (self.at.beams.as_ref()).is_some_and(|beams| !beams.beam.is_finished())
    }

    pub(super) fn owes_beams(&self) -> bool {
        self.at.beams.as_ref().is_none_or(|beams| beams.owed > 0)
    }

    /// The work that is as dear as `nodes` nodes.
    pub(super) fn work_of(&self, nodes: u64) -> u64 {
        nodes.saturating_mul(SLICE_WORK) / self.exact.slice()
    }

    /// What the beams have had and have left of their `share` of the tighter limit.
    ///
    /// Only the first call on a position is planned for. Later ones are a loop's slices, and so
    /// parts of a search with no limit.
    pub(super) fn beam_time(&self, share: Share, call: &Call<'_>) -> Option<Time> {
        let (work, micros) = (self.at.beams.as_ref()).map_or((0, 0), |at| (at.work, at.micros));
        let by_clock = call.time_limit().map(|limit| {
            let (owed, rest) = (
                share.of(limit).saturating_sub(micros),
                limit.saturating_sub(call.now),
            );
            Time {
                spent: micros,
                left: owed.min(rest),
                is_spare: owed >= rest,
            }
        });
        let by_work = call.node_limit().map(|limit| Time {
            spent: work,
            left: share.of(self.work_of(limit)).saturating_sub(work),
            is_spare: false,
        });
        let times = by_clock.into_iter().chain(by_work);
        times
            .filter(|_| !self.at.is_resumed)
            .min_by_key(|time| time.left)
    }

    /// Runs the beams for one slice. Returns whether there was one worth running in `time`.
    pub(super) fn run_beam(&mut self, time: Option<Time>, call: &mut Call<'_>) -> bool {
        let began = call.now;
        self.beams();
        let (at, is_proving) = (&mut self.at, self.is_proving);
        let to_beat = at.length().unwrap_or(usize::MAX);
        let mut beams = at.beams.take().expect("they are set up");
        let time = time.filter(|_| beams.owed == 0);
        let work = time.map_or(SLICE_WORK, |time| (time.left / 32).clamp(32, SLICE_WORK));
        let used = beams.pace.run(&mut *beams.beam, to_beat, work, time);
        if beams.beam.is_finished() {
            beams.owed = beams.owed.saturating_sub(1);
            beams.beam.solution().inspect(|moves| at.offer(moves));
        }
        if !is_proving {
            at.lower = at.lower.max(beams.beam.lower_bound());
        }
        beams.work += used.unwrap_or(0);
        call.beam_work += used.unwrap_or(0);
        self.spend(0, used.unwrap_or(0), call);
        beams.micros += call.now - began;
        self.at.beams = Some(beams);
        used.is_some()
    }

    pub(super) fn run_owed_beams(&mut self, call: &mut Call<'_>) {
        while self.owes_beams() && self.at.length() != Some(self.at.lower) {
            self.run_beam(None, call);
        }
    }

    /// Gives the beams what is left of their `share`, or a moment's grace after a stop.
    pub(super) fn run_last_beams(&mut self, share: Share, call: &mut Call<'_>) {
        self.run_owed_beams(call);
        let mut grace_ends = None;
        while call.has_time() && self.at.length() != Some(self.at.lower) {
            let mut time = self.beam_time(share, call);
            if call.control == Control::Stop {
                let spent = self.beams().work;
                let left = (grace_ends.get_or_insert(spent + GRACE)).saturating_sub(spent);
                let grace = Time {
                    spent,
                    left,
                    is_spare: false,
                };
                time = Some(time.filter(|time| time.left < left).unwrap_or(grace));
                if left == 0 {
                    return;
                }
            }
            if time.is_none() || !self.run_beam(time, call) {
                return;
            }
        }
    }

    /// Beams alone, until the limits end them or none can be wider.
    pub(super) fn approximate(&mut self, call: &mut Call<'_>) {
        if self.at.is_unsolvable {
            return;
        }
        self.run_owed_beams(call);
        while call.control != Control::Stop
            && call.has_time()
            && !self.is_slice_spent(call)
            && self.at.length() != Some(self.at.lower)
            && self.run_beam(self.beam_time(Share::ALL, call), call)
        {}
    }

    /// Whether the beams of a later call have taken as long as its nodes would.
    pub(super) fn is_slice_spent(&self, call: &Call<'_>) -> bool {
        let is_spent = |limit| call.beam_work > self.work_of(limit);
        self.at.is_resumed && call.node_limit().is_some_and(is_spent)
    }
}
