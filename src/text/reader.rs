//! Yields the puzzles of one input: settles its form, then runs that form's parser again and again.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::draft::Draft;
use super::forms::{self, Parser};
use super::input::Input;
use super::message::error;
use super::{Notice, Options, Result, Source, detect, title};
use crate::{Aim, Board, Maze};

/// The boards of `source`.
pub fn boards<'a>(source: impl Source + 'a, options: &Options) -> Reader<'a, Board> {
    Reader::new(Box::new(source), options.clone(), super::board::finish)
}

/// The mazes of `source`.
pub fn mazes<'a>(source: impl Source + 'a, aim: Aim, options: &Options) -> Reader<'a, Maze> {
    let (format, aim) = (options.format, Some(aim));
    let options = Options {
        format,
        aim,
        ..Options::new()
    };
    Reader::new(Box::new(source), options, super::maze::finish)
}

/// The one board of `text`.
///
/// # Errors
///
/// If it cannot be read, or `text` holds none or several.
pub fn board(text: &str, options: &Options) -> Result<Found<Board>> {
    boards(text, options).only()
}

/// The one maze of `text`.
///
/// # Errors
///
/// If it cannot be read, or `text` holds none or several.
pub fn maze(text: &str, aim: Aim, options: &Options) -> Result<Found<Maze>> {
    mazes(text, aim, options).only()
}

/// A puzzle, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<P> {
    /// The board or the maze.
    pub puzzle: P,
    /// The line on which it begins, counted from 1.
    pub line: u64,
    /// Doubts about this reading, which a user should see.
    pub notices: Vec<Notice>,
}

impl<P> Found<P> {
    pub(super) fn beyond_doubt(self) -> Result<P> {
        match self.notices.first() {
            Some(notice) => Err(error!(
                notice.line,
                "the text is ambiguous: {}", notice.message
            )),
            None => Ok(self.puzzle),
        }
    }
}

/// The puzzles of one input, in order and in constant memory.
///
/// It takes from its source only what the next puzzle needs. After an error it goes on with the
/// next puzzle, or ends if that cannot be found.
pub struct Reader<'a, P> {
    input: Input<'a>,
    /// The caller's options, while a line of settings has changed those of `input`.
    asked: Option<Options>,
    parser: Option<Box<dyn Parser>>,
    finish: fn(Draft, &mut Input) -> Result<P>,
    /// The first few notices. Puzzles of one file share their quirks, and once is enough.
    told: Vec<String>,
    ended: bool,
}

impl<'a, P> Reader<'a, P> {
    fn new(
        source: Box<dyn Source + 'a>,
        options: Options,
        finish: fn(Draft, &mut Input) -> Result<P>,
    ) -> Self {
        let (input, told) = (Input::new(source, options), Vec::new());
        Self {
            input,
            asked: None,
            parser: None,
            finish,
            told,
            ended: false,
        }
    }

    fn only(mut self) -> Result<Found<P>> {
        let noun = self.input.options.noun();
        let first = self
            .next()
            .ok_or_else(|| error!(1, "the input holds no {noun}"))??;
        match self.next().transpose()? {
            Some(second) => Err(error!(
                second.line,
                "found a second {noun}, expected only one"
            )),
            None => Ok(first),
        }
    }
}

/// Moves to the next puzzle, takes on its settings, and parses it.
fn next_draft(
    input: &mut Input,
    asked: &mut Option<Options>,
    parser: &mut Option<Box<dyn Parser>>,
) -> Result<Option<Draft>> {
    if let Some(options) = asked.take() {
        // A form that was set for one puzzle says nothing about the next.
        parser.take_if(|_| options.format != input.options.format && input.skip_remarks());
        input.options = options;
    }
    let has_puzzle = input.skip_remarks();
    let settings = input.settings.take();
    if let Some(settings) = &settings {
        let format = asked.insert(input.options.clone()).format;
        input.options.set(settings)?;
        parser.take_if(|_| input.options.format != format);
    }
    if let Some(parser) = parser {
        return parser.read(input);
    }
    let noun = input.options.noun();
    let (format, titled) = match input.options.format {
        Some(format) if !input.options.formats().contains(&format) => {
            return Err(error!(input.line, "a {noun} has no form `{format}`"));
        }
        Some(format) => (format, settings.is_none() && title::skip(input)),
        None if has_puzzle => detect::detect(input),
        None => return Err(error!(1, "the input holds no {noun}")),
    };
    parser.insert(forms::parser(format, titled)).read(input)
}

impl<P> Iterator for Reader<'_, P> {
    type Item = Result<Found<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let draft = next_draft(&mut self.input, &mut self.asked, &mut self.parser).transpose();
        let outcome = draft.map(|draft| -> Result<_> {
            let draft = draft?;
            Ok((draft.line, (self.finish)(draft, &mut self.input)?))
        });
        let mut notices = self.input.take_notices();
        self.ended = outcome.is_none();
        Some(match outcome? {
            Ok((line, puzzle)) => {
                notices.retain(|notice| !self.told.contains(&notice.message));
                let new = notices.iter().map(|notice| notice.message.clone());
                self.told
                    .extend(new.take(16_usize.saturating_sub(self.told.len())));
                Ok(Found {
                    puzzle,
                    line,
                    notices,
                })
            }
            Err(mut error) => {
                self.ended = error.is_final || self.parser.is_none();
                // The doubt may be the cause.
                for notice in notices {
                    error.message += &alloc::format!(" ({notice})");
                }
                Err(error)
            }
        })
    }
}

impl<P> FusedIterator for Reader<'_, P> {}
