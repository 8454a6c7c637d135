//! A cursor over a source, which reads by line or by word and can go back within a bound.
//!
//! It asks the source for more only when it cannot give what is asked without it, so a program
//! can send one puzzle and wait for the answer.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::clean::{Cleaner, unreadable};
use super::line::{Line, is_fence};
use super::message::error;
use super::options::SETTINGS;
use super::word::{first_word, is_lettered, is_separator, number};
use super::{Error, Notice, Options, Result, Source};

/// The most bytes in a line. Where line breaks mean nothing, the most in a word or a gap.
const MAX_LINE: usize = 256 << 10;
/// The most bytes that are held in order to go back.
const MAX_HELD: usize = 8 << 20;

pub struct Input<'a> {
    source: Box<dyn Source + 'a>,
    /// What the source said last: that it may have more, has ended or has failed.
    has_more: core::result::Result<bool, String>,
    cleaner: Cleaner,
    piece: String,
    buffer: String,
    at: usize,
    /// The line of the cursor. After `word`, that is the word's line.
    pub line: u64,
    /// Where the outermost `attempt` began. The buffer is kept from there on.
    held: Option<usize>,
    pub options: Options,
    /// The last line of settings that was passed.
    pub settings: Option<Line>,
    /// Doubts about the puzzle that is being read.
    pub notices: Vec<Notice>,
    /// The source's own doubt, and the first line that it may be about.
    pub source_doubt: Option<(u64, &'static str)>,
}

impl<'a> Input<'a> {
    pub fn new(source: Box<dyn Source + 'a>, options: Options) -> Self {
        Self {
            source,
            has_more: Ok(true),
            cleaner: Cleaner::default(),
            piece: String::new(),
            buffer: String::new(),
            at: 0,
            line: 1,
            held: None,
            options,
            settings: None,
            notices: Vec::new(),
            source_doubt: None,
        }
    }

    pub fn doubt(&mut self, line: u64, message: impl Into<String>) {
        let message = message.into();
        self.notices.push(Notice { line, message });
    }

    /// The text that is at hand without another read.
    pub fn buffered(&self) -> &str {
        &self.buffer[self.at..]
    }

    /// Moves past `bytes` of the buffered text, among which are `line_breaks`.
    pub fn advance(&mut self, bytes: usize, line_breaks: u64) {
        self.at += bytes;
        self.line += line_breaks;
    }

    /// Runs `read`. If that gives `Err`, the cursor and the doubts go back to what they were.
    pub fn attempt<T, E>(
        &mut self,
        read: impl FnOnce(&mut Self) -> core::result::Result<T, E>,
    ) -> core::result::Result<T, E> {
        let is_inner = self.held.is_some();
        let offset = self.at - *self.held.get_or_insert(self.at);
        let (line, notices) = (self.line, self.notices.len());
        let outcome = read(self);
        if outcome.is_err() {
            (self.at, self.line) = (self.held.unwrap_or(0) + offset, line);
            self.notices.truncate(notices);
            self.settings.take_if(|settings| settings.number >= line);
        }
        self.held = self.held.filter(|_| is_inner);
        outcome
    }

