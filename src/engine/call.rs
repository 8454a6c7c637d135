//! One call of the engine: what it may spend, what it has spent, and who is watching.
//!
//! *Work* is counted, not timed, in units of about a microsecond. So only a limit on time or more
//! threads can make two runs differ.

use super::answer::{Bounds, Control};
use super::limits::Allowance;
use crate::beam::Time;

/// The work of a slice of nodes, and between two looks by the watcher.
pub(super) const SLICE_WORK: u64 = 512;

/// Each thread stores the facts of all, so more than this only get in each other's way.
#[cfg(feature = "std")]
const MOST_THREADS: usize = 64;

/// It may also say how many threads to go on with.
pub(super) type Watcher = dyn FnMut(Bounds) -> (Control, Option<usize>) + Send;

/// Sixteenths of a limit.
#[derive(Clone, Copy)]
pub(super) struct Share(pub(super) u64);

impl Share {
    pub(super) const ALL: Self = Self(16);

    /// The same part of the time of so many `threads`, as far as one can do it.
    pub(super) fn times(self, threads: usize) -> Self {
        Self((self.0 * threads as u64).min(Self::ALL.0))
    }

    fn of(self, limit: u64) -> u64 {
        (u128::from(limit) * u128::from(self.0) / 16) as u64
    }
}

/// What has been spent on a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    nodes: u64,
    beam_work: u64,
    /// The time of the beams. In a call that reads no clock, their work stands in for it.
    beam_micros: u64,
    /// The part of their limits that finished calls have used, as work.
    of_limits: u64,
}

pub(super) struct Call<'a> {
    allowance: Allowance,
    watcher: Option<&'a mut Watcher>,
    /// What the watcher said last. A stop is final.
    control: Control,
    lent_threads: Option<usize>,
    /// The nodes that take [`SLICE_WORK`].
    slice: u64,
    longest_slice: u64,
    /// By earlier calls on this position, and by those and this one.
    earlier: Spent,
    total: Spent,
    /// Whether the last try found a beam worth running in the time left.
    has_beams_left: bool,
    /// The microseconds since the call began, if it has a limit on time.
    now: u64,
    unwatched_work: u64,
    nodes_elsewhere: u64,
    #[cfg(feature = "std")]
    most_threads: usize,
}

impl<'a> Call<'a> {
    pub(super) fn new(
        allowance: Allowance,
        watcher: Option<&'a mut Watcher>,
        slice: u64,
        earlier: Spent,
    ) -> Self {
        Self {
            allowance,
            watcher,
            control: Control::Continue,
            lent_threads: None,
            slice,
            longest_slice: slice,
            earlier,
            total: earlier,
            has_beams_left: true,
            now: 0,
            unwatched_work: 0,
            nodes_elsewhere: 0,
            #[cfg(feature = "std")]
            most_threads: MOST_THREADS,
        }
    }

    /// What the next call on this position has behind it.
    pub(super) fn end(&self) -> Spent {
        let used = self
            .work()
            .max(self.now)
            .min(self.limit().unwrap_or(u64::MAX));
        Spent {
            of_limits: self.earlier.of_limits + used,
            ..self.total
        }
    }

    /// The work of this call.
    pub(super) fn work(&self) -> u64 {
        self.work_of(self.nodes()) + (self.total.beam_work - self.earlier.beam_work)
    }

    /// The threads that it may use now.
    #[cfg(feature = "std")]
    pub(super) fn threads(&self) -> usize {
        let threads = self.lent_threads.unwrap_or(self.allowance.threads());
        threads.clamp(1, self.most_threads)
    }

    /// Notes that the system refuses more than so many.
    #[cfg(feature = "std")]
    pub(super) fn cap_threads(&mut self, threads: usize) {
        self.most_threads = threads;
    }

    /// Has no slice take more than the nodes of a team's `turn`.
    #[cfg(feature = "std")]
    pub(super) fn shorten_slices(&mut self, turn: Option<u64>) {
        self.longest_slice = turn.unwrap_or(self.slice).min(self.slice);
    }

    /// Counts the `nodes` of other threads.
    #[cfg(feature = "std")]
    pub(super) fn spend_elsewhere(&mut self, nodes: u64) {
        self.total.nodes += nodes;
        self.nodes_elsewhere += nodes;
    }

    /// The nodes of this call on this thread.
    pub(super) fn own_nodes(&self) -> u64 {
        self.nodes() - self.nodes_elsewhere
    }

    /// The nodes of this call.
    pub(super) fn nodes(&self) -> u64 {
        self.total.nodes - self.earlier.nodes
    }

    /// The nodes of all calls on this position.
    pub(super) fn total_nodes(&self) -> u64 {
        self.total.nodes
    }

    /// The work of all beams on this position.
    pub(super) fn beam_work(&self) -> u64 {
        self.total.beam_work
    }

    /// The nodes that take about half a millisecond.
    pub(super) fn slice(&self) -> u64 {
        self.slice
    }

