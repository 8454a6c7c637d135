//! Opens the inputs in turn, and streams the positions that their puzzles and the options give.

mod input;
mod stream;

use std::{io, iter};

use bitsweep::text::{Error, Found, Reader};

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
        let mut inputs = self.inputs.iter();
        let mut current: Option<(Reader<G>, &Input)> = None;
        iter::from_fn(
            #[inline(always)]
            move || {
                loop {
                    if let Some((reader, input)) = &mut current
                        && let Some(found) = reader.next()
                    {
                        return (!interrupt::is_raised()).then(|| self.item(found, input));
                    }
                    current = None;
                    let input = inputs.next().filter(|_| !interrupt::is_raised())?;
                    match self.open(input, before_waiting) {
                        Ok(reader) => current = Some((reader, input)),
                        Err(error) => {
                            return (!interrupt::is_raised())
                                .then(|| Err(input.cannot("open", error)));
                        }
                    }
                }
            },
        )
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

    fn open<'a, G: Kind>(
        &self,
        input: &Input,
        before_waiting: &'a dyn Fn(),
    ) -> io::Result<Reader<'a, G>> {
        if !input.is_regular_file() {
            before_waiting();
        }
        let stream = Stream::open(input, before_waiting)?;
        if input.is_typed() {
            exit::say(format_args!(
                "waiting for a {} on standard input: {}. Ctrl-D ends the input.",
                G::NOUN,
                G::typing_hint(&self.reading)
            ));
        }
        Ok(G::read(Decoder::new(stream), &self.reading))
    }

    #[inline(always)]
    fn item<G: Kind>(&self, found: Result<Found<G>, Error>, input: &'static Input) -> Item<G> {
        let mut found = found.map_err(|error| input.at(error.line(), error.message()))?;
        self.position(&mut found.puzzle)
            .map_err(|why| input.at(found.line, why))?;
        Ok((found, input))
    }

    /// Applies `--start` and `--after`.
    fn position<G: Kind>(&self, puzzle: &mut G) -> Result<(), String> {
        if let Some(start) = self.reading.start {
            *puzzle = puzzle.starting_at(start)?;
        }
        for (number, name) in (1..).zip(self.reading.after()) {
            (puzzle.move_named(name).and_then(|next| puzzle.play(next)))
                .map_err(|error| format!("move {number} of --after: {error}"))?;
        }
        Ok(())
    }
}
