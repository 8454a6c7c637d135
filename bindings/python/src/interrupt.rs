//! Ctrl-C and the option `cancel`, during work that does not hold the GIL.
//!
//! Python runs signal handlers only on its main thread, and only when asked. So the calling thread
//! takes the GIL now and then to ask, and tells the other threads if the work is to end.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use bitsweep::{Control, Engine};
use pyo3::prelude::*;

use crate::options::Options;

pyo3::import_exception!(concurrent.futures, CancelledError);

/// The time between two looks for a signal. Each may wait for another thread to give up the GIL.
pub const PERIOD: Duration = Duration::from_millis(50);
/// The stack of a thread that searches, whatever the environment asks for.
const STACK_BYTES: usize = 8 << 20;

pub fn searcher() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// Shared by all the threads of one call.
#[derive(Clone)]
pub struct Interrupt(Arc<State>);

struct State {
    caller: ThreadId,
    /// The `is_set` of the caller's event.
    is_cancelled: Option<Py<PyAny>>,
    last_look: Mutex<Instant>,
    error: OnceLock<PyErr>,
}

impl Interrupt {
    /// For a call that Python made on this thread.
    pub fn new(options: &mut Options<'_>) -> PyResult<Self> {
        let is_cancelled = options.convert("cancel", "a threading.Event", |event| {
            event.getattr("is_set").ok().map(Bound::unbind)
        })?;
        Ok(Self(Arc::new(State {
            caller: thread::current().id(),
            is_cancelled,
            last_look: Mutex::new(Instant::now()),
            error: OnceLock::new(),
        })))
    }

    /// Ends the work if a signal's handler raises, or the caller has cancelled it.
    pub fn look(&self, py: Python<'_>) {
        let look = || match &self.0.is_cancelled {
            Some(is_cancelled) if is_cancelled.call0(py)?.is_truthy(py)? => {
                Err(CancelledError::new_err("the search was cancelled"))
            }
            _ => py.check_signals(),
        };
        if self.0.error.get().is_none()
            && let Err(error) = look()
        {
            self.raise(error);
        }
    }

    /// Whether the work should end.
    pub fn is_raised(&self) -> bool {
        let state = &*self.0;
        if state.error.get().is_none()
            && thread::current().id() == state.caller
            && let Ok(mut last_look) = state.last_look.lock()
            && last_look.elapsed() >= PERIOD
        {
            Python::try_attach(|py| self.look(py));
            *last_look = Instant::now();
        }
        state.error.get().is_some()
    }

    /// Ends the work. The first error is the one that Python gets.
    pub fn raise(&self, error: PyErr) {
        let _ = self.0.error.set(error);
    }

    /// Makes the searches of `engine` end with the work.
    pub fn watch(&self, engine: &mut Engine) {
        let interrupt = self.clone();
        engine.watch(move |_| match interrupt.is_raised() {
            true => Control::Stop,
            false => Control::Continue,
        });
    }

    /// Waits for threads that each hold a sender of `ended`, and send nothing.
    pub fn wait(&self, ended: &Receiver<()>) {
        while ended.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
            self.is_raised();
        }
    }

    /// Does `work` without the GIL. If it `is_deep`, it gets a thread of its own, since the caller's
    /// stack may be as small as 128 KiB.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        is_deep: bool,
        work: impl FnOnce() -> T + Send,
    ) -> PyResult<T> {
        self.look(py);
        if !is_deep {
            return Ok(py.detach(work));
        }
        py.detach(|| {
            thread::scope(|scope| {
                let (working, ended) = mpsc::channel();
                let worker = searcher().spawn_scoped(scope, move || {
                    let _working = working;
                    work()
                })?;
                self.wait(&ended);
                Ok(worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }

    /// The error that ended the work, if any did.
    pub fn result(&self, py: Python<'_>) -> PyResult<()> {
        (self.0.error.get()).map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }
}
