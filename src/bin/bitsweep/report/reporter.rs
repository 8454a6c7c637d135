//! Puts printouts in input order, writes them, and keeps the run's account.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use bitsweep::Bounds;

use super::destination::Destination;
use super::printout::{Aside, Printout};
use super::progress::{Counter, Progress};
use super::proof_file::{ProofFile, Spooler};
use super::side_files::{self, SideFile};
use super::svg_file::SvgFile;
use crate::args::SolveArgs;
use crate::exit::{self, Exit, count};
use crate::interrupt;
use crate::source::Input;

/// Answers are written out when they reach this many bytes...
const FLUSH_BYTES: usize = 32 << 10;
/// ...or this many nodes of work, which is some milliseconds...
const FLUSH_NODES: u64 = 16 << 10;
/// ...or when a slow puzzle keeps them waiting and the last write was this long ago.
const FLUSH_INTERVAL: Duration = Duration::from_millis(5);

pub struct Reporter {
    /// Printouts that wait for earlier ones, by the index of their first puzzle.
    early: BTreeMap<u64, Printout>,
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
    prints_stats: bool,
    began: Instant,
    reported: u64,
    answered: u64,
    nodes: u64,
    exit: Exit,
}

impl Reporter {
    /// `counter` gives the number of puzzles, should the progress line come to need it.
    pub fn new(args: &SolveArgs, inputs: &[Input], counter: Counter) -> Result<Self, String> {
        side_files::check_paths(args, inputs)?;
        // Either may be a named pipe with no reader yet. No temporary file exists during the wait.
        let [proof, svg] = interrupt::while_blocked(|| {
            [&args.proof, &args.svg]
                .map(|path| path.as_deref().map(|at| (at, Destination::open(at))))
        });
        let (began, mut exit) = (Instant::now(), Exit::Proven);
        Ok(Self {
            early: BTreeMap::new(),
            pending: String::new(),
            pending_nodes: 0,
            flushed: began,
            output_is_closed: false,
            interactive: inputs.iter().any(Input::is_typed),
            progress: Progress::new(counter),
            proof: SideFile::new(proof, "the proof", ProofFile::new, &mut exit),
            svg: SideFile::new(svg, "the picture", SvgFile::new, &mut exit),
            prints_stats: args.stats,
            began,
            reported: 0,
            answered: 0,
            nodes: 0,
            exit,
        })
    }

    pub fn proof_spooler(&self) -> Option<Spooler> {
        self.proof.file.as_ref().map(ProofFile::spooler)
    }

    /// How many puzzles have been reported, which is the index of the next one due.
    pub fn reported(&self) -> u64 {
        self.reported
    }

    /// Takes a printout, and reports all that no longer wait for an earlier one.
    pub fn take(&mut self, printout: Printout) {
        self.early.insert(printout.first, printout);
        while let Some(next) = self.early.remove(&self.reported) {
            self.report(next);
        }
    }

    /// Notes that the puzzle at `index` is taking a while.
    pub fn still_working(&mut self, index: u64, bounds: Bounds) {
        if self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.write_pending();
        }
        if index == self.reported {
            self.progress.update(self.reported, Some(bounds));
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
    pub fn finish(&mut self, input_error: Option<String>) -> Exit {
        self.progress.clear();
        self.write_pending();
        let elapsed = self.began.elapsed();

        let interrupted = interrupt::is_raised() && !self.output_is_closed;
        let has_failed = input_error.is_some() || interrupted || self.answered < self.reported;
        // A run that failed before its first answer must not replace earlier files.
        if self.answered > 0 || !has_failed {
            let result = self.proof.finish(ProofFile::finish);
            self.check(result);
            let result = self.svg.finish(SvgFile::finish);
            self.check(result);
        }
        (self.proof.file, self.svg.file) = (None, None);

        let puzzles = count(self.reported, "puzzle");
        if interrupted {
            self.exit = self.exit.max(Exit::Unproven);
            self.say(format_args!("interrupted after {puzzles}"));
        }
        if self.prints_stats {
            let seconds = elapsed.as_secs_f64();
            self.say(format_args!(
                "{puzzles}, {}, {seconds:.6} s, {:.0} nodes/s",
                count(self.nodes, "node"),
                self.nodes as f64 / seconds.max(f64::MIN_POSITIVE)
            ));
        }
        if let Some(message) = input_error.filter(|_| !self.output_is_closed) {
            self.check(Err(message));
        }
        self.exit
    }

    fn report(&mut self, printout: Printout) {
        self.reported += printout.count;
        self.answered += printout.answered;
        self.nodes += printout.nodes;
        let mut taken = 0;
        for (offset, aside) in printout.asides {
            if self.output_is_closed {
                return;
            }
            self.pending.push_str(&printout.text[taken..offset]);
            taken = offset;
            let result = match aside {
                Aside::Remark(message, exit) => {
                    self.exit = self.exit.max(exit);
                    self.say(message);
                    Ok(())
                }
                Aside::Picture(story) => self.svg.write(|file| file.add(&story)),
                Aside::Proof(section) => self.proof.write(|file| file.append((*section)?)),
            };
            self.check(result);
        }
        self.pending.push_str(&printout.text[taken..]);

        if self.interactive {
            self.progress.clear();
        }
        self.pending_nodes += printout.nodes;
        if self.pending.len() >= FLUSH_BYTES || self.pending_nodes >= FLUSH_NODES {
            self.flush();
        }
    }

    fn write_pending(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        if !self.output_is_closed {
            let written = self.progress.suspend(|| {
                let mut out = io::stdout().lock();
                let written = out.write_all(self.pending.as_bytes());
                (written.and_then(|()| out.flush())).map_err(exit::output_failed)
            });
            if let Err(exit) = written {
                self.exit = self.exit.max(exit);
                self.output_is_closed = true;
                interrupt::raise();
            }
        }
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