    /// Runs `look`, and goes back.
    pub fn peek<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let (Ok(seen) | Err(seen)) = self.attempt(|input| Err(look(input)));
        seen
    }

    fn fail<T>(&self, message: impl Into<String>) -> Result<T> {
        let (line, message) = (self.line, message.into());
        Err(Error {
            line,
            message,
            is_final: true,
        })
    }

    /// Reads more, or returns false at the end of the input.
    pub fn fill(&mut self) -> Result<bool> {
        let spent = self.held.unwrap_or(self.at);
        self.buffer.drain(..spent);
        (self.at, self.held) = (self.at - spent, self.held.map(|_| 0));
        let (before, mut taken) = (self.buffer.len(), 0);
        while self.buffer.len() == before {
            if before > MAX_HELD {
                return self.fail("the puzzle is not complete within the limit of 8 MiB");
            }
            self.check_length(taken)?;
            match &self.has_more {
                Ok(true) => self.has_more = self.source.fill(&mut self.piece),
                Ok(false) => return Ok(false),
                Err(message) => return self.fail(message),
            }
            if let (None, Some(doubt)) = (self.source_doubt, self.source.doubt()) {
                let ahead = self.buffered().matches('\n').count() as u64;
                self.source_doubt = Some((self.line + ahead, doubt));
            }
            self.cleaner.push(&self.piece, &mut self.buffer);
            taken += self.piece.len();
            self.piece.clear();
        }
        Ok(true)
    }

    fn check_length(&self, bytes: usize) -> Result<()> {
        if bytes <= MAX_LINE {
            return Ok(());
        }
        let (noun, side) = (self.options.noun(), self.options.max_side());
        self.fail(
            unreadable(&self.buffered().replace('\u{1B}', "")).unwrap_or(alloc::format!(
                "line is longer than the limit of 256 KiB; a {noun} has at most {side}×{side} cells"
            )),
        )
    }

    /// Moves past `bytes` on this line and its `line_breaks`, and refuses control characters.
    fn pass(&mut self, bytes: usize, line_breaks: u64) -> Result<()> {
        let text = self
            .cleaner
            .met_unreadable
            .then(|| &self.buffered()[..bytes]);
        let fault = text
            .and_then(unreadable)
            .map(|fault| error!(self.line, "{fault}"));
        self.advance(bytes, line_breaks);
        fault.map_or(Ok(()), Err)
    }

    /// The rest of the current line.
    pub fn line(&mut self) -> Result<Option<Line>> {
        let mut length = 0;
        let broken = loop {
            let found = self.buffered()[length..].find('\n');
            length = found.map_or(self.buffered().len(), |more| length + more);
            self.check_length(length)?;
            if found.is_some() || !self.fill()? {
                break found.is_some();
            }
        };
        let line = (broken || length > 0).then(|| Line::new(self.line, &self.buffered()[..length]));
        self.pass(length + usize::from(broken), broken.into())?;
        Ok(line)
    }

    /// The rest of the current line, if it can be read, without moving.
    pub fn peek_line(&mut self) -> Option<Line> {
        self.peek(Self::line).ok()?
    }

    /// The next line, unless it is blank.
    pub fn line_of_block(&mut self) -> Result<Option<Line>> {
        Ok(self.line()?.filter(|line| !line.is_blank()))
    }

    /// The next line that is neither blank nor a remark.
    pub fn filled_line(&mut self) -> Result<Option<Line>> {
        self.skip_remarks();
        self.line()
    }

    /// Moves past blank lines and remarks, and returns whether anything follows, be it an error.
    pub fn skip_remarks(&mut self) -> bool {
        // Other lines are left unread: one may hold any number of puzzles.
        let is_cell = |byte: u8| byte == b'[' || (byte.is_ascii_alphanumeric() && byte != b's');
        while !matches!(self.peek(Self::next_byte), Ok(Some(byte)) if is_cell(byte)) {
            let skipped = self.attempt(|input| match input.line() {
                Ok(Some(line)) if line.is_blank() || input.is_remark(&line) => Ok(line),
                other => Err(other.map_or(true, |line| line.is_some())),
            });
            match skipped {
                Ok(line) if is_settings(&line) => self.settings = Some(line),
                Ok(_) => {}
                Err(follows) => return follows,
            }
        }
        true
    }

    /// A comment in words, a line of settings, or the line that tells Excel the separator.
    fn is_remark(&self, line: &Line) -> bool {
        let text = line.text.trim();
        let (mark, rest) = text.split_once(' ').unwrap_or_default();
        let is_prose =
            |word: &str| is_lettered(word) && !word.bytes().all(|b| b"SGB#.".contains(&b));
        let is_comment = ["#", "##", "//"].contains(&mark) && !self.options.is_hole(mark);
        (is_comment && rest.split(' ').any(is_prose))
            || is_settings(line)
            || (text.starts_with("sep=") && text.len() <= 5)
    }

    /// Moves to the next byte on this line that is no separator, and returns it.
    pub fn next_byte(&mut self) -> Result<Option<u8>> {
        let mut skipped = 0;
        loop {
            let run = self
                .buffered()
                .bytes()
                .take_while(|&b| is_separator(b))
                .count();
            (self.at, skipped) = (self.at + run, skipped + run);
            self.check_length(skipped)?;
            let next = self.buffered().bytes().next();
            if next.is_some() || !self.fill()? {
                return Ok(next);
            }
        }
    }

    /// Whether no word is left on this line. With `comments`, `#` hides the rest of it.
    pub fn at_line_end(&mut self, comments: bool) -> Result<bool> {
        let next = self.next_byte()?;
        Ok(next.is_none_or(|byte| byte == b'\n' || (comments && byte == b'#')))
    }

    /// The next word, on whatever line. With `comments`, `#` hides the rest of its line.
    pub fn word(&mut self, comments: bool) -> Result<Option<String>> {
        // Empty quotes count towards the length of a gap.
        let mut gap = 0;
        loop {
            self.check_length(gap)?;
            gap = match self.next_byte()? {
                None => return Ok(None),
                Some(b'\n') => self.pass(1, 1).map(|()| 0)?,
                Some(b'#') if comments => self.line().map(|_| 0)?,
                Some(_) => match self.word_here(comments)? {
                    word if word.is_empty() || is_fence(&word) => gap + 3,
                    word => return Ok(Some(word)),
                },
            };
        }
    }

    fn word_here(&mut self, comments: bool) -> Result<String> {
        let mut complete = false;
        let (word, used) = loop {
            match first_word(self.buffered(), complete) {
                Some(found) => break found,
                None => self.check_length(self.buffered().len())?,
            }
            complete = !self.fill()?;
        };
        self.check_length(used)?;
        let in_quotes = used > word.len();
        let is_short = |part: &str| part.len() == 1 || number(part).is_some();
        let is_row = |word: &str| word.contains(' ') && word.split_whitespace().all(is_short);
        let (word, used) = match (word.find('#'), word.strip_suffix('"')) {
            (Some(mark), _) if comments && !in_quotes => (&word[..mark], mark),
            // A whole row in quotes is read word by word. The last has the closing quote.
            _ if in_quotes && self.buffered().starts_with('"') && is_row(&word) => ("", 1),
            (_, Some(bare)) if !in_quotes && is_short(bare) => (bare, used),
            _ => (&*word, used),
        };
        let word = word.into();
        self.pass(used, 0).map(|()| word)
    }

    /// The doubts so far.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }
}

fn is_settings(line: &Line) -> bool {
    let settings = line.text.trim_start().strip_prefix(SETTINGS);
    settings.is_some_and(|settings| settings.split_whitespace().all(|word| word.contains('=')))
}
