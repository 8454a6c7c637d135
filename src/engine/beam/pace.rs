//! Chooses the widths of one beam after another, so that the last ends just before a deadline.
//!
//! The widths are 1, 16, 64, 256 and so on. Once the time left is too short for two more, one last
//! beam gets all of it, and its width follows the clock from layer to layer.

use super::Beam;

/// Each beam is this many times as wide as the one before.
const GROWTH: usize = 4;
/// Width 1 is taken to cost as much as this width, since much of a narrow beam's work is fixed.
const NARROW: usize = 4;
/// The next beam is the last if less than this many times the work of the one before is left.
const LAST_WITHIN: u64 = 24;
/// The last beam plans for this many layers more than it can have, as a reserve.
const SPARE_LAYERS: usize = 2;

/// The beams' share of a limit, in any one unit: microseconds of a clock, or work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Time {
    /// What all calls of [`Pace::run`] have taken so far.
    pub(crate) spent: u64,
    /// What further calls may take.
    pub(crate) left: u64,
}

/// The course of ever wider beams on one position.
pub(crate) struct Pace {
    bytes: usize,
    /// The width that the latest beam started with, or 0 before the first.
    width: usize,
    /// Whether that beam's width follows the clock.
    is_last: bool,
    /// Its width at present.
    current: usize,
    /// The mean width of the widest beam that has finished.
    widest_done: usize,
    /// The work of all beams.
    work: u64,
    latest: Effort,
    /// The latest beam's last few layers, or those of the beam before.
    recent: Effort,
}

/// Some work, and what it bought.
#[derive(Clone, Copy, Default)]
struct Effort {
    work: u64,
    /// The sum of the widths of the layers.
    places: u64,
}

impl Pace {
    /// A course whose beams keep their layers within `bytes`.
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            bytes,
            width: 0,
            is_last: false,
            current: 0,
            widest_done: 0,
            work: 0,
            latest: Effort::default(),
            recent: Effort::default(),
        }
    }

    /// Runs `beam` for about `work`, or to its end, after starting it anew if it had finished.
    /// Returns the work used, or `None` if no further beam is worth running in this time and
    /// memory. With more time, a later call may go on. The first beam runs whatever the time.
    pub(crate) fn run(
        &mut self,
        beam: &mut dyn Beam,
        to_beat: usize,
        work: u64,
        time: Option<Time>,
    ) -> Option<u64> {
        let left = time.map(|time| self.work_in(time));
        if self.width == 0 || beam.is_finished() {
            self.start_next(beam, to_beat, left)?;
        }
        if let Some(left) = left {
            self.steer(beam, left);
        }
        let layers = beam.layers();
        let used = beam.run(work);
        let places = ((beam.layers() - layers) * self.current.max(NARROW)) as u64;
        self.work += used;
        for effort in [&mut self.latest, &mut self.recent] {
            effort.work += used;
            effort.places += places;
        }
        if self.recent.places > (beam.most_layers() / 4 + 4) as u64 * self.current as u64 {
            self.recent.work -= self.recent.work / 4;
            self.recent.places -= self.recent.places / 4;
        }
        if beam.is_finished() {
            let mean = self.latest.places as usize / (beam.layers() - 1).max(1);
            let done = if self.is_last { mean } else { self.width };
            self.widest_done = self.widest_done.max(done);
        }
        Some(used)
    }

    /// The work that fits in the time left, at the speed so far.
    fn work_in(&self, time: Time) -> u64 {
        // The first millisecond is too short to tell the speed by.
        let (work, spent) = (u128::from(self.work) + 1000, u128::from(time.spent) + 1000);
        (u128::from(time.left) * work / spent).min(1 << 40) as u64
    }

    fn start_next(&mut self, beam: &mut dyn Beam, to_beat: usize, left: Option<u64>) -> Option<()> {
        let mut width = 1;
        if self.width > 0 {
            let widest = beam.widest(self.bytes);
            if self.widest_done >= widest || beam.was_wide_enough() {
                return None;
            }
            let fitting = left.map_or(usize::MAX, |left| self.fitting(left, beam.most_layers()));
            let done = self.widest_done.max(NARROW);
            // A beam much like one that has run would find the same.
            if fitting < self.widest_done + self.widest_done / 4 + 1 {
                return None;
            }
            self.is_last = fitting / done < LAST_WITHIN as usize && fitting < 2 * widest;
            width = if self.is_last {
                2 * fitting
            } else {
                GROWTH * done
            };
            width = width.min(widest);
        }
        (self.width, self.current, self.latest) = (width, width, Effort::default());
        beam.start(width, to_beat);
        Some(())
    }

    /// The width at which this many layers take `work`.
    fn fitting(&self, work: u64, layers: usize) -> usize {
        let places = u128::from(work) * u128::from(self.recent.places.max(1));
        let width = places / u128::from(self.recent.work.max(1)) / (layers + SPARE_LAYERS) as u128;
        width.min(1 << 24) as usize
    }

    /// Narrows the beam if it would not otherwise finish, and widens it again when it can.
    fn steer(&mut self, beam: &mut dyn Beam, left: u64) {
        let layers = beam.most_layers().saturating_sub(beam.layers());
        self.current = self.fitting(left, layers).clamp(1, self.width);
        beam.set_width(self.current);
    }
}
