//! The engine, on JavaScript's clock.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use bitsweep::{Board, Control, Limits, Maze, Question, Status};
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

/// The bytes that the largest puzzle and its search's path may take, beside an engine's memory.
const PUZZLE_BYTES: usize = 16 << 20;

/// In less, a maze would keep no facts: the module has no kernels for a small store.
const LEAST_BYTES: usize = 1 << 20;

/// An engine with the default memory, or with less if that would leave its beams and its puzzle no
/// room. They allocate as they go, and a failure there is a trap.
fn roomy_engine() -> bitsweep::Engine {
    let with_room = |bytes: usize| {
        let (engine, mut room) = (bitsweep::Engine::with_memory(bytes)?, Vec::<u8>::new());
        room.try_reserve_exact(bytes / 4 + PUZZLE_BYTES).ok()?;
        // An allocation that nothing uses could be optimised away.
        core::hint::black_box(room);
        Some(engine)
    };
    let mut sizes = (0..7).map(|halvings| bitsweep::Engine::DEFAULT_MEMORY >> halvings);
    (sizes
        .find_map(with_room)
        .or_else(|| bitsweep::Engine::with_memory(0)))
    .unwrap_or_default()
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
    /// The start that the search chose for its solution, if it had the choice.
    #[wasm_bindgen(readonly)]
    pub start: Option<usize>,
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
        let Some(bytes) = memory else {
            return Ok(Self(roomy_engine()));
        };
        let bytes = bytes.max(LEAST_BYTES);
        let refusal = || error(format_args!("cannot get {bytes} bytes of memory"));
        (bitsweep::Engine::with_memory(bytes).map(Self)).ok_or_else(refusal)
    }

    /// While the limits are far off, no slice spends its time on beams that would only improve a
    /// bounded answer. The beams catch up later.
    pub fn set_far_from_limits(&mut self, is_far: bool) {
        let control = match is_far {
            true => Control::ExactOnly,
            false => Control::Continue,
        };
        self.0.watch(move |_| control);
    }

    /// Works on a question until a limit. Asked again, it goes on where it stopped.
    pub fn ask(
        &mut self,
        puzzle: &Puzzle,
        hints: bool,
        is_any_start: bool,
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
            Kind::Board(board) if is_any_start => {
                let (start, reply) = self.0.best_start(board, within, limits);
                let start = reply.answer().length().map(|_| puzzle.index(start));
                Reply {
                    start,
                    ..Reply::new::<Board>(puzzle, &reply)
                }
            }
            Kind::Board(board) => Reply::new::<Board>(puzzle, &self.0.ask(board, question, limits)),
            Kind::Maze(maze) => Reply::new::<Maze>(puzzle, &self.0.ask(maze, question, limits)),
        }
    }
}

impl Reply {
    fn new<G: Coded>(puzzle: &Puzzle, reply: &bitsweep::Reply<G::Move>) -> Self {
        let answer = reply.answer();
        Self {
            is_final: reply.is_final(),
            settled: reply.is_settled(),
            length: answer.length(),
            lower_bound: answer.lower_bound(),
            nodes: answer.nodes() as f64,
            stranded: answer.stranded().map(|cell| puzzle.index(cell)),
            within: reply.is_within(),
            start: None,
            status: answer.status(),
            moves: G::codes(answer.moves()),
            hints: G::codes(reply.hints().map_or(&[], |hints| hints.moves())),
        }
    }
}
