//! The engine, on JavaScript's clock.

use std::time::Duration;

use bitsweep::{Limits, Question, Status};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::puzzle::{Coded, Kind, Puzzle};
use crate::{Result, error};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Casts saturate, so infinity becomes a limit that is never reached.
fn duration(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1000.0) as u64)
}

pub fn limits(milliseconds: f64, nodes: f64) -> Limits {
    let limits = Limits::time_by(duration(milliseconds), || duration(now()));
    if nodes.is_finite() {
        limits.and_nodes(nodes as u64)
    } else {
        limits
    }
}

#[wasm_bindgen]
pub struct Engine(pub(crate) bitsweep::Engine);

/// What one slice of a search knows at its end.
#[wasm_bindgen]
pub struct Reply {
    /// Whether asking again is of no use.
    #[wasm_bindgen(readonly)]
    pub is_final: bool,
    /// Whether the question is answered in full.
    #[wasm_bindgen(readonly)]
    pub settled: bool,
    #[wasm_bindgen(readonly)]
    pub length: Option<usize>,
    #[wasm_bindgen(readonly)]
    pub lower_bound: usize,
    #[wasm_bindgen(readonly)]
    pub nodes: f64,
    #[wasm_bindgen(readonly)]
    pub stranded: Option<usize>,
    #[wasm_bindgen(readonly)]
    pub within: Option<bool>,
    status: Status,
    moves: Vec<u8>,
    hints: Vec<u8>,
}

#[wasm_bindgen]
impl Reply {
    pub fn status(&self) -> String {
        self.status.name().into()
    }

    pub fn moves(&self) -> Vec<u8> {
        self.moves.clone()
    }

    pub fn hints(&self) -> Vec<u8> {
        self.hints.clone()
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(memory: Option<usize>) -> Result<Engine> {
        let bytes = memory.unwrap_or(bitsweep::Engine::DEFAULT_MEMORY);
        let refusal = || error(format_args!("cannot get {bytes} bytes of memory"));
        (bitsweep::Engine::with_memory(bytes).map(Self)).ok_or_else(refusal)
    }

    /// Works on a question until a limit. Asked again, it goes on where it stopped.
    pub fn ask(
        &mut self,
        puzzle: &Puzzle,
        hints: bool,
        within: Option<usize>,
        milliseconds: f64,
        nodes: f64,
    ) -> Reply {
        let question = match within {
            Some(moves) => Question::Within(moves),
            None if hints => Question::Hints,
            None => Question::Shortest,
        };
        let limits = limits(milliseconds, nodes);
        match &puzzle.0 {
            Kind::Board(board) => self.reply(puzzle, board, question, limits),
            Kind::Maze(maze) => self.reply(puzzle, maze, question, limits),
        }
    }
}

impl Engine {
    fn reply<G: Coded>(
        &mut self,
        puzzle: &Puzzle,
        game: &G,
        question: Question,
        limits: Limits,
    ) -> Reply {
        let reply = self.0.ask(game, question, limits);
        let answer = reply.answer();
        Reply {
            is_final: reply.is_final(),
            settled: reply.is_settled(),
            length: answer.length(),
            lower_bound: answer.lower_bound(),
            nodes: answer.nodes() as f64,
            stranded: answer.stranded().map(|cell| puzzle.index(cell)),
            within: reply.is_within(),
            status: answer.status(),
            moves: G::codes(answer.moves()),
            hints: G::codes(reply.hints().map_or(&[], |hints| hints.moves())),
        }
    }
}
