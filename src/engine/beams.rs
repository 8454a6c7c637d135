//! The inexact side of the work on a position: one ever wider beam after another.

use alloc::boxed::Box;

use super::call::SLICE_WORK;
use super::job::Job;
use super::known::Source;
use crate::beam::{Beam, Pace, Time, Trail};

pub(super) struct Beams {
    beam: Box<dyn Beam>,
    pace: Pace,
    /// The narrowest beams that have yet to finish. They run whatever the limits, so that no limit
    /// gives a longer answer than a tighter one.
    compulsory: usize,
}

impl Beams {
    pub(super) fn new(beam: Box<dyn Beam>, compulsory: usize, job: &Job<'_>) -> Self {
        Self {
            beam,
            pace: Pace::new(job.settings.spare_bytes),
            compulsory,
        }
    }

    /// Whether a beam has begun and not finished.
    pub(super) fn is_running(&self) -> bool {
        !self.beam.is_finished()
    }

    pub(super) fn has_compulsory(&self) -> bool {
        self.compulsory > 0
    }

    /// The positions of the latest beam.
    pub(super) fn trail(&self) -> &Trail {
        self.beam.trail()
    }

    /// Runs for one slice. Returns whether there was a beam worth running in `time`.
    pub(super) fn run(&mut self, time: Option<Time>, job: &mut Job<'_>) -> bool {
        let time = time.filter(|_| !self.has_compulsory());
        let work = time.map_or(SLICE_WORK, |time| (time.left / 32).clamp(32, SLICE_WORK));
        let to_beat = job.known.length().unwrap_or(usize::MAX);
        let used = self.pace.run(&mut *self.beam, to_beat, work, time);
        if self.beam.is_finished() {
            self.compulsory = self.compulsory.saturating_sub(1);
            self.beam.solution().inspect(|moves| job.offer(moves));
        }
        job.known.raise(self.beam.lower_bound(), Source::Beam);
        job.call
            .spend_on_beam(used, |nodes| job.known.bounds(nodes));
        used.is_some()
    }
}
