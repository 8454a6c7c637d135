//! Opens the inputs in turn, and streams the positions that their puzzles and the options give.

mod input;
mod stream;

use std::iter;

use bitsweep::text::Found;

use crate::args::Reading;
use crate::decode::Decoder;
use crate::kind::Kind;
use crate::{exit, interrupt};
pub use input::Input;
use stream::Stream;

/// A puzzle and its input, or the whole message that says why none could be read.
pub type Item<G> = Result<(Found<G>, &'static Input), String>;

/// All the puzzles of a run.
#[derive(Clone)]
pub struct Source {
    pub inputs: &'static [Input],
    pub reading: Reading,
}

impl Source {
    /// The puzzles, up to an interrupt. After an error they go on where the form allows.
    ///
    /// `before_waiting` is called before any wait for input. Whoever sends the input may be waiting
    /// in turn for the answers so far, so nothing may be held back past that call.
    pub fn puzzles<'a, G: Kind>(
        &'a self,
        before_waiting: &'a dyn Fn(),
    ) -> impl Iterator<Item = Item<G>> + 'a {
        (self.inputs.iter())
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
        input: &'static Input,
        before_waiting: &'a dyn Fn(),
    ) -> Box<dyn Iterator<Item = Item<G>> + 'a> {
        if !input.is_regular_file() {
            before_waiting();
        }
        let stream = match Stream::open(input, before_waiting) {
            Ok(stream) => stream,
            Err(error) => return Box::new(iter::once(Err(input.cannot("open", error)))),
        };
        if input.is_typed() {
            exit::say(format_args!(
                "waiting for a {} on standard input: {}. Ctrl-D ends the input.",
                G::NOUN,
                G::typing_hint(&self.reading)
            ));
        }
        let reader = G::read(Decoder::new(stream), &self.reading);
        Box::new(reader.map(move |item| {
            let mut found = item.map_err(|error| input.at(error.line(), error.message()))?;
            found.puzzle =
                (self.position(found.puzzle)).map_err(|why| input.at(found.line, why))?;
            Ok((found, input))
        }))
    }

    /// Applies `--start` and `--after`.
    fn position<G: Kind>(&self, mut puzzle: G) -> Result<G, String> {
        if let Some(start) = self.reading.start {
            puzzle = puzzle.starting_at(start)?;
        }
        for (number, name) in (1..).zip(self.reading.after()) {
            (puzzle.move_named(name).and_then(|next| puzzle.play(next)))
                .map_err(|error| format!("move {number} of --after: {error}"))?;
        }
        Ok(puzzle)
    }
}
