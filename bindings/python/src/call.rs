//! The options that every searching call takes, be it for one puzzle, a batch or a stream.

use std::num::NonZero;
use std::thread;

use pyo3::prelude::*;

use crate::interrupt::Interrupt;
use crate::job::Job;
use crate::options::Options;
use crate::puzzles::{Positions, Reader};

pub struct Call<R> {
    pub job: Job,
    pub interrupt: Interrupt,
    pub positions: Positions<R>,
    pub threads: usize,
}

impl<R: Reader> Call<R> {
    /// Leaves the options open, for the caller to take its own and finish them.
    pub fn new(
        reader: R,
        options: &mut Options<'_>,
        default_threads: impl FnOnce() -> usize,
    ) -> PyResult<Self> {
        Ok(Self {
            job: Job::new(&reader, options)?,
            interrupt: Interrupt::new(options)?,
            positions: Positions::new(reader, options)?,
            threads: options.threads()?.unwrap_or_else(default_threads),
        })
    }

    /// A call for many puzzles, which has no other options.
    pub fn for_many(reader: R, mut options: Options<'_>) -> PyResult<Self> {
        let every_core = || thread::available_parallelism().map_or(1, NonZero::get);
        let call = Self::new(reader, &mut options, every_core)?;
        options.finish()?;
        Ok(call)
    }
}
