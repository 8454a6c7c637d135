//! The engines that a call can search with: the user's own, a spare one, or a new one.

use std::mem;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::options::Options;

/// An engine with the default memory, left by an earlier call. Mapping a new one costs many times
/// what a small puzzle does.
static SPARE: Mutex<Option<bitsweep::Engine>> = Mutex::new(None);
/// An engine is kept only after work this brief, which can have touched little of its memory.
const BRIEF: Duration = Duration::from_millis(5);

/// An engine with `memory` bytes, or with the default.
pub fn new(memory: Option<usize>) -> PyResult<bitsweep::Engine> {
    let Some(bytes) = memory else {
        return Ok(bitsweep::Engine::new());
    };
    bitsweep::Engine::with_memory(bytes)
        .ok_or_else(|| PyMemoryError::new_err(format!("no room for a memory of {bytes} bytes")))
}

/// Exchanges `engine` with the spare one. The GIL keeps a fork from copying the lock while it is held.
fn swap_spare(_: Python<'_>, engine: Option<bitsweep::Engine>) -> Option<bitsweep::Engine> {
    mem::replace(&mut *SPARE.lock().ok()?, engine)
}

/// Lends `work` the spare engine if that will do, or else a new one.
pub fn lend<T>(
    py: Python<'_>,
    memory: Option<usize>,
    work: impl FnOnce(&mut bitsweep::Engine) -> PyResult<T>,
) -> PyResult<T> {
    let spare = memory.is_none().then(|| swap_spare(py, None));
    let mut engine = spare.flatten().map_or_else(|| new(memory), Ok)?;
    let began = Instant::now();
    let result = work(&mut engine);
    if memory.is_none() && began.elapsed() < BRIEF {
        swap_spare(py, Some(engine));
    }
    result
}

/// Keeps what searches learn, for calls that are given it as their option engine.
///
/// The same position goes on where it stopped, and another position of the same puzzle keeps the
/// facts. It serves one call at a time. Its one option is memory (bytes).
#[pyclass(frozen, module = "bitsweep")]
pub struct Engine(Mutex<bitsweep::Engine>);

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (**options))]
    fn new(options: Option<Bound<'_, PyDict>>) -> PyResult<Self> {
        let mut options = Options::new(options);
        let memory = options.whole("memory")?;
        options.finish()?;
        Ok(Self(Mutex::new(new(memory)?)))
    }
}

impl Engine {
    pub fn lock(&self) -> PyResult<MutexGuard<'_, bitsweep::Engine>> {
        let message = "the engine is in use by another call; give each thread its own";
        (self.0.try_lock()).map_err(|_| PyRuntimeError::new_err(message))
    }
}
