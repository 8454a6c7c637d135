//! A batch that reads its puzzles and gives its answers as it goes.
//!
//! Only the thread that iterates touches Python. It keeps a bounded queue of tasks ahead of its
//! workers, and each task has a channel for its answer, which keeps the order.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};

use bitsweep::Engine;
use pyo3::exceptions::{PyException, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator};

use crate::answer::Answer;
use crate::board_input::BoardReader;
use crate::call::Call;
use crate::engine;
use crate::interrupt::{Interrupt, PERIOD, searcher};
use crate::job::Job;
use crate::maze_input::MazeReader;
use crate::options::{Options, aim_of};
use crate::puzzles::{Puzzle, Reader, at_index, iterate};
use crate::rows::text_of;
use crate::solve::with_answers;

/// The puzzles that are read ahead for each thread, so that one slow puzzle seldom idles the others.
const AHEAD: usize = 64;

type Task = Box<dyn FnOnce(&mut Engine) + Send>;
type Pending = Receiver<io::Result<Answer>>;
/// Reads the next puzzle and queues its task, unless the puzzles have ended.
type Feed = Box<dyn FnMut(Python<'_>) -> PyResult<Option<Pending>> + Send>;

/// The iterator that stream gives.
#[pyclass(frozen, module = "bitsweep._native")]
pub struct Stream(Mutex<State>);

struct State {
    /// It holds the queue open, so the workers end with it.
    feed: Option<Feed>,
    pending: VecDeque<Pending>,
    most_pending: usize,
    /// Why the puzzles ended early. It is raised after the answers before it.
    input_error: Option<PyErr>,
    interrupt: Interrupt,
}

/// An iterator over the answers that batch would give, which reads the puzzles as it needs them.
///
/// It takes what batch does. The puzzles may be endless, and memory stays flat.
#[pyfunction]
#[pyo3(signature = (game, puzzles, **options))]
pub fn stream<'py>(
    game: &Bound<'py, PyAny>,
    puzzles: &Bound<'py, PyAny>,
    options: Option<Bound<'py, PyDict>>,
) -> PyResult<Stream> {
    let (aim, mut options) = (aim_of(game)?, Options::new(options));
    let state = match aim {
        None => State::new(BoardReader::new(&mut options)?, puzzles, options),
        Some(aim) => State::new(MazeReader::new(aim, &mut options)?, puzzles, options),
    };
    Ok(Stream(Mutex::new(state?)))
}

#[pymethods]
impl Stream {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Answer>> {
        let busy = |_| PyRuntimeError::new_err("the stream is in use by another call");
        self.0.try_lock().map_err(busy)?.next(py)
    }
}

impl State {
    fn new<R: Reader>(
        reader: R,
        puzzles: &Bound<'_, PyAny>,
        options: Options<'_>,
    ) -> PyResult<Self> {
        let Call {
            job,
            interrupt,
            positions,
            threads,
        } = Call::for_many(reader, options)?;
        let mut source = match text_of(puzzles)? {
            Some(text) => Source::Read(positions.of_text(puzzles.py(), &text).into_iter()),
            None => Source::Iterator(iterate(puzzles)?.unbind()),
        };
        let (tasks, its_interrupt, mut index) =
            (hire(threads, job, &interrupt)?, interrupt.clone(), 0);
        let feed = move |py: Python<'_>| {
            let puzzle = match &mut source {
                Source::Read(puzzles) => puzzles.next(),
                Source::Iterator(puzzles) => {
                    (puzzles.bind(py).clone().next()).map(|puzzle| positions.one(&puzzle?))
                }
            };
            let puzzle = puzzle
                .transpose()
                .map_err(|error| at_index(py, index, error))?;
            index += 1;
            Ok(puzzle.map(|puzzle| queue(&tasks, job, puzzle, its_interrupt.clone())))
        };
        Ok(Self {
            feed: Some(Box::new(feed)),
            pending: VecDeque::new(),
            most_pending: threads * AHEAD,
            input_error: None,
            interrupt,
        })
    }

    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Answer>> {
        self.read_ahead(py);
        loop {
            if self.pending.is_empty() {
                return self.input_error.take().map_or(Ok(None), Err);
            }
            self.interrupt.look(py);
            if let Err(error) = self.interrupt.result(py) {
                return Err(self.end(py, error));
            }
            let ready = self.pending[0].try_recv();
            let wait = |pending: &mut VecDeque<Pending>| pending[0].recv_timeout(PERIOD);
            let pending = &mut self.pending;
            let outcome = ready.or_else(|_| py.detach(|| wait(pending)));
            if !matches!(outcome, Err(RecvTimeoutError::Timeout)) {
                self.pending.pop_front();
                let lost = |_| PyRuntimeError::new_err("a search ended without an answer");
                return Ok(Some(outcome.map_err(lost)??));
            }
        }
    }

    fn read_ahead(&mut self, py: Python<'_>) {
        while self.pending.len() < self.most_pending
            && let Some(feed) = &mut self.feed
        {
            match feed(py) {
                Ok(Some(pending)) => self.pending.push_back(pending),
                Ok(None) => self.feed = None,
                Err(error) => {
                    // Ctrl-C inside the user's iterator must not wait for the searches under way.
                    if !error.is_instance_of::<PyException>(py) {
                        self.interrupt.raise(error.clone_ref(py));
                    }
                    (self.feed, self.input_error) = (None, Some(error));
                }
            }
        }
    }

    /// Gives `error` the answers that have not been handed out, once the workers have stopped.
    fn end(&mut self, py: Python<'_>, error: PyErr) -> PyErr {
        (self.feed, self.input_error) = (None, None);
        let pending = std::mem::take(&mut self.pending).into_iter();
        let answers = py.detach(|| {
            pending
                .map_while(|answer| answer.recv().ok()?.ok())
                .collect()
        });
        with_answers(py, error, answers)
    }
}

impl Drop for State {
    fn drop(&mut self) {
        (self.interrupt).raise(PyRuntimeError::new_err("the stream is gone"));
    }
}

enum Source<P> {
    /// The puzzles of one text, up to the first bad one.
    Read(std::vec::IntoIter<PyResult<P>>),
    Iterator(Py<PyIterator>),
}

/// Starts as many of `threads` workers as there is room for, and at least one.
fn hire(threads: usize, job: Job, interrupt: &Interrupt) -> PyResult<Sender<Task>> {
    let (sender, tasks) = mpsc::channel::<Task>();
    let tasks = Arc::new(Mutex::new(tasks));
    let start = || -> PyResult<()> {
        let (mut engine, tasks) = (engine::new(job.memory)?, Arc::clone(&tasks));
        interrupt.watch(&mut engine);
        let next = move || tasks.lock().ok()?.recv().ok();
        searcher().spawn(move || std::iter::from_fn(next).for_each(|task| task(&mut engine)))?;
        Ok(())
    };
    start()?;
    let _ = (1..threads).try_for_each(|_| start());
    Ok(sender)
}

fn queue(tasks: &Sender<Task>, job: Job, puzzle: impl Puzzle, interrupt: Interrupt) -> Pending {
    let (sender, pending) = mpsc::sync_channel(1);
    // If either send fails, the other end has gone and nobody waits for it.
    let _ = tasks.send(Box::new(move |engine| {
        if !interrupt.is_raised() {
            engine.forget();
            let _ = sender.send(job.ask(engine, puzzle));
        }
    }));
    pending
}
