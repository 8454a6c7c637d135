//! What a call asks of each of its puzzles, as a question to an engine.

use std::io;

use bitsweep::{Engine, Limits, Question, Reply, proof};
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::options::{Options, bad};
use crate::puzzles::{Puzzle, Reader};

/// What to find out about each puzzle, and what that may cost.
#[derive(Clone, Copy)]
pub struct Job {
    question: Question,
    is_proving: bool,
    is_any_start: bool,
    pub limits: Limits,
    pub memory: Option<usize>,
}

impl Job {
    pub fn new(reader: &impl Reader, options: &mut Options<'_>) -> PyResult<Self> {
        let asked = (options.flag("hints")?, options.whole("within")?);
        let (is_proving, is_any_start) = (options.flag("proof")?, reader.is_any_start());
        let question = match (asked, is_proving) {
            ((false, None), _) => Question::Shortest,
            ((true, None), false) => Question::Hints,
            ((false, Some(moves)), false) => Question::Within(moves),
            _ => return Err(bad("expected at most one of hints, within and proof")),
        };
        if is_any_start && (is_proving || question == Question::Hints) {
            return Err(bad("hints and proof need one start, so not start='any'"));
        }
        Ok(Self {
            question,
            is_proving,
            is_any_start,
            limits: options.limits(None)?,
            memory: options.whole("memory")?,
        })
    }

    /// It does not need the GIL.
    pub fn ask<P: Puzzle>(&self, engine: &mut Engine, mut puzzle: P) -> io::Result<Answer> {
        if self.is_any_start {
            let (start, reply) = puzzle.take_best_start(engine, self.question, self.limits);
            return Ok(Answer::new(puzzle, &reply, start, None));
        }
        let game = puzzle.game();
        if !self.is_proving {
            let reply = engine.ask(game, self.question, self.limits);
            return Ok(Answer::new(puzzle, &reply, None, None));
        }
        let mut text = Vec::new();
        proof::write_version(&mut text, proof::version(game))?;
        let reply = Reply::from(engine.prove(game, self.limits, &mut text)?);
        proof::write_footer(&mut text, 1)?;
        let proof = String::from_utf8(text).map_err(io::Error::other)?;
        Ok(Answer::new(puzzle, &reply, None, Some(proof)))
    }
}
