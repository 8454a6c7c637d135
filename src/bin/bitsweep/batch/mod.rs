//! Runs `flood` or `escape`: reads the puzzles, has each solved, and reports them in order.

mod parallel;
mod serial;
mod source;
mod stream;
mod worker;

use std::num::NonZero;
use std::thread;

use crate::args::SolveArgs;
use crate::exit::{self, Exit};
use crate::game::Game;
use crate::interrupt::Interrupt;
use crate::report::Reporter;
use source::Source;
pub use source::{Input, Job};
use worker::Worker;

pub fn run<G: Game>(args: &SolveArgs, reading: G::Reading) -> Exit {
    try_run::<G>(args, reading).unwrap_or_else(exit::fail)
}

fn try_run<G: Game>(args: &SolveArgs, reading: G::Reading) -> Result<Exit, String> {
    let inputs = Input::list(&args.files);
    let interrupt = Interrupt::on_ctrl_c();
    let mut worker = Worker::new(args)?;
    let mut reporter = Reporter::new(args, &inputs, &interrupt)?;
    reporter.count_puzzles_with(source::counter::<G>(&inputs, reading));
    worker.prove_into(reporter.proof_spooler());

    let source = Source::<G>::new(&inputs, reading, &interrupt);
    let every_core = || thread::available_parallelism().map_or(1, NonZero::get);
    let input_result = match args.threads.unwrap_or_else(every_core) {
        1 => serial::run(&source, worker, &mut reporter, &interrupt),
        threads => parallel::run(&source, worker, threads, &mut reporter, &interrupt),
    };
    Ok(reporter.finish(input_result.err()))
}
