//! Chooses the widths of one beam after another, so that the last ends just before a deadline.
//!
//! The widths are 1, 16, 64, 256 and so on. Once the time left is too short for two more, one last
//! beam gets all of it, and its width follows the clock from layer to layer. If the memory is full
//! with time to spare, the widest beam runs again, and ranks a little differently each time.
//!
//! If the end may come at any moment, the widths only double, so that less is lost with the last beam.

use super::Beam;

const SECOND_WIDTH: usize = 16;
/// Each later beam is this many times as wide as the one before.
const GROWTH: usize = 4;

/// The beams' share of a limit, in any one unit: microseconds of a clock, or work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Time {
    /// What all calls of [`Pace::run`] have taken so far.
    pub(crate) spent: u64,
    /// What further calls may take.
    pub(crate) left: u64,
    /// Whether nothing else can make use of that.
    pub(crate) is_spare: bool,
    /// Whether the beams should end with it. If not, more is likely to follow, but nobody knows how much.
    pub(crate) is_last: bool,
}

impl Time {
    /// Whether the beams must wait for more. If none follows, they narrow to finish instead.
    pub(crate) fn is_up(self) -> bool {
        self.left == 0 && !self.is_last
    }
}

/// The course of ever wider beams on one position.
pub(crate) struct Pace {
    bytes: usize,
    /// The latest beam is never wider than this, which is 0 before the first.
    ceiling: usize,
    /// The mean width of the widest beam that has finished.
    widest_done: usize,
    /// The work of all beams.
    work: u64,
}

impl Pace {
    /// A course whose beams keep within `bytes`.
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            bytes,
            ceiling: 0,
            widest_done: 0,
            work: 0,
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
        let left = time
            .filter(|time| time.is_last)
            .map(|time| self.work_in(time));
        if beam.is_finished() {
            self.ceiling = self.next_ceiling(beam, left, time)?;
            beam.start(self.ceiling, to_beat);
        }
        beam.set_width(fitting(beam, left).min(self.ceiling));
        let used = beam.run(work);
        self.work += used;
        if beam.is_finished() {
            self.widest_done = self.widest_done.max(beam.mean_width());
        }
        Some(used)
    }

    /// The work that fits in the time left, at the speed so far.
    fn work_in(&self, time: Time) -> u64 {
        // The first millisecond is too short to tell the speed by.
        let (work, spent) = (u128::from(self.work) + 1000, u128::from(time.spent) + 1000);
        (u128::from(time.left) * work / spent).min(1 << 48) as u64
    }

    fn next_ceiling(
        &self,
        beam: &dyn Beam,
        left: Option<u64>,
        time: Option<Time>,
    ) -> Option<usize> {
        if self.ceiling == 0 {
            return Some(1);
        }
        let (done, widest) = (self.widest_done, beam.widest(self.bytes));
        let fitting = fitting(beam, left);
        let is_worthwhile = match time.is_some_and(|time| time.is_spare && time.is_last) {
            true => fitting > done / 2,
            false => fitting.min(widest) > done + done / 4,
        };
        let growth = if time.is_none_or(|time| time.is_last) {
            GROWTH
        } else {
            2
        };
        let next = (growth * done).max(SECOND_WIDTH);
        let is_last = fitting < next + GROWTH * next;
        let ceiling = if is_last { widest } else { next.min(widest) };
        (is_worthwhile && !beam.was_wide_enough()).then_some(ceiling)
    }
}

/// The width at which a beam takes the work that is `left`, if there is a limit.
fn fitting(beam: &dyn Beam, left: Option<u64>) -> usize {
    left.map_or(usize::MAX, |left| beam.width_for(left))
}
