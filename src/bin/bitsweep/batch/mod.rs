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
use crate::exit::{self, Outcome};
use crate::interrupt;
use crate::kind::Kind;
use crate::report::{Printer, Reporter};
use crate::source::{Input, Source};
use feeder::Feeder;
use inquiry::Inquiry;
use pool::Pool;

pub fn run<G: Kind>(args: &SolveArgs, mut reading: Reading) -> Outcome {
    let is_any_start = reading.take_any_start(args).map_err(exit::fail)?;
    interrupt::catch_signals();
    let inputs = Input::list(&args.files);
    let source = Source { inputs, reading };
    let (again, keep_going) = (source.clone(), args.keep_going);
    let counter = Box::new(move || again.count::<G>(keep_going));
    let reporter = Reporter::new(args, inputs, counter).map_err(exit::fail)?;
    let inquiry = Inquiry::new::<G>(args, is_any_start, reporter.proof_spooler());
    let printer = Printer::new::<G>(args, is_any_start);
    let every_core = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = args.threads.unwrap_or_else(every_core);
    let (pool, queue) = Pool::<G>::new(inquiry, printer, reporter, threads);
    let feeder = RefCell::new(Feeder::new(pool, queue, threads).map_err(exit::fail)?);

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
