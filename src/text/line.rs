//! One line, and its words.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::word::{characters, first_word, is_separator, number};

/// A line without its line break.
#[derive(Clone)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

/// A word, and where a spreadsheet would show it.
#[derive(Clone)]
pub struct Word<'a> {
    pub text: Cow<'a, str>,
    /// The separators before it on its line, other than spaces.
    pub column: usize,
    /// The comma, semicolon or bar between it and the word before, if there is one.
    pub mark: Option<u8>,
    pub in_quotes: bool,
}

impl Line {
    /// A spreadsheet that holds a whole row in one cell saves it in quotes, which are dropped.
    pub fn new(number: u64, text: &str) -> Self {
        let mut line = Self {
            number,
            text: text.into(),
        };
        if text.contains(['"', '\''])
            && let [only] = &line.words()[..]
        {
            line.text = only.text.to_string();
        }
        line
    }

    pub fn words(&self) -> Vec<Word<'_>> {
        let (mut words, mut column, mut rest) = (Vec::new(), 0, self.text.as_str());
        loop {
            let (gap, after) = rest.split_at(rest.bytes().take_while(|&b| is_separator(b)).count());
            let marks = gap.bytes().filter(|byte| !byte.is_ascii_whitespace());
            let mark = marks.clone().next().filter(|_| !words.is_empty());
            // Beside a comma, a tab is only padding.
            column += match marks.count() {
                0 => gap.bytes().filter(|&byte| byte == b'\t').count(),
                marks => marks,
            };
            let Some((text, used @ 1..)) = first_word(after, true) else {
                return words;
            };
            if !text.is_empty() {
                let in_quotes = used > text.len();
                words.push(Word {
                    text,
                    column,
                    mark,
                    in_quotes,
                });
            }
            rest = &after[used..];
        }
    }

    /// The cells of this line by itself: its words, or the characters of its only word.
    pub fn cells(&self) -> Vec<String> {
        match &self.words()[..] {
            [only] => characters(&only.text).into_iter().map(Into::into).collect(),
            words => words.iter().map(|word| word.text.to_string()).collect(),
        }
    }

    /// The number of [`cells`](Self::cells).
    pub fn width(&self) -> usize {
        match &self.words()[..] {
            [only] => characters(&only.text).len(),
            words => words.len(),
        }
    }

    /// The value of each word, if all are numbers.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        self.words().iter().map(|word| number(&word.text)).collect()
    }

    /// An empty line, an empty spreadsheet row or a Markdown code fence.
    pub fn is_blank(&self) -> bool {
        !self
            .text
            .starts_with(|first: char| first.is_ascii_alphanumeric())
            && (is_fence(self.text.trim()) || self.words().is_empty())
    }

    /// The rows of a line such as `[[0 1]` or `[['a', 'b'], ['b', 'a']]`, as programs print arrays.
    pub fn bracketed_rows(&self) -> Option<Vec<Self>> {
        let inner = self.text.trim().trim_end_matches(',');
        let pieces = inner.strip_prefix('[')?.strip_suffix(']')?.split(']');
        let row = |text: &str| Self::new(self.number, text.trim_start_matches(['[', ',', ' ']));
        let rows: Vec<_> = pieces.map(row).filter(|row| !row.is_blank()).collect();
        (rows.first()?.words().len() > 1).then_some(rows)
    }
}

/// Whether `word` opens or closes a Markdown code block.
pub fn is_fence(word: &str) -> bool {
    word.strip_prefix("```")
        .is_some_and(|language| language.bytes().all(|byte| byte.is_ascii_lowercase()))
}
