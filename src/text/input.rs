//! A cursor over a source, which reads by line or by word and can go back within a bound.
//!
//! It asks the source for more only when it must, so a program can send a puzzle and wait.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::clean::{self, check_readable};
use super::line::{Line, is_fence};
use super::options::SETTINGS;
use super::word::{first_word, is_separator, number};
use super::{Notice, Options, Result, Source};

/// The most bytes in a line. Where line breaks mean nothing, the most in a word or a gap.
const MAX_LINE: usize = 256 << 10;
/// The most bytes that are held in order to go back.
const MAX_HELD: usize = 32 << 20;

#[derive(Default)]
pub struct Input<'a> {
    /// `None` once it has ended or failed.
    pub source: Option<Box<dyn Source + 'a>>,
    failure: Option<String>,
    after_return: bool,
    buffer: String,
    at: usize,
    /// Where the outermost `attempt` began. The buffer is kept from there on.
    held: Option<usize>,
    /// The line of the cursor. After `word`, that is the word's line.
    pub line: u64,
    pub options: Options,
    /// Doubts about the puzzle that is being read.
    pub notices: Vec<Notice>,
    /// The last title or comment that was passed for good, since it may have been a row.
    pub dropped: Option<Line>,
    /// The source's own doubt, and the first line that it may be about.
    pub source_doubt: Option<(u64, &'static str)>,
}

