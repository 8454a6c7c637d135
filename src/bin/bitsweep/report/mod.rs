//! Everything that a run of `flood` or `escape` writes, given the answers in input order.

mod layout;
mod progress;
mod proof_file;
mod side_files;

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::args::SolveArgs;
use crate::batch::{Input, Job};
use crate::engine::{Answer, Bounds, Order, Outcome};
use crate::exit::{self, Exit};
use crate::game::Game;
use crate::interrupt::Interrupt;
use crate::picture::{self, SvgFile};
pub use layout::Layout;
use progress::Progress;
pub use proof_file::Spooler;
use proof_file::{ProofFile, Spool};
use side_files::SideFile;

/// Answers are written out when they reach this many bytes...
const FLUSH_BYTES: usize = 32 << 10;
/// ...or this many nodes of work, which is some milliseconds...
const FLUSH_NODES: u64 = 16 << 10;
/// ...or when a slow puzzle keeps them waiting and the last write was this long ago.
const FLUSH_INTERVAL: Duration = Duration::from_millis(5);

/// A job and what came of it.
pub struct Solved<G: Game> {
    pub job: Job<G>,
    pub answer: Answer<G::Move>,
    pub proof: Option<Box<io::Result<Spool>>>,
}

pub struct Reporter<'run> {
    args: &'run SolveArgs,
    inputs: &'run [Input],
    interrupt: &'run Interrupt,
    /// Output not yet written.
    pending: String,
    pending_nodes: u64,
    flushed: Instant,
    output_is_closed: bool,
    /// Whether somebody types the puzzles, and so needs the terminal back after each answer.
    interactive: bool,
    progress: Progress,
    proof: SideFile<ProofFile>,
    svg: SideFile<SvgFile>,
    began: Instant,
    reported: u64,
    nodes: u64,
    exit: Exit,
}

impl<'run> Reporter<'run> {
    pub fn new(
        args: &'run SolveArgs,
        inputs: &'run [Input],
        interrupt: &'run Interrupt,
    ) -> Result<Self, String> {
        side_files::check_paths(args, inputs)?;
        let began = Instant::now();
        let mut reporter = Self {
            args,
            inputs,
            interrupt,
            pending: String::new(),
            pending_nodes: 0,
            flushed: began,
            output_is_closed: false,
            interactive: inputs.iter().any(Input::is_typed),
            progress: Progress::new(),
            proof: SideFile::none(),
            svg: SideFile::none(),
            began,
            reported: 0,
            nodes: 0,
            exit: Exit::Proven,
        };
        // Either may be a named pipe that has no reader yet.
        interrupt.while_blocked(|| {
            if let Some(path) = &args.proof {
                let created = SideFile::create(path, "the proof", ProofFile::create);
                let result = created.map(|file| reporter.proof = file);
                reporter.check(result);
            }
            if let Some(path) = &args.svg {
                let created = SideFile::create(path, "the picture", SvgFile::create);
                let result = created.map(|file| reporter.svg = file);
                reporter.check(result);
            }
        });
        Ok(reporter)
    }

    pub fn count_puzzles_with(&mut self, counter: impl FnOnce() -> Option<u64> + Send + 'static) {
        self.progress.count_with(Box::new(counter));
    }

    pub fn proof_spooler(&self) -> Option<Spooler> {
        self.proof.get().map(ProofFile::spooler)
    }

    /// How many puzzles have been reported, which is the index of the next one due.
    pub fn reported(&self) -> u64 {
        self.reported
    }

    pub fn report<G: Game>(&mut self, Solved { job, answer, proof }: Solved<G>) {
        self.reported += 1;
        self.nodes += answer.nodes;
        if self.output_is_closed {
            return;
        }
        let name = &self.inputs[job.input].name;
        if let Some(notice) = &job.located.notice {
            self.say(format_args!("{name}:{}: {}", notice.line, notice.message));
        }

        let puzzle = &job.located.puzzle;
        let layout = match self.args {
            SolveArgs { json: true, .. } => Layout::Json,
            SolveArgs { moves: true, .. } => Layout::Moves,
            _ => G::JUDGE_LAYOUT,
        };
        layout.write(puzzle, &answer, job.index == 0, &mut self.pending);
        if self.args.show || self.svg.get().is_some() {
            self.draw(&job, &answer);
        }
        if let Some(why) = shortfall(&answer) {
            self.exit = self.exit.max(Exit::Unproven);
            let (line, number) = (job.located.line, self.reported);
            self.say(format_args!("{name}:{line}: {} {number} {why}", G::NOUN));
        }
        if let Some(section) = proof {
            let result = self.proof.write(|file| file.append((*section)?));
            self.check(result);
        }

        if self.interactive {
            self.progress.clear();
        }
        self.pending_nodes += answer.nodes;
        if self.pending.len() >= FLUSH_BYTES || self.pending_nodes >= FLUSH_NODES {
            self.flush();
        }
    }

