//! A cursor over decoded text, which reads by line or by word and can look ahead within a bound.

use std::io::Read;

use super::decode::Decoder;
use super::line::{Line, is_fence};
use super::words::{first_word, is_separator, number};
use super::{InputError, Located, Notice, Result};
use crate::puzzle::MAX_SIDE;

/// The most bytes in a line. Where line breaks mean nothing, the most in a word or a gap.
const MAX_LINE: usize = 64 * 1024;
/// The most bytes that are held in order to look ahead.
const MAX_LOOKAHEAD: usize = 4 * 1024 * 1024;

/// A place in the input, with the text that has been read beyond it.
pub struct Text<R> {
    decoder: Decoder<R>,
    buffer: String,
    at: usize,
    /// Bytes that have left the front of the buffer.
    dropped: u64,
    line: u64,
    /// The offset of the first character that was not Unicode.
    first_guess: Option<u64>,
    /// Where the outermost `peek` began. The buffer is kept from there on.
    held: Option<usize>,
    /// Doubts about the puzzle that is being read.
    notice: Option<Notice>,
    /// The width and height of the last grid.
    last_grid: Option<(usize, usize)>,
    warned_of_split: bool,
    finished: bool,
}

impl<R: Read> Text<R> {
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            buffer: String::new(),
            at: 0,
            dropped: 0,
            line: 1,
            first_guess: None,
            held: None,
            notice: None,
            last_grid: None,
            warned_of_split: false,
            finished: false,
        }
    }

    /// The line that the cursor is on. After `word`, that is the word's line.
    pub fn line_number(&self) -> u64 {
        self.line
    }

    /// The bytes of text behind the cursor.
    fn offset(&self) -> u64 {
        self.dropped + self.at as u64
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

    /// Whether some of the text behind the cursor was not Unicode.
    pub fn encoding_is_guessed(&self) -> bool {
        self.first_guess.is_some_and(|guess| guess < self.offset())
    }

    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError::new(self.line, message)
    }

    /// Runs `look`, and then puts the cursor and the doubts back as they were.
    pub fn peek<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let outermost = self.held.is_none();
        let offset = self.at - *self.held.get_or_insert(self.at);
        let (line, notice) = (self.line, self.notice.take());
        let seen = look(self);
        self.at = self.held.unwrap_or(0) + offset;
        self.held = self.held.filter(|_| !outermost);
        (self.line, self.notice) = (line, notice);
        seen
    }

    /// Reads more, or returns false at the end of the input.
    fn fill(&mut self) -> Result<bool> {
        let spent = self.held.unwrap_or(self.at);
        self.buffer.drain(..spent);
        self.at -= spent;
        self.dropped += spent as u64;
        self.held = self.held.map(|_| 0);
        if self.buffer.len() > MAX_LOOKAHEAD {
            return Err(self.error("the first puzzle is not complete within the limit of 4 MiB"));
        }
        let filled = self.decoder.fill(&mut self.buffer);
        let guess = self.decoder.guessed_at.map(|at| self.dropped + at as u64);
        self.first_guess = self.first_guess.or(guess);
        filled.map_err(|fault| self.error(fault))
    }

    fn check_length(&self, bytes: usize) -> Result<()> {
        if bytes > MAX_LINE {
            return Err(self.error(format!(
                "line is longer than the limit of {MAX_LINE} bytes; \
                 a puzzle has at most {MAX_SIDE}×{MAX_SIDE} cells"
            )));
        }
        Ok(())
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
        self.advance(length + usize::from(broken), broken.into());
        Ok(line)
    }

    /// The next line that is neither blank nor a remark.
    pub fn filled_line(&mut self) -> Result<Option<Line>> {
        loop {
            match self.line()? {
                Some(line) if line.is_blank() || line.is_remark() => {}
                line => return Ok(line),
            }
        }
    }

    /// The next line, unless it is blank.
    pub fn line_of_block(&mut self) -> Result<Option<Line>> {
        Ok(self.line()?.filter(|line| !line.is_blank()))
    }

    /// Moves past blank lines and remarks, and returns whether anything follows them.
    pub fn skip_remarks(&mut self) -> Result<bool> {
        // A line that starts with a digit is left unread: it may hold any number of puzzles.
        while !self.starts_with_digit()? {
            match self.peek(Self::line)? {
                Some(line) if line.is_blank() || line.is_remark() => self.line()?,
                line => return Ok(line.is_some()),
            };
        }
        Ok(true)
    }

    /// Whether the first word that is left on this line starts with a digit.
    pub fn starts_with_digit(&mut self) -> Result<bool> {
        let next = self.peek(Self::skip_separators)?;
        Ok(next.is_some_and(|byte| byte.is_ascii_digit()))
    }

    /// Moves to the next byte on this line that is no separator, and returns it.
    pub fn skip_separators(&mut self) -> Result<Option<u8>> {
        let mut skipped = 0;
        loop {
            let run = self
                .buffered()
                .bytes()
                .take_while(|&byte| is_separator(byte))
                .count();
            self.at += run;
            skipped += run;
            self.check_length(skipped)?;
            let next = self.buffered().bytes().next();
            if next.is_some() || !self.fill()? {
                return Ok(next);
            }
        }
    }

    /// Whether no word is left on this line.
    pub fn at_line_end(&mut self) -> Result<bool> {
        Ok(matches!(self.skip_separators()?, None | Some(b'\n')))
    }

    /// The next word, on whatever line. With `comments`, `#` hides the rest of its line.
    pub fn word(&mut self, comments: bool) -> Result<Option<String>> {
        let mut since = (self.line, self.offset());
        loop {
            // Empty quotes count towards the length of a gap.
            let offset = self.offset();
            since = if since.0 == self.line {
                since
            } else {
                (self.line, offset)
            };
            self.check_length((offset - since.1) as usize)?;
            match self.skip_separators()? {
                None => return Ok(None),
                Some(b'\n') => self.advance(1, 1),
                Some(b'#') if comments => drop(self.line()?),
                Some(_) => match self.word_here(comments)? {
                    word if word.is_empty() || is_fence(&word) => {}
                    word => return Ok(Some(word)),
                },
            }
        }
    }

    fn word_here(&mut self, comments: bool) -> Result<String> {
        let mut complete = false;
        loop {
            let Some((word, used)) = first_word(self.buffered(), complete) else {
                self.check_length(self.buffered().len())?;
                complete = !self.fill()?;
                continue;
            };
            self.check_length(used)?;
            let in_quotes = used > word.len();
            let is_short = |part: &str| part.len() == 1 || number(part).is_some();
            let (word, used) = match word.find('#') {
                Some(mark) if comments && !in_quotes => (&word[..mark], mark),
                // A whole row in quotes is read word by word. The last has the closing quote.
                _ if self.buffered().starts_with('"')
                    && in_quotes
                    && word.contains(' ')
                    && word.split_whitespace().all(is_short) =>
                {
                    ("", 1)
                }
                _ => (
                    word.strip_suffix('"')
                        .filter(|&bare| is_short(bare))
                        .unwrap_or(&word),
                    used,
                ),
            };
            let word = word.to_owned();
            self.at += used;
            return Ok(word);
        }
    }

    /// Records something that the user should know about this reading.
    pub fn doubt(&mut self, line: u64, message: impl Into<String>) {
        let message = message.into();
        match &mut self.notice {
            Some(notice) if notice.line == line => notice.message += &format!("; {message}"),
            Some(notice) => notice.message += &format!("; line {line}: {message}"),
            None => self.notice = Some(Notice { line, message }),
        }
    }

    /// Notes the size of a grid, and says once if a stray blank line seems to have cut one in two.
    pub fn note_grid(&mut self, line: u64, width: usize, height: usize) {
        if let Some((last_width, last_height)) = self.last_grid.replace((width, height))
            && last_width == width
            && (last_height.min(height) == 1
                || (last_height + height == width && last_height != height))
            && !std::mem::replace(&mut self.warned_of_split, true)
        {
            self.doubt(
                line,
                "a new puzzle starts here, after a blank line; \
                 remove that line if the rows belong together",
            );
        }
    }

    /// Whether a read has ended in an error or at the end of the input.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Gives the doubts so far to the outcome of a read.
    pub fn conclude<T>(
        &mut self,
        outcome: Result<Option<Located<T>>>,
    ) -> Option<Result<Located<T>>> {
        self.finished = !matches!(outcome, Ok(Some(_)));
        match (outcome, self.notice.take()) {
            (Err(error), Some(Notice { line, message })) => {
                let message = format!("{} (line {line}: {message})", error.message);
                Some(Err(InputError { message, ..error }))
            }
            (Err(error), None) => Some(Err(error)),
            (Ok(found), notice) => found.map(|found| Ok(Located { notice, ..found })),
        }
    }
}
