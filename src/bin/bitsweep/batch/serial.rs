//! Solves a batch on the calling thread, each puzzle as soon as it is read.

use super::source::{Consumer, Job, Source};
use super::worker::Worker;
use crate::engine::{Bounds, Order};
use crate::game::Game;
use crate::interrupt::Interrupt;
use crate::report::Reporter;

/// Returns the input's error, if it has one, after reporting every puzzle before it.
pub fn run<G: Game>(
    source: &Source<G>,
    worker: Worker,
    reporter: &mut Reporter,
    interrupt: &Interrupt,
) -> Result<(), String> {
    source.feed(&mut Serial {
        worker,
        reporter,
        interrupt,
    })
}

struct Serial<'a, 'run> {
    worker: Worker,
    reporter: &'a mut Reporter<'run>,
    interrupt: &'a Interrupt,
}

impl<G: Game> Consumer<G> for Serial<'_, '_> {
    fn take(&mut self, job: Job<G>) {
        let index = job.index;
        let solved = self.worker.solve(job, &mut |bounds: Bounds| {
            let order = self.reporter.still_working(index, bounds);
            match self.interrupt.is_raised() {
                true => Order::Stop,
                false => order,
            }
        });
        self.reporter.report(solved);
    }

    fn before_waiting(&mut self) {
        self.reporter.flush();
    }
}