impl Input<'_> {
    /// The text that is at hand without another read.
    pub fn buffered(&self) -> &str {
        &self.buffer[self.at..]
    }

    /// Moves past `bytes` of the buffered text, among which are `line_breaks`.
    pub fn advance(&mut self, bytes: usize, line_breaks: usize) {
        self.at += bytes;
        self.line += line_breaks as u64;
    }

    /// Runs `read`. If that gives `Err`, the cursor and the doubts go back to what they were.
    pub fn attempt<T, E>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let is_inner = self.held.is_some();
        let offset = self.at - *self.held.get_or_insert(self.at);
        let (line, notices) = (self.line, self.notices.len());
        let outcome = read(self);
        if outcome.is_err() {
            (self.at, self.line) = (self.held.unwrap_or(0) + offset, line);
            self.notices.truncate(notices);
        }
        self.held = self.held.filter(|_| is_inner);
        outcome
    }

    /// Runs `look`, and goes back.
    pub fn peek<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let (Ok(seen) | Err(seen)) = self.attempt(|input| Err(look(input)));
        seen
    }

    /// Reads more, or returns false at the end of the input.
    pub fn fill(&mut self) -> Result<bool> {
        let spent = self.held.unwrap_or(self.at);
        self.buffer.drain(..spent);
        (self.at, self.held) = (self.at - spent, self.held.map(|_| 0));
        let (before, mut piece, mut taken) = (self.buffer.len(), String::new(), 0);
        let stop = |line, cause: &str| Err(error!(line => "{cause}").finally());
        while self.buffer.len() == before {
            self.check_length(taken)?;
            let source = match (&mut self.source, &self.failure) {
                _ if before > MAX_HELD => return stop(self.line, "the limit of 32 MiB is reached"),
                (Some(source), _) => source,
                (None, Some(cause)) => return stop(self.line, cause),
                (None, None) => return Ok(false),
            };
            let (outcome, doubt) = (source.fill(&mut piece), source.notice());
            if let (None, Some(doubt)) = (self.source_doubt, doubt) {
                let ahead = self.buffered().matches('\n').count() as u64;
                self.source_doubt = Some((self.line + ahead, doubt));
            }
            if outcome != Ok(true) {
                (self.source, self.failure) = (None, outcome.err());
            }
            clean::push(&piece, &mut self.after_return, &mut self.buffer);
            taken += piece.drain(..).as_str().len();
        }
        Ok(true)
    }

    fn check_length(&self, bytes: usize) -> Result<()> {
        if bytes <= MAX_LINE {
            return Ok(());
        }
        let too_long = error!(self.line => "line is longer than the limit of 256 KiB");
        let cause = check_readable(self.buffered(), self.line).err();
        Err(cause.unwrap_or(too_long).finally())
    }

    /// Moves on within one line and perhaps past its break, and refuses control characters.
    fn pass(&mut self, bytes: usize, line_breaks: usize) -> Result<()> {
        let outcome = check_readable(&self.buffered()[..bytes], self.line);
        self.advance(bytes, line_breaks);
        outcome
    }

    /// The rest of the current line.
    pub fn line(&mut self) -> Result<Option<Line>> {
        let mut length = 0;
        let broken = loop {
            let found = self.buffered()[length..].find('\n');
            length = found.map_or(self.buffered().len(), |more| length + more);
            self.check_length(length)?;
            if found.is_some() || !self.fill()? {
                break usize::from(found.is_some());
            }
        };
        let line = Line::new(self.line, &self.buffered()[..length]);
        self.pass(length + broken, broken)?;
        let is_late = line.number > 1 && line.text.starts_with(SETTINGS) && line.text.contains('=');
        ensure!(!is_late, line.number => "found settings, which only the first line may hold");
        Ok(Some(line).filter(|_| length + broken > 0))
    }

    /// Inside an `attempt`, goes back before the line break that `line` has just passed.
    pub fn unread_break(&mut self) {
        if self.buffer[..self.at].ends_with('\n') {
            (self.at, self.line) = (self.at - 1, self.line - 1);
        }
    }

    /// The rest of the current line without moving, or a blank one if none can be read.
    pub fn peek_line(&mut self) -> Line {
        self.peek(Self::line).ok().flatten().unwrap_or_default()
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
        if let [b'\n', b'0'..=b'9', ..] = self.buffered().as_bytes() {
            self.advance(1, 1);
            return true;
        }
        while !matches!(self.peek(Self::next_byte), Ok(Some(byte)) if is_cell(byte)) {
            match self.attempt(|input| match input.line() {
                Ok(Some(line)) if line.is_blank() || line.is_remark(&input.options) => Ok(line),
                other => Err(!matches!(other, Ok(None))),
            }) {
                Ok(line) if self.held.is_none() && !line.is_blank() => self.dropped = Some(line),
                Ok(_) => {}
                Err(follows) => return follows,
            }
        }
        true
    }

    /// Moves to the next byte on this line that is no separator, and returns it.
    pub fn next_byte(&mut self) -> Result<Option<u8>> {
        for skipped in 0..=MAX_LINE + 1 {
            self.check_length(skipped)?;
            match self.buffered().bytes().next() {
                Some(byte) if is_separator(byte) => self.at += 1,
                None if self.fill()? => {}
                next => return Ok(next),
            }
        }
        Ok(None)
    }

    /// Whether no word is left on this line, or with `comments` only a comment.
    pub fn at_line_end(&mut self, comments: bool) -> bool {
        let ends = |byte| byte == b'\n' || (comments && byte == b'#');
        self.next_byte().is_ok_and(|next| next.is_none_or(ends))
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
                    word if word.is_empty() => gap + 3,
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
        let in_quotes = used > word.len();
        let is_short = |part: &str| part.len() == 1 || number(part).is_some();
        let is_row = |word: &str| word.contains(' ') && word.split_whitespace().all(is_short);
        let (word, used) = match (word.find('#'), word.strip_suffix('"')) {
            (Some(mark), _) if comments && !in_quotes => (word[..mark].into(), mark),
            // A whole row in quotes is read word by word. The last has the closing quote.
            _ if self.buffered().starts_with('"') && is_row(&word) => (String::new(), 1),
            _ if !in_quotes && is_fence(&word) => (String::new(), used),
            (_, Some(bare)) if !in_quotes && is_short(bare) => (bare.into(), used),
            _ => (word.into_owned(), used),
        };
        self.pass(used, 0).map(|()| word)
    }
}
