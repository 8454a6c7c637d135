//! Opens the inputs in turn, and streams the positions that their puzzles and the options give.

mod input;
mod stream;

use std::iter;

use bitsweep::text::{Found, Notice};

use crate::args::Reading;
use crate::decode::Decoder;
use crate::kind::Kind;
use crate::{exit, interrupt};
pub use input::Input;
use stream::Stream;

/// A puzzle and where it was found.
pub struct Located<G> {
    /// The index of its input.
    pub input: usize,
    pub line: u64,
    pub notices: Vec<Notice>,
    pub puzzle: G,
}

/// A puzzle, or the whole message that says why none could be read.
pub type Item<G> = Result<Located<G>, String>;

/// All the puzzles of a run.
#[derive(Clone)]
pub struct Source {
    pub inputs: Vec<Input>,
    reading: Reading,
}

impl Source {
    pub fn new(inputs: Vec<Input>, reading: Reading) -> Self {
        Self { inputs, reading }
    }

    /// The puzzles, up to an interrupt. After an error they go on where the form allows.
    ///
    /// `before_waiting` is called before any wait for input. Whoever sends the input may be waiting
    /// in turn for the answers so far, so nothing may be held back past that call.
    pub fn puzzles<'a, G: Kind>(
        &'a self,
        before_waiting: &'a dyn Fn(),
    ) -> impl Iterator<Item = Item<G>> + 'a {
        (0..self.inputs.len())
            .flat_map(move |input| self.puzzles_of(input, before_waiting))
            .take_while(|_| !interrupt::is_raised())
    }

    /// Counts the answers to come by reading everything again, which needs regular files.
    pub fn count<G: Kind>(&self, keep_going: bool) -> Option<u64> {
        self.inputs.iter().all(Input::is_regular_file).then(|| {
            let puzzles = self.puzzles::<G>(&|| {});
            puzzles
                .take_while(|item| keep_going || item.is_ok())
                .count() as u64
        })
    }

    fn puzzles_of<'a, G: Kind>(
        &'a self,
        index: usize,
        before_waiting: &'a dyn Fn(),
    ) -> Box<dyn Iterator<Item = Item<G>> + 'a> {
        let input @ Input { name, .. } = &self.inputs[index];
        if !input.is_regular_file() {
            before_waiting();
        }
        let stream = match Stream::open(input, before_waiting) {
            Ok(stream) => stream,
            Err(error) => {
                return Box::new(iter::once(Err(format!("{name}: cannot open: {error}"))));
            }
        };
        if input.is_typed() {
            exit::say(format_args!(
                "waiting for a {} on standard input: {}. Ctrl-D ends the input.",
                G::NOUN,
                G::typing_hint(&self.reading)
            ));
        }
        let reader = G::read(
            Decoder::new(stream),
            &self.reading.options,
            self.reading.aim,
        );
        Box::new(reader.map(move |item| {
            let Found {
                puzzle,
                line,
                notices,
                ..
            } = item.map_err(|error| format!("{name}:{}: {}", error.line(), error.message()))?;
            let puzzle = (self.position(puzzle)).map_err(|why| format!("{name}:{line}: {why}"))?;
            Ok(Located {
                input: index,
                line,
                notices,
                puzzle,
            })
        }))
    }

    /// Applies `--start` and `--after`.
    fn position<G: Kind>(&self, mut puzzle: G) -> Result<G, String> {
        if let Some(start) = self.reading.start {
            puzzle = puzzle.starting_at(start)?;
        }
        for (number, name) in (1..).zip(&self.reading.after) {
            (puzzle.move_named(name).and_then(|next| puzzle.play(next)))
                .map_err(|error| format!("move {number} of --after: {error}"))?;
        }
        Ok(puzzle)
    }
}
