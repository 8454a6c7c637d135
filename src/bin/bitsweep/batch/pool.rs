//! What the threads of a run share: the queues of work, and the reporter.
//!
//! Puzzles travel in chunks, so that those which take microseconds do not each pay for a queue.
//! A worker whose chunk proves slow returns the puzzles that it has not begun, one by one, and
//! these go first. So one hard puzzle keeps no other waiting.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicIsize, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};

use crossbeam_channel::{Receiver, Sender, bounded, select_biased, unbounded};

use super::inquiry::Inquiry;
use crate::interrupt;
use crate::kind::Kind;
use crate::report::{Printer, Printout, Reporter};
use crate::source::Item;

pub const NO_POISON: &str = "a panic on any thread ends the process";

/// Puzzles that follow one another in the input, each with the number of puzzles before it.
pub type Chunk<G> = VecDeque<(u64, Item<G>)>;

type Channel<T> = (Sender<T>, Receiver<T>);

pub struct Pool<G: Kind> {
    pub inquiry: Inquiry,
    pub printer: Printer,
    reporter: Mutex<Reporter>,
    fresh: Receiver<Chunk<G>>,
    returned: Channel<Chunk<G>>,
    /// The threads that neither have a puzzle nor are lent to one. Below zero, some must be given back.
    pub idle_threads: AtomicIsize,
    /// The number of reported puzzles at which the reading thread wants the `alarm`.
    awaited: AtomicU64,
    alarm: Channel<()>,
}

impl<G: Kind> Pool<G> {
    /// Also gives the end of the queue that takes chunks. Dropping that lets the workers go.
    pub fn new(
        inquiry: Inquiry,
        printer: Printer,
        reporter: Reporter,
        threads: usize,
    ) -> (Self, Sender<Chunk<G>>) {
        let (sender, fresh) = unbounded();
        let pool = Self {
            inquiry,
            printer,
            reporter: Mutex::new(reporter),
            fresh,
            returned: unbounded(),
            idle_threads: AtomicIsize::new(threads as isize),
            awaited: AtomicU64::new(u64::MAX),
            alarm: bounded(1),
        };
        (pool, sender)
    }

    pub fn reporter(&self) -> MutexGuard<'_, Reporter> {
        self.reporter.lock().expect(NO_POISON)
    }

    /// The reporter, unless another thread has it. That one may be stuck on a full pipe.
    pub fn idle_reporter(&self) -> Option<MutexGuard<'_, Reporter>> {
        self.reporter.try_lock().ok()
    }

    /// Waits for work. `None` means that no more will come.
    pub fn claim(&self) -> Option<Chunk<G>> {
        select_biased! {
            recv(self.returned.1) -> chunk => chunk.ok(),
            recv(self.fresh) -> chunk => chunk.ok(),
        }
    }

    /// Whether any puzzle waits for a thread.
    pub fn has_puzzles(&self) -> bool {
        !(self.fresh.is_empty() && self.returned.1.is_empty())
    }

    /// Leaves these puzzles to whichever threads are free first.
    pub fn give_back(&self, chunk: &mut Chunk<G>) {
        for job in chunk.drain(..) {
            (self.returned.0.send([job].into())).expect("the pool holds both ends");
        }
    }

    /// Reports a printout in its turn. With `flush`, what is due is written at once.
    pub fn hand_in(&self, printout: Printout, flush: bool) {
        if printout.count == 0 {
            return;
        }
        let mut reporter = self.reporter();
        reporter.take(printout);
        if flush {
            reporter.flush();
        }
        if reporter.reported() >= self.awaited.load(Ordering::Relaxed) || interrupt::is_raised() {
            self.awaited.store(u64::MAX, Ordering::Relaxed);
            // An alarm that is ringing already does as well.
            let _ = self.alarm.0.try_send(());
        }
    }

    /// Waits until `count` puzzles are reported, or for an interrupt.
    pub fn wait_until_reported(&self, count: u64) {
        // A worker that takes the reporter after the look below sees this too.
        self.awaited.store(count, Ordering::Relaxed);
        while !interrupt::is_raised() && self.reporter().reported() < count {
            let _ = self.alarm.1.recv_timeout(interrupt::POLL_INTERVAL);
        }
    }
}
