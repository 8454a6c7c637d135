//! Puts one question to the engine for each puzzle, on one thread or several, without the GIL.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, mpsc};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use bitsweep::{Engine, Game, Limits, Question, Reply, proof};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::answer::Answer;
use crate::interrupt::{Interrupt, PERIOD};
use crate::options::{self, Options, bad};
use crate::puzzles::{Positions, Puzzle, Reader};

const MAX_THREADS: usize = 1024;

/// An engine with the default memory, left by an earlier call. Mapping a new one costs many times
/// what a small puzzle does.
static SPARE: Mutex<Option<Engine>> = Mutex::new(None);
/// An engine is kept only after work this brief, which can have touched little of its memory.
const BRIEF: Duration = Duration::from_millis(5);

/// Exchanges `engine` with the spare one. The GIL keeps a fork from copying the lock while it is held.
fn swap_spare(_: Python<'_>, engine: Option<Engine>) -> Option<Engine> {
    mem::replace(&mut *SPARE.lock().ok()?, engine)
}

pub fn one<'py, R: Reader>(
    reader: &R,
    puzzle: &Bound<'py, PyAny>,
    mut options: Options<'py>,
) -> PyResult<Answer> {
    let positions = Positions::new(puzzle.py(), reader, &mut options)?;
    let threads = threads(&mut options)?.unwrap_or(1);
    let mut job = Job::new(options)?;
    job.limits = job.limits.and_threads(threads);
    let mut answers = job.run(puzzle.py(), vec![positions.one(puzzle)?], 1)?;
    Ok(answers.remove(0))
}

pub fn many<'py, R: Reader>(
    reader: &R,
    puzzles: &Bound<'py, PyAny>,
    mut options: Options<'py>,
) -> PyResult<Bound<'py, PyList>> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = threads(&mut options)?.unwrap_or_else(cores);
    let positions = Positions::new(puzzles.py(), reader, &mut options)?;
    let job = Job::new(options)?;
    let py = puzzles.py();
    PyList::new(py, job.run(py, positions.many(puzzles)?, threads)?)
}

fn threads(options: &mut Options<'_>) -> PyResult<Option<usize>> {
    options.convert("threads", &format!("1 to {MAX_THREADS}"), |threads| {
        (threads.extract().ok()).filter(|threads| (1..=MAX_THREADS).contains(threads))
    })
}

/// What to find out about each puzzle, and what that may cost.
struct Job {
    question: Question,
    is_proving: bool,
    limits: Limits,
    memory: Option<usize>,
}

impl Job {
    /// Takes the last of the options.
    fn new(mut options: Options<'_>) -> PyResult<Self> {
        let asked = (options.flag("hints")?, options.whole("within")?);
        let is_proving = options.flag("proof")?;
        let question = match (asked, is_proving) {
            ((false, None), _) => Question::Shortest,
            ((true, None), false) => Question::Hints,
            ((false, Some(moves)), false) => Question::Within(moves),
            _ => return Err(bad("expected at most one of hints, within and proof")),
        };
        let job = Self {
            question,
            is_proving,
            limits: options.limits(None)?,
            memory: options.whole("memory")?,
        };
        options.finish()?;
        Ok(job)
    }

    /// An answer for each puzzle. An exception that interrupts the work carries those found so far.
    fn run<P: Puzzle>(
        &self,
        py: Python<'_>,
        puzzles: Vec<P>,
        threads: usize,
    ) -> PyResult<Vec<Answer>> {
        let (interrupt, next) = (Interrupt::new(), AtomicUsize::new(0));
        let replies: Vec<_> = puzzles.iter().map(|_| OnceLock::new()).collect();
        let work = |engine: &mut Engine| {
            interrupt.watch(engine);
            while !interrupt.is_raised()
                && let index = next.fetch_add(1, Ordering::Relaxed)
                && let Some(puzzle) = puzzles.get(index)
            {
                match self.ask(engine, puzzle.game()) {
                    Ok(reply) => drop(replies[index].set(reply)),
                    Err(error) => interrupt.raise(error.into()),
                }
            }
        };
        let spare = self.memory.is_none().then(|| swap_spare(py, None));
        let mut engine = spare
            .flatten()
            .map_or_else(|| options::engine(self.memory), Ok)?;
        let began = Instant::now();
        py.detach(|| {
            thread::scope(|scope| {
                // Nothing is sent: the channel closes when the last helper has ended.
                let (working, ended) = mpsc::channel::<()>();
                for _ in 1..threads.min(puzzles.len()) {
                    // With no room for a helper, the threads that there are do its share.
                    let Ok(mut engine) = options::engine(self.memory) else {
                        break;
                    };
                    let (work, working) = (&work, working.clone());
                    let _ = thread::Builder::new().spawn_scoped(scope, move || {
                        work(&mut engine);
                        drop(working);
                    });
                }
                drop(working);
                work(&mut engine);
                while ended.recv_timeout(PERIOD) == Err(mpsc::RecvTimeoutError::Timeout) {
                    interrupt.is_raised();
                }
            });
        });

        if self.memory.is_none() && began.elapsed() < BRIEF {
            swap_spare(py, Some(engine));
        }

        // Puzzles are taken in order and each one taken is answered, so only the last ones lack a reply.
        let answers = (puzzles.into_iter().zip(replies))
            .map_while(|(puzzle, reply)| Some(Answer::new(puzzle, reply.into_inner()?)))
            .collect();
        match interrupt.result(py) {
            Ok(()) => Ok(answers),
            Err(error) => {
                error.value(py).setattr("answers", answers)?;
                Err(error)
            }
        }
    }

    /// The reply, and its proof if that is wanted.
    fn ask<G: Game>(
        &self,
        engine: &mut Engine,
        game: &G,
    ) -> io::Result<(Reply<G::Move>, Option<String>)> {
        // So that an answer does not depend on which puzzles its thread had before.
        engine.forget();
        if !self.is_proving {
            return Ok((engine.ask(game, self.question, self.limits), None));
        }
        let mut text = Vec::new();
        proof::write_version(&mut text, proof::version(game))?;
        let answer = engine.prove(game, self.limits, &mut text)?;
        proof::write_footer(&mut text, 1)?;
        let proof = String::from_utf8(text).map_err(io::Error::other)?;
        Ok((answer.into(), Some(proof)))
    }
}
