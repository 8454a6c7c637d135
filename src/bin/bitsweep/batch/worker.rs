//! One thread's means of turning a job into an answer and, if wanted, a proof.

use super::Job;
use crate::args::SolveArgs;
use crate::engine::{Engine, Limits, Request, Watcher};
use crate::game::Game;
use crate::report::{Layout, Solved, Spooler};

pub struct Worker {
    engine: Engine,
    memory: usize,
    limits: Limits,
    /// Whether the output uses a flood's moves, or only its length.
    wants_moves: bool,
    spooler: Option<Spooler>,
}

impl Worker {
    pub fn new(args: &SolveArgs) -> Result<Self, String> {
        let memory = args.memory;
        let engine = Engine::new(memory).ok_or_else(|| {
            format!("cannot reserve {memory} bytes for the fact store; try a smaller --memory")
        })?;
        Ok(Self {
            engine,
            memory,
            limits: Limits {
                nodes: args.node_limit,
                time: args.time_limit,
            },
            wants_moves: args.moves || args.json || args.show || args.svg.is_some(),
            spooler: None,
        })
    }

    pub fn prove_into(&mut self, spooler: Option<Spooler>) {
        self.spooler = spooler;
    }

    pub fn is_proving(&self) -> bool {
        self.spooler.is_some()
    }

    /// A worker with the same orders and a store of its own, if there is memory for one.
    pub fn try_clone(&self) -> Option<Self> {
        Some(Self {
            engine: Engine::new(self.memory)?,
            spooler: self.spooler.clone(),
            ..*self
        })
    }

    pub fn solve<G: Game>(&mut self, job: Job<G>, watcher: &mut dyn Watcher) -> Solved<G> {
        let puzzle = &job.located.puzzle;
        let mut request = Request {
            limits: self.limits,
            list_moves: self.wants_moves || G::JUDGE_LAYOUT != Layout::Length,
            watcher,
        };
        let (answer, proof) = match self.spooler.as_ref().and_then(Spooler::spool) {
            None => (self.engine.answer(puzzle, &mut request), None),
            Some(mut spool) => {
                let (answer, written) = self.engine.prove(puzzle, &mut request, &mut spool);
                (answer, Some(Box::new(written.map(|()| spool))))
            }
        };
        Solved { job, answer, proof }
    }
}
