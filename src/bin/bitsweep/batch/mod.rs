//! Runs `flood`, `escape` or `gather`: reads the puzzles, and has each answered and reported.
//!
//! The calling thread reads, and its [`Feeder`] passes the puzzles through the [`pool`] to each
//! thread's [`worker`]. With one thread, it is that worker itself.

mod feeder;
mod inquiry;
mod pool;
mod worker;

use std::cell::RefCell;
use std::num::NonZero;
use std::thread;

use crate::args::{Reading, SolveArgs};
use crate::exit::{self, Exit};
use crate::interrupt;
use crate::kind::Kind;
use crate::report::{Printer, Reporter};
use crate::source::{Input, Source};
use feeder::Feeder;
use inquiry::Inquiry;

pub fn run<G: Kind>(args: &SolveArgs, reading: Reading) -> Exit {
    try_run::<G>(args, reading).unwrap_or_else(exit::fail)
}

fn try_run<G: Kind>(args: &SolveArgs, mut reading: Reading) -> Result<Exit, String> {
    let is_any_start = reading.take_any_start(args)?;
    interrupt::catch_signals();
    let source = Source::new(Input::list(&args.files), reading);
    let (again, keep_going) = (source.clone(), args.keep_going);
    let reporter = Reporter::new(args, &source.inputs, move || again.count::<G>(keep_going))?;
    let inquiry = Inquiry::new::<G>(args, is_any_start, reporter.proof_spooler());
    let printer = Printer::new::<G>(args, is_any_start, &source.inputs);
    let every_core = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = args.threads.unwrap_or_else(every_core);
    let feeder = RefCell::new(Feeder::<G>::new(inquiry, printer, reporter, threads)?);

    let mut input_error = None;
    for item in source.puzzles(&|| feeder.borrow_mut().hold_nothing_back()) {
        match item {
            Err(message) if !keep_going => {
                input_error = Some(message);
                break;
            }
            item => feeder.borrow_mut().take(item),
        }
    }
    Ok(feeder.into_inner().finish(input_error))
}
