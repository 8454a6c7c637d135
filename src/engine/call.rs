//! One call of the engine: what it may spend, what it has spent, and who is watching.
//!
//! *Work* is counted, not timed, in units of about a microsecond. So only a limit on time can make
//! two runs differ.

use super::answer::{Bounds, Control};
use super::limits::Allowance;

/// The work of a slice of nodes, and between two looks by the watcher.
pub(super) const SLICE_WORK: u64 = 512;

pub(super) type Watcher = dyn FnMut(Bounds) -> Control + Send;

pub(super) struct Call<'a> {
    allowance: Allowance,
    watcher: Option<&'a mut Watcher>,
    /// What the watcher said last. A stop is final.
    pub(super) control: Control,
    pub(super) nodes: u64,
    /// The work of the beams.
    pub(super) beam_work: u64,
    /// Whether the last try found a beam worth running in the time left.
    pub(super) has_beams_left: bool,
    /// The microseconds since the call began, if it has a limit on time.
    pub(super) now: u64,
    unwatched_work: u64,
}

impl<'a> Call<'a> {
    pub(super) fn new(allowance: Allowance, watcher: Option<&'a mut Watcher>) -> Self {
        Self {
            allowance,
            watcher,
            control: Control::Continue,
            nodes: 0,
            beam_work: 0,
            has_beams_left: true,
            now: 0,
            unwatched_work: 0,
        }
    }

    pub(super) fn node_limit(&self) -> Option<u64> {
        self.allowance.nodes()
    }

    /// The limit on time, in microseconds.
    pub(super) fn time_limit(&self) -> Option<u64> {
        self.allowance.micros()
    }

    /// The nodes that may follow, of a `slice`.
    pub(super) fn budget(&self, slice: u64) -> u64 {
        (self.node_limit()).map_or(slice, |limit| slice.min(limit.saturating_sub(self.nodes)))
    }

    pub(super) fn has_time(&self) -> bool {
        self.time_limit().is_none_or(|limit| self.now < limit)
    }

    /// Whether the search may go on. The first slice does not look at the clock, so that no limit on
    /// time gives less than a limit of one node does.
    pub(super) fn goes_on(&self) -> bool {
        self.control != Control::Stop && self.budget(1) > 0 && (self.has_time() || self.now == 0)
    }

    /// Whether a quarter of either limit is gone.
    pub(super) fn is_late(&self) -> bool {
        self.node_limit()
            .is_some_and(|limit| self.nodes > limit / 4)
            || self.time_limit().is_some_and(|limit| self.now > limit / 4)
    }

    /// Counts `work`, reads the clock, and lets the watcher look if that is due.
    pub(super) fn spend(&mut self, work: u64, lower_bound: usize, length: Option<usize>) {
        self.now = self.allowance.elapsed().max(1);
        self.unwatched_work += work;
        if self.unwatched_work >= SLICE_WORK
            && self.control != Control::Stop
            && let Some(watcher) = &mut self.watcher
        {
            self.unwatched_work = 0;
            self.control = watcher(Bounds {
                lower_bound,
                length,
                nodes: self.nodes,
            });
        }
    }
}
