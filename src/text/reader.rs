//! Yields the puzzles of one input: settles its form, then runs that form's parser again and again.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::forms::{self, Parser};
use super::{Draft, Error, Input, Notice, Options, Result, Source, detect};
use crate::{Aim, Board, Maze};

/// The boards of `source`.
pub fn boards<'a>(source: impl Source + 'a, options: &Options) -> Reader<'a, Board> {
    Reader::new(Box::new(source), None, options, super::board::finish)
}

/// The mazes of `source`.
pub fn mazes<'a>(source: impl Source + 'a, aim: Aim, options: &Options) -> Reader<'a, Maze> {
    Reader::new(Box::new(source), Some(aim), options, super::maze::finish)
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
        let doubt = |notice: &Notice| error!(notice.line => "ambiguous: {}", notice.message);
        let grave = self.notices.iter().find(|notice| !notice.is_slight);
        grave.map(doubt).map_or(Ok(self.puzzle), Err)
    }
}

/// The puzzles of one input, in order and in constant memory.
///
/// It takes from its source only what the next puzzle needs. After an error it goes on with the
/// next puzzle, or ends if that cannot be found.
pub struct Reader<'a, P> {
    input: Input<'a>,
    parser: Option<Parser>,
    draft: Draft,
    finish: Finish<P>,
}

type Finish<P> = fn(&mut Draft, &mut Input) -> Result<P>;

impl<'a, P> Reader<'a, P> {
    fn new(text: Box<dyn Source + 'a>, aim: Option<Aim>, how: &Options, finish: Finish<P>) -> Self {
        let mut input = Input::default();
        (input.source, input.line, input.options) = (Some(text), 1, how.clone());
        input.options.aim = aim;
        Self {
            input,
            parser: None,
            draft: Draft::default(),
            finish,
        }
    }

    fn only(mut self) -> Result<Found<P>> {
        self.input.options.is_single = true;
        let (noun, first) = (self.input.options.noun(), self.next().transpose()?);
        match self.next().transpose()? {
            Some(second) => Err(error!(second.line => "found a second {noun}, expected only one")),
            None => first.ok_or_else(|| error!(1 => "the input holds no {noun}")),
        }
    }

    /// Reads the next puzzle into the draft, and returns whether there was one.
    fn parse(&mut self) -> Result<bool> {
        let parser = match &mut self.parser {
            Some(parser) => parser,
            none => none.insert(settle(&mut self.input)?),
        };
        let has_puzzle = parser(&mut self.input, &mut self.draft)?;
        match self.draft.fault.take() {
            Some(fault) if has_puzzle => Err(fault),
            _ => Ok(has_puzzle),
        }
    }

    /// Ends the input if nothing can be read after `error`, and adds the doubts that may be its cause.
    #[cold]
    fn fail(&mut self, mut error: Error) -> Error {
        if error.is_final || self.parser.is_none() {
            self.parser = Some(Box::new(|_, _| Ok(false)));
        }
        for notice in self.input.notices.drain(..) {
            error.message += &alloc::format!(" ({notice})");
        }
        error
    }
}

/// Takes on the settings, moves to the first puzzle, and finds its form unless that is given.
fn settle(input: &mut Input) -> Result<Parser> {
    // Any other line may be too long to wait for.
    if input.peek(Input::next_byte) == Ok(Some(b'#')) {
        let line = input.peek_line();
        for setting in line.settings().unwrap_or_default().split_whitespace() {
            input.options.set(setting)?;
        }
    }
    ensure!(!input.options.walls.concat().contains([' ', '\t', ',', ';', '|', '"', '\'']), 1 =>
        "a wall cannot be a space, a separator or a quote; list the symbols as in --wall '#@'");
    let (noun, has_puzzle) = (input.options.noun(), input.skip_remarks());
    ensure!(has_puzzle || input.options.format.is_some(), 1 => "the input holds no {noun}");
    let format = detect::detect(input)?;
    ensure!(input.options.formats().contains(&format), 1 => "a {noun} has no form `{format}`");
    Ok(forms::parser(format))
}

impl<P> Iterator for Reader<'_, P> {
    type Item = Result<Found<P>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let puzzle = match self.parse() {
            Ok(true) => (self.finish)(&mut self.draft, &mut self.input),
            Ok(false) => return None,
            Err(error) => Err(error),
        };
        Some(match puzzle {
            Ok(puzzle) => Ok(Found {
                puzzle,
                line: self.draft.line,
                notices: core::mem::take(&mut self.input.notices),
            }),
            Err(error) => Err(self.fail(error)),
        })
    }
}
