//! A cursor over a source, which reads by line or by word and can go back within a bound.
//!
//! It asks the source for more only when it must, so a program can send a puzzle and wait. Every
//! line ends in `\n`, the last one too.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::clean::{self, check_readable};
use super::line::{Line, is_fence};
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
    /// Likewise the last comment between words, be it only in an `attempt`.
    pub comment: Option<Line>,
    /// The source's own doubt, and the first line that it may be about.
    pub source_doubt: Option<(u64, &'static str)>,
}

impl Input<'_> {
    /// The text that is at hand without another read.
    pub fn buffered(&self) -> &str {
        &self.buffer[self.at..]
    }

    /// The same as bytes.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.buffer.as_bytes()[self.at..]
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
        let (spent, before) = (self.held.unwrap_or(self.at), self.buffer.len());
        let (line, mut piece, mut taken) = (self.line, String::new(), 0);
        let stop = |cause: &str| Err(error!(line => "{cause}").finally());
        while self.buffer.len() == before {
            self.check_length(taken)?;
            let source = match (&mut self.source, &self.failure) {
                _ if before - spent > MAX_HELD => return stop("the limit of 32 MiB is reached"),
                (Some(source), _) => &mut **source,
                (None, Some(cause)) => return stop(cause),
                (None, None) if self.buffer.ends_with('\n') => return Ok(false),
                (None, None) => &mut "\n",
            };
            let (outcome, doubt) = (source.fill(&mut piece), source.notice());
            if outcome != Ok(true) {
                (self.source, self.failure) = (None, outcome.err());
            }
            if let (None, Some(doubt)) = (self.source_doubt, doubt) {
                let ahead = self.buffered().matches('\n').count() as u64;
                self.source_doubt = Some((self.line + ahead, doubt));
            }
            clean::push(&piece, &mut self.after_return, &mut self.buffer);
            taken += piece.drain(..).as_str().len();
        }
        self.buffer.drain(..spent);
        (self.at, self.held) = (self.at - spent, self.held.map(|_| 0));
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

    /// How many of the next bytes are such, which the limit of a line bounds.
    fn span(&mut self, is_such: impl Fn(u8) -> bool) -> Result<usize> {
        let mut length = 0;
        loop {
            let unseen = self.buffered()[length..].bytes();
            length += unseen.take_while(|&byte| is_such(byte)).count();
            self.check_length(length)?;
            if length < self.buffered().len() || !self.fill()? {
                return Ok(length);
            }
        }
    }

    /// The rest of the current line.
    pub fn line(&mut self) -> Result<Option<Line>> {
        let length = self.span(|byte| byte != b'\n')?;
        let Some(text) = self.buffered().get(..=length) else {
            return Ok(None);
        };
        let line = Line::new(self.line, &text[..length]);
        self.pass(length + 1, 1)?;
        let is_late = line.number > 1 && line.settings().is_some();
        ensure!(!is_late, line.number => "found settings, which only the first line may hold");
        Ok(Some(line))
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
    #[inline]
    pub fn skip_remarks(&mut self) -> bool {
        let is_next = matches!(self.bytes(), [b'\n', b'0'..=b'9', ..]);
        self.advance(is_next.into(), is_next.into());
        is_next || self.skip_lines()
    }

    fn skip_lines(&mut self) -> bool {
        // Other lines are left unread: one may hold any number of puzzles.
        let is_cell = |byte: u8| byte == b'[' || (byte.is_ascii_alphanumeric() && byte != b's');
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
        self.at += self.span(is_separator)?;
        Ok(self.buffered().bytes().next())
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
            match self.next_byte()? {
                None => return Ok(None),
                Some(b'\n') => (self.at, self.line, gap) = (self.at + 1, self.line + 1, 0),
                Some(b'#') if comments => (self.comment, gap) = (self.line()?, 0),
                Some(_) => match self.word_here(comments)? {
                    word if word.is_empty() => gap += 3,
                    word => return Ok(Some(word)),
                },
            }
        }
    }

    /// The next word and the rest of its line, up to more than any puzzle has cells. A row in quotes
    /// is split too.
    pub fn row(&mut self, comments: bool) -> Result<Vec<String>> {
        let mut words = Vec::from_iter(self.word(comments)?);
        while !self.at_line_end(comments) && words.len() <= crate::Board::MAX_VERTICES {
            self.next_byte()?;
            words.push(self.word_here(comments)?);
        }
        words.retain(|word| !word.is_empty());
        Ok(match &words[..] {
            [only] if only.bytes().any(is_separator) => Line::new(0, only).words,
            _ => words,
        })
    }

    fn word_here(&mut self, comments: bool) -> Result<String> {
        let (word, used) = loop {
            match first_word(self.buffered()) {
                Some(found) => break found,
                None => self.check_length(self.buffered().len())?,
            }
            self.fill()?;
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