    /// The nodes of a round with no hope of a proof: one for each of its beam's `positions`, and
    /// fewer if they are dear.
    pub(super) fn token_nodes(&self, positions: usize) -> u64 {
        positions as u64 * self.slice.min(128) / 128
    }

    /// The most nodes of the next slice.
    pub(super) fn budget(&self) -> u64 {
        let left = |limit: u64| limit.saturating_sub(self.nodes());
        (self.allowance.nodes().map_or(u64::MAX, left)).min(self.longest_slice)
    }

    pub(super) fn has_time(&self) -> bool {
        self.allowance.micros().is_none_or(|limit| self.now < limit)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.control == Control::Stop
    }

    /// Whether the search may go on. The first slice does not look at the clock, so that no limit on
    /// time gives less than a limit of one node does.
    pub(super) fn goes_on(&self) -> bool {
        !self.is_stopped() && self.budget() > 0 && (self.has_time() || self.now == 0)
    }

    /// Whether a quarter of either limit is gone, in a call that is likely to be the last.
    pub(super) fn is_late(&self) -> bool {
        let is_late = |limit: Option<u64>, spent| limit.is_some_and(|limit| spent > limit / 4);
        (is_late(self.allowance.nodes(), self.nodes())
            || is_late(self.allowance.micros(), self.now))
            && self.is_last()
    }

    /// The tighter limit, as work.
    fn limit(&self) -> Option<u64> {
        let by_nodes = self.allowance.nodes().map(|nodes| self.work_of(nodes));
        by_nodes.into_iter().chain(self.allowance.micros()).min()
    }

    /// A call that may spend about as much as all before it is planned as if it were the last. A
    /// smaller one is taken for a turn of a loop, whose end nobody knows.
    fn is_last(&self) -> bool {
        let earlier = self.earlier.of_limits;
        self.limit()
            .is_none_or(|limit| limit >= earlier - earlier / 4)
    }

    /// The work that is as dear as `nodes` nodes.
    pub(super) fn work_of(&self, nodes: u64) -> u64 {
        nodes
            .saturating_mul(SLICE_WORK)
            .div_ceil(self.slice)
            .min(1 << 56)
    }

    /// What the beams have left under the tighter limit, if they get this `share`.
    ///
    /// The aim is the beam that one call would have run with the limits of all calls so far. A last
    /// call has to start that beam anew, so what earlier ones gave to beams is not held against it.
    /// In a loop the widths can only double, which takes about twice the share to get as far.
    pub(super) fn beam_time(&self, share: Share) -> Option<Time> {
        let time = |limit: u64, spent: u64, earlier: u64| {
            let (due, here) = (share.of(self.earlier.of_limits + limit), spent - earlier);
            let left = match self.is_last() {
                true => due.min(limit).saturating_sub(here),
                false => (2 * due)
                    .saturating_sub(spent)
                    .min(limit.saturating_sub(here)),
            };
            Time {
                spent,
                left,
                is_spare: false,
                is_last: self.is_last(),
            }
        };
        let by_clock = self.allowance.micros().map(|limit| {
            let time = time(limit, self.total.beam_micros, self.earlier.beam_micros);
            let rest = limit.saturating_sub(self.now);
            Time {
                left: time.left.min(rest),
                is_spare: time.left >= rest,
                ..time
            }
        });
        let by_nodes = (self.allowance.nodes()).map(|limit| {
            time(
                self.work_of(limit),
                self.total.beam_work,
                self.earlier.beam_work,
            )
        });
        by_clock
            .into_iter()
            .chain(by_nodes)
            .min_by_key(|time| time.left)
    }

    /// Whether the clock has no more left than the beams' `time`. The exact search always has a slice.
    pub(super) fn is_beam_due(&self, time: Time) -> bool {
        let is_due = |limit| self.now + time.left >= limit;
        self.allowance.micros().is_some_and(is_due)
            && self.has_beams_left
            && self.nodes() > 0
            && self.control != Control::ExactOnly
    }

    /// Counts `nodes` that took `work`, reads the clock, and lets the watcher look if that is due.
    pub(super) fn spend(&mut self, nodes: u64, work: u64, bounds: impl FnOnce(u64) -> Bounds) {
        self.total.nodes += nodes;
        self.now = self.allowance.elapsed().max(1);
        self.unwatched_work += work;
        let nodes = self.nodes();
        if self.unwatched_work >= SLICE_WORK
            && !self.is_stopped()
            && let Some(watcher) = &mut self.watcher
        {
            self.unwatched_work = 0;
            (self.control, self.lent_threads) = watcher(bounds(nodes));
        }
    }

    /// The same for the `work` of a beam, or for finding none worth running.
    pub(super) fn spend_on_beam(&mut self, work: Option<u64>, bounds: impl FnOnce(u64) -> Bounds) {
        self.has_beams_left = work.is_some();
        let (work, began) = (work.unwrap_or(0), self.now);
        self.spend(0, work, bounds);
        self.total.beam_work += work;
        self.total.beam_micros += self.allowance.micros().map_or(work, |_| self.now - began);
    }
}
