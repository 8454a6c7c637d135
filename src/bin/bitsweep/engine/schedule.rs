//! Shares one puzzle's time and nodes between the exact search and the inexact one.
//!
//! The exact search runs in slices of about a millisecond. A puzzle that it solves in the first
//! slice costs nothing more: with no time limit, not even a look at the clock.

use std::time::{Duration, Instant};

use bitsweep::Status;

use super::{Bounds, Limits, Order, Watcher};

/// Nodes before the first look at the clock, when there is no time limit.
const FIRST_SLICE: u64 = 1024;
/// The same under a time limit, where a node of the widest board takes a good part of a slice.
const FIRST_TIMED_SLICE: u64 = 4;
const SLICE_TIME: Duration = Duration::from_millis(1);
/// How long the inexact search may go on after an order to stop.
const GRACE: Duration = Duration::from_millis(150);

/// A search that ends in a proven answer.
pub trait Exact {
    fn run(&mut self, budget: u64) -> Status;
    fn lower_bound(&self) -> usize;
    fn nodes(&self) -> u64;
}

/// A search for ever shorter solutions that proves nothing.
pub trait Inexact {
    /// The length of the best solution so far.
    fn upper_bound(&self) -> Option<usize>;

    /// Makes sure that there is some solution.
    fn find_any(&mut self);

    /// About how long the next round takes if it is not cut down.
    fn next_round_time(&self) -> Duration;

    /// Runs one more round, cut down to fit `time`, and says whether it did. The round is
    /// abandoned when `keep_going` says so.
    fn improve(&mut self, time: Duration, keep_going: &mut dyn FnMut() -> bool) -> bool;

    /// Whether a solution is the answer once it meets the lower bound, with no tie to break.
    fn any_shortest_will_do(&self) -> bool;
}

/// The limits of one puzzle, and when its time began to count.
#[derive(Clone, Copy)]
pub struct Allowance {
    nodes: u64,
    time: Option<(Instant, Duration)>,
}

impl Allowance {
    pub fn starting_now(limits: &Limits) -> Self {
        Self {
            nodes: limits.nodes.unwrap_or(u64::MAX),
            time: limits.time.map(|limit| (Instant::now(), limit)),
        }
    }
}

/// Runs `exact` until it ends or the allowance is spent. If the result is [`Status::Paused`],
/// `inexact` holds a solution.
pub fn run(
    exact: &mut dyn Exact,
    inexact: &mut dyn Inexact,
    allowance: Allowance,
    watcher: &mut dyn Watcher,
) -> Status {
    let slice = match allowance.time {
        Some(_) => FIRST_TIMED_SLICE,
        None => FIRST_SLICE,
    };
    let status = exact.run(slice.min(allowance.nodes.saturating_sub(exact.nodes())));
    if status != Status::Paused {
        return status;
    }
    let (began, limit) = allowance.time.unwrap_or((Instant::now(), Duration::MAX));
    let mut schedule = Schedule {
        exact,
        watcher,
        began,
        // The rest is for printing the answer, and for a slice that overruns.
        deadline: limit - (limit / 16).min(20 * SLICE_TIME),
        next_look: allowance.time.map_or(Duration::ZERO, |_| SLICE_TIME / 4),
        order: Order::Continue,
    };
    let status = schedule.search(inexact, slice, allowance.nodes);
    if status == Status::Paused {
        inexact.find_any();
        schedule.improve_until_deadline(inexact);
    }
    status
}

/// A puzzle past its first slice. All times count from `began`.
struct Schedule<'a> {
    exact: &'a mut dyn Exact,
    watcher: &'a mut dyn Watcher,
    began: Instant,
    deadline: Duration,
    /// When the watcher is next told how things stand.
    next_look: Duration,
    /// What it said last.
    order: Order,
}

impl Schedule<'_> {
    fn search(&mut self, inexact: &mut dyn Inexact, mut slice: u64, node_limit: u64) -> Status {
        let mut has_had_its_turn = false;
        let mut spent_on_display = Duration::ZERO;
        loop {
            let now = self.look(inexact.upper_bound());
            if self.order == Order::Stop || now >= self.deadline || self.exact.nodes() >= node_limit
            {
                return Status::Paused;
            }
            // Some solution is a must, and on the widest boards even that takes milliseconds.
            if now >= self.deadline / 3 {
                inexact.find_any();
            }
            if now >= self.deadline / 4 * 3 && !has_had_its_turn {
                has_had_its_turn = true;
                self.improve_until_deadline(inexact);
                continue;
            }
            if has_had_its_turn && inexact.any_shortest_will_do() && self.bounds_meet(inexact) {
                return Status::Paused;
            }
            // These rounds are only the ones that would run at the end, brought forward, and
            // they never end the search. So a terminal changes no answer.
            if self.order == Order::TightenUpperBound
                && spent_on_display + inexact.next_round_time() <= now / 16
            {
                self.improve(inexact);
                spent_on_display += self.began.elapsed() - now;
            }

            let started = Instant::now();
            let status = self.exact.run(slice.min(node_limit - self.exact.nodes()));
            if status != Status::Paused {
                return status;
            }
            let pace = SLICE_TIME
                .min(self.deadline / 32)
                .div_duration_f64(started.elapsed());
            slice = ((slice as f64 * pace.min(4.0)) as u64).max(1);
        }
    }

    /// Returns the time, and consults the watcher if that is due.
    fn look(&mut self, upper: Option<usize>) -> Duration {
        let now = self.began.elapsed();
        if now >= self.next_look && self.order != Order::Stop {
            self.next_look = now + SLICE_TIME / 2;
            self.order = self.watcher.look(Bounds {
                lower: self.exact.lower_bound(),
                upper,
                nodes: self.exact.nodes(),
            });
            if self.order == Order::Stop {
                self.deadline = self.deadline.min(now + GRACE);
            }
        }
        now
    }

    fn bounds_meet(&self, inexact: &dyn Inexact) -> bool {
        inexact.upper_bound() == Some(self.exact.lower_bound())
    }

    fn improve(&mut self, inexact: &mut dyn Inexact) -> bool {
        let upper = inexact.upper_bound();
        let time = self.deadline.saturating_sub(self.began.elapsed());
        !self.bounds_meet(inexact)
            && inexact.improve(time, &mut || self.look(upper) < self.deadline)
    }

    fn improve_until_deadline(&mut self, inexact: &mut dyn Inexact) {
        while self.improve(inexact) {}
    }
}
