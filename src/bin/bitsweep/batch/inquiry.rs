//! What the options ask of each puzzle, as calls to an engine.

use std::io;
use std::time::{Duration, Instant};

use bitsweep::{Engine, Limits, Question, Reply, proof};

use crate::args::SolveArgs;
use crate::kind::Kind;
use crate::report::{Section, Spooler};

pub struct Inquiry {
    pub memory: usize,
    /// Whether threads with no puzzle may join in another's.
    pub is_shared: bool,
    time_limit: Option<Duration>,
    node_limit: Option<u64>,
    question: Question,
    is_any_start: bool,
    spooler: Option<Spooler>,
}

impl Inquiry {
    /// The answers are proven if there is a `spooler`.
    pub fn new<G: Kind>(args: &SolveArgs, is_any_start: bool, spooler: Option<Spooler>) -> Self {
        // Threads change the count of nodes, and which solution is found unless it must be the first.
        let counts_nodes = args.json || args.stats;
        let shows_moves = args.moves || args.show || args.svg.is_some() || is_any_start;
        let shows_any_solution = shows_moves && (!G::BREAKS_TIES || args.within.is_some());
        let is_hidden = args.time_limit.is_some() || !(counts_nodes || shows_any_solution);
        Self {
            memory: args.memory,
            is_shared: spooler.is_none() && (args.share || is_hidden && args.node_limit.is_none()),
            time_limit: args.time_limit,
            node_limit: args.node_limit,
            question: match args.within {
                Some(moves) => Question::Within(moves),
                None if args.hints => Question::Hints,
                None => Question::Shortest,
            },
            is_any_start,
            spooler,
        }
    }

    pub fn is_proving(&self) -> bool {
        self.spooler.is_some()
    }

    /// The reply, which comes even if the `proof` that is wanted cannot be written.
    pub fn ask<G: Kind>(
        &self,
        engine: &mut Engine,
        puzzle: &mut G,
        proof: &mut Option<io::Result<Section>>,
    ) -> Reply<G::Move> {
        // No answer may depend on the puzzles that happened to come to this thread before.
        engine.forget();
        if self.is_any_start {
            return puzzle.take_best_start(engine, self.question, self.limits(Duration::ZERO));
        }
        let section = |spooler: &Spooler| spooler.section(proof::version(puzzle));
        let Some(mut section) = self.spooler.as_ref().and_then(section) else {
            return engine.ask(puzzle, self.question, self.limits(Duration::ZERO));
        };
        // Copying the section and flushing it to disk take a share of the time that writing it took.
        let for_filing = self.time_limit.unwrap_or_default() / 8;
        let began = Instant::now();
        let (answer, written) =
            match engine.prove(puzzle, self.limits(for_filing), &mut section.text) {
                Ok(answer) => (answer, Ok(section)),
                Err(error) => (
                    engine.solve(puzzle, self.limits(began.elapsed())),
                    Err(error),
                ),
            };
        *proof = Some(written);
        answer.into()
    }

    /// The limits of a puzzle on which this much time is `spent`.
    fn limits(&self, spent: Duration) -> Limits {
        let time = |limit: Duration| Limits::time(limit.saturating_sub(spent));
        let limits = self.time_limit.map_or(Limits::NONE, time);
        (self.node_limit).map_or(limits, |nodes| limits.and_nodes(nodes))
    }
}