    /// Notes that the puzzle at `index` is taking a while, and says what its search should do.
    pub fn still_working(&mut self, index: u64, bounds: Bounds) -> Order {
        if self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.write_pending();
        }
        if index != self.reported {
            return Order::Continue;
        }
        self.progress.update(self.reported, Some(bounds));
        match self.progress.is_shown() {
            true => Order::TightenUpperBound,
            false => Order::Continue,
        }
    }

    /// Writes out the answers so far.
    pub fn flush(&mut self) {
        if !self.pending.is_empty() && !self.interactive {
            self.progress.update(self.reported, None);
        }
        self.write_pending();
    }

    /// Ends the run, which `input_error` has cut short if there is one.
    pub fn finish(mut self, input_error: Option<String>) -> Exit {
        self.progress.clear();
        self.write_pending();
        let elapsed = self.began.elapsed();

        let interrupted = self.interrupt.is_raised() && !self.output_is_closed;
        // A run that failed before its first answer must not replace earlier files.
        if self.reported > 0 || (input_error.is_none() && !interrupted) {
            let result = self.proof.finish(ProofFile::finish);
            self.check(result);
            let result = self.svg.finish(SvgFile::finish);
            self.check(result);
        }

        if interrupted {
            self.exit = self.exit.max(Exit::Unproven);
            self.say(format_args!(
                "interrupted after {}",
                count(self.reported, "puzzle")
            ));
        }
        if self.args.stats {
            let seconds = elapsed.as_secs_f64();
            self.say(format_args!(
                "{}, {}, {seconds:.6} s, {:.0} nodes/s",
                count(self.reported, "puzzle"),
                count(self.nodes, "node"),
                self.nodes as f64 / seconds.max(f64::MIN_POSITIVE)
            ));
        }
        if let Some(message) = input_error.filter(|_| !self.output_is_closed) {
            self.check(Err(message));
        }
        self.exit
    }

    fn draw<G: Game>(&mut self, job: &Job<G>, answer: &Answer<G::Move>) {
        let moves = count(answer.length as u64, "move");
        let verdict = match answer.outcome {
            Outcome::Optimal => format!("{moves}, optimal"),
            Outcome::Bounded => format!("{moves}, at least {} needed", answer.lower_bound),
            Outcome::Sealed(cell) => format!("the walker at {cell} is sealed in"),
        };
        let title = format!("{} {}: {verdict}", G::NOUN, job.index + 1);
        let story = job.located.puzzle.story(&answer.moves, title);
        if self.args.show {
            let mut drawing = Vec::new();
            picture::show(&story, &mut drawing).expect("writing to memory cannot fail");
            self.pending.push_str(&String::from_utf8_lossy(&drawing));
        }
        let result = self.svg.write(|file| file.add(&story));
        self.check(result);
    }

    fn write_pending(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        self.progress.suspend(|| {
            let mut out = io::stdout().lock();
            let written = out.write_all(self.pending.as_bytes());
            if let Err(error) = written.and_then(|()| out.flush()) {
                self.exit = self.exit.max(exit::output_failed(&error));
                self.output_is_closed = true;
                self.interrupt.raise();
            }
        });
        self.pending.clear();
        self.pending_nodes = 0;
        self.flushed = Instant::now();
    }

    /// Prints a line on standard error, after the answers that came before it.
    fn say(&mut self, message: impl Display) {
        self.write_pending();
        self.progress.suspend(|| exit::say(message));
    }

    fn check(&mut self, result: Result<(), String>) {
        if let Err(message) = result {
            self.exit = Exit::Failed;
            self.say(message);
        }
    }
}

/// Why an answer is not a proven optimum, if it is not.
fn shortfall<M>(answer: &Answer<M>) -> Option<String> {
    let (length, lower_bound) = (answer.length, answer.lower_bound);
    match answer.outcome {
        Outcome::Optimal => None,
        Outcome::Bounded if lower_bound == length => Some(format!(
            "is not proven in full: {length} moves is the shortest length, \
             but another sequence of that length may come first"
        )),
        Outcome::Bounded => Some(format!(
            "is not proven optimal: the shortest solution has {lower_bound} to {length} moves"
        )),
        Outcome::Sealed(cell) => Some(format!(
            "is unsolvable: the walker at {cell} (counted from 0) is sealed in"
        )),
    }
}

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
