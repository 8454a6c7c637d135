//! Answers one puzzle or a batch, on one thread or several, without the GIL.

use std::sync::{Mutex, OnceLock, mpsc};
use std::thread;

use bitsweep::Engine;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::answer::Answer;
use crate::call::Call;
use crate::engine;
use crate::interrupt::searcher;
use crate::options::{Options, bad};
use crate::puzzles::{Puzzle, Reader};

/// The search of a puzzle with no more cells than this fits a stack of 128 KiB.
const SHALLOW_CELLS: usize = 256;

/// `error`, with the `answers` that were found before it.
pub fn with_answers(py: Python<'_>, error: PyErr, answers: Vec<Answer>) -> PyErr {
    (error.value(py).setattr("answers", answers).err()).unwrap_or(error)
}

pub fn one<'py, R: Reader>(
    reader: R,
    puzzle: &Bound<'py, PyAny>,
    mut options: Options<'py>,
) -> PyResult<Answer> {
    let py = puzzle.py();
    let Call {
        mut job,
        interrupt,
        positions,
        threads,
    } = Call::new(reader, &mut options, || 1)?;
    job.limits = job.limits.and_threads(threads);
    let own = options.convert("engine", "a bitsweep.Engine", |engine| {
        engine.cast::<engine::Engine>().ok().cloned()
    })?;
    options.finish()?;
    let puzzle = positions.one(puzzle)?;

    let ask = |engine: &mut Engine| {
        interrupt.watch(engine);
        let is_deep = puzzle.area() > SHALLOW_CELLS;
        let work = || (!interrupt.is_raised()).then(|| job.ask(engine, puzzle));
        Ok(interrupt.run(py, is_deep, work)?.transpose()?)
    };
    let answer = match (&own, job.memory) {
        (Some(_), Some(_)) => Err(bad("an engine has its own memory; pass memory to Engine")),
        (Some(own), None) => ask(&mut *own.get().lock()?),
        (None, memory) => engine::lend(py, memory, |engine| {
            engine.forget();
            ask(engine)
        }),
    }?;
    match interrupt.result(py) {
        Ok(()) => Ok(answer.expect("only an interrupt leaves no answer")),
        Err(error) => Err(with_answers(py, error, Vec::from_iter(answer))),
    }
}

pub fn many<'py, R: Reader>(
    reader: R,
    puzzles: &Bound<'py, PyAny>,
    options: Options<'py>,
) -> PyResult<Bound<'py, PyList>> {
    let py = puzzles.py();
    let Call {
        job,
        interrupt,
        positions,
        threads,
    } = Call::for_many(reader, options)?;
    let puzzles = positions.many(puzzles)?;

    let is_deep = puzzles.iter().any(|puzzle| puzzle.area() > SHALLOW_CELLS);
    let slots: Vec<_> = puzzles.iter().map(|_| OnceLock::new()).collect();
    let queue = Mutex::new(puzzles.into_iter().zip(&slots));
    let work = |engine: &mut Engine| {
        interrupt.watch(engine);
        let next = || queue.lock().ok()?.next();
        while !interrupt.is_raised()
            && let Some((puzzle, slot)) = next()
        {
            // So that an answer does not depend on which puzzles its thread had before.
            engine.forget();
            match job.ask(engine, puzzle) {
                Ok(answer) => drop(slot.set(answer)),
                Err(error) => interrupt.raise(error.into()),
            }
        }
    };
    let work_together = |engine: &mut Engine| {
        thread::scope(|scope| {
            let (working, ended) = mpsc::channel();
            for _ in 1..threads.min(slots.len()) {
                // With no room for a helper, the threads that there are do its share.
                let Ok(mut engine) = engine::new(job.memory) else {
                    break;
                };
                let (work, working) = (&work, working.clone());
                let _ = searcher().spawn_scoped(scope, move || {
                    work(&mut engine);
                    drop(working);
                });
            }
            drop(working);
            work(engine);
            interrupt.wait(&ended);
        });
    };
    engine::lend(py, job.memory, |engine| {
        interrupt.run(py, is_deep, || work_together(engine))
    })?;
    drop(queue);

    // Puzzles are taken in order and each one taken is answered, so only the last slots are empty.
    let answers: Vec<_> = slots.into_iter().map_while(OnceLock::into_inner).collect();
    match interrupt.result(py) {
        Ok(()) => PyList::new(py, answers),
        Err(error) => Err(with_answers(py, error, answers)),
    }
}
