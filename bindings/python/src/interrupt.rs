//! Ctrl-C during work that does not hold the GIL.
//!
//! Python runs signal handlers only on its main thread, and only when asked. So the calling thread
//! takes the GIL now and then to ask, and tells the other threads if a handler raised.

use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use bitsweep::{Control, Engine};
use pyo3::prelude::*;

/// The time between two looks for a signal. Each may wait for another thread to give up the GIL.
pub const PERIOD: Duration = Duration::from_millis(50);

/// Shared by all the threads of one call.
#[derive(Clone)]
pub struct Interrupt(Arc<State>);

struct State {
    caller: ThreadId,
    last_look: Mutex<Instant>,
    error: OnceLock<PyErr>,
}

impl Interrupt {
    /// For a call that Python made on this thread.
    pub fn new() -> Self {
        Self(Arc::new(State {
            caller: thread::current().id(),
            last_look: Mutex::new(Instant::now()),
            error: OnceLock::new(),
        }))
    }

    /// Whether the work should end.
    pub fn is_raised(&self) -> bool {
        let state = &*self.0;
        if state.error.get().is_none()
            && thread::current().id() == state.caller
            && let Ok(mut last_look) = state.last_look.lock()
            && last_look.elapsed() >= PERIOD
        {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                self.raise(error);
            }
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

    /// The error that ended the work, if any did.
    pub fn result(&self, py: Python<'_>) -> PyResult<()> {
        (self.0.error.get()).map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }
}
